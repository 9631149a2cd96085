package draft

import (
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// planSearch says where the records come from, and which of the objects found there are left out.
func (w *weaponTable) planSearch() {
	t := w.plan
	var scenes []string
	hasCopies := false
	for _, g := range groupBy(w.kept, func(r *record) string { return w.shortName(r.class.Class) }) {
		first := g.records[0]
		what := g.text + " (" + first.class.File + ")"
		if first.slots != nil {
			what = first.Type.Name + " inside " + what
		}
		t.each, t.comments = append(t.each, g.text), append(t.comments, wording.Count(len(g.records), "weapon")+": "+what)
		for _, r := range g.records {
			if project.IsScene(r.file()) {
				scenes = append(scenes, r.file())
			}
			if r.object().Nested() {
				hasCopies, t.nested = true, t.nested || !project.IsScene(r.file())
			}
		}
	}
	var conditions []string
	if scenes = distinct(scenes); len(scenes) > 0 {
		t.in = []string{"**/*.prefab", "**/*.asset"}
		for _, scene := range scenes {
			t.in = append(t.in, pathname.LiteralGlob(scene))
		}
	}
	if copies := w.copies(); hasCopies {
		conditions = append(conditions, `(not nested(self) or asset_name(self) + ":" + path(self) in `+listFormula(copies)+")")
		t.comments = append(t.comments, `Some copies of these prefabs have other values, which the game runs with there. They are listed as "NAME in FILE".`)
	} else if len(scenes) > 0 {
		conditions = append(conditions, "not nested(self)")
	}
	if strays := w.strays(); len(strays) > 0 {
		conditions = append(conditions, "type(self) not in "+listFormula(strays))
	}
	met := slices.DeleteFunc(slices.Clone(w.all), func(r *record) bool {
		return !r.kept && (r.object().Nested() || project.IsScene(r.file()) && !slices.Contains(scenes, r.file()))
	})
	w.planSlots(met)
	t.where = strings.Join(append(conditions, w.exclusions(met)...), " and ")
}

func (w *weaponTable) planSlots(met []*record) {
	if !slices.ContainsFunc(w.kept, func(r *record) bool { return r.slots != nil }) {
		return
	}
	byObject := func(formulaOf func(*record) string) choice {
		return chooser{formulaOf: formulaOf, compute: w.compute, byObject: true}.choose(met)
	}
	if w.plan.weapon = byObject((*record).slotWeapon); slices.ContainsFunc(met, (*record).isRepeated) {
		w.plan.lists = []namedChoice{{"slot", byObject((*record).slotList)}}
	}
}

// exclusions returns the conditions that keep out what is no weapon, or is one a second time.
func (w *weaponTable) exclusions(met []*record) []string {
	var conditions []string
	classes := groupBy(met, func(r *record) string { return strconv.Quote(r.class.Name) })
	for _, class := range classes {
		isOut := chooser{formulaOf: func(r *record) string { return strconv.FormatBool(!r.kept) }, compute: w.compute, usual: "false"}.choose(class.records)
		condition := "(" + strings.ReplaceAll(isOut.String(), unresolvedFormula(indistinct), "false") + ")"
		if len(isOut) == 2 && isOut[0].then == "true" {
			condition = isOut[0].when
		} else if len(isOut) == 1 {
			continue
		}
		if len(classes) > 1 {
			condition = "type(self) == " + class.text + " and " + condition
		}
		conditions = append(conditions, "not ("+condition+")")
	}
	return conditions
}

func (w *weaponTable) copies() []string {
	var copies []string
	for _, r := range w.kept {
		if r.object().Nested() {
			copies = append(copies, w.compute(r, "asset_name(self)").Text()+":"+r.object().Node())
		}
	}
	return distinct(copies)
}

// strays returns the subclasses of the listed classes that have objects and give no weapons.
func (w *weaponTable) strays() []string {
	listed := map[*script]bool{}
	for _, r := range w.kept {
		listed[r.class] = true
	}
	var names []string
	for class := range listed {
		for _, sub := range w.game.Code.Universe.Subtypes(class.typ) {
			if other := w.byType[sub]; other != nil && !listed[other] {
				names = append(names, other.Name)
			}
		}
	}
	return distinct(names)
}

// planNames keeps each record's own name, and adds to it only where one file has it twice.
func (w *weaponTable) planNames() {
	names := map[*record]string{}
	for _, g := range groupBy(w.kept, func(r *record) string { return r.file() + "\n" + w.compute(r, r.ownName()).Text() }) {
		slices.SortStableFunc(g.records, func(a, b *record) int { return b.Known() - a.Known() })
		for _, r := range g.records {
			switch names[r] = r.ownName(); {
			case r.object().Nested():
				names[r] += ` + " in " + asset_name(self)`
			case r.class != g.records[0].class:
				names[r] += ` + " " + type(self)`
			case r.object().Node() != g.records[0].object().Node():
				names[r] = "path(self)"
			}
		}
	}
	if name := w.join(w.kept, func(r *record) string { return names[r] }); name.String() != "name(self)" {
		w.plan.recordName = name
	}
}
