package interp

import (
	"cmp"
	"math"
	"math/big"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (m *Machine) unary(n *ir.Unary, x Value) Value {
	kind := kindOf(x.Type)
	switch {
	case !m.live():
		return Value{}
	case x.Unknown() != nil:
		if n.Checked {
			m.mayThrow(x.Unknown())
		}
		return OfUnknown(n.Type(), x.Unknown()).with(x.trace)
	case n.Op == ir.Not && kind == types.Bool:
		return m.ofBool(!x.Bool()).with(x.trace)
	case n.Op == ir.Negate && isReal(kind):
		return OfFloat(x.Type, -x.Float()).with(x.trace)
	case n.Op == ir.Negate && x.isDecimal():
		return OfDecimal(x.Type, x.Decimal().Neg()).with(x.trace)
	case n.Op == ir.Negate && kind.IsInteger():
		return m.integers(ir.Subtract, Value{Type: x.Type}, x, n.Checked).with(x.trace)
	case n.Op == ir.Complement && kind.IsInteger():
		return OfInt(x.Type, ^x.Int()).with(x.trace)
	default:
		return OfUnknown(n.Type(), m.unsupported("an operator on "+x.Type.String()))
	}
}

func isReal(kind types.Kind) bool { return kind == types.Float || kind == types.Double }

func (m *Machine) binary(n *ir.Binary) Value {
	if n.Op == ir.AndAlso || n.Op == ir.OrElse {
		return m.logical(n)
	}
	left, right := m.eval(n.Left), m.eval(n.Right)
	if !m.live() {
		return Value{}
	}
	return m.operate(n, left, right).with(union(left.trace, right.trace))
}

func (m *Machine) operate(n *ir.Binary, left, right Value) Value {
	if n.Left.Type().Kind == types.Delegate && (n.Op == ir.Add || n.Op == ir.Subtract) {
		return m.combine(n.Type(), left, right, n.Op == ir.Add)
	}
	kind := kindOf(left.Type)
	if why := firstOf(left.Unknown(), right.Unknown()); why != nil {
		if n.Checked || (n.Op == ir.Divide || n.Op == ir.Remainder) && !isReal(kindOf(n.Type())) {
			m.mayThrow(why)
		}
		return OfUnknown(n.Type(), why.unaliased())
	}
	compares := n.Op == ir.Equal || n.Op == ir.NotEqual
	switch {
	case left.isDecimal() && right.isDecimal() && !n.Left.Type().IsReference():
		m.frame.line = n.Line()
		return m.decimals(n.Op, left.Decimal(), right.Decimal())
	case compares && (left.ref != nil || right.ref != nil || n.Left.Type().IsReference()):
		same := m.sameReference(left, right, n.Left.Type())
		if same.Unknown() != nil {
			return same
		}
		return m.ofBool(same.Bool() == (n.Op == ir.Equal))
	case left.ref != nil || right.ref != nil:
	case isReal(kind) && kind == kindOf(right.Type):
		return m.reals(n.Op, left, right)
	case kind == types.Bool || kind.IsInteger() && kindOf(right.Type).IsInteger():
		m.frame.line = n.Line()
		return m.integers(n.Op, left, right, n.Checked)
	}
	return OfUnknown(n.Type(), m.unsupported("an operator on "+left.Type.String()))
}

// sameReference is == with no user-defined operator. Strings and boxed numbers have no identity here.
func (m *Machine) sameReference(a, b Value, static *types.Type) Value {
	same := identical(a, b)
	hasIdentity := a.IsNull() || a.Object() != nil || a.TypeValue() != nil
	if same && !hasIdentity && static.Kind != types.String && static.Kind != types.Delegate {
		return OfUnknown(m.boolType, m.unsupported("comparing two "+a.Type.String()+" values by reference"))
	}
	return m.ofBool(same)
}

// reals computes in 64 bits and then rounds, which for these operators gives a float's own result.
func (m *Machine) reals(op ir.Op, left, right Value) Value {
	a, b := left.Float(), right.Float()
	switch op {
	case ir.Add:
		return OfFloat(left.Type, a+b)
	case ir.Subtract:
		return OfFloat(left.Type, a-b)
	case ir.Multiply:
		return OfFloat(left.Type, a*b)
	case ir.Divide:
		return OfFloat(left.Type, a/b)
	case ir.Remainder:
		return OfFloat(left.Type, math.Mod(a, b))
	default:
		return m.ofBool(holds(op, a, b))
	}
}

func holds[T cmp.Ordered](op ir.Op, a, b T) bool {
	switch op {
	case ir.Equal:
		return a == b
	case ir.NotEqual:
		return a != b
	case ir.Less:
		return a < b
	case ir.LessOrEqual:
		return a <= b
	case ir.Greater:
		return a > b
	default:
		return a >= b
	}
}

func (m *Machine) integers(op ir.Op, left, right Value, checked bool) Value {
	kind := kindOf(left.Type)
	a, b := left.bits, right.bits
	var bits uint64
	switch op {
	case ir.Add:
		bits = a + b
	case ir.Subtract:
		bits = a - b
	case ir.Multiply:
		bits = a * b
	case ir.Divide, ir.Remainder:
		return m.divide(op, left, right)
	case ir.And:
		bits = a & b
	case ir.Or:
		bits = a | b
	case ir.Xor:
		bits = a ^ b
	case ir.ShiftLeft, ir.ShiftRight:
		bits = shift(op, kind, a, b)
	default:
		if kind == types.ULong {
			return m.ofBool(holds(op, a, b))
		}
		return m.ofBool(holds(op, int64(a), int64(b)))
	}
	result := Value{Type: left.Type, bits: wrap(kind, bits)}
	if checked && overflows(op, left, right, result) {
		return m.throwNew("System.OverflowException")
	}
	return result
}

func shift(op ir.Op, kind types.Kind, bits, count uint64) uint64 {
	count &= uint64(max(kind.Bits(), 32) - 1)
	switch {
	case op == ir.ShiftLeft:
		return bits << count
	case kind.IsSigned():
		return uint64(int64(bits) >> count)
	default:
		return bits >> count
	}
}

func (m *Machine) divide(op ir.Op, left, right Value) Value {
	kind := kindOf(left.Type)
	var quotient, remainder uint64
	switch {
	case right.bits == 0:
		return m.throwNew("System.DivideByZeroException")
	case !kind.IsSigned():
		quotient, remainder = left.bits/right.bits, left.bits%right.bits
	case right.Int() == -1 && left.Int() == -1<<(kind.Bits()-1):
		return m.throwNew("System.OverflowException")
	default:
		quotient, remainder = uint64(left.Int()/right.Int()), uint64(left.Int()%right.Int())
	}
	if op == ir.Divide {
		return Value{Type: left.Type, bits: quotient}
	}
	return Value{Type: left.Type, bits: remainder}
}

func overflows(op ir.Op, left, right, result Value) bool {
	exact := left.big()
	switch op {
	case ir.Add:
		exact.Add(exact, right.big())
	case ir.Subtract:
		exact.Sub(exact, right.big())
	case ir.Multiply:
		exact.Mul(exact, right.big())
	default:
		return false
	}
	return exact.Cmp(result.big()) != 0
}

func (v Value) big() *big.Int {
	if kindOf(v.Type) == types.ULong {
		return new(big.Int).SetUint64(v.bits)
	}
	return big.NewInt(v.Int())
}
