package externs

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/csharp/interp"
)

// separatorLength measures the first of the separators that text starts with. With none, white space separates.
func separatorLength(text string, separators []interp.Value) int {
	if r, size := utf8.DecodeRuneInString(text); len(separators) == 0 && unicode.IsSpace(r) {
		return size
	}
	for _, separator := range separators {
		if s := separator.Text(); s != "" && strings.HasPrefix(text, s) {
			return len(s)
		}
	}
	return 0
}

// split gives at most count parts, of which the last is all the rest.
func split(c *interp.Call, text string) interp.Value {
	separators, why := knownItems(c, c.Args[0])
	count, options := int(c.Args[1].Int()), c.Args[2].Int()
	switch {
	case why != nil:
		return interp.OfUnknown(c.Method.Result, why)
	case count < 0:
		return c.Throw(outOfRangeException)
	case options != 0 && options != 1:
		return c.Unknown("is given options that Unity's runtime lacks")
	}
	var parts []interp.Value
	keepEmpty, start := options == 0, 0
	for at := 0; at < len(text) && count > 1 && c.Spend(1+len(separators)); {
		size := separatorLength(text[at:], separators)
		if len(parts) == count-1 && (keepEmpty || size == 0) {
			break
		}
		if size == 0 {
			at++
			continue
		}
		if keepEmpty || at > start {
			parts = append(parts, c.String(text[start:at]))
		}
		at += size
		start = at
	}
	if count > 0 && (keepEmpty || start < len(text)) {
		parts = append(parts, c.String(text[start:]))
	}
	return c.NewArray(c.Method.Result, parts)
}
