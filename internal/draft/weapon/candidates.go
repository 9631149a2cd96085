package weapon

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/behaviour"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// MayAttack turns most classes away before any asset is read.
func (f *Finder) MayAttack(t *types.Type) bool {
	const servants words.Set = "ui hud pickup spawner database pool slot button panel shop sway animation animator audio sound upgrade effect screen network"
	if name := words.English(t.Name); name.Any(servants) && !name.Any(words.Projectiles) {
		return false
	} else if t.DerivesFrom("UnityEngine.ScriptableObject") && len(f.game.Code.Users(t)) == 0 {
		return false // nothing reads it
	} else if FamilyWords(t).Any(words.Weapons + " attack tower") {
		return true
	}
	if words.English(t.Name).Any("level wave stage map") {
		return false
	}
	code := f.game.Code
	own := code.Declared(t)
	if f.has(own, behaviour.Hurt) || f.spawnsToHurt(own) {
		return true
	}
	// It may leave the attack to a part, or be the data of a class that attacks.
	isData := t.DerivesFrom("UnityEngine.ScriptableObject")
	isTimed := slices.ContainsFunc(own, func(fn *summary.Func) bool {
		return f.has([]*summary.Func{fn}, behaviour.Wait) && slices.ContainsFunc(fn.Effects, func(e *summary.Effect) bool {
			return e.Kind == summary.Calls && e.Term.Kind == summary.Call && words.English(e.Term.Name).Any(words.Attacks)
		})
	})
	users := code.Users(t)
	return isTimed || slices.ContainsFunc(users[:min(len(users), maxScope)], func(fn *summary.Func) bool {
		if isData {
			return f.attacks(fn.Method.Owner) && slices.ContainsFunc(fn.Effects, func(e *summary.Effect) bool { return readsNumber(e.Term, t) || readsNumber(e.Value, t) })
		}
		return slices.ContainsFunc(code.Sites(fn), func(site *behaviour.Site) bool {
			return site.Kind == behaviour.Wait && readsNumber(site.Amount, t) && f.attacks(fn.Method.Owner)
		})
	})
}

// attacks reports whether a class's own code hurts or fires, or it is named for that.
func (f *Finder) attacks(t *types.Type) bool {
	return f.attackers.Get(t, func() bool {
		own := f.game.Code.Declared(t)
		return f.has(own, behaviour.Hurt) || f.spawnsToHurt(own) || FamilyWords(t).Any(words.Weapons+" attack tower projectile bullet")
	})
}

// spawnsToHurt reports whether some of the methods spawn what is not plainly an effect or an item, in an attack or on a timer.
func (f *Finder) spawnsToHurt(funcs []*summary.Func) bool {
	return slices.ContainsFunc(funcs, func(fn *summary.Func) bool {
		return slices.ContainsFunc(f.game.Code.Sites(fn), func(site *behaviour.Site) bool {
			if site.Kind != behaviour.Spawn {
				return false
			}
			name := words.English(site.Amount.Bare().Name, site.Amount.Type.Name, site.Term.Local)
			return name.Any(words.Projectiles) || !name.Any(words.Effects+" enemy drop loot coin item") && (fn.Words.Any(words.Attacks) || f.has(funcs, behaviour.Wait))
		})
	})
}

// readsNumber reports whether a term reads a number from some other object of a class.
func readsNumber(term *summary.Term, class *types.Type) bool {
	return term.Contains(func(part *summary.Term) bool {
		return part.Type.Kind.IsNumeric() && part.X.Contains(func(of *summary.Term) bool {
			return of.Kind != summary.This && !of.Type.Library && class.AssignableTo(of.Type)
		})
	})
}
