package draft

import (
	"slices"

	"github.com/unity2data/unity2data/internal/draft/usage"
)

// motions returns where a field moves or pushes something.
func (k *kind) motions(l *leaf) []usage.Use {
	return slices.Concat(usesFor(k.factsOf(l), usage.Speed), usesFor(k.factsOf(l), usage.Force))
}

func (k *kind) speedFit(l *leaf) int {
	fit := k.numberFit(l, speedRank)
	if fit == 0 || nameOf(l.field.Type.Name).Any("rotation angular turn") {
		return 0
	}
	switch {
	case l.onProjectile:
		return min(fit, fairly) - 6
	case len(usesFor(k.factsOf(l), usage.Seconds)) > 0, l.name.Any("fire shoot") && len(k.motions(l)) == 0:
		return 0
	case speedRank(l.name) == plainly, l.context.Any(projectileWords):
		if len(k.factsOf(l).Reads) == 0 {
			return faintly // a leftover gives way to a speed that the projectile uses
		}
		return fit
	case l.name.Any("move movement"):
		return 0
	case familyWords(k.class()).Any(actionWords+" "+weaponWords) &&
		slices.ContainsFunc(k.factsOf(l).Uses, func(use usage.Use) bool { return use.Elsewhere }):
		return fit
	default:
		return 0 // a bare speed may be the holder's own
	}
}

// speed reads a field as units per second, unless the C# shows it to be something else.
func (k *kind) speed(l *leaf) reading {
	facts := k.factsOf(l)
	forces, speeds := usesFor(facts, usage.Force), usesFor(facts, usage.Speed)
	plain := slices.DeleteFunc(slices.Clone(speeds), func(use usage.Use) bool { return use.Mixed || use.Inverse || use.Scale != 1 })
	byMass := []string{
		"  if it is added once as a force: " + l.number + " * fixed_timestep / MASS",
		"  if it is an impulse: " + l.number + " / MASS",
	}
	switch {
	case len(forces) > 0:
		return unsettled(l, "is a force, so the speed depends on the projectile's mass", linesOf(forces), byMass...)
	case len(plain) > 0:
		return reading{formula: clamped(l.number, plain[0].Form), comments: append([]string{l.label() + " is a speed:"}, quote(linesOf(plain[:1]))...)}
	case len(speeds) > 0:
		return unsettled(l, "is not used as units per second as it stands", linesOf(speeds))
	case l.name.Any("force impulse"):
		return unsettled(l, "is named as a force, so the speed may depend on the projectile's mass", facts.Reads, byMass...)
	default:
		return k.asStored(l)
	}
}

func (k *kind) projectileSpeed() answer {
	matches, missing := k.best(k.speedFit), notFound("projectile speed")
	if len(k.projectiles) == 0 && k.switched == nil {
		if len(matches) == 0 || len(k.raycasts()) > 0 || familyWords(k.class()).Any(meleeWords) {
			return answer{formula: always(none)}
		}
		return k.answerFrom(matches, k.speed, missing)
	}
	a := k.answerFrom(matches, k.speed, missing)
	lead := k.unlessProjectile()
	if lead == nil && !k.alwaysFires() && !k.isTorn() {
		lead = choice{{"projectile == none", none}}
	}
	a.formula = append(lead, a.formula...).otherwise(missing)
	return a
}
