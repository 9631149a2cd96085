package blame

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Arrival returns the edits that give a record to one side only.
func (w *Witness) Arrival(record *table.Record, on diff.Side) []diff.Cause {
	own, other := w.New, w.Old
	if on == diff.OldSide {
		own, other = other, own
	}
	o, counterpart := objectIn(own, record.Object), objectIn(other, record.Object)
	switch {
	case o == nil:
		return nil
	case counterpart == nil:
		return []diff.Cause{objectEdit(o, other, on)}
	}
	if causes := w.conditionEdits(record, on); len(causes) > 0 {
		return causes
	}
	if on == diff.OldSide {
		return w.selectionEdits(o, counterpart)
	}
	return w.selectionEdits(counterpart, o)
}

// objectEdit names the file that gained or lost an object, which for a variant may be its base.
func objectEdit(o *project.Object, other *project.Project, on diff.Side) diff.Cause {
	hasFile := func(o *project.Object) bool {
		_, found := pathIn(other, o.Asset().Path, o.Asset().GUID)
		return found
	}
	if !hasFile(o) {
		return diff.FileEdit(o.Asset().Path, on)
	}
	for o.Source() != nil && objectIn(other, identify(o.Source())) == nil {
		if o = o.Source(); !hasFile(o) && on == diff.OldSide {
			return diff.FileEdit(o.Asset().Path, on)
		}
	}
	return diff.ObjectEdit(o, on)
}

// selectionEdits explains an object of both sides that `each` or `in` takes from only one.
func (w *Witness) selectionEdits(before, after *project.Object) []diff.Cause {
	edit := func(at value.Origin, field, was, is string) []diff.Cause {
		return []diff.Cause{{Origin: at, Field: field, Old: new(value.OfString(was)), New: new(value.OfString(is))}}
	}
	was, is := before.Class(), after.Class()
	switch {
	case before.Script() != nil && after.Script() != nil && before.Script().GUID != after.Script().GUID:
		return edit(after.Origin(), diff.ScriptField, before.Type(), after.Type())
	case was != nil && is == nil:
		return edit(value.Origin{File: was.File}, diff.ScriptField, was.Name, "no class")
	case was == nil && is != nil:
		return edit(value.Origin{File: is.File, Line: is.Line}, diff.ScriptField, "no class", is.Name)
	case was != nil && heading(was) != heading(is):
		return edit(value.Origin{File: is.File, Line: is.Line}, diff.ScriptField, heading(was), heading(is))
	case before.Asset().Path != after.Asset().Path:
		return edit(value.Origin{File: after.Asset().Path}, diff.FileField, before.Asset().Path, after.Asset().Path)
	default:
		return nil
	}
}

// heading returns a class's name and those of its bases.
func heading(class *value.Class) string {
	names := []string{class.Name}
	for base := class.Base; base != nil; base = base.Base {
		names = append(names, base.Name)
	}
	return strings.Join(names, " : ")
}

// conditionEdits returns the edits to what `for`, `where` and `key` read on the side that has the record.
func (w *Witness) conditionEdits(record *table.Record, on diff.Side) []diff.Cause {
	traces := slices.Clone(record.Conditions)
	for _, v := range record.Variables {
		if v.Role == table.ForRole {
			traces = append(traces, v.Trace)
		}
	}
	var causes, incidental []diff.Cause
	add := func(to *[]diff.Cause, edit diff.Cause) {
		if !slices.ContainsFunc(*to, func(c diff.Cause) bool { return c.Origin == edit.Origin && c.Field == edit.Field }) {
			*to = append(*to, edit)
		}
	}
	for i := range traces {
		for _, in := range traces[i].Inputs {
			for _, edit := range w.editsOf(in.Object) {
				switch {
				case !edit.Touches(in.Field, on):
				case in.Incidental:
					add(&incidental, edit)
				default:
					add(&causes, edit)
				}
			}
		}
		before, after := &table.Trace{}, &traces[i]
		if on == diff.OldSide {
			before, after = after, before
		}
		direct, _ := w.CodeEdits(before, after)
		for _, edit := range direct {
			add(&causes, edit)
		}
	}
	if len(causes) == 0 {
		return incidental
	}
	return causes
}

// editsOf compares an object once, however many records ask.
func (w *Witness) editsOf(id table.Object) []diff.Cause {
	return w.edits.Get(id, func() []diff.Cause {
		before, after := objectIn(w.Old, id), objectIn(w.New, id)
		if before == nil || after == nil {
			return nil
		}
		return diff.ObjectEdits(before, after)
	})
}
