package formula

import (
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func transformFunctions() map[string]builtin {
	return reading(map[string]builtin{
		"position":     measuring(kind.Vec3, func(s *engine.Space, o *project.Object) Value { return ofVec(kind.Vec3, s.Position(o)) }),
		"rotation":     measuring(kind.Quat, func(s *engine.Space, o *project.Object) Value { return ofQuat(s.Rotation(o)) }),
		"scale":        measuring(kind.Vec3, func(s *engine.Space, o *project.Object) Value { return ofVec(kind.Vec3, s.Scale(o)) }),
		"world_radius": define("collider", kind.Float, worldRadius),
	})
}

func measuring(returns kind.Kind, measure func(*engine.Space, *project.Object) Value) builtin {
	return define("object ancestor?", returns, func(e *env, args []Value) Value {
		var ancestor *project.Object
		if len(args) > 1 {
			if ancestor = args[1].object.GameObject(); ancestor == nil {
				return e.fail("%s is not on a GameObject", engine.Label(args[1].object.Object))
			}
		}
		return e.onGameObject(args[0].object, func(holder *project.Object) Value {
			if v, moved := movedByCode(args[0]); moved {
				return v
			}
			space := e.unity.Space(ancestor)
			v := measure(space, holder)
			return e.answer(v, space.Failure)
		})
	})
}

// worldRadius takes a round collider, or anything on a GameObject that has just one.
func worldRadius(e *env, args []Value) Value {
	given := args[0].object
	return e.onGameObject(given, func(*project.Object) Value {
		if v, moved := movedByCode(args[0]); moved {
			return v
		}
		space := e.unity.Space(nil)
		switch collider := onlyMatch(e, space.RoundColliders(given.Object), "round colliders", "pass the one that is meant"); collider.kind {
		case kind.Unknown:
			return collider
		case kind.None:
			return e.fail("world_radius needs a circle, sphere or 3D capsule collider, which %s neither is nor has", engine.Label(given.Object))
		default:
			radius := space.Radius(collider.object.Object)
			return e.answer(ofFloat(radius), space.Failure)
		}
	})
}

// movedByCode keeps these functions, which read the files, from giving what started or after has made stale.
func movedByCode(v Value) (Value, bool) {
	if v.live == nil || !v.live.session.code().HasMoved(v.live.state, v.object.GameObject()) {
		return Value{}, false
	}
	label := engine.Label(v.object.Object)
	return Unknown(value.RunTime, v.object.Asset().Path, "code has moved or resized "+label+"; read its C# members, such as x.transform.lossyScale"), true
}
