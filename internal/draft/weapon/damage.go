package weapon

import (
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// damage returns what one hit takes from health. For a weapon that hurts in every frame, it returns the damage per second too.
func (s *study) damage() (perHit, perSecond *trace.Value) {
	amounts := map[sighting]*trace.Value{}
	var hurts []sighting
	for _, seen := range s.sightings(behaviour.Hurt) {
		if s.isVictims(seen) || within(seen.Outermost().Frame.This, s.unfired) {
			continue
		}
		if v := s.amount(seen); v.Has(trace.Own) || seen.Frame.This.IsPart {
			amounts[seen], hurts = v, append(hurts, seen)
		}
	}
	isMain := func(seen sighting) bool {
		return !words.English(amounts[seen].Name).Any(secondaryWords+" contact collision touch") && !seen.Mentions(secondaryWords)
	}
	s.hurts = narrow(s.preferred(hurts),
		func(seen sighting) bool { return amounts[seen].Has(trace.Own) },
		func(seen sighting) bool { return !isKnown(amounts[seen]) || amounts[seen].Number > 0 },
		func(seen sighting) bool {
			return len(s.projectiles) == 0 || s.isInFlight(seen.Event) || !isOwn(seen.Event)
		},
		func(seen sighting) bool { return seen.Frame.This.IsPart || !isOwn(seen.Event) },
		func(seen sighting) bool { return amounts[seen].Frames == 0 },
		isMain,
		func(seen sighting) bool { return !seen.IsUncalled() },
		func(seen sighting) bool { return s.isDirect(seen) },
		func(seen sighting) bool { return len(amounts[seen].Names) > 0 },
	)
	var values []*trace.Value
	for _, seen := range s.hurts {
		values = append(values, amounts[seen])
	}
	v := agreed(values)
	switch {
	case v == nil || v.IsForeign():
		if named := s.named(Damage); named != nil {
			return named, nil
		}
	case isKnown(v) && v.Number < 0:
		return v.Doubted("the C# gives " + v.String() + ", so it may heal"), nil
	case isKnown(v) && v.Frames == 1:
		rate := *v
		rate.Frames, rate.Calls = 0, nil
		return v.Doubted("it hurts in every frame, by " + v.String() + " a second"), &rate
	}
	return v, nil
}

// isVictims reports whether a hurt is one that the record suffers.
func (s *study) isVictims(seen sighting) bool {
	if seen.site.OnThis {
		return seen.Frame.This.IsPart
	}
	victim := seen.Term.X
	return !isOwn(seen.Event) && victim != nil && !victim.Type.Library && s.Root.Type.AssignableTo(victim.Type) && s.Code.IsVictim(s.Root.Type)
}

// isDirect reports whether a hurt comes from the root or its projectile, and not from a neighbour or from what the projectile leaves.
func (s *study) isDirect(seen sighting) bool {
	this := seen.Outermost().Frame.This
	for _, prefab := range s.projectiles {
		if sameFile(this, prefab) {
			return true
		}
	}
	return seen.Any(func(link trace.Event) bool { return s.isInRoot(link.Frame.This) })
}

// dps is the damage of held fire with every pellet hitting, with no reloads or crits.
func dps(stats map[Stat]*trace.Value) *trace.Value {
	damage, interval, pellets := stats[Damage], stats[FireInterval], stats[Pellets]
	if damage == nil || !isLive(interval) || stats[Cooldown] != nil {
		return nil
	}
	v := column(Damage, damage)
	if pellets != nil {
		v = trace.Combine(ir.Multiply, v, column(Pellets, pellets))
	}
	v = trace.Combine(ir.Divide, v, column(FireInterval, interval))
	v.Flags &^= trace.Computed
	return v
}

// column returns a stat as a formula of the same table reads it.
func column(stat Stat, v *trace.Value) *trace.Value {
	return &trace.Value{Kind: v.Kind, Number: v.Number, Formula: string(stat), Why: "it needs " + string(stat) + ", which is not known"}
}

// statedDPS returns an unknown for a weapon that stores a damage per second, naming the code that makes use of it.
func (s *study) statedDPS() *trace.Value {
	for _, field := range s.Root.Type.InstanceFields() {
		name := words.English(field.Name).Without("base m weapon")
		if readers := s.Code.Readers(field.Definition); field.Type.Kind.IsNumeric() && len(readers) > 0 && (name.Ends("dps") || strings.Join(name, " ") == "damage per second") {
			stored := s.Field(trace.Place{Object: s.Root, Field: field.Definition})
			return stored.Doubted("it stores " + field.Name + ", which " + readers[0].Method.String() + " makes use of in a way that was not followed")
		}
	}
	return nil
}
