package draft

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/weapon"
)

// byLevel returns the table with a record for each level, if some stats depend on one.
func (w *weaponTable) byLevel() []*tablePlan {
	t := *w.plan
	t.name, t.columns = WeaponsTable+"_by_level", []column{{name: "level", formula: always("level")}}
	t.comments = []string{"The stats that depend on a weapon's level. Check the last level: the code may not state one."}
	levelled := map[*record]bool{}
	for _, c := range w.plan.columns {
		formulas, depends := w.formulas[weapon.Stat(c.name)], false
		c.formula, c.comments = w.join(w.kept, func(r *record) string {
			formula := trace.ByLevel(formulas[r])
			if formula == formulas[r] || r.Stats[weapon.Stat(c.name)].Has(trace.Tiered) && formulas[r] == r.Stats[weapon.Stat(c.name)].Formula {
				return none
			}
			depends, levelled[r] = true, true
			return formula
		}), nil
		if depends {
			t.columns = append(t.columns, c)
		}
	}
	if len(levelled) == 0 {
		return nil
	}
	levels := w.join(w.kept, func(r *record) string {
		if !levelled[r] {
			return "[]"
		} else if strings.Contains(r.MaxLevel, "weapon") && r.slots != nil || r.MaxLevel == "" {
			return "1..5"
		}
		return "1..(" + r.MaxLevel + ")"
	})
	t.lists = append(slices.Clone(t.lists), namedChoice{"level", levels})
	name := "name(self)"
	if t.recordName != nil {
		name = "(" + t.recordName.String() + ")"
	}
	t.recordName = always(name + ` + " " + string(level)`)
	return []*tablePlan{&t}
}
