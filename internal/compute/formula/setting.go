package formula

import (
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

func settingFunctions() map[string]builtin {
	return reading(map[string]builtin{
		"constant":         define("name", kind.None, constant),
		"setting":          define("file field", kind.None, setting),
		"fixed_timestep":   define("", kind.Float, fixedTimestep),
		"layer_name":       define("layer", kind.String, layerName),
		"layer_number":     define("layer", kind.Int, func(e *env, a []Value) Value { return layerNumber(e, a[0]) }),
		"layer_names":      define("value", kind.List, func(e *env, a []Value) Value { return namesIn(e, maskOf(e, a[0])) }),
		"colliding_layers": define("layer dimension?", kind.List, collidingLayers),
	})
}

func constant(e *env, args []Value) Value {
	name := args[0].Text()
	data, err := e.unity.Project.Code().Constant(name)
	if err != nil {
		return e.fail("%v", err)
	}
	return fromDatum(provenance.Datum{Place: provenance.Place{Path: name}, Value: data})
}

func setting(e *env, args []Value) Value {
	d, failure := e.unity.Setting(args[0].Text(), args[1].Text())
	return e.answer(fromDatum(d), failure)
}

func fixedTimestep(e *env, _ []Value) Value {
	seconds, failure := e.unity.FixedTimestep()
	return e.answer(ofFloat(seconds), failure).expecting(kind.Float)
}
