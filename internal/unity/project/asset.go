package project

import (
	"sync/atomic"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/model"
)

// Asset is a resolved .prefab, .asset or .unity file, or the hierarchy of a model.
type Asset struct {
	Path string
	GUID string // empty if the file has no .meta
	// Objects holds the main object first, then the hierarchy depth first, each
	// GameObject before its components, and then whatever has no GameObject.
	Objects []*Object

	project      *Project
	byID         idIndex // removed objects and second ids too
	aliases      []int64 // the second ids
	root         *node
	nodeCount    int // the GameObjects among Objects
	instances    []*instance
	model        *model.Model // of an FBX file
	base         *instance    // what a variant is a variant of
	unknownParts []unknownPart
	diagnostics  diag.List
	reported     atomic.Bool

	bytes int  // a rough size in memory
	held  bool // guarded by the cache
}

// Project returns the project that the asset was read from.
func (a *Asset) Project() *Project { return a.project }

// Object returns the object with the given id, or nil.
func (a *Asset) Object(id int64) *Object {
	if o := a.byID.get(id); o != nil && !o.removed {
		return o
	}
	return nil
}

// VariantOf returns the source of a variant. The GUID is empty for any other
// asset, and the path is empty if the source is missing.
func (a *Asset) VariantOf() (path, guid string) {
	if a.base == nil {
		return "", ""
	}
	return a.base.sourcePath, a.base.sourceGUID
}

// Incomplete returns the reasons why the asset may hold more than Objects.
func (a *Asset) Incomplete() []value.Why {
	reasons := make([]value.Why, len(a.unknownParts))
	for i, part := range a.unknownParts {
		reasons[i] = part.why
	}
	return reasons
}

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
		return nil, i.in.source == nil || len(i.in.source.unknownParts) > 0
	}
	if o.removed {
		return nil, false
	}
	return o, false
}
