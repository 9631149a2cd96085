package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// lexer splits source into tokens.
type lexer struct {
	source     string
	at         int
	directives interface{ obey(*lexer) } // passes the directive that starts here, and any code that it turns off
	inBody     bool                      // skipBlock is at work
	tooDeep    bool                      // nesting passed MaxNesting, and the rest of the source was given up

	line, lineCounted int32 // the line of an offset at or before at
}

func (l *lexer) next() token {
	doc := l.skipTrivia()
	start := l.at
	kind := l.scan()
	return token{Token{l.spanFrom(start), l.source[start:l.at], kind}, doc}
}

func (l *lexer) spanFrom(start int) Span {
	if gap := l.source[l.lineCounted:start]; len(gap) > 1 || gap == "\n" {
		l.line += int32(strings.Count(gap, "\n"))
	}
	l.lineCounted = int32(start)
	return Span{Start: int32(start), End: int32(l.at), Line: l.line}
}

// rewind makes the span's start the next thing read.
func (l *lexer) rewind(to Span) { l.at, l.line, l.lineCounted = int(to.Start), to.Line, to.Start }

func (l *lexer) scan() TokenKind {
	if l.at >= len(l.source) {
		return endOfFile
	}
	start := l.at
	switch c := l.source[start]; {
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		l.skipNumber()
		return Number
	case c == '\'':
		l.skipChar()
		return Char
	case c == '"' || c == '$' || c == '@':
		for l.peek(0) == '$' || l.peek(0) == '@' {
			l.at++
		}
		if l.peek(0) == '"' {
			l.skipString(0)
			return String
		}
		if l.skipWord() {
			return Word
		}
	case l.skipWord():
		if isKeyword(l.source[start:l.at]) {
			return Keyword
		}
		return Word
	default:
		l.at += markLength(l.source[start:])
	}
	return Mark
}

// markLength never joins a > to what follows, as it may close type arguments.
func markLength(text string) int {
	switch text[:min(2, len(text))] {
	case "<<", "??":
		if strings.HasPrefix(text[2:], "=") {
			return 3
		}
		return 2
	case "=>", "==", "!=", "<=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "&&", "||", "++", "--", "->", "::", "..":
		return 2
	}
	return 1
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
			l.directives.obey(l)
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
