package model

import (
	"cmp"
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/formats/fbx"
	"github.com/unity2data/unity2data/internal/unity/maths"
)

// Pose is a local transform. Each doubt says why its part cannot be relied on, or is empty.
type Pose struct {
	Position, Scale                          maths.Vec3
	Rotation                                 maths.Quat
	PositionDoubt, RotationDoubt, ScaleDoubt string
}

func restPose() Pose { return Pose{Scale: maths.Vec3{1, 1, 1}, Rotation: maths.Identity()} }

// rootPose is for a node that becomes the root.
func (in *importer) rootPose(n *fbx.Node) Pose {
	p := in.pose(n)
	if !in.hasUsualAxes() {
		const doubt = "it becomes the root of a file with unusual axes"
		p.RotationDoubt = cmp.Or(p.RotationDoubt, doubt)
		if p.Position != (maths.Vec3{}) {
			p.PositionDoubt = cmp.Or(p.PositionDoubt, doubt)
		}
	}
	return p
}

func (in *importer) hasUsualAxes() bool {
	return in.Axes == [3]fbx.Axis{{Index: 0, Sign: 1}, {Index: 1, Sign: 1}, {Index: 2, Sign: 1}}
}

// pose is worked out in the file's axes and units, and then converted.
func (in *importer) pose(n *fbx.Node) Pose {
	p := Pose{
		Scale: n.Scaling.First, PositionDoubt: in.doubtOf(n.Translation), ScaleDoubt: in.doubtOf(n.Scaling),
	}
	in.rotate(&p, n)
	in.place(&p, n)
	if n.Parent >= 0 {
		in.inherit(&p, n, &in.Nodes[n.Parent])
	}
	in.convertAxes(&p, n.Parent < 0)
	p.Position = p.Position.Times(in.scale)
	if p.Rotation[3] < 0 { // the same turn, in the form that Unity mostly stores
		p.Rotation = maths.Quat{-p.Rotation[0], -p.Rotation[1], -p.Rotation[2], -p.Rotation[3]}
	}
	if !isFinite(p.Position) {
		p.PositionDoubt = "it is not a finite number"
	}
	if !isFinite(p.Scale) {
		p.ScaleDoubt = "it is not a finite number"
	}
	return p
}

// doubtOf judges a property by the first frame of the first take, which is the pose that Unity imports.
func (in *importer) doubtOf(c fbx.Channel) string {
	switch {
	case c.Unsure:
		return "its first frame lies between keys, or blends layers"
	case (!in.ImportAnimation || !in.HasRig) && !near(c.First, c.Stored):
		return "its first frame differs from its stored pose, and animation is not imported"
	default:
		return ""
	}
}

