package formula

import (
	"math"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/engine"
)

func (v Value) isMask() bool {
	_, ok := v.data.Field(engine.MaskBits)
	return ok
}

// withLayers applies f to the project's layers, unless they or needed are unknown.
func withLayers(e *env, needed Value, f func(*engine.Layers) Value) Value {
	if needed.kind == kind.Unknown {
		return needed
	}
	layers, failure := e.unity.Layers()
	if failure != nil {
		return e.failed(failure)
	}
	return f(layers)
}

// layerNumber accepts a layer's number, its name, or an object on it.
func layerNumber(e *env, layer Value) Value {
	switch {
	case layer.kind == kind.Unknown:
		return layer
	case layer.kind == kind.Ref:
		if layer = e.follow(layer); layer.kind == kind.Ref {
			layer = argument(e, "a layer", "index", layerOf(e, []Value{layer}))
		}
		return layerNumber(e, layer)
	case layer.kind == kind.String:
		return withLayers(e, layer, func(layers *engine.Layers) Value {
			number, failure := layers.Number(layer.Text())
			return e.answer(ofInt(int64(number)), failure)
		})
	case (layer.kind == kind.Int || layer.kind == kind.Enum) && layer.data.Uint() < engine.LayerCount:
		return layer.plain()
	default:
		return e.fail("a layer is a name, an object or a number from 0 to 31, not %s", layer.describe())
	}
}

func layerName(e *env, args []Value) Value {
	number := layerNumber(e, args[0])
	return withLayers(e, number, func(layers *engine.Layers) Value {
		name, failure := layers.Name(int(number.data.Int()))
		return e.answer(ofString(name), failure)
	})
}

// maskOf returns the bits of a LayerMask, of one layer, or of a list of either.
func maskOf(e *env, v Value) Value {
	switch {
	case v.isMask():
		if v = argument(e, "a LayerMask", "index", read(e, v, engine.MaskBits)); v.kind == kind.Unknown {
			return v
		}
		return ofInt(v.data.Int() & math.MaxUint32)
	case v.kind == kind.List:
		var bits int64
		for _, item := range e.items(v) {
			if item = maskOf(e, item); item.kind == kind.Unknown {
				return item
			}
			bits |= item.data.Int()
		}
		return ofInt(bits)
	default:
		if v = layerNumber(e, v); v.kind == kind.Unknown {
			return v
		}
		return ofInt(1 << v.data.Int())
	}
}

func inMask(e *env, mask, layer Value) Value {
	mask, layer = maskOf(e, mask), maskOf(e, layer)
	for _, v := range []Value{mask, layer} {
		if v.kind == kind.Unknown {
			return v
		}
	}
	return ofBool(mask.data.Int()&layer.data.Int() == layer.data.Int())
}

func namesIn(e *env, mask Value) Value {
	return withLayers(e, mask, func(layers *engine.Layers) Value {
		var names []Value
		for _, name := range layers.In(uint32(mask.data.Int())) {
			names = append(names, ofString(name))
		}
		return e.list(names)
	})
}

// collidingLayers needs no dimension where it does not matter: the matrices
// agree on the layer, or the project has only one.
func collidingLayers(e *env, args []Value) Value {
	number := layerNumber(e, args[0])
	if number.kind == kind.Unknown {
		return number
	}
	var rows []Value
	for _, physics := range physicsMeant(e, args) {
		row, failure := e.unity.CollisionMask(physics, int(number.data.Int()))
		rows = append(rows, e.answer(ofInt(int64(row)), failure))
	}
	if len(rows) == 0 || !value.Equal(rows[0].data, rows[len(rows)-1].data) {
		return e.fail(`say which physics is meant: colliding_layers(x, "2d") or colliding_layers(x, "3d")`)
	}
	return namesIn(e, rows[0])
}

func physicsMeant(e *env, args []Value) []engine.Physics {
	if len(args) > 1 && args[1].Text() != "" {
		return map[string][]engine.Physics{"2d": {engine.Physics2D}, "3d": {engine.Physics3D}}[strings.ToLower(args[1].Text())]
	}
	if len(args) == 1 && args[0].kind == kind.Ref {
		if physics := engine.PhysicsOf(e.follow(args[0]).object.Object); physics != "" {
			return []engine.Physics{physics}
		}
	}
	return e.unity.ConfiguredPhysics()
}
