package externs

import (
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/csharp/interp"
)

func (t table) addChars() {
	for name, is := range map[string]func(rune) bool{
		"IsDigit": unicode.IsDigit, "IsNumber": unicode.IsNumber, "IsLetter": unicode.IsLetter, "IsUpper": unicode.IsUpper,
		"IsLower": unicode.IsLower, "IsWhiteSpace": unicode.IsSpace, "IsPunctuation": unicode.IsPunct, "IsControl": unicode.IsControl,
	} {
		t.add("Char."+name, func(c *interp.Call) interp.Value { return c.Bool(is(rune(c.Args[0].Int()))) }, "char")
	}
	for name, change := range map[string]func(rune) rune{"ToUpperInvariant": unicode.ToUpper, "ToLowerInvariant": unicode.ToLower} {
		t.addText(name, func(c *interp.Call, text string) interp.Value {
			if strings.ContainsAny(text, "İıſµ") {
				return c.Unknown("is given a letter whose other case depends on the runtime")
			}
			return c.String(strings.Map(change, text))
		}, "")
	}
}

// A string is held as UTF-8, but C# counts and indexes it in the units of UTF-16.

func units(text string) []uint16 { return utf16.Encode([]rune(text)) }

func length(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

func fromUnits(c *interp.Call, all []uint16) interp.Value {
	runes := utf16.Decode(all)
	for i, unit := range utf16.Encode(runes) {
		if unit != all[i] {
			return c.Unknown("makes a text with half a surrogate pair")
		}
	}
	return c.String(string(runes))
}
