package engine

import (
	"cmp"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Space measures GameObjects from one of their ancestors. Each method reads only
// what can change its answer, since everything read becomes an input and may be
// unknown. Its results count only while Failure is nil.
type Space struct {
	reader   *Reader
	ancestor *project.Object
	Failure  *Failure // the first one met
}

// Space returns the space of a GameObject, or of the root if that is nil.
func (r *Reader) Space(ancestor *project.Object) *Space { return &Space{reader: r, ancestor: ancestor} }

func (s *Space) note(failure *Failure) { s.Failure = cmp.Or(s.Failure, failure) }

// lineage returns holder and the GameObjects above it, short of the one measured from.
func (s *Space) lineage(holder *project.Object, withRoot bool) []*project.Object {
	var nodes []*project.Object
	for node := holder; node != nil && s.reader.budget.Spend(1); node = node.Parent() {
		if s.ancestor != nil && node.Same(s.ancestor) {
			return nodes
		}
		if why := node.UnknownParent(); why != nil {
			s.note(because(why))
			return nil
		}
		if node.Parent() != nil || withRoot {
			nodes = append(nodes, node)
		}
	}
	if s.ancestor != nil {
		s.note(mistake(value.FormulaError, "", "%s is not below %s", Label(holder), Label(s.ancestor)))
	}
	return nodes
}

func (s *Space) read(node *project.Object, field string, members ...string) (value.Value, bool) {
	transform, failure := TransformOf(node)
	var v value.Value
	if failure == nil {
		v, failure = s.reader.Read(transform, field, members...)
	}
	s.note(failure)
	return v, failure == nil
}

// axes reads the named axes of a vector in a GameObject's transform.
func (s *Space) axes(node *project.Object, field, axes string) (numbers [4]float64) {
	v, ok := s.read(node, field)
	for i := 0; ok && i < len(axes); i++ {
		axis, _ := v.Field(axes[i : i+1])
		if s.note(failureIn(axis)); !axis.IsNumber() || v.Len() != len(axes) {
			s.note(mistake(value.TypeMismatch, field, "%s of %s is %s, not a vector of %s", field, Label(node), wording.Excerpt(v.String()), axes))
			return [4]float64{}
		}
		numbers[i] = axis.Float()
	}
	return numbers
}

func (s *Space) vector(node *project.Object, field, axes string) maths.Vec3 {
	numbers := s.axes(node, field, axes)
	return maths.Vec3(numbers[:3])
}

// LocalRotation returns a GameObject's turn within its parent.
func (s *Space) LocalRotation(node *project.Object) maths.Quat {
	return s.axes(node, "m_LocalRotation", "xyzw")
}

// LocalScale returns a GameObject's scale within its parent.
func (s *Space) LocalScale(node *project.Object) maths.Vec3 {
	s.noteScreenCanvas(node)
	return s.vector(node, "m_LocalScale", "xyz")
}

// LocalPosition returns a GameObject's place within its parent.
func (s *Space) LocalPosition(node *project.Object) maths.Vec3 {
	if isRect(node) {
		return s.rectPosition(node)
	}
	return s.vector(node, "m_LocalPosition", "xyz")
}

// Position returns where a GameObject is.
func (s *Space) Position(holder *project.Object) maths.Vec3 {
	var chain maths.Chain
	for i, node := range s.lineage(holder, false) {
		t := maths.Transform{Position: s.LocalPosition(node)}
		if i > 0 {
			t.Rotation, t.Scale = s.LocalRotation(node), s.LocalScale(node)
		}
		chain = append(chain, t)
	}
	return chain.Position()
}

// Rotation returns which way a GameObject faces.
func (s *Space) Rotation(holder *project.Object) maths.Quat {
	var chain maths.Chain
	for i, node := range s.lineage(holder, false) {
		t := maths.Transform{Rotation: s.LocalRotation(node)}
		if i > 0 {
			t.Scale = s.LocalScale(node)
		}
		chain = append(chain, t)
	}
	return chain.Rotation()
}

// Scale is lossyScale. It includes the root's, which an instance keeps wherever it is placed.
func (s *Space) Scale(holder *project.Object) maths.Vec3 {
	nodes := s.lineage(holder, true)
	chain := make(maths.Chain, len(nodes))
	stretched := false // a turn matters only below a parent that scales its axes differently
	for i := len(nodes) - 1; i >= 0; i-- {
		if stretched {
			chain[i].Rotation = s.LocalRotation(nodes[i])
		}
		scale := s.LocalScale(nodes[i])
		chain[i].Scale = scale
		stretched = stretched || scale[0] != scale[1] || scale[1] != scale[2]
	}
	return chain.Scale()
}
