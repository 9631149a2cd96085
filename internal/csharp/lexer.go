package csharp

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken  tokenKind = iota
	wordToken           // an identifier or keyword; @ is kept, so that @class is no keyword
	numberToken
	stringToken
	charToken
	markToken // punctuation: one character, or one of => == ::
)

type token struct {
	kind   tokenKind
	text   string
	offset int
	doc    string // the /// lines just before it
}

// name returns the identifier that a word spells, sharing no memory with the source.
func (t token) name() string { return strings.Clone(strings.TrimPrefix(t.text, "@")) }

// lexer splits source into tokens, following preprocessor directives.
type lexer struct {
	preprocessor
	source  string
	at      int
	tooDeep bool // nesting passed maxNesting, and the rest of the source was given up
}

func (l *lexer) next() token {
	doc := l.skipTrivia()
	start := l.at
	kind := l.scan()
	return token{kind: kind, text: l.source[start:l.at], offset: start, doc: doc}
}

func (l *lexer) scan() tokenKind {
	if l.at >= len(l.source) {
		return endToken
	}
	rest := l.source[l.at:]
	switch c := rest[0]; {
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		l.skipNumber()
		return numberToken
	case c == '\'':
		l.skipChar()
		return charToken
	case c == '"' || c == '$' || c == '@':
		for l.peek(0) == '$' || l.peek(0) == '@' {
			l.at++
		}
		if l.peek(0) == '"' {
			l.skipString(0)
			return stringToken
		}
		l.skipWord()
		return wordToken
	case l.skipWord():
		return wordToken
	case strings.HasPrefix(rest, "=>") || strings.HasPrefix(rest, "==") || strings.HasPrefix(rest, "::"):
		l.at += 2
	default:
		_, size := utf8.DecodeRuneInString(rest)
		l.at += size
	}
	return markToken
}

// peek returns the byte n places ahead, or 0 past the end.
func (l *lexer) peek(n int) byte {
	if l.at+n < len(l.source) {
		return l.source[l.at+n]
	}
	return 0
}

func isDigit(c byte) bool { return c-'0' < 10 }

func isWordByte(c byte) bool { return (c|0x20)-'a' < 26 || isDigit(c) || c == '_' }

// isBlank covers the byte order mark, which concatenated files have in the middle.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

// skipWord passes an identifier, and reports whether there was one. Anything
// outside ASCII counts as a letter, since a wrongly guessed code page turns
// letters into symbols.
func (l *lexer) skipWord() bool {
	at := l.at
	for at < len(l.source) {
		if c := l.source[at]; isWordByte(c) {
			at++
			continue
		} else if c < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRuneInString(l.source[at:])
		if isBlank(r) {
			break
		}
		at += size
	}
	moved := at > l.at
	l.at = at
	return moved
}

func (l *lexer) skipNumber() {
	hex := l.peek(1)|0x20 == 'x'
	for l.at++; ; l.at++ {
		c := l.peek(0)
		exponentSign := (c == '+' || c == '-') && !hex && l.source[l.at-1]|0x20 == 'e'
		if !isWordByte(c) && !exponentSign && (c != '.' || !isDigit(l.peek(1))) {
			return
		}
	}
}

// skipTrivia passes spaces, comments and directives, and returns the last run of /// lines.
func (l *lexer) skipTrivia() (doc string) {
	docStart := -1
	for l.at < len(l.source) {
		switch c, start := l.source[l.at], l.at; {
		case c <= ' ':
			l.at++
		case c == '#':
			l.directive()
			docStart = -1
		case c == '/' && l.skipComment():
			if !strings.HasPrefix(l.source[start:], "///") || l.source[start:l.at] != "///" && l.source[start+3] == '/' {
				docStart = -1
				continue
			}
			if docStart < 0 {
				docStart = start
			}
			doc = l.source[docStart:l.at]
		case c < utf8.RuneSelf:
			return doc
		default:
			r, size := utf8.DecodeRuneInString(l.source[l.at:])
			if !isBlank(r) {
				return doc
			}
			l.at += size
		}
	}
	return doc
}

