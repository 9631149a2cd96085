package draft

import (
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/weapon"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const none = "none"

// weaponTable writes one table for the weapons of all classes.
type weaponTable struct {
	*survey
	*prover
	all, kept []*record
	plan      *tablePlan
	formulas  map[weapon.Stat]map[*record]string // as trace writes them, with the level left open
}

func statColumns() []column {
	return []column{
		{name: string(weapon.Delivery), typ: "string"},
		{name: string(weapon.Damage), better: "higher"},
		{name: string(weapon.FireInterval), typ: "float", unit: "s", better: "lower"},
		{name: string(weapon.Cooldown), typ: "float", unit: "s", better: "lower"},
		{name: string(weapon.ReloadTime), typ: "float", unit: "s", better: "lower"},
		{name: string(weapon.Magazine), better: "higher"},
		{name: string(weapon.Projectile), typ: "ref"},
		{name: string(weapon.ProjectileSpeed), typ: "float", unit: "units/s", better: "higher"},
		{name: string(weapon.Range), typ: "float", unit: "units", better: "higher"},
		{name: string(weapon.Pellets), better: "higher"},
		{name: string(weapon.Spread), typ: "float", better: "lower"},
		{name: string(weapon.Knockback), typ: "float", better: "higher"},
		{name: string(weapon.CritChance), typ: "float", better: "higher"},
		{name: string(weapon.CritMultiplier), typ: "float", better: "higher"},
		{name: string(weapon.DPS), typ: "float", unit: "/s", better: "higher", doc: "With every pellet hitting, and no reloads or crits."},
		{name: string(weapon.Muzzle), unit: "units", doc: "From the root of the prefab, or of the hierarchy in a scene."},
	}
}

func newWeaponTable(s *survey, all []*record) *weaponTable {
	w := &weaponTable{survey: s, all: all, formulas: map[weapon.Stat]map[*record]string{}}
	w.kept = slices.DeleteFunc(slices.Clone(all), func(r *record) bool { return !r.kept })
	w.prover = newProver(s.project, w.kept)
	w.plan = &tablePlan{name: WeaponsTable}
	w.planSearch()
	w.planNames()
	flat := isFlat(w.kept)
	for _, c := range statColumns() {
		stat := weapon.Stat(c.name)
		formulas := map[*record]string{}
		for _, r := range w.kept {
			if formulas[r] = w.formulaFor(r, stat); stat == weapon.Muzzle && flat && r.Stats[stat] != nil && r.Stats[stat].Kind != trace.Unknown {
				formulas[r] = "xy(" + formulas[r] + ")"
			}
		}
		c.formula = w.join(w.kept, func(r *record) string { return trace.AtFirstLevel(formulas[r]) })
		if c.formula.String() != none {
			c.comments, w.formulas[stat] = w.evidence(stat, formulas), formulas
			w.plan.columns = append(w.plan.columns, c)
		}
	}
	return w
}

func (w *weaponTable) join(records []*record, formulaOf func(*record) string) choice {
	return chooser{formulaOf: formulaOf, compute: w.compute}.choose(records)
}

// isFlat reports whether the weapons and their projectiles are made of sprites and 2D physics rather than meshes.
func isFlat(records []*record) bool {
	var nodes []*project.Object
	for _, r := range records {
		for _, o := range append(slices.Clone(r.Shots), r.object()) {
			if o.GameObject() != nil {
				nodes = append(nodes, o.GameObject())
			}
		}
	}
	flat := false
	for i := 0; i < len(nodes); i++ {
		nodes = append(nodes, nodes[i].Children()...)
		for _, part := range nodes[i].Components() {
			if part.Is("MeshFilter") || part.Is("SkinnedMeshRenderer") || part.Is("Collider") || part.Is("Rigidbody") {
				return false
			}
			flat = flat || part.Is("SpriteRenderer") || part.Is("Collider2D")
		}
	}
	return flat
}

func listFormula(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = strconv.Quote(text)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
