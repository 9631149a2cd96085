package host

import (
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/mathf"
	"github.com/unity2data/unity2data/internal/unity/maths"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func searchExterns() map[string]interp.Extern {
	return map[string]interp.Extern{
		"Internal.Search.Stored(GameObject, Type, bool)": hosted((*Host).storedComponents),
		"Internal.Search.Matches(Component, Type)": hosted(func(_ *Host, c *interp.Call) interp.Value {
			return c.Bool(c.Args[0].Type.AssignableTo(c.Args[1].TypeValue()))
		}),
		"Internal.Search.Given<T>(bool, T)": interp.Pure(func(c *interp.Call) interp.Value { return c.Args[1] }),
		"Internal.Search.IsKnown(object)":   func(c *interp.Call) interp.Value { return c.Bool(c.Args[0].Unknown() == nil) },
		"Internal.Search.Held<T>(T)":        func(c *interp.Call) interp.Value { return c.Args[0].OrAnyKnown() },
		"Internal.Search.TypeNamed(string)": hosted((*Host).typeNamed),
		"Transform.LossyScale(Transform[])": interp.Pure(lossyScale),
	}
}

func (h *Host) storedComponents(c *interp.Call) interp.Value {
	data, _ := c.Args[0].Object().Data().(*unityObject)
	wanted, all := c.Args[1].TypeValue(), c.Args[2].Bool()
	switch {
	case data != nil && data.imported != nil:
		return Unknown(c.Method.Result, unread(data.imported))
	case data == nil || data.stored == nil:
		return c.NewArray(c.Method.Result, nil)
	}
	holder := data.stored.Object
	var found []interp.Value
	var gap *value.Why
	for _, component := range holder.Components() {
		switch is, doubt := h.isOfType(component, wanted); {
		case is:
			found = append(found, h.related(data, component))
		case doubt != nil && (all || found == nil):
			gap = doubt
		}
	}
	if gap == nil && holder.MayHide(wanted.Name) && (all || found == nil) {
		gap = holder.Opaque()
	}
	if c.Spend(len(holder.Components())); gap != nil {
		return Unknown(c.Method.Result, *gap)
	}
	return c.NewArray(c.Method.Result, found)
}

// isOfType may be in doubt where a class or one of its bases has no source. Such
// a class cannot derive from one of the project's own.
func (g *Game) isOfType(o *project.Object, wanted *types.Type) (is bool, doubt *value.Why) {
	actual := g.TypeOf(o)
	if actual.AssignableTo(wanted) || wanted.Kind == types.Missing && o.Is(wanted.Name) {
		return true, nil
	}
	unidentified := o.IsScript() && (actual == g.behaviour || actual == g.scriptable) || actual == g.component || actual.HasMissingBase()
	if unidentified && (wanted.Kind == types.Missing || wanted.Library && o.IsScript() == wanted.AssignableTo(g.behaviour) && wanted.Name != "Transform") {
		return false, &value.Why{Code: value.UnknownType, Subject: o.Type(), Text: engine.Label(o) + " may be a " + wanted.Name + ", as not all of its class has source"}
	}
	return false, nil
}

func (h *Host) typeNamed(c *interp.Call) interp.Value {
	if found := h.Universe.Named(c.Args[0].Text()); len(found) == 1 {
		return interp.OfType(c.Method.Result, found[0])
	}
	return c.Unknown("names no one class that has source")
}

func lossyScale(c *interp.Call) interp.Value {
	var chain maths.Chain
	for _, transform := range c.Items(c.Args[0]) {
		rotation, scale := c.Get(transform, transform.Type.Field("localRotation")), c.Get(transform, transform.Type.Field("localScale"))
		for _, v := range []interp.Value{rotation, scale} {
			if why := v.AnyUnknown(); why != nil {
				return interp.OfUnknown(c.Method.Result, why)
			}
		}
		chain = append(chain, maths.Transform{Rotation: mathf.Quaternion[float64](rotation), Scale: mathf.Vector[float64](scale)})
	}
	return mathf.Struct(c.Method.Result, new(chain.Scale())[:])
}
