package summary

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// term returns the value of an expression, and records its effects. It returns nil for nil.
func (b *builder) term(x ir.Expr) *Term {
	if x == nil {
		return nil
	} else if b.at == nil {
		return unknown(x.Type())
	}
	t := x.Type()
	switch x := x.(type) {
	case *ir.Const:
		return constant(x)
	case *ir.Default:
		return b.zero(x)
	case *ir.LocalRef:
		if value := b.at.locals[x.Local]; value != nil {
			return value
		}
	case *ir.This:
		return &Term{Kind: This, Type: t}
	case *ir.Current:
		return b.current
	case *ir.Assign:
		return b.assign(x)
	case *ir.Unary:
		return &Term{Kind: Operator, Op: x.Op, Args: []*Term{b.term(x.X)}, Type: t}
	case *ir.Binary:
		return b.operator(x.Op, b.term(x.Left), b.term(x.Right), x)
	case *ir.Conditional:
		return b.conditional(x)
	case *ir.Convert:
		return &Term{Kind: Convert, X: b.term(x.X), Type: t}
	case *ir.As:
		return &Term{Kind: Convert, X: b.term(x.X), Type: t}
	case *ir.Is:
		return &Term{Kind: Is, X: b.term(x.X), Target: x.Target, Type: t}
	case *ir.IsNull:
		return &Term{Kind: Operator, Op: ir.Equal, Args: []*Term{b.term(x.X), {Kind: Null, Type: x.X.Type()}}, Type: t}
	case *ir.Sequence:
		b.terms(x.Effects)
		if x.Value != nil {
			return b.term(x.Value)
		}
	case *ir.NewArray:
		if items := b.terms(x.Items); len(items) > 0 {
			return &Term{Kind: Array, Args: items, Type: t}
		}
	case *ir.Await:
		b.record(Yields, b.term(x.X), nil, x.Line())
	case *ir.Throw:
		b.leave()
	case *ir.Text:
		for _, part := range x.Parts {
			b.term(part.X)
		}
	default:
		return b.member(x)
	}
	return unknown(t)
}

func (b *builder) terms(xs []ir.Expr) []*Term {
	terms := make([]*Term, len(xs))
	for i, x := range xs {
		terms[i] = b.term(x)
	}
	return terms
}

func constant(c *ir.Const) *Term {
	t := &Term{Kind: Number, Type: c.Type(), Field: c.Field}
	switch kind := c.Type().Kind; {
	case c.Null:
		t.Kind = Null
	case kind == types.String:
		t.Kind, t.Name = Text, c.Text
	case kind == types.Float:
		t.Number = value.Shortest32(c.Float)
	case kind == types.Double || kind == types.Decimal:
		t.Number = c.Float
	default:
		t.Number = float64(int64(c.Bits))
	}
	return t
}

func (b *builder) operator(op ir.Op, left, right *Term, x ir.Expr) *Term {
	t := &Term{Kind: Operator, Op: op, Args: []*Term{left, right}, Type: x.Type()}
	if t.IsOp(ir.Less, ir.LessOrEqual, ir.Greater, ir.GreaterOrEqual, ir.Equal, ir.NotEqual) && right.Bare().Kind != Null {
		b.record(Tests, t, nil, x.Line())
	}
	return t
}

func (b *builder) conditional(x *ir.Conditional) *Term {
	var then, otherwise *Term
	cond := b.term(x.Cond)
	b.branch(cond, func() { then = b.term(x.Then) }, func() { otherwise = b.term(x.Else) })
	if then == nil || otherwise == nil {
		return unknown(x.Type())
	}
	return choose(cond, then, otherwise)
}

func (b *builder) assign(x *ir.Assign) *Term {
	old := b.term(x.Target)
	outer := b.current
	b.current = old
	value := b.term(x.Value)
	b.current = outer
	b.store(x.Target, old, value)
	if x.Postfix {
		return old
	}
	return value
}

// store gives a value to a variable, whose term is old.
func (b *builder) store(variable ir.Expr, old, value *Term) {
	if b.at == nil {
		return
	}
	switch variable := variable.(type) {
	case *ir.LocalRef:
		if value.Local == "" && value.Kind != Param {
			value.Local = variable.Local.Name
		}
		b.at.locals[variable.Local] = value
		return
	case *ir.PropertyRef:
		if setter := variable.Property.Setter; setter != nil && !setter.Owner.Library && !b.isPlainSetter(setter, old) {
			b.called(&Term{Kind: Call, Method: setter.Definition, X: old.X, Args: append(slices.Clone(old.Args), value), Type: value.Type}, variable)
			return
		}
	case *ir.FieldRef:
		// A vector with one axis replaced is no longer what it was computed from.
		if holder, ok := variable.Object.(*ir.LocalRef); ok && variable.Field.Owner.Library {
			b.at.locals[holder.Local] = unknown(holder.Type())
		}
	}
	b.record(Writes, old, value, variable.Line())
}

func (b *builder) zero(x *ir.Default) *Term {
	t := x.Type()
	if t.Kind.IsNumeric() || t.Kind == types.Bool || t.Kind == types.Enum {
		return &Term{Kind: Number, Type: t}
	} else if t.Kind == types.Struct {
		return b.called(&Term{Kind: New, Name: t.Name, Type: t}, x)
	}
	return &Term{Kind: Null, Type: t}
}
