package bind

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// The binder needs the value of a constant only where it is an integer, which decides some
// conversions. Trees stay unfolded otherwise, so that provenance can follow them.

// maxConstantDepth bounds a chain of constants that are defined by each other.
const maxConstantDepth = 200

// evaluation is a constant whose value is being worked out.
type evaluation struct {
	field  *types.Field
	caller *evaluation
	depth  int
}

// fieldConstant is what is known of a const field or enum member.
type fieldConstant struct {
	literal   *ir.Const // if it is given as one
	number    int64
	isInteger bool
}

// Integer returns the value of an enum member or integer constant, unless it depends on #if or on what has no source.
func (b *Binder) Integer(f *types.Field) (int64, bool) {
	c := b.fieldConstant(f, nil)
	return c.number, c.isInteger
}

func (b *Binder) fieldConstant(f *types.Field, within *evaluation) fieldConstant {
	if f = f.Definition; !f.Const {
		return fieldConstant{}
	}
	if known, ok := b.constants.Load(f); ok {
		return known.(fieldConstant)
	}
	current := &evaluation{field: f, caller: within}
	for e := within; e != nil; e = e.caller {
		if current.depth++; e.field == f || current.depth > maxConstantDepth {
			return fieldConstant{}
		}
	}
	var c fieldConstant
	if initializer := b.initializer(f, current); initializer != nil {
		x := initializer.Body.Stmts[0].(*ir.Return).Value
		c.number, c.isInteger = (&member{Binder: b, evaluating: current}).constant(x)
		if literal, ok := x.(*ir.Const); ok && literal.Field == nil {
			c.literal = literal
		}
	}
	b.constants.Store(f, c)
	return c
}

// constant returns the value of a constant expression of an integer or enum type.
func (m *member) constant(x ir.Expr) (n int64, ok bool) {
	kind := x.Type().Underlying().Kind
	if !kind.IsInteger() {
		return 0, false
	}
	switch x := x.(type) {
	case *ir.Const:
		return int64(x.Bits), true
	case *ir.Default:
		return 0, true
	case *ir.LocalRef:
		n, ok = m.localValues[x.Local]
	case *ir.FieldRef:
		c := m.fieldConstant(x.Field, m.evaluating)
		n, ok = c.number, c.isInteger
	case *ir.Convert:
		n, ok = m.constant(x.X)
	case *ir.Unary:
		if n, ok = m.constant(x.X); x.Op == ir.Negate {
			n = -n
		} else {
			n = ^n
		}
	case *ir.Binary:
		n, ok = m.constantBinary(x, kind)
	case *ir.Conditional: // #if branches that agree
		n, ok = m.constant(x.Then)
		other, known := m.constant(x.Else)
		branch, isOpaque := x.Cond.(*ir.Opaque)
		ok = ok && known && n == other && isOpaque && branch.Kind == ir.Undecided
	}
	return kind.Wrap(n), ok
}

func (m *member) constantBinary(x *ir.Binary, kind types.Kind) (int64, bool) {
	b, ok := m.constant(x.Right)
	if !ok {
		return 0, false
	}
	a, ok := m.constant(x.Left)
	if !ok || b == 0 && (x.Op == ir.Divide || x.Op == ir.Remainder) {
		return 0, false
	}
	if x.Op == ir.ShiftLeft || x.Op == ir.ShiftRight {
		b &= int64(kind.Bits() - 1)
	}
	if kind == types.ULong {
		return int64(calculate(x.Op, uint64(a), uint64(b))), true
	}
	return calculate(x.Op, a, b), true
}

func calculate[N int64 | uint64](op ir.Op, a, b N) N {
	switch op {
	case ir.Add:
		return a + b
	case ir.Subtract:
		return a - b
	case ir.Multiply:
		return a * b
	case ir.Divide:
		return a / b
	case ir.Remainder:
		return a % b
	case ir.And:
		return a & b
	case ir.Or:
		return a | b
	case ir.Xor:
		return a ^ b
	case ir.ShiftLeft:
		return a << b
	}
	return a >> b
}

func (s *scope) literal(x *syntax.Literal) ir.Expr {
	kind := [...]types.Kind{
		syntax.NullLiteral: types.Null, syntax.BoolLiteral: types.Bool, syntax.CharLiteral: types.Char,
		syntax.IntLiteral: types.Int, syntax.UintLiteral: types.UInt, syntax.LongLiteral: types.Long, syntax.UlongLiteral: types.ULong,
		syntax.FloatLiteral: types.Float, syntax.DoubleLiteral: types.Double, syntax.DecimalLiteral: types.Decimal,
		syntax.StringLiteral: types.String,
	}[x.Kind]
	return &ir.Const{Typed: typed(lineOf(x), s.basic(kind)), Bits: uint64(x.Int), Float: x.Float, Text: x.Text, Null: kind == types.Null}
}

// convertLiteral returns a number that is written as such as one of another type, where that is exact; else nil.
func convertLiteral(x ir.Expr, to *types.Type) ir.Expr {
	c, ok := x.(*ir.Const)
	if !ok || c.Field != nil || c.Of.Kind != types.Int {
		return nil
	}
	switch n, kind := int64(c.Bits), to.Underlying().Kind; {
	case kind == types.Double || kind == types.Float && int64(float32(n)) == n:
		return &ir.Const{Typed: typed(c.At, to), Float: float64(n)}
	case kind.IsInteger() && holds(kind, n):
		return integer(c.At, to, n)
	}
	return nil
}

// holds reports whether n is in the range of an integer kind.
func holds(kind types.Kind, n int64) bool { return kind.Wrap(n) == n && (n >= 0 || kind.IsSigned()) }
