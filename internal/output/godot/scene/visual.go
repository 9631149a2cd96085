package scene

import (
	"cmp"
	"embed"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Loaders holds the scripts that load a node's texture or model when the scene
// starts. A scene that named the file itself would not load without it.
//
//go:embed *.gd
var Loaders embed.FS

// addLoader has a node load the target of a reference from the media folder.
func (s *builder) addLoader(n *node, stem string, target *value.Target) {
	if s.mediaIDs[*target] == "" {
		// The texts would keep the whole prefab in memory.
		kept := value.Target{Path: strings.Clone(target.Path), GUID: strings.Clone(target.GUID), ID: target.ID, Name: strings.Clone(target.Name)}
		s.mediaIDs[*target], s.Media = MediaID(len(s.Media)), append(s.Media, &kept)
	}
	s.addScript(n, stem)
	n.set("source", subResource(s.mediaIDs[*target]))
}

func (s *builder) addScript(n *node, stem string) {
	if !slices.Contains(s.Loaders, stem) {
		s.Loaders = append(s.Loaders, stem)
	}
	n.set("script", `ExtResource("`+stem+`")`)
}

func describeTarget(target *value.Target) string {
	if guid.IsBuiltin(target.GUID) {
		return "a resource built into Unity"
	}
	return cmp.Or(target.Path, "a file that the project lacks, with the GUID "+target.GUID)
}

func (s *builder) addVisuals(g *gameObject) {
	for _, renderer := range g.components("SpriteRenderer") {
		s.addSprite(g, renderer)
	}
	if !s.flat {
		s.addMeshes(g)
	}
}

func (s *builder) addSprite(g *gameObject, renderer *project.Object) {
	n := g.node.addPart("Sprite", s.class("Sprite"), s.seen(g))
	n.signs = maths.Vec3{1, 1, 1}
	if !g.switchedOn(renderer, "m_Enabled", "visible") {
		n.set("visible", "false")
	}
	if color, ok := g.numbers(renderer, "m_Color", "rgba", "modulate"); ok {
		n.setUnless("modulate", call("Color", color...), "Color(1, 1, 1, 1)")
	}
	for _, flip := range [][2]string{{"m_FlipX", "flip_h"}, {"m_FlipY", "flip_v"}} {
		if g.flag(renderer, flip[0], flip[1]) {
			n.set(flip[1], "true")
		}
	}
	if s.flat {
		setDrawOrder(g, renderer, n)
	}
	stored, _ := g.read(renderer, "m_Sprite", "texture")
	if stored.Kind() != value.Ref {
		return // code assigns it
	}
	target := stored.Target()
	sprite, pixelsPerUnit := s.index.Project.Sprite(target)
	if sprite == nil {
		g.unknown("texture", "no .meta describes the sprite, which is in "+describeTarget(target))
		return
	}
	if s.flat {
		s.addLoader(n, "unity_sprite_2d", target)
		factor := s.pixelsPerUnit / pixelsPerUnit
		n.global = n.global.times(scaling(maths.Vec3{factor, factor, 1}))
	} else {
		s.addLoader(n, "unity_sprite_3d", target)
		n.set("pixel_size", float(1/pixelsPerUnit))
	}
	if !g.flag(renderer, "m_DrawMode", "size") {
		return
	}
	if size, ok := g.numbers(renderer, "m_Size", "xy", "size"); ok && s.flat {
		n.stretch = []float64{size[0] * pixelsPerUnit, size[1] * pixelsPerUnit}
		g.omit(renderer, "its slices or tiles: the sprite is stretched to their size")
	} else {
		g.omit(renderer, "its slices or tiles, and their size")
	}
}

func setDrawOrder(g *gameObject, renderer *project.Object, n *node) {
	const mostZ = 4096
	if order, _ := g.number(renderer, "m_SortingOrder", "z_index"); order != 0 {
		n.set("z_index", integer(min(max(order, -mostZ), mostZ)))
	}
	if g.flag(renderer, "m_SortingLayerID", "z_index") {
		g.omit(renderer, "its sorting layer: z_index is only the order within that layer")
	}
}
