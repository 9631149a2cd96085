package formula

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// objectsOf returns the project's objects of a class, nested copies included.
func (e *Evaluator) objectsOf(class string) matches {
	return e.classes.Get(class, func() matches {
		found, gaps := e.project.Objects(class, e.in)
		m := matches{found: found}
		if len(gaps) > 0 {
			m.gap = gaps[0].Why.After(gaps[0].Path + " may hide a " + class + ": ")
		}
		return m
	})
}

func (r *run) allObjects(args []Value) Value {
	m := r.objectsOf(args[0].Text())
	r.spend(len(m.found))
	m.found = slices.DeleteFunc(slices.Clone(m.found), (*project.Object).Nested)
	return r.all(m)
}

// reference is one field of an object that points at another.
type reference struct {
	holder *project.Object
	order  int // of holder among the objects of its class
	path   string
	data   value.Value
}

// referenceIndex maps each object to the references to it from one class.
type referenceIndex map[objectKey][]reference

func (e *Evaluator) referencesFrom(class string) referenceIndex {
	return e.references.Get(class, func() referenceIndex {
		index := referenceIndex{}
		for order, o := range e.objectsOf(class).found {
			o.Fields().Find(value.Ref, func(path string, data value.Value) {
				key := targetKey(data.Target())
				index[key] = append(index[key], reference{o, order, path, data})
			})
		}
		return index
	})
}

// referrersOf finds the objects of a class that point at x, at its GameObject
// or at another of its components, and records those references as inputs.
func (r *run) referrersOf(x *project.Object, class string) matches {
	index := r.referencesFrom(class)
	targets := []*project.Object{x}
	if holder := x.GameObject(); holder != nil {
		targets = append([]*project.Object{holder}, holder.Components()...)
	}
	var references []reference
	holders := map[objectKey]bool{}
	for _, target := range targets {
		for _, ref := range index[keyOf(target)] {
			references = append(references, ref)
			holders[keyOf(ref.holder)] = true
		}
	}
	r.spend(len(targets) + len(references))
	slices.SortStableFunc(references, func(a, b reference) int { return a.order - b.order })
	references = slices.CompactFunc(references, func(a, b reference) bool { return a.order == b.order })

	m := matches{gap: r.objectsOf(class).gap}
	for _, ref := range references {
		if o := ref.holder; !o.Same(x) && !isCopyOfAny(o, holders) {
			m.found = append(m.found, o)
			r.record(place{o, ref.path}, ref.data)
		}
	}
	return m
}

// isCopyOfAny reports whether o is only a nested copy of another referrer, so
// that placing a hero in a level does not give its gun a second owner.
func isCopyOfAny(o *project.Object, others map[objectKey]bool) bool {
	if !o.Nested() {
		return false
	}
	for source := o.Source(); source != nil; source = source.Source() {
		if others[keyOf(source)] {
			return true
		}
	}
	return false
}

func (r *run) allReferrers(args []Value) Value {
	return r.all(r.referrersOf(args[0].object.Object, args[1].Text()))
}

func (r *run) referrer(args []Value) Value {
	x, class := args[0].object.Object, args[1].Text()
	v := r.only(r.referrersOf(x, class), class+" objects that refer to "+label(x), "use referrers() with for, or with filter")
	if v.kind != KindNone {
		return v
	}
	hint := ""
	if len(r.objectsOf(class).found) == 0 {
		hint = r.classHints.Get(class, func() string { return hintAmong(class, r.project.Code().TypeNames()) })
	}
	return r.failAs(value.MissingObject, class, "no %s refers to %s%s", shorten(class), label(x), hint)
}

// asset returns a file's main object. A file that is not Unity YAML, such as a
// texture, gives a reference that can be exported but not looked into.
func (r *run) asset(args []Value) Value {
	name := strings.ReplaceAll(args[0].Text(), `\`, "/")
	if path, ok := r.project.PathOf(strings.ToLower(name)); ok {
		name = path
	}
	asset, err := r.project.Asset(name)
	if err == nil && len(asset.Objects) > 0 {
		return r.wrap(asset.Objects[0])
	}
	_, exported := slices.BinarySearch(r.project.Paths(), name)
	switch meta := r.project.Meta(name); {
	case exported && err != nil:
		return Unknown(value.UnreadableFile, name, err.Error())
	case exported:
		return Unknown(value.MissingObject, name, name+" holds no object")
	case meta.GUID != "":
		return FromData(value.OfRef(&value.Target{Path: name, GUID: meta.GUID, ID: meta.MainObjectID}))
	}
	r.spend(len(r.project.Paths()))
	return r.failAs(value.MissingObject, name, "no asset has the path or GUID %s%s", shorten(name), hintAmong(name, r.project.Paths()))
}

func (r *run) assetPath(args []Value) Value {
	if args[0].kind != KindRef {
		return r.fail("asset_path and asset_name need an object, not %s", args[0].describe())
	}
	target := args[0].data.Target()
	if target.Path == "" {
		return Unknown(value.DanglingReference, target.GUID, "no file in the project has the GUID "+cmp.Or(target.GUID, "of this reference"))
	}
	return ofString(target.Path)
}
