package interp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Object is an instance of a class, an array, a boxed struct or an iterator.
type Object struct {
	Type *types.Type

	slots    []slot
	lengths  []int // of an array of several dimensions
	iterator *iterator
	heldBy   *types.Field // of a collection: the field that it was last read from
	id       int
	born     uint32
	tick     uint32

	// A hosted object's fields are filled when first used.
	hosted bool
	data   any
	fresh  *Object // a constructed twin, which has the values of its unstored fields
	loaded *journal

	// A resident object is there in every state, so the running game may have changed it.
	resident bool
	prepared bool
	group    *group
	phases   *slot // which of Awake, OnEnable and Start it has run
	flags    *[flagCount]slot
	forgot   *slot // the mark of when all its fields became unknown
}

func (*Object) payload() {}

// Data returns what the host made the object with.
func (o *Object) Data() any { return o.data }

func (o *Object) sameShape(other *Object) bool {
	return types.Identical(o.Type, other.Type) && len(o.slots) == len(other.slots) && slices.Equal(o.lengths, other.lengths) &&
		!o.hosted && !other.hosted && o.iterator == nil && other.iterator == nil && o.forgot == nil && other.forgot == nil
}

func (o *Object) isBox() bool { return o.Type.Kind == types.Struct }

// allocate returns an object of the present state, whose slots have no content yet.
func (m *Machine) allocate(t *types.Type, size int) *Object {
	m.objects++
	m.steps += size
	o := &Object{Type: t, slots: make([]slot, size), id: m.objects, born: m.open.id, tick: m.tick}
	for i := range o.slots {
		o.slots[i] = m.newSlot()
	}
	if m.settling != nil {
		m.settling.objects = append(m.settling.objects, o)
	}
	return o
}

func (m *Machine) newObject(t *types.Type) *Object {
	fields := t.InstanceFields()
	o := m.allocate(t, len(fields))
	for i, f := range fields {
		o.slots[i].content = content{value: m.Blank(f.Type), tick: m.tick, status: blank}
	}
	return o
}

func (m *Machine) newFilled(t *types.Type, values []Value) *Object {
	o := m.allocate(t, len(values))
	for i, v := range values {
		o.slots[i].content = content{value: v, tick: m.tick, status: written}
	}
	return o
}

// Blank returns default(T).
func (m *Machine) Blank(t *types.Type) Value { return m.blankWithin(t, 0) }

// deepestStruct stops a struct that holds itself, which C# refuses.
const deepestStruct = 16

func (m *Machine) blankWithin(t *types.Type, depth int) Value {
	switch {
	case t.Kind == types.Missing || t.Kind == types.TypeParam:
		return OfUnknown(t, m.unknownHere(NoSource, t.Name, "the type %s, used %s, has no source in the project"))
	case t.Kind == types.Decimal:
		return Value{Type: t, ref: decimalValue{}}
	case t.Kind == types.Struct:
		declared := t.InstanceFields()
		if m.steps += len(declared); depth > deepestStruct || m.steps > m.limit {
			return OfUnknown(t, m.unknownHere(Limit, t.Name, "the struct %s, used %s, is too large"))
		}
		fields := make([]Value, len(declared))
		for i, f := range declared {
			fields[i] = m.blankWithin(f.Type, depth+1)
		}
		return OfStruct(t, fields)
	case t.Kind == types.Bool || t.Kind == types.Enum || t.Kind.IsNumeric():
		return Value{Type: t}
	default:
		return Null(t)
	}
}

// Stored returns an object that is there in every state, whose fields come from the host.
func (m *Machine) Stored(t *types.Type, data any) *Object {
	o := m.newResident(t, len(t.InstanceFields()))
	o.hosted, o.data = true, data
	return o
}

func (m *Machine) newResident(t *types.Type, size int) *Object {
	m.objects++
	return &Object{Type: t, slots: make([]slot, size), id: m.objects, resident: true}
}

// StoredArray returns an array that is there in every state.
func (m *Machine) StoredArray(t *types.Type, items []Value) Value {
	o := m.newResident(t, len(items))
	for i, item := range items {
		o.slots[i].content = content{value: m.withRunningFields(item), status: initial}
	}
	return OfObject(o)
}

// StoredList returns a List that is there in every state.
func (m *Machine) StoredList(t *types.Type, items []Value) Value {
	o := m.newResident(t, len(t.InstanceFields()))
	for i, f := range t.InstanceFields() {
		v := m.Blank(f.Type)
		switch f.Name {
		case "items":
			v = m.StoredArray(f.Type, items)
		case "size":
			v = m.ofInt(len(items))
		}
		o.slots[i].content = content{value: v, status: initial}
	}
	return OfObject(o)
}

// box gives a struct an identity, so that changes made through an interface last.
func (m *Machine) box(v Value) Value {
	if _, isStruct := v.ref.(*structure); !isStruct {
		return v
	}
	return OfObject(m.newFilled(v.Type, []Value{v}))
}

func (m *Machine) unbox(v Value) Value {
	if o := v.Object(); o != nil && o.isBox() {
		return m.read(o, 0, nil).with(v.trace)
	}
	return v
}

// duplicate returns a shallow copy of an object.
func (m *Machine) duplicate(o *Object) Value {
	if !m.spend(len(o.slots) * itemSteps) {
		return Value{}
	}
	values := make([]Value, len(o.slots))
	for i := range values {
		values[i] = m.read(o, i, o.field(i))
	}
	copied := m.newFilled(o.Type, values)
	copied.lengths = o.lengths
	return OfObject(copied)
}

// field returns the field in a slot, or nil for an object that has none.
func (o *Object) field(slot int) *types.Field {
	if o.Type.Kind != types.Class || o.iterator != nil {
		return nil
	}
	return o.Type.InstanceFields()[slot]
}
