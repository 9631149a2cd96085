// Package names spells Unity's names the way Godot does, and settles clashes
// between them: with each other, with the engine, and on Windows and macOS disks.
package names

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Snake returns an identifier in snake_case, by the rule of Godot's String.to_snake_case.
func Snake(name string) string {
	runes := []rune(Identifier(name))
	var out strings.Builder
	for i, r := range runes {
		if i > 0 && startsWord(runes[i-1], r, i+1 < len(runes) && unicode.IsLower(runes[i+1])) {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(r))
	}
	return out.String()
}

func startsWord(previous, r rune, lowerFollows bool) bool {
	switch {
	case unicode.IsDigit(r):
		return unicode.IsUpper(previous) || unicode.IsLower(previous)
	case unicode.IsDigit(previous):
		return lowerFollows && (unicode.IsUpper(r) || unicode.IsLower(r))
	default:
		return unicode.IsUpper(r) && (unicode.IsLower(previous) || unicode.IsUpper(previous) && lowerFollows)
	}
}

// Constant returns an identifier in CONSTANT_CASE.
func Constant(name string) string { return strings.ToUpper(Snake(name)) }

// Pascal joins the words of a name, each with a capital, into an identifier.
func Pascal(name string) string {
	var out strings.Builder
	for word := range strings.SplitSeq(Identifier(name), "_") {
		for i, r := range word {
			if i == 0 {
				r = unicode.ToUpper(r)
			}
			out.WriteRune(r)
		}
	}
	return Identifier(out.String())
}

// Identifier returns name with an underscore for each character that GDScript
// does not allow. Letters of any script stay.
func Identifier(name string) string {
	name = strings.Map(func(r rune) rune {
		if isLetter(r) || unicode.In(r, unicode.Nd, unicode.Mn, unicode.Mc) {
			return r
		}
		return '_'
	}, norm.NFKC.String(name))
	if strings.Trim(name, "_") == "" {
		return "unnamed"
	}
	if first := []rune(name)[0]; first != '_' && !isLetter(first) {
		return "_" + name
	}
	return name
}

func isLetter(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Pattern_Syntax, r) }
