package scene

import (
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// The ways in which a collider joins a CompositeCollider2D. Higher ones cut shapes out of others.
const (
	standsAlone = iota
	merged
)

func compositeOperation(g *gameObject, collider *project.Object) float64 {
	if operation, ok := g.number(collider, "m_CompositeOperation", "composite"); ok {
		return operation
	}
	used, _ := g.number(collider, "m_UsedByComposite", "composite")
	return used
}

// shapes returns the nodes for a collider, or none after noting why.
func (s *builder) shapes(g *gameObject, collider *project.Object) []*node {
	var shapes []*node
	switch reason := colliderOmission(collider); {
	case reason != "":
		g.omit(collider, reason)
	case compositeOperation(g, collider) > merged:
		g.omit(collider, "it only cuts the shapes of a CompositeCollider2D")
	case collider.Type() == "MeshCollider":
		shapes = s.meshShape(g, collider)
	default:
		space := g.reader.Space(nil)
		shape := space.Shape(collider, g.placement())
		if space.Failure != nil {
			g.omit(collider, space.Failure.Text)
			return nil
		}
		shapes = s.measuredShapes(g, collider, shape)
	}
	if len(shapes) > 0 {
		noteMaterial(g, collider)
	}
	for _, shape := range shapes {
		shape.off = !g.switchedOn(collider, "m_Enabled", "disabled") || g.body != nil && !g.body.simulated
	}
	return shapes
}

func (s *builder) measuredShapes(g *gameObject, collider *project.Object, shape engine.Shape) []*node {
	frame := s.unscaled(g)
	if frame.origin = shape.Center; s.flat {
		frame = frame.flattened()
	}
	reach := max(shape.Radius, shape.Height)
	for _, point := range slices.Concat(shape.Paths...) {
		reach = max(reach, point.Add(shape.Center.Times(-1)).Length())
	}
	switch {
	case !isFinite(s.length(2*reach), s.length(shape.Center.Length())):
		g.omit(collider, "it is out of the range of Godot's numbers")
	case float32(reach) == 0 || shape.Form == engine.Capsule && float32(shape.Radius) == 0:
		g.omit(collider, "it has no size")
	case shape.Form == engine.Ball && s.flat:
		return s.shapeNode(frame, "CircleShape2D", "radius", float(s.length(shape.Radius)))
	case shape.Form == engine.Ball:
		return s.shapeNode(frame, "SphereShape3D", "radius", float(shape.Radius))
	case shape.Form == engine.Capsule:
		return s.capsule(g, frame, shape)
	case shape.Form == engine.Box && !s.flat:
		return s.shapeNode(frame, "BoxShape3D", "size", call("Vector3", shape.Size[:]...))
	case shape.Form == engine.Box:
		return s.rectangle(g, collider, frame, shape)
	case shape.Form == engine.Edge:
		return s.edge(g, collider, frame, shape)
	default:
		return s.polygons(g, collider, frame, shape.Paths)
	}
	return nil
}

func (s *builder) shapeNode(frame affine, class string, properties ...string) []*node {
	n := &node{name: "Shape", class: s.class("CollisionShape"), global: frame}
	n.set("shape", s.resource(class, properties...))
	return []*node{n}
}

// capsule turns Godot's, which is always upright, onto Unity's axis.
func (s *builder) capsule(g *gameObject, frame affine, shape engine.Shape) []*node {
	switch along := g.world.flattened().axes[shape.Axis]; {
	case s.flat && along.Length() > 0:
		frame = facing(along, frame.origin)
	case shape.Axis == 0:
		frame = frame.times(turning(maths.AngleAxis(90, maths.Vec3{2: 1}), maths.Vec3{}))
	case shape.Axis == 2:
		frame = frame.times(turning(maths.AngleAxis(90, maths.Vec3{0: 1}), maths.Vec3{}))
	}
	return s.shapeNode(frame, s.class("CapsuleShape"), "radius", float(s.length(shape.Radius)), "height", float(s.length(shape.Height)))
}

// rectangle gives a convex polygon for a box that is sheared or rounded.
func (s *builder) rectangle(g *gameObject, collider *project.Object, frame affine, shape engine.Shape) []*node {
	c := inFrame(frame, shape.Paths[0])
	across, up := c[1].Add(c[0].Times(-1)), c[2].Add(c[0].Times(-1))
	isUpright := math.Abs(across[1]) <= tolerance*across.Length() && math.Abs(up[0]) <= tolerance*up.Length()
	if isUpright && shape.Radius <= 0 {
		return s.shapeNode(frame, "RectangleShape2D", "size", call("Vector2", s.length(across.Length()), s.length(up.Length())))
	}
	corners := []maths.Vec3{c[0], c[1], c[3], c[2]}
	if across.Cross(up)[2] < 0 {
		slices.Reverse(corners)
	}
	if area(corners) == 0 {
		g.omit(collider, "it has no area")
		return nil
	}
	return s.shapeNode(frame, "ConvexPolygonShape2D", "points", s.points(rounded(corners, shape.Radius)))
}

func (s *builder) edge(g *gameObject, collider *project.Object, frame affine, shape engine.Shape) []*node {
	path := slices.Compact(inFrame(frame, shape.Paths[0]))
	var ends []maths.Vec3
	for i := range len(path) - 1 {
		ends = append(ends, path[i], path[i+1])
	}
	if len(ends) == 0 {
		g.omit(collider, "it has no size")
		return nil
	}
	if shape.Radius > 0 {
		g.omit(collider, "its edge radius: Godot's segments have no thickness")
	}
	return s.shapeNode(frame, "ConcavePolygonShape2D", "segments", s.points(ends))
}

// inFrame returns points of the root's space as they lie in a 2D frame.
func inFrame(frame affine, points []maths.Vec3) []maths.Vec3 {
	into, local := frame.inverse(), make([]maths.Vec3, len(points))
	for i, point := range points {
		local[i] = into.point(maths.Vec3{point[0], point[1]})
	}
	return local
}

func (s *builder) points(points []maths.Vec3) string {
	var numbers []float64
	for _, point := range points {
		numbers = append(numbers, s.pixels(point)...)
	}
	return call("PackedVector2Array", numbers...)
}
