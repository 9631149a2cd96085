package trace

import (
	"math"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// precedence orders a formula's operators, from the tightest.
type precedence uint8

const (
	operand precedence = iota
	product
	sum
)

// maxFormula is the length past which a formula is of no use to a reader.
const maxFormula = 600

// Combine returns a + - * / or % b. A side that comes from outside the record is neutral.
func Combine(op ir.Op, a, b *Value) *Value {
	additive := op == ir.Add || op == ir.Subtract
	if !additive || a.Has(Opaque) || b.Has(Opaque) {
		a, b = a.Settled(), b.Settled()
	}
	if neutral := neutralized(op, a, b); neutral != nil {
		return neutral
	} else if additive && (a.share || b.share) {
		return withoutShare(op, a, b)
	}
	for _, side := range []*Value{a, b} {
		if op == ir.Multiply && side.isEmpty() && side.Has(Own) && side.Kind == Number && (a.Has(Random) || b.Has(Random)) {
			return side // a roll that is scaled away
		}
	}
	if a.Kind != Number || b.Kind != Number {
		return undecided(a, b)
	}
	return compute(op, a, b)
}

// compute applies an operator to two numbers.
func compute(op ir.Op, a, b *Value) *Value {
	additive := op == ir.Add || op == ir.Subtract
	v := (&Value{Kind: Number, Frames: a.Frames, Flags: Computed, bases: basesOf(a, b)}).from(a, b)
	sign := ""
	switch v.rank = product; op {
	case ir.Add:
		v.Number, sign, v.rank = a.Number+b.Number, " + ", sum
	case ir.Subtract:
		v.Number, sign, v.rank = a.Number-b.Number, " - ", sum
	case ir.Multiply:
		v.Number, sign, v.Frames = a.Number*b.Number, " * ", a.Frames+b.Frames
	case ir.Divide:
		v.Number, sign, v.Frames = a.Number/b.Number, " / ", a.Frames-b.Frames
	default:
		v.Number, sign = math.Mod(a.Number, b.Number), " % "
	}
	switch identity := identityOf(op); {
	case math.IsNaN(v.Number) || math.IsInf(v.Number, 0):
		return Unresolved("the C# divides by zero", 0).from(a, b)
	case additive && a.Frames != b.Frames || len(a.Formula)+len(b.Formula) > maxFormula:
		return Unresolved("the C# computes it in too many steps to follow", 0).from(a, b)
	case b.Formula == identity && op != ir.Remainder:
		return v.as(a)
	case a.Formula == identity && (op == ir.Add || op == ir.Multiply):
		return v.as(b)
	}
	v.spell(func(parts []string) string { return parts[0] + sign + parts[1] }, a.bracketed(v.rank+1), b.bracketed(v.rank))
	return v
}

func identityOf(op ir.Op) string {
	if op == ir.Add || op == ir.Subtract {
		return "0"
	}
	return "1"
}

// as gives the new value v the formulas of the one operand that matters.
func (v *Value) as(only *Value) *Value {
	v.Formula, v.Calls, v.rank, v.Name = only.Formula, only.Calls, only.rank, only.Name
	v.Flags = v.Flags&^Computed | only.Flags&Computed
	return v
}

// bracketed returns v with its formulas in brackets, if its operator binds no tighter than limit.
func (v *Value) bracketed(limit precedence) *Value {
	if v.rank < limit {
		return v
	}
	wrapped := *v
	wrapped.Formula, wrapped.Calls = "("+v.Formula+")", nil
	for _, call := range v.Calls {
		if strings.ContainsAny(outsideBrackets(call), "+-*/%") {
			call = "(" + call + ")"
		}
		wrapped.Calls = append(wrapped.Calls, call)
	}
	return &wrapped
}

func outsideBrackets(formula string) string {
	depth := 0
	return strings.Map(func(r rune) rune {
		switch {
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth--
		case depth == 0:
			return r
		}
		return -1
	}, formula)
}

// maxCalls is how many ways of calling the C# are kept for one value.
const maxCalls = 6

// spell writes the new value's formula from those of its operands, and likewise with their calls.
func (v *Value) spell(write func(parts []string) string, operands ...*Value) {
	parts := make([]string, len(operands))
	for n := 0; n <= maxCalls; n++ {
		calls := false
		for i, o := range operands {
			if parts[i] = o.Formula; n > 0 && len(o.Calls) > 0 {
				parts[i], calls = o.Calls[min(n, len(o.Calls))-1], calls || n <= len(o.Calls)
			}
		}
		if n == 0 {
			v.Formula = write(parts)
		} else if calls {
			v.Calls = append(v.Calls, write(parts))
		}
	}
}

// Function returns the value of a function of the formula language, whose result is known already.
func Function(name string, result float64, args ...*Value) *Value {
	v := (&Value{Kind: Number, Number: result, Flags: Computed, bases: basesOf(args...)}).from(args...)
	for _, arg := range args {
		v.Frames = max(v.Frames, arg.Frames)
	}
	v.spell(func(parts []string) string { return name + "(" + strings.Join(parts, ", ") + ")" }, args...)
	return v
}

func basesOf(operands ...*Value) []string {
	var bases []string
	for _, o := range operands {
		bases = union(union(bases, []string{o.Formula}), o.bases)
	}
	return bases
}

// undecided returns the result of operands of which some are unknown.
func undecided(operands ...*Value) *Value {
	v := (&Value{bases: basesOf(operands...)}).from(operands...)
	for _, o := range operands {
		if o.Kind == Unknown && (v.Why == "" || o.Has(Own)) {
			v.Why = o.Why
		}
	}
	if v.Why == "" {
		v.Why = "the C# computes it from something that is no number"
	}
	return v
}

// neutralized returns the record's side of an operation whose other side is a modifier from elsewhere, or nil.
func neutralized(op ir.Op, a, b *Value) *Value {
	own, other := a, b
	if a.IsForeign() && (op == ir.Add || op == ir.Multiply) {
		own, other = b, a
	}
	if !own.Has(Own) || !other.IsForeign() || other.Has(Random|Positional) || op == ir.Remainder {
		return nil
	}
	isModifier := other.Mentions(words.Modifiers)
	identity := identityOf(op)
	switch {
	case !isModifier && isModifierOf(op, own, other):
		return nil
	case other.Kind == Number && identity == "1" && other.Number != 1 && other.Number != 0 && !isModifier && !other.Has(Varies):
		return nil // a setting of the whole game
	}
	v := *own
	v.Flags, v.later = v.Flags|Computed, nil
	v.share = v.share || op == ir.Multiply && !other.Mentions("multiplier scale might") && other.Formula != "1"
	if other.Kind == Number && op == ir.Multiply {
		v.Frames += other.Frames
	}
	for _, given := range other.Givens {
		if given.Formula == "" {
			// In `1 + bonus` the member is not itself the factor.
			if given.Formula = "0"; len(other.bases) == 0 {
				given.Formula = identity
			}
		}
		v.Givens = union(v.Givens, []Given{given})
	}
	return &v
}

// isModifierOf reports whether it is the record's value that modifies the other side. Of a factor of
// damage, it is enough that the struct which holds it says so.
func isModifierOf(op ir.Op, own, other *Value) bool {
	return words.English(own.Name).Any(words.Modifiers) && !own.Has(Computed) ||
		op == ir.Multiply && own.Mentions(words.Modifiers) && other.Mentions("damage")
}

// Either returns the value of something that may be a or b: what they agree on, or the one that the other only modifies.
func Either(a, b *Value) *Value {
	switch {
	case a == nil || a == b:
		return b
	case a.Kind == Objects && b.Kind == Objects && !a.Equals(b):
		return (&Value{Kind: Objects, Objects: union(a.Objects, b.Objects)}).from(a, b)
	case a.Equals(b):
		if !a.Has(Own) && b.Has(Own) || len(b.Formula) < len(a.Formula) && a.Has(Own) == b.Has(Own) {
			a, b = b, a
		}
		agreed := *a
		agreed.Givens = union(a.Givens, b.Givens)
		return &agreed
	case b.modifies(a) || b.isEmpty() && !b.Has(Own) || b.Kind == Null:
		return a
	case a.modifies(b) || a.isEmpty() && !a.Has(Own) || a.Kind == Null:
		return b
	case a.Kind == Unknown || b.Kind == Unknown:
		return undecided(a, b)
	}
	return Unresolved("the C# gives "+a.String()+" or "+b.String()+", as the game goes", 0).from(a, b)
}

func (v *Value) modifies(base *Value) bool {
	return base.Kind == Number && base.Has(Own) && base.Formula != "" && slices.Contains(v.bases, base.Formula)
}

// String returns a known value for people.
func (v *Value) String() string {
	if v.Kind == Number {
		return Literal(value.Shortest32(v.Number)).Formula
	}
	return AtFirstLevel(v.Formula)
}

// Sum returns a + b, where neither is a mere modifier of the other.
func Sum(a, b *Value) *Value { return Combine(ir.Add, a.counting(), b.counting()) }

// Times returns a * b, likewise.
func Times(a, b *Value) *Value {
	if a.Formula == "1" && len(a.Names) == 0 {
		only := *b
		only.Evidence = union(b.Evidence, a.Evidence)
		return &only
	}
	return Combine(ir.Multiply, a.counting(), b.counting())
}

// counting keeps v from being taken for neutral.
func (v *Value) counting() *Value {
	if v.IsForeign() {
		return v.with(Own)
	}
	return v
}

// withoutShare returns a sum in which one part is scaled by something from outside. As in `1 + penalty * heat`,
// that is neutral at zero; if nothing says which part is the base, the sum is unknown.
func withoutShare(op ir.Op, a, b *Value) *Value {
	base, share := a, b
	if a.share && op == ir.Add {
		base, share = b, a
	}
	isExtra := words.English(share.Name).Any(words.Modifiers + " per scaling ratio penalty growth")
	if base.Kind != Number || base.share || !isExtra && base.Formula != "1" && base.Formula != share.Formula {
		return Unresolved("a part of it is scaled by the state of play", 0).from(a, b)
	}
	return base.with(Computed)
}
