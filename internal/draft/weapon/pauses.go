package weapon

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// pauses returns how long the coroutines and delayed calls on the way to an event have waited.
func (w *walk) pauses(e trace.Event) delay {
	var total delay
	for link := range e.Chain() {
		if site := w.Code.SiteAt(link.Effect, behaviour.Wait); link != e && site != nil && link.Term.IsEngine("Invoke") {
			total = total.then(delay{Value: w.amount(sighting{link, site}), waits: []*summary.Effect{link.Effect}})
		}
		// An endless loop is no part of what happens once inside it.
		inCycle := slices.ContainsFunc(link.Loops, func(loop *summary.Loop) bool { return loop.Count == nil && loop.Over == nil })
		total = total.then(w.yields(link, func(y *summary.Effect) bool {
			return y.Order < link.Order || !inCycle && len(y.Loops) > 0 && slices.Contains(link.Loops, y.Loops[0])
		}, 0))
		if inCycle {
			break
		}
	}
	return total
}

// loop returns the time that one turn takes of the loop, or the repeated call, that fires the shot.
func (w *walk) loop() delay {
	for link := range w.shot.Chain() {
		if site := w.Code.SiteAt(link.Effect, behaviour.Wait); site != nil && link.Term.IsEngine("InvokeRepeating") {
			return delay{Value: w.amount(sighting{link, site}), waits: []*summary.Effect{link.Effect}, armed: true, actor: link}
		}
		for _, loop := range slices.Backward(link.Loops) {
			if loop.Count != nil || loop.Over != nil {
				continue
			}
			if d := w.yields(link, func(y *summary.Effect) bool { return slices.Contains(y.Loops, loop) }, 0); d.Value != nil {
				d.armed, d.actor = true, link
				return d
			}
		}
		// A method that has itself called again is a loop as well.
		for _, again := range link.Func.Effects {
			if slices.Contains(w.Code.Callees(again), link.Func) && !again.Excludes(link.Effect) && (len(again.Guards) == 0 || w.named(Pellets) == nil) {
				d := w.pauses(trace.Event{Effect: again, Frame: &trace.Frame{Func: link.Func, This: link.Frame.This}})
				if site := w.Code.SiteAt(again, behaviour.Wait); site != nil {
					d = d.then(delay{Value: w.amount(sighting{trace.Event{Effect: again, Frame: link.Frame}, site}), waits: []*summary.Effect{again}})
				}
				if d.armed, d.actor = true, link; d.Value != nil {
					return d
				}
			}
		}
	}
	return delay{}
}

// yields adds up the waits of a coroutine that counts accepts, on the path through an event.
func (w *walk) yields(at trace.Event, counts func(*summary.Effect) bool, depth int) delay {
	var total delay
	var taken []*summary.Effect
	for _, y := range at.Func.Effects {
		e := trace.Event{Effect: y, Frame: at.Frame}
		if y.Kind != summary.Yields || !counts(y) || y.Excludes(at.Effect) || slices.ContainsFunc(y.Guards, func(g summary.Guard) bool {
			return !slices.Contains(at.Guards, g) && w.Fails(g, at.Frame) && !trace.IsNullCheck(g.Cond) && !w.isAmmoCheck(g, at.Frame)
		}) {
			continue
		}
		d := w.waitAt(e, depth)
		if d.Value == nil || w.skips(d) {
			continue
		}
		d = w.repeated(d, e, at)
		if i := slices.IndexFunc(taken, y.Excludes); i >= 0 {
			// Of two branches one is taken, which is no matter if they wait alike.
			if other := w.waitAt(trace.Event{Effect: taken[i], Frame: at.Frame}, depth); !other.Equals(d.Value) {
				total.Value = total.Doubted("it waits for one time or another, as the game goes")
			}
			continue
		}
		total, taken = total.then(d), append(taken, y)
	}
	return total
}

// isAmmoCheck reports whether a guard fails only since the weapon starts full.
func (w *walk) isAmmoCheck(g summary.Guard, frame *trace.Frame) bool {
	return w.reloading && w.Value(g.Cond, frame).Has(trace.Varies)
}

// waitAt returns the delay of one yield: a pause, another coroutine, or the frames of a loop that counts time.
func (w *walk) waitAt(y trace.Event, depth int) delay {
	const maxNesting = 3
	d := delay{waits: []*summary.Effect{y.Effect}, actor: y}
	if y.Term == nil {
		return delay{}
	}
	if v := w.Value(y.Term, y.Frame).Settled(); v.IsPause {
		if !v.Has(trace.Own|trace.Outer) && y.Frame.This.IsPart {
			v = v.OwnedBy(y.Frame.This)
		}
		d.Value = v.AtPause(y)
		return d
	}
	inner := y.Term.Bare()
	if inner.IsEngine("StartCoroutine") && len(inner.Args) > 0 {
		inner = inner.Args[0].Bare()
	}
	if inner.Kind == summary.Call && depth < maxNesting {
		for _, frame := range w.Enter(inner, y.Frame) {
			if effects := frame.Func.Effects; len(effects) > 0 {
				all := w.yields(trace.Event{Effect: &summary.Effect{Func: frame.Func}, Frame: frame}, func(*summary.Effect) bool { return true }, depth+1)
				all.names = append(all.names, words.English(inner.Name)...)
				return all
			}
		}
	} else if len(y.Loops) > 0 && y.Loops[len(y.Loops)-1].While != nil {
		for _, gate := range w.Gates([]summary.Guard{{Cond: y.Loops[len(y.Loops)-1].While, Holds: true}}, y.Frame) {
			if site := w.Code.SiteAt(gate.Test.Effect, behaviour.Wait); site != nil && site.Timer == nil {
				d.Value, d.waits = w.amount(sighting{gate.Test, site}), []*summary.Effect{gate.Test.Effect}
			}
		}
	}
	return d
}

// repeated multiplies a wait by the turns of the counted loops around it.
func (w *walk) repeated(d delay, y, at trace.Event) delay {
	for _, loop := range y.Loops {
		turns := w.turns(loop, y.Frame)
		switch {
		case turns == nil && loop.While != nil && !slices.Contains(at.Loops, loop) && d.waits[0] == y.Effect:
			d.Value = d.Doubted("it waits in a loop, for as many turns as the game makes it")
		case turns == nil || isKnown(turns) && turns.Number == 1 && !turns.Has(trace.Varies):
		case w.reloading:
			d.Value = d.Doubted("it reloads round by round, in " + d.String() + " s each")
		default:
			if !isKnown(turns) || turns.Number > 1 {
				d.burst = d.Value
			}
			d.Value = trace.Combine(ir.Multiply, turns, d.Value)
		}
	}
	return d
}

// turns returns how often a counted loop runs, or nil for any other.
func (s *study) turns(loop *summary.Loop, frame *trace.Frame) *trace.Value {
	switch {
	case loop.Count != nil:
		return s.Value(loop.Count, frame).Settled()
	case loop.Over != nil:
		return s.Value(loop.Over, frame).Settled().Count()
	}
	return nil
}
