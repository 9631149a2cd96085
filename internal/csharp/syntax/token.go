package syntax

import "strings"

// TokenKind sorts tokens.
type TokenKind uint8

// The kinds of token.
const (
	endOfFile TokenKind = iota
	Word                // an identifier or contextual keyword
	Keyword
	Number
	String
	Char
	Mark      // punctuation or an operator. > always stands alone
	Directive // a whole line, in the result of File.Tokens
)

// Token is the smallest piece of source. Its text is as written, with quotes and @,
// so that no literal or identifier equals a keyword or a mark.
type Token struct {
	Span
	Text string
	Kind TokenKind
}

type token struct {
	Token
	doc string // the /// lines just before it
}

// name returns the identifier that a word spells.
func (t *token) name() string { return strings.TrimPrefix(t.Text, "@") }

func isKeyword(word string) bool {
	switch word {
	case "abstract", "as", "base", "break", "case", "catch", "checked", "class", "const", "continue", "default",
		"delegate", "do", "else", "enum", "event", "explicit", "extern", "false", "finally", "fixed", "for", "foreach",
		"goto", "if", "implicit", "in", "interface", "internal", "is", "lock", "namespace", "new", "null", "operator",
		"out", "override", "params", "private", "protected", "public", "readonly", "ref", "return", "sealed", "sizeof",
		"stackalloc", "static", "struct", "switch", "this", "throw", "true", "try", "typeof", "unchecked", "unsafe",
		"using", "virtual", "volatile", "while":
		return true
	}
	return isTypeKeyword(word)
}

func isTypeKeyword(word string) bool {
	switch word {
	case "bool", "byte", "char", "decimal", "double", "float", "int", "long", "object", "sbyte", "short", "string",
		"uint", "ulong", "ushort", "void":
		return true
	}
	return false
}

func isAccessKeyword(word string) bool {
	return word == "public" || word == "private" || word == "protected" || word == "internal"
}

func isQueryKeyword(word string) bool {
	switch word {
	case "from", "let", "where", "join", "on", "equals", "into", "orderby", "ascending", "descending", "select", "group", "by":
		return true
	}
	return false
}