// skipComment passes the comment that starts at a slash, if there is one.
func (l *lexer) skipComment() bool {
	switch l.peek(1) {
	case '/':
		l.skipTo("\n")
	case '*':
		l.at += 2
		l.skipTo("*/")
		l.advance(2)
	default:
		return false
	}
	return true
}

// skipTo moves to the next occurrence of text, or to the end.
func (l *lexer) skipTo(text string) {
	if i := strings.Index(l.source[l.at:], text); i >= 0 {
		l.at += i
	} else {
		l.at = len(l.source)
	}
}

func (l *lexer) advance(n int) { l.at = min(l.at+n, len(l.source)) }

// blockMarks are the bytes that matter while looking for a closing brace.
var blockMarks = [256]bool{'{': true, '}': true, '"': true, '\'': true, '/': true, '#': true}

// skipBlock passes code until depth braces have closed. Most of any file goes
// through here, so it makes no tokens.
func (l *lexer) skipBlock(depth int) {
	l.inBody = true
	for source := l.source; depth > 0; {
		at := l.at
		for at < len(source) && !blockMarks[source[at]] {
			at++
		}
		if l.at = at; at == len(source) {
			break
		}
		switch source[at] {
		case '{':
			l.at++
			if depth++; depth > maxNesting {
				l.giveUp()
			}
		case '}':
			l.at++
			depth--
		case '#':
			l.directive()
		default:
			l.skipText(0)
		}
	}
	l.inBody = false
}

// skipText passes the string, character or comment that starts here, or else one byte.
func (l *lexer) skipText(nesting int) {
	switch c := l.peek(0); {
	case c == '"':
		l.skipString(nesting)
	case c == '\'':
		l.skipChar()
	case c != '/' || !l.skipComment():
		l.advance(1)
	}
}

func (l *lexer) giveUp() { l.tooDeep, l.at = true, len(l.source) }

func (l *lexer) skipChar() {
	for l.at++; l.at < len(l.source) && l.source[l.at] != '\n'; l.advance(1) {
		switch l.source[l.at] {
		case '\\':
			l.at++
		case '\'':
			l.at++
			return
		}
	}
}

// skipString passes a string from its opening quote; its $ and @ lie behind.
func (l *lexer) skipString(nesting int) {
	prefix := l.source[len(strings.TrimRight(l.source[:l.at], "$@")):l.at]
	verbatim, interpolated := strings.Contains(prefix, "@"), strings.Contains(prefix, "$")
	if quotes := leadingQuotes(l.source[l.at:]); len(quotes) >= 3 && !verbatim {
		l.at += len(quotes)
		l.skipTo(quotes)
		l.advance(len(quotes))
		return
	}
	for l.at++; l.at < len(l.source); {
		switch c := l.source[l.at]; {
		case c == '\\' && !verbatim,
			c == '"' && verbatim && l.peek(1) == '"',
			c == '{' && interpolated && l.peek(1) == '{':
			l.advance(2)
		case c == '"', c == '\n' && !verbatim:
			l.at++
			return
		case c == '{' && interpolated:
			l.skipHole(nesting + 1)
		default:
			l.at++
		}
	}
}

func leadingQuotes(text string) string { return text[:len(text)-len(strings.TrimLeft(text, `"`))] }

// skipHole passes the code of an interpolation. It stops at a format, which is
// string text again and may hold a lone apostrophe.
func (l *lexer) skipHole(nesting int) {
	if nesting > maxNesting {
		l.giveUp()
	}
	for depth := 0; l.at < len(l.source); {
		switch l.source[l.at] {
		case '{', '(', '[':
			depth++
		case '}', ')', ']':
			depth--
		case ':':
			if depth == 1 {
				depth = 0
			}
		}
		if l.skipText(nesting); depth == 0 {
			return
		}
	}
}
