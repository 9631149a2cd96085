package draft

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/project"
	"github.com/unity2data/unity2data/internal/value"
)

// planRecords says where the table's records come from, and what they are called.
func (a *arsenal) planRecords(t *tablePlan) {
	var conditions []string
	if len(a.scenes()) > 0 {
		t.in = []string{"**/*.prefab", "**/*.asset", "**/*.unity"}
		conditions = append(conditions, "not nested(self)")
		t.comments = append(t.comments, "Some exist only in a scene. To list the scenes' copies of prefabs too, drop `not nested(self)`.")
	}
	var strays []string
	for _, class := range t.each {
		strays = append(strays, a.strays(class)...)
	}
	if len(strays) > 0 {
		conditions = append(conditions, "type(self) not in "+listFormula(strays))
	}
	if slices.ContainsFunc(a.kinds, (*kind).isRepeated) {
		t.slots, t.weapon = a.byKind((*kind).slotList), a.byKind((*kind).slotWeapon)
	}
	if offered := a.byKind((*kind).whenOffered); offered.String() != "true" {
		conditions = append(conditions, offered.operand())
	}
	t.where = strings.Join(conditions, " and ")
	if name := a.byKind(a.recordName); name.String() != "name(self)" {
		t.recordName = name
	}
}

func (k *kind) hasList() bool {
	return slices.ContainsFunc(k.slots, func(slot *value.Field) bool { return slot.Type.Kind == value.List })
}

// allSlots returns the formula for a list of all the weapons in an object.
func (k *kind) allSlots() string {
	lists := make([]string, len(k.slots))
	for i, slot := range k.slots {
		if lists[i] = memberFormula("self", slot.Name); slot.Type.Kind != value.List {
			lists[i] = "[" + lists[i] + "]"
		}
	}
	if len(lists) == 1 {
		return lists[0]
	}
	return "concat(" + strings.Join(lists, ", ") + ")"
}

func (k *kind) slotList() choice {
	switch {
	case !k.isRepeated():
		return always("[0]")
	case k.hasList():
		return always("0..(len(" + k.allSlots() + ") - 1)")
	}
	names := make([]string, len(k.slots))
	for i, slot := range k.slots {
		names[i] = slot.Name
	}
	return always(listFormula(names))
}

func (k *kind) slotWeapon() choice {
	switch {
	case !k.isRepeated():
		return always(k.root())
	case k.hasList():
		return always(k.allSlots() + "[slot]")
	default:
		return always("self[slot]")
	}
}

// whenOffered leaves out the slots that are empty or switched off.
func (k *kind) whenOffered() choice {
	if k.slots == nil {
		return always("true")
	}
	if itemType(k.slots[0]).Managed {
		return always(k.root() + " != none")
	}
	for _, field := range k.class().Fields {
		if field.Type.Kind == value.Bool && k.isRepeated() && fit(nameOf(field.Name), plainly, "available enabled", "is") > 0 {
			return always(memberFormula(k.root(), field.Name))
		}
	}
	return always("true")
}

// recordName adds to a kind's names whatever tells them from the others.
func (a *arsenal) recordName(k *kind) choice {
	formula, own := k.ownNames()
	differs := map[string]bool{}
	for _, other := range a.kinds {
		_, names := other.ownNames()
		for i, w := range k.weapons {
			for j, rival := range other.weapons {
				if own[i] == names[j] && !w.object.Same(rival.object) {
					differs[distinction(w.object, rival.object)] = true
				}
			}
		}
	}
	for _, part := range []string{byClass, byFile, byNode} {
		if differs[part] {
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
		if distinct := slices.Compact(slices.Sorted(slices.Values(names))); len(distinct) == len(k.weapons) && distinct[0] != "" {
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
