package csharp

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/base/value"
)

func numberLiteral(text string) operand {
	text = strings.ToLower(strings.ReplaceAll(text, "_", ""))
	base := 10
	if digits, ok := strings.CutPrefix(text, "0x"); ok {
		text, base = digits, 16
	} else if digits, ok := strings.CutPrefix(text, "0b"); ok {
		text, base = digits, 2
	} else if strings.ContainsAny(text, ".efdm") {
		return realLiteral(text)
	}
	digits := strings.TrimRight(text, "ul")
	n, err := strconv.ParseUint(digits, base, 64)
	if err != nil {
		return failed()
	}
	unsigned, long := strings.Contains(text, "u"), strings.Contains(text, "l")
	switch {
	case n <= math.MaxInt32 && !unsigned && !long:
		return integer(n, intType)
	case n <= math.MaxUint32 && !long:
		return integer(n, uintType)
	case n <= math.MaxInt64 && !unsigned:
		return integer(n, longType)
	default:
		return integer(n, ulongType)
	}
}

func realLiteral(text string) operand {
	f, err := strconv.ParseFloat(strings.TrimRight(text, "fdm"), 64)
	switch {
	case err != nil:
		return failed()
	case strings.HasSuffix(text, "f"):
		return operand{value.OfFloat(f), floatType}
	default:
		return operand{value.OfDouble(f), doubleType}
	}
}

func charLiteral(text string) operand {
	if body, closed := strings.CutSuffix(text[1:], "'"); closed {
		if units, ok := unescape(body); ok && len(units) == 1 {
			return integer(uint64(units[0]), charType)
		}
	}
	return failed()
}

func (r *reader) stringLiteral(text string) operand {
	prefix := text[:strings.IndexByte(text, '"')]
	text = strings.ReplaceAll(text[len(prefix):], "\r\n", "\n")
	verbatim, interpolated := strings.Contains(prefix, "@"), strings.Contains(prefix, "$")
	if quotes := leadingQuotes(text); len(quotes) >= 3 && !verbatim {
		body, closed := strings.CutSuffix(text[len(quotes):], quotes)
		if !closed || interpolated && strings.Contains(body, "{") {
			return failed()
		}
		return operand{value.OfString(dedent(body)), stringType}
	}
	body, closed := strings.CutSuffix(text[1:], `"`)
	if !closed {
		return failed()
	}
	if interpolated {
		return r.interpolate(body, verbatim)
	}
	return stringPiece(body, verbatim)
}

func stringPiece(body string, verbatim bool) operand {
	if verbatim {
		return operand{value.OfString(strings.ReplaceAll(body, `""`, `"`)), stringType}
	}
	units, ok := unescape(body)
	if !ok {
		return failed()
	}
	return operand{value.OfString(string(utf16.Decode(units))), stringType}
}

// interpolate fills holes that hold constants and have no format.
func (r *reader) interpolate(body string, verbatim bool) operand {
	result := operand{value.OfString(""), stringType}
	for body != "" && result.known() {
		var piece operand
		switch brace := strings.IndexAny(body, "{}"); {
		case strings.HasPrefix(body, "{{") || strings.HasPrefix(body, "}}"):
			piece, body = stringPiece(body[:1], true), body[2:]
		case brace < 0:
			piece, body = stringPiece(body, verbatim), ""
		case brace > 0:
			piece, body = stringPiece(body[:brace], verbatim), body[brace:]
		default:
			var hole string
			hole, body, _ = strings.Cut(body[1:], "}")
			piece = r.evaluate(hole, nil, r.place, r.locals)
		}
		result = r.concatenate(result, piece)
	}
	return result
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