// rotationOrders lists the axes in the order of turning, by FBX's number for that order.
var rotationOrders = [...][3]int{{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}

func turn(degrees maths.Vec3, order int) maths.Quat {
	q := maths.Identity()
	for _, index := range rotationOrders[order] {
		var axis maths.Vec3
		axis[index] = 1
		q = maths.AngleAxis(degrees[index], axis).Mul(q)
	}
	return q
}

func (in *importer) rotate(p *Pose, n *fbx.Node) {
	order := n.RotationOrder
	if order < 0 || order >= len(rotationOrders) {
		p.Rotation, p.RotationDoubt = maths.Identity(), "its rotation order is not one of the six usual ones"
		return
	}
	angles := n.Rotation
	if sameTurn(turn(angles.Stored, order), turn(angles.First, order)) { // baking often picks other angles
		angles.Stored = angles.First
	}
	p.RotationDoubt = in.doubtOf(angles)
	p.Rotation = turn(n.PreRotation, 0).Mul(turn(n.Rotation.First, order)).Mul(turn(n.PostRotation, 0).Inverse())
	switch {
	case !n.RotationActive && !sameTurn(turn(n.Rotation.First, 0), p.Rotation):
		p.RotationDoubt = "it has rotation settings that are switched off"
	case n.Kind == "Camera" || n.Kind == "Light":
		p.RotationDoubt = "Unity turns a camera or light to face another way"
	}
}

// pivotsOf returns the points about which a node turns and scales. Unity ignores those of a skinned mesh.
func (in *importer) pivotsOf(n *fbx.Node) (turning, scaling maths.Vec3, doubt string) {
	switch {
	case len(n.Deformers) == 0:
		return n.RotationPivot, n.ScalingPivot, ""
	case !in.HasRig || !slices.Contains(n.Deformers, "Skin"):
		if !near(n.RotationPivot, turning) || !near(n.ScalingPivot, scaling) {
			doubt = "whether Unity uses the pivot of " + n.Name + ", a mesh that deforms, is not known"
		}
	}
	return turning, scaling, doubt
}

// place moves the origin to the pivot, as Unity does.
func (in *importer) place(p *Pose, n *fbx.Node) {
	turning, scaling, doubt := in.pivotsOf(n)
	p.Position = turning.Add(n.Translation.First).Add(n.RotationOffset)
	if apart := scaling.Add(n.ScalingOffset); !near(apart, turning) {
		doubt = "it turns and scales about different points"
	}
	p.PositionDoubt = cmp.Or(p.PositionDoubt, doubt)
}

func (in *importer) inherit(p *Pose, n, parent *fbx.Node) {
	const ignoresParentScale = 2
	_, origin, doubt := in.pivotsOf(parent)
	p.Position, p.PositionDoubt = p.Position.Add(negated(origin)), cmp.Or(p.PositionDoubt, doubt)
	if n.InheritType != ignoresParentScale {
		return
	}
	for axis, scale := range parent.Scaling.First {
		p.Scale[axis] /= scale
	}
	p.ScaleDoubt = cmp.Or(p.ScaleDoubt, in.doubtOf(parent.Scaling))
}

// convertAxes turns only the top nodes upright and mirrors X, unless the conversion is
// baked: then every node is turned, and Z is mirrored.
func (in *importer) convertAxes(p *Pose, isTop bool) {
	vector := maths.Vec3(p.Rotation[:3])
	if in.BakeAxes {
		mirror := maths.Vec3{1, 1, -1}
		p.Position, vector = in.upright(p.Position).Scaled(mirror), negated(in.upright(vector).Scaled(mirror))
		swapped := maths.Vec3{p.Scale[in.Axes[0].Index], p.Scale[in.Axes[1].Index], p.Scale[in.Axes[2].Index]}
		if !near(swapped, p.Scale) {
			p.ScaleDoubt = cmp.Or(p.ScaleDoubt, "it is uneven, and the axes are converted")
		}
	} else {
		if isTop {
			p.Position, p.Rotation = in.upright(p.Position), in.uprightTurn().Mul(p.Rotation)
		}
		p.Position[0], vector = -p.Position[0], maths.Vec3{p.Rotation[0], -p.Rotation[1], -p.Rotation[2]}
	}
	copy(p.Rotation[:], vector[:])
	if x, y := in.upright(maths.Vec3{1}), in.upright(maths.Vec3{1: 1}); (isTop || in.BakeAxes) && x.Cross(y) != in.upright(maths.Vec3{2: 1}) {
		const doubt = "the file's axes are left-handed"
		p.PositionDoubt, p.RotationDoubt, p.ScaleDoubt = doubt, doubt, doubt
	}
}

func (in *importer) upright(v maths.Vec3) (turned maths.Vec3) {
	for i, axis := range in.Axes {
		turned[i] = axis.Sign * v[axis.Index]
	}
	return turned
}

// uprightTurn returns upright as a rotation, which is made of quarter turns.
func (in *importer) uprightTurn() maths.Quat {
	quarters := [...]float64{0, -90, 90, 180}
	for i := range len(quarters) * len(quarters) * len(quarters) {
		q := turn(maths.Vec3{quarters[i%4], quarters[i/4%4], quarters[i/16]}, 0)
		if probe := (maths.Vec3{1, 2, 3}); near(q.Rotate(probe), in.upright(probe)) {
			return q
		}
	}
	return maths.Identity() // left-handed axes are no rotation
}

func sameTurn(a, b maths.Quat) bool { return math.Abs(a.Dot(b)) > 1-1e-10 }

func negated(v maths.Vec3) maths.Vec3 { return v.Times(-1) }

func near(a, b maths.Vec3) bool {
	return fbx.Near(a[0], b[0]) && fbx.Near(a[1], b[1]) && fbx.Near(a[2], b[2])
}

func isFinite(v maths.Vec3) bool {
	return math.Abs(v[0])+math.Abs(v[1])+math.Abs(v[2]) <= math.MaxFloat32
}
