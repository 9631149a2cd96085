package engine

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// ObjectsOf finds the project's objects of a class, nested copies included.
// The result is shared, and must not be changed.
func (x *Index) ObjectsOf(class string) Matches {
	return x.classes.Get(class, func() Matches { return x.search(class, x.searchable) })
}

// ObjectsIn finds the objects of a class in one file, which may be a scene, nested copies included.
func (r *Reader) ObjectsIn(file, class string) (Matches, *Failure) {
	target, failure := r.Asset(file)
	if failure != nil {
		return Matches{}, failure
	}
	return r.inFiles.Get([2]string{target.Path, class}, func() Matches {
		return r.search(class, func(path string) bool { return path == target.Path })
	}), nil
}

func (x *Index) search(class string, in func(path string) bool) Matches {
	found, gaps := x.Project.Objects(class, in)
	m := Matches{Found: found}
	if len(gaps) > 0 {
		m.Gap = gaps[0].Why.After(gaps[0].Path + " may hide a " + class + ": ")
	}
	return m
}

// reference is one field of an object that points at another.
type reference struct {
	provenance.Datum
	order int        // of its holder among the objects of that class
	doubt *value.Why // why a link by key may mean another object
}

// referenceIndex maps each object to the references to it from one class.
type referenceIndex map[project.Key][]reference

func (x *Index) referencesFrom(class string) referenceIndex {
	return x.references.Get(class, func() referenceIndex {
		index := referenceIndex{}
		for order, o := range x.ObjectsOf(class).Found {
			o.Fields().Find(value.Ref, func(path string, data value.Value) {
				key := project.KeyOf(data.Target())
				index[key] = append(index[key], reference{provenance.Datum{Place: provenance.Place{Object: o, Path: path}, Value: data}, order, nil})
			})
			for _, keyed := range o.KeyedReferences() {
				for _, target := range keyed.Targets {
					key, place := target.Object.Key(), provenance.Place{Object: o, Path: keyed.Path}
					_, doubt := keyed.Target()
					index[key] = append(index[key], reference{provenance.Datum{Place: place, Value: keyed.Key}, order, doubt})
				}
			}
		}
		return index
	})
}

// Referrers finds the objects of a class that point at x, at its GameObject or
// at another of its components, and records those references as inputs.
func (r *Reader) Referrers(x *project.Object, class string) Matches {
	index := r.referencesFrom(class)
	targets := []*project.Object{x}
	if holder := x.GameObject(); holder != nil {
		targets = append([]*project.Object{holder}, holder.Components()...)
	}
	var references []reference
	holders := map[project.Key]bool{}
	for _, target := range targets {
		for _, ref := range index[target.Key()] {
			references = append(references, ref)
			holders[ref.Place.Object.Key()] = true
		}
	}
	r.budget.Spend(len(targets) + len(references))
	slices.SortStableFunc(references, func(a, b reference) int { return a.order - b.order })
	references = slices.CompactFunc(references, func(a, b reference) bool { return a.order == b.order })

	m := Matches{Gap: r.ObjectsOf(class).Gap}
	for _, ref := range references {
		if o := ref.Place.Object; !o.Same(x) && !isCopyOfAny(o, holders) {
			m.Found, m.Gap = append(m.Found, o), cmp.Or(m.Gap, ref.doubt)
			r.Log.Read(ref.Datum)
		}
	}
	return m
}

// isCopyOfAny reports whether o is only a nested copy of another referrer, so
// that placing a hero in a level does not give its gun a second owner.
func isCopyOfAny(o *project.Object, others map[project.Key]bool) bool {
	if !o.Nested() {
		return false
	}
	for source := o.Source(); source != nil; source = source.Source() {
		if others[source.Key()] {
			return true
		}
	}
	return false
}
