package host

import (
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func lifetimeExterns() map[string]interp.Extern {
	return map[string]interp.Extern{
		"Internal.Lifetime.Create(Type)":                hosted((*Host).create),
		"Internal.Lifetime.Duplicate(Object)":           hosted((*Host).duplicate),
		"Internal.Lifetime.RunAwake(Object[])":          withHost((*Host).runAwake),
		"Internal.Lifetime.Required(Type)":              hosted((*Host).required),
		"Internal.Lifetime.Retire(Object)":              withHost((*Host).retire),
		"Internal.Lifetime.SetEnabled(Behaviour, bool)": withHost((*Host).setEnabled),
		"GameObject.SetActive(bool)":                    withHost((*Host).setActive),
		"Object.Destroy(Object, float)":                 withHost((*Host).destroy),
	}
}

func (h *Host) create(c *interp.Call) interp.Value {
	t := c.Args[0].TypeValue()
	if !t.AssignableTo(h.object) || t.IsAbstract() {
		return c.Unknown("cannot make a " + t.Name)
	}
	return c.New(t, &unityObject{})
}

func (h *Host) runAwake(c *interp.Call) interp.Value {
	if c.Args[0].Unknown() != nil {
		return interp.Value{} // what those scripts would set stays unknown, as they have not started
	}
	var scripts []interp.Script
	for _, script := range c.Items(c.Args[0]) {
		if o := script.Object(); o != nil {
			scripts = append(scripts, h.script(o))
		}
	}
	c.Awaken(scripts)
	return interp.Value{}
}

// instance pairs the objects that one call of Instantiate copied with their copies.
type instance struct {
	outer  *instance // that made the originals, if they are copies too
	copies map[*interp.Object]*interp.Object
}

// of returns what a reference to a stored object has become.
func (in *instance) of(o *interp.Object) *interp.Object {
	if in == nil {
		return o
	}
	return in.copyOf(in.outer.of(o))
}

func (in *instance) copyOf(o *interp.Object) *interp.Object {
	if copied := in.copies[o]; copied != nil {
		return copied
	}
	return o
}

// duplicator copies an object, and with a component or GameObject all the hierarchy below it.
// A field that code has not used is left to be read from the files, so a large prefab costs little.
type duplicator struct {
	*Host
	call      *interp.Call
	originals []*interp.Object
	copies    map[*interp.Object]*interp.Object
	shared    map[*interp.Object]*interp.Object // the copies of plain objects that are stored by reference
	nesting   int
	failure   *interp.Unknown
}

func (h *Host) duplicate(c *interp.Call) interp.Value {
	original := c.Args[0]
	d := &duplicator{Host: h, call: c, copies: map[*interp.Object]*interp.Object{}, shared: map[*interp.Object]*interp.Object{}}
	var top interp.Value
	switch {
	case original.Type.AssignableTo(h.component):
		top = d.addHierarchy(d.peek(original, "m_GameObject"))
	case original.Type.AssignableTo(h.gameObject):
		top = d.addHierarchy(original)
	default:
		d.add(original)
	}
	if d.failure != nil || c.Stopped() {
		return interp.OfUnknown(original.Type, d.failure)
	}
	for _, o := range d.originals {
		d.fill(o, d.copies[o].Data().(*unityObject))
	}
	if top.Object() != nil {
		snapshot := d.copies[top.Object()].Data().(*unityObject).snapshot
		father, placed := top.Type.Field("m_Father"), top.Type.Field("m_Placed")
		snapshot[father] = interp.Null(father.Type)
		snapshot[placed], snapshot[top.Type.Field("m_Anchored")] = interp.OfBool(placed.Type, true), interp.OfBool(placed.Type, true)
	}
	return interp.OfObject(d.copies[original.Object()])
}

// peek returns a field of the engine's own, and notes if it is unknown.
func (d *duplicator) peek(v interp.Value, name string) interp.Value {
	if v.Object() == nil {
		return v
	}
	v, _ = d.call.Peek(v, d.engineOwner(v.Type).Field(name))
	if d.failure == nil {
		d.failure = v.Unknown()
	}
	return v
}

// engineOwner returns the nearest base that is the engine's, whose fields a script's cannot hide.
func (*Game) engineOwner(t *types.Type) *types.Type {
	for !t.Library && t.Base() != nil {
		t = t.Base()
	}
	return t
}

func (d *duplicator) items(array interp.Value) []interp.Value {
	if array.Object() == nil {
		return nil
	}
	return d.call.Items(array)
}

func (d *duplicator) add(v interp.Value) {
	if o := v.Object(); o != nil && d.copies[o] == nil && d.call.Spend(objectSteps) {
		d.originals, d.copies[o] = append(d.originals, o), d.call.New(o.Type, &unityObject{}).Object()
	}
}

// objectSteps is the price of copying one object.
const objectSteps = 20

// addHierarchy returns the GameObject's transform.
func (d *duplicator) addHierarchy(holder interp.Value) interp.Value {
	if holder.Object() == nil || d.copies[holder.Object()] != nil || d.call.Stopped() {
		return holder
	}
	d.add(holder)
	if data, ok := holder.Object().Data().(*unityObject); ok && data.stored != nil {
		for _, component := range data.stored.Components() {
			d.add(d.related(data, component))
		}
	}
	for _, component := range d.items(d.peek(holder, "m_Added")) {
		d.add(component)
	}
	transform := d.peek(holder, "m_Transform")
	for _, child := range d.items(d.peek(transform, "m_Children")) {
		d.addHierarchy(d.peek(child, "m_GameObject"))
	}
	return transform
}
