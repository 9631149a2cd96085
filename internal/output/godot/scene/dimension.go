package scene

import (
	"bytes"
	"slices"
	"sync/atomic"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// isFlat tells whether a prefab is 2D: by its physics, or else by what it draws, or else as the project is.
func (b *Builder) isFlat(asset *project.Asset) bool {
	var physics2D, physics3D int
	var meshes, pictures bool
	for _, o := range asset.Objects {
		switch {
		case o.IsScript():
		case o.Is("Collider2D") || o.Is("Rigidbody2D"):
			physics2D++
		case o.Is("Collider") || o.Is("Rigidbody"):
			physics3D++
		case o.Is("SpriteRenderer") || o.Is("Tilemap") || o.Is("CanvasRenderer") || o.Is("Canvas"):
			pictures = true
		case o.Is("MeshFilter") || o.Is("SkinnedMeshRenderer"):
			if !meshes { // text has a MeshFilter with no mesh
				mesh, _ := o.BareFields().Field("m_Mesh")
				meshes = mesh.Kind() != value.None
			}
		default:
			_, isModel := o.ModelRoot()
			meshes = meshes || isModel
		}
	}
	switch {
	case physics2D != physics3D:
		return physics2D > physics3D
	case meshes != pictures:
		return pictures && (!b.leavesPlane(asset) || b.flatByDefault())
	default:
		return b.flatByDefault()
	}
}

// leavesPlane reports whether a sprite is tilted, as those of an effect in a 3D game are.
func (b *Builder) leavesPlane(asset *project.Asset) bool {
	return slices.ContainsFunc(asset.Objects, func(o *project.Object) bool {
		if o.IsScript() || !o.Is("SpriteRenderer") {
			return false
		}
		space := b.index.NewOutputReader().Space(nil)
		rotation := space.Rotation(o.GameObject())
		return space.Failure == nil && isTilted(rotation)
	})
}

// isFlatProject reports whether more prefabs have 2D physics than 3D. A tie goes
// by the editor's mode, and then by sprites against meshes. Nothing is parsed.
func isFlatProject(p *project.Project) bool {
	var physics, visuals atomic.Int64
	prefabs := slices.DeleteFunc(slices.Clone(p.Paths()), func(path string) bool { return !project.IsPrefab(path) })
	p.Tree().Skim(prefabs, func(_ int, data []byte) {
		has := func(keys ...string) int64 {
			return value.OfBool(slices.ContainsFunc(keys, func(key string) bool { return bytes.Contains(data, []byte(key)) })).Int()
		}
		physics.Add(has("\nRigidbody2D:", "Collider2D:\n", "Collider2D:\r") - has("\nRigidbody:", "Collider:\n", "Collider:\r", "\nCharacterController:"))
		visuals.Add(has("\nSpriteRenderer:") - has("\nMeshFilter:", "\nSkinnedMeshRenderer:"))
	})
	if physics.Load() != 0 {
		return physics.Load() > 0
	}
	mode, _ := p.Setting("EditorSettings").Field("m_DefaultBehaviorMode")
	return mode.IsNumber() && mode.Float() == 1 || visuals.Load() > 0
}
