package trace

import (
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// isLevel reports whether v is a level that play raises, or that the code is handed.
func (v *Value) isLevel() bool {
	name := words.English(v.Name)
	return (v.Kind == Unknown || v.Kind == Number && v.Has(Varies|Outer) && v.Number == float64(int(v.Number))) &&
		name.Any(words.Levels) && !name.Any("max per cost price "+words.Modifiers)
}

// atLevel returns the first level, counted from 0 or 1, in place of v.
func (v *Value) atLevel(first float64, formula string) *Value {
	return &Value{Kind: Number, Number: first, Formula: formula, Flags: Varies, Name: v.Name, Names: v.Names}
}

// counted returns v marked as the level, if it is one that starts at 0 or 1.
func (v *Value) counted() *Value {
	switch {
	case v.Kind != Number || !v.isLevel():
	case v.Number == 0:
		return v.atLevel(0, levelFromZero)
	case v.Number == 1:
		return v.atLevel(1, levelFromOne)
	}
	return v
}

func (t *Tracer) itemOf(term *summary.Term, frame *Frame) *Value {
	// Whichever weapon the code takes from a collection, the record is about this one.
	if derives(t.Root.Type, term.Type) && term.Type.Kind != types.Interface {
		return valueOf(t.Root)
	}
	var index *Value
	if len(term.Args) == 1 {
		if index = t.Value(term.Args[0], frame); index.Kind == Unknown && index.isLevel() {
			index = index.atLevel(0, levelFromZero)
		}
		index = index.counted()
	}
	if table, at := t.literalArray(term.X, frame); table != nil && index != nil && index.Kind == Number && int(index.Number) < len(table.Args) && index.Number >= 0 {
		return t.Value(table.Args[int(index.Number)], at).with(Tiered | t.ownership(frame.This))
	}
	list := t.Value(term.X, frame).Settled()
	if list.Kind != List {
		return Unresolved("it is taken from a collection that the game fills", Opaque|Varies|list.Flags&(Own|Outer|Contested))
	} else if index != nil && index.Kind == Number {
		return t.itemAt(list, index)
	}
	var some *Value
	for i := range min(list.items.Len(), maxListItems) {
		some = Either(some, t.fromList(list, i))
	}
	if some == nil {
		return Unresolved("it is taken from a collection that the game fills", Varies)
	}
	return some
}

func (t *Tracer) itemAt(list, index *Value) *Value {
	if index.Number < 0 || int(index.Number) >= list.items.Len() {
		return Unresolved(AtFirstLevel(list.Formula)+" has no item "+index.String(), 0).from(list)
	}
	v := t.fromList(list, int(index.Number))
	v.Flags |= index.Flags & Varies
	if index.Formula == levelFromZero || index.Formula == levelFromOne {
		v.Levels = "len(" + list.Formula + ")"
		if index.Formula == levelFromOne {
			v.Levels += " - 1"
		}
		v.Formula = list.Formula + "[" + index.Formula + "]"
	} else if index.Has(Own) && !index.Has(Computed) {
		v.Formula = list.Formula + "[int(" + index.Formula + ")]"
	}
	return v
}

func (t *Tracer) fromList(list *Value, i int) *Value {
	v := t.item(list.items.Value, i, list.items.path, list.items.holder).from(list)
	if v.Name = list.Name; v.Kind == Number {
		v.Sources = union(v.Sources, []*Object{list.items.holder})
	}
	v.Formula = strings.Replace(v.Formula, list.items.path, list.Formula, 1)
	return v
}

// literalArray returns the array that the code spells out for a term, with the frame to read its items in.
func (t *Tracer) literalArray(term *summary.Term, frame *Frame) (*summary.Term, *Frame) {
	term = term.Bare()
	if term.Kind == summary.Field && len(t.Code.Writers(term.Field)) <= len(term.Field.Owner.Constructors()) {
		if _, isStored := frame.This.Fields().Field(term.Field.Name); isStored || term.X != nil && term.X.Kind != summary.This {
			return nil, nil
		} else if first := t.Code.Initializer(term.Field); first != nil {
			term = first.Bare()
		}
	}
	if term.Kind != summary.Array {
		return nil, nil
	}
	return term, frame
}
