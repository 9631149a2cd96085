package draft

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
)

// WeaponsTable is the name of the one table that a draft leaves switched on.
const WeaponsTable = "weapons"

// weaponTable writes one table for several kinds of weapon.
type weaponTable struct {
	*survey
	kinds []*kind
}

func (w *weaponTable) table() *tablePlan {
	t := &tablePlan{name: WeaponsTable, each: w.cover(w.kinds)}
	for _, k := range w.kinds {
		t.comments = append(t.comments, k.describe())
	}
	w.planRecords(t)
	flat := isFlat(w.kinds)
	for _, stat := range []struct {
		column
		answer func(*kind) answer
	}{
		{column{name: "delivery", typ: "string"}, (*kind).delivery},
		{column{name: "damage", better: "higher"}, (*kind).damage},
		{column{name: "fire_interval", typ: "float", unit: "s", better: "lower"}, (*kind).fireInterval},
		{column{name: "cooldown", typ: "float", unit: "s", better: "lower"}, (*kind).cooldown},
		{column{name: "reload_time", typ: "float", unit: "s", better: "lower"}, (*kind).reloadTime},
		{column{name: "magazine", better: "higher"}, (*kind).magazine},
		{column{name: "projectile", typ: "ref"}, (*kind).projectile},
		{column{name: "projectile_speed", typ: "float", unit: "units/s", better: "higher"}, (*kind).projectileSpeed},
		{
			column{name: "muzzle_offset", unit: "units", doc: "From the root of the prefab, or of the hierarchy in a scene."},
			func(k *kind) answer { return k.muzzle(flat) },
		},
	} {
		t.columns = append(t.columns, w.columns(stat.column, stat.answer)...)
	}
	return t
}

func (k *kind) describe() string {
	where := k.host.Name + " (" + k.host.File + ")"
	if k.slots != nil {
		where = k.class().Name + " inside " + where
	}
	return wording.Count(len(k.weapons), "weapon") + ": " + where
}

// columns returns a stat's column if it applies to any weapon, then one for each field that it leaves open.
func (w *weaponTable) columns(c column, answerFor func(*kind) answer) []column {
	answers := map[*kind]answer{}
	var raw []string
	var blocks [][]string
	for _, k := range w.kinds {
		answers[k] = answerFor(k)
		blocks = append(blocks, splitBlocks(answers[k].comments)...)
		for _, l := range answers[k].raw {
			if !slices.Contains(raw, rawName(l)) {
				raw = append(raw, rawName(l))
			}
		}
	}
	c.formula, c.comments = w.byKind(func(k *kind) choice { return answers[k].formula }), mergeBlocks(blocks)
	if c.formula.String() == none {
		return nil
	}
	columns := []column{c}
	for _, name := range raw {
		columns = append(columns, column{name: name, doc: "As stored. See " + c.name + ".", formula: w.byKind(func(k *kind) choice {
			var stored choice
			if c.name == "projectile_speed" {
				stored = k.unlessProjectile()
			}
			for _, l := range answers[k].raw {
				if rawName(l) == name {
					stored = append(stored, branch{l.when, l.number})
				}
			}
			return stored.otherwise(none)
		})})
	}
	return columns
}

func rawName(l *leaf) string { return "raw_" + snakeCase(l.field.Name) }

// splitBlocks cuts comments into statements, each with the indented lines that back it.
func splitBlocks(comments []string) [][]string {
	var blocks [][]string
	for _, line := range comments {
		if len(blocks) == 0 || !strings.HasPrefix(line, " ") {
			blocks = append(blocks, nil)
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], line)
	}
	return blocks
}

// mergeBlocks keeps the first block that makes each statement, since subclasses repeat what their base says.
func mergeBlocks(blocks [][]string) []string {
	var lines []string
	for _, block := range blocks {
		if !slices.Contains(lines, block[0]) {
			lines = append(lines, block...)
		}
	}
	return lines
}

// byKind joins the kinds' formulas into one that tests a record's class where they differ.
func (w *weaponTable) byKind(formulaFor func(*kind) choice) choice {
	type group struct {
		formula choice
		kinds   []*kind
	}
	var groups []group
	for _, k := range w.kinds {
		formula := formulaFor(k)
		i := slices.IndexFunc(groups, func(g group) bool { return slices.Equal(g.formula, formula) })
		if i < 0 {
			i, groups = len(groups), append(groups, group{formula: formula})
		}
		groups[i].kinds = append(groups[i].kinds, k)
	}
	// The last group needs no test, so that is the place for the longest one.
	slices.SortStableFunc(groups, func(x, y group) int { return len(w.test(x.kinds)) - len(w.test(y.kinds)) })
	var joined choice
	for _, g := range groups[:len(groups)-1] {
		for _, b := range g.formula {
			joined = append(joined, branch{both(w.test(g.kinds), b.when), b.then})
		}
	}
	return append(joined, groups[len(groups)-1].formula...)
}

// test returns the condition that holds for the given kinds and no others.
func (w *weaponTable) test(kinds []*kind) string {
	var tests, exact []string
	for _, k := range kinds {
		var widest *value.Class
		for class := k.host; class != nil && w.onlyKindsOf(class, kinds); class = class.Base {
			widest = class
		}
		if widest == nil {
			exact = append(exact, k.host.Name)
		} else if test := isFormula("self", w.shortName(widest)); !slices.Contains(tests, test) {
			tests = append(tests, test)
		}
	}
	if exact != nil {
		tests = append(tests, "type(self) in "+listFormula(exact))
	}
	return strings.Join(tests, " or ")
}

func (w *weaponTable) onlyKindsOf(class *value.Class, kinds []*kind) bool {
	return !slices.ContainsFunc(w.kinds, func(k *kind) bool { return k.host.Is(w.shortName(class)) && !slices.Contains(kinds, k) })
}

// shortName returns the name of a class, with its namespace only if another has the same.
func (s *survey) shortName(class *value.Class) string {
	if slices.ContainsFunc(s.classes, func(other *value.Class) bool { return other.Name == class.Name && other.FullName != class.FullName }) {
		return class.FullName
	}
	return class.Name
}

// cover returns the fewest classes that, with their subclasses, give the kinds and as little else as can be.
func (w *weaponTable) cover(kinds []*kind) []string {
	var names []string
	for _, k := range kinds {
		widest := k.host
		for base := widest.Base; base != nil && len(w.unrelatedSubclasses(w.shortName(base))) == 0 && w.isShared(base, widest); base = base.Base {
			widest = base
		}
		names = append(names, w.shortName(widest))
	}
	return distinct(names)
}

// isShared reports whether a base class is a weapon's, rather than one that all kinds of script derive from.
func (w *weaponTable) isShared(base, derived *value.Class) bool {
	return isNamedWeapon(base) || slices.ContainsFunc(w.kinds, func(k *kind) bool { return k.host.Is(base.Name) && !k.host.Is(derived.Name) })
}

// unrelatedSubclasses returns the classes under the named one that have objects and give no weapons.
func (w *weaponTable) unrelatedSubclasses(base string) []string {
	var names []string
	for _, class := range w.classes {
		isKind := slices.ContainsFunc(w.kinds, func(k *kind) bool { return k.host == class })
		if !isKind && class.Is(base) && len(w.objects(class)) > 0 {
			names = append(names, class.Name)
		}
	}
	return names
}
