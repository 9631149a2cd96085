package render

import (
	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compare/history"
	"github.com/unity2data/unity2data/internal/layout/assetjson"
)

// HistoryText returns a history for a terminal, oldest commit first.
func HistoryText(h *history.History, options Options) []byte { return layOutHistory(h).text(options) }

// HistoryMarkdown returns a history for patch notes.
func HistoryMarkdown(h *history.History) []byte { return layOutHistory(h).markdown() }

func layOutHistory(h *history.History) *page {
	p := &page{Title: h.Table + "/" + h.Record, Summary: wording.Count(len(h.Entries), "commit") + " changed its stats.", Notes: h.Notes}
	for i := range h.Entries {
		entry := &h.Entries[i]
		g := group{Title: entry.Date + " " + entry.Short() + " " + entry.Subject}
		if entry.Kind == diff.Changed {
			g.fillWithChanges(entry.Changes)
		} else {
			g.Edits = []edit{{Place: entry.Source, What: entry.Record + " " + string(entry.Kind)}}
			g.fillWithValues(h, entry.Values)
		}
		p.Groups = append(p.Groups, g)
	}
	return p
}

func (g *group) fillWithChanges(changes []diff.Change) {
	listed := map[string]bool{}
	g.Header = []string{"field", "old", "new", "change", "effect"}
	for i := range changes {
		c := &changes[i]
		g.Rows = append(g.Rows, row{Tone: c.Effect(), Cells: []string{spellField(c), spell(c.Old), spell(c.New), spellPercent(c.Percent), c.Effect()}})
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
	for i := range values {
		g.Rows = append(g.Rows, row{Cells: []string{spellField(&diff.Change{Field: h.Columns[i].Name, Unit: h.Columns[i].Unit}), spell(&values[i])}})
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
		reasons, _ := assetjson.Unresolved(values)
		file.Commits = append(file.Commits, commitEntry{
			entry.ID, entry.Date, entry.Subject, entry.Kind, entry.Record, entry.Source,
			values, reasons, changeEntries(entry.Changes),
		})
	}
	return jsonfile.Bytes(file)
}
