package scene

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// imported returns where the space of a model, or of one of its meshes, lies in that of
// its GameObject. Unity mirrors x on import and this scene mirrors z, which together are half a turn.
func (s *builder) imported(g *gameObject, model, mesh string) affine {
	size, known := s.index.Project.ModelResize(model)
	if !known {
		g.unknown("size", "it depends on the unit of "+model+", which cannot be read")
	}
	size = max(size, leastScale)
	space := scaling(maths.Vec3{-size, size, -size})
	space.origin = s.index.Project.ModelOffset(model, mesh)
	return space
}

// addModel shows a whole model at the root of its instance, since which of its
// GameObjects have meshes is not read. The parts that the prefab switches off are hidden.
func (s *builder) addModel(g *gameObject) {
	if path, ok := g.ModelRoot(); ok {
		id, _ := s.index.Project.GUIDOf(path)
		g.model = g.node.addPart("Model", "Node3D", g.world.times(s.imported(g, path, "")))
		s.addLoader(g.model, "unity_model", &value.Target{Path: path, GUID: id, ID: project.WholePrefabID})
		return
	}
	if g.model == nil || g.Opaque() == nil || !g.HasKnownName() {
		return
	}
	isOff := func(o *project.Object, field string) bool {
		state, failure := g.reader.Number(o, field)
		return failure == nil && state == 0
	}
	if isOff(g.Object, "m_IsActive") || slices.ContainsFunc(g.Components(), func(c *project.Object) bool {
		return c.Is("Renderer") && isOff(c, "m_Enabled")
	}) {
		g.model.hidden = append(g.model.hidden, g.Name())
	}
}

// ownComponents is components, less those that only stand in for a model's.
func (g *gameObject) ownComponents(class string) []*project.Object {
	return slices.DeleteFunc(g.components(class), func(c *project.Object) bool { return c.Opaque() != nil })
}

// noteContents says that a GameObject may have more than is known. A model's root says so for all its nodes.
func (g *gameObject) noteContents() {
	why := g.Opaque()
	if _, isRoot := g.ModelRoot(); why != nil && (isRoot || why.Code != value.ModelComponents) {
		g.unknown("contents", why.Text)
	}
}
