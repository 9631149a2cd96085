package recipe

import (
	"regexp"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/formula"
)

// self names the object that a record comes from.
const self = "self"

// maxNameLength keeps schema/tables/NAME.schema.json well inside any file system's limit.
const maxNameLength = 100

var (
	identifier = regexp.MustCompile(`^[\pL_][\pL\p{Nd}_]*$`)
	// tableName also allows hyphens, since formulas never name a table.
	tableName = regexp.MustCompile(`^[\pL_][\pL\p{Nd}_-]*$`)
)

func (r *reader) nameShaped(e entry, what string, shape *regexp.Regexp) bool {
	ok := shape.MatchString(e.name) && len(e.name) <= maxNameLength
	if !ok {
		r.fail(diag.RecipeKey, e.key,
			"%q cannot name %s: use up to %d letters, digits and underscores, and do not start with a digit", e.name, what, maxNameLength)
	}
	return ok
}

// variableName checks a name that exists only for formulas to read.
func (r *reader) variableName(e entry, what string) {
	if r.nameShaped(e, what, identifier) && (e.name == self || !readable(e.name)) {
		r.fail(diag.RecipeKey, e.key, "%q cannot name %s, because it already means something in a formula", e.name, what)
	}
}

// readable reports whether a formula reads name as a variable rather than as a keyword.
func readable(name string) bool {
	f, _ := formula.Parse(name)
	return f != nil && len(f.Names()) == 1
}

// distinctByCase refuses names that would share a file on Windows and macOS,
// or a column in a spreadsheet.
func (r *reader) distinctByCase(entries []entry) {
	first := map[string]entry{}
	for _, e := range entries {
		folded := strings.ToLower(e.name)
		if other, ok := first[folded]; ok {
			r.fail(diag.RecipeKey, e.key, "%s differs only in case from %s on line %d; rename one", e.name, other.name, other.key.Line)
			continue
		}
		first[folded] = e
	}
}
