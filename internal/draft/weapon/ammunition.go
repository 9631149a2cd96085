package weapon

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

const (
	ammoWords    words.Set = "ammo magazine bullet rounds round shot shells projectile charges arrows"
	reserveWords words.Set = "reserve total inventory inventario spare stash carried stock storage backpack extra amount"
)

// counters returns the fields that firing counts down.
func (s *study) counters() []trace.Place {
	if s.spent != nil {
		return *s.spent
	}
	var places []trace.Place
	for _, e := range s.ammoWrites {
		if field := e.Written(); !e.Updates || !field.Type.Kind.IsNumeric() || s.Code.IsTimer(field) || !isDecrement(e) {
			continue
		}
		for _, event := range s.Events(e) {
			if event.NearWords().Any("reload") || s.isInFlight(event) || !isOwn(event) && !s.isSpentByShot(event) {
				continue
			}
			for _, place := range s.Places(e.Term, event.Frame) {
				if !slices.Contains(places, place) && (place.Object.IsPart || s.isSpentByShot(event) || isOwn(event)) {
					places = append(places, place)
				}
			}
		}
	}
	s.spent = &places
	return places
}

func isDecrement(write *summary.Effect) bool {
	return write.Value.Contains(func(t *summary.Term) bool { return t.IsOp(ir.Subtract) && t.Args[0].Bare().Field == write.Written() })
}

func (s *study) isSpentByShot(e trace.Event) bool {
	return len(s.shots) == 0 && s.isWielded(e) || slices.ContainsFunc(s.shots, func(shot sighting) bool {
		ofShot, ofEvent, ok := trace.Meet(shot.Event, e)
		return ok && !ofShot.Excludes(ofEvent.Effect)
	})
}

// hasAmmo reports whether the weapon can run dry, without which a "reload" is just its rate of fire.
func (s *study) hasAmmo() bool {
	return len(s.counters()) > 0 || s.named(Magazine) != nil || slices.ContainsFunc(s.ammoWrites, func(e *summary.Effect) bool {
		return words.English(e.Written().Name).Any("ammo magazine") && s.concerns(e.Func)
	})
}

// ammunition returns the size of the magazine, and the time that it takes to fill it.
func (s *study) ammunition() (magazine, reload *trace.Value) {
	if !s.hasAmmo() {
		return nil, nil
	}
	var sizes, times []*trace.Value
	for _, counter := range narrow(s.counters(), func(p trace.Place) bool { return !words.English(p.Field.Name).Any(reserveWords) }) {
		refills := keep(s.Writes(counter), func(w trace.Event) bool { return !w.AtStart() && !isDecrement(w.Effect) })
		refills = narrow(refills, func(w trace.Event) bool { return w.Mentions("reload") })
		for _, refill := range refills {
			took := s.refillTime(refill)
			if took != nil {
				times = append(times, took)
			}
			if took != nil && isKnown(took) && len(refill.Loops) > 0 {
				times[len(times)-1] = took.Doubted("it reloads round by round, in " + took.String() + " s each")
			}
			if took != nil || refill.Mentions("reload") || words.English(counter.Field.Name).Any("magazine") {
				sizes = append(sizes, s.capacities(refill, counter)...)
			}
		}
	}
	if len(s.counters()) == 0 && s.isSwitchedOff() {
		return nil, nil
	}
	sizes = narrow(keep(sizes, isLive), func(v *trace.Value) bool { return v.Has(trace.Own) }, lacksWords(reserveWords), isKnown, hasWords("magazine capacity max"))
	if magazine = agreed(sizes); magazine == nil || magazine.IsForeign() {
		magazine = s.named(Magazine)
	}
	if reload = agreed(narrow(times, func(v *trace.Value) bool { return !v.IsForeign() }, lacksWords("empty tactical"))); reload == nil {
		reload = s.namedReload()
	}
	if !isLive(reload) {
		return magazine, nil
	}
	return magazine, reload
}

// isSwitchedOff reports whether the class counts ammunition, in code that this record's values rule out.
func (s *study) isSwitchedOff() bool {
	return slices.ContainsFunc(s.Code.Declared(s.Root.Type), func(fn *summary.Func) bool {
		return slices.ContainsFunc(fn.Effects, func(e *summary.Effect) bool {
			return e.Updates && isDecrement(e) && words.English(e.Written().Name).Any("ammo magazine") && len(s.Events(e)) == 0
		})
	})
}

