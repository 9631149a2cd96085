package weapon

import (
	"math"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// otherDistances name what is measured for some other end than an attack.
const otherDistances words.Set = "explosion splash blast aoe min minimum stop stopping chase follow pickup interact interaction ground " +
	"retreat flee patrol wander noise hearing chain bounce threshold arrive offset falloff spawn leash"

// reach returns how far the weapon attacks.
func (s *study) reach() *trace.Value {
	var found []*trace.Value
	rays := s.rays()
	for _, kind := range []behaviour.Kind{behaviour.Ray, behaviour.Overlap, behaviour.Distance} {
		for _, seen := range s.preferred(s.sightings(kind)) {
			if seen.site.Amount == nil || within(seen.Outermost().Frame.This, s.unfired) {
				continue
			}
			v := s.amount(seen)
			if seen.site.Squared {
				v = s.root(seen, v)
			}
			name := words.English(v.Name)
			if name.Only("get value base current") {
				name = v.Words()
			}
			isShot := slices.Contains(rays, seen) || kind == behaviour.Overlap && !s.isInFlight(seen.Event) && s.leadsToShot(seen)
			isNamed := namesRange(name, kind == behaviour.Overlap && s.isInFlight(seen.Event))
			if v.Has(trace.Own) && !name.Any(otherDistances) && (isShot && (s.isInRoot(seen.Frame.This) || !seen.Frame.This.IsPart) || isNamed) && !(isKnown(v) && (v.Number > 1e6 || v.Frames != 0)) {
				found = append(found, v)
			}
		}
	}
	const sight words.Set = "detection detect sight vision view aggro search scan agro alert awareness"
	isAttacks := func(v *trace.Value) bool { return !words.English(v.Name).Any(sight) }
	if named := s.named(Range); named != nil && !slices.ContainsFunc(found, func(v *trace.Value) bool { return isAttacks(v) && v.Mentions("range") }) {
		return named
	}
	return agreed(narrow(keep(found, func(v *trace.Value) bool { return isAttacks(v) || FamilyWords(s.Root.Type).Any("tower turret") }),
		isAttacks, func(v *trace.Value) bool { return len(v.Names) > 0 }, lacksWords(secondaryWords), hasWords("range"), hasWords(words.Attacks)))
}

// root returns a distance from its square.
func (s *study) root(seen sighting, square *trace.Value) *trace.Value {
	if term := seen.site.Amount.Bare(); term.IsOp(ir.Multiply) {
		if a := s.Value(term.Args[0], seen.Frame).Settled(); a.Equals(s.Value(term.Args[1], seen.Frame).Settled()) {
			return a.At(seen.Event, term.Args[0])
		}
	}
	if !isKnown(square) || square.Number < 0 {
		return square
	}
	v := trace.Function("sqrt", math.Sqrt(square.Number), square)
	v.Name = square.Name
	return v
}

// leadsToShot reports whether what a query finds is what the weapon attacks.
func (s *study) leadsToShot(query sighting) bool {
	return slices.ContainsFunc(s.shots, func(shot sighting) bool {
		ofShot, ofQuery, ok := trace.Meet(shot.Event, query.Event)
		uses := func(t *summary.Term) bool { return t == ofQuery.Term }
		return ok && ofQuery.Order < ofShot.Order && (ofShot.Term.Contains(uses) || slices.ContainsFunc(ofShot.Guards, func(g summary.Guard) bool { return g.Cond.Contains(uses) }))
	})
}

// namesRange reports whether a distance is named as an attack's. A radius around a projectile is its blast.
func namesRange(name words.Name, isBlast bool) bool {
	return name.Any("range") || !isBlast && name.Any("distance radius") && name.Any(words.Attacks+" max "+words.Weapons)
}
