// Package wording shapes text for people: counts, suggestions for a mistyped name, and columns on a terminal.
package wording

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns up to limit candidates that are close to name, closest first.
func Nearest(name string, candidates []string, limit int) []string {
	type scored struct {
		name     string
		distance int
	}
	wanted := strings.ToLower(name)
	length := utf8.RuneCountInString(wanted)
	tolerance := 1 + length/3
	var near []scored
	for _, candidate := range candidates {
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(wanted, lower)
		contains := min(len(wanted), len(lower)) >= 4 && (strings.Contains(lower, wanted) || strings.Contains(wanted, lower))
		if candidate != name && (contains || distance <= tolerance && distance < length) {
			near = append(near, scored{candidate, distance})
		}
	}
	slices.SortFunc(near, func(a, b scored) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.name, b.name))
	})
	near = slices.Compact(near)
	names := make([]string, min(limit, len(near)))
	for i := range names {
		names[i] = near[i].name
	}
	return names
}

// Hint returns "; did you mean X?" to end a message with, or "" if nothing is close.
func Hint(name string, candidates []string) string {
	near := Nearest(name, candidates, 1)
	if len(near) == 0 {
		return ""
	}
	return "; did you mean " + near[0] + "?"
}
