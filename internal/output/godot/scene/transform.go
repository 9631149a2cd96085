package scene

import (
	"math"

	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/maths"
)

const (
	// leastScale stands in for zero, since Godot must be able to invert a transform. Node2D does the same.
	leastScale = 1e-5
	// tolerance is how far from exact a right angle or an unscaled axis may be.
	tolerance = 1e-5
)

// place reads a GameObject's transform. What is unknown of it stays as in a new node.
func (s *builder) place(g *gameObject) {
	g.local = maths.Transform{Rotation: maths.Identity(), Scale: maths.Vec3{1, 1, 1}}
	known := func(property string, space *engine.Space, numbers []float64) bool {
		switch {
		case space.Failure != nil:
			g.unknown(property, space.Failure.Text)
		case !isFinite(numbers...):
			g.unknown(property, "it is not finite")
		default:
			return true
		}
		return false
	}
	space := g.reader.Space(nil)
	if scale := space.LocalScale(g.Object); known("scale", space, scale[:]) {
		g.local.Scale = scale
	}
	above := identity()
	if g.parent == nil {
		s.keepRootRotation(g)
	} else {
		above, space = g.parent.world, g.reader.Space(nil)
		if position := space.LocalPosition(g.Object); known("position", space, position[:]) {
			g.local.Position = position
		}
		space = g.reader.Space(nil)
		if rotation := space.LocalRotation(g.Object); known("rotation", space, rotation[:]) {
			g.local.Rotation = rotation.Normalized()
		}
	}
	if why := g.UnknownParent(); why != nil {
		g.unknown("parent", why.Text)
	}
	scale := g.local.Scale
	for i, factor := range scale {
		scale[i] = math.Copysign(max(math.Abs(factor), leastScale), factor)
	}
	g.world = above.times(turning(g.local.Rotation, g.local.Position)).times(scaling(scale))
	g.node.global, g.node.signs = s.seen(g), scale
	if s.flat && isTilted(g.local.Rotation) {
		g.unknown("rotation", "it is turned out of the XY plane, which a Node2D cannot be")
	}
}

// keepRootRotation records what Unity gives an instance that is spawned with no rotation of its own.
func (s *builder) keepRootRotation(g *gameObject) {
	space := g.reader.Space(nil)
	rotation := space.LocalRotation(g.Object).Normalized()
	switch {
	case space.Failure != nil || !isFinite(rotation[:]...) || math.Abs(rotation[3]) == 1:
	case s.flat:
		g.node.set("metadata/unity_rotation", float(maths.Angle2D(rotation)))
	default:
		rotation = maths.KeepForward().Rotation(rotation)
		g.node.set("metadata/unity_rotation", call("Quaternion", rotation[:]...))
	}
}

// isTilted is false for a turn about z, and for the half turns that flip a sprite.
func isTilted(rotation maths.Quat) bool {
	return math.Abs(rotation.Rotate(maths.Vec3{2: 1})[2]) < 1-tolerance
}

// placement returns the transforms of the GameObject and those above it.
func (g *gameObject) placement() maths.Chain {
	var chain maths.Chain
	for ; g != nil; g = g.parent {
		chain = append(chain, g.local)
	}
	return chain
}

// seen returns where a GameObject is in this scene's dimensions.
func (s *builder) seen(g *gameObject) affine {
	if !s.flat {
		return g.world
	}
	lengths := maths.Vec3{g.world.axes[0].Length(), g.world.axes[1].Length(), 1}
	if isEdgeOn(g.world) { // it would have no area, and take that of its children with it
		return s.unscaled(g).times(scaling(lengths))
	}
	return g.world.flattened()
}

func isEdgeOn(a affine) bool {
	const leastShare = 1e-3
	return math.Abs(a.axes[0].Cross(a.axes[1])[2]) < leastShare*a.axes[0].Length()*a.axes[1].Length()
}

// unscaled returns a GameObject's position and rotation alone. In 2D, a flip keeps which way is up.
func (s *builder) unscaled(g *gameObject) affine {
	frame := turning(g.placement().Rotation(), g.world.origin)
	if !s.flat {
		return frame
	}
	frame = frame.flattened()
	up := frame.axes[1]
	if up.Length() < tolerance {
		up = maths.Vec3{-frame.axes[0][1], frame.axes[0][0]}
	}
	return facing(up, frame.origin)
}

// facing returns the 2D frame whose y axis points along up.
func facing(up, origin maths.Vec3) affine {
	up = up.Times(1 / up.Length())
	return affine{[3]maths.Vec3{{up[1], -up[0]}, up, {2: 1}}, origin}.flattened()
}

// setTransform writes a local transform in Godot's axes.
func (s *builder) setTransform(n *node, local affine) {
	if s.flat {
		s.setTransform2D(n, local)
	} else {
		n.setUnless("transform", transform3D(local), identity3D)
	}
}

const identity3D = "Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)"

func transform3D(a affine) string {
	mirror := scaling(maths.Vec3(maths.KeepForward()))
	a = mirror.times(a).times(mirror)
	x, y, z, origin := cleaned(a.axes[0]), cleaned(a.axes[1]), cleaned(a.axes[2]), cleaned(a.origin)
	return call("Transform3D", x[0], y[0], z[0], x[1], y[1], z[1], x[2], y[2], z[2], origin[0], origin[1], origin[2])
}

func (s *builder) setTransform2D(n *node, local affine) {
	scale, rotation, skew := decompose(local, n.signs)
	if n.stretch != nil {
		n.set("size", call("Vector2", scale[0]*n.stretch[0], scale[1]*n.stretch[1]))
	}
	n.setUnless("position", call("Vector2", s.pixels(local.origin)...), "Vector2(0, 0)")
	n.setUnless("rotation", float(rotation), "0.0")
	n.setUnless("scale", call("Vector2", scale[:]...), "Vector2(1, 1)")
	n.setUnless("skew", float(skew), "0.0")
}

// decompose splits a 2D transform into a Node2D's properties. A mirror could be
// on either axis, so it goes where signs has it, or else where it needs less of a turn.
func decompose(a affine, signs maths.Vec3) (scale [2]float64, rotation, skew float64) {
	x, y := cleaned(a.axes[0]), cleaned(a.axes[1])
	mirrored := x.Cross(y)[2] < 0
	negativeX := signs[0] < 0
	if mirrored != (signs[0]*signs[1] < 0) {
		negativeX = mirrored && x[0] < 0
	}
	if scale = [2]float64{x.Length(), y.Length()}; negativeX {
		scale[0], x = -scale[0], x.Times(-1)
	}
	if negativeX != mirrored {
		scale[1], y = -scale[1], y.Times(-1)
	}
	if skew = math.Atan2(x.Dot(y), x.Cross(y)[2]); math.Abs(skew) < tolerance {
		skew = 0
	}
	return scale, math.Atan2(-x[1], x[0]), skew
}

// pixels returns a point of Unity's as one of a 2D scene.
func (s *builder) pixels(v maths.Vec3) []float64 {
	v = cleaned(v)
	return []float64{v[0] * s.pixelsPerUnit, -v[1] * s.pixelsPerUnit}
}

// length returns a distance of Unity's in this scene's unit.
func (s *builder) length(units float64) float64 {
	if s.flat {
		return units * s.pixelsPerUnit
	}
	return units
}
