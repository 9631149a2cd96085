package weapon

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// judge decides whether the object is a weapon, and notes what it relies on.
func (s *study) judge(w *Weapon) {
	sources := slices.Clone(s.actors)
	for _, stat := range []Stat{Damage, FireInterval, Cooldown, Magazine, ReloadTime, DPS} {
		if v := w.Stats[stat]; v != nil {
			sources = append(sources, v.Sources...)
			w.Supplies = w.Supplies || slices.ContainsFunc(v.Sources, s.isInRoot)
		}
	}
	for _, source := range sources {
		if source.Stored != nil && !source.Stored.Same(w.Root.Object) && source.IsPart {
			w.Uses = append(w.Uses, Use{source.Stored, s.isSwapped(source)})
		}
	}
	for _, o := range s.projectiles {
		w.Shots = append(w.Shots, o.Stored)
	}
	isNamed := words.English(s.Root.Type.Name).Without("controller script behaviour base").Ends(words.Weapons)
	takesPart := w.Supplies || slices.ContainsFunc(s.actors, s.isInRoot) || isNamed && len(w.Uses) > 0
	w.IsWeapon = takesPart && !s.isProjectileItself() && s.isArmed(w)
}

// isArmed weighs a class's name against its stats: the vaguer the one, the more is asked of the other.
func (s *study) isArmed(w *Weapon) bool {
	has := func(stat Stat) bool { return isLive(w.Stats[stat]) && w.Stats[stat].Has(trace.Own) }
	hurts, repeats, fires := has(Damage), has(FireInterval) || has(Cooldown), len(s.projectiles) > 0
	family := FamilyWords(s.Root.Type)
	switch {
	case family.Any(words.Weapons):
		return hurts || repeats || fires || has(Magazine) || w.Stats[DPS] != nil
	case family.Any("attack ability spell skill tower") && s.Root.Stored.GameObject() == nil:
		return hurts && (len(s.hurts) > 0 || !family.Any("tower")) || repeats && fires
	case family.Any("attack tower"):
		return repeats && (fires || hurts) || fires && hurts
	}
	hurtsPlainly := hurts && isKnown(w.Stats[Damage])
	return hurtsPlainly && (repeats || fires) || fires && w.Core() > 0 && repeats
}

// isLive reports whether a stat applies and is not plainly zero.
func isLive(v *trace.Value) bool { return v != nil && (v.Kind != trace.Number || v.Number != 0) }

// unlessPlaceholder doubts a zero that play changes, or that is stored nowhere. Such a weapon gets its stats from code that was not followed.
func unlessPlaceholder(v *trace.Value) *trace.Value {
	if v == nil || isLive(v) || !v.Has(trace.Varies|trace.Replaced) && len(v.Sources) > 0 {
		return v
	}
	return v.Doubted("it is 0 until the game sets it")
}

// unlessStock doubts a count of spawns that nothing times and that do no damage, as they may only fill a pool.
func unlessStock(count *trace.Value, w *Weapon) *trace.Value {
	if count == nil || !isKnown(count) || count.Number <= 1 || w.Core() > 0 {
		return count
	}
	return count.Doubted("it makes " + count.String() + " at once, which may be a stock and not a shot")
}

// isInRoot reports whether o is the root, a struct in it, or something that its code makes.
func (s *study) isInRoot(o *trace.Object) bool {
	for o != nil && o != s.Root && (o.Inline || o.Stored == nil) {
		o = o.Holder
	}
	return o == s.Root
}

// isSwapped reports whether the root reaches a part through a field that the code writes, or through a list of such parts.
func (s *study) isSwapped(part *trace.Object) bool {
	for ; part.Holder != nil && part.Holder.Type != nil && part != s.Root; part = part.Holder {
		name, isMember := strings.CutPrefix(part.Formula, part.Holder.Formula+".")
		if field := part.Holder.Type.Field(name); isMember && field != nil && !part.Inline && part.Stored.GameObject() == nil {
			if slices.ContainsFunc(s.Writes(trace.Place{Object: part.Holder, Field: field.Definition}), func(w trace.Event) bool { return w.Outermost().Func.Method.Kind == types.Ordinary }) {
				return true
			}
		} else if !part.Inline && (isMember && field == nil || strings.HasPrefix(part.Formula, "first(filter(") && part.Holder == s.Root) {
			return true
		}
	}
	return false
}

// FamilyWords returns the words in the names of a class and of its bases in the project.
func FamilyWords(t *types.Type) words.Name {
	var name words.Name
	for ; t != nil && !t.Library; t = t.Base() {
		name = append(name, words.English(t.Name)...)
	}
	return name
}
