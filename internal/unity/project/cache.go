package project

import (
	"sync"
	"weak"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
)

// These bound the assets that are kept only because they may be wanted again.
const (
	cacheBytes = 128 << 20
	// passBytes is for a pass over every asset, in which only neighbours share sources.
	passBytes = 32 << 20
)

// assetCache resolves each asset once for as long as anything uses it, so that
// a base prefab is shared by its variants. It also holds on to recent assets.
type assetCache struct {
	slots parallel.Memo[string, *slot]

	mu     sync.Mutex
	held   []*Asset // oldest first
	bytes  int
	inPass bool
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

// BeginPass says that assets are now read in order, each once, so that few are worth keeping.
func (p *Project) BeginPass() {
	p.assets.mu.Lock()
	defer p.assets.mu.Unlock()
	p.assets.inPass = true
}

func (c *assetCache) hold(asset *Asset) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if asset.held {
		return
	}
	limit := cacheBytes
	if c.inPass {
		limit = passBytes
	}
	for len(c.held) > 0 && c.bytes+asset.bytes > limit {
		oldest := c.held[0]
		oldest.held = false
		c.bytes -= oldest.bytes
		c.held[0], c.held = nil, c.held[1:]
	}
	asset.held = true
	c.bytes += asset.bytes
	c.held = append(c.held, asset)
}
