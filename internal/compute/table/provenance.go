package table

import (
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/value"
)

type provenanceFile struct {
	FormatVersion int                  `json:"format_version"`
	Table         string               `json:"table"`
	Recipe        string               `json:"recipe"`
	Assumptions   ordered[value.Value] `json:"assumptions"`
	Gaps          []gapEntry           `json:"gaps,omitempty"`
	Shared        ordered[traceEntry]  `json:"shared,omitempty"`
	Records       []recordEntry        `json:"records"`
}

type gapEntry struct {
	Path   string `json:"file"`
	Reason string `json:"reason"`
}

type recordEntry struct {
	ID        string              `json:"id"`
	Name      string              `json:"name"`
	Source    string              `json:"source"`
	Node      string              `json:"node,omitempty"`
	Variables ordered[traceEntry] `json:"variables,omitempty"`
	Fields    ordered[traceEntry] `json:"fields"`
	Overrides []overrideEntry     `json:"scene_overrides,omitempty"`
}

type traceEntry struct {
	Role       Role         `json:"role,omitempty"`
	Value      value.Value  `json:"value"`
	Unresolved string       `json:"unresolved,omitempty"`
	Formula    string       `json:"formula,omitempty"`
	Filled     string       `json:"filled,omitempty"`
	Line       int          `json:"recipe_line"`
	Evidence   string       `json:"evidence,omitempty"`
	Uses       []Use        `json:"uses,omitempty"`
	Assumes    []string     `json:"assumptions,omitempty"`
	Shared     []string     `json:"shared,omitempty"`
	Inputs     []inputEntry `json:"inputs"`
	Code       []CodeLine   `json:"code,omitempty"`
}

type inputEntry struct {
	File   string       `json:"file"`
	Line   int          `json:"line"`
	Via    string       `json:"via"`
	Field  string       `json:"field"`
	Value  value.Value  `json:"value"`
	Object *objectEntry `json:"object,omitempty"`
}

type objectEntry struct {
	Path string `json:"path"`
	GUID string `json:"guid,omitempty"`
	ID   string `json:"id"`
	Type string `json:"type"`
	Node string `json:"node,omitempty"`
}

type overrideEntry struct {
	Scene  string      `json:"file"`
	Line   int         `json:"line"`
	Node   string      `json:"node"`
	Value  value.Value `json:"value"`
	Input  inputEntry  `json:"input"`
	Fields []string    `json:"fields"`
}

// Provenance returns the formula and the inputs behind every value, as JSON.
func (t *Table) Provenance() ([]byte, error) {
	file := provenanceFile{
		FormatVersion: jsonfile.FormatVersion, Table: t.Name, Recipe: t.Recipe, Records: make([]recordEntry, len(t.Records)),
	}
	for _, a := range t.Assumptions {
		file.Assumptions = append(file.Assumptions, keyed[value.Value]{a.Name, a.Value})
	}
	for _, gap := range t.Gaps {
		file.Gaps = append(file.Gaps, gapEntry{gap.Path, gap.Reason})
	}
	for i := range t.Records {
		file.Records[i] = t.recordEntry(&t.Records[i])
		for _, v := range t.Records[i].Variables {
			if v.Role == SharedRole && !v.Repeated && !slices.ContainsFunc(file.Shared, func(e keyed[traceEntry]) bool { return e.key == v.Name }) {
				file.Shared = append(file.Shared, keyed[traceEntry]{v.Name, (&Cell{Value: v.Value, Trace: v.Trace}).entry()})
			}
		}
	}
	return jsonfile.Bytes(file)
}

func (t *Table) recordEntry(r *Record) recordEntry {
	entry := recordEntry{ID: r.ID, Name: r.Name, Source: r.Source, Node: r.Object.Node}
	for _, v := range r.Variables {
		if v.Role == SharedRole {
			continue
		}
		trace := (&Cell{Value: v.Value, Trace: v.Trace}).entry()
		trace.Role = v.Role
		entry.Variables = append(entry.Variables, keyed[traceEntry]{v.Name, trace})
	}
	for i, column := range t.Columns {
		trace := r.Cells[i].entry()
		trace.Value = column.Type.Exported(trace.Value)
		entry.Fields = append(entry.Fields, keyed[traceEntry]{column.Name, trace})
	}
	entry.Overrides = slices.Grow(entry.Overrides, len(r.Overrides))
	for _, o := range r.Overrides {
		entry.Overrides = append(entry.Overrides, overrideEntry{o.Scene, o.Line, o.Node, o.Value, o.Input.entry(), o.Fields})
	}
	return entry
}

func (c *Cell) entry() traceEntry {
	entry := traceEntry{
		Value: c.Value, Unresolved: c.Unresolved(), Formula: c.Formula, Filled: c.Filled, Line: c.Line,
		Uses: c.Uses, Assumes: c.Assumes, Evidence: c.Basis(), Code: c.Code, Inputs: make([]inputEntry, len(c.Inputs)),
	}
	for _, v := range c.Shared {
		entry.Shared = append(entry.Shared, v.Name)
	}
	for i := range c.Inputs {
		entry.Inputs[i] = c.Inputs[i].entry()
	}
	return entry
}

func (in *Input) entry() inputEntry {
	entry := inputEntry{File: in.Origin.File, Line: in.Origin.Line, Via: in.Origin.Via.String(), Field: in.Field, Value: in.Value}
	if o := in.Object; o.Path != "" {
		entry.Object = &objectEntry{Path: o.Path, GUID: o.GUID, ID: strconv.FormatInt(o.ID, 10), Type: o.Type, Node: o.Node}
	}
	return entry
}
