package report

import (
	"cmp"
	"math"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// outline says how a collider's points make its shape.
type outline string

const (
	solid   outline = "solid"   // everything within the radius of the points' convex hull
	flat    outline = "flat"    // the same, in the XY plane
	polygon outline = "polygon" // a closed path in the XY plane
	edge    outline = "edge"    // an open one
)

// collider is a shape as it is in play: measured from its prefab's root, with
// every scale applied. One with no outline cannot be drawn, and its caption says why.
type collider struct {
	label, caption string
	outline        outline
	points         []maths.Vec3
	radius         float64
}

func colliderOf(o *project.Object) collider {
	m := &measurer{fields: o.Fields()}
	m.placeAt(o)
	c := m.shape(o.Type())
	if m.problem != "" {
		c = collider{caption: "not drawn: " + m.problem}
	}
	if trigger, _ := m.fields.Field("m_IsTrigger"); trigger.IsNumber() && trigger.Float() != 0 {
		c.caption += "; a trigger"
	}
	if enabled, _ := m.fields.Field("m_Enabled"); enabled.IsNumber() && enabled.Float() == 0 {
		c.caption += "; disabled"
	}
	c.label = labelOf(o)
	return c
}

// measurer reads one collider, and remembers the first thing that it could not.
type measurer struct {
	fields  value.Value
	chain   maths.Chain
	problem string
}

func (m *measurer) fail(reason string) { m.problem = cmp.Or(m.problem, reason) }

func (m *measurer) number(v value.Value, path string) float64 {
	n, _ := v.Lookup(path)
	switch {
	case n.Kind() == value.Unknown:
		m.fail(n.Reason())
	case !n.IsNumber() || math.IsNaN(n.Float()) || math.IsInf(n.Float(), 0):
		m.fail(path + " is not a finite number")
	default:
		return n.Float()
	}
	return 0
}

// vector reads the named axes, such as "xy", and leaves the others 0.
func (m *measurer) vector(v value.Value, path, axes string) (out [4]float64) {
	for i, axis := range axes {
		out[i] = m.number(v, value.FieldPath(path, string(axis)))
	}
	return out
}

func (m *measurer) vec3(v value.Value, path, axes string) maths.Vec3 {
	read := m.vector(v, path, axes)
	return maths.Vec3(read[:3])
}

// placeAt reads the transforms above o. Of the root's, an instance keeps only the scale.
func (m *measurer) placeAt(o *project.Object) {
	for node := o.GameObject(); node != nil; node = node.Parent() {
		transform := node.Transform()
		switch {
		case node.UnknownParent() != nil:
			m.fail(node.UnknownParent().Text)
		case transform == nil:
			m.fail(node.Name() + " has no transform")
		case transform.Type() == "RectTransform" && node.Parent() != nil:
			m.fail("a UI layout places it")
		}
		if m.problem != "" {
			return
		}
		fields := transform.Fields()
		t := maths.Transform{Rotation: maths.Identity(), Scale: m.vec3(fields, "m_LocalScale", "xyz")}
		if node.Parent() != nil {
			t.Position, t.Rotation = m.vec3(fields, "m_LocalPosition", "xyz"), m.vector(fields, "m_LocalRotation", "xyzw")
		}
		m.chain = append(m.chain, t)
	}
}

// inRoot returns where a point of the collider's own space is.
func (m *measurer) inRoot(point maths.Vec3) maths.Vec3 {
	return append(maths.Chain{{Position: point}}, m.chain...).Position()
}

func (m *measurer) scale() maths.Vec3 {
	s := m.chain.Scale()
	return maths.Vec3{math.Abs(s[0]), math.Abs(s[1]), math.Abs(s[2])}
}

func (m *measurer) shape(engineType string) collider {
	if m.problem != "" {
		return collider{}
	}
	scale := m.scale()
	switch engineType {
	case "CircleCollider2D":
		return m.ball(flat, m.offset(), max(scale[0], scale[1]))
	case "SphereCollider":
		return m.ball(solid, m.center(), max(scale[0], scale[1], scale[2]))
	case "BoxCollider2D":
		c := m.box(flat, m.offset(), "xy")
		if rounding, _ := m.fields.Field("m_EdgeRadius"); rounding.IsNumber() {
			c.radius = m.number(rounding, "")
		}
		return c
	case "BoxCollider":
		return m.box(solid, m.center(), "xyz")
	case "CapsuleCollider2D":
		size, along := m.vec3(m.fields, "m_Size", "xy").Scaled(scale), 1-m.direction(2)
		return m.capsule(flat, m.offset(), along, size[1-along]/2, size[along])
	case "CapsuleCollider":
		return m.capsule3D(m.direction(3))
	case "CharacterController":
		return m.capsule3D(1)
	case "PolygonCollider2D":
		paths, _ := m.fields.Lookup("m_Points.m_Paths")
		c := m.path(polygon, "m_Points.m_Paths[0]")
		if paths.Len() > 1 {
			c.caption += " in the first of its " + numbers("", float64(paths.Len())) + " paths, which alone is drawn"
		}
		return c
	case "EdgeCollider2D":
		return m.path(edge, "m_Points")
	default:
		m.fail("its shape is not a circle, box, capsule or path of its own")
		return collider{}
	}
}

func (m *measurer) offset() maths.Vec3 { return m.vec3(m.fields, "m_Offset", "xy") }

func (m *measurer) center() maths.Vec3 { return m.vec3(m.fields, "m_Center", "xyz") }

func (m *measurer) direction(axes int) int {
	direction := m.number(m.fields, "m_Direction")
	if direction < 0 || direction >= float64(axes) {
		m.fail("m_Direction names no axis")
		return 0
	}
	return int(direction)
}

func (m *measurer) ball(o outline, center maths.Vec3, scale float64) collider {
	radius := math.Abs(m.number(m.fields, "m_Radius")) * scale
	return collider{outline: o, points: []maths.Vec3{m.inRoot(center)}, radius: radius, caption: "radius " + numbers("", radius)}
}

func (m *measurer) box(o outline, center maths.Vec3, axes string) collider {
	size := m.vec3(m.fields, "m_Size", axes)
	scaled := size.Scaled(m.scale())
	c := collider{outline: o, caption: numbers(" × ", scaled[:len(axes)]...)}
	for corner := range 1 << len(axes) {
		point := center
		for axis := range axes {
			point[axis] = maths.Sum(point[axis], size[axis]*(float64(corner>>axis&1)-0.5))
		}
		c.points = append(c.points, m.inRoot(point))
	}
	return c
}

func (m *measurer) capsule3D(along int) collider {
	scale := m.scale()
	radius := m.number(m.fields, "m_Radius") * max(scale[(along+1)%3], scale[(along+2)%3])
	return m.capsule(solid, m.center(), along, radius, m.number(m.fields, "m_Height")*scale[along])
}

// capsule takes its radius and height already scaled, since Unity keeps the caps round under any scale.
func (m *measurer) capsule(o outline, center maths.Vec3, along int, radius, height float64) collider {
	radius = math.Abs(radius)
	height = max(height, 2*radius)
	var half maths.Vec3
	half[along] = maths.Sum(height/2, -radius)
	half, center = m.chain.Rotation().Rotate(half), m.inRoot(center)
	return collider{
		outline: o, points: []maths.Vec3{center.Add(half), center.Add(half.Times(-1))}, radius: radius,
		caption: "radius " + numbers("", radius) + ", height " + numbers("", height),
	}
}

func (m *measurer) path(o outline, field string) collider {
	points, _ := m.fields.Lookup(field)
	if points.Kind() != value.List || points.Len() == 0 {
		m.fail("it stores no points")
		return collider{}
	}
	offset := m.offset()
	c := collider{outline: o, caption: numbers("", float64(points.Len())) + " points"}
	for _, point := range points.Items() {
		c.points = append(c.points, m.inRoot(offset.Add(m.vec3(point, "", "xy"))))
	}
	return c
}

// numbers joins numbers at the width that Unity keeps them.
func numbers(separator string, list ...float64) string {
	parts := make([]string, len(list))
	for i, n := range list {
		parts[i] = string(value.AppendFloat(nil, maths.Sum(n), 32))
	}
	return strings.Join(parts, separator)
}
