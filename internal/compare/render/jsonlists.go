package render

import (
	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
)

type unmeasuredEntry struct {
	File    string    `json:"file"`
	Line    int       `json:"line"`
	Member  string    `json:"member,omitempty"`
	Records *[]string `json:"records,omitempty"` // only for code
	Summary string    `json:"summary"`
	verdictEntry
	Edits []causeEntry `json:"edits"`
}

type errorEntry struct {
	File    string    `json:"file"`
	Line    int       `json:"line"`
	Code    diag.Code `json:"code"`
	Message string    `json:"message"`
}

type trendEntry struct {
	Table   string       `json:"table"`
	Group   *value.Value `json:"group"`
	Kind    diff.Kind    `json:"kind"`
	Field   *string      `json:"field"`
	Least   *float64     `json:"least_percent"`
	Most    *float64     `json:"most_percent"`
	IDs     []string     `json:"ids"`
	Summary string       `json:"summary"`
}

func unmeasuredEntries(list []diff.Unmeasured) []unmeasuredEntry {
	all := make([]unmeasuredEntry, len(list))
	for i := range list {
		u := &list[i]
		all[i] = unmeasuredEntry{
			File: u.File, Line: u.Line, Member: u.Member, Summary: summarize(u, Options{}), verdictEntry: verdictOf(u.Verdict), Edits: causeEntries(u.Edits),
		}
		if u.Member != "" {
			all[i].Records = new(append([]string{}, u.Records...))
		}
	}
	return all
}

func errorEntries(r *diff.Report) (all []errorEntry) {
	for _, d := range errorsOf(r) {
		all = append(all, errorEntry{d.File, d.Line, d.Code, d.Message})
	}
	return all
}

func trendEntries(trends []diff.Trend) (all []trendEntry) {
	for i, item := range trendItems(trends) {
		t := &trends[i]
		entry := trendEntry{Table: t.Table, Group: t.Group, Kind: t.Changes[0].Kind, Summary: item.Text}
		if entry.Least, entry.Most = t.Range(); t.Changes[0].Field != "" {
			entry.Field = &t.Changes[0].Field
		}
		for _, c := range t.Changes {
			entry.IDs = append(entry.IDs, c.ID)
		}
		all = append(all, entry)
	}
	return all
}
