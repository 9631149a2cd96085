package interp

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (m *Machine) newArray(n *ir.NewArray) Value {
	given := m.evalAll(n.Lengths)
	if !m.live() {
		return Value{}
	}
	if why := firstUnknown(given...); why != nil {
		m.mayThrow(why)
		made := *why
		made.alias = alias{holds: n.Type().Elem.IsReference()}
		return OfUnknown(n.Type(), &made)
	}
	size, lengths, from := 1, make([]int, len(given)), (*trace)(nil)
	for i, length := range given {
		if length.Int() < 0 {
			return m.throwNew("System.OverflowException")
		}
		lengths[i] = int(min(length.Int(), maxSteps))
		size, from = min(size*lengths[i], maxSteps), union(from, length.trace)
	}
	if !m.spend(size * itemSteps) {
		return Value{}
	}
	items := m.evalAll(n.Items)
	if len(items) == 0 {
		items = make([]Value, size)
		zero := m.Blank(n.Type().Elem)
		for i := range items {
			items[i] = zero
		}
	}
	if !m.live() {
		return Value{}
	}
	for _, item := range items[:min(len(n.Items), len(items))] {
		m.stash(item, nil)
	}
	o := m.newFilled(n.Type(), items)
	if len(lengths) > 1 {
		o.lengths = lengths
	}
	return OfObject(o).with(from)
}

func (o *Object) length(dimension int) int {
	if o.lengths == nil {
		return len(o.slots)
	}
	return o.lengths[dimension]
}

// element returns an array and the offset of an item in it, or throws.
func (m *Machine) element(n *ir.Element) (array, offset Value) {
	array = m.eval(n.Array)
	return m.locate(n, array, m.evalAll(n.Indices))
}

// locate is element, once its operands are evaluated.
func (m *Machine) locate(n *ir.Element, array Value, indices []Value) (_, offset Value) {
	m.frame.line = n.Line()
	if array = m.dereference(array); !m.live() {
		return Value{}, Value{}
	}
	var from *trace
	for _, index := range indices {
		from = union(from, index.trace)
	}
	o := array.Object()
	if why := firstOf(firstUnknown(indices...), array.Unknown()); why != nil {
		m.mayThrow(why)
		if o == nil {
			array.Type = n.Array.Type()
		}
		return array, OfUnknown(m.intType, why).with(from)
	}
	if o == nil || o.Type.Kind != types.Array || len(indices) != max(len(o.lengths), 1) {
		return m.abort(m.unsupported("an index")), Value{}
	}
	at := 0
	for i, index := range indices {
		if index.Uint() >= uint64(o.length(i)) {
			return m.throwNew("System.IndexOutOfRangeException"), Value{}
		}
		at = at*o.length(i) + int(index.Int())
	}
	return array, m.ofInt(at).with(from)
}

// readItem also reads the one slot of a boxed struct.
func (m *Machine) readItem(array, offset Value) Value {
	if !m.live() {
		return Value{}
	}
	from := union(array.trace, offset.trace)
	if why := array.Unknown(); why != nil {
		return OfUnknown(m.itemType(array.Type), why.ofItem()).with(from)
	}
	if why := offset.Unknown(); why != nil {
		return OfUnknown(m.itemType(array.Type), why.lost()).with(from)
	}
	return m.read(array.Object(), int(offset.Int()), nil).with(from)
}

func (m *Machine) itemType(array *types.Type) *types.Type {
	if array.Kind == types.Array {
		return array.Elem
	}
	return m.objectType
}

func (m *Machine) writeItem(array, offset, v Value) {
	switch m.stash(v, nil); {
	case array.Unknown() != nil:
		// The library's own arrays are reached only through the collection that holds them.
		if !m.inLibrary(func(method *types.Method) bool {
			return !method.Static && method.Owner.Name != "ArrayOf" && method.Name != "CopyTo"
		}) {
			m.forgetAliases(array)
		}
	case offset.Unknown() != nil:
		m.forgetObject(array.Object(), m.changedThrough("an item", offset.Unknown()))
	case m.misfits(v, array.Object().Type):
		m.throwNew("System.ArrayTypeMismatchException")
	default:
		m.write(&array.Object().slots[offset.Int()], v)
	}
}

// misfits reports whether an array, reached as one of a base class, cannot hold v.
func (m *Machine) misfits(v Value, array *types.Type) bool {
	if m.frame.library || array.Kind != types.Array || array.Elem.Kind != types.Class && array.Elem.Kind != types.String || v.IsNull() {
		return false
	}
	fits, why := m.instanceOf(v, array.Elem)
	return !fits && why == nil
}

// itemsOf returns every item of a known array.
func (m *Machine) itemsOf(array Value) []Value {
	o := array.Object()
	if o == nil || o.Type.Kind != types.Array || !m.spend(len(o.slots)) {
		return nil
	}
	items := make([]Value, len(o.slots))
	for i := range items {
		items[i] = m.read(o, i, nil).with(array.trace)
	}
	return items
}
