package trace

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// The bounds on a record's parts, which in a large game would else be all of it.
const (
	maxParts     = 300
	maxLinks     = 4
	maxListItems = 32
)

// gather finds the record's parts, nearest first.
func (t *Tracer) gather(root Root, extra []*Object) {
	t.Root = t.object(root.Object, "self", nil)
	if root.Field != "" {
		t.Root = t.inline(root.Stored(), root.Path(), t.Root)
		t.Root.Formula = root.Variable()
	}
	links := map[*Object]int{}
	add := func(o *Object, from *Object) {
		if o.Type == nil || o.IsPart || len(t.Parts) >= maxParts || o != t.Root && t.isRival(o, from) {
			return
		}
		if links[o] = links[from]; from != nil && !o.Inline && o.Stored.Asset().Path != from.Stored.Asset().Path {
			links[o]++
		}
		if links[o] <= maxLinks {
			o.IsPart, o.Spawned = true, o.Stored.GameObject() != nil && o.Stored.Asset().Path != root.Object.Asset().Path
			t.Parts = append(t.Parts, o)
		}
	}
	add(t.Root, nil)
	if root.Field != "" {
		add(t.Root.Holder, nil)
	} else {
		t.addNeighbours(add)
	}
	for _, prefab := range extra {
		for _, script := range t.ScriptsBelow(t.object(prefab.Stored, prefab.Formula, nil)) {
			add(script, t.Root)
		}
	}
	t.eachPart(func(part *Object) { t.addReferred(part, add) })
}

// eachPart visits the parts, those that are added meanwhile too.
func (t *Tracer) eachPart(visit func(*Object)) {
	for done := 0; done < len(t.Parts); {
		done++
		visit(t.Parts[done-1])
	}
}

// addNeighbours adds the scripts on and under the root whose code has to do with the record's.
func (t *Tracer) addNeighbours(add func(o, from *Object)) {
	neighbours := t.ScriptsBelow(t.Root)
	t.eachPart(func(part *Object) {
		for _, script := range neighbours {
			if script.Type != nil && (part == t.Root && t.uses(script.Type, part.Type) || t.uses(part.Type, script.Type)) {
				add(script, t.Root)
			}
		}
	})
}

// addReferred adds the structs, assets and prefabs in a part's fields.
func (t *Tracer) addReferred(part *Object, add func(o, from *Object)) {
	for _, member := range part.Fields().Members() {
		for _, o := range t.objectsIn(member.Value, Member(part.Formula, member.Name), part) {
			if o.Inline || o.Stored.GameObject() == nil {
				add(o, part)
			} else if !sameAsset(o, part) {
				// A prefab with another of the root's sort is another weapon, whole.
				scripts := t.ScriptsBelow(o)
				if !slices.ContainsFunc(scripts, func(s *Object) bool { return s.Type != nil && (t.isRival(s, part) || t.isApart(s, part, member.Value)) }) {
					for _, script := range append([]*Object{o}, scripts...) {
						add(script, part)
					}
				}
			}
		}
	}
}

func sameAsset(a, b *Object) bool { return a.Stored.Asset().Path == b.Stored.Asset().Path }

// isRival reports whether o is another of the root's sort, such as its next level or a second gun.
func (t *Tracer) isRival(o, from *Object) bool {
	for holder := from; holder != nil && !o.Inline && o.Stored.GameObject() == nil; holder = holder.Holder {
		if holder.Type != nil && !holder.Inline && (derives(o.Type, holder.Type) || derives(holder.Type, o.Type)) {
			return true
		}
	}
	family := t.Root.Type
	for base := family.Base(); base != nil && !base.Library && base.Kind != types.Missing; base = base.Base() {
		if words.English(base.Name).Any(words.Weapons + " " + words.Attacks + " tower skill ability spell") {
			family = base
		}
	}
	isBody := from != nil && o.Stored.GameObject() != nil && !t.Root.Inline && t.Root.Stored.GameObject() == nil
	return derives(o.Type, family) && !isBody
}

// objectsIn returns the objects and structs in a stored field.
func (t *Tracer) objectsIn(stored value.Value, formula string, holder *Object) []*Object {
	if stored.Kind() != value.List {
		if kind := stored.Kind(); kind != value.Ref && kind != value.Struct {
			return nil
		}
		return t.read(stored, formula, holder).Objects
	} else if stored.IsPacked() || stored.Len() > maxListItems {
		return nil
	}
	var found []*Object
	for i, item := range stored.Items() {
		if kind := item.Kind(); kind == value.Ref || kind == value.Struct {
			found = append(found, t.item(stored, i, formula, holder).Objects...)
		}
	}
	return found
}

// uses reports whether the code of one class, or of a base of it, uses members of another.
func (t *Tracer) uses(user, used *types.Type) bool {
	wielders := t.wieldersOf(used)
	for class := range user.Lineage() {
		if wielders[class.Definition] {
			return true
		}
	}
	return false
}

// isApart reports whether a script marks its prefab as a creature or a weapon in its own right. One that an asset names as its body is not.
func (t *Tracer) isApart(script, from *Object, through value.Value) bool {
	name := words.English(script.Type.Name)
	isBody := through.Kind() != value.List && (from.Inline || from.Stored.GameObject() == nil) && (t.Root.Inline || t.Root.Stored.GameObject() == nil)
	return !isBody && !name.Any(words.Projectiles) && (t.Code.IsVictim(script.Type) || name.Any("gun tower turret") || through.Kind() == value.List && name.Any("weapon"))
}
