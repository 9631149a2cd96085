package code

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// matches reports whether a watched name is a member's or its class's, with as much before it as was written.
func matches(watched string, owner *types.Type, name string) bool {
	class, _, _ := strings.Cut("."+owner.FullName(), "<")
	return strings.HasSuffix(class, "."+watched) || strings.HasSuffix(class+"."+name, "."+watched)
}

// watching reports whether the recipe watches a member, and for the records of which tables.
func (r *review) watching(m *member) (watched bool, records []string) {
	for _, w := range r.watches {
		if !matches(w.Name, m.owner, m.name()) {
			continue
		}
		watched = true
		for _, t := range r.tables {
			for i := 0; t.Name == w.Table && i < len(t.Records); i++ {
				records = append(records, t.Name+"/"+t.Records[i].Name)
			}
		}
	}
	return watched, records
}

// Unmatched warns of each name that a recipe watches and a project lacks.
func Unmatched(r *recipe.Recipe, p *project.Project) (warnings diag.List) {
	unmatched := r.Watches()
	if len(unmatched) == 0 {
		return nil
	}
	var names []string
	for _, t := range p.Code().Universe().Types() {
		names = append(names, t.Name)
		for _, part := range t.Parts {
			for _, m := range part.Members {
				if _, isType := m.(*syntax.TypeDecl); !isType {
					name := m.Declaration().Name
					names = append(names, t.Name+"."+name)
					unmatched = slices.DeleteFunc(unmatched, func(w recipe.Watch) bool { return matches(w.Name, t, name) })
				}
			}
		}
	}
	for _, w := range unmatched {
		warnings = append(warnings, r.Unmatched(w, wording.Hint(w.Name, names)))
	}
	return warnings
}