// capacities returns what a refill fills up to: what it sets, or what the missing rounds are counted from.
func (s *study) capacities(refill trace.Event, counter trace.Place) []*trace.Value {
	var found []*trace.Value
	add := func(term *summary.Term, link trace.Event) {
		// The lesser of the size and what is left in reserve.
		terms := []*summary.Term{term}
		if bare := term.Bare(); bare.IsEngine("Min") {
			terms = bare.Args
		} else if bare.Kind == summary.Choice {
			terms = bare.Args[1:]
		}
		for _, term := range terms {
			if v := s.Value(term, link.Frame).Settled(); !s.isStock(term) && !term.Reads(counter.Field) {
				if !v.Has(trace.Own|trace.Outer) && link.Frame.This.IsPart {
					v = v.OwnedBy(link.Frame.This)
				}
				found = append(found, v.At(link, term))
			}
		}
	}
	if !refill.Updates {
		add(refill.Value, refill)
	}
	for link := range refill.Chain() {
		find := func(t *summary.Term) bool {
			if t.IsOp(ir.Subtract, ir.Less, ir.GreaterOrEqual, ir.Equal, ir.NotEqual) && t.Args[1].Bare().Field == counter.Field {
				add(t.Args[0], link)
			} else if t.IsOp(ir.Less, ir.GreaterOrEqual, ir.Equal, ir.NotEqual) && t.Args[0].Bare().Field == counter.Field && t.Args[1].Bare().Kind != summary.Number {
				add(t.Args[1], link)
			}
			return true
		}
		link.Walk(find)
		for _, g := range link.Guards {
			g.Cond.Walk(find)
		}
		for _, loop := range link.Loops {
			loop.While.Walk(find)
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

// isStock reports whether a term reads a count that is itself used up.
func (s *study) isStock(term *summary.Term) bool {
	return term.Contains(func(t *summary.Term) bool {
		return t.Kind == summary.Field && slices.ContainsFunc(s.Code.Writers(t.Field), func(w *summary.Effect) bool {
			return isDecrement(w) && !w.Func.Words.Any(words.Upgrades+" remove reset")
		})
	})
}

// refillTime returns how long a refill takes, or nil if it takes none.
func (s *study) refillTime(refill trace.Event) *trace.Value {
	w := &walk{study: s, shot: refill, visited: map[trace.Place]bool{}, reloading: true, skips: func(d delay) bool {
		return slices.ContainsFunc(d.waits, func(e *summary.Effect) bool { return s.cycle[e] }) && !d.words().Any("reload")
	}}
	var total delay
	for link := range refill.Chain() {
		if site := s.Code.SiteAt(link.Effect, behaviour.Wait); site != nil && link.Term.IsEngine("Invoke") {
			total = total.then(delay{Value: s.amount(sighting{link, site}), waits: []*summary.Effect{link.Effect}})
		}
		// A coroutine may put the rounds in at any point of its waiting.
		if total = total.then(w.yields(link, func(*summary.Effect) bool { return true }, 0)); total.Value != nil && !link.Frame.IsAwaited() {
			return total.Value
		}
	}
	var values []*trace.Value
	for _, d := range narrow(w.before(refill, 0), func(d delay) bool { return d.words().Any("reload") }) {
		if d.words().Any("reload") || refill.Mentions("reload") && !d.words().Any(words.Attacks+" switch swap equip") {
			values = append(values, d.Value)
		}
	}
	return agreed(narrow(values, hasWords("reload")))
}

// namedReload returns the wait that is named as a reload, where no refill is tied to one.
func (s *study) namedReload() *trace.Value {
	var values []*trace.Value
	for _, seen := range s.preferred(s.sightings(behaviour.Wait)) {
		v := s.amount(seen)
		if !v.Has(trace.Own) || !v.Mentions("reload") || s.cycle[seen.Effect] {
			continue
		}
		w := &walk{study: s, shot: seen.Event, reloading: true, skips: func(delay) bool { return false }}
		if whole := w.yields(seen.Event, func(*summary.Effect) bool { return true }, 0); whole.Value != nil {
			v = whole.Value
		}
		values = append(values, v)
	}
	if len(values) == 0 && s.isBare() {
		return s.named(ReloadTime)
	}
	return agreed(values)
}
