package maths

// Transform is an object's place relative to its parent.
type Transform struct {
	Position Vec3
	Rotation Quat
	Scale    Vec3
}

// Chain is an object's transform followed by those of its ancestors, nearest
// first. Its methods give results in the space above the last one.
type Chain []Transform

// Position returns where the object's origin is. Each transform is applied to
// the point in turn, so a rotated child of a stretched parent comes out exact.
func (c Chain) Position() Vec3 {
	var point Vec3
	for _, t := range c {
		point = t.Rotation.Rotate(point.Scaled(t.Scale)).Add(t.Position)
	}
	return point
}

// Rotation returns which way the object faces. A parent with a negative scale
// mirrors the turns below it.
func (c Chain) Rotation() Quat {
	rotation := Identity()
	for _, t := range c {
		rotation = t.Rotation.Normalized().Mul(rotation.Mirrored(t.Scale))
	}
	return rotation
}

// Scale returns the stretch along each of the object's own axes, leaving out
// any shear, as Transform.lossyScale does.
func (c Chain) Scale() Vec3 {
	back := c.Rotation().Inverse()
	var scale Vec3
	for i := range scale {
		var axis Vec3
		axis[i] = 1
		for _, t := range c {
			axis = t.Rotation.Rotate(axis.Scaled(t.Scale))
		}
		scale[i] = back.Rotate(axis)[i]
	}
	return scale
}
