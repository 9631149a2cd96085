package wording

import (
	"slices"
	"strings"
)

// Only so much of a value, or of a list of names, is quoted in a message.
const (
	excerptBytes = 120
	listedNames  = 8
)

// Excerpt returns as much of a user's text as a message should quote.
func Excerpt(text string) string { return Clip(text, excerptBytes, "...") }

// HintOrList is Hint, but lists the names if none is close and they are few.
func HintOrList(name string, names []string) string {
	if hint := Hint(Excerpt(name), names); hint != "" || len(names) == 0 || len(names) > listedNames {
		return hint
	}
	return "; it has " + Excerpt(strings.Join(names, ", "))
}

// HintIfAbsent is Hint, but says nothing if name is itself among names.
func HintIfAbsent(name string, names []string) string {
	if slices.Contains(names, name) {
		return ""
	}
	return Hint(Excerpt(name), names)
}
