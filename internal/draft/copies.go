package draft

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// maxListed is how many scenes, or changed copies of one class, a recipe names one by one.
const maxListed = 12

// withoutPlainCopies drops the copies placed in scenes and other prefabs, but for those that change a stat.
// If very many do, it drops them all: they are then a level's tuning rather than the game's weapons.
func withoutPlainCopies(objects []*project.Object) []*project.Object {
	objects = slices.DeleteFunc(objects, func(o *project.Object) bool { return o.Nested() && !changesStat(o) })
	if originals := slices.DeleteFunc(slices.Clone(objects), (*project.Object).Nested); len(objects)-len(originals) > maxListed {
		return originals
	}
	return objects
}

func changesStat(o *project.Object) bool {
	if o.Source() == nil {
		return false
	}
	own, inherited := o.Fields(), o.Source().Fields()
	return slices.ContainsFunc(o.Class().Fields, func(field *value.Field) bool {
		name, class := nameOf(field.Name), itemType(field).Class
		holdsStats := class != nil && class.Role != value.Behaviour && storesStat(class, 1)
		if !holdsStats && max(statRank(name), speedRank(name), projectileRank(name)) == 0 {
			return false
		}
		after, _ := own.Field(field.Name)
		before, _ := inherited.Field(field.Name)
		return differs(after, before, o.Asset().Path)
	})
}

// differs passes over references within the copy's own file, which differ in every copy.
func differs(after, before value.Value, file string) bool {
	switch kind := after.Kind(); {
	case kind == value.Ref && after.Target().Path == file:
		return false
	case (kind == value.Struct || kind == value.List) && kind == before.Kind():
		return !slices.EqualFunc(after.Members(), before.Members(), func(a, b value.Member) bool { return !differs(a.Value, b.Value, file) })
	default:
		return !value.Equal(after, before)
	}
}

// planSearch widens the table's search to the scenes and copies that give
// weapons, and returns the condition that keeps other copies out; "" if none is needed.
func (w *weaponTable) planSearch(t *tablePlan) (condition string) {
	var scenes, copies []string
	for _, k := range w.kinds {
		for _, w := range k.weapons {
			path := w.object.Asset().Path
			if project.IsScene(path) {
				scenes = append(scenes, pathname.LiteralGlob(path))
			}
			if w.object.Nested() {
				copies, t.nested = append(copies, w.object.Node()), t.nested || !project.IsScene(path)
			}
		}
	}
	if scenes = distinct(scenes); len(scenes) > maxListed {
		scenes = []string{"**/*.unity"}
	}
	if len(scenes) > 0 {
		t.in, condition = append([]string{"**/*.prefab", "**/*.asset"}, scenes...), "not nested(self)"
	}
	if copies == nil {
		return condition
	}
	t.comments = append(t.comments,
		"TO DO: some copies of these prefabs have other values, which are what the game runs with there.",
		`They are listed too, as "NAME in FILE". Keep whichever you mean to port.`)
	return "(not nested(self) or path(self) in " + listFormula(distinct(copies)) + ")"
}

func (k *kind) hasCopies() bool {
	return slices.ContainsFunc(k.weapons, func(w weapon) bool { return w.object.Nested() })
}

func distinct(texts []string) []string { return slices.Compact(slices.Sorted(slices.Values(texts))) }
