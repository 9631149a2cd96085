package bind

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (s *scope) unaryExpr(x *syntax.Unary) ir.Expr {
	line := lineOf(x)
	switch x.Op {
	case "ref":
		return s.expr(x.X)
	case "await":
		return s.await(line, s.value(x.X))
	case "&", "*":
		return s.unsupported(line, "a pointer", s.expr(x.X))
	case "^":
		return s.construction(line, s.universe.Library("System.Index"), positional(s.expr(x.X), s.boolean(line, true)))
	case "++", "--":
		return s.update(line, s.value(x.X), x.Postfix, func(current ir.Expr) ir.Expr { return s.unary(line, x.Op, current) })
	}
	return s.unary(line, x.Op, s.value(x.X))
}

func (s *scope) unary(line int, mark string, x ir.Expr) ir.Expr {
	t := x.Type()
	if t == s.untold && mark == "!" {
		return s.not(s.convert(x, s.basic(types.Bool)))
	}
	if t != s.untold {
		if result := s.userOperator(line, mark, x); result != nil {
			return result
		}
	}
	switch {
	case t.Kind == types.Nullable:
		return s.lift([]ir.Expr{x}, nil, func(values []ir.Expr) ir.Expr { return s.unary(line, mark, values[0]) })
	case mark == "++" || mark == "--":
		return s.cast(s.binary(line, mark[:1], x, s.int(line, 1)), t)
	case mark == "!":
		return s.not(s.convert(x, s.basic(types.Bool)))
	case t.Kind == types.Enum:
		unchecked := *s
		unchecked.checked = false
		return unchecked.builtin(s.unary(line, mark, s.builtin(x, t.Underlying())), t)
	}
	promoted := s.promoted(map[string][]types.Kind{"+": numberKinds, "-": signedKinds, "~": integerKinds}[mark], x)
	if promoted == nil {
		return s.opaque(ir.OpaqueOperator, typed(line, t), "operator "+mark, nil, positional(x))
	}
	switch x = s.convert(x, promoted); mark {
	case "+":
		return x
	case "~":
		return &ir.Unary{Typed: typed(line, promoted), Op: ir.Complement, X: x}
	}
	if negated := negateLiteral(x); negated != nil {
		return negated
	}
	return &ir.Unary{Typed: typed(line, promoted), Op: ir.Negate, X: x, Checked: s.checked}
}

// negateLiteral returns a number that is written with a minus as one constant, or nil.
func negateLiteral(x ir.Expr) ir.Expr {
	c, ok := x.(*ir.Const)
	switch {
	case !ok || c.Field != nil || c.Of.Kind == types.Decimal:
		return nil
	case c.Of.Kind.IsInteger():
		return integer(c.At, c.Of, -int64(c.Bits))
	}
	return &ir.Const{Typed: c.Typed, Float: -c.Float}
}
