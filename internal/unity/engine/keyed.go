package engine

import (
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// KeyedAt returns the reference by name or id that is stored at a place, or nil.
func (x *Index) KeyedAt(place provenance.Place) *project.KeyedReference {
	if place.Object == nil || !x.Project.HasKeyRules() {
		return nil
	}
	return x.keyed.Get(place.Object.Key(), func() map[string]*project.KeyedReference {
		byPath := map[string]*project.KeyedReference{}
		for _, r := range place.Object.KeyedReferences() {
			byPath[r.Path] = &r
		}
		return byPath
	})[place.Path]
}

// FollowKey returns the object that a key names, or nil for a key that means
// none. The target's own key is an input, since a change to it breaks the link.
func (r *Reader) FollowKey(keyed *project.KeyedReference) (*project.Object, *Failure) {
	if !keyed.Set() {
		return nil, nil
	}
	target, why := keyed.Target()
	if why != nil {
		return nil, &Failure{Why: *why, Mistake: why.Code == value.DanglingReference || len(keyed.Targets) > 1}
	}
	if target.Path != "" {
		r.Log.Read(provenance.Datum{Place: provenance.Place{Object: target.Object, Path: target.Path}, Value: target.Key})
	}
	return target.Object, nil
}
