package trace

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// Events returns the ways in which an effect may happen for this record.
func (t *Tracer) Events(e *summary.Effect) []Event {
	var events []Event
	for _, frame := range t.Frames(e.Func) {
		if event := (Event{e, frame}); t.Live(event) {
			events = append(events, event)
		}
	}
	return events
}

// Live reports whether the event can happen: each call is on the right object, and no stored value rules it out.
func (t *Tracer) Live(e Event) bool {
	frame := e.Frame
	if !frame.checked {
		guesses := t.guesses
		frame.checked, frame.live = true, true
		frame.live = frame.Call == nil || t.Live(Event{frame.Call, frame.Parent}) && t.reaches(frame)
		if guesses != t.guesses {
			t.doubts = append(t.doubts, func() { frame.checked = false })
		}
	}
	return frame.live && !slices.ContainsFunc(e.Guards, func(g summary.Guard) bool {
		v := t.Condition(g, frame)
		return fails(g, v) && !v.Has(Varies|Outer)
	})
}

func (t *Tracer) reaches(frame *Frame) bool {
	receiver := frame.via.X
	if frame.via.Kind != summary.Call || receiver == nil || receiver.Bare().Kind == summary.This {
		return true
	}
	return slices.ContainsFunc(t.ObjectsOf(receiver, frame.Parent, frame.Func.Method.Owner), frame.This.mayBe)
}

func fails(g summary.Guard, cond *Value) bool {
	return cond.Kind == Number && (cond.Number != 0) != g.Holds
}

// Fails reports whether a guard is closed as the game starts.
func (t *Tracer) Fails(g summary.Guard, frame *Frame) bool { return fails(g, t.Condition(g, frame)) }

// Condition returns the value of a guard's condition. Code that has nothing to do with the record is not looked into.
func (t *Tracer) Condition(g summary.Guard, frame *Frame) *Value {
	if !frame.This.IsPart && !t.Wields(frame.Func) && !frame.Func.Method.Static {
		return t.restOfGame
	}
	if known := frame.values.get(g.Cond); known != nil {
		return known
	} else if t.inGuard {
		return t.Value(g.Cond, frame)
	}
	// Most conditions are about the state of play, and one that takes long to work out surely is.
	t.inGuard = true
	v := t.within(maxGuardSteps, g.Cond, frame)
	t.inGuard = false
	return v
}

// Prefer drops the events that take a turn which the game at its start does not: one that needs a
// level or a modifier, or the other side of a branch on which another of the events lies.
func (t *Tracer) Prefer(events []Event) []Event {
	taken := map[summary.Guard]bool{}
	for _, e := range events {
		for link := range e.Chain() {
			for _, g := range link.Guards {
				taken[g] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(events), func(e Event) bool {
		return e.Any(func(link Event) bool {
			return slices.ContainsFunc(link.Guards, func(g summary.Guard) bool {
				cond := t.Condition(g, link.Frame)
				return fails(g, cond) && (taken[summary.Guard{Cond: g.Cond, Holds: !g.Holds}] || !g.Cond.IsOp(ir.AndAlso, ir.OrElse) && cond.Mentions(words.Levels+" "+words.Upgrades))
			})
		})
	})
}
