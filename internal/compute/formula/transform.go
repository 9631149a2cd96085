package formula

import (
	"math"

	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func transformFunctions() map[string]builtin {
	return reading(map[string]builtin{
		"position":     measuring("object ancestor?", KindVec3, (*survey).position),
		"rotation":     measuring("object ancestor?", KindQuat, (*survey).rotation),
		"scale":        measuring("object ancestor?", KindVec3, (*survey).scale),
		"world_radius": define("collider", KindFloat, (*run).worldRadius),
	})
}

// survey reads the transforms above an object. Each method reads only what can
// change its answer, since everything read becomes an input and may be unknown.
type survey struct {
	*run
	ancestor *project.Object // the GameObject to measure from; nil for the root
	problem  Value           // the first unknown met
}

func measuring(params string, returns Kind, measure func(*survey, *project.Object) Value) builtin {
	return define(params, returns, func(r *run, args []Value) Value {
		s := &survey{run: r}
		if len(args) > 1 {
			if s.ancestor = args[1].object.GameObject(); s.ancestor == nil {
				return r.fail("%s is not on a GameObject", label(args[1].object.Object))
			}
		}
		return r.onGameObject(args[0].object, func(holder *object) Value { return s.outcome(measure(s, holder.Object)) })
	})
}

func (s *survey) outcome(v Value) Value {
	if s.problem.kind == KindUnknown {
		return s.problem
	}
	return v
}

func (s *survey) note(v Value) {
	if v.kind == KindUnknown && s.problem.kind != KindUnknown {
		s.problem = v
	}
}

// lineage returns holder and the GameObjects above it, short of the one measured from.
func (s *survey) lineage(holder *project.Object, withRoot bool) []*project.Object {
	var nodes []*project.Object
	for node := holder; node != nil && s.spend(1); node = node.Parent() {
		if s.ancestor != nil && node.Same(s.ancestor) {
			return nodes
		}
		if why := node.UnknownParent(); why != nil {
			s.note(unknownFor(why))
			return nil
		}
		if node.Parent() != nil || withRoot {
			nodes = append(nodes, node)
		}
	}
	if s.ancestor != nil {
		s.note(s.fail("%s is not below %s", label(holder), label(s.ancestor)))
	}
	return nodes
}

// stored reads a vector of the given kind from a GameObject's transform, or a
// number from one if the path goes on to an axis.
func (s *survey) stored(node *project.Object, kind Kind, path ...string) Value {
	v := s.read(s.transformOf(s.wrap(node).object), path...)
	if kind == KindFloat && v.isNumber() {
		return ofFloat(v.float())
	}
	if v.kind == kind {
		return v
	}
	if v.kind != KindUnknown {
		v = s.fail("%s of %s is %s, not a %s", path[0], label(node), v.describe(), kind)
	}
	s.note(v)
	return Value{}
}

func (s *survey) localRotation(node *project.Object) maths.Quat {
	return s.stored(node, KindQuat, "m_LocalRotation").quat()
}

func (s *survey) localScale(node *project.Object) maths.Vec3 {
	s.noteScreenCanvas(node)
	return s.stored(node, KindVec3, "m_LocalScale").vec()
}

func (s *survey) localPosition(node *project.Object) maths.Vec3 {
	if isRect(node) {
		return s.rectPosition(node)
	}
	return s.stored(node, KindVec3, "m_LocalPosition").vec()
}

func (s *survey) position(holder *project.Object) Value {
	var chain maths.Chain
	for i, node := range s.lineage(holder, false) {
		t := maths.Transform{Position: s.localPosition(node)}
		if i > 0 {
			t.Rotation, t.Scale = s.localRotation(node), s.localScale(node)
		}
		chain = append(chain, t)
	}
	return ofVec(KindVec3, chain.Position())
}

func (s *survey) rotation(holder *project.Object) Value {
	var chain maths.Chain
	for i, node := range s.lineage(holder, false) {
		t := maths.Transform{Rotation: s.localRotation(node)}
		if i > 0 {
			t.Scale = s.localScale(node)
		}
		chain = append(chain, t)
	}
	return ofQuat(chain.Rotation())
}

// scale includes the root's, which an instance keeps wherever it is placed.
func (s *survey) scale(holder *project.Object) Value {
	nodes := s.lineage(holder, true)
	chain := make(maths.Chain, len(nodes))
	stretched := false // a turn matters only below a parent that scales its axes differently
	for i := len(nodes) - 1; i >= 0; i-- {
		if stretched {
			chain[i].Rotation = s.localRotation(nodes[i])
		}
		scale := s.localScale(nodes[i])
		chain[i].Scale = scale
		stretched = stretched || scale[0] != scale[1] || scale[1] != scale[2]
	}
	return ofVec(KindVec3, chain.Scale())
}

// roundAxes returns the axes whose scale stretches a collider's radius, or nil
// if it has no radius.
func (s *survey) roundAxes(collider *project.Object) []int {
	switch collider.Type() {
	case "CircleCollider2D":
		return []int{0, 1}
	case "SphereCollider":
		return []int{0, 1, 2}
	case "CharacterController":
		return []int{0, 2}
	case "CapsuleCollider":
		direction := s.argument("m_Direction", "index", s.read(s.wrap(collider), "m_Direction"))
		s.note(direction)
		along := int(direction.data.Uint() % 3)
		return []int{(along + 1) % 3, (along + 2) % 3}
	default:
		return nil
	}
}

// worldRadius takes a round collider, or anything on a GameObject that has just one.
func (r *run) worldRadius(args []Value) Value {
	s := &survey{run: r}
	return r.onGameObject(args[0].object, func(holder *object) Value {
		collider := s.roundCollider(args[0], holder.Object)
		if collider.kind == KindUnknown {
			return collider
		}
		radius := r.argument("world_radius", "x", r.read(collider, "m_Radius"))
		scale, largest := s.scale(holder.Object).vec(), 0.0
		for _, axis := range s.roundAxes(collider.object.Object) {
			largest = max(largest, math.Abs(scale[axis]))
		}
		return s.outcome(r.binary("*", radius, ofFloat(largest)))
	})
}

func (s *survey) roundCollider(given Value, holder *project.Object) Value {
	candidates := holder.Components()
	if o := given.object.Object; o.Is("Collider") || o.Is("Collider2D") || s.roundAxes(o) != nil {
		candidates = []*project.Object{o}
	}
	var m matches
	for _, c := range candidates {
		if s.roundAxes(c) != nil {
			m.found = append(m.found, c)
		}
	}
	if len(m.found) == 0 && holder.MayHide("SphereCollider") {
		m.gap = holder.Opaque()
	}
	if v := s.only(m, "round colliders", "pass the one that is meant"); v.kind != KindNone {
		return v
	}
	return s.fail("world_radius needs a circle, sphere or 3D capsule collider, which %s neither is nor has", label(given.object.Object))
}
