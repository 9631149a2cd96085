package interp

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// place is what can be assigned, or passed by ref, with its parts already evaluated.
type place struct {
	kind   placeKind
	slot   *slot        // of a variable
	holder Value        // the object, array or receiver
	outer  *place       // the struct that holds the field or has the property
	field  *types.Field // of a field, static or part
	index  Value        // of an item: its offset
	node   ir.Expr      // of a static, property or opaque
	ofGame bool         // the game's code named the item, though the library may be what writes it
	args   []Value      // of an indexer
}

type placeKind uint8

const (
	variablePlace placeKind = iota
	fieldPlace
	staticPlace
	partPlace // a field of a struct
	itemPlace
	propertyPlace
	opaquePlace
)

func (*place) payload() {}

func (p *place) same(q *place) bool {
	return p == q || p.kind == q.kind && p.slot == q.slot && p.field == q.field && p.holder.ref == q.holder.ref &&
		identical(p.index, q.index) && (p.outer == q.outer || p.outer != nil && q.outer != nil && p.outer.same(q.outer))
}

func (p *place) reference(t *types.Type) Value { return Value{Type: t, ref: p} }

func (m *Machine) temporary(v Value) *place {
	s := new(m.newSlot())
	s.content = content{value: v, status: written}
	return &place{slot: s}
}

// placeOf evaluates the parts of a variable. Any other expression is put in a temporary.
func (m *Machine) placeOf(e ir.Expr) *place {
	switch n := e.(type) {
	case *ir.LocalRef:
		s := m.variable(n.Local)
		if p, isReference := s.value.ref.(*place); isReference {
			return p
		}
		return &place{slot: s}
	case *ir.This:
		if m.frame.self != nil {
			return m.frame.self
		}
	case *ir.FieldRef:
		switch {
		case n.Object == nil:
			return &place{kind: staticPlace, field: n.Field, node: n}
		case n.Object.Type().Kind == types.Struct:
			return &place{kind: partPlace, outer: m.placeOf(n.Object), field: n.Field}
		default:
			return &place{kind: fieldPlace, holder: m.eval(n.Object), field: n.Field}
		}
	case *ir.Element:
		array, index := m.element(n)
		return &place{kind: itemPlace, holder: array, index: index, node: n, ofGame: !m.frame.library}
	}
	return m.temporary(m.eval(e))
}

// targetOf is placeOf for the left of an assignment, which may also be a property.
func (m *Machine) targetOf(e ir.Expr) *place {
	switch n := e.(type) {
	case *ir.PropertyRef:
		p := &place{kind: propertyPlace, node: n}
		p.holder, p.outer = m.receiver(n.Object)
		p.args = m.evalAll(n.Args)
		return p
	case *ir.Opaque:
		if n.Kind == ir.Unsupported {
			return m.placeOf(e) // which gives up
		}
		p := &place{kind: opaquePlace, node: n}
		p.holder, p.outer = m.receiver(n.Object)
		for _, arg := range n.Args {
			m.eval(arg.X)
		}
		return p
	default:
		return m.placeOf(e)
	}
}

func (m *Machine) load(p *place) Value {
	if !m.live() {
		return Value{}
	}
	switch p.kind {
	case fieldPlace:
		return m.readField(p.holder, p.field)
	case staticPlace:
		return m.readStatic(p.field, p.node.(*ir.FieldRef).Via)
	case partPlace:
		return m.readField(m.loadStruct(p.outer, p.field.Owner), p.field)
	case itemPlace:
		return m.readItem(p.holder, p.index)
	case propertyPlace:
		n := p.node.(*ir.PropertyRef)
		return m.access(n, n.Property.Getter, p.holder, p.outer, p.args)
	case opaquePlace:
		return m.opaqueValue(p.node.(*ir.Opaque), p.holder)
	default:
		return p.slot.value
	}
}

// loadStruct allows for a local that is assigned field by field.
func (m *Machine) loadStruct(p *place, t *types.Type) Value {
	v := m.load(p)
	if !v.assigned() {
		return m.Blank(t)
	}
	if v.Unknown() != nil {
		v.Type = t
	}
	return v
}

func (m *Machine) store(p *place, v Value) {
	if !m.live() {
		return
	}
	switch p.kind {
	case fieldPlace:
		m.writeField(p.holder, p.field, v)
	case staticPlace:
		m.write(m.staticSlot(p.field), v)
	case partPlace:
		m.storePart(p, v)
	case itemPlace:
		if m.writeItem(p.holder, p.index, v); p.ofGame && m.frame.library && p.holder.Unknown() != nil {
			m.forgetAliases(p.holder)
		}
	case propertyPlace:
		m.setProperty(p, v)
	case opaquePlace:
		m.setOpaque(p, v)
	default:
		m.write(p.slot, v)
	}
}

func (m *Machine) storePart(p *place, v Value) {
	whole := m.loadStruct(p.outer, p.field.Owner)
	if _, isStruct := whole.ref.(*structure); isStruct || whole.Unknown() != nil {
		m.store(p.outer, whole.withField(p.field.Slot, v))
	} else if m.live() {
		m.abort(m.unsupported(p.field.String()))
	}
}

func (m *Machine) assign(n *ir.Assign) Value {
	if n.Alias {
		target := m.placeOf(n.Value)
		if local, ok := n.Target.(*ir.LocalRef); ok && m.live() {
			m.write(m.variable(local.Local), target.reference(n.Type()))
		}
		return m.load(target)
	}
	f := m.frame
	var p *place
	if local, ok := n.Target.(*ir.LocalRef); ok && !local.Local.ByRef {
		p = &place{slot: m.variable(local.Local)}
	} else if item, ok := n.Target.(*ir.Element); ok && !n.Compound { // its bounds are checked after the value is evaluated
		p = &place{kind: itemPlace, node: item, holder: m.eval(item.Array), args: m.evalAll(item.Indices)}
	} else {
		p = m.targetOf(n.Target)
	}
	outer, old := f.current, Value{}
	if n.Compound {
		old = m.load(p)
		f.current = old
	}
	v := m.eval(n.Value)
	if p.kind == itemPlace && p.args != nil {
		p.holder, p.index = m.locate(p.node.(*ir.Element), p.holder, p.args)
	}
	if f.current = outer; !m.live() {
		return Value{}
	}
	f.line = n.Line()
	if _, isLocal := n.Target.(*ir.LocalRef); isLocal && p.kind == variablePlace {
		v = m.passing(v, nil)
	} else {
		v = m.passing(v, f.conditions())
	}
	if m.probe != nil {
		m.observeAssignment(n, p, v)
	}
	if m.store(p, v); n.Postfix {
		return old
	}
	return v
}
