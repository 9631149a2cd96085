package scene

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// The values of Rigidbody2D.bodyType, of which a 3D body has the first two.
const (
	kinematicBody = 1
	staticBody    = 2
)

func (s *builder) addRigidbody(g *gameObject, c *project.Object) {
	bodyType, _ := g.number(c, "m_BodyType", "freeze")
	if bodyType == staticBody {
		s.becomeBody(g, "StaticBody")
	} else {
		s.becomeBody(g, "RigidBody")
	}
	g.body.simulated = g.switchedOn(c, "m_Simulated", "disabled")
	noteMaterial(g, c)
	if bodyType == staticBody {
		return
	}
	n := g.node
	if mass, ok := g.number(c, "m_Mass", "mass"); g.flag(c, "m_UseAutoMass", "mass") {
		g.unknown("mass", "Unity works it out from the colliders' areas and densities")
	} else if ok && float32(mass) <= 0 {
		g.unknown("mass", "m_Mass is not above zero")
	} else if ok {
		n.set("mass", float(mass))
	}
	for _, damping := range [][2]string{{"m_LinearDamping", "linear_damp"}, {"m_AngularDamping", "angular_damp"}} {
		if rate, ok := g.number(c, damping[0], damping[1]); ok {
			n.set(damping[1]+"_mode", "1") // replace the project's default, which would be added
			n.set(damping[1], float(max(rate, 0)))
		}
	}
	frozen := bodyType == kinematicBody || !g.body.simulated
	if s.flat {
		frozen = setMotion2D(g, c) || frozen
	} else {
		setMotion3D(g, c)
	}
	if frozen {
		n.set("freeze", "true")
		n.set("freeze_mode", "1") // kinematic: it pushes others when code moves it
	}
}

// setMotion2D reports whether the constraints leave the body no way to move.
func setMotion2D(g *gameObject, c *project.Object) (frozen bool) {
	const position, rotation = 0b011, 0b100
	if scale, ok := g.number(c, "m_GravityScale", "gravity_scale"); ok {
		g.node.set("gravity_scale", float(scale))
	}
	if g.flag(c, "m_CollisionDetection", "continuous_cd") {
		g.node.set("continuous_cd", "2") // cast the shape
	}
	const neverSleep, startAsleep = 0, 2
	if mode, ok := g.number(c, "m_SleepingMode", "can_sleep"); ok && mode == neverSleep {
		g.node.set("can_sleep", "false")
	} else if mode == startAsleep {
		g.node.set("sleeping", "true")
	}
	stored, _ := g.number(c, "m_Constraints", "lock_rotation")
	constraints := int64(stored)
	if constraints&rotation != 0 || g.flag(c, "m_FixedAngle", "lock_rotation") {
		g.node.set("lock_rotation", "true")
	}
	if frozen = constraints == position|rotation; !frozen && constraints&position != 0 {
		g.omit(c, "its frozen position: a RigidBody2D cannot lock an axis")
	}
	return frozen
}

func setMotion3D(g *gameObject, c *project.Object) {
	if !g.switchedOn(c, "m_UseGravity", "gravity_scale") {
		g.node.set("gravity_scale", "0.0")
	}
	if g.flag(c, "m_CollisionDetection", "continuous_cd") {
		g.node.set("continuous_cd", "true")
	}
	constraints, _ := g.number(c, "m_Constraints", "axis_lock")
	for bit, axis := range strings.Fields("linear_x linear_y linear_z angular_x angular_y angular_z") {
		if int64(constraints)&(2<<bit) != 0 {
			g.node.set("axis_lock_"+axis, "true")
		}
	}
	if g.switchedOn(c, "m_ImplicitCom", "center_of_mass") {
		return
	}
	if center, ok := g.numbers(c, "m_CenterOfMass", "xyz", "center_of_mass"); ok {
		mirrored := maths.KeepForward().Vector(maths.Vec3(center))
		g.node.set("center_of_mass_mode", "1")
		g.node.set("center_of_mass", call("Vector3", mirrored[:]...))
	}
}

func noteMaterial(g *gameObject, c *project.Object) {
	if material, _ := g.reader.Field(g.reader.Object(c), "m_Material"); material.Value.Kind() == value.Ref {
		g.unknown("physics_material_override", "friction and bounce are in "+describeTarget(material.Value.Target())+", which is not read")
	}
}
