package render

import (
	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compare/history"
	"github.com/unity2data/unity2data/internal/layout/assetjson"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// HistoryText returns a history for a terminal, oldest commit first.
func HistoryText(h *history.History, options Options) []byte { return layOutHistory(h).text(options) }

// HistoryMarkdown returns a history for patch notes.
func HistoryMarkdown(h *history.History) []byte { return layOutHistory(h).markdown() }

func layOutHistory(h *history.History) *page {
	p := &page{Title: h.Table + "/" + h.Record, Summary: wording.Count(len(h.Entries), "commit") + " changed its stats.", Notes: h.Notes}
	for i := range h.Entries {
		entry := &h.Entries[i]
		g := group{Title: entry.Date + " " + entry.Short() + " " + entry.Subject, Anchor: entry.Short()}
		if entry.Kind == diff.Changed {
			g.fillWithChanges(entry.Changes)
		} else {
			g.Edits = []edit{{Place: entry.Source, What: entry.Record + " " + string(entry.Kind)}}
			for j := range entry.Causes {
				if cause := &entry.Causes[j]; cause.Field != diff.FileField || cause.File != entry.Source {
					g.Edits = append(g.Edits, edit{Place: spellPlace(cause.Origin), What: spellEdit(cause)})
				}
			}
			g.fillWithValues(h, entry.Values)
		}
		if len(entry.Skipped) > 0 {
			g.Edits = append(g.Edits, edit{What: spellSkipped(entry.Skipped)})
		}
		for j := range g.Rows {
			g.Rows[j].Anchor = g.Anchor + " " + g.Rows[j].Anchor
		}
		p.Groups = append(p.Groups, g)
	}
	return p
}

func spellSkipped(commits []history.Commit) string {
	const shown = 4
	ids := make([]string, len(commits))
	for i, commit := range commits {
		ids[i] = commit.Short()
	}
	return "This may be the work of " + describe.List(ids, shown) + ", where the record cannot be computed."
}

func (g *group) fillWithChanges(changes []diff.Change) {
	listed := map[string]bool{}
	g.Header = []string{"field", "old", "new", "change", "effect"}
	for i := range changes {
		c := &changes[i]
		g.Rows = append(g.Rows, row{
			Tone: c.Effect(), Anchor: c.Field, Details: unsaid(reasonsOf(c), listed), change: c,
			Cells: []string{spellField(c), spell(c.Old), spell(c.New), spellPercent(c.Percent), c.Effect()},
		})
		for j := range c.Causes {
			if cause := &c.Causes[j]; !listed[editKey(cause)] {
				listed[editKey(cause)] = true
				g.Edits = append(g.Edits, edit{Place: spellPlace(cause.Origin), What: spellEdit(cause)})
			}
		}
	}
	g.dropEmptyColumns()
}

func (g *group) fillWithValues(h *history.History, values []value.Value) {
	g.Header = []string{"field", "value"}
	said := map[string]bool{}
	for i := range values {
		field := &diff.Change{Field: h.Columns[i].Name, Unit: h.Columns[i].Unit, New: &values[i]}
		g.Rows = append(g.Rows, row{Anchor: field.Field, Details: unsaid(reasonsOf(field), said), Cells: []string{spellField(field), spell(field.New)}})
	}
}

type historyFile struct {
	FormatVersion int           `json:"format_version"`
	Table         string        `json:"table"`
	ID            string        `json:"id"`
	Record        string        `json:"record"`
	Notes         []string      `json:"notes,omitempty"`
	Commits       []commitEntry `json:"commits"`
}

type commitEntry struct {
	Commit     string        `json:"commit"`
	Date       string        `json:"date"`
	Subject    string        `json:"subject"`
	Kind       diff.Kind     `json:"kind"`
	Record     string        `json:"record"`
	Source     string        `json:"source"`
	Values     value.Value   `json:"values"`
	Unresolved value.Value   `json:"unresolved"`
	Changes    []changeEntry `json:"changes"`
	Causes     []causeEntry  `json:"causes,omitempty"`
	Skipped    []string      `json:"skipped,omitempty"`
}

// HistoryJSON returns a history for programs. Its changes have the form of a diff's.
func HistoryJSON(h *history.History) ([]byte, error) {
	file := historyFile{jsonfile.FormatVersion, h.Table, h.ID, h.Record, h.Notes, []commitEntry{}}
	for i := range h.Entries {
		entry := &h.Entries[i]
		members := make([]value.Member, len(entry.Values))
		for j, v := range entry.Values {
			members[j] = value.Member{Name: h.Columns[j].Name, Value: v}
		}
		values := value.OfStruct(members)
		var skipped []string
		for _, commit := range entry.Skipped {
			skipped = append(skipped, commit.ID)
		}
		reasons, _ := assetjson.Unresolved(values)
		file.Commits = append(file.Commits, commitEntry{
			entry.ID, entry.Date, entry.Subject, entry.Kind, entry.Record, entry.Source,
			values, reasons, changeEntries(entry.Changes), causeEntries(entry.Causes), skipped,
		})
	}
	return jsonfile.Bytes(file)
}
