package uncovered

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Measured is the data that the tables' known values read, or that a report names already.
type Measured struct {
	paths    map[objectKey]map[sidedPath]bool // by the first name in the path
	lines    map[line]bool
	defaults map[value.Origin]bool    // the declarations that are causes
	objects  map[objectID]bool        // those that are records
	files    map[string]bool          // reported as a whole
	shared   map[*table.Variable]bool // those that have been added
}

type objectID struct {
	file string // a GUID, or else a path
	id   int64
}

type objectKey struct {
	objectID
	field string
}

type sidedPath struct {
	path string
	side diff.Side
}

// line is a stored value, whichever variant it was read through. A line may hold several.
type line struct {
	side         diff.Side
	file         string
	line         int
	field, value string
}

func lineOf(side diff.Side, at value.Origin, path string, v value.Value) line {
	l := line{side: side, file: at.File, line: at.Line, field: lastName(path)}
	if v.IsNumber() {
		l.value = v.String()
	}
	return l
}

// Measure gathers what two sides' tables read, and what their report blames.
func Measure(before, after []*table.Table, report *diff.Report) *Measured {
	m := &Measured{
		defaults: map[value.Origin]bool{}, paths: map[objectKey]map[sidedPath]bool{}, lines: map[line]bool{},
		objects: map[objectID]bool{}, files: map[string]bool{}, shared: map[*table.Variable]bool{},
	}
	for side, tables := range map[diff.Side][]*table.Table{diff.OldSide: before, diff.NewSide: after} {
		for _, t := range tables {
			for i := range t.Records {
				m.addRecord(&t.Records[i], side)
			}
		}
	}
	for i := range report.Changes {
		for _, cause := range report.Changes[i].Causes {
			m.addCause(&cause)
		}
	}
	for _, gap := range report.Gaps {
		if isJudged := gap.Breach != "" || gap.Accepted != "" || !report.Gated; isJudged && (gap.Code == value.UnreadableFile || gap.Table == "") {
			m.files[gap.Path] = true
		}
	}
	return m
}

func (m *Measured) addRecord(record *table.Record, side diff.Side) {
	m.objects[objectID{cmp.Or(record.Object.GUID, record.Object.Path), record.Object.ID}] = true
	for i := range record.Cells {
		// A value that is unknown stays so whatever its inputs hold.
		if cell := &record.Cells[i]; cell.Value.Kind() != value.Unknown {
			m.addTrace(&cell.Trace, side)
		}
	}
	for i := range record.Overrides {
		o := &record.Overrides[i]
		m.addValue(side, value.Origin{File: o.Scene, Line: o.Line}, o.Input.Field, o.Value)
	}
}

func (m *Measured) addTrace(trace *table.Trace, side diff.Side) {
	for i := range trace.Inputs {
		m.addInput(&trace.Inputs[i], side)
	}
	for _, shared := range trace.Shared {
		if !m.shared[shared] {
			m.shared[shared] = true
			m.addTrace(&shared.Trace, side)
		}
	}
}

func (m *Measured) addInput(in *table.Input, side diff.Side) {
	key := objectKey{objectID{cmp.Or(in.Object.GUID, in.Object.Path, in.Origin.File), in.Object.ID}, firstName(in.Field)}
	if m.paths[key] == nil {
		m.paths[key] = map[sidedPath]bool{}
	}
	if at := (sidedPath{in.Field, side}); !m.paths[key][at] {
		m.paths[key][at] = true
		m.addValue(side, in.Origin, in.Field, in.Value)
	}
}

func (m *Measured) addCause(cause *diff.Cause) {
	switch {
	case cause.Field == diff.FileField:
		m.files[cause.File] = true
	case cause.Via == value.Defaulted && cause.Was.File == "":
		m.defaults[cause.Origin] = true
	case cause.New != nil:
		m.addValue(diff.NewSide, cause.Origin, cause.Field, *cause.New)
	case cause.Old != nil:
		m.addValue(diff.OldSide, cause.Origin, cause.Field, *cause.Old)
	}
}

// addValue notes the lines of a value and, for a vector or curve, of its parts.
func (m *Measured) addValue(side diff.Side, at value.Origin, path string, v value.Value) {
	m.lines[lineOf(side, at, path, v)] = true
	if v.Kind() != value.Struct && (v.Kind() != value.List || v.IsPacked()) {
		return
	}
	for _, part := range v.Members() {
		m.addValue(side, part.Value.Origin(), cmp.Or(part.Name, path), part.Value)
	}
}

// covers reports whether an edit to an object is one that the tables see.
func (m *Measured) covers(id objectID, edit *diff.Cause) bool {
	if m.hasLine(diff.OldSide, edit.Field, edit.Old) || m.hasLine(diff.NewSide, edit.Field, edit.New) {
		return true
	}
	if m.defaults[edit.Origin] && edit.Was.File == "" {
		return true
	}
	if edit.Field == diff.ObjectField {
		return m.objects[id]
	}
	for read := range m.paths[objectKey{id, firstName(edit.Field)}] {
		if edit.Touches(read.path, read.side) {
			return true
		}
	}
	return false
}

func (m *Measured) hasLine(side diff.Side, path string, v *value.Value) bool {
	// A default's line is that of every object which lacks the field.
	return v != nil && v.Origin().Via != value.Defaulted && m.lines[lineOf(side, v.Origin(), path, *v)]
}

// coversData is stricter than covers, since a data file may be all on one line.
func (m *Measured) coversData(edit diff.Cause) bool {
	return (edit.Old == nil || m.hasLine(diff.OldSide, edit.Field, edit.Old)) && (edit.New == nil || m.hasLine(diff.NewSide, edit.Field, edit.New))
}

// without drops the edits to an object that the tables see.
func (m *Measured) without(id objectID, edits []diff.Cause) []diff.Cause {
	return slices.DeleteFunc(edits, func(edit diff.Cause) bool { return m.covers(id, &edit) })
}

func idOf(o *project.Object) objectID {
	return objectID{cmp.Or(o.Asset().GUID, o.Asset().Path), o.ID()}
}

func firstName(path string) string {
	if end := strings.IndexAny(path, ".["); end >= 0 {
		return path[:end]
	}
	return path
}

// lastName returns the name of the innermost field of a path, without indexes.
func lastName(path string) string { return firstName(path[strings.LastIndexByte(path, '.')+1:]) }
