package engine

import (
	"math"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Form is the kind of a Shape.
type Form int

// The forms. A Ball is a circle or a sphere, and an Edge is an open path.
const (
	Ball Form = iota + 1
	Box
	Capsule
	Polygon
	Edge
)

// Shape is a collider as it is in play: in the space above its chain of
// transforms, with every scale applied as Unity's physics applies it.
type Shape struct {
	Form   Form
	Flat   bool // it belongs to the 2D physics
	Center maths.Vec3
	Size   maths.Vec3 // of a Box, along its GameObject's axes
	Radius float64    // of a Ball or a Capsule, or the rounding around a 2D Box or an Edge
	Height float64    // of a Capsule, with its caps
	Axis   int        // along which a Capsule lies
	// Paths holds the points of a Polygon or an Edge, or the corners of a Box,
	// where bit i of a corner's index is its side on axis i.
	Paths [][]maths.Vec3
}

// Placement returns the transforms of a GameObject and of those above it. Of the
// root's it has only the scale, since an instance is given the rest.
func (s *Space) Placement(holder *project.Object) maths.Chain {
	var chain maths.Chain
	for _, node := range s.lineage(holder, true) {
		t := maths.Transform{Rotation: maths.Identity(), Scale: s.LocalScale(node)}
		if node.Parent() != nil {
			t.Position, t.Rotation = s.LocalPosition(node), s.LocalRotation(node)
		}
		chain = append(chain, t)
	}
	return chain
}

// Shape measures a collider whose GameObject has the given placement.
func (s *Space) Shape(collider *project.Object, placement maths.Chain) Shape {
	m := shapeReader{space: s, collider: collider, placement: placement, scale: placement.Scale()}
	for i, factor := range m.scale {
		m.scale[i] = math.Abs(factor)
	}
	m.Flat, m.axes = collider.Is("Collider2D"), "xyz"
	if m.Flat {
		m.axes = "xy"
	}
	switch strings.TrimSuffix(collider.Type(), "2D") {
	case "CircleCollider", "SphereCollider":
		m.begin(Ball)
		m.Radius = m.roundRadius()
	case "BoxCollider":
		m.box()
	case "CapsuleCollider", "CharacterController":
		m.capsule()
	case "PolygonCollider":
		m.paths(Polygon, m.list("m_Points", "m_Paths"))
	case "EdgeCollider":
		m.paths(Edge, []value.Member{{Value: value.OfItems(m.list("m_Points"))}})
		m.rounding()
	default:
		s.note(unknown(value.UnreadAsset, collider.Type(), "its shape is not a circle, box, capsule or path of its own"))
	}
	return m.Shape
}

type shapeReader struct {
	Shape
	space     *Space
	collider  *project.Object
	placement maths.Chain
	scale     maths.Vec3 // without its signs
	axes      string
	offset    maths.Vec3
}

func (m *shapeReader) stored(field string, members ...string) value.Value {
	v, failure := m.space.reader.Read(m.collider, field, members...)
	m.space.note(failure)
	return v
}

func (m *shapeReader) finite(name string, v value.Value) float64 {
	if m.space.note(failureIn(v)); !v.IsNumber() || math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0) {
		m.space.note(mistake(value.TypeMismatch, name, "%s is not a finite number", name))
		return 0
	}
	return v.Float()
}

func (m *shapeReader) number(field string) float64 { return m.finite(field, m.stored(field)) }

func (m *shapeReader) point(name string, v value.Value) (point maths.Vec3) {
	m.space.note(failureIn(v))
	for i, axis := range m.axes {
		member, _ := v.Field(string(axis))
		point[i] = m.finite(value.FieldPath(name, string(axis)), member)
	}
	return point
}

func (m *shapeReader) list(field string, members ...string) []value.Member {
	return m.stored(field, members...).Members()
}

// placed returns where a point is that is measured from the collider's centre.
func (m *shapeReader) placed(point maths.Vec3) maths.Vec3 {
	return append(maths.Chain{{Position: m.offset.Add(point)}}, m.placement...).Position()
}

func (m *shapeReader) begin(form Form) {
	field := "m_Center"
	if m.Flat {
		field = "m_Offset"
	}
	m.Form, m.offset = form, m.point(field, m.stored(field))
	m.Center = m.placed(maths.Vec3{})
}

func (m *shapeReader) roundRadius() float64 {
	return math.Abs(m.number("m_Radius")) * m.space.largestAcross(m.collider, m.scale)
}

// rounding reads the edge radius, which no scale changes, and which old files lack.
func (m *shapeReader) rounding() {
	if _, stored := m.space.reader.Field(m.space.reader.Object(m.collider), "m_EdgeRadius"); stored {
		m.Radius = m.number("m_EdgeRadius")
	}
}

func (m *shapeReader) box() {
	m.begin(Box)
	m.rounding()
	size := m.point("m_Size", m.stored("m_Size"))
	corners := make([]maths.Vec3, 1<<len(m.axes))
	for axis := range m.axes {
		m.Size[axis] = math.Abs(size[axis]) * m.scale[axis]
		for i := range corners {
			corners[i][axis] = size[axis] * (float64(i>>axis&1) - 0.5)
		}
	}
	for i, corner := range corners {
		corners[i] = m.placed(corner)
	}
	m.Paths = [][]maths.Vec3{corners}
}

// capsule keeps the caps round under any scale, as Unity does.
func (m *shapeReader) capsule() {
	if m.Axis = 1; m.collider.Type() != "CharacterController" {
		direction := m.number("m_Direction")
		if direction < 0 || direction >= float64(len(m.axes)) {
			m.space.note(mistake(value.TypeMismatch, "m_Direction", "m_Direction names no axis"))
			return
		}
		m.Axis = int(direction)
	}
	if m.begin(Capsule); m.Flat {
		m.Axis = 1 - m.Axis // 0 is upright
		size := m.point("m_Size", m.stored("m_Size")).Scaled(m.scale)
		m.Radius, m.Height = math.Abs(size[1-m.Axis])/2, size[m.Axis]
	} else {
		m.Radius, m.Height = m.roundRadius(), m.number("m_Height")*m.scale[m.Axis]
	}
	m.Height = max(m.Height, 2*m.Radius)
}

func (m *shapeReader) paths(form Form, stored []value.Member) {
	m.begin(form)
	for _, path := range stored {
		m.space.note(failureIn(path.Value))
		var points []maths.Vec3
		for _, point := range path.Value.Members() {
			points = append(points, m.placed(m.point("m_Points", point.Value)))
		}
		if len(points) > 0 {
			m.Paths = append(m.Paths, points)
		}
	}
	if len(m.Paths) == 0 {
		m.space.note(unknown(value.MissingField, "m_Points", "it stores no points"))
	}
}
