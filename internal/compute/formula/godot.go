package formula

import (
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/maths"
)

func godotFunctions() map[string]builtin {
	return map[string]builtin{
		"godot_2d":       define("vector pixels_per_unit", kind.Vec2, godot2D),
		"godot_angle":    define("value", kind.Float, godotAngle),
		"godot_3d":       mirroring("godot_3d", maths.KeepForward()),
		"godot_3d_model": mirroring("godot_3d_model", maths.MatchModels()),
		"godot_mask":     define("value", kind.Int, func(e *env, a []Value) Value { return maskOf(e, a[0]) }),
	}
}

func godot2D(_ *env, args []Value) Value {
	pixels := args[1].float()
	return ofVec(kind.Vec2, args[0].vec().Scaled(maths.Vec3{pixels, -pixels}))
}

func godotAngle(e *env, args []Value) Value {
	switch v := args[0]; {
	case v.kind == kind.Quat:
		return ofFloat(maths.Angle2D(v.quat()))
	case v.isNumber():
		return ofFloat(-maths.Radians(v.float()))
	default:
		return e.fail("godot_angle needs a quat or degrees, not %s", v.describe())
	}
}

func mirroring(name string, mirror maths.Mirror) builtin {
	return keeping(define("value", kind.None, func(e *env, args []Value) Value {
		switch v := args[0]; v.kind {
		case kind.Vec3:
			return ofVec(kind.Vec3, mirror.Vector(v.vec()))
		case kind.Quat:
			return ofQuat(mirror.Rotation(v.quat()))
		default:
			return e.fail("%s needs a vec3 or a quat, not %s", name, v.describe())
		}
	}))
}
