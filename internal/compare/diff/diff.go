// Package diff compares two versions of tables or resolved assets, names the
// edits behind each change, and judges the changes against gates. It opens
// nothing and prints nothing: package versions feeds it, and package render
// writes its Report.
package diff

import (
	"iter"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// Kind says what happened to a record or a field.
type Kind string

// The kinds of change.
const (
	Changed Kind = "changed"
	Added   Kind = "added"
	Removed Kind = "removed"
	Renamed Kind = "renamed" // or moved
)

// Side names one of the two versions.
type Side string

// The sides.
const (
	OldSide Side = "old"
	NewSide Side = "new"
)

// Report is the outcome of a comparison.
type Report struct {
	Old, New string // the versions, as the user named them
	Assets   bool   // resolved fields were compared, rather than tables
	// Root is where the project lies in its repository, which annotations need.
	Root    string
	Changes []Change
	Gaps    []Gap
	// Code and Uncovered are the edits to C# and to data that no table shows.
	Code, Uncovered []Unmeasured
	// Trends sum up the changes by the values of the column GroupedBy.
	Trends      []Trend
	GroupedBy   string
	Notes       []string
	Diagnostics diag.List
	Gated       bool
	Limits      []string // the gates in force, in words
}

// Change is one difference.
type Change struct {
	Kind                      Kind
	Table, ID, Record, Source string
	Field                     string // empty for a whole record
	// Old and New are nil on a side that lacks the field. A rename has the
	// names, or the paths if the name stayed.
	Old, New  *value.Value
	OldSource string // of a record that moved
	// Percent is rounded to two decimals. For a vector or list it is that of
	// the number that changed most. It is nil where there is none.
	Percent *float64
	Unit    string
	Better  table.Better
	Scene   *SceneUse // set when it is a scene's override that changed
	Causes  []Cause
	// Stats are the values of a record that was added.
	Stats []Stat
	Verdict

	merged bool     // from the old recipe's tables
	limit  *float64 // the column's own max_change
	// readThrough is what a changed switch or reference leads to. It must be
	// accepted with it, or that entry would cover any value there.
	readThrough []Cause
}

// Stat is one value of a record.
type Stat struct {
	Field, Unit string
	Value       value.Value
}

// SceneUse says where a scene overrides a table's input.
type SceneUse struct {
	Path, Node string
	Columns    []string // those that depend on the input
}

// Cause is an input that changed.
type Cause struct {
	// Origin is where the new value comes from, or the old one if there is no new.
	value.Origin
	// Was is where the old value came from, if that is another place than a
	// line of the same file, as when an override is reverted.
	Was      value.Origin
	Node     string // the GameObject in File, where known
	Field    string
	Old, New *value.Value // nil on a side that lacks the input
	// Code marks an edit to C#: Field is the member, and Old and New are the statements' text.
	Code bool
}

// Gap is a place that could not be compared, and so may hide changes.
type Gap struct {
	Side                Side
	Table, Path, Reason string
	Code                value.Code // of the unknown behind it, if there is one
	Verdict

	gated bool // a column of its table has a limit of its own
}

// Verdict is what the gates make of a change or gap.
type Verdict struct {
	Breach   string // why it fails; empty if it passes
	Accepted string // the reason given for letting a breach through
	// Entries are the lines to add to options.accept to let a breach through.
	Entries []string
	// ByOldRecipe is set if only the old side's own recipe leads to this verdict.
	ByOldRecipe bool
}

// Effect says whether a change helps the player: "buff", "nerf", or "" if the recipe does not say.
func (c *Change) Effect() string {
	if c.Better == "" || c.Old == nil || c.New == nil || !c.Old.IsNumber() || !c.New.IsNumber() {
		return ""
	}
	switch before, after := c.Old.Float(), c.New.Float(); {
	case after > before && c.Better == table.Higher, after < before && c.Better == table.Lower:
		return "buff"
	case after > before, after < before:
		return "nerf"
	default:
		return ""
	}
}

// Verdicts iterates over those of the changes, the gaps, and what was not measured.
func (r *Report) Verdicts() iter.Seq[*Verdict] {
	return func(yield func(*Verdict) bool) {
		for i := range r.Changes {
			if !yield(&r.Changes[i].Verdict) {
				return
			}
		}
		for i := range r.Gaps {
			if !yield(&r.Gaps[i].Verdict) {
				return
			}
		}
		for _, list := range [][]Unmeasured{r.Code, r.Uncovered} {
			for i := range list {
				if !yield(&list[i].Verdict) {
					return
				}
			}
		}
	}
}

// Breaches returns how many findings fail a gate.
func (r *Report) Breaches() int {
	n := 0
	for verdict := range r.Verdicts() {
		if verdict.Breach != "" {
			n++
		}
	}
	return n
}

// Failed reports whether a gate fails or the new side has an error.
func (r *Report) Failed() bool { return r.Breaches() > 0 || r.Diagnostics.Count(diag.Error) > 0 }

// with returns a change of the same record.
func (c Change) with(kind Kind, field string, before, after *value.Value) Change {
	c.Kind, c.Field, c.Old, c.New = kind, field, before, after
	if kind == Changed {
		c.Percent = measure(*before, *after).percent
	}
	return c
}

// renamedFrom returns the change that says what a record used to be called, and where it was.
func (c Change) renamedFrom(name, source string) Change {
	before, after := name, c.Record
	if name == c.Record {
		before, after = source, c.Source
	}
	if source != c.Source {
		c.OldSource = source
	}
	return c.with(Renamed, "", new(value.OfString(before)), new(value.OfString(after)))
}
