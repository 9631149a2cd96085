package recipe

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// requirement is a class that a recipe is written for, and the fields it reads.
type requirement struct {
	class  located
	fields []string
}

func (r *reader) requirements(n *node) []requirement {
	var all []requirement
	for _, e := range r.entries(n, "requires") {
		all = append(all, requirement{located{e.name, start(e.key)}, r.texts(e.value, "a required field")})
	}
	return all
}

func (r *reader) declaredTypes(n *node) (map[string][]project.DeclaredField, []located) {
	types := map[string][]project.DeclaredField{}
	var names []located
	for _, class := range r.entries(n, "types") {
		r.classes = append(r.classes, located{class.name, start(class.key)})
		for _, field := range r.entries(class.value, "the fields of "+class.name) {
			name := r.text(field.value, "the type of "+field.name)
			types[class.name] = append(types[class.name], project.DeclaredField{Name: field.name, Type: name})
			names = append(names, located{name, start(field.value)})
		}
	}
	return types, names
}

// Fits reports whether the recipe has a `requires` section and the project's C#
// has every class and field in it. It reads no assets.
func (r *Recipe) Fits(p *project.Project) bool {
	declared := p.Code().TypeNames()
	// Names alone turn away nearly every project, with no class resolved.
	return len(r.requires) > 0 &&
		!slices.ContainsFunc(r.requires, func(need requirement) bool { return !slices.Contains(declared, need.class.text) }) &&
		len(r.unmet(p)) == 0
}

// unmet warns of each required class or field that the project lacks.
func (r *Recipe) unmet(p *project.Project) diag.List {
	var found diag.List
	for _, need := range r.requires {
		if lacking := need.lacking(p); lacking != "" {
			found = append(found, r.listing.diagnostic(diag.Warning, diag.UnmetRequirement, need.class.at,
				"the recipe requires %s, which the project's C# does not declare; is it meant for another game?", lacking))
		}
	}
	return found
}

func (need requirement) lacking(p *project.Project) string {
	lacking := "the class " + need.class.text
	for _, class := range p.Code().Classes() {
		if class.Name != need.class.text && class.FullName != need.class.text {
			continue
		}
		i := slices.IndexFunc(need.fields, func(name string) bool { return p.Field(class, name) == nil })
		if i < 0 {
			return ""
		}
		lacking = "the field " + need.class.text + "." + need.fields[i]
	}
	return lacking
}
