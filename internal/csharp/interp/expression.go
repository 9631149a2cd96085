package interp

import (
	"github.com/unity2data/unity2data/internal/csharp/decimal"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// eval returns an expression's value. While the path goes onward that is never
// the zero Value, unless the type is void.
func (m *Machine) eval(e ir.Expr) Value {
	if m.steps++; m.course != onward || m.steps > m.limit && !m.spend(0) {
		return Value{}
	}
	v := m.compute(e)
	if !v.assigned() && m.live() && e.Type().Kind != types.Void {
		return OfUnknown(e.Type(), m.unsupported("a value that nothing has assigned"))
	}
	return v
}

func (m *Machine) evalAll(list []ir.Expr) []Value {
	values := make([]Value, len(list))
	for i, e := range list {
		values[i] = m.eval(e)
	}
	return values
}

func (m *Machine) compute(e ir.Expr) Value {
	switch n := e.(type) {
	case *ir.Const:
		return m.constant(n)
	case *ir.LocalRef:
		v := m.variable(n.Local).value
		if p, isReference := v.ref.(*place); isReference {
			return m.load(p)
		}
		return v
	case *ir.This:
		if m.frame.self != nil {
			return m.loadStruct(m.frame.self, n.Type())
		}
		return m.frame.this
	case *ir.Current:
		return m.frame.current
	case *ir.Default:
		return m.Blank(n.Type())
	case *ir.Assign:
		return m.assign(n)
	case *ir.Unary:
		return m.unary(n, m.eval(n.X))
	case *ir.Binary:
		return m.binary(n)
	case *ir.Conditional:
		return m.conditional(n)
	case *ir.Convert:
		return m.convert(m.eval(n.X), n.X.Type(), n.Type(), n.Checked)
	case *ir.Is:
		return m.is(m.eval(n.X), n.Target)
	case *ir.As:
		return m.as(m.eval(n.X), n.Type())
	case *ir.IsNull:
		return m.isNull(m.eval(n.X))
	case *ir.TypeOf:
		return OfType(n.Type(), n.Target)
	case *ir.Text:
		return m.interpolate(n)
	case *ir.Sequence:
		for _, effect := range n.Effects {
			m.eval(effect)
		}
		if n.Value == nil {
			return Value{}
		}
		return m.eval(n.Value)
	case *ir.Throw:
		return m.throw(m.eval(n.X), n.Line())
	case *ir.Await:
		return m.await(n)
	default:
		return m.computeMember(e)
	}
}

func (m *Machine) computeMember(e ir.Expr) Value {
	switch n := e.(type) {
	case *ir.FieldRef:
		if n.Object == nil {
			m.frame.line = n.Line()
			return m.readStatic(n.Field, n.Via)
		}
		holder := m.eval(n.Object)
		if m.frame.line = n.Line(); !m.live() {
			return Value{}
		}
		return m.readField(holder, n.Field)
	case *ir.PropertyRef:
		this, self := m.receiver(n.Object)
		return m.access(n, n.Property.Getter, this, self, m.evalAll(n.Args))
	case *ir.Element:
		return m.readItem(m.element(n))
	case *ir.Call:
		return m.call(n)
	case *ir.CallLocal:
		return m.callLocal(n)
	case *ir.New:
		return m.create(n)
	case *ir.Copy:
		return m.copyOf(m.eval(n.X))
	case *ir.NewArray:
		return m.newArray(n)
	case *ir.Lambda:
		return Value{Type: n.Type(), ref: m.closeOver(n.Function)}
	case *ir.MethodRef:
		return m.methodDelegate(n)
	case *ir.Opaque:
		return m.opaque(n)
	default:
		return m.abort(m.unsupported("an expression"))
	}
}

// OfConst returns the value of a constant that is not a decimal.
func OfConst(n *ir.Const) Value {
	v := Value{Type: n.Type(), bits: n.Bits}
	if v.Type.Kind == types.Nullable && !n.Null {
		v.Type = v.Type.Elem
	}
	switch kind := v.Type.Kind; {
	case n.Null:
		v = Null(v.Type)
	case kind == types.String:
		v = OfString(v.Type, n.Text)
	case kind == types.Float || kind == types.Double:
		v = OfFloat(v.Type, n.Float)
	}
	return v
}

func (m *Machine) constant(n *ir.Const) Value {
	v := OfConst(n)
	if v.Type.Kind == types.Decimal && !n.Null {
		v = m.decimalResult(decimal.Literal(n.Text))
	}
	if n.Field != nil && v.Type.Kind != types.Enum {
		return m.namedConstant(n.Field, v)
	}
	if f := m.frame; n.Line() != f.statement && !f.library {
		f.line = n.Line()
		return m.passing(v, nil)
	}
	return v
}

func (m *Machine) namedConstant(f *types.Field, v Value) Value {
	if given, ok := m.given(&f.Symbol, nil, v.Type); ok {
		return given
	}
	if f.Owner.Library || f.File == nil {
		return v
	}
	// Its initializer is run for the constants that it is made of, which a `given` entry may name.
	if whole := m.staticSlot(f).value; whole.Unknown() == nil && types.Identical(whole.Type, v.Type) {
		return whole
	}
	return m.declared(f, v)
}

func (m *Machine) conditional(n *ir.Conditional) Value {
	condition := m.eval(n.Cond)
	if !m.live() {
		return Value{}
	}
	var v Value
	switch holds, why := m.truth(condition); {
	case why != nil:
		v = m.choose(why, func() Value { return m.eval(n.Then) }, func() Value { return m.eval(n.Else) })
	case holds:
		v = m.eval(n.Then)
	default:
		v = m.eval(n.Else)
	}
	if v.Unknown() != nil {
		v.Type = n.Type()
	}
	return v.with(condition.trace)
}

// logical is && and ||. The right side runs only where the left does not settle it.
func (m *Machine) logical(n *ir.Binary) Value {
	left, decisive := m.eval(n.Left), n.Op == ir.OrElse
	if !m.live() {
		return Value{}
	}
	switch holds, why := m.truth(left); {
	case why != nil:
		return m.choose(why, func() Value { return m.ofBool(decisive) }, func() Value { return m.eval(n.Right) }).with(left.trace)
	case holds == decisive:
		return left
	default:
		return m.eval(n.Right).with(left.trace)
	}
}

func (m *Machine) copyOf(v Value) Value {
	if v = m.dereference(v); v.Object() == nil {
		return v
	}
	return m.duplicate(v.Object()).with(v.trace)
}
