package unityyaml

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

func (p *parser) decodedSince(start int) span {
	return span{uint32(start) | inDecoded, uint32(len(p.decoded) - start)}
}

// plain reads unquoted text and moves to the next line. Any line deeper than
// parentIndent continues it, whatever that line looks like.
func (p *parser) plain(parentIndent int) span {
	start, line := p.pos, p.line
	text := p.restOfLine()
	if p.indent <= parentIndent {
		for text != "" && text[len(text)-1] == ' ' {
			text = text[:len(text)-1]
		}
		return span{uint32(start), uint32(len(text))}
	}
	start = len(p.decoded)
	for p.indent > parentIndent {
		// Spaces before the fold stay: Unity breaks at the last space of a run.
		p.decoded = appendFold(append(p.decoded, text...), p.line-line)
		line = p.line
		text = p.restOfLine()
	}
	p.decoded = append(p.decoded, strings.TrimRight(text, " ")...)
	return p.decodedSince(start)
}

// restOfLine returns the text from pos to the line's end, and moves to the next line.
func (p *parser) restOfLine() string {
	end := p.endOfLine(p.pos)
	text := p.text[p.pos:end]
	if text != "" && text[len(text)-1] == '\r' {
		text = text[:len(text)-1]
	}
	p.pos = end
	p.nextLine()
	return text
}

// appendFold appends what a run of line breaks reads as: one is a space, and
// each further one is a newline.
func appendFold(dst []byte, breaks uint32) []byte {
	if breaks == 1 {
		return append(dst, ' ')
	}
	for range breaks - 1 {
		dst = append(dst, '\n')
	}
	return dst
}

// quoted reads text in single or double quotes. Indentation means nothing
// inside them: the closing quote can even stand in column 0.
func (p *parser) quoted() span {
	text, openedAt := p.text, p.line
	quote := text[p.pos]
	p.pos++
	begin, start := p.pos, len(p.decoded)
	for {
		run := p.pos
		for p.pos < len(text) && !endsRun(text[p.pos], quote) {
			p.pos++
		}
		if p.pos == len(text) {
			p.truncated(openedAt, "the quote opened on this line is closed")
			return span{}
		}
		c := text[p.pos]
		closing := c == quote && (quote == '"' || p.charAt(p.pos+1) != '\'')
		if closing && run == begin {
			p.pos++
			return span{uint32(run), uint32(p.pos - 1 - run)}
		}
		p.decoded = append(p.decoded, text[run:p.pos]...)
		switch {
		case closing:
			p.pos++
			return p.decodedSince(start)
		case c == '\'':
			p.decoded = append(p.decoded, '\'')
			p.pos += 2
		case c == '\\':
			p.escape()
		case c == '\r' && p.charAt(p.pos+1) != '\n':
			p.decoded = append(p.decoded, c)
			p.pos++
		default:
			if breaks := p.skipBreaks(); breaks > 0 {
				p.decoded = appendFold(p.decoded, breaks)
			}
		}
	}
}

func endsRun(c, quote byte) bool {
	return c == quote || c == '\n' || c == '\r' || c == '\\' && quote == '"'
}

// skipBreaks moves over line breaks inside quotes, and returns how many there were.
func (p *parser) skipBreaks() uint32 {
	line := p.line
	p.skipBlankLines()
	breaks := p.line - line
	// Unity indents every continuation, so this is git's doing and not text.
	if p.indent == 0 && isConflictMarker(p.text[p.pos:]) {
		p.fail(Conflict, p.line, "")
	}
	return breaks
}

const (
	escapeLetters = "0abtnvfre \"/\\\tN_LP"
	escapedRunes  = "\x00\a\b\t\n\v\f\r\x1b \"/\\\t\u0085\u00a0\u2028\u2029"
)

// escape decodes the backslash sequence at pos.
func (p *parser) escape() {
	letter := p.charAt(p.pos + 1)
	switch letter {
	case 'x':
		p.codePoint(2)
	case 'u':
		p.codePoint(4)
	case 'U':
		p.codePoint(8)
	case '\r', '\n': // joins two lines with no space
		p.pos++
		if breaks := p.skipBreaks(); breaks > 1 {
			p.decoded = appendFold(p.decoded, breaks)
		}
	default:
		i := strings.IndexByte(escapeLetters, letter)
		if i < 0 {
			p.unexpected("a known escape")
			return
		}
		p.decoded = utf8.AppendRune(p.decoded, []rune(escapedRunes)[i])
		p.pos += 2
	}
}

// codePoint decodes \x, \u or \U, joining a surrogate pair into one character.
func (p *parser) codePoint(digits int) {
	r, ok := p.hexAt(p.pos+2, digits)
	if !ok {
		p.unexpected("an escape with " + strconv.Itoa(digits) + " hex digits")
		return
	}
	p.pos += 2 + digits
	if utf16.IsSurrogate(r) && strings.HasPrefix(p.text[p.pos:], `\u`) {
		low, _ := p.hexAt(p.pos+2, 4)
		if pair := utf16.DecodeRune(r, low); pair != utf8.RuneError {
			r = pair
			p.pos += 6
		}
	}
	p.decoded = utf8.AppendRune(p.decoded, r)
}

func (p *parser) hexAt(pos, digits int) (rune, bool) {
	if pos+digits > len(p.text) {
		return 0, false
	}
	n, err := strconv.ParseUint(p.text[pos:pos+digits], 16, 32)
	return rune(n), err == nil
}
