package uncovered

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// scriptableID is the id of the main object of an .asset file that holds a script.
const scriptableID = 11400000

func (f *Finder) assetEdits(pair Pair) []diff.Cause {
	before, oldRead := load(f.Old, pair.Old)
	after, newRead := load(f.New, pair.New)
	if !oldRead || !newRead {
		if mayHoldScripts(f.Old, pair.Old) || mayHoldScripts(f.New, pair.New) {
			return f.wholeFile(pair)
		}
		return nil
	}
	var edits []diff.Cause
	var gone, come []*project.Object
	// Most objects keep their places, and need no index.
	keptPlace := func(i int) bool {
		return i < min(len(before), len(after)) && before[i].ID() == after[i].ID() && sameKind(before[i], after[i])
	}
	earlier := map[int64]*project.Object{}
	for i, o := range before {
		if !keptPlace(i) {
			earlier[o.ID()] = o
		}
	}
	for i, o := range after {
		switch was := earlier[o.ID()]; {
		case keptPlace(i):
			edits = append(edits, f.objectEdits(before[i], o)...)
		case was != nil && sameKind(was, o):
			edits = append(edits, f.objectEdits(was, o)...)
			delete(earlier, o.ID())
		case isGameData(o):
			come = append(come, o)
		}
	}
	for _, o := range before {
		if earlier[o.ID()] != nil && isGameData(o) {
			gone = append(gone, o)
		}
	}
	return append(edits, f.replacedObjects(gone, come)...)
}

func load(p *project.Project, path string) (objects []*project.Object, readable bool) {
	if path == "" {
		return nil, true
	}
	asset, err := p.Asset(path)
	if err != nil {
		return nil, false
	}
	return asset.Objects, true
}

// mayHoldScripts tells an unreadable file that matters from lighting data, a nav mesh or a terrain.
func mayHoldScripts(p *project.Project, path string) bool {
	return project.IsPrefab(path) || project.IsScene(path) || path != "" && p.Meta(path).MainObjectID == scriptableID
}

// sameKind goes by the script's GUID, since its class may have been renamed.
func sameKind(a, b *project.Object) bool {
	if a.Script() != nil && b.Script() != nil {
		return a.Script().GUID == b.Script().GUID
	}
	return a.Type() == b.Type()
}

func (f *Finder) objectEdits(before, after *project.Object) []diff.Cause {
	swapped := before.ID() != after.ID() || sourceOf(before) != sourceOf(after)
	if !swapped && before.IsPlainCopy() && after.IsPlainCopy() || !isGameData(after) {
		return nil
	}
	edits := slices.DeleteFunc(diff.ObjectEdits(before, after), func(edit diff.Cause) bool { return !bearsOnPlay(after, &edit) })
	edits = f.Measured.without(idOf(after), edits)
	if swapped {
		for i := range edits { // no base changed: this file took another
			edits[i].Origin, edits[i].Was, edits[i].Node = after.Origin(), value.Origin{}, after.Node()
		}
	}
	return edits
}

// sourceOf returns the GUID of the prefab that an object is a copy from, or "".
func sourceOf(o *project.Object) string {
	if o.Source() == nil {
		return ""
	}
	return o.Source().Asset().GUID
}

// replacedObjects pairs the objects that were made again under a new id, and lists the rest.
func (f *Finder) replacedObjects(gone, come []*project.Object) (edits []diff.Cause) {
	type slot struct{ node, kind string }
	waiting := map[slot][]*project.Object{}
	for _, o := range gone {
		at := slot{o.Node(), o.Type()}
		waiting[at] = append(waiting[at], o)
	}
	for _, o := range come {
		if at := (slot{o.Node(), o.Type()}); len(waiting[at]) > 0 {
			edits, waiting[at] = append(edits, f.objectEdits(waiting[at][0], o)...), waiting[at][1:]
		} else {
			edits = append(edits, f.unpaired(o, f.Old, diff.NewSide)...)
		}
	}
	for _, o := range gone {
		if at := (slot{o.Node(), o.Type()}); len(waiting[at]) > 0 && waiting[at][0] == o {
			edits, waiting[at] = append(edits, f.unpaired(o, f.New, diff.OldSide)...), waiting[at][1:]
		}
	}
	return edits
}

// unpaired lists a script that came or went, if it holds a number and this file is where that happened.
func (f *Finder) unpaired(o *project.Object, other *project.Project, on diff.Side) []diff.Cause {
	hasSource := o.Class() != nil || o.Script() != nil && o.Script().Path != ""
	if !hasSource || !holdsStat(diff.ComparableFields(o)) {
		return nil
	}
	if source := o.Source(); source != nil {
		if path, ok := other.PathOf(source.Asset().GUID); ok {
			if base, err := other.Asset(path); err == nil && base.Object(source.ID()) == nil {
				return nil
			}
		}
	}
	return f.Measured.without(idOf(o), []diff.Cause{diff.ObjectEdit(o, on)})
}

func (f *Finder) settingsEdits(pair Pair) []diff.Cause {
	if pair.Old == "" || pair.New == "" {
		return f.wholeFile(pair)
	}
	before, after := f.Old.Setting(pair.Old), f.New.Setting(pair.New)
	if before.Kind() == value.Unknown || after.Kind() == value.Unknown {
		return f.wholeFile(pair)
	}
	edits := slices.DeleteFunc(diff.Edits(before, after, true), func(edit diff.Cause) bool { return isEditorSetting(edit.Field) })
	return f.Measured.without(objectID{file: pair.New}, edits)
}
