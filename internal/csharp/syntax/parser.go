package syntax

import (
	"fmt"
	"strings"
)

// Error is syntax that could not be parsed.
type Error struct {
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// parser walks over tokens, with lookahead and backtracking. Its methods panic
// with an *Error at syntax that they do not know, and attempt recovers.
type parser struct {
	file    *File
	lexer   lexer
	reading *reading // that Lazy code is to be parsed under
	tokens  []token
	at      int

	depth, deepest int // levels above the present node, and above the lowest leaf of the present chain
	guessing       int // levels of type arguments that may yet turn out to be comparisons

	inQuery bool
	yields  bool // the present function has a yield

	aliases  map[string]string // the short names of the types behind the file's using aliases
	warnings int
}

func newParser(file *File, directives interface{ obey(*lexer) }, from Span) *parser {
	p := &parser{file: file, lexer: lexer{source: file.Source, directives: directives}}
	p.lexer.rewind(from)
	return p
}

// attempt runs parse, and returns the error that stopped it.
func (p *parser) attempt(parse func()) (err *Error) {
	depth := p.depth
	defer func() {
		p.depth, p.guessing = depth, 0
		switch cause := recover().(type) {
		case nil:
		case *Error:
			err = cause
		default:
			panic(cause)
		}
	}()
	parse()
	return nil
}

func (p *parser) fail(at Span, format string, args ...any) {
	panic(&Error{Line: int(at.Line), Message: fmt.Sprintf(format, args...)})
}

// require fails at the present token unless ok.
func (p *parser) require(ok bool) {
	switch {
	case ok:
	case p.lexer.tooDeep:
		p.fail(p.here(), "the code is nested more than %d levels deep", MaxNesting)
	case p.atEnd():
		p.fail(p.here(), "the end of the file was not expected")
	default:
		p.fail(p.here(), "%s was not expected", quote(p.text(0)))
	}
}

// quote returns code for a message, shortened if it is long.
func quote(code string) string {
	const longest = 80
	if len(code) > longest {
		code = strings.ToValidUTF8(code[:longest], "") + "..."
	}
	return "`" + strings.Join(strings.Fields(code), " ") + "`"
}

// peek returns the token n places ahead.
func (p *parser) peek(n int) *token {
	if n += p.at; n >= len(p.tokens) {
		p.readUpTo(n)
	}
	return &p.tokens[n]
}

func (p *parser) readUpTo(last int) {
	for last >= len(p.tokens) {
		p.tokens = append(p.tokens, p.lexer.next())
	}
}

func (p *parser) take() *token {
	t := p.peek(0)
	if t.Kind != endOfFile {
		p.at++
	}
	return t
}

func (p *parser) text(n int) string { return p.peek(n).Text }

func (p *parser) is(text string) bool { return p.text(0) == text }

func (p *parser) atEnd() bool { return p.peek(0).Kind == endOfFile }

func (p *parser) isIdentifier(n int) bool {
	t := p.peek(n)
	return t.Kind == Word && (!p.inQuery || !isQueryKeyword(t.Text))
}

func (p *parser) accept(text string) bool {
	found := p.is(text)
	if found {
		p.at++
	}
	return found
}

func (p *parser) expect(text string) { p.require(p.accept(text)) }

func (p *parser) identifier() string {
	p.require(p.peek(0).Kind == Word)
	return p.take().name()
}

// here returns the span of the next token.
func (p *parser) here() Span { return p.peek(0).Span }

// from extends a span over the last token taken.
func (p *parser) from(start Span) Span {
	start.End = p.tokens[p.at-1].End
	return start
}

// around spans from a node to the last token taken, on the line of its operator or name.
func (p *parser) around(first Node, mark Span) Span {
	return p.from(Span{Start: first.Position().Start, Line: mark.Line})
}

// list calls item for each entry of a list with commas, and takes its closing mark.
// Only braces and square brackets allow a comma at the end.
func (p *parser) list(closing string, item func()) {
	for !p.accept(closing) {
		if item(); !p.is(closing) {
			p.expect(",")
			p.require(!p.is(")"))
		}
	}
}

// descend counts one more level of nesting. Pair it with ascend.
func (p *parser) descend() {
	p.depth++
	p.deepest = max(p.deepest, p.depth)
	p.checkDepth(p.depth)
}

func (p *parser) ascend() { p.depth-- }

// startChain begins a construct such as a.b.c or a+b+c, whose tree grows upward
// without the parser recursing. Pass its result to endChain.
func (p *parser) startChain() (outer int) {
	outer, p.deepest = p.deepest, p.depth
	return outer
}

func (p *parser) extendChain() {
	p.deepest++
	p.checkDepth(p.deepest)
}

func (p *parser) endChain(outer int) { p.deepest = max(p.deepest, outer) }

func (p *parser) checkDepth(depth int) {
	if depth > MaxNesting {
		p.lexer.giveUp()
		p.tokens = p.tokens[:min(p.at+1, len(p.tokens))]
		p.require(false)
	}
}

// closingAhead returns how far ahead the bracket closes that opens n tokens ahead, or 0.
func (p *parser) closingAhead(n int) int {
	for depth := 0; ; n++ {
		switch p.text(n) {
		case "(", "[":
			depth++
		case ")", "]":
			if depth--; depth == 0 {
				return n
			}
		case ";", "{", "":
			return 0
		}
	}
}
