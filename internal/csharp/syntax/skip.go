package syntax

import "strings"

// blockMarks are the bytes that matter while looking for a closing brace.
var blockMarks = [256]bool{'{': true, '}': true, '"': true, '\'': true, '/': true, '#': true}

// skipBlock passes code up to the end of the block that it is in. Most of any file goes
// through here, so it makes no tokens.
func (l *lexer) skipBlock() (closed bool) {
	l.inBody = true
	depth := 1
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
			if depth++; depth > MaxNesting {
				l.giveUp()
			}
		case '}':
			l.at++
			depth--
		case '#':
			l.directives.obey(l)
		default:
			l.skipText(0)
		}
	}
	l.inBody = false
	return depth == 0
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
	if nesting > MaxNesting {
		l.giveUp()
	}
	for depth := 0; l.at < len(l.source); {
		switch l.source[l.at] {
		case '{', '(', '[':
			depth++
		case '}', ')', ']':
			depth--
		case ':':
			if l.peek(1) == ':' {
				l.at++
			} else if depth == 1 {
				depth = 0
			}
		}
		if l.skipText(nesting); depth == 0 {
			return
		}
	}
}
