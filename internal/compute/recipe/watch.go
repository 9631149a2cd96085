package recipe

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
)

// Watch names C# whose edits a diff lists, whether or not it touches a table's input.
type Watch struct {
	Name  string // a class, Class.member, or a member of any class
	Table string // the table that it concerns; empty for the whole recipe
	at    position
}

// Watches returns the `watch` names of the recipe and of its tables.
func (r *Recipe) Watches() []Watch {
	all := slices.Clone(r.watches)
	for _, spec := range r.tables {
		all = append(all, spec.watches...)
	}
	return all
}

// Unmatched returns the warning for a name that no C# has. The hint may be empty.
func (r *Recipe) Unmatched(w Watch, hint string) diag.Diagnostic {
	return r.listing.diagnostic(diag.Warning, diag.UnknownName, w.at, "%s is no class or member of this project, so nothing is watched%s", w.Name, hint)
}

func (r *reader) watches(n *node, tableName string) []Watch {
	var all []Watch
	for _, item := range items(n) {
		all = append(all, Watch{Name: r.text(item, "watch"), Table: tableName, at: start(item)})
	}
	return all
}
