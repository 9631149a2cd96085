package project

import (
	"sync"
	"weak"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
)

// cacheBytes bounds the assets that are kept only because they may be wanted again.
const cacheBytes = 128 << 20

// assetCache resolves each asset once for as long as anything uses it, so that
// a base prefab is shared by its variants. It also holds on to recent assets.
type assetCache struct {
	slots parallel.Memo[string, *slot]

	mu    sync.Mutex
	held  []*Asset // oldest first
	bytes int
}

type slot struct {
	mu      sync.Mutex
	asset   weak.Pointer[Asset]
	refusal *diag.Diagnostic
}

// get holds the slot's lock while resolve loads other assets. That cannot
// deadlock, because prefabs in a cycle are refused before they load any.
func (c *assetCache) get(name string, resolve func() (*Asset, *diag.Diagnostic)) (*Asset, *diag.Diagnostic) {
	s := c.slots.Get(name, func() *slot { return &slot{} })
	s.mu.Lock()
	defer s.mu.Unlock()
	asset := s.asset.Value()
	if asset == nil && s.refusal == nil {
		asset, s.refusal = resolve()
		s.asset = weak.Make(asset)
	}
	if asset != nil {
		c.hold(asset)
	}
	return asset, s.refusal
}

// ReleaseAssets lets go of the assets kept in case they are wanted again. They can still be loaded anew.
func (p *Project) ReleaseAssets() {
	c := &p.assets
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, asset := range c.held {
		asset.held = false
	}
	c.held, c.bytes = nil, 0
}

func (c *assetCache) hold(asset *Asset) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if asset.held {
		return
	}
	for len(c.held) > 0 && c.bytes+asset.bytes > cacheBytes {
		oldest := c.held[0]
		oldest.held = false
		c.bytes -= oldest.bytes
		c.held[0], c.held = nil, c.held[1:]
	}
	asset.held = true
	c.bytes += asset.bytes
	c.held = append(c.held, asset)
}
