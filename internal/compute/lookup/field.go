package lookup

import (
	"unicode"
	"unicode/utf8"
)

// FieldSpellings returns the stored names that a typed one may mean, best first.
// The engine's fields also go by their names in C#: mass for m_Mass.
func FieldSpellings(typed string) []string {
	first, size := utf8.DecodeRuneInString(typed)
	return []string{typed, "m_" + string(unicode.ToUpper(first)) + typed[size:]}
}
