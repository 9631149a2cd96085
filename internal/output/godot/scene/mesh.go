package scene

import (
	"cmp"
	"math"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// The ids of Unity's built-in meshes.
const (
	cubeMesh     = 10202
	cylinderMesh = 10206
	sphereMesh   = 10207
	capsuleMesh  = 10208
	planeMesh    = 10209
	quadMesh     = 10210
)

// primitive is one of Unity's built-in meshes, as a resource of Godot's.
type primitive struct {
	class      string
	properties []string
	box        maths.Vec3 // its size, if a box has its shape
}

func primitiveOf(mesh *value.Target) *primitive {
	if !guid.IsBuiltin(mesh.GUID) {
		return nil
	}
	switch mesh.ID {
	case cubeMesh:
		return &primitive{class: "BoxMesh", box: maths.Vec3{1, 1, 1}}
	case planeMesh:
		return &primitive{"PlaneMesh", []string{"size", "Vector2(10, 10)"}, maths.Vec3{10, 0, 10}}
	case quadMesh:
		return &primitive{class: "QuadMesh", box: maths.Vec3{1, 1, 0}}
	case cylinderMesh:
		return &primitive{class: "CylinderMesh", properties: []string{"radial_segments", "20", "rings", "0"}}
	case sphereMesh:
		return &primitive{class: "SphereMesh", properties: []string{"radial_segments", "24", "rings", "12"}}
	case capsuleMesh:
		return &primitive{class: "CapsuleMesh", properties: []string{"radial_segments", "24", "rings", "6"}}
	default:
		return nil
	}
}

// primitiveResource writes a mesh once, since a level may have thousands of cubes.
func (s *builder) primitiveResource(p *primitive) string {
	if s.primitives[p.class] == "" {
		s.primitives[p.class] = s.resource(p.class, p.properties...)
	}
	return s.primitives[p.class]
}

func (s *builder) addMeshes(g *gameObject) {
	s.addModel(g)
	filters, renderers := g.ownComponents("MeshFilter"), g.ownComponents("MeshRenderer")
	switch {
	case len(filters) > 0 && len(renderers) > 0:
		s.addMesh(g, filters[0], renderers[0])
	case len(renderers) > 0:
		g.omit(renderers[0], "its mesh is made at run time")
	case len(filters) > 0:
		g.omit(filters[0], "no MeshRenderer draws it")
	}
	for _, skinned := range g.ownComponents("SkinnedMeshRenderer") {
		s.addMesh(g, skinned, skinned)
		g.omit(skinned, "its bones: the mesh is shown as it was modelled")
	}
}

func (s *builder) addMesh(g *gameObject, holder, renderer *project.Object) {
	n := g.node.addPart("Mesh", "MeshInstance3D", g.world)
	if !g.switchedOn(renderer, "m_Enabled", "visible") {
		n.set("visible", "false")
	}
	stored, _ := g.read(holder, "m_Mesh", "mesh")
	if stored.Kind() != value.Ref {
		return // code assigns it
	}
	switch mesh := stored.Target(); {
	case primitiveOf(mesh) != nil:
		n.set("mesh", s.primitiveResource(primitiveOf(mesh)))
	case isInModel(mesh):
		n.global = n.global.times(s.imported(g, mesh.Path, meshName(g, mesh)))
		s.addMeshLoader(g, n, "unity_mesh", mesh)
	default:
		g.unknown("mesh", unreadMesh(mesh))
	}
}

func isInModel(mesh *value.Target) bool { return mesh.Path != "" && !project.IsResolvable(mesh.Path) }

func unreadMesh(mesh *value.Target) string {
	return "Godot cannot load the mesh, which is in " + describeTarget(mesh)
}

// meshName is the one in the model's .meta, or else the GameObject's, which Unity names like its mesh on import.
func meshName(g *gameObject, mesh *value.Target) string { return cmp.Or(mesh.Name, g.Name()) }

func (s *builder) addMeshLoader(g *gameObject, n *node, stem string, mesh *value.Target) {
	s.addLoader(n, stem, mesh)
	n.set("mesh_name", quote(meshName(g, mesh)))
}

// meshShape gives a box for a flat-sided primitive. Any other shape is made from its mesh when the scene starts.
func (s *builder) meshShape(g *gameObject, collider *project.Object) []*node {
	stored, ok := g.read(collider, "m_Mesh", "shape")
	if stored.Kind() != value.Ref {
		if ok {
			g.omit(collider, "it has no mesh")
		}
		return nil
	}
	mesh, frame := stored.Target(), s.unscaled(g)
	n, space := &node{name: "Shape", class: "CollisionShape3D", global: frame}, g.world
	switch p := primitiveOf(mesh); {
	case p != nil && p.box != maths.Vec3{}:
		size := p.box.Scaled(g.placement().Scale())
		return s.shapeNode(frame, "BoxShape3D", "size", call("Vector3", math.Abs(size[0]), math.Abs(size[1]), math.Abs(size[2])))
	case p != nil:
		s.addScript(n, "unity_mesh_shape")
		n.set("primitive", s.primitiveResource(p))
	case isInModel(mesh):
		space = space.times(s.imported(g, mesh.Path, meshName(g, mesh)))
		s.addMeshLoader(g, n, "unity_mesh_shape", mesh)
	default:
		g.omit(collider, unreadMesh(mesh))
		return nil
	}
	n.setUnless("baked", transform3D(frame.inverse().times(space)), identity3D)
	if g.flag(collider, "m_Convex", "convex") {
		n.set("convex", "true")
	}
	return []*node{n}
}
