package diff

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// sceneChanges reports the scene overrides of a record's inputs that changed, appeared or vanished.
func (p tablePair) sceneChanges(before, after *table.Record) []Change {
	if !isTraced(before) || !isTraced(after) {
		return nil
	}
	var pairs [][2]*table.Override
	gone, come := pointersTo(before.Overrides), pointersTo(after.Overrides)
	// Overrides have no id. The last round pairs those whose scene or instance was renamed.
	for _, by := range []struct{ place, value bool }{{true, true}, {place: true}, {value: true}} {
		if len(gone) == 0 || len(come) == 0 {
			break
		}
		waiting := make(map[overrideKey][]int, len(gone))
		for i, was := range gone {
			key := overrideKeyOf(was, by.place, by.value)
			waiting[key] = append(waiting[key], i)
		}
		come = slices.DeleteFunc(come, func(is *table.Override) bool {
			key := overrideKeyOf(is, by.place, by.value)
			matches := waiting[key]
			if len(matches) > 0 {
				pairs = append(pairs, [2]*table.Override{gone[matches[0]], is})
				waiting[key], gone[matches[0]] = matches[1:], nil
			}
			return len(matches) > 0
		})
		gone = slices.DeleteFunc(gone, func(was *table.Override) bool { return was == nil })
	}
	for _, is := range come {
		pairs = append(pairs, [2]*table.Override{nil, is})
	}
	for _, was := range gone {
		pairs = append(pairs, [2]*table.Override{was, nil})
	}
	changes := make([]Change, 0, len(pairs))
	for _, pair := range pairs {
		if change := p.sceneChange(before, after, pair[0], pair[1]); !Same(*change.Old, *change.New) {
			changes = append(changes, change)
		}
	}
	return changes
}

// overrideKey is what two overrides must share to pair.
type overrideKey struct {
	input              inputKey
	scene, node, value string
}

func overrideKeyOf(o *table.Override, withPlace, withValue bool) overrideKey {
	key := overrideKey{input: keyOf(&o.Input)}
	if withPlace {
		key.scene, key.node = o.Scene, o.Node
	}
	if withValue {
		key.value = identity(o.Value)
	}
	return key
}

// isTraced is false for a record from an export with no provenance.
func isTraced(r *table.Record) bool {
	return slices.ContainsFunc(r.Cells, func(cell table.Cell) bool { return cell.Line > 0 })
}

// sceneChange compares what the instance holds: on a side with no override, the prefab's value.
func (p tablePair) sceneChange(before, after *table.Record, was, is *table.Override) Change {
	latest := cmp.Or(is, was)
	inScene := func(o *table.Override, r *table.Record) *value.Value {
		if o != nil {
			return &o.Value
		}
		return inherited(r, &latest.Input)
	}
	change := p.record(after).with(Changed, latest.Input.Field, inScene(was, before), inScene(is, after))
	change.Scene = &SceneUse{Path: latest.Scene, Node: latest.Node, Columns: latest.Fields}
	change.Causes = []Cause{{
		Origin: value.Origin{File: latest.Scene, Line: latest.Line, Via: value.Overridden},
		Node:   latest.Node, Field: change.Field, Old: change.Old, New: change.New,
	}}
	for _, name := range latest.Fields {
		if i := p.new.ColumnIndex(name); i >= 0 {
			change.limit = stricter(change.limit, p.new.Columns[i].MaxChange)
		}
	}
	return change
}

// inherited returns r's version of an input that was read on the other side.
func inherited(r *table.Record, other *table.Input) *value.Value {
	for i := range r.Cells {
		for j := range r.Cells[i].Inputs {
			if in := &r.Cells[i].Inputs[j]; keyOf(in) == keyOf(other) {
				return &in.Value
			}
		}
	}
	return &other.Value
}
