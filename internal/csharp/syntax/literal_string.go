package syntax

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

func (p *parser) stringLiteral() Expr {
	t := p.peek(0).Token
	prefix := t.Text[:strings.IndexByte(t.Text, '"')]
	verbatim, interpolated := strings.Contains(prefix, "@"), strings.Contains(prefix, "$")
	quotes := leadingQuotes(t.Text[len(prefix):])
	raw := len(quotes) >= 3 && !verbatim
	if !raw {
		quotes = `"`
	}
	body, closed := strings.CutSuffix(t.Text[len(prefix)+len(quotes):], quotes)
	p.require(closed && (!raw || !interpolated || !strings.Contains(body, "{")))
	var x Expr
	switch {
	case raw:
		x = &Literal{Span: t.Span, Kind: StringLiteral, Text: dedent(unixLines(body))}
	case interpolated:
		x = p.interpolated(t.Span, int(t.Start)+len(prefix)+1, verbatim)
	default:
		x = &Literal{Span: t.Span, Kind: StringLiteral, Text: p.stringValue(body, verbatim)}
	}
	p.take()
	return x
}

// unixLines keeps a string's value from depending on how git checked the file out.
func unixLines(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// stringValue fails at a bad escape, and at half a surrogate pair, which UTF-8 cannot hold.
func (p *parser) stringValue(body string, verbatim bool) string {
	if verbatim {
		return unixLines(strings.ReplaceAll(body, `""`, `"`))
	}
	if !strings.Contains(body, `\`) {
		return body
	}
	units, ok := unescape(body)
	runes := utf16.Decode(units)
	p.require(ok && slices.Equal(utf16.Encode(runes), units))
	return string(runes)
}

// interpolated reads the present token from an offset inside its opening quote.
func (p *parser) interpolated(whole Span, offset int, verbatim bool) *Interpolated {
	x := &Interpolated{Span: whole}
	l := lexer{source: p.file.Source[:whole.End-1]}
	l.rewind(whole)
	for l.at = offset; l.at < len(l.source); {
		start, part := l.at, &Interpolation{}
		span := l.spanFrom(start)
		switch rest := l.source[start:]; {
		case strings.HasPrefix(rest, "{{") || strings.HasPrefix(rest, "}}"):
			part.Text = rest[:1]
			l.at += 2
		case rest[0] == '{':
			p.hole(part, &l, span, verbatim)
		default:
			p.require(rest[0] != '}')
			for l.at < len(l.source) && l.peek(0) != '{' && l.peek(0) != '}' {
				l.at++
			}
			part.Text = p.stringValue(l.source[start:l.at], verbatim)
		}
		part.Span = l.spanFrom(start)
		x.Parts = append(x.Parts, part)
	}
	return x
}

// hole reads the {X,Alignment:format} that l is at.
func (p *parser) hole(part *Interpolation, l *lexer, start Span, verbatim bool) {
	l.skipHole(0)
	p.require(l.at > int(start.Start)+1)
	code := newParser(p.file, p.lexer.directives, Span{Start: start.Start + 1, Line: start.Line})
	code.lexer.source, code.reading, code.depth, code.inQuery = l.source[:l.at-1], p.reading, p.depth, p.inQuery
	if part.X = code.expression(); code.accept(",") {
		part.Alignment = code.expression()
	}
	code.require(code.atEnd())
	p.deepest = max(p.deepest, code.deepest)
	if format := l.at; l.source[format-1] == ':' {
		l.skipTo("}")
		part.Text = p.stringValue(l.source[format:l.at], verbatim)
		l.advance(1)
	}
	p.require(l.source[l.at-1] == '}')
}

// dedent applies the rule for raw strings of several lines: the first and last
// line go, and the last one's indentation is taken off the others.
func dedent(body string) string {
	lines := strings.Split(body, "\n")
	if len(lines) == 1 {
		return body
	}
	margin := lines[len(lines)-1]
	lines = lines[1 : len(lines)-1]
	for n, line := range lines {
		lines[n] = line[min(len(margin), len(line)):]
	}
	return strings.Join(lines, "\n")
}

// unescape returns UTF-16 code units, since escapes may spell a surrogate pair.
func unescape(body string) ([]uint16, bool) {
	const letters, meanings = `'"\0abefnrtv`, "'\"\\\x00\a\b\x1b\f\n\r\t\v"
	var units []uint16
	for body != "" {
		r, size := utf8.DecodeRuneInString(body)
		if r != '\\' || len(body) == 1 {
			units, body = utf16.AppendRune(units, r), body[size:]
			continue
		}
		if n := strings.IndexByte(letters, body[1]); n >= 0 {
			units, body = append(units, uint16(meanings[n])), body[2:]
			continue
		}
		longest := map[byte]int{'x': 4, 'u': 4, 'U': 8}[body[1]]
		digits := body[2:min(2+longest, len(body))]
		digits = digits[:len(digits)-len(strings.TrimLeft(digits, "0123456789abcdefABCDEF"))]
		code, err := strconv.ParseUint(digits, 16, 21)
		if err != nil {
			return nil, false
		}
		if body = body[2+len(digits):]; code <= math.MaxUint16 {
			units = append(units, uint16(code))
		} else {
			units = utf16.AppendRune(units, rune(code))
		}
	}
	return units, true
}
