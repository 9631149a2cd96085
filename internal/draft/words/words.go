// Package words reads identifiers as the English words they are made of.
package words

import (
	"slices"
	"strings"
	"unicode"
)

// Name is the lower-case words of an identifier.
type Name []string

// Set is a vocabulary: lower-case words with a space between them.
type Set string

// Has reports whether word is in the set.
func (s Set) Has(word string) bool {
	for from := 0; word != ""; from++ {
		i := strings.Index(string(s[from:]), word)
		if i < 0 {
			break
		}
		from += i
		if end := from + len(word); (from == 0 || s[from-1] == ' ') && (end == len(s) || s[end] == ' ') {
			return true
		}
	}
	return false
}

// Split breaks an identifier at changes of case and at anything that is no
// letter, so "m_maxRPMValue2" gives m, max, rpm and value.
func Split(identifier string) Name {
	var name Name
	for _, part := range strings.FieldsFunc(identifier, func(r rune) bool { return !unicode.IsLetter(r) }) {
		letters, start := []rune(part), 0
		for i := 1; i < len(letters); i++ {
			endsCapitals := i+1 < len(letters) && unicode.IsLower(letters[i+1])
			if unicode.IsUpper(letters[i]) && (!unicode.IsUpper(letters[i-1]) || endsCapitals) {
				name, start = append(name, strings.ToLower(string(letters[start:i]))), i
			}
		}
		name = append(name, strings.ToLower(string(letters[start:])))
	}
	return name
}

// Any reports whether one of the words is in the set.
func (n Name) Any(s Set) bool { return slices.ContainsFunc(n, s.Has) }

// Only reports whether all of the words are in the set.
func (n Name) Only(s Set) bool {
	return !slices.ContainsFunc(n, func(word string) bool { return !s.Has(word) })
}

// Ends reports whether the last word is in the set.
func (n Name) Ends(s Set) bool { return len(n) > 0 && s.Has(n[len(n)-1]) }

// Without returns the words that are not in the set.
func (n Name) Without(s Set) Name { return slices.DeleteFunc(slices.Clone(n), s.Has) }
