// Package blame finds the causes that tables do not hold: edits to the C#, and
// those that made a record come or go. It asks the two projects.
package blame

import (
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/code"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Witness is a diff.Witness of two versions of a project.
type Witness struct {
	Old, New *project.Project

	compared sync.Once
	code     *code.Changes
	edits    parallel.Memo[table.Object, []diff.Cause]
}

// CodeEdits returns the edits to the C# lines behind two versions of a value.
func (w *Witness) CodeEdits(before, after *table.Trace) (direct, nearby []diff.Cause) {
	if len(before.Code)+len(after.Code) == 0 {
		return nil, nil
	}
	return w.Code().Behind(before.Code, after.Code)
}

// Code returns the edits to the C#.
func (w *Witness) Code() *code.Changes {
	w.compared.Do(func() { w.code = code.Compare(w.Old, w.New) })
	return w.code
}

// Vanished returns the class that no longer declares a field on the way to an input.
func (w *Witness) Vanished(in *table.Input) (value.Origin, bool) {
	o := objectIn(w.New, in.Object)
	if o == nil || o.Class() == nil || w.Old.Code() == w.New.Code() {
		return value.Origin{}, false
	}
	class := o.Class()
	for step := range strings.SplitSeq(in.Field, ".") {
		name, _, _ := strings.Cut(step, "[")
		field := w.New.Field(class, name)
		if field == nil {
			_, stored := o.Fields().Lookup(in.Field) // as m_Name is, though no class declares it
			return value.Origin{File: class.File, Line: class.Line, Via: value.Defaulted}, !stored
		}
		t := field.Type
		for range strings.Count(step, "[") {
			if t.Kind == value.List {
				t = t.Elem
			}
		}
		if class = t.Class; t.Kind != value.Struct || t.Managed || class == nil || class.Role == value.EngineStruct {
			break
		}
	}
	return value.Origin{}, false
}

// pathIn returns where p has a file of another version, which may have moved.
func pathIn(p *project.Project, path, guid string) (string, bool) {
	if own, _ := p.GUIDOf(path); own != guid && guid != "" {
		return p.PathOf(guid)
	}
	return path, p.Digest(path) != ""
}

// objectIn returns p's version of an object, or nil.
func objectIn(p *project.Project, id table.Object) *project.Object {
	if id.Path == "" {
		return nil
	}
	path, found := pathIn(p, id.Path, id.GUID)
	if !found {
		return nil
	}
	asset, err := p.Asset(path)
	if err != nil {
		return nil
	}
	return asset.Object(id.ID)
}

func identify(o *project.Object) table.Object {
	return table.Object{Path: o.Asset().Path, GUID: o.Asset().GUID, ID: o.ID()}
}
