package project

import (
	"sync/atomic"

	"github.com/unity2data/unity2data/internal/diag"
)

// Asset is a resolved .prefab, .asset or .unity file.
type Asset struct {
	Path string
	GUID string // empty if the file has no .meta
	// Objects holds the main object first, then the hierarchy depth first, each
	// GameObject before its components, and then whatever has no GameObject.
	Objects []*Object

	project     *Project
	byID        map[int64]*Object // removed objects and second ids too
	aliases     []int64           // the second ids
	root        *node
	base        *instance // what a variant is a variant of
	holes       []hole
	diagnostics diag.List
	reported    atomic.Bool

	bytes int  // a rough size in memory
	held  bool // guarded by the cache
}

// hole is a part of an asset whose contents are not known.
type hole struct {
	reason string
	model  bool // a model holds no scripts
}

// Object returns the object with the given id, or nil.
func (a *Asset) Object(id int64) *Object {
	if o := a.byID[id]; o != nil && !o.removed {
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
func (a *Asset) Incomplete() []string {
	reasons := make([]string, len(a.holes))
	for i, h := range a.holes {
		reasons[i] = h.reason
	}
	return reasons
}
