package project

import (
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/unityyaml"
)

// Stale returns the stored keys that the object's class no longer declares,
// shaped like its fields, or none if there are none. Those of SerializeReference
// objects stand under "references", by id. No override reaches them, so their
// references point into the file that stores them.
func (o *Object) Stale() value.Value {
	if o.kind.class == nil || o.doc == nil {
		return value.Value{}
	}
	original := o.original()
	// Unity ignores these keys, so nothing in them deserves a warning.
	var ignored diag.Collector
	d := decoder{project: o.asset.project, file: &original.asset.Path, report: &ignored, via: value.Stored}
	members := d.staleMembers(o.doc.Body, o.kind.class, engineKeys(o.doc, o.kind))
	var managed []value.Member
	for id, entry := range managedEntries(managedTable(o.doc)) {
		if stale := d.stale(entry.Get("data"), d.project.entryType(entry.Get("type"))); stale.Kind() != value.None {
			managed = append(managed, value.Member{Name: strconv.FormatInt(id, 10), Value: stale})
		}
	}
	if managed != nil {
		members = append(members, value.Member{Name: "references", Value: value.OfStruct(managed)})
	}
	if members == nil {
		return value.Value{}
	}
	s := &state{fields: value.OfStruct(members)}
	(&linker{object: original, state: s, report: &ignored}).linkAll()
	return s.fields
}

func (d *decoder) staleMembers(n unityyaml.Node, class *value.Class, skip func(unityyaml.Node) bool) []value.Member {
	var members []value.Member
	keys, seen := d.project.layoutOf(class), newKeySet(n.Len())
	for child := range n.Children() {
		if skip != nil && (skip(child) || child.Key() == "m_Name") {
			continue
		}
		stale := value.Member{Name: exportedName(child.Key())}
		if slot, declared := keys[child.Key()]; declared {
			field := class.Fields[slot.index]
			if stale.Name, stale.Value = field.Name, d.stale(child, field.Type); stale.Value.Kind() == value.None {
				continue
			}
		} else if class.Complete || class.Field(stale.Name) != nil {
			stale.Value = d.untyped(child)
		} else {
			continue
		}
		if seen.add(stale.Name, members) < 0 {
			members = append(members, stale)
		}
	}
	return members
}

func (d *decoder) stale(n unityyaml.Node, t *value.Type) value.Value {
	switch {
	case t == nil:
	case t.Kind == value.Struct && !t.Managed && t.Class != nil && t.Class.Role != value.EngineStruct && !isReference(n):
		if members := d.staleMembers(n, t.Class, nil); members != nil && n.Kind() == unityyaml.Mapping {
			return value.OfStruct(members)
		}
	case t.Kind == value.List && t.Elem.Kind == value.Struct && n.Kind() == unityyaml.Sequence:
		var items []value.Member
		i := 0
		for item := range n.Children() {
			if stale := d.stale(item, t.Elem); stale.Kind() != value.None {
				if items == nil {
					items = slices.Repeat([]value.Member{{Value: value.OfStruct(nil)}}, n.Len())
				}
				items[i].Value = stale
			}
			i++
		}
		if items != nil {
			return value.OfItems(items)
		}
	}
	return value.Value{}
}
