package formula

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

func settingFunctions() map[string]builtin {
	return reading(map[string]builtin{
		"constant":         define("name", KindNone, (*run).constant),
		"setting":          define("file field", KindNone, func(r *run, a []Value) Value { return r.setting(a[0].Text(), a[1].Text()) }),
		"fixed_timestep":   define("", KindFloat, (*run).fixedTimestep),
		"layer_name":       define("layer", KindString, (*run).layerName),
		"layer_number":     define("layer", KindInt, func(r *run, a []Value) Value { return r.layerNumber(a[0]) }),
		"layer_names":      define("value", KindList, func(r *run, a []Value) Value { return r.namesIn(r.mask(a[0])) }),
		"colliding_layers": define("layer dimension?", KindList, (*run).collidingLayers),
	})
}

func (r *run) constant(args []Value) Value {
	name := args[0].Text()
	data, err := r.project.Code().Constant(name)
	if err != nil {
		return r.fail("%v", err)
	}
	v := FromData(data)
	v.place = &place{path: name}
	return v
}

// setting returns a field of a file in ProjectSettings, not yet recorded as an
// input. With no file it is unknown: Unity's defaults would be a guess.
func (r *run) setting(file, field string) Value {
	file = strings.TrimSuffix(strings.TrimPrefix(file, "ProjectSettings/"), ".asset")
	fields := r.settings.Get(file, func() Value { return FromData(r.project.Setting(file)) })
	if fields.kind == KindUnknown {
		return fields
	}
	data, ok := fields.data.Lookup(field)
	if !ok {
		return r.failAs(value.MissingField, file+"."+field, "ProjectSettings/%s.asset has no field %s%s", file, shorten(field), fieldHint(field, fields.fieldNames()))
	}
	v := FromData(data)
	v.place = &place{path: field}
	return v
}

// fixedTimestep reads seconds, or Unity 6's count of ticks at a rational rate.
func (r *run) fixedTimestep([]Value) Value {
	step := r.use(r.setting("TimeManager", "Fixed Timestep"))
	if step.kind == KindStruct {
		ticks := r.binary("*", r.read(step, "m_Count"), r.read(step, "m_Rate", "m_Denominator"))
		step = r.binary("/", ticks, r.read(step, "m_Rate", "m_Numerator"))
	}
	if step = r.argument("fixed_timestep", "x", step); step.kind == KindUnknown {
		return step.expecting(KindFloat)
	}
	return Value{kind: KindFloat, data: value.OfFloat(step.float())}
}
