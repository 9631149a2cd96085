package draft

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// slotsOf returns the fields in which a class keeps weapons of an inline class.
func slotsOf(host *value.Class) []*value.Field {
	var slots []*value.Field
	for _, field := range host.Fields {
		t, name := itemType(field), nameOf(field.Name)
		if t.Kind != value.Struct || t.Class == nil || len(slots) > 0 && t.Class != itemType(slots[0]).Class {
			continue
		}
		family := familyWords(t.Class)
		named := family.Any(weaponWords) || name.Any("weapon weapons gun guns") || family.Any("fire firing attack") && family.Any("mode")
		isOther := slices.Concat(family, name).Any(accessoryWords+" upgrades level levels modifiers") || name.Any("current equipped active")
		if named && !isOther && (t.Managed || storesStat(t.Class, 1)) {
			slots = append(slots, field)
		}
	}
	if len(slots) == 1 && slots[0].Type.Kind != value.List && isNamedWeapon(host) {
		return nil // merely where the weapon keeps its numbers
	}
	return slots
}

// isWorkingCopy reports whether the game fills a slot itself, so that what is stored in it is a leftover.
func (s *survey) isWorkingCopy(host *value.Class, slot *value.Field, objects []*project.Object) bool {
	facts, t := s.code.Field(host, host, slot.Name), itemType(slot)
	if len(facts.Startup) > 0 || len(facts.Writes) == 0 {
		return len(facts.Startup) > 0
	}
	// A slot that a pickup replaces may still hold the starting weapon, which someone has then filled in.
	return !slices.ContainsFunc(objects, func(o *project.Object) bool {
		return slices.ContainsFunc(weaponsIn(o.Fields(), slot), func(item value.Value) bool {
			return !value.Equal(item, t.New()) && !isBlank(item)
		})
	})
}

// isBlank reports whether a struct has a damage or a rate of fire, and all of them are zero.
func isBlank(item value.Value) bool {
	stats := slices.DeleteFunc(slices.Clone(item.Members()), func(m value.Member) bool {
		return !m.Value.IsNumber() || !isCoreStat(m.Name)
	})
	return len(stats) > 0 && !slices.ContainsFunc(stats, func(m value.Member) bool { return m.Value.Float() != 0 })
}

// weaponsIn returns the weapons in the given slots of an object's fields.
func weaponsIn(fields value.Value, slots ...*value.Field) []value.Value {
	var found []value.Value
	for _, slot := range slots {
		stored, _ := fields.Field(slot.Name)
		if stored.Kind() != value.List {
			stored = value.OfList(stored)
		}
		for _, item := range stored.Items() {
			if item.Kind() == value.Struct && item.Type() != nil && item.Type().Class != nil {
				found = append(found, item)
			}
		}
	}
	return found
}

// class returns what the weapons themselves are declared as.
func (k *kind) class() *value.Class {
	if k.slots != nil {
		return itemType(k.slots[0]).Class
	}
	return k.host
}

func itemType(field *value.Field) *value.Type {
	if field.Type.Kind == value.List {
		return field.Type.Elem
	}
	return field.Type
}

// isRepeated reports whether one object gives several records.
func (k *kind) isRepeated() bool {
	return len(k.slots) > 1 || len(k.slots) == 1 && k.slots[0].Type.Kind == value.List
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
