package trace

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/summary"
)

// Gate is something that a guard depends on: a field, or a comparison.
type Gate struct {
	Place Place // of a field
	Test  Event // of a comparison; its Effect is nil for a field
	Whole summary.Guard
	Guard summary.Guard // the one of Whole's conjuncts that reads it
	Frame *Frame        // of the guard
}

// Gates returns what some guards read, inside the properties and methods that they call too.
func (t *Tracer) Gates(guards []summary.Guard, frame *Frame) []Gate {
	const maxCallDepth, maxGates = 4, 200
	var gates []Gate
	var visit func(term *summary.Term, in *Frame, gate Gate, depth int)
	visit = func(term *summary.Term, in *Frame, gate Gate, depth int) {
		term.Walk(func(part *summary.Term) bool {
			switch t.steps++; {
			case t.Exhausted():
				return false
			case part.Kind == summary.Field && isPlain(part.Type):
				for _, place := range t.Places(part, in) {
					gates = append(gates, Gate{Place: place, Whole: gate.Whole, Guard: gate.Guard, Frame: frame})
				}
				return false
			case part.Kind == summary.Operator:
				if i := slices.IndexFunc(in.Func.Effects, func(e *summary.Effect) bool { return e.Term == part }); i >= 0 {
					gates = append(gates, Gate{Test: Event{in.Func.Effects[i], in}, Whole: gate.Whole, Guard: gate.Guard, Frame: frame})
				}
			case part.Kind == summary.Call && isPlain(part.Type) && depth < maxCallDepth && len(gates) < maxGates:
				for _, inner := range t.Enter(part, in) {
					visit(inner.Func.Result, inner, gate, depth+1)
				}
			}
			return true
		})
	}
	for _, g := range guards {
		for _, part := range conjuncts(g) {
			visit(part.Cond, frame, Gate{Guard: part, Whole: g}, 0)
		}
	}
	return gates
}

// Opens reports whether a write to a gate's field can let its guard hold, where another value would not.
func (t *Tracer) Opens(write Event, gate Gate) bool {
	v := t.Value(write.Value, write.Frame)
	if v.Kind != Number || gate.Guard.Cond.Contains(func(part *summary.Term) bool {
		return part.Kind == summary.Call && (part.Type.Kind != types.Bool || len(part.Args) > 0)
	}) {
		return true
	}
	// The guard is read in a fresh frame, with a value that the field does not start with.
	first := t.Field(gate.Place)
	defer func() { t.fields[gate.Place] = first }()
	holding := func(n float64) float64 {
		t.fields[gate.Place] = &Value{Kind: Number, Number: n, Formula: "0", Flags: Varies}
		fresh := *gate.Frame
		fresh.values, fresh.entered = termValues{}, nil
		return truth(!t.Fails(gate.Guard, &fresh)).Number
	}
	return holding(v.Number) >= holding(truth(v.Number == 0).Number)
}

// conjuncts splits a guard into those that must all hold.
func conjuncts(g summary.Guard) []summary.Guard {
	switch cond := g.Cond; {
	case cond.IsOp(ir.Not):
		return conjuncts(summary.Guard{Cond: cond.Args[0], Holds: !g.Holds})
	case cond.IsOp(ir.AndAlso) && g.Holds, cond.IsOp(ir.OrElse) && !g.Holds:
		return append(conjuncts(summary.Guard{Cond: cond.Args[0], Holds: g.Holds}), conjuncts(summary.Guard{Cond: cond.Args[1], Holds: g.Holds})...)
	}
	return []summary.Guard{g}
}
