package weapon

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// delay is a stretch of time that something has to wait out.
type delay struct {
	*trace.Value
	waits []*summary.Effect
	timer trace.Place // that keeps it, if any
	// armed is set if the shot itself starts it. Any other may be a wind-up before the shot.
	armed bool
	// burst is the wait between the shots of one volley, where the delay holds one.
	burst *trace.Value
	names words.Name // of the methods that start it
	actor trace.Event
}

// then returns the delay of d followed by next.
func (d delay) then(next delay) delay {
	if d.Value == nil {
		next.armed = next.armed || d.armed
		return next
	} else if next.Value == nil || !slices.ContainsFunc(next.waits, func(w *summary.Effect) bool { return !slices.Contains(d.waits, w) }) {
		return d
	}
	d.Value, d.waits = trace.Sum(d.Value, next.Value), slices.Concat(d.waits, next.waits)
	d.armed, d.names = d.armed || next.armed, slices.Concat(d.names, next.names)
	if d.burst == nil {
		d.burst = next.burst
	}
	if d.timer.Field == nil {
		d.timer = next.timer
	}
	return d
}

func (d delay) words() words.Name { return slices.Concat(d.Words(), d.names) }

// walk follows what one event has to wait for.
type walk struct {
	*study
	shot    trace.Event
	visited map[trace.Place]bool
	// skips marks the waits that do not count, such as those of a reload between two shots.
	skips     func(delay) bool
	reloading bool // the event is a refill, which happens in a state that the game does not start in
}

// before returns what must elapse before an event, by its guards and those of its callers.
func (w *walk) before(e trace.Event, depth int) []delay {
	var delays []delay
	const nearLinks = 3
	links := 0
	for link := range e.Chain() {
		if links++; depth > 0 && links > nearLinks {
			break
		}
		guards := link.Guards
		for _, loop := range link.Loops {
			if loop.While != nil {
				guards = append(slices.Clip(guards), summary.Guard{Cond: loop.While, Holds: true})
			}
		}
		for _, gate := range w.Gates(guards, link.Frame) {
			// The guards that an opener shares with the shot have been followed from there.
			if depth == 0 || !w.shot.Any(func(s trace.Event) bool { return slices.Contains(s.Guards, gate.Whole) }) {
				delays = append(delays, w.behind(gate, depth)...)
			}
		}
	}
	return slices.DeleteFunc(delays, func(d delay) bool { return d.Value == nil || w.skips(d) })
}

// behind returns the delays that keep a gate shut.
func (w *walk) behind(gate trace.Gate, depth int) []delay {
	const maxStates, maxFlags = 3, 12
	at := gate.Place
	switch {
	case gate.Test.Effect != nil:
		if site := w.Code.SiteAt(gate.Test.Effect, behaviour.Wait); site != nil && (site.Timer != nil || depth > 0 || w.reloading) {
			return []delay{w.compared(sighting{gate.Test, site})}
		}
	case w.visited[at]:
	case w.Code.IsTimer(at.Field):
		w.visited[at] = true
		return w.wound(at)
	case depth < maxStates && len(w.visited) < maxFlags && w.isNear(at.Object) && (at.Field.Type.Kind == types.Bool || at.Field.Type.Kind == types.Enum):
		w.visited[at] = true
		return w.reopened(gate, depth)
	}
	return nil
}

// compared returns the delay of a comparison with a timer, which starts when that is reset.
func (w *walk) compared(test sighting) delay {
	d := delay{Value: w.amount(test), waits: []*summary.Effect{test.Effect}, actor: test.Event, names: test.Func.Words}
	if test.site.Timer == nil {
		d.armed = w.isTogether(test.Event)
		return d
	}
	d.names = append(d.names, words.English(test.site.Timer.Name)...)
	test.Term.Walk(func(part *summary.Term) bool {
		if part.Kind == summary.Field && part.Field == test.site.Timer {
			d.timer = append(w.Places(part, test.Frame), trace.Place{})[0]
		}
		return true
	})
	if d.timer.Field == nil {
		d.timer = trace.Place{Object: test.Frame.This, Field: test.site.Timer}
	}
	for _, reset := range w.Writes(d.timer) {
		if reset.Value.Contains(behaviour.IsFrameTime) || reset.AtStart() || !w.isTogether(reset) {
			continue
		}
		// A timer that is set back by more than the wait makes up for something else, such as a volley.
		if reset.Updates && !slices.ContainsFunc(reset.Value.Addends(), func(a summary.Addend) bool { return w.Value(a.Term, reset.Frame).Equals(d.Value) }) && !reset.Value.Bare().IsOp(ir.Remainder) && !reset.Value.Bare().IsEngine("Repeat") {
			d.burst = w.pauses(w.shot).burst
			if d.burst == nil {
				d.Value = d.Doubted(reset.Func.Method.String() + " (" + reset.Place() + ") moves its timer")
			}
		} else if !d.armed {
			d = w.pauses(reset).then(d)
		}
		d.armed = true
	}
	return d
}

