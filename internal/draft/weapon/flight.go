package weapon

import (
	"math"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/trace"
)

func (s *study) projectile() *trace.Value {
	switch len(s.projectiles) {
	case 0:
		return nil
	case 1:
		v := &trace.Value{Kind: trace.Objects, Objects: s.projectiles, Formula: s.projectiles[0].Reference()}
		for _, shot := range s.shots[:min(len(s.shots), 1)] {
			v.Evidence = []*summary.Effect{shot.Effect}
		}
		return v
	}
	return trace.Unresolved("it fires "+strconv.Itoa(len(s.projectiles))+" kinds of projectile", 0)
}

// speed returns how fast the projectile sets out.
func (s *study) speed() *trace.Value {
	var moves []sighting
	for _, kind := range []behaviour.Kind{behaviour.Velocity, behaviour.Step, behaviour.Impulse, behaviour.Force} {
		moves = append(moves, keep(s.sightings(kind), s.movesProjectile)...)
	}
	speeds := map[sighting]*trace.Value{}
	for _, seen := range moves {
		speeds[seen] = s.speedAt(seen)
	}
	moves = keep(s.preferred(moves), func(seen sighting) bool { return speeds[seen] != nil })
	moves = narrow(moves,
		func(seen sighting) bool {
			return !seen.Mentions("trigger collision hit bounce return reflect deflect explosion")
		},
		func(seen sighting) bool { return speeds[seen].Has(trace.Own) },
		func(seen sighting) bool {
			return !speeds[seen].Mentions("gravity return acceleration homing turn rotation rotate")
		},
		func(seen sighting) bool { return !seen.IsUncalled() },
	)
	// A shot that is both thrown and moved goes at neither speed, so all must agree.
	var values []*trace.Value
	for _, seen := range moves {
		values = append(values, speeds[seen])
	}
	if v := agreed(values); v != nil && !v.IsForeign() {
		return v
	} else if named := s.named(ProjectileSpeed); named != nil && v == nil && !s.hasMovingScript() {
		return named
	} else if v != nil || len(s.projectiles) == 0 || named == nil {
		return v
	}
	return trace.Unresolved("its projectile moves in a way that is no plain speed", 0)
}

// hasMovingScript reports whether a projectile places itself, by code that is no plain move.
func (s *study) hasMovingScript() bool {
	return slices.ContainsFunc(s.Parts, func(part *trace.Object) bool {
		return within(part, s.projectiles) && slices.ContainsFunc(s.Code.Declared(part.Type), func(fn *summary.Func) bool {
			return slices.ContainsFunc(fn.Effects, func(e *summary.Effect) bool {
				return e.Kind == summary.Writes && e.Term.IsEngine("position", "localPosition", "velocity", "linearVelocity") || e.Term != nil && e.Term.IsEngine("RotateAround", "DOMove")
			})
		})
	})
}

func (s *study) movesProjectile(seen sighting) bool {
	moved := s.Value(seen.site.Subject, seen.Frame).Settled()
	if moved.Kind == trace.Objects && moved.Objects[0].Stored != nil {
		return (isOwn(seen.Event) || s.isWielded(seen.Event)) && slices.ContainsFunc(moved.Objects, func(o *trace.Object) bool {
			return slices.ContainsFunc(s.projectiles, func(prefab *trace.Object) bool { return sameFile(o, prefab) })
		}) && (seen.Outermost().Frame.This.IsPart || !s.hasOwnShot() || seen.Any(func(link trace.Event) bool { return s.isInRoot(link.Frame.This) }))
	}
	return slices.ContainsFunc(s.shots, func(shot sighting) bool {
		return shot.site.Kind == behaviour.Spawn && shot.Frame == seen.Frame && seen.site.Subject.Contains(func(t *summary.Term) bool { return t == shot.Term })
	})
}

func (s *study) hasOwnShot() bool {
	return slices.ContainsFunc(s.shots, func(shot sighting) bool { return isOwn(shot.Event) })
}

// speedAt returns the speed that a move gives, or nil if it gives none.
func (s *study) speedAt(seen sighting) *trace.Value {
	v := s.amount(seen)
	kind := seen.site.Kind
	switch {
	case !isKnown(v):
		return v
	case v.Number == 0 || v.Formula == "1" && v.Frames == 0 && len(v.Names) == 0:
		return nil
	case kind == behaviour.Step && v.Frames == 0 && !seen.EachFrame():
		return nil // it is put in its place
	case (kind == behaviour.Impulse || kind == behaviour.Force || seen.Term.IsEngine("AddForce", "AddRelativeForce")) && seen.EachFrame() && s.isInFlight(seen.Event):
		return v.Doubted("its projectile is pushed in every frame, so it has no one speed")
	}
	return s.perSecond(v, kind, seen.Outermost().Func.Message == "FixedUpdate")
}

// perSecond turns the amount of a move into a speed.
func (s *study) perSecond(v *trace.Value, kind behaviour.Kind, inFixedUpdate bool) *trace.Value {
	speed := *v
	speed.Frames = 0
	step := s.stored("fixed_timestep")
	switch steps := v.Frames; {
	case kind == behaviour.Step && steps == 1, kind == behaviour.Velocity && steps == 0:
		v = &speed
	case kind == behaviour.Step && steps == 0 && inFixedUpdate:
		v = trace.Combine(ir.Divide, &speed, step)
	case kind == behaviour.Velocity && steps == 1 && inFixedUpdate:
		v = trace.Combine(ir.Multiply, &speed, step)
	case kind == behaviour.Impulse && steps == 0:
		v = s.perMass(&speed)
	case kind == behaviour.Force && steps == 0:
		v = s.perMass(trace.Combine(ir.Multiply, &speed, step))
	default:
		return v.Doubted("its speed depends on the frame rate")
	}
	if isKnown(v) && v.Number < 0 {
		return trace.Function("abs", math.Abs(v.Number), v)
	}
	return v
}

// stored returns the value of a formula that reads the project.
func (s *study) stored(formula string) *trace.Value {
	v := s.Compute(formula)
	if !v.IsNumber() {
		return trace.Unresolved(v.Reason(), 0)
	}
	return &trace.Value{Kind: trace.Number, Number: value.Shortest32(v.Float()), Formula: formula}
}

func (s *study) perMass(impulse *trace.Value) *trace.Value {
	for _, body := range []string{"Rigidbody2D", "Rigidbody"} {
		if mass := s.stored("component(" + s.projectiles[0].Reference() + ", " + strconv.Quote(body) + ").m_Mass"); isKnown(mass) && len(s.projectiles) == 1 {
			return trace.Combine(ir.Divide, impulse, mass)
		}
	}
	return impulse.Doubted("its projectile is pushed by a force of " + impulse.String() + ", and its mass is not known")
}
