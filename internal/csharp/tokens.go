package csharp

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/textfile"
)

// Token is a word, number, literal text or operator of a source file.
type Token struct {
	Text string // a literal text keeps its quotes, so it never equals a word or an operator
	Line int
	Word bool // an identifier or keyword
}

// Tokens returns all of a file's code, method bodies included, and the lines
// that the tokens count. Comments and #if branches that are off are left out.
func Tokens(data []byte) (tokens []Token, lines []string) {
	source := string(textfile.Decode(data))
	if !strings.Contains(source, "\n") {
		source = strings.ReplaceAll(source, "\r", "\n")
	}
	l := lexer{source: source}
	line, previous := 1, token{}
	for t := l.next(); t.kind != endToken; previous, t = t, l.next() {
		line += strings.Count(source[previous.offset:t.offset], "\n")
		touches := previous.kind == markToken && previous.offset+len(previous.text) == t.offset
		if last := len(tokens) - 1; touches && isOperator(tokens[last].Text+t.text) {
			tokens[last].Text += t.text
			continue
		}
		if t.kind == wordToken {
			t.text = strings.TrimPrefix(t.text, "@")
		}
		tokens = append(tokens, Token{Text: t.text, Line: line, Word: t.kind == wordToken})
	}
	return tokens, strings.Split(source, "\n")
}

// isOperator leaves out the shifts, which cannot be told from the brackets of nested type arguments.
func isOperator(text string) bool {
	switch text {
	case "+=", "-=", "*=", "/=", "%=", "|=", "&=", "<=", ">=", "!=", "&&", "||", "++", "--", "??", "?.":
		return true
	}
	return false
}
