package host

import (
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/unity/engine"
)

func settingExterns() map[string]interp.Extern {
	return map[string]interp.Extern{
		"Time.StoredTimestep()": asking(func(c *interp.Call, r *engine.Reader) (interp.Value, *engine.Failure) {
			seconds, failure := r.FixedTimestep()
			return c.Float(seconds), failure
		}),
		"Physics.StoredGravity()":       gravity(engine.Physics3D),
		"Physics2D.StoredGravity()":     gravity(engine.Physics2D),
		"LayerMask.NameToLayer(string)": layers(layerNumber),
		"LayerMask.LayerToName(int)":    layers(layerName),
	}
}

func asking(question func(*interp.Call, *engine.Reader) (interp.Value, *engine.Failure)) interp.Extern {
	return hosted(func(h *Host, c *interp.Call) interp.Value {
		return h.ask(c.Method.Result, func(r *engine.Reader) (interp.Value, *engine.Failure) { return question(c, r) })
	})
}

func gravity(physics engine.Physics) interp.Extern {
	return hosted(func(h *Host, c *interp.Call) interp.Value {
		stored, failure := h.index.Setting(string(physics), "m_Gravity")
		if failure != nil {
			return Unknown(c.Method.Result, failure.Why)
		}
		return h.Convert(stored, c.Method.Result)
	})
}

func layers(answer func(*interp.Call, *engine.Layers) interp.Value) interp.Extern {
	return asking(func(c *interp.Call, r *engine.Reader) (interp.Value, *engine.Failure) {
		all, failure := r.Layers()
		if failure != nil {
			return interp.Value{}, failure
		}
		return answer(c, all), nil
	})
}

// layerNumber gives -1 for a name that no layer has, and layerName "" for a layer with none, as Unity does.
func layerNumber(c *interp.Call, all *engine.Layers) interp.Value {
	number, _ := all.Number(c.Args[0].Text())
	return c.Int(int64(number))
}

func layerName(c *interp.Call, all *engine.Layers) interp.Value {
	name, _ := all.Name(int(c.Args[0].Int()))
	return c.String(name)
}
