package guid

import (
	"path"
	"strings"

	"github.com/unity2data/unity2data/unityyaml"
)

const (
	spriteClass   = 213
	firstSpriteID = 21300000
)

// Sprite is where a sprite lies in its texture.
type Sprite struct {
	// Whole is set for a sprite that covers its texture. The meta does not give
	// the texture's size, so the rectangle is then zero.
	Whole bool
	// The rectangle, in pixels from the texture's bottom left corner.
	X, Y, Width, Height float64
	// The pivot, from (0, 0) at the rectangle's bottom left to (1, 1) at its top right.
	PivotX, PivotY float64
}

func (s subAssets) readSprites(metaName string, importer unityyaml.Node) {
	// Sheets from before 2019 have no ids, and pair with the name table by name.
	idsByName := map[string][]int64{}
	for id, known := range s {
		if known.Class == spriteClass {
			idsByName[known.Name] = append(idsByName[known.Name], id)
		}
	}
	for entry := range importer.Get("spriteSheet").Get("sprites").Children() {
		name := strings.Clone(entry.Get("name").Text())
		ids := idsByName[name]
		delete(idsByName, name)
		if id, _ := integer(entry.Get("internalID").Text()); id != 0 {
			ids = []int64{id}
		}
		for _, id := range ids {
			s[id] = SubAsset{ID: id, Class: spriteClass, Name: name, Sprite: sheetSprite(entry)}
		}
	}
	const single, polygon = 1, 3
	if mode, _ := integer(importer.Get("spriteMode").Text()); mode == single || mode == polygon {
		texture := path.Base(strings.TrimSuffix(metaName, metaSuffix))
		s[firstSpriteID] = SubAsset{
			ID: firstSpriteID, Class: spriteClass, Name: strings.TrimSuffix(texture, path.Ext(texture)),
			Sprite: withPivot(Sprite{Whole: true}, importer.Get("alignment"), importer.Get("spritePivot")),
		}
	}
}

func sheetSprite(entry unityyaml.Node) *Sprite {
	rect := entry.Get("rect")
	x, hasX := number(rect.Get("x"))
	y, hasY := number(rect.Get("y"))
	width, hasWidth := number(rect.Get("width"))
	height, hasHeight := number(rect.Get("height"))
	if !hasX || !hasY || !hasWidth || !hasHeight {
		return nil
	}
	return withPivot(Sprite{X: x, Y: y, Width: width, Height: height}, entry.Get("alignment"), entry.Get("pivot"))
}

// withPivot completes a sprite, or returns nil if its pivot cannot be read. The
// stored pivot counts only with custom alignment: beside a preset it is often stale.
func withPivot(sprite Sprite, alignment, pivot unityyaml.Node) *Sprite {
	presets := [...][2]float64{ // in the order of Unity's SpriteAlignment
		{0.5, 0.5},
		{0, 1}, {0.5, 1}, {1, 1},
		{0, 0.5}, {1, 0.5},
		{0, 0}, {0.5, 0}, {1, 0},
	}
	preset, stated := integer(alignment.Text())
	if (stated || pivot.Kind() == unityyaml.Absent) && preset >= 0 && preset < int64(len(presets)) {
		sprite.PivotX, sprite.PivotY = presets[preset][0], presets[preset][1]
		return &sprite
	}
	x, hasX := number(pivot.Get("x"))
	y, hasY := number(pivot.Get("y"))
	if !hasX || !hasY {
		return nil
	}
	sprite.PivotX, sprite.PivotY = x, y
	return &sprite
}
