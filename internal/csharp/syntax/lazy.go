package syntax

import (
	"strings"
	"sync"
)

// Lazy is code that is parsed when first asked for.
type Lazy[T any] struct {
	Span
	file    *File
	reading *reading // nil for a Body, and for code within one
	parse   func(*Lazy[T]) (T, *Error)

	once   sync.Once
	result T
	err    *Error
}

// Body is the code of a method or accessor, as a release build of the game compiles it.
type Body = Lazy[Code]

// Initializer is the value of a field, property or optional parameter. It may be an *InitList.
// Another #if branch in it makes another declaration.
type Initializer = Lazy[Expr]

// Arguments are those of an attribute, or of a constructor's call to another.
type Arguments = Lazy[[]*Argument]

// Parse returns the code's tree, the same one each time.
func (l *Lazy[T]) Parse() (T, *Error) {
	l.once.Do(func() { l.result, l.err = l.parse(l) })
	return l.result, l.err
}

// Mentions reports whether the identifier is anywhere in the code, without parsing it.
func (l *Lazy[T]) Mentions(identifier string) bool {
	return containsWord(l.file.Text(l.Span), identifier)
}

// Text returns the code with single spaces in place of layout, comments and directives.
func (l *Lazy[T]) Text() string {
	var text strings.Builder
	p := l.parser()
	for end := l.Start; !p.atEnd(); {
		t := p.take()
		if t.Start > end {
			text.WriteByte(' ')
		}
		text.WriteString(t.Text)
		end = t.End
	}
	return text.String()
}

func (l *Lazy[T]) parser() *parser {
	r := l.reading
	if r == nil {
		r = &reading{player: true, done: true}
	}
	p := newParser(l.file, r, l.Span)
	p.reading, p.lexer.source = r, l.file.Source[:l.End]
	return p
}

func parseWhole[T any](l *Lazy[T], parse func(*parser) T) (result T, err *Error) {
	p := l.parser()
	_, err = p.attemptAll(func() {
		parsed := parse(p)
		p.require(p.atEnd())
		result = parsed
	})
	return result, err
}

func parseInitializer(l *Initializer) (Expr, *Error) { return parseWhole(l, (*parser).initializer) }

func parseArguments(l *Arguments) ([]*Argument, *Error) {
	return parseWhole(l, func(p *parser) []*Argument { return p.arguments("(", ")") })
}

func (p *parser) lazyInitializer() *Initializer {
	start, first := p.here(), p.at
	p.skipExpression()
	p.require(p.at > first)
	return &Initializer{Span: p.from(start), file: p.file, reading: p.reading, parse: parseInitializer}
}

func (p *parser) lazyArguments() *Arguments {
	start := p.here()
	p.require(p.is("("))
	p.skipGroup()
	return &Arguments{Span: p.from(start), file: p.file, reading: p.reading, parse: parseArguments}
}

// skipGroup passes one token, or a whole bracketed group if it opens one.
func (p *parser) skipGroup() {
	for braces, others := 0, 0; ; {
		switch text := p.text(0); text {
		case "{":
			braces++
		case "(", "[":
			others++
		case "}":
			braces--
		case ")", "]":
			others--
		default:
			p.require(text != "" && (braces > 0 || text != ";" && !isAccessKeyword(text)))
		}
		p.checkDepth(braces + others)
		p.require(braces >= 0 && others >= 0)
		if p.at++; braces+others == 0 {
			return
		}
	}
}

// skipExpression passes an expression, up to the comma, semicolon or bracket after it.
func (p *parser) skipExpression() {
	for ordering := false; ; {
		switch p.text(0) {
		case ";", ")", "]", "}", "":
			return
		case ",":
			if !ordering {
				return
			}
		case "orderby":
			ordering = p.startsExpression(1)
		case "select", "group":
			ordering = false
		case "<":
			if _, ok := p.guessTypeArguments(); ok {
				continue
			}
		}
		p.skipGroup()
	}
}

// skipBlock passes a block without making tokens of more than its braces. One that
// the file ends in is reported by the type around it.
func (p *parser) skipBlock() {
	p.lexer.rewind(p.take().Span)
	p.tokens = p.tokens[:p.at]
	p.lexer.at++
	if p.lexer.skipBlock() {
		p.lexer.at--
		p.take()
	}
}
