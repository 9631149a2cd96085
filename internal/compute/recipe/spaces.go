package recipe

import (
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/base/diag"
)

// oddSpace matches a space that YAML takes for text where it needs a plain one:
// in the indentation, or after a key or a dash. Web pages and word processors put them there.
var oddSpace = regexp.MustCompile(`^(?: *|[ -]*-|[^#'"]*?:)([\x{A0}\x{2000}-\x{200B}\x{202F}\x{3000}])`)

// blameOddSpaces replaces the mistakes of a recipe by the odd spaces that lead to them, since
// those cannot be seen. It changes nothing unless plain spaces would make a difference.
func (r *reader) blameOddSpaces() {
	var found diag.List
	var plain []rune
	for i, line := range r.lines {
		line = slices.Clone(line)
		for first := true; ; first = false {
			text := string(line)
			match := oddSpace.FindStringSubmatchIndex(text)
			if match == nil {
				break
			}
			column := utf8.RuneCountInString(text[:match[2]])
			if first {
				found = append(found, r.diagnostic(diag.Error, diag.RecipeSyntax, position{i + 1, column + 1},
					"this is a no-break or other special space (%U), which YAML reads as text; type a plain space", line[column]))
			}
			line[column] = ' '
		}
		plain = append(append(plain, line...), '\n')
	}
	if len(found) == 0 {
		return
	}
	mended := &reader{listing: newListing(r.file, string(plain))}
	if root := mended.document(string(plain)); root != nil {
		mended.recipe(root, &Recipe{listing: mended.listing})
	}
	if !slices.Equal(mended.mistakes.Sorted(), r.mistakes.Sorted()) {
		r.mistakes = slices.Concat(found, mended.mistakes)
	}
}
