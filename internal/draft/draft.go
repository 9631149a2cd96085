// Package draft writes a first recipe for a project.
//
// Package summary reduces the game's methods to their effects, behaviour finds the
// sites among those that weapons are made of, trace gives a site's value for one
// stored object, and weapon makes stats of the values. This package picks the objects
// that are records, joins their formulas into one table, and runs it before it is written.
package draft

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// WeaponsTable is the name of the one table that a draft leaves switched on.
const WeaponsTable = "weapons"

// Draft is a recipe, with what it gives.
type Draft struct {
	Text       []byte
	Weapons    *table.Table // as the recipe computes it; nil if none were found
	Gap        *project.Gap // if there are none, the first file that could hide one
	Offered    int          // the tables that are commented out
	ThirdParty int          // the excludes that are commented out
}

// Write drafts a recipe that is known to run on the project without errors of its own.
func Write(p *project.Project) *Draft {
	s := newSurvey(p)
	whole := plan{excludes: s.thirdParty, prefix: prefixFor(p.Code().Classes())}
	d := &Draft{ThirdParty: len(whole.excludes)}
	records := s.records()
	if len(records) > 0 {
		weapons := newWeaponTable(s, records)
		whole.given = weapons.given
		if d.Weapons = prove(p, weapons.plan, whole.given); d.Weapons != nil {
			whole.weapons, whole.offers = weapons.plan, weapons.byLevel()
		}
	}
	if d.Weapons == nil {
		d.Gap, whole.given = s.firstGap(), nil
	}
	whole.offers = slices.DeleteFunc(append(whole.offers, s.otherTables(records)...), func(t *tablePlan) bool { return prove(p, t, whole.given) == nil })
	d.Text, d.Offered = whole.yaml(), len(whole.offers)
	return d
}

// prove runs a table, dropping the columns that fail. It returns nil if nothing of it works.
func prove(p *project.Project, t *tablePlan, given []givenEntry) *table.Table {
	result := try(p, t, given)
	if result != nil {
		return result
	}
	// Most that fail are past a limit of the formula language, which takes no run to see.
	wanted := t.columns
	if t.keepColumns(func() bool { return parse(t, given) != nil }); len(t.columns) > 0 && len(t.columns) < len(wanted) {
		if result = try(p, t, given); result != nil {
			return result
		}
	}
	t.columns = wanted
	t.keepColumns(func() bool {
		longer := try(p, t, given)
		result = cmp.Or(longer, result)
		return longer != nil
	})
	return result
}

// keepColumns adds the columns anew one by one, and leaves out each with which the table does not work.
func (t *tablePlan) keepColumns(works func() bool) {
	wanted := t.columns
	t.columns = nil
	for _, c := range wanted {
		if t.columns = append(t.columns, c); !works() {
			t.columns = t.columns[:len(t.columns)-1]
		}
	}
}

// parse returns a recipe of one table, or nil if it has a mistake.
func parse(t *tablePlan, given []givenEntry) *recipe.Recipe {
	r, err := recipe.Parse(recipe.FileName, (&plan{weapons: t, given: given}).yaml())
	if err != nil {
		return nil
	}
	return r
}

func try(p *project.Project, t *tablePlan, given []givenEntry) *table.Table {
	r := parse(t, given)
	if r == nil {
		return nil
	}
	result, err := r.Run(p, recipe.Selection{})
	if err != nil || result.Diagnostics.Count(diag.Error) > 0 {
		return nil
	}
	return result.Tables[0]
}
