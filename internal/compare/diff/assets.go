package diff

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
)

// Asset is one side of a resolved asset, from a project or an export.
type Asset struct {
	Path, GUID string
	Unreadable string      // why nothing is known of its objects
	Refusal    diag.Code   // the kind of that reason
	Incomplete []value.Why // why it may hold more than Objects
	Objects    []Object    // in export order
	// Complete fills in the references of a part of an object's fields. It may be nil.
	Complete func(value.Value) value.Value
}

// Object is a GameObject, a component or a standalone object.
type Object struct {
	ID, Parent string // Parent is set on GameObjects only
	Type       string
	Name, Node string
	Engine     bool // not a script
	Partial    bool // a part of a model, with only the fields that are overridden
	Fields     func() value.Value
}

func (o *Object) isGameObject() bool { return o.Engine && o.Type == "GameObject" }

func (a *Asset) label(o *Object) string {
	return cmp.Or(o.Node, o.Name, strings.TrimSuffix(path.Base(a.Path), path.Ext(a.Path)))
}

func (a *Asset) record(o *Object) Change {
	return Change{Table: o.Type, ID: cmp.Or(a.GUID, a.Path) + ":" + o.ID, Record: a.label(o), Source: a.Path}
}

func (a *Asset) completed(v *value.Value) *value.Value {
	if v == nil || a.Complete == nil {
		return v
	}
	return new(a.Complete(*v))
}

// gaps lists what cannot be read of the asset, or of the prefabs inside it.
func (a *Asset) gaps(side Side) []Gap {
	if a == nil {
		return nil
	}
	if a.Unreadable != "" {
		return []Gap{{Side: side, Path: a.Path, Reason: a.Unreadable, Code: value.UnreadableFile}}
	}
	var gaps []Gap
	for _, why := range a.Incomplete {
		if why.Code == value.UnreadableFile {
			gaps = append(gaps, Gap{Side: side, Path: a.Path, Reason: why.Text, Code: why.Code})
		}
	}
	return gaps
}

// Assets compares two versions of an asset. One is nil if it was added or removed.
func Assets(before, after *Asset) ([]Change, []Gap) {
	gaps := slices.Concat(before.gaps(OldSide), after.gaps(NewSide))
	switch {
	case before == nil:
		return after.whole(Added), gaps
	case after == nil:
		return before.whole(Removed), nil
	case before.Unreadable != "" || after.Unreadable != "":
		return nil, gaps
	}
	changes := pairedObjects(before, after)
	if len(gaps) > 0 { // whatever is missing or unknown may be in the unreadable part
		return slices.DeleteFunc(changes, func(c Change) bool {
			return c.Kind != Changed || c.Old.Kind() == value.Unknown || c.New.Kind() == value.Unknown
		}), gaps
	}
	return slices.Concat(changes, after.lackedBy(before, Added), before.lackedBy(after, Removed)), nil
}

// whole reports an asset that came or went as one change, of its main object.
func (a *Asset) whole(kind Kind) []Change {
	main := &Object{ID: "0", Type: "Asset"}
	if len(a.Objects) > 0 {
		main = &a.Objects[0]
	}
	return []Change{a.record(main).with(kind, "", nil, nil)}
}

func (a *Asset) byID() map[string]*Object {
	objects := make(map[string]*Object, len(a.Objects))
	for i := range a.Objects {
		objects[a.Objects[i].ID] = &a.Objects[i]
	}
	return objects
}

// lackedBy reports the objects that other lacks. A GameObject stands for all below it.
func (a *Asset) lackedBy(other *Asset, kind Kind) []Change {
	var changes []Change
	others, lacked := other.byID(), map[string]bool{}
	var owner string
	for i := range a.Objects {
		o := &a.Objects[i]
		above := owner
		if o.isGameObject() {
			above, owner = o.Parent, o.ID
		}
		if lacked[o.ID] = others[o.ID] == nil; lacked[o.ID] && (o.Node == "" || !lacked[above]) {
			changes = append(changes, a.record(o).with(kind, "", nil, nil))
		}
	}
	return changes
}

func pairedObjects(before, after *Asset) []Change {
	var changes []Change
	earlier := before.byID()
	moved := before.Path != after.Path
	for i := range after.Objects {
		o := &after.Objects[i]
		was := earlier[o.ID]
		if was == nil {
			continue
		}
		record := after.record(o)
		renamed := (o.isGameObject() || o.Node == "") && (was.Name != o.Name || was.Parent != o.Parent) && before.label(was) != record.Record
		if renamed || moved {
			changes = append(changes, record.renamedFrom(before.label(was), before.Path))
			moved = false // once is enough
		}
		walker{engine: o.Engine && was.Engine && !o.Partial, found: func(d delta) {
			d.old, d.new = before.completed(d.old), after.completed(d.new)
			// A filled-in reference may show that two ids name one object.
			if d.path != "m_Name" && (d.kind() != Changed || !Same(*d.old, *d.new)) {
				changes = append(changes, fieldChange(record, o, d))
			}
		}}.values("", was.Fields(), o.Fields())
	}
	return changes
}

func fieldChange(record Change, o *Object, d delta) Change {
	change := record.with(d.kind(), d.path, d.old, d.new)
	cause := d.cause()
	if cause.File == record.Source {
		cause.Node = o.Node
	}
	if cause.File != "" {
		change.Causes = []Cause{cause}
	}
	return change
}

func originOf(v *value.Value) value.Origin {
	if v == nil {
		return value.Origin{}
	}
	return v.Origin()
}
