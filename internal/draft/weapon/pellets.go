package weapon

import (
	"slices"

	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// pellets returns how many projectiles or rays one shot sends out.
func (s *study) pellets() *trace.Value {
	volleys := keep(s.shots, func(shot sighting) bool { return shot.site.Kind == behaviour.Spawn })
	if len(volleys) == 0 {
		volleys = s.rays()
	}
	var counts []*trace.Value
	for _, shot := range volleys {
		counts = append(counts, s.volley(shot, volleys))
	}
	if slices.ContainsFunc(volleys, s.repeatsItself) {
		return s.named(Pellets)
	}
	count := agreed(narrow(counts, func(v *trace.Value) bool { return isKnown(v) || v.Has(trace.Own) }))
	if count == nil || count.Formula == "1" && len(count.Names) == 0 {
		// One spawn in no loop is one pellet, unless a field says that code which was not followed makes more.
		if named := s.named(Pellets); named != nil && (count == nil || isKnown(named) && named.Number > 1 && s.isLoopBound(named)) {
			return named
		}
	}
	return count
}

func (s *study) isLoopBound(v *trace.Value) bool {
	return slices.ContainsFunc(s.funcs, func(fn *summary.Func) bool {
		return slices.ContainsFunc(fn.Effects, func(e *summary.Effect) bool {
			return e.Kind == summary.Calls && len(e.Loops) > 0 && e.Loops[0].Count != nil && e.Loops[0].Count.Bare().Name == v.Name && !pausesIn(e.Loops[0], fn) && len(s.Events(e)) > 0
		})
	})
}

// volley counts the shots that go out together with one.
func (s *study) volley(shot sighting, all []sighting) *trace.Value {
	var total *trace.Value
	var counted []sighting
	for _, other := range append([]sighting{shot}, all...) {
		if slices.ContainsFunc(counted, func(c sighting) bool { return !isSameVolley(c, other) }) {
			continue
		}
		count := &trace.Value{Kind: trace.Number, Number: 1, Formula: "1", Evidence: []*summary.Effect{other.Effect}}
		for link := range other.Chain() {
			if !link.Frame.This.IsPart && !s.Wields(link.Func) && !link.Func.Method.Static || isOwn(other.Event) && !isOwn(link) {
				break // a loop over a wielder's weapons is none of this one's
			}
			for _, loop := range link.Loops {
				if pausesIn(loop, link.Func) {
					continue
				} else if turns := s.turns(loop, link.Frame); turns != nil && isKnown(turns) && turns.Number == 0 {
					count = trace.Unresolved("it fires once for each item of a list that the game fills", trace.Own)
				} else if turns != nil {
					count = trace.Times(count, turns.At(link, loop.Count))
				} else if loop.While != nil && !s.Fails(summary.Guard{Cond: loop.While, Holds: true}, link.Frame) {
					count = trace.Unresolved("it fires in a loop whose turns are not counted", trace.Own)
				}
			}
		}
		if counted = append(counted, other); total == nil {
			total = count
		} else {
			total = trace.Sum(total, count)
		}
	}
	return total
}

// isSameVolley reports whether two shots leave at one moment, each by a call of its own.
func isSameVolley(a, b sighting) bool {
	ofA, ofB := a.Event, b.Event
	for ofA.Effect == ofB.Effect {
		if ofA.Frame.Call == nil || ofB.Frame.Call == nil || ofA.Frame.Call.Func != ofB.Frame.Call.Func {
			return false
		}
		ofA, ofB = trace.Event{Effect: ofA.Frame.Call, Frame: ofA.Frame.Parent}, trace.Event{Effect: ofB.Frame.Call, Frame: ofB.Frame.Parent}
	}
	ofA, ofB, ok := trace.Meet(ofA, ofB)
	return ok && ofA.Effect != ofB.Effect && slices.Equal(ofA.Guards, ofB.Guards) &&
		!slices.ContainsFunc(ofA.Func.Effects[min(ofA.Order, ofB.Order):max(ofA.Order, ofB.Order)], func(e *summary.Effect) bool { return e.Kind == summary.Yields })
}

// rays returns the casts that lead to the weapon's hits.
func (s *study) rays() []sighting {
	return keep(s.sightings(behaviour.Ray), func(ray sighting) bool {
		return !s.isInFlight(ray.Event) && slices.ContainsFunc(s.hurts, func(hurt sighting) bool {
			return hurt.Any(func(link trace.Event) bool {
				uses := func(t *summary.Term) bool { return t == ray.Term }
				return link.Frame == ray.Frame && link.Order > ray.Order && (link.Term.Contains(uses) || words.English(link.Term.Name).Any("damage hit") ||
					slices.ContainsFunc(link.Guards, func(g summary.Guard) bool { return g.Cond.Contains(uses) }))
			})
		})
	})
}

// repeatsItself reports whether a shot's method has itself called again while a count lasts.
func (s *study) repeatsItself(shot sighting) bool {
	return slices.ContainsFunc(shot.Func.Effects, func(e *summary.Effect) bool {
		return len(e.Guards) > 0 && e.Term.IsEngine("Invoke") && slices.Contains(s.Code.Callees(e), shot.Func)
	})
}
