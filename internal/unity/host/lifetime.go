package host

import (
	"maps"
	"slices"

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
	failure   *interp.Unknown
}

func (h *Host) duplicate(c *interp.Call) interp.Value {
	original := c.Args[0]
	d := &duplicator{Host: h, call: c, copies: map[*interp.Object]*interp.Object{}}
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

func (d *duplicator) fill(original *interp.Object, copied *unityObject) {
	used := original.Type.InstanceFields()
	copied.copies, copied.snapshot = &instance{copies: d.copies}, map[*types.Field]interp.Value{}
	if data, ok := original.Data().(*unityObject); ok {
		copied.stored, copied.imported, copied.copies.outer = data.stored, data.imported, data.copies
		snapshot := slices.SortedFunc(maps.Keys(data.snapshot), func(a, b *types.Field) int { return a.Slot - b.Slot })
		used = slices.Concat(data.asked, snapshot)
	}
	d.copyFields(interp.OfObject(original), used, copied.snapshot, 0)
}

func (d *duplicator) copyFields(original interp.Value, fields []*types.Field, into map[*types.Field]interp.Value, depth int) {
	for _, f := range fields {
		if d.IsSerialized(original.Type, f) {
			v, _ := d.call.Peek(original, f)
			into[f] = d.copyValue(v, depth)
		}
	}
}

// deepestCopy is where Unity stops copying classes that hold their own kind.
const deepestCopy = 10

func (d *duplicator) copyValue(v interp.Value, depth int) interp.Value {
	o := v.Object()
	switch {
	case !d.call.Spend(1) || v.Unknown() != nil:
		return v
	case o == nil && v.Type.Kind == types.Struct && !v.Type.Library:
		fields := make([]interp.Value, len(v.Type.InstanceFields()))
		for i, f := range v.Type.InstanceFields() {
			if fields[i] = d.Machine.Blank(f.Type); d.IsSerialized(v.Type, f) {
				fields[i] = d.copyValue(v.Field(i), depth)
			}
		}
		return interp.OfStruct(v.Type, fields)
	case o == nil || o.Type.AssignableTo(d.object) && d.copies[o] == nil:
		return v
	case d.copies[o] != nil:
		return interp.OfObject(d.copies[o])
	case ItemType(o.Type) != nil:
		return d.copyList(v, depth)
	case depth > deepestCopy || o.Type.Kind != types.Class:
		return interp.OfUnknown(v.Type, d.call.Unknown("copies a "+o.Type.Name+" that is nested too deeply").Unknown())
	default:
		copied := &inline{snapshot: map[*types.Field]interp.Value{}}
		d.copyFields(v, o.Type.InstanceFields(), copied.snapshot, depth+1)
		return interp.OfObject(d.Machine.Stored(o.Type, copied))
	}
}

func (d *duplicator) copyList(list interp.Value, depth int) interp.Value {
	array, size := list, interp.Value{}
	if list.Type.Kind != types.Array {
		array, _ = d.call.Peek(list, list.Type.Field("items"))
		size, _ = d.call.Peek(list, list.Type.Field("size"))
	}
	for _, part := range []interp.Value{array, size} {
		if why := part.Unknown(); why != nil {
			return interp.OfUnknown(list.Type, why)
		}
	}
	items := d.items(array)
	if size.Type != nil {
		items = items[:size.Int()]
	}
	copies := make([]interp.Value, len(items))
	for i, item := range items {
		copies[i] = d.copyValue(item, depth)
	}
	return d.List(list.Type, copies)
}
