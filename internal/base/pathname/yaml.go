package pathname

import (
	"path"
	"strings"
)

// HoldsYAML reports whether Unity saves files of this name's extension as YAML objects.
func HoldsYAML(name string) bool {
	switch strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")) {
	case "prefab", "asset", "unity", "mat", "controller", "overridecontroller", "anim", "mask", "playable", "signal",
		"mixer", "preset", "spriteatlas", "spriteatlasv2", "terrainlayer", "physicmaterial", "physicsmaterial",
		"physicsmaterial2d", "rendertexture", "lighting", "guiskin", "fontsettings", "flare", "cubemap", "brush",
		"shadervariants", "giparams", "vfx", "vfxblock", "vfxoperator", "scenetemplate":
		return true
	default:
		return false
	}
}
