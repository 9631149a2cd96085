package scene

import (
	"fmt"

	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// body is the node of a Rigidbody or a CharacterController.
type body struct {
	owner     *gameObject
	simulated bool
}

// addPhysics makes the GameObject's node a body or an area where it has one's components.
func (s *builder) addPhysics(g *gameObject) {
	rigidbody, collider := "Rigidbody", "Collider"
	if s.flat {
		rigidbody, collider = "Rigidbody2D", "Collider2D"
	}
	colliders, rigidbodies := g.components(collider), g.components(rigidbody)
	for _, c := range colliders {
		if c.Type() == "CharacterController" && !g.ownsBody() {
			s.becomeBody(g, "CharacterBody")
			if slope, ok := g.number(c, "m_SlopeLimit", "floor_max_angle"); ok {
				g.node.set("floor_max_angle", float(maths.Radians(slope)))
			}
		}
	}
	for _, c := range rigidbodies {
		if g.ownsBody() {
			g.omit(c, "the node is already a "+g.node.class+", and can be only one body")
		} else {
			s.addRigidbody(g, c)
		}
	}
	var solids, triggers []*node
	for _, c := range colliders {
		if shapes := s.shapes(g, c); isTrigger(g, c) {
			triggers = append(triggers, shapes...)
		} else {
			solids = append(solids, shapes...)
		}
	}
	s.attachSolids(g, solids)
	s.attachTriggers(g, triggers)
	if g.ownsBody() || len(solids)+len(triggers) > 0 {
		s.noteLayers(g)
	}
}

func (g *gameObject) ownsBody() bool { return g.body != nil && g.body.owner == g }

// becomeBody starts a body that owns the colliders below it.
func (s *builder) becomeBody(g *gameObject, stem string) {
	s.becomeCollisionObject(g, stem)
	g.body, g.detached = &body{owner: g, simulated: true}, false
}

func (s *builder) becomeCollisionObject(g *gameObject, stem string) {
	g.node.class, g.node.holdsPhysics = s.class(stem), true
	s.shedScale(g)
}

// shedScale leaves the node's scale to its shapes and its children.
func (s *builder) shedScale(g *gameObject) {
	scaled := g.node.global
	g.node.global, g.node.signs = s.unscaled(g), maths.Vec3{1, 1, 1}
	if s.flat {
		scale, _, _ := decompose(g.node.global.inverse().times(scaled), g.local.Scale)
		g.node.setUnless("metadata/unity_scale", call("Vector2", scale[:]...), "Vector2(1, 1)")
	} else {
		scale := g.placement().Scale()
		g.node.setUnless("metadata/unity_scale", call("Vector3", scale[:]...), "Vector3(1, 1, 1)")
	}
}

// attachSolids gives shapes to the body above, of which Godot needs them to be direct children.
func (s *builder) attachSolids(g *gameObject, shapes []*node) {
	if len(shapes) == 0 {
		return
	}
	owner := g
	if g.body == nil {
		s.becomeCollisionObject(g, "StaticBody")
	} else {
		owner = g.body.owner
	}
	for _, shape := range shapes {
		if owner != g {
			shape.name, shape.off = g.Name()+"Shape", shape.off || g.detached
		}
	}
	owner.node.parts = append(owner.node.parts, shapes...)
}

func (s *builder) attachTriggers(g *gameObject, shapes []*node) {
	if len(shapes) == 0 {
		return
	}
	area := g.node
	if area.class == s.class("Node") {
		s.becomeCollisionObject(g, "Area")
	} else {
		area = area.addPart("Trigger", s.class("Area"), area.global)
	}
	area.parts = append(area.parts, shapes...)
}

// isTrigger reads a collider's own switch, or that of the composite which it is a part of.
func isTrigger(g *gameObject, collider *project.Object) bool {
	if compositeOperation(g, collider) != standsAlone && g.body != nil {
		if composites := g.body.owner.components("CompositeCollider2D"); len(composites) > 0 {
			collider = composites[0]
		}
	}
	return collider.Type() != "CharacterController" && g.flag(collider, "m_IsTrigger", "is_trigger")
}

// noteLayers says why the layers are left alone. With the layer set and not the mask, bodies would pass through each other.
func (s *builder) noteLayers(g *gameObject) {
	physics := engine.Physics3D
	if s.flat {
		physics = engine.Physics2D
	}
	why := "Unity stores no mask: contacts follow the project's collision matrix and any layer overrides, and code may filter them by tag"
	if layer, ok := g.number(g.Object, "m_Layer", "unity_layer"); ok && layer >= 0 && layer < engine.LayerCount {
		if mask, failure := g.reader.CollisionMask(physics, int(layer)); failure == nil {
			why += fmt.Sprintf("; the matrix pairs layer %d with the mask %#x", int(layer), mask)
		}
	}
	g.unknown("collision_mask", why)
}
