package query

// This file reads what a query adds to formulas: lists, labels, a sort's
// direction, and calls that look across records.

import (
	"slices"
	"strings"

	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"
)

// phrase is a run of a flag's tokens.
type phrase struct {
	text   []rune // of the whole flag
	tokens []lexer.Token
}

// lex keeps what it cannot read as one last token, for the formula's parser to report.
func lex(text string) phrase {
	p := phrase{text: []rune(text)}
	l := lexer.New()
	l.Reset(file.NewSource(text))
	for end := 0; ; end = p.tokens[len(p.tokens)-1].To {
		token, err := l.Next()
		if err != nil && strings.TrimSpace(string(p.text[end:])) != "" {
			p.tokens = append(p.tokens, lexer.Token{Location: file.Location{From: end, To: len(p.text)}})
		}
		if err != nil || token.Kind == lexer.EOF {
			return p
		}
		p.tokens = append(p.tokens, token)
	}
}

func (p phrase) String() string {
	if p.isEmpty() {
		return ""
	}
	return strings.TrimSpace(string(p.text[p.tokens[0].From:p.tokens[len(p.tokens)-1].To]))
}

func (p phrase) isEmpty() bool { return len(p.tokens) == 0 }

func (p phrase) part(from, to int) phrase { return phrase{p.text, p.tokens[from:to]} }

func (p phrase) is(i int, kind lexer.Kind, values ...string) bool {
	return i >= 0 && i < len(p.tokens) && p.tokens[i].Is(kind, values...)
}

// next returns the position after token i and, if that opens a bracket, all up to its end.
func (p phrase) next(i int) int {
	for depth := 0; i < len(p.tokens); i++ {
		if p.is(i, lexer.Bracket, "(", "[", "{") {
			depth++
		} else if p.is(i, lexer.Bracket) {
			depth--
		}
		if depth <= 0 {
			return i + 1
		}
	}
	return i
}

// split divides p at those of the operators that are outside all brackets.
func (p phrase) split(operators ...string) []phrase {
	var items []phrase
	from := 0
	for i := 0; i < len(p.tokens); i = p.next(i) {
		if p.is(i, lexer.Operator, operators...) {
			items, from = append(items, p.part(from, i)), i+1
		}
	}
	return append(items, p.part(from, len(p.tokens)))
}

// labelled splits "NAME = formula". Without a label, a formula is called by its text.
func (p phrase) labelled() (label string, rest phrase, ok bool) {
	if p.is(0, lexer.Identifier) && p.is(1, lexer.Operator, "=") {
		return p.tokens[0].Value, p.part(2, len(p.tokens)), true
	}
	return p.String(), p, false
}

// descending takes the minus off a single term, so that it reverses text too.
// Before a sum or product it stays the sign that it is. SQL's desc and asc work too.
func (p phrase) descending() (phrase, bool) {
	if last := len(p.tokens) - 1; last > 0 && p.is(last, lexer.Identifier, "desc", "asc") && !p.is(last-1, lexer.Operator) {
		return p.part(0, last), p.tokens[last].Value == "desc"
	}
	if !p.is(0, lexer.Operator, "-") {
		return p, false
	}
	for i := 1; i < len(p.tokens); i = p.next(i) {
		if p.is(i, lexer.Operator) && !p.is(i, lexer.Operator, ".", "?.") {
			return p, false
		}
	}
	return p.part(1, len(p.tokens)), true
}

// call is a function's call within a phrase.
type call struct {
	function string
	args     []phrase
	whole    phrase
}

// replaceCalls returns the text with each call for which replace gives a name replaced by that name.
func (p phrase) replaceCalls(replace func(call) string) string {
	if p.isEmpty() {
		return ""
	}
	var out strings.Builder
	var bound []string
	copied := p.tokens[0].From
	for i := 0; i < len(p.tokens); i++ {
		if p.is(i-1, lexer.Operator, "let") {
			bound = append(bound, p.tokens[i].Value)
		}
		c, ok := p.callAt(i)
		if !ok || slices.ContainsFunc(c.whole.tokens, func(t lexer.Token) bool { return len(bound) > 0 && t.Is(lexer.Identifier, bound...) }) {
			continue
		}
		if name := replace(c); name != "" {
			out.WriteString(string(p.text[copied:p.tokens[i].From]) + name)
			i += len(c.whole.tokens) - 1
			copied = p.tokens[i].To
		}
	}
	return out.String() + string(p.text[copied:p.tokens[len(p.tokens)-1].To])
}

func (p phrase) callAt(i int) (call, bool) {
	if !p.is(i, lexer.Identifier) || !p.is(i+1, lexer.Bracket, "(") || p.is(i-1, lexer.Operator, ".", "?.", "|") {
		return call{}, false
	}
	end := p.next(i + 1)
	if !p.is(end-1, lexer.Bracket, ")") {
		return call{}, false
	}
	c := call{function: p.tokens[i].Value, whole: p.part(i, end)}
	if inside := p.part(i+2, end-1); len(inside.tokens) > 0 {
		c.args = inside.split(",")
	}
	return c, true
}
