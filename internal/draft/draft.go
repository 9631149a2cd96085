// Package draft writes a first recipe for a project.
//
// A survey picks the classes that give weapons. For each such kind, an inventory
// lists the fields that its objects reach through structs, configuration assets
// and projectile prefabs. Names nominate a field for a stat, and what the C# does
// with it (package usage) decides the formula or leaves the stat unresolved. The
// kinds' formulas are joined into one plan, which is run before it is written.
package draft

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Draft is a recipe, with what it gives.
type Draft struct {
	Text       []byte
	Weapons    *table.Table // as the recipe computes it; nil if none were found
	Gap        *project.Gap // the first file that could hide a weapon, if any
	Offered    int          // the tables that are commented out
	ThirdParty int          // the excludes that are commented out
}

// Write drafts a recipe that is known to run on the project without errors of its own.
func Write(p *project.Project) *Draft {
	s := newSurvey(p)
	kinds := s.weaponKinds()
	whole := plan{excludes: s.thirdPartyFolders()}
	d := &Draft{ThirdParty: len(whole.excludes)}
	if len(kinds) > 0 {
		weapons := (&weaponTable{s, kinds}).table()
		if d.Weapons = prove(p, weapons); d.Weapons != nil {
			whole.weapons = weapons
		}
	}
	if len(s.gaps) > 0 {
		d.Gap = &s.gaps[0]
	}
	whole.offers = slices.DeleteFunc(s.otherTables(kinds, whole.excludes), func(t *tablePlan) bool { return prove(p, t) == nil })
	d.Text, d.Offered = whole.yaml(), len(whole.offers)
	return d
}

// prove runs a table, dropping the columns that fail. It returns nil if nothing of it works.
func prove(p *project.Project, t *tablePlan) *table.Table {
	result := try(p, t)
	if result != nil {
		return result
	}
	// A column may read those before it. Damage comes early, yet may read the projectile.
	wanted := t.columns
	t.columns = nil
	for range 2 {
		for _, c := range wanted {
			if slices.ContainsFunc(t.columns, func(kept column) bool { return kept.name == c.name }) {
				continue
			}
			t.columns = append(t.columns, c)
			if longer := try(p, t); longer != nil {
				result = longer
			} else {
				t.columns = t.columns[:len(t.columns)-1]
			}
		}
	}
	return result
}

func try(p *project.Project, t *tablePlan) *table.Table {
	r, err := recipe.Parse(recipe.FileName, (&plan{weapons: t}).yaml())
	if err != nil {
		return nil
	}
	result, err := r.Run(p, recipe.Selection{})
	if err != nil || result.Diagnostics.Count(diag.Error) > 0 {
		return nil
	}
	return result.Tables[0]
}
