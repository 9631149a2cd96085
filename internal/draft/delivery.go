package draft

import (
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/draft/usage"
	"github.com/unity2data/unity2data/internal/draft/words"
	"github.com/unity2data/unity2data/internal/value"
)

// The values of the delivery field, as formulas.
const (
	hitscan    = `"hitscan"`
	projectile = `"projectile"`
	melee      = `"melee"`
)

const rayWords words.Set = "hitscan raycast ray instant"

// findSwitch returns the bool or enum that says how a weapon hits.
func (k *kind) findSwitch() *leaf {
	return firstOf(k.best(func(l *leaf) int {
		if len(switchBranches(l)) > 0 {
			return plainly
		}
		return 0
	})).leaf
}

func switchBranches(l *leaf) choice {
	const verbs words.Set = "is use uses fire fires shoot shoots mode based b"
	switch t := l.field.Type; {
	case t.Kind == value.Bool && fit(l.name, plainly, rayWords, verbs) > 0:
		return choice{{l.formula, hitscan}, {then: projectile}}
	case t.Kind == value.Bool && fit(l.name, plainly, "projectile projectiles", verbs) > 0:
		return choice{{l.formula, projectile}, {then: hitscan}}
	case t.Kind == value.Enum && t.Enum != nil && !t.Enum.Flags:
		return enumBranches(l)
	default:
		return nil
	}
}

func enumBranches(l *leaf) choice {
	var branches choice
	for _, member := range l.field.Type.Enum.Members {
		when := l.formula + " == " + strconv.Quote(member.Name)
		switch name := nameOf(member.Name); {
		case name.Any(rayWords):
			branches = append(branches, branch{when, hitscan})
		case name.Any("projectile"):
			branches = append(branches, branch{when, projectile})
		case name.Any("melee"):
			branches = append(branches, branch{when, melee})
		}
	}
	if !slices.ContainsFunc(branches, func(b branch) bool { return b.then == hitscan }) || len(branches) < 2 {
		return nil
	}
	if len(branches) == len(l.field.Type.Enum.Members) {
		branches[len(branches)-1].when = ""
	}
	return branches.otherwise(unresolvedFormula("init does not know this value of " + l.label()))
}

// raycasts returns the rays that the weapon casts where it fires or deals its damage.
func (k *kind) raycasts() []usage.Line {
	for _, m := range k.best(k.damageFit) {
		if lines := k.factsOf(m.leaf).Raycasts; len(lines) > 0 && !m.onProjectile {
			return lines
		}
	}
	if len(k.projectiles) > 0 {
		return nil // a ray there is for aiming
	}
	return k.code.Raycasts(k.host, "fire shoot shot")
}

// handsOverDamage reports whether what is fired has a damage of its own or is given one.
func (k *kind) handsOverDamage() bool {
	return slices.ContainsFunc(k.best(k.damageFit), func(m match) bool {
		return m.onProjectile || slices.ContainsFunc(usesFor(k.factsOf(m.leaf), usage.Copy), func(use usage.Use) bool {
			return damageRank(nameOf(use.Into)) > 0
		})
	})
}

func (k *kind) delivery() answer {
	unknown := unresolvedFormula("init could not tell how this weapon hits")
	if l := k.switched; l != nil {
		a := answer{formula: switchBranches(l), comments: append([]string{l.label() + " decides:"}, quote(k.factsOf(l).Reads)...)}
		if l.when != "" {
			a.formula = choice{{l.when, a.formula.operand()}}.otherwise(unknown)
		}
		return a
	}
	var a answer
	rest, rays := unknown, k.raycasts()
	switch {
	case familyWords(k.class()).Any(meleeWords):
		rest, a.comments = melee, []string{k.class().Name + " is melee by its name or that of a base class."}
	case len(rays) > 0 && len(k.projectiles) > 0 && !k.handsOverDamage():
		why := k.class().Name + " casts a ray where it deals damage, so its prefab may be only for show"
		return answer{formula: always(unresolvedFormula(why)), comments: append([]string{"TO DO: " + why + "."}, quote(rays)...)}
	case len(rays) > 0:
		rest, a.comments = hitscan, append([]string{k.class().Name + " hits by casting a ray:"}, quote(rays)...)
	}
	for _, m := range k.projectiles {
		a.formula = append(a.formula, branch{k.whenSet(m.leaf), projectile})
		a.comments = append(a.comments, m.label()+" is a prefab to fire.")
	}
	a.formula = a.formula.otherwise(rest)
	return a
}

// whenSet returns the condition under which a weapon has a reference that is not empty.
func (k *kind) whenSet(l *leaf) string {
	return k.condition(l.guarded(l.formula + " != none").guards)
}

func (k *kind) projectile() answer {
	a := answer{formula: k.unlessProjectile()}
	if k.isTorn() {
		r := k.tied(rivalsOf(k.projectiles[0], k.projectiles), func(l *leaf) reading { return reading{formula: l.formula} })
		return answer{formula: a.formula.otherwise(r.formula), comments: r.comments}
	}
	for _, m := range k.projectiles {
		a.formula = append(a.formula, branch{m.when, m.formula})
	}
	a.formula = a.formula.otherwise(none)
	return a
}

// unlessProjectile starts a formula that is none for the weapons which are switched to a ray.
func (k *kind) unlessProjectile() choice {
	if k.switched == nil {
		return nil
	}
	return choice{{"delivery != " + projectile, none}}
}

func (k *kind) speedFit(l *leaf) int {
	fit := k.numberFit(l, speedRank)
	if fit == 0 || nameOf(l.field.Type.Name).Any("rotation angular turn") {
		return 0
	}
	motions := slices.Concat(usesFor(k.factsOf(l), usage.Speed), usesFor(k.factsOf(l), usage.Force))
	switch {
	case l.onProjectile:
		return min(fit, fairly) - 6
	case len(usesFor(k.factsOf(l), usage.Seconds)) > 0, l.name.Any("fire shoot") && len(motions) == 0:
		return 0
	case speedRank(l.name) == plainly, l.context.Any(projectileWords):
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
		return reading{formula: l.number, comments: append([]string{l.label() + " is a speed:"}, quote(linesOf(plain[:1]))...)}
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
