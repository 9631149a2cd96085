package interp

import (
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/types"
)

const invalidCast = "System.InvalidCastException"

// Convert applies a built-in numeric, enum or nullable conversion. One that would throw gives an unknown.
func (m *Machine) Convert(v Value, to *types.Type) Value {
	converted, failure, _ := m.settle(func() Value { return m.convert(v, v.Type, to, false) })
	if failure != nil {
		return OfUnknown(to, failure)
	}
	return converted
}

// convert applies any built-in conversion from v's static type.
func (m *Machine) convert(v Value, from, to *types.Type, checked bool) Value {
	switch {
	case !m.live():
		return Value{}
	case v.Unknown() != nil:
		return m.convertUnknown(v, from, to, checked)
	case v.IsNull() && (!to.IsValueType() || to.Kind == types.Nullable):
		return Null(to).with(v.trace)
	case v.IsNull() && from.Kind == types.Nullable:
		return m.throwNew("System.InvalidOperationException")
	case v.IsNull():
		return m.throwNew("System.NullReferenceException")
	case to.Kind == types.Nullable:
		return m.convert(v, from, to.Elem, checked)
	case to.Kind == types.Missing && (v.ref == nil || v.isDecimal()):
		return m.Blank(to).with(v.trace)
	case !to.IsValueType():
		if is, why := m.instanceOf(v, to); !is && why == nil && !from.AssignableTo(to) {
			return m.throwNew(invalidCast)
		}
		return m.box(v)
	case from.IsReference():
		return m.unboxAs(v, to)
	case v.isDecimal() || to.Kind == types.Decimal:
		return m.convertDecimal(v, to).with(v.trace)
	case v.ref == nil:
		return m.convertNumber(v, to, checked).with(v.trace)
	default:
		return m.convertTuple(v, to)
	}
}

func (m *Machine) convertUnknown(v Value, from, to *types.Type, checked bool) Value {
	if checked || !from.AssignableTo(to) && (from.IsReference() || from.Kind == types.Nullable) {
		m.mayThrow(v.Unknown())
	}
	// A narrower type is kept, as it says more of what the value may be.
	if !to.IsReference() || !v.Type.IsReference() || !v.Type.AssignableTo(to) {
		v.Type = to
	}
	return v
}

func (m *Machine) unboxAs(v Value, to *types.Type) Value {
	switch v = m.unbox(v); {
	case v.Unknown() != nil || types.Identical(v.Type, to):
		return v
	case v.ref == nil && kindOf(v.Type) == kindOf(to):
		v.Type = to
		return v
	default:
		return m.throwNew(invalidCast)
	}
}

func (m *Machine) convertTuple(v Value, to *types.Type) Value {
	if types.Identical(v.Type, to) {
		return v
	}
	if !v.Type.IsTuple() || !to.IsTuple() || len(v.Type.Args) != len(to.Args) {
		return OfUnknown(to, m.unsupported("a conversion of "+v.Type.String()))
	}
	fields := make([]Value, len(to.InstanceFields()))
	for i, f := range to.InstanceFields() {
		fields[i] = m.convert(v.Field(i), v.Type.InstanceFields()[i].Type, f.Type, false)
	}
	return OfStruct(to, fields)
}

func (m *Machine) convertNumber(v Value, to *types.Type, checked bool) Value {
	from, kind := kindOf(v.Type), kindOf(to)
	switch {
	case from == kind:
		return Value{Type: to, bits: v.bits}
	case !from.IsNumeric() || !kind.IsNumeric():
		return OfUnknown(to, m.unsupported("a conversion of "+v.Type.String()))
	case kind == types.Float && from == types.Long: // through a double it would round twice
		return OfFloat(to, float64(float32(v.Int())))
	case isReal(kind):
		return OfFloat(to, v.Float())
	case isReal(from):
		return m.truncate(v.Float(), to, checked)
	}
	result := OfInt(to, v.Int())
	if checked && result.big().Cmp(v.big()) != 0 {
		return m.throwNew("System.OverflowException")
	}
	return result
}

func (m *Machine) truncate(f float64, to *types.Type, checked bool) Value {
	kind := kindOf(to)
	least, beyond := 0.0, math.Ldexp(1, kind.Bits())
	if kind.IsSigned() {
		least, beyond = -beyond/2, beyond/2
	}
	switch f = math.Trunc(f); {
	case f >= least && f < beyond && kind == types.ULong:
		return Value{Type: to, bits: uint64(f)}
	case f >= least && f < beyond:
		return OfInt(to, int64(f))
	case checked:
		return m.throwNew("System.OverflowException")
	default:
		return OfUnknown(to, m.unknownHere(Outside, "a cast to "+to.String(), "%s, %s, is of a number out of its range, and processors differ on the result"))
	}
}

// instanceOf is the `is` operator. A base with no source may hide the answer.
func (m *Machine) instanceOf(v Value, t *types.Type) (bool, *Unknown) {
	if t.Kind == types.Nullable {
		t = t.Elem
	}
	switch {
	case v.Unknown() != nil:
		return false, v.Unknown()
	case v.IsNull():
		return false, nil
	case v.Type.AssignableTo(t):
		return true, nil
	case t.Kind == types.Missing || t.Kind == types.TypeParam:
		return false, m.noSource(t.Name)
	case len(t.Args) > 0 && slices.ContainsFunc(v.Type.Instances(t.Definition), hasMissingArgument):
		return false, m.noSource("a type argument of " + t.String())
	case v.Type.HasMissingBase() && (t.Library || t.Kind == types.Interface):
		return false, m.noSource("a base of " + v.Type.String())
	default:
		return false, nil
	}
}

// hasMissingArgument holds for a generic type that was inferred from an expression with no source.
func hasMissingArgument(t *types.Type) bool {
	return slices.ContainsFunc(t.Args, func(arg *types.Type) bool { return arg.Kind == types.Missing || hasMissingArgument(arg) })
}

func (m *Machine) is(v Value, t *types.Type) Value {
	if !m.live() {
		return Value{}
	}
	is, why := m.instanceOf(v, t)
	if why != nil {
		return OfUnknown(m.boolType, why).with(v.trace)
	}
	return m.ofBool(is).with(v.trace)
}

func (m *Machine) as(v Value, t *types.Type) Value {
	if !m.live() {
		return Value{}
	}
	switch is, why := m.instanceOf(v, t); {
	case v.Unknown() != nil:
		return OfUnknown(t, why).with(v.trace)
	case why != nil:
		return OfUnknown(t, why.lost()).with(v.trace)
	case !is:
		return Null(t).with(v.trace)
	case t.IsReference():
		return m.box(v)
	default:
		return m.unbox(v)
	}
}

func (m *Machine) isNull(v Value) Value {
	if why := v.Unknown(); why != nil {
		return OfUnknown(m.boolType, why).with(v.trace)
	}
	return m.ofBool(v.IsNull()).with(v.trace)
}
