package project

import (
	"github.com/unity2data/unity2data/internal/diag"
	"github.com/unity2data/unity2data/internal/value"
)

// Instance is one use of a source prefab or model in an asset.
type Instance struct{ in *instance }

// Instances returns the asset's own prefab instances, by the id of their documents.
func (a *Asset) Instances() map[int64]Instance {
	instances := map[int64]Instance{}
	for _, o := range a.Objects {
		if o.instance != nil {
			instances[o.instance.doc.FileID] = Instance{o.instance}
		}
	}
	return instances
}

// Root returns the instance's topmost GameObject.
func (i Instance) Root() *Object { return i.in.root.gameObject }

// Copy returns the instance's copy of the object with an id in the source. If
// there is none, hidden reports whether a part that cannot be read may hold it.
func (i Instance) Copy(sourceID int64) (o *Object, hidden bool) {
	if o = i.in.object(sourceID); o == nil {
		return nil, i.in.source == nil || len(i.in.source.holes) > 0
	}
	if o.removed {
		return nil, false
	}
	return o, false
}

// ReferenceLines returns the lines of the object's own file whose references
// take effect in it, unlike those under a stale key or in a stale override.
func (o *Object) ReferenceLines() map[int]bool {
	lines := map[int]bool{}
	note := func(_ string, reference value.Value) {
		if origin := reference.Origin(); origin.File == o.asset.Path {
			lines[origin.Line] = true
		}
	}
	s := o.state(o.kind, nil, &diag.Collector{})
	s.fields.Find(value.Ref, note)
	for _, managed := range s.managed {
		managed.Find(value.Ref, note)
	}
	return lines
}
