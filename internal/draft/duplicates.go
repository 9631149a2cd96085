package draft

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/weapon"
	"github.com/unity2data/unity2data/internal/draft/words"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// dropParts leaves one record of a weapon that is spread over several objects.
func dropParts(all []*record) {
	byObject, fired := map[objectID]*record{}, map[string]bool{}
	for _, r := range all {
		if r.kept {
			byObject[idOf(r.object())] = r
		}
		for _, shot := range r.Shots {
			fired[shot.Asset().Path] = fired[shot.Asset().Path] || r.kept
		}
	}
	beaten := map[*record]bool{}
	eachPair := func(visit func(whole, part *record, use weapon.Use)) {
		for _, r := range all {
			for _, use := range r.Uses {
				if part := byObject[idOf(use.Object)]; r.kept && part != nil && !fired[part.file()] {
					use.Swapped = use.Swapped || part.slots != nil
					visit(r, part, use)
				}
			}
		}
	}
	// A holder that gives way to one part does not stand for its others.
	// Nor does the holder of one of the few assets of a class that have one, such as a player with a starting gun.
	assets, holdings := map[*script]int{}, map[*script]map[*record]bool{}
	for _, r := range byObject {
		assets[r.class] += truth(r.object().GameObject() == nil)
	}
	eachPair(func(_, part *record, _ weapon.Use) {
		if holdings[part.class] == nil {
			holdings[part.class] = map[*record]bool{}
		}
		holdings[part.class][part] = true
	})
	yields, chosen := map[*record]bool{}, map[*record]bool{}
	eachPair(func(whole, part *record, use weapon.Use) {
		use.Swapped = use.Swapped || 2*len(holdings[part.class]) <= assets[part.class] && part.Core() >= whole.Core()
		if !standsFor(whole, part, use) {
			yields[whole], chosen[part] = true, true
		}
	})
	held := map[*script]int{}
	eachPair(func(whole, part *record, _ weapon.Use) {
		if beaten[whole] = beaten[whole] || yields[whole]; !yields[whole] && !beaten[part] {
			beaten[part] = true
			held[part.class] += truth(part.object().GameObject() == nil)
		}
	})
	for _, r := range all {
		// Where each weapon has an asset of its own, one that none has is a leftover.
		isLeftover := held[r.class] > 1 && !chosen[r]
		r.kept = r.kept && !beaten[r] && !fired[r.file()] && !isLeftover
	}
}

// standsFor reports whether a weapon is listed rather than a part of it that could be listed too.
func standsFor(whole, part *record, use weapon.Use) bool {
	isAsset := func(r *record) bool { return r.object().GameObject() == nil || r.slots != nil }
	usesBack := slices.ContainsFunc(part.Uses, func(back weapon.Use) bool { return back.Object.Same(whole.object()) })
	switch {
	case isAsset(whole) && !isAsset(part):
		return whole.Supplies && !usesBack && (whole.Core() > part.Core() || weapon.FamilyWords(whole.Type).Any(words.Weapons+" tower"))
	case isAsset(part) && !isAsset(whole):
		return !use.Swapped || usesBack || whole.Supplies && whole.Known() > part.Known() && !part.Supplies
	case isAsset(part):
		return whole.Supplies && !use.Swapped || whole.Known() > part.Known() && weapon.FamilyWords(whole.Type).Any(words.Weapons+" tower")
	}
	// Of two scripts of one hierarchy, the one that knows more, that is named as a weapon, or that holds the numbers.
	rank := func(r *record) []int {
		return []int{r.Core(), truth(words.English(r.Type.Name).Ends(words.Weapons)), r.Known(), truth(weapon.FamilyWords(r.Type).Any(words.Weapons)), truth(r.Supplies)}
	}
	if whole.file() != part.file() || !whole.object().GameObject().Same(part.object().GameObject()) {
		return !part.Supplies && whole.Supplies || whole.Supplies && whole.Known() > part.Known() && !weapon.FamilyWords(part.Type).Any(words.Weapons)
	}
	return cmp.Or(slices.Compare(rank(whole), rank(part)), strings.Compare(part.class.FullName, whole.class.FullName)) > 0
}

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// dropDuplicates drops the objects in scenes, and the copies, that say nothing new.
func dropDuplicates(all []*record) {
	ordered := slices.Clone(all)
	slices.SortStableFunc(ordered, func(a, b *record) int {
		return cmp.Or(truth(a.object().Nested())-truth(b.object().Nested()), truth(project.IsScene(a.file()))-truth(project.IsScene(b.file())))
	})
	seen := map[string]bool{}
	for _, r := range ordered {
		if !r.kept {
			continue
		}
		stats := r.class.FullName + " " + strconv.Itoa(r.slot)
		for _, stat := range []weapon.Stat{weapon.Damage, weapon.FireInterval, weapon.ReloadTime, weapon.Magazine, weapon.ProjectileSpeed, weapon.Range, weapon.Pellets} {
			if v := r.Stats[stat]; v != nil && v.Kind == trace.Number {
				stats += " " + string(stat) + "=" + v.String()
			}
		}
		// Unity names copies "Turret (1)".
		name, _, _ := strings.Cut(r.object().Name(), " (")
		repeats := r.object().Nested() && seen[stats] || project.IsScene(r.file()) && seen[name+stats] || seen[r.file()+name+stats]
		r.kept = !repeats
		seen[stats], seen[name+stats], seen[r.file()+name+stats] = true, true, true
	}
}
