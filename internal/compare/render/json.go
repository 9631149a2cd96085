package render

import (
	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/layout/assetjson"
)

type diffFile struct {
	FormatVersion int               `json:"format_version"`
	Old           string            `json:"old"`
	New           string            `json:"new"`
	Compared      string            `json:"compared"`
	Breaches      int               `json:"breaches"`
	Notes         []string          `json:"notes,omitempty"`
	Changes       []changeEntry     `json:"changes"`
	Gaps          []gapEntry        `json:"gaps"`
	Code          []unmeasuredEntry `json:"code"`
	Uncovered     []unmeasuredEntry `json:"uncovered"`
	Errors        []errorEntry      `json:"errors,omitempty"`
	Groups        []trendEntry      `json:"groups,omitempty"`
}

type changeEntry struct {
	Kind      diff.Kind `json:"kind"`
	Table     string    `json:"table"`
	ID        string    `json:"id"`
	Record    string    `json:"record"`
	Source    string    `json:"source"`
	OldSource string    `json:"old_source,omitempty"`
	Field     *string   `json:"field"`
	sidesEntry
	Percent *float64    `json:"percent"`
	Unit    string      `json:"unit,omitempty"`
	Effect  string      `json:"effect,omitempty"`
	Scene   *sceneEntry `json:"scene,omitempty"`
	verdictEntry
	Causes     []causeEntry `json:"causes"`
	Values     *value.Value `json:"values,omitempty"`
	Unresolved *value.Value `json:"unresolved,omitempty"`
}

type sidesEntry struct {
	Old           *value.Value `json:"old"`
	New           *value.Value `json:"new"`
	OldUnresolved string       `json:"old_unresolved,omitempty"`
	NewUnresolved string       `json:"new_unresolved,omitempty"`
}

type sceneEntry struct {
	Path    string   `json:"file"`
	Node    string   `json:"node"`
	Columns []string `json:"fields"`
}

type verdictEntry struct {
	Breach      bool     `json:"breach"`
	Why         string   `json:"breach_reason,omitempty"`
	Accepted    string   `json:"accepted,omitempty"`
	Entries     []string `json:"accept_entries,omitempty"`
	ByOldRecipe bool     `json:"by_old_recipe,omitempty"`
}

type causeEntry struct {
	File  string `json:"file"`
	Line  int    `json:"line"`
	Via   string `json:"via"`
	Node  string `json:"node,omitempty"`
	Field string `json:"field"`
	sidesEntry
	OldFile string `json:"old_file,omitempty"`
	OldLine int    `json:"old_line,omitempty"`
}

type gapEntry struct {
	Side   diff.Side `json:"side"`
	Table  string    `json:"table,omitempty"`
	File   string    `json:"file"`
	Reason string    `json:"reason"`
	verdictEntry
}

// JSON returns the whole of a diff, in the form of diff.schema.json.
func JSON(r *diff.Report) ([]byte, error) {
	file := diffFile{
		FormatVersion: jsonfile.FormatVersion, Old: r.Old, New: r.New, Compared: "tables", Breaches: r.Breaches(),
		Notes: r.Notes, Changes: changeEntries(r.Changes), Gaps: []gapEntry{},
		Code: unmeasuredEntries(r.Code), Uncovered: unmeasuredEntries(r.Uncovered), Errors: errorEntries(r), Groups: trendEntries(r.Trends),
	}
	if r.Assets {
		file.Compared = "assets"
	}
	for i := range r.Gaps {
		gap := &r.Gaps[i]
		file.Gaps = append(file.Gaps, gapEntry{gap.Side, gap.Table, gap.Path, gap.Reason, verdictOf(gap.Verdict)})
	}
	return jsonfile.Bytes(file)
}

func changeEntries(changes []diff.Change) []changeEntry {
	all := make([]changeEntry, len(changes))
	for i := range changes {
		c := &changes[i]
		all[i] = changeEntry{
			Kind: c.Kind, Table: c.Table, ID: c.ID, Record: c.Record, Source: c.Source, OldSource: c.OldSource,
			sidesEntry: sidesOf(c.Old, c.New), Percent: c.Percent, Unit: c.Unit, Effect: c.Effect(), Scene: (*sceneEntry)(c.Scene),
			verdictEntry: verdictOf(c.Verdict), Causes: causeEntries(c.Causes),
		}
		if c.Field != "" {
			all[i].Field = &c.Field
		}
		if len(c.Stats) > 0 {
			members := make([]value.Member, len(c.Stats))
			for j, stat := range c.Stats {
				members[j] = value.Member{Name: stat.Field, Value: stat.Value}
			}
			values := value.OfStruct(members)
			reasons, _ := assetjson.Unresolved(values)
			all[i].Values, all[i].Unresolved = &values, &reasons
		}
	}
	return all
}

func causeEntries(causes []diff.Cause) []causeEntry {
	all := make([]causeEntry, len(causes))
	for i, cause := range causes {
		all[i] = causeEntry{
			File: cause.File, Line: cause.Line, Via: cause.Via.String(), Node: cause.Node, Field: cause.Field,
			sidesEntry: sidesOf(cause.Old, cause.New), OldFile: cause.Was.File, OldLine: cause.Was.Line,
		}
		if cause.Code {
			all[i].Via = "code"
		}
	}
	return all
}

func sidesOf(before, after *value.Value) sidesEntry {
	return sidesEntry{before, after, reasonOf(before), reasonOf(after)}
}

func reasonOf(v *value.Value) string {
	if v == nil || v.Kind() != value.Unknown {
		return ""
	}
	return v.Reason()
}

func verdictOf(v diff.Verdict) verdictEntry {
	return verdictEntry{v.Breach != "", v.Breach, v.Accepted, v.Entries, v.ByOldRecipe}
}
