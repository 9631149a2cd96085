package csharp

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// Token is a word, number, literal text or operator of a source file.
type Token struct {
	Text string // a literal text keeps its quotes, so it never equals a word or an operator
	Line int
	Word bool // an identifier or keyword
}

// Tokens returns all of a file's code, method bodies included, and the lines that the tokens count.
func Tokens(data []byte) (tokens []Token, lines []string) {
	file := syntax.Parse("", data)
	var end int32
	for _, t := range file.Tokens(syntax.Span{End: int32(len(file.Source))}) {
		last := len(tokens) - 1
		if last >= 0 && end == t.Start && slices.Contains([]string{">=", "?."}, tokens[last].Text+t.Text) {
			tokens[last].Text += t.Text
		} else if end = t.End; t.Kind != syntax.Directive {
			tokens = append(tokens, Token{Text: strings.TrimPrefix(t.Text, "@"), Line: int(t.Line), Word: t.Kind == syntax.Word || t.Kind == syntax.Keyword})
		}
	}
	return tokens, strings.Split(file.Source, "\n")
}
