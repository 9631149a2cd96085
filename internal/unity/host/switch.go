package host

// This file finds the scripts that a change of activity concerns.

import (
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (h *Host) setActive(c *interp.Call) interp.Value {
	c.Switch(h.scriptsOf(c, c.This.Object()), func() { c.Set(c.This, h.gameObject.Field("activeSelf"), c.Args[0]) })
	return interp.Value{}
}

func (h *Host) setEnabled(c *interp.Call) interp.Value {
	c.Switch(h.scriptsOf(c, c.Args[0].Object()), func() { c.Set(c.Args[0], c.Method.Params[0].Type.Field("m_Enabled"), c.Args[1]) })
	return interp.Value{}
}

func (h *Host) destroy(c *interp.Call) interp.Value {
	o, delay := c.Args[0].Object(), c.Args[1]
	if o != nil && delay.Unknown() == nil && delay.Float() <= 0 {
		c.Doom(o, h.scriptsOf(c, o))
	}
	return interp.Value{}
}

func (h *Host) retire(c *interp.Call) interp.Value {
	c.Retire(h.scriptsOf(c, c.Args[0].Object()))
	return interp.Value{}
}

// scriptsOf returns o if it is a script, and for a GameObject those on it and below it, active or not.
func (h *Host) scriptsOf(c *interp.Call, o *interp.Object) (scripts []interp.Script) {
	items := func(of *interp.Object, which interp.EngineField) []interp.Value {
		if array := c.EngineField(of, which); array.Object() != nil {
			return c.Items(array)
		}
		return nil
	}
	for pending := []*interp.Object{o}; len(pending) > 0 && c.Spend(1); pending = pending[1:] {
		switch next := pending[0]; {
		case next == nil:
		case next.Type.AssignableTo(h.behaviour) && !next.Type.Library:
			scripts = append(scripts, h.script(next))
		case next.Type.AssignableTo(h.gameObject):
			if data, ok := next.Data().(*unityObject); ok && data.stored != nil {
				for _, component := range data.stored.Components() {
					if component.Class() != nil {
						pending = append(pending, h.related(data, component).Object())
					}
				}
			}
			for _, added := range items(next, interp.AddedField) {
				pending = append(pending, added.Object())
			}
			transform := c.EngineField(next, interp.TransformField).Object()
			for _, child := range items(transform, interp.ChildrenField) {
				pending = append(pending, c.EngineField(child.Object(), interp.GameObjectField).Object())
			}
		}
	}
	return scripts
}

// script leaves it to the machine to see whether o is enabled when a message is due.
func (h *Host) script(o *interp.Object) interp.Script {
	return interp.Script{Object: o, Order: h.orderOf(o.Type), Enabled: true}
}

// required returns the classes that RequireComponent names.
func (h *Host) required(c *interp.Call) interp.Value {
	var found []interp.Value
	for t := range c.Args[0].TypeValue().Lineage() {
		for _, attribute := range t.Attributes() {
			if attribute.Name != "RequireComponent" || attribute.Args == nil {
				continue
			}
			args, _ := attribute.Args.Parse()
			for _, arg := range args {
				if v := h.attributeValue(t, arg.X); v.Unknown() == nil && !v.IsNull() && v.TypeValue().Kind == types.Class {
					found = append(found, interp.OfType(c.Method.Result.Elem, v.TypeValue()))
				}
			}
		}
	}
	return c.NewArray(c.Method.Result, found)
}
