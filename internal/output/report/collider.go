package report

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/engine"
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

func colliderOf(reader *engine.Reader, o *project.Object) collider {
	space := reader.Space(nil)
	placement := space.Placement(o.GameObject())
	var c collider
	if shape := space.Shape(o, placement); space.Failure == nil {
		c = drawn(shape, placement.Rotation())
	} else {
		c.caption = "not drawn: " + space.Failure.Text
	}
	if trigger, _ := reader.Number(o, "m_IsTrigger"); trigger != 0 {
		c.caption += "; a trigger"
	}
	if enabled, failure := reader.Number(o, "m_Enabled"); failure == nil && enabled == 0 {
		c.caption += "; disabled"
	}
	c.label = labelOf(o)
	return c
}

func drawn(shape engine.Shape, rotation maths.Quat) collider {
	c, axes := collider{outline: solid, radius: shape.Radius}, 3
	if shape.Flat {
		c.outline, axes = flat, 2
	}
	switch shape.Form {
	case engine.Ball:
		c.points, c.caption = []maths.Vec3{shape.Center}, "radius "+numbers("", shape.Radius)
	case engine.Box:
		c.points, c.caption = shape.Paths[0], numbers(" × ", shape.Size[:axes]...)
	case engine.Capsule:
		var half maths.Vec3
		half[shape.Axis] = maths.Sum(shape.Height/2, -shape.Radius)
		half = rotation.Rotate(half)
		c.points = []maths.Vec3{shape.Center.Add(half), shape.Center.Add(half.Times(-1))}
		c.caption = "radius " + numbers("", shape.Radius) + ", height " + numbers("", shape.Height)
	case engine.Polygon, engine.Edge:
		c = collider{outline: polygon, points: shape.Paths[0], caption: numbers("", float64(len(shape.Paths[0]))) + " points"}
		if shape.Form == engine.Edge {
			c.outline = edge
		} else if len(shape.Paths) > 1 {
			c.caption += " in the first of its " + numbers("", float64(len(shape.Paths))) + " paths, which alone is drawn"
		}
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
