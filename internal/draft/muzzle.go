package draft

import (
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/draft/words"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func isPlace(t *value.Type) bool {
	return t.Kind == value.Ref && (t.Name == "Transform" || t.Name == "GameObject")
}

// muzzleFit ranks a reference as the place that shots leave from.
func (k *kind) muzzleFit(l *leaf) int {
	isRoot := func(o *project.Object) bool { return o.Parent() == nil }
	if !isPlace(l.field.Type) || l.onProjectile || k.isForSideArm(l) || len(l.targets) == 0 || slices.ContainsFunc(l.targets, isRoot) {
		return 0
	}
	return muzzleRank(l.name)
}

// muzzle gives the muzzle's position, in two dimensions if flat.
func (k *kind) muzzle(flat bool) answer {
	measure := func(place string, isOwn bool) string {
		if isOwn && k.isPlacedWhole() {
			place += ", self"
		}
		if flat {
			return "xy(position(" + place + "))"
		}
		return "position(" + place + ")"
	}
	missing := notFound("muzzle")
	if familyWords(k.class()).Any(meleeWords) {
		missing = none
	}
	var a answer
	if matches := k.best(k.muzzleFit); len(matches) > 0 {
		m := matches[0]
		a.formula = choice{{k.whenSet(m.leaf), measure(m.formula, true)}}
		a.comments = append([]string{m.label() + " marks the muzzle."}, firstLines(quote(k.factsOf(m.leaf).Reads))...)
	} else if base, names, everywhere := k.muzzleNodes(); len(names) > 0 {
		place := ""
		for _, name := range slices.Backward(names) {
			place = orElse("find("+base+", "+strconv.Quote(name)+")", place)
		}
		if !everywhere {
			place = orElse(place, missing)
		}
		a.formula = always(measure(place, base == "self"))
		a.comments = []string{"For " + k.class().Name + " the muzzle is taken by its name alone: " + listFormula(names) + "."}
	}
	a.formula = a.formula.otherwise(missing)
	return a
}

// isPlacedWhole reports whether the weapons are roots of prefabs, some of them
// placed inside something else. Where such a copy stands is no part of its offset.
func (k *kind) isPlacedWhole() bool {
	return k.hasCopies() && !slices.ContainsFunc(k.weapons, func(w weapon) bool {
		original := w.object
		for original.Nested() && original.Source() != nil {
			original = original.Source()
		}
		return original.Parent() != nil || original.GameObject() == nil
	})
}

func orElse(first, second string) string {
	if second == "" {
		return first
	}
	return "or_else(" + first + ", " + second + ")"
}

// muzzleNodes looks for a child named as a muzzle, below the weapons or else in the models that they refer to.
func (k *kind) muzzleNodes() (base string, names []string, everywhere bool) {
	const modelWords words.Set = "model graphics visual visuals prefab mesh view"
	if k.slots == nil || isNamedWeapon(k.host) {
		var holders []*project.Object
		for _, w := range k.weapons {
			holders = append(holders, w.object)
		}
		if names, count := muzzleNames(holders); count > 0 {
			return "self", names, count == len(k.weapons)
		}
	}
	for _, l := range k.leaves {
		if isPlace(l.field.Type) && !l.onProjectile && fit(l.name, plainly, modelWords, "") > 0 {
			if names, count := muzzleNames(l.targets); count > 0 {
				return l.formula, names, count == len(k.weapons)
			}
		}
	}
	return "", nil, false
}

// muzzleNames returns the names of the muzzles below the holders that have just one, and how many do.
func muzzleNames(holders []*project.Object) (names []string, count int) {
	for _, holder := range holders {
		found := slices.DeleteFunc(subtree(holder), func(o *project.Object) bool { return muzzleRank(nameOf(o.Name())) == 0 })
		if len(found) == 1 {
			names, count = append(names, found[0].Name()), count+1
		}
	}
	return distinct(names), count
}

// subtree returns the GameObject of o and those below it.
func subtree(o *project.Object) []*project.Object {
	if o.GameObject() == nil {
		return nil
	}
	nodes := []*project.Object{o.GameObject()}
	for i := 0; i < len(nodes); i++ {
		nodes = append(nodes, nodes[i].Children()...)
	}
	return nodes
}

// isFlat reports whether the weapons and their projectiles are made of sprites and 2D physics rather than meshes.
func isFlat(kinds []*kind) bool {
	var holders []*project.Object
	for _, k := range kinds {
		for _, w := range k.weapons {
			holders = append(holders, w.object)
		}
		for _, m := range k.projectiles {
			holders = append(holders, m.targets...)
		}
	}
	flat := false
	for _, holder := range holders {
		for _, node := range subtree(holder) {
			for _, part := range node.Components() {
				if part.Is("MeshFilter") || part.Is("SkinnedMeshRenderer") || part.Is("Collider") || part.Is("Rigidbody") {
					return false
				}
				flat = flat || part.Is("SpriteRenderer") || part.Is("Collider2D")
			}
		}
	}
	return flat
}
