package formula

// argument returns v if it suits the parameter, and otherwise an unknown. A
// reference passed as an object is followed.
func argument(e *env, function, param string, v Value) Value {
	if v.kind == KindUnknown {
		return v
	}
	var ok bool
	var wanted string
	switch param {
	case "value", "layer", "curve": // these take several kinds, and check for themselves
		return v
	case "object", "ancestor", "collider":
		if v.kind == KindRef {
			return e.follow(v)
		}
		wanted = "an object"
	case classParam, "text", "name", "file", "field", "reason", "separator", "old", "new", "dimension":
		ok, wanted = v.kind == KindString || v.kind == KindEnum, "text"
	case "list":
		if v.isFlags() {
			return flagList(e, v)
		}
		ok, wanted = v.kind == KindList, "a list"
	case "vector":
		ok, wanted = v.kind == KindVec2 || v.kind == KindVec3, "a vec2 or vec3"
		if v.kind == KindList {
			return e.fail("%s needs %s, not a list; vec2(list) and vec3(list) convert one, and len(list) counts it", function, wanted)
		}
	case "quat":
		ok, wanted = v.kind == KindQuat, "a quat"
	case "index", "digits":
		ok, wanted = v.kind == KindInt || v.kind == KindEnum, "a whole number"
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
