package summary

import (
	"maps"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// loop summarizes one turn, in which each variable that the loop assigns is a Counter.
func (b *builder) loop(s *ir.Loop) {
	before := b.enter(s)
	loop := &Loop{}
	enters := unknown(b.universe.Basic(types.Bool))
	if s.Cond != nil {
		cond := b.term(s.Cond)
		if loop.Count = turns(cond, s); loop.Count != nil {
			enters = Apply(ir.Greater, loop.Count, Constant(0, cond))
		} else {
			loop.While = cond
		}
	}
	b.turn(loop, before, enters, func() {
		b.statement(s.Body)
		for _, step := range s.Step {
			b.term(step)
		}
	})
	// What follows a wait for some condition happens once that has changed.
	if loop.While != nil && b.at != nil {
		b.at.guards = append(slices.Clip(b.at.guards), Guard{Apply(ir.OrElse, b.not(loop.While), enters), true})
	}
}

func (b *builder) forEach(s *ir.ForEach) {
	collection := b.term(s.Collection)
	if b.at == nil {
		return
	}
	before := b.enter(s.Body)
	b.at.locals[s.Item] = &Term{Kind: Item, X: collection, Type: s.Item.Type}
	size := &Term{Kind: Engine, Name: "Count", X: collection, Type: b.universe.Basic(types.Int)}
	b.turn(&Loop{Over: collection}, before, Apply(ir.Greater, size, Constant(0, size)), func() { b.statement(s.Body) })
}

// enter returns the state before a loop, and continues from a copy.
func (b *builder) enter(loop ir.Node) *path {
	before := b.at
	b.at = &path{maps.Clone(before.locals), before.guards}
	for _, local := range assignedIn(loop) {
		if first := before.locals[local]; first != nil {
			b.at.locals[local] = &Term{Kind: Counter, X: first, Type: local.Type, Local: local.Name}
		}
	}
	return before
}

func (b *builder) turn(loop *Loop, before *path, enters *Term, body func()) {
	if b.at == nil {
		return
	}
	loops, breaks, atStart := b.loops, b.breaks, maps.Clone(b.at.locals)
	b.loops, b.breaks = append(slices.Clip(loops), loop), nil
	body()
	b.loops, b.breaks = loops, breaks
	for local, first := range before.locals {
		last := atStart[local]
		if last == first {
			continue
		} else if b.at != nil {
			last = b.at.locals[local]
			atStart[local].Next = last
		}
		before.locals[local] = choose(enters, &Term{Kind: Repeated, X: last, Type: local.Type, Local: local.Name}, first)
	}
	b.at = before
}

// turns returns the number of turns of `for (i = a; i < b; i++)` and its kin, or nil.
func turns(cond *Term, s *ir.Loop) *Term {
	if !cond.IsOp(ir.Less, ir.LessOrEqual, ir.Greater, ir.GreaterOrEqual) || len(s.Step) != 1 || !isUnitStep(s.Step[0]) {
		return nil
	}
	counter, bound := cond.Args[0].Bare(), cond.Args[1]
	if counter.Kind != Counter || !counter.Type.Kind.IsInteger() {
		return nil
	}
	low, high := counter.X, bound
	if cond.IsOp(ir.Greater, ir.GreaterOrEqual) {
		low, high = high, low
	}
	if first := low.Bare(); first.Kind == Number && (first.Number == 1) == cond.IsOp(ir.LessOrEqual, ir.GreaterOrEqual) && (first.Number == 0 || first.Number == 1) {
		return high
	}
	count := Apply(ir.Subtract, high, low)
	if cond.IsOp(ir.LessOrEqual, ir.GreaterOrEqual) {
		count = Apply(ir.Add, count, &Term{Kind: Number, Number: 1, Type: counter.Type})
	}
	return count
}

func isUnitStep(step ir.Expr) bool {
	assign, ok := step.(*ir.Assign)
	byOne := false
	if ok && assign.Compound {
		ir.Inspect(assign.Value, func(n ir.Node) bool {
			if c, ok := n.(*ir.Const); ok {
				byOne = c.Bits == 1
			}
			return true
		})
	}
	return byOne
}

func assignedIn(n ir.Node) []*ir.Local {
	var locals []*ir.Local
	ir.Inspect(n, func(n ir.Node) bool {
		if assign, ok := n.(*ir.Assign); ok {
			if ref, ok := assign.Target.(*ir.LocalRef); ok {
				locals = append(locals, ref.Local)
			}
		}
		return true
	})
	return locals
}
