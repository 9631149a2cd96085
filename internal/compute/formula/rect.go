package formula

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
func (s *survey) rectPosition(node *project.Object) maths.Vec3 {
	s.noteScreenCanvas(node)
	s.noteLayoutGroup(node)
	position := s.stored(node, KindVec2, "m_AnchoredPosition").vec()
	position[2] = s.stored(node, KindFloat, "m_LocalPosition", "z").float()
	parent := node.Parent()
	if !isRect(parent) {
		return position
	}
	s.noteScreenCanvas(parent)
	low, high := s.anchors(node)
	pivot, parentPivot := s.stored(node, KindVec2, "m_Pivot").vec(), s.stored(parent, KindVec2, "m_Pivot").vec()
	for axis := range 2 {
		if share := maths.Sum(low[axis], (high[axis]-low[axis])*pivot[axis], -parentPivot[axis]); share != 0 {
			position[axis] = maths.Sum(position[axis], share*s.rectSize(parent, axis))
		}
	}
	return position
}

func (s *survey) anchors(node *project.Object) (low, high maths.Vec3) {
	return s.stored(node, KindVec2, "m_AnchorMin").vec(), s.stored(node, KindVec2, "m_AnchorMax").vec()
}

// rectSize returns a rectangle's width or height, adding what it takes from
// each ancestor that it stretches with.
func (s *survey) rectSize(node *project.Object, axis int) float64 {
	size := 0.0
	for share := 1.0; share != 0 && isRect(node) && s.spend(1); node = node.Parent() {
		s.noteScreenCanvas(node)
		s.noteLayoutGroup(node)
		if fitter := componentAmong(node, "ContentSizeFitter", "AspectRatioFitter"); fitter != nil {
			s.note(Unknown(value.RunTime, fitter.Asset().Path, label(fitter)+" sets its size at run time"))
		}
		size = maths.Sum(size, share*s.stored(node, KindVec2, "m_SizeDelta").vec()[axis])
		low, high := s.anchors(node)
		if share *= high[axis] - low[axis]; share != 0 && node.Parent() == nil {
			s.note(Unknown(value.RunTime, node.Asset().Path, label(node)+" stretches to fit whatever it is placed in"))
		}
	}
	return size
}

func (s *survey) noteLayoutGroup(node *project.Object) {
	if group := componentAmong(node.Parent(), "LayoutGroup", "HorizontalLayoutGroup", "VerticalLayoutGroup", "GridLayoutGroup"); group != nil {
		s.note(Unknown(value.RunTime, group.Asset().Path, label(group)+" lays out its children at run time"))
	}
}

// noteScreenCanvas notes that node is an outermost canvas drawn on the screen,
// whose transform Unity sets from the size of the window.
func (s *survey) noteScreenCanvas(node *project.Object) {
	const worldSpace = 2
	canvas := componentAmong(node, "Canvas")
	if canvas == nil {
		return
	}
	for above := node.Parent(); above != nil && s.spend(1); above = above.Parent() {
		if componentAmong(above, "Canvas") != nil {
			return
		}
	}
	if mode := s.read(s.wrap(canvas), "m_RenderMode"); mode.kind != KindInt || mode.data.Int() != worldSpace {
		s.note(Unknown(value.RunTime, canvas.Asset().Path, label(canvas)+" is laid out from the size of the screen"))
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
