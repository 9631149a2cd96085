package trace

import (
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
)

// unit is a vector of length 1.
func unit() *Value { return &Value{Kind: Number, Number: 1, Formula: "1"} }

// direction returns the length of an engine member that is a vector.
func (t *Tracer) direction(term *summary.Term, frame *Frame) *Value {
	switch {
	case term.IsEngine("forward", "back", "right", "left", "up", "down", "normalized", "Normalize", "onUnitSphere"):
		return unit()
	case term.IsEngine("zero"):
		return Literal(0)
	case term.IsEngine("TransformDirection", "InverseTransformDirection") && len(term.Args) == 1:
		return t.Value(term.Args[0], frame)
	case term.IsEngine("position", "localPosition"):
		v := Unresolved("it depends on where things are", Positional|Varies)
		v.PositionOf = t.Value(term.X, frame).Settled()
		return v
	case term.IsEngine("velocity", "linearVelocity"):
		return Unresolved("it depends on how things move", Outer|Varies)
	}
	return nil
}

// vector returns the length of a vector that is made from its axes.
func (t *Tracer) vector(term *summary.Term, frame *Frame) *Value {
	var axes []*Value
	for _, arg := range term.Args {
		// An axis that keeps its velocity, as under gravity, is no part of the speed given.
		if v := t.Value(arg, frame); !(v.Kind == Number && v.Number == 0) && !arg.Bare().X.IsEngine("velocity", "linearVelocity") {
			axes = append(axes, v)
		}
	}
	switch {
	case len(axes) == 0:
		return Literal(0)
	case len(axes) == 1 && axes[0].Kind == Number:
		return axes[0]
	case slices.ContainsFunc(axes, func(v *Value) bool { return v.Has(Own) && !v.Has(Random) }) ||
		term.Contains(func(part *summary.Term) bool { return part.IsEngine("position") }) && !term.Contains(func(part *summary.Term) bool { return part.IsEngine("normalized", "Cos", "Sin") }):
		return Unresolved("the C# gives each of its axes a speed", Positional).from(axes...)
	}
	return Unresolved("it is a direction", Outer)
}

// Length returns a vector as its length. One that nothing is known of is taken to be a direction.
func (v *Value) Length() *Value {
	switch v = v.Settled(); {
	case v.Kind == Objects && len(v.Objects) == 1 && v.Objects[0].Inline:
		squares := 0.0
		for _, axis := range v.Objects[0].Fields().Members() {
			squares += axis.Value.Float() * axis.Value.Float()
		}
		if v.Has(Varies) || squares == 0 {
			return unit()
		}
		return Function("length", math.Sqrt(squares), v)
	case v.Kind != Number && !v.Has(Positional) && !v.scaled, v.Kind == Number && v.Number == 0 && v.Has(Varies):
		return unit()
	}
	return v
}

func combineVectors(term *summary.Term, a, b *Value) *Value {
	sides := []*Value{a, b}
	for i, arg := range term.Args {
		if behaviour.IsVector(arg.Type) {
			sides[i] = sides[i].Length()
		} else if arg.Type.Name == "Quaternion" {
			return sides[1-i].Length()
		}
	}
	a, b = sides[0], sides[1]
	if term.IsOp(ir.Multiply, ir.Divide) {
		v := *Combine(term.Op, a, b)
		v.scaled = true
		return &v
	}
	// A sum is as long as its one part that has a length of its own: the other is spread, or the shooter's motion.
	switch {
	case a.Has(Positional) || b.Has(Positional):
		return Unresolved("it depends on where things are", Positional|Varies)
	case b.Formula == "1" || b.Has(Random) || b.IsForeign():
		return a
	case a.Formula == "1" || a.Has(Random) || a.IsForeign():
		return b
	}
	return Unresolved("the C# adds two motions", Positional).from(a, b)
}
