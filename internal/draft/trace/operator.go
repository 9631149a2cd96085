package trace

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/words"
)

func (t *Tracer) isOfClass(term *summary.Term, frame *Frame) *Value {
	v := t.Value(term.X, frame)
	if v.Kind == Null {
		return truth(false).from(v)
	} else if v.Kind != Objects || len(v.Objects) != 1 || v.Objects[0].IsOutside() || term.Target.Library || term.Target.Kind == types.TypeParam {
		return Unresolved("it depends on the class of some object", Varies).from(v)
	}
	return truth(derives(v.Objects[0].Type, term.Target)).from(v)
}

func (t *Tracer) choose(term *summary.Term, frame *Frame) *Value {
	cond := t.Value(term.Args[0], frame)
	if cond.Kind != Number {
		then, otherwise := t.Value(term.Args[1], frame), t.Value(term.Args[2], frame)
		v := *Either(then, otherwise)
		if v.Givens = union(v.Givens, cond.Givens); v.Kind == Unknown {
			v.Flags |= cond.Flags & (Random | Outer)
		}
		return &v
	}
	taken := term.Args[2]
	if cond.Number != 0 {
		taken = term.Args[1]
	}
	v := *t.Value(taken, frame)
	v.Flags |= cond.Flags & Varies
	if v.Kind == Number && v.Has(Computed) {
		v.Flags |= cond.Flags & Own
	}
	if cond.Mentions(words.Levels) {
		v.Flags |= Tiered
	}
	return &v
}

func (t *Tracer) operate(term *summary.Term, frame *Frame) *Value {
	if term.IsOp(ir.Equal, ir.NotEqual, ir.Less, ir.LessOrEqual, ir.Greater, ir.GreaterOrEqual) && slices.ContainsFunc(term.Args, isOfTheMoment) {
		return Unresolved("it depends on the state of play", Varies)
	}
	a := t.Value(term.Args[0], frame)
	switch {
	case term.IsOp(ir.Not) && a.Kind == Number:
		return truth(a.Number == 0).from(a)
	case term.IsOp(ir.Negate) && behaviour.IsVector(term.Type):
		return a
	case term.IsOp(ir.Negate):
		return Combine(ir.Multiply, Literal(-1), a)
	case len(term.Args) == 1:
		return undecided(a)
	case term.IsOp(ir.AndAlso, ir.OrElse, ir.And, ir.Or) && term.Args[0].Type.Kind != types.Int:
		return t.logical(term, a, frame)
	}
	b := t.Value(term.Args[1], frame)
	switch {
	case term.IsOp(ir.Equal, ir.NotEqual, ir.Less, ir.LessOrEqual, ir.Greater, ir.GreaterOrEqual):
		return compare(term.Op, a, b)
	case !term.IsOp(ir.Add, ir.Subtract, ir.Multiply, ir.Divide, ir.Remainder):
		return Unresolved("the C# computes it from bits", 0).from(a, b)
	case behaviour.IsVector(term.Type):
		return combineVectors(term, a, b)
	case term.Op == ir.Subtract && b.Formula == "1" && a.isLevel():
		return a.atLevel(0, levelFromZero)
	case term.Op == ir.Divide && term.Type.Kind.IsInteger():
		if v := Combine(ir.Divide, a, b); v.Kind == Number {
			return truncated(v)
		}
	}
	return Combine(term.Op, a.counted(), b.counted())
}

func (t *Tracer) logical(term *summary.Term, a *Value, frame *Frame) *Value {
	decisive := term.IsOp(ir.OrElse, ir.Or)
	decides := func(v *Value) bool { return v.Kind == Number && (v.Number != 0) == decisive }
	if decides(a) && !a.Has(Varies|Outer) {
		return a
	}
	switch b := t.Value(term.Args[1], frame); {
	case decides(b) && !b.Has(Varies|Outer):
		return b
	case decides(a):
		return a
	case decides(b):
		return b
	case a.Kind == Number && b.Kind == Number:
		return truth(!decisive).from(a, b)
	default:
		return undecided(a, b)
	}
}

func compare(op ir.Op, a, b *Value) *Value {
	isAny := func(v *Value) bool { return slices.ContainsFunc(v.Objects, (*Object).IsOutside) }
	switch {
	case a.Kind == Unknown || b.Kind == Unknown || isAny(a) || isAny(b):
		v := undecided(a, b)
		if v.Has(Random) {
			v.Givens = union(v.Givens, []Given{{"Random.value", "1"}})
		}
		return v
	case op == ir.Equal || op == ir.NotEqual:
		return truth(a.Equals(b) == (op == ir.Equal)).from(a, b)
	case op == ir.Less || op == ir.GreaterOrEqual:
		return truth(a.Number < b.Number == (op == ir.Less)).from(a, b)
	default:
		return truth(a.Number > b.Number == (op == ir.Greater)).from(a, b)
	}
}

// isOfTheMoment reports whether a term is plainly about time or place, so that working it out would be wasted.
func isOfTheMoment(term *summary.Term) bool {
	term = term.Bare()
	return behaviour.IsClock(term) || behaviour.IsVector(term.Type) || term.X != nil && behaviour.IsVector(term.X.Type) && term.X.Kind != summary.Field ||
		term.IsEngine("Distance", "Angle", "Dot", "layer", "tag", "distance")
}
