package weapon

import (
	"slices"

	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// timing returns the time from one shot to the next. For a weapon that fires volleys with a rest between, it returns that rest too.
func (s *study) timing() (interval, cooldown *trace.Value) {
	var shots []trace.Event
	for _, shot := range s.shots {
		shots = append(shots, shot.Event)
	}
	cycles := s.cycles(shots)
	if len(cycles) == 0 {
		cycles = s.cycles(s.attackCalls())
	}
	if len(cycles) == 0 {
		cycles = s.namedWaits()
	}
	if len(cycles) == 0 {
		return s.named(FireInterval), nil
	}
	cycles = narrow(cycles,
		func(d delay) bool { return !d.IsForeign() },
		func(d delay) bool { return d.armed },
		func(d delay) bool { return !d.words().Any(secondaryWords) },
		func(d delay) bool { return !d.actor.IsEnemys() },
	)
	var values []*trace.Value
	for _, d := range cycles {
		values = append(values, d.Value)
		s.noteActor(d.actor)
		for _, wait := range d.waits {
			s.cycle[wait] = true
		}
	}
	interval = agreed(values)
	if burst := cycles[0].burst; burst != nil {
		// Games differ on which of the two is the rate of fire, so the names have to say.
		if burst.Mentions("rate rpm") && !burst.Mentions("burst") {
			return burst, s.named(Cooldown)
		}
		return interval.Doubted("it fires volleys with " + burst.String() + " s between shots, and rests between volleys"), s.named(Cooldown)
	}
	if interval.IsForeign() && !s.isDataOnly() || !isLive(interval) {
		return nil, nil
	}
	return interval, nil
}

// isDataOnly reports whether the record has no attack code of its own, so that its wielder's is all there is.
func (s *study) isDataOnly() bool {
	return !slices.ContainsFunc(s.shots, func(shot sighting) bool { return isOwn(shot.Event) }) && len(s.shots) > 0
}

// cycles returns the delay between two of each event, for those that have one.
func (s *study) cycles(shots []trace.Event) []delay {
	const maxShots = 4
	var cycles []delay
	reloads := len(shots) > 0 && s.hasAmmo()
	for _, shot := range shots[:min(len(shots), maxShots)] {
		w := &walk{study: s, shot: shot, visited: map[trace.Place]bool{}, skips: func(d delay) bool {
			return reloads && d.words().Any("reload") || d.Mentions("overheat stun lifetime")
		}}
		delays := w.before(shot, 0)
		if loop := w.loop(); loop.Value != nil {
			delays = append(delays, loop)
		}
		if d := combined(w.withHiddenTimers(delays), false); d.Value != nil {
			cycles = append(cycles, d)
		}
	}
	return cycles
}

// withHiddenTimers adds the timers that gate an attack by way of a state machine, which is too far to follow:
// one that the shot winds and that is named as a cooldown, and one beside it that is named as a wind-up.
func (w *walk) withHiddenTimers(delays []delay) []delay {
	hasCooldown := slices.ContainsFunc(delays, func(d delay) bool { return d.armed && !d.IsForeign() })
	var windUps []delay
	for _, seen := range w.windings() {
		name := words.English(seen.site.Timer.Name)
		isWindUp := name.Any("cast windup")
		if !isWindUp && (hasCooldown || !w.isTogether(seen.Event)) || slices.ContainsFunc(slices.Concat(delays, windUps), func(d delay) bool { return slices.Contains(d.waits, seen.Effect) }) {
			continue
		}
		d := delay{Value: w.amount(seen), waits: []*summary.Effect{seen.Effect}, armed: w.isTogether(seen.Event), actor: seen.Event, names: name}
		d.timer = append(w.Places(seen.Term, seen.Frame), trace.Place{})[0]
		switch {
		case !d.Has(trace.Own) || w.skips(d):
		case isWindUp && !d.armed:
			windUps = append(windUps, d)
		case slices.ContainsFunc(d.Names, func(name string) bool { return fitOf(FireInterval, words.English(name)) > 0 }):
			delays = append(delays, d)
		}
	}
	return append(delays, windUps...)
}

// windings returns one sighting of each write that puts time on a timer during play.
func (s *study) windings() []sighting {
	var found []sighting
	for _, site := range s.sites[behaviour.Wait] {
		if site.Written() == nil || site.Updates || !s.concerns(site.Func) {
			continue
		}
		for _, frame := range s.Frames(site.Func) {
			if e := (trace.Event{Effect: site.Effect, Frame: frame}); !e.AtStart() && !e.Mentions("load") && s.Live(e) {
				found = append(found, sighting{e, site})
				break
			}
		}
	}
	return found
}

func (s *study) concerns(fn *summary.Func) bool {
	return s.Wields(fn) || s.Root.Type.AssignableTo(fn.Method.Owner)
}

// namedWaits returns the waits that are named as a rate of fire, for a weapon whose shot is not tied to any.
func (s *study) namedWaits() []delay {
	var found []delay
	best := 0
	for _, seen := range s.preferred(s.sightings(behaviour.Wait)) {
		if s.isInFlight(seen.Event) || seen.AtStart() && !seen.Term.IsEngine("InvokeRepeating") {
			continue
		}
		d := delay{Value: s.amount(seen), waits: []*summary.Effect{seen.Effect}, actor: seen.Event, armed: true}
		if len(s.shots) > 0 && slices.ContainsFunc(d.Sources, isInOtherPrefab) {
			continue // of an item that it drops, say, and not of the attack that was found
		}
		fit := 0
		for _, name := range d.Names {
			fit = max(fit, fitOf(FireInterval, words.English(name)))
		}
		if fit == faintly && !seen.Mentions(words.Attacks) || !d.Has(trace.Own) || fit == 0 || fit < best {
			continue
		} else if fit > best {
			best, found = fit, nil
		}
		found = append(found, d)
	}
	return found
}

func isInOtherPrefab(o *trace.Object) bool {
	return o != nil && (o.Spawned || isInOtherPrefab(o.Holder))
}

// bursts reports whether one pull of the trigger fires several times over.
func (s *study) bursts() bool {
	return slices.ContainsFunc(s.shots, func(shot sighting) bool {
		return shot.Any(func(link trace.Event) bool {
			return slices.ContainsFunc(link.Loops, func(loop *summary.Loop) bool { return loop.Count != nil && pausesIn(loop, link.Func) })
		})
	})
}

func pausesIn(loop *summary.Loop, fn *summary.Func) bool {
	return slices.ContainsFunc(fn.Effects, func(e *summary.Effect) bool { return e.Kind == summary.Yields && slices.Contains(e.Loops, loop) })
}
