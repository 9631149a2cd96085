package formula

import "github.com/unity2data/unity2data/internal/compute/kind"

// argument returns v if it suits the parameter, and otherwise an unknown. A
// reference passed as an object is followed.
func argument(e *env, function, param string, v Value) Value {
	if v.kind == kind.Unknown {
		return v
	}
	var ok bool
	var wanted string
	switch param {
	case "value", "layer", "curve": // these take several kinds, and check for themselves
		return v
	case "object", "ancestor", "collider":
		if v.kind == kind.Ref {
			return e.follow(v)
		}
		wanted = "an object"
	case classParam, "text", "name", "file", "field", "reason", "separator", "old", "new", "dimension":
		ok, wanted = v.kind == kind.String || v.kind == kind.Enum, "text"
	case "list":
		if v.isFlags() {
			return flagList(e, v)
		}
		ok, wanted = v.kind == kind.List, "a list"
	case "vector":
		ok, wanted = v.kind == kind.Vec2 || v.kind == kind.Vec3, "a vec2 or vec3"
		if v.kind == kind.List {
			return e.fail("%s needs %s, not a list; vec2(list) and vec3(list) convert one, and len(list) counts it", function, wanted)
		}
	case "quat":
		ok, wanted = v.kind == kind.Quat, "a quat"
	case "index", "digits":
		ok, wanted = v.kind == kind.Int || v.kind == kind.Enum, "a whole number"
	default:
		ok, wanted = v.isNumber(), "a number"
	}
	if !ok {
		return e.fail("%s needs %s, not %s", function, wanted, v.describe())
	}
	return v
}

// flagList lets a flags value stand for the list of names that it is exported as.
func flagList(e *env, flags Value) Value {
	names, _ := flags.data.FlagNames()
	return e.generate(len(names), func(i int) Value { return ofString(names[i]) })
}
