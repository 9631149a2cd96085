package draft

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// planRecords says where the table's records come from, and what they are called.
func (w *weaponTable) planRecords(t *tablePlan) {
	var conditions []string
	if condition := w.planSearch(t); condition != "" {
		conditions = append(conditions, condition)
	}
	var unrelated []string
	for _, class := range t.each {
		unrelated = append(unrelated, w.unrelatedSubclasses(class)...)
	}
	if len(unrelated) > 0 {
		conditions = append(conditions, "type(self) not in "+listFormula(unrelated))
	}
	if slices.ContainsFunc(w.kinds, (*kind).isRepeated) {
		t.slots, t.weapon = w.byKind((*kind).slotList), w.byKind((*kind).slotWeapon)
	}
	if offered := w.byKind((*kind).whenOffered); offered.String() != "true" {
		conditions = append(conditions, offered.operand())
	}
	t.where = strings.Join(conditions, " and ")
	name := w.byKind(w.recordName)
	if slices.ContainsFunc(w.kinds, (*kind).hasCopies) {
		name = always(name.operand() + ` + (nested(self) ? " in " + asset_name(self) : "")`)
	}
	if name.String() != "name(self)" {
		t.recordName = name
	}
}

// recordName adds to a kind's names whatever tells them from the others.
func (w *weaponTable) recordName(k *kind) choice {
	formula, own := k.ownNames()
	needed := map[string]bool{}
	for _, other := range w.kinds {
		_, names := other.ownNames()
		for i, w := range k.weapons {
			for j, rival := range other.weapons {
				if own[i] == names[j] && !w.object.Same(rival.object) && !w.object.Nested() && !rival.object.Nested() {
					needed[distinction(w.object, rival.object)] = true
				}
			}
		}
	}
	for _, part := range []string{byClass, byFile, byNode} {
		if needed[part] {
			formula += ` + " " + ` + part
		}
	}
	return always(formula)
}

// The formulas that tell two objects of one name apart.
const (
	byClass = "type(self)"
	byFile  = "asset_name(self)"
	byNode  = "path(self)"
)

func distinction(x, y *project.Object) string {
	switch {
	case x.Class() != y.Class():
		return byClass
	case path.Base(x.Asset().Path) != path.Base(y.Asset().Path):
		return byFile
	case x.Node() != y.Node():
		return byNode
	default:
		return ""
	}
}

// ownNames returns the formula for what the weapons call themselves, and what that gives for each.
func (k *kind) ownNames() (formula string, names []string) {
	for _, l := range k.leaves {
		if k.slots == nil || l.depth > 0 || l.when != "" || l.field.Type.Kind != value.String || fit(l.name, plainly, "name title", "display") == 0 {
			continue
		}
		names = nil
		for _, name := range l.values {
			names = append(names, name.Text())
		}
		if len(distinct(names)) == len(k.weapons) && !slices.Contains(names, "") {
			return l.formula, names
		}
	}
	formula, names = "name(self)", nil
	if k.isRepeated() {
		formula += " + " + strconv.Quote("_") + " + string(slot)"
	}
	for _, w := range k.weapons {
		names = append(names, w.object.Name())
	}
	return formula, names
}
