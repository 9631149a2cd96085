package draft

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/weapon"
	"github.com/unity2data/unity2data/internal/draft/words"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// slotsOf returns the fields in which a class may keep weapons of an inline class.
func (s *survey) slotsOf(host *script) []*value.Field {
	var slots []*value.Field
	for _, field := range host.Fields {
		t, name := itemType(field), words.English(field.Name)
		if t.Kind != value.Struct || s.game.TypeOf(t.Class) == nil || len(slots) > 0 && t.Class != itemType(slots[0]).Class {
			continue
		}
		family := weapon.FamilyWords(s.game.TypeOf(t.Class))
		isList := field.Type.Kind == value.List
		named := family.Any(words.Weapons) || name.Any("weapon gun") || isList && family.Any("tower") || family.Any("fire attack") && family.Any("mode")
		isOther := slices.Concat(family, name).Any(words.Effects+" "+words.Levels+" "+words.Modifiers+" condition") || name.Any("current equipped active")
		// A weapon's own list of stats is by level.
		isOwn := weapon.FamilyWords(host.typ).Any(words.Weapons+" tower") && !words.English(host.Name).Any("manager holder inventory database library list switcher controller system") &&
			!family.Any("mode") && !strings.HasSuffix(strings.ToLower(field.Name), "weapons") && !strings.HasSuffix(strings.ToLower(field.Name), "guns")
		if named && !isOther && !isOwn {
			slots = append(slots, field)
		}
	}
	return slots
}

func itemType(field *value.Field) *value.Type {
	if field.Type.Kind == value.List {
		return field.Type.Elem
	}
	return field.Type
}

// rootsOf returns what an object gives records for: the structs in its slots, or else itself.
func rootsOf(o *project.Object, slots []*value.Field) []trace.Root {
	if slots == nil {
		return []trace.Root{{Object: o}}
	}
	var roots []trace.Root
	for _, slot := range slots {
		if stored, _ := o.Fields().Field(slot.Name); slot.Type.Kind != value.List {
			roots = append(roots, trace.Root{Object: o, Field: slot.Name, Index: -1})
		} else {
			for i := range stored.Len() {
				roots = append(roots, trace.Root{Object: o, Field: slot.Name, Index: i})
			}
		}
	}
	return roots
}

// isOffered reports whether a slot is not switched off.
func isOffered(root trace.Root) bool {
	return !slices.ContainsFunc(root.Stored().Members(), func(m value.Member) bool {
		name := words.English(m.Name)
		return m.Value.Kind() == value.Bool && !m.Value.Bool() && name.Any("available enabled") && name.Only("is m available enabled")
	})
}

// allSlots returns the formula for a list of all the weapons in an object.
func allSlots(slots []*value.Field) string {
	lists := make([]string, len(slots))
	for i, slot := range slots {
		if lists[i] = trace.Member("self", slot.Name); slot.Type.Kind != value.List {
			lists[i] = "[" + lists[i] + "]"
		}
	}
	if len(lists) == 1 {
		return lists[0]
	}
	return "concat(" + strings.Join(lists, ", ") + ")"
}

// isRepeated reports whether the record's object gives several.
func (r *record) isRepeated() bool {
	return len(r.slots) > 1 || len(r.slots) == 1 && r.slots[0].Type.Kind == value.List
}

// slotList returns the formula for the places of an object's weapons.
func (r *record) slotList() string {
	if !r.isRepeated() {
		return "[0]"
	}
	return "0..(len(" + allSlots(r.slots) + ") - 1)"
}

// slotWeapon returns the formula for the weapon in one of those places.
func (r *record) slotWeapon() string {
	switch {
	case r.slots == nil:
		return "self"
	case r.isRepeated():
		return allSlots(r.slots) + "[slot]"
	}
	return r.Root.Path()
}

// ownName returns the formula for what a record calls itself.
func (r *record) ownName() string {
	if r.slots == nil {
		return "name(self)"
	}
	for _, m := range r.Root.Stored().Members() {
		name := words.English(m.Name)
		if m.Value.Kind() == value.String && m.Value.Text() != "" && name.Any("name title") && name.Only("name title display m tower "+words.Weapons) {
			return trace.Member("weapon", m.Name)
		}
	}
	var names []string
	for _, slot := range r.slots {
		if names = append(names, slot.Name); slot.Type.Kind == value.List {
			return `name(self) + "_" + string(slot)`
		}
	}
	if len(names) > 1 {
		return `name(self) + "_" + ` + listFormula(names) + "[slot]"
	}
	return "name(self)"
}
