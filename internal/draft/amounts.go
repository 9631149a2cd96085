package draft

import (
	"slices"

	"github.com/unity2data/unity2data/internal/draft/usage"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// numberFit ranks a field by its name if it holds a number that the game does not use as a timer.
func (k *kind) numberFit(l *leaf, rank func(words.Name) int) int {
	fit := rank(l.name)
	if fit == 0 || l.number == "" || k.factsOf(l).Timer || k.isForSideArm(l) {
		return 0
	}
	switch facts := k.factsOf(l); {
	case len(facts.Startup) > 0:
		return maxDepth + 2 // better than nothing, as the recipe can then say why
	case len(facts.Reads) == 0:
		return fit - 4
	default:
		return fit
	}
}

// isForSideArm reports whether a field is named for another projectile than the weapon's, as grenadeDamage is on a rifle.
func (k *kind) isForSideArm(l *leaf) bool {
	if len(k.projectiles) == 0 || l.onProjectile {
		return false
	}
	own := slices.Concat(k.projectiles[0].name, familyWords(k.class()))
	return slices.ContainsFunc(l.name, func(word string) bool { return ordnanceWords.Has(word) && !slices.Contains(own, word) })
}

func (k *kind) damageFit(l *leaf) int {
	fit := k.numberFit(l, damageRank)
	if fit == 0 || !l.onProjectile {
		return fit
	}
	if facts := k.factsOf(l); len(facts.Writes) > 0 || len(facts.Reads) == 0 {
		return min(fit, faintly)
	}
	// Nothing hands this projectile a damage, so the weapon's own is for something else.
	return fit + faintly
}

func (k *kind) damage() answer {
	return k.answerFrom(k.best(k.damageFit), k.asStored, notFound("base damage"))
}

// reloadWords show that a weapon runs out and is filled again.
const reloadWords words.Set = "reload reloading reloads"

func (k *kind) reloads() bool {
	return slices.ContainsFunc(k.leaves, func(l *leaf) bool { return l.name.Any(reloadWords) }) ||
		len(k.code.Mentions(k.host, reloadWords)) > 0
}

func (k *kind) magazineFit(l *leaf) int {
	if l.onProjectile || l.number == "" {
		return 0
	}
	fit := k.numberFit(l, magazineRank)
	if magazineRank(l.name) < plainly && fit > 0 && !k.reloads() {
		return 0 // with no reloading, ammunition is a supply
	}
	if magazineRank(l.name) < plainly && slices.ContainsFunc(k.factsOf(l).Spenders, func(method string) bool { return nameOf(method).Any(reloadWords) }) {
		return 0 // what a reload draws on is the reserve
	}
	if fit == 0 && l.name.Any("count") && len(k.magazineCopies(l)) > 0 {
		return fairly
	}
	return fit
}

// magazineCopies returns where the code itself calls a field's value the size of a magazine.
func (k *kind) magazineCopies(l *leaf) []usage.Use {
	return slices.DeleteFunc(usesFor(k.factsOf(l), usage.Copy), func(use usage.Use) bool {
		return use.Form != usage.Form{Scale: 1} || magazineRank(nameOf(use.Into)) < plainly
	})
}

func (k *kind) magazine() answer {
	missing := none
	if k.reloads() {
		missing = notFound("magazine size")
	}
	return k.answerFrom(k.best(k.magazineFit), func(l *leaf) reading {
		r := k.asStored(l)
		if magazineRank(l.name) == 0 {
			r.comments = append([]string{"The C# takes " + l.label() + " as the size of a magazine:"}, quote(linesOf(k.magazineCopies(l)))...)
		}
		return r
	}, missing)
}
