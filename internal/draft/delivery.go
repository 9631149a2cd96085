package draft

import (
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/draft/usage"
	"github.com/unity2data/unity2data/internal/draft/words"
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
	if len(k.projectiles) > 0 || k.launcher() != nil {
		return nil // a ray there is for aiming
	}
	return k.code.Raycasts(k.host, "fire shoot shot")
}

// launcher returns the field with which the code sets a projectile moving, as one from a pool; or nil.
func (k *kind) launcher() *leaf {
	for _, m := range k.best(k.speedFit) {
		if speedRank(m.name) == plainly && len(k.motions(m.leaf)) > 0 {
			return m.leaf
		}
	}
	return nil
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
	case len(k.projectiles) == 0 && k.launcher() != nil:
		rest = projectile
		a.comments = append([]string{k.launcher().label() + " sets something moving:"}, quote(linesOf(k.motions(k.launcher())))...)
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
