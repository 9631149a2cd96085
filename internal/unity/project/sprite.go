package project

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/value"
)

// defaultPixelsPerUnit is what Unity uses for a texture whose meta gives none.
const defaultPixelsPerUnit = 100

// Sprite returns the geometry and scale of a target that is a sprite, or nil.
func (p *Project) Sprite(target *value.Target) (sprite *guid.Sprite, pixelsPerUnit float64) {
	if target.Path == "" || IsResolvable(target.Path) {
		return nil, 0
	}
	meta := p.Meta(target.Path)
	i, found := slices.BinarySearchFunc(meta.SubAssets, target.ID, func(part guid.SubAsset, id int64) int { return cmp.Compare(part.ID, id) })
	if !found {
		return nil, 0
	}
	return meta.SubAssets[i].Sprite, cmp.Or(meta.PixelsPerUnit, defaultPixelsPerUnit)
}
