package engine

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func isRect(node *project.Object) bool {
	return node != nil && node.Transform() != nil && node.Transform().Type() == "RectTransform"
}

// rectPosition works out a RectTransform's local position, whose stored x and y
// are stale, from its anchors and its parent's rectangle.
func (s *Space) rectPosition(node *project.Object) maths.Vec3 {
	s.noteScreenCanvas(node)
	s.noteLayoutGroup(node)
	position := s.vector(node, "m_AnchoredPosition", "xy")
	if z, ok := s.read(node, "m_LocalPosition", "z"); ok {
		var failure *Failure
		position[2], failure = asNumber("m_LocalPosition.z", z, nil)
		s.note(failure)
	}
	parent := node.Parent()
	if !isRect(parent) {
		return position
	}
	s.noteScreenCanvas(parent)
	low, high := s.anchors(node)
	pivot, parentPivot := s.vector(node, "m_Pivot", "xy"), s.vector(parent, "m_Pivot", "xy")
	for axis := range 2 {
		if share := maths.Sum(low[axis], (high[axis]-low[axis])*pivot[axis], -parentPivot[axis]); share != 0 {
			position[axis] = maths.Sum(position[axis], share*s.rectSize(parent, axis))
		}
	}
	return position
}

func (s *Space) anchors(node *project.Object) (low, high maths.Vec3) {
	return s.vector(node, "m_AnchorMin", "xy"), s.vector(node, "m_AnchorMax", "xy")
}

// rectSize returns a rectangle's width or height, adding what it takes from
// each ancestor that it stretches with.
func (s *Space) rectSize(node *project.Object, axis int) float64 {
	size := 0.0
	for share := 1.0; share != 0 && isRect(node) && s.reader.budget.Spend(1); node = node.Parent() {
		s.noteScreenCanvas(node)
		s.noteLayoutGroup(node)
		if fitter := componentAmong(node, "ContentSizeFitter", "AspectRatioFitter"); fitter != nil {
			s.noteRunTime(fitter, "sets its size at run time")
		}
		size = maths.Sum(size, share*s.vector(node, "m_SizeDelta", "xy")[axis])
		low, high := s.anchors(node)
		if share *= high[axis] - low[axis]; share != 0 && node.Parent() == nil {
			s.noteRunTime(node, "stretches to fit whatever it is placed in")
		}
	}
	return size
}

func (s *Space) noteRunTime(o *project.Object, does string) {
	s.note(unknown(value.RunTime, o.Asset().Path, Label(o)+" "+does))
}

func (s *Space) noteLayoutGroup(node *project.Object) {
	if group := componentAmong(node.Parent(), "LayoutGroup", "HorizontalLayoutGroup", "VerticalLayoutGroup", "GridLayoutGroup"); group != nil {
		s.noteRunTime(group, "lays out its children at run time")
	}
}

// noteScreenCanvas notes that node is an outermost canvas drawn on the screen,
// whose transform Unity sets from the size of the window.
func (s *Space) noteScreenCanvas(node *project.Object) {
	const worldSpace = 2
	canvas := componentAmong(node, "Canvas")
	if canvas == nil {
		return
	}
	for above := node.Parent(); above != nil && s.reader.budget.Spend(1); above = above.Parent() {
		if componentAmong(above, "Canvas") != nil {
			return
		}
	}
	if mode, _ := s.reader.Number(canvas, "m_RenderMode"); mode != worldSpace {
		s.noteRunTime(canvas, "is laid out from the size of the screen")
	}
}

// componentAmong returns node's first component of any of the classes, or nil.
func componentAmong(node *project.Object, classes ...string) *project.Object {
	if node == nil {
		return nil
	}
	for _, c := range node.Components() {
		if slices.ContainsFunc(classes, c.Is) {
			return c
		}
	}
	return nil
}
