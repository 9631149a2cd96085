package bind

import (
	"cmp"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// This file has the small constructors of tree nodes.

func typed(line int, t *types.Type) ir.Typed { return ir.Typed{At: line, Of: t} }

func localRef(line int, local *ir.Local) *ir.LocalRef {
	return &ir.LocalRef{Typed: typed(line, local.Type), Local: local}
}

func fieldRef(line int, object ir.Expr, f *types.Field) *ir.FieldRef {
	return &ir.FieldRef{Typed: typed(line, f.Type), Object: object, Field: f}
}

func assign(target, value ir.Expr) *ir.Assign {
	return &ir.Assign{Typed: typed(target.Line(), target.Type()), Target: target, Value: value}
}

func call(line int, object ir.Expr, m *types.Method, args ...ir.Expr) *ir.Call {
	return &ir.Call{Typed: typed(line, m.Result), Object: object, Method: m, Args: args}
}

func conditional(cond, then, otherwise ir.Expr) *ir.Conditional {
	return &ir.Conditional{Typed: typed(cond.Line(), then.Type()), Cond: cond, Then: then, Else: otherwise}
}

func integer(line int, t *types.Type, n int64) *ir.Const {
	return &ir.Const{Typed: typed(line, t), Bits: uint64(t.Underlying().Kind.Wrap(n))}
}

func null(line int, t *types.Type) *ir.Const { return &ir.Const{Typed: typed(line, t), Null: true} }

func zero(line int, t *types.Type) *ir.Default { return &ir.Default{Typed: typed(line, t)} }

func (s *scope) int(line, n int) *ir.Const { return integer(line, s.basic(types.Int), int64(n)) }

func (s *scope) text(line int, text string) *ir.Const {
	return &ir.Const{Typed: typed(line, s.basic(types.String)), Text: text}
}

func (s *scope) boolean(line int, b bool) *ir.Const {
	c := &ir.Const{Typed: s.truth(line)}
	if b {
		c.Bits = 1
	}
	return c
}

func (s *scope) truth(line int) ir.Typed { return typed(line, s.basic(types.Bool)) }

func (s *scope) nothing(line int) ir.Expr {
	return &ir.Sequence{Typed: typed(line, s.basic(types.Void))}
}

func (s *scope) this(line int) *ir.This { return &ir.This{Typed: typed(line, s.types.Owner)} }

func (s *scope) isNull(x ir.Expr) ir.Expr { return &ir.IsNull{Typed: s.truth(x.Line()), X: x} }

func (s *scope) not(x ir.Expr) ir.Expr { return &ir.Unary{Typed: s.truth(x.Line()), Op: ir.Not, X: x} }

// both and either take nil for an operand that is not there.
func (s *scope) both(a, b ir.Expr) ir.Expr   { return s.join(ir.AndAlso, a, b) }
func (s *scope) either(a, b ir.Expr) ir.Expr { return s.join(ir.OrElse, a, b) }

func (s *scope) join(op ir.Op, a, b ir.Expr) ir.Expr {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return &ir.Binary{Typed: s.truth(b.Line()), Op: op, Left: a, Right: b}
}

// effects are what is evaluated before a value.
type effects []ir.Expr

func (e effects) then(value ir.Expr) ir.Expr {
	if len(e) == 0 {
		return value
	}
	if value.Type().Kind == types.Void {
		return &ir.Sequence{Typed: typed(value.Line(), value.Type()), Effects: append(e, value)}
	}
	return &ir.Sequence{Typed: typed(value.Line(), value.Type()), Effects: e, Value: value}
}

// hold evaluates x among the effects, and returns what gives its value any number of times.
func (s *scope) hold(e *effects, x ir.Expr) ir.Expr {
	if c, ok := x.(*ir.Const); ok {
		return c
	}
	held := s.temporary(x.Line(), x.Type())
	*e = append(*e, assign(held, x))
	return held
}

// unsupported stands for code that could not be bound, and so may do anything.
func (s *scope) unsupported(line int, detail string, operands ...ir.Expr) *ir.Opaque {
	x := s.opaque(ir.Unsupported, typed(line, s.untold), "", nil, positional(operands...))
	x.Detail = detail
	return x
}

func (s *scope) unparsed(err *syntax.Error) *ir.Opaque {
	return s.unsupported(err.Line, "C# that could not be parsed: "+err.Message)
}

func (s *scope) undecided(line int, detail string) *ir.Opaque {
	return &ir.Opaque{Typed: s.truth(line), Kind: ir.Undecided, Detail: detail}
}

func (s *scope) opaque(kind ir.OpaqueKind, at ir.Typed, name string, object ir.Expr, args []argument) *ir.Opaque {
	x := &ir.Opaque{Typed: at, Kind: kind, Name: name, Object: object}
	for _, arg := range args {
		x.Args = append(x.Args, ir.Argument{X: s.settle(arg.Expr), Name: arg.name, ByRef: arg.byRef()})
	}
	return x
}