// wound returns the delays that are put on a timer.
func (w *walk) wound(timer trace.Place) []delay {
	var delays []delay
	writes := keep(w.Writes(timer), func(e trace.Event) bool { return !e.AtStart() })
	for _, write := range narrow(w.Prefer(writes), func(e trace.Event) bool { return !e.Updates }) {
		if site := w.Code.SiteAt(write.Effect, behaviour.Wait); site != nil {
			d := delay{Value: w.amount(sighting{write, site}), waits: []*summary.Effect{write.Effect}, timer: timer, armed: w.isTogether(write), actor: write}
			d.names = append(write.NearWords(), words.English(timer.Field.Name)...)
			delays = append(delays, w.pauses(write).then(d))
		}
	}
	delays = narrow(slices.DeleteFunc(delays, w.skips), func(d delay) bool { return d.armed }, func(d delay) bool { return !d.words().Any(secondaryWords) },
		func(d delay) bool { return isKnown(d.Value) || !d.Has(trace.Opaque) })
	if len(delays) < 2 {
		return delays
	}
	// One timer holds one of them at a time.
	one := delays[0]
	for _, other := range delays[1:] {
		one.Value, one.waits = trace.Either(one.Value, other.Value), slices.Concat(one.waits, other.waits)
	}
	return []delay{one}
}

// reopened returns the delays before the writes that open a gate on a flag or a state.
func (w *walk) reopened(gate trace.Gate, depth int) []delay {
	var delays []delay
	const maxWays = 3
	seen := map[*summary.Effect]int{}
	for _, write := range w.Writes(gate.Place) {
		if seen[write.Effect]++; seen[write.Effect] > maxWays || write.AtStart() || !w.Opens(write, gate) {
			continue
		}
		d := w.pauses(write)
		d.armed, d.actor = d.Value != nil && w.isTogether(write), write
		d.names = append(write.NearWords(), words.English(gate.Place.Field.Name)...)
		if d = combined(w.before(write, depth+1), true).then(d); d.Value != nil {
			delays = append(delays, d)
		}
	}
	return delays
}

// isTogether reports whether an event happens whenever the shot does.
func (w *walk) isTogether(e trace.Event) bool {
	ofShot, ofEvent, ok := trace.Meet(w.shot, e)
	if !ok || ofShot.Excludes(ofEvent.Effect) {
		return false
	}
	return !e.AnyUpTo(ofEvent, func(link trace.Event) bool {
		return slices.ContainsFunc(link.Guards, func(g summary.Guard) bool {
			if slices.Contains(ofShot.Guards, g) {
				return false
			}
			return g.Cond.Contains(isInput) || w.Fails(g, link.Frame) && !trace.IsNullCheck(g.Cond)
		})
	})
}

func isInput(t *summary.Term) bool {
	return t.Kind == summary.Engine && (t.Owner == "Input" || words.English(t.Name).Any("pressed triggered"))
}

// windUpWords name a wait that comes between the order to attack and the shot.
const windUpWords words.Set = words.Attacks + " charge charging windup aim prepare cooldown"

// combined returns the length of a cycle: the longest of the delays that start with the shot, and then the longest wind-up.
func combined(delays []delay, anyWindUp bool) delay {
	armed := keep(delays, func(d delay) bool { return d.armed })
	rest := longest(narrow(armed, func(d delay) bool { return !d.IsForeign() }, func(d delay) bool { return d.burst == nil }))
	windUps := keep(delays, func(d delay) bool {
		return !d.armed && (d.isWindUp() || anyWindUp && rest.Value == nil) && (d.timer.Field == nil || d.timer != rest.timer)
	})
	return rest.then(longest(narrow(windUps, func(d delay) bool { return d.Has(trace.Own) })))
}

func (d delay) isWindUp() bool {
	isOwn := len(d.Names) > 0 || d.actor.Frame.This.IsPart && d.Has(trace.Own) && !d.actor.Outermost().Frame.This.IsOutside()
	return isOwn && !d.IsForeign() && d.words().Any(windUpWords) && !d.words().Any("equip switch swap draw stun") &&
		!d.Mentions("initial first combo reset idle")
}

// longest returns how long delays take that run at the same time.
func longest(delays []delay) delay {
	var all delay
	for _, d := range delays {
		waits := slices.Concat(all.waits, d.waits)
		if all.Value == nil || isKnown(all.Value) && (!isKnown(d.Value) || d.Number > all.Number && !d.Equals(all.Value)) {
			all = d
		}
		all.waits = waits
	}
	return all
}

// isNear reports whether an object is the record's, or one on which its shot is decided.
func (w *walk) isNear(o *trace.Object) bool {
	return o.IsPart || w.shot.Any(func(link trace.Event) bool { return link.Frame.This == o }) || o.Type != nil && slices.Contains(w.Wielders(), o.Type)
}
