package weapon

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// secondaryWords name an attack, or a part of one, that is not the main one.
const secondaryWords words.Set = "secondary alt alternate special ultimate charged heavy explosion splash burn poison bleed dot " +
	"chain bounce ricochet headshot head crit self thorns"

func sameFile(a, b *trace.Object) bool {
	return a.Stored != nil && b.Stored != nil && a.Stored.Asset().Path == b.Stored.Asset().Path
}

// within reports whether o is in one of the prefabs, or was reached or made from there.
func within(o *trace.Object, prefabs []*trace.Object) bool {
	for ; o != nil; o = o.Holder {
		if o.Spawned && slices.ContainsFunc(prefabs, func(prefab *trace.Object) bool { return sameFile(o, prefab) }) {
			return true
		}
	}
	return false
}

func (s *study) isInFlight(e trace.Event) bool {
	return within(e.Outermost().Frame.This, s.projectiles)
}

// findProjectiles finds the prefabs that the record fires. It returns those that are not yet among its parts.
func (s *study) findProjectiles() (foreign []*trace.Object) {
	referred := s.referred()
	var spawns []sighting
	fired := map[sighting][]*trace.Object{}
	for _, seen := range s.sightings(behaviour.Spawn) {
		if !isOwn(seen.Event) && !s.isWielded(seen.Event) || within(seen.Outermost().Frame.This, referred) || s.isVictimsDoing(seen.Event) {
			continue
		}
		// A weapon that attacks by its own code does not fire what its users do.
		if fired[seen] = keep(s.spawned(seen, referred), s.isProjectile); len(fired[seen]) > 0 && (isOwn(seen.Event) || fired[seen][0].IsPart || !s.attacksItself()) {
			spawns = append(spawns, seen)
		}
	}
	// The copies that fill a pool are no shots, but they tell what is fired.
	spawns = narrow(s.preferred(spawns),
		func(seen sighting) bool { return !seen.AtStart() },
		func(seen sighting) bool { return isOwn(seen.Event) || fired[seen][0].IsPart },
		func(seen sighting) bool {
			return seen.Any(func(link trace.Event) bool { return s.isInRoot(link.Frame.This) })
		},
		func(seen sighting) bool {
			return !seen.IsUncalled() && (!seen.Frame.IsDelegated() || !seen.Func.Words.Any("create"))
		},
		func(seen sighting) bool { return !seen.Mentions(secondaryWords + " grenade " + words.Effects) },
	)
	for _, seen := range spawns {
		for _, prefab := range fired[seen] {
			if !slices.ContainsFunc(s.projectiles, func(other *trace.Object) bool { return sameFile(prefab, other) }) {
				s.projectiles = append(s.projectiles, prefab)
			}
		}
	}
	s.shots = keep(spawns, func(seen sighting) bool {
		return !seen.AtStart() && !seen.Mentions("pool") || seen.site.Amount == seen.Term
	})
	attacker := s.Root
	if attacker.Inline {
		attacker = attacker.Holder
	}
	if len(spawns) == 0 && !s.has(s.Code.Declared(attacker.Type), behaviour.Spawn, behaviour.Ray) {
		s.projectiles = keep(referred, s.isNamedProjectile)
	}
	s.unfired = keep(referred, func(o *trace.Object) bool { return !within(o, s.projectiles) })
	return keep(s.projectiles, func(o *trace.Object) bool {
		return slices.ContainsFunc(s.ScriptsBelow(o), func(script *trace.Object) bool { return !script.IsPart })
	})
}

// findShots settles where the weapon attacks, if that is not by a spawn.
func (s *study) findShots() {
	casts := len(s.rays()) > 0
	// What is spawned may only show a hit that the weapon makes itself, as a beam or a tracer does.
	if len(s.hurts) > 0 && !slices.ContainsFunc(s.hurts, func(seen sighting) bool {
		return !isOwn(seen.Event) || seen.Outermost().Frame.IsDelegated() && !casts || seen.Any(func(link trace.Event) bool { return within(link.Frame.This, s.projectiles) })
	}) {
		s.shots, s.projectiles = nil, nil
	}
	if len(s.shots) == 0 {
		s.shots = keep(s.hurts, func(seen sighting) bool {
			return !s.isInFlight(seen.Event) && (isOwn(seen.Event) || s.Wields(seen.Func))
		})
	}
	for _, shot := range s.shots {
		s.noteActor(shot.Event)
	}
}

// noteActor notes the parts, up to the nearest stored one, on which an event's chain runs.
func (s *study) noteActor(e trace.Event) {
	for link := range e.Chain() {
		if this := link.Frame.This; this.IsPart && !within(this, s.projectiles) {
			if s.actors = append(s.actors, this); this.Stored != nil {
				return
			}
		}
	}
}

// attackCalls returns the beginnings of the methods that are named as attacks, for a weapon whose shot is out of sight.
func (s *study) attackCalls() []trace.Event {
	var events []trace.Event
	for _, fn := range s.funcs {
		name := fn.Words
		if fn.Method.Kind != types.Ordinary || len(fn.Effects) == 0 || !name.Any(words.Attacks) ||
			!name.Only(words.Attacks+" "+words.Weapons+" "+words.Projectiles+" on try do perform start begin handle execute play animation routine coroutine co i") {
			continue
		}
		for _, frame := range s.Frames(fn) {
			last := fn.Effects[len(fn.Effects)-1]
			if e := (trace.Event{Effect: last, Frame: frame}); s.Live(e) && !s.isInFlight(e) && (s.isInRoot(frame.This) || !frame.This.IsPart && s.isWielded(e)) {
				events = append(events, e)
			}
		}
	}
	return events
}

func (s *study) attacksItself() bool {
	return slices.ContainsFunc(s.sightings(behaviour.Hurt), func(seen sighting) bool {
		return !seen.site.OnThis && seen.Outermost().Frame.This.IsPart
	})
}

// isVictimsDoing reports whether an event follows from a hit, in the code of what was hit: a drop, a popup.
func (s *study) isVictimsDoing(e trace.Event) bool {
	return e.Any(func(link trace.Event) bool { return link != e && s.Code.SiteAt(link.Effect, behaviour.Hurt) != nil })
}

// referred returns a script of each projectile prefab among the parts.
func (s *study) referred() []*trace.Object {
	var referred []*trace.Object
	for _, part := range s.Parts {
		if part.Spawned && !part.Inline && !within(part, referred) && s.isProjectile(part) {
			referred = append(referred, part)
		}
	}
	return referred
}
