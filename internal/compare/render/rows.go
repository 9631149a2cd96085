package render

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compare/diff"
)

// How much stands under one row.
const (
	causesShown = 3
	statsShown  = 12
)

func (c *changeCluster) layOut(assets bool, options Options) group {
	g := group{Title: c.title}
	for _, cause := range c.causes {
		g.Edits = append(g.Edits, edit{Place: spellPlace(cause.Origin), What: spellEdit(cause)})
	}
	shown := limit(len(c.changes), rowsShown, options)
	if shown < len(c.changes) {
		g.More = "… and " + wording.Count(len(c.changes)-shown, "more change") + "; --all lists them"
		slices.SortStableFunc(c.changes, func(a, b *diff.Change) int { return failingFirst(a.Breach != "", b.Breach != "") })
	}
	g.Header = []string{"record", "field", "old", "new", "change", "effect", "edit", "line", "file", "gate"}
	said := map[string]bool{}
	for _, change := range c.changes[:shown] {
		r := c.row(change, assets)
		if c.namesCauses {
			r.Details = causesOf(change, options)
		}
		r.Details = slices.Concat(r.Details, unsaid(reasonsOf(change), said), statsOf(change, options))
		g.Rows = append(g.Rows, r)
	}
	g.dropEmptyColumns()
	return g
}

func (c *changeCluster) row(change *diff.Change, assets bool) row {
	record, before, after := change.Table+"/"+change.Record, spell(change.Old), spell(change.New)
	if assets {
		record = change.Record + " (" + change.Table + ")"
	}
	var line, file string
	if c.title == change.Source && !c.namesCauses && len(change.Causes) == 1 {
		line = strconv.Itoa(change.Causes[0].Line)
	}
	if c.title != change.Source && (assets || change.Field == "") {
		file = change.Source
	}
	switch {
	case change.Kind == diff.Renamed:
		before, after = change.Old.Text(), change.New.Text()
		if after == file {
			file = ""
		}
	case change.Field == "":
		before, after = "", ""
	}
	amount := spellPercent(change.Percent)
	if change.Kind != diff.Changed {
		amount = string(change.Kind)
	}
	return row{
		Tone: cmp.Or(toneOf(change.Verdict), change.Effect()), change: change, Anchor: join(" ", change.Table, change.Record, change.Field),
		Cells: []string{record, spellField(change), before, after, amount, change.Effect(), c.editsOf(change), line, file, spellVerdict(change.Verdict)},
	}
}

// editsOf names those of the heading's edits that are behind a change, unless that is all of them.
func (c *changeCluster) editsOf(change *diff.Change) string {
	if len(c.causes) < 2 || !slices.ContainsFunc(c.changes, func(other *diff.Change) bool { return len(other.Causes) < len(c.causes) }) {
		return ""
	}
	var names []string
	for i := range change.Causes {
		cause := &change.Causes[i]
		name := cause.Field
		if slices.ContainsFunc(c.causes, func(other *diff.Cause) bool { return other.Field == name && editKey(other) != editKey(cause) }) {
			name += " at " + shortPlace(cause.Origin)
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}

func shortPlace(at value.Origin) string { return diag.Position(path.Base(at.File), at.Line) }

func causesOf(change *diff.Change, options Options) []string {
	var lines []string
	for i := range change.Causes[:limit(len(change.Causes), causesShown, options)] {
		cause := &change.Causes[i]
		place := spellPlace(cause.Origin)
		if cause.File == change.Source {
			place = shortPlace(cause.Origin)
		}
		lines = append(lines, place+": "+spellEdit(cause))
	}
	if hidden := len(change.Causes) - len(lines); hidden > 0 {
		lines = append(lines, "… and "+wording.Count(hidden, "more edit"))
	}
	return lines
}

func reasonsOf(change *diff.Change) (lines []string) {
	if reason := reasonOf(change.Old); reason != "" {
		lines = append(lines, "was unknown: "+reason)
	}
	if reason := reasonOf(change.New); reason != "" {
		lines = append(lines, "unknown: "+reason)
	}
	return lines
}

// unsaid returns the lines that have not been said, and notes them.
func unsaid(lines []string, said map[string]bool) []string {
	return slices.DeleteFunc(lines, func(line string) bool {
		repeat := said[line]
		said[line] = true
		return repeat
	})
}

func statsOf(change *diff.Change, options Options) []string {
	var stats []string
	for i := range change.Stats {
		if stat := &change.Stats[i]; stat.Value.Kind() != value.None {
			stats = append(stats, join(" ", stat.Field, spell(&stat.Value), stat.Unit))
		}
	}
	if len(stats) == 0 {
		return nil
	}
	if shown := limit(len(stats), statsShown, options); shown < len(stats) {
		stats = append(stats[:shown], "and "+strconv.Itoa(len(stats)-shown)+" more")
	}
	return []string{strings.Join(stats, ", ")}
}

func (g *group) dropEmptyColumns() {
	for i := range slices.Backward(g.Header) {
		if !slices.ContainsFunc(g.Rows, func(r row) bool { return r.Cells[i] != "" }) {
			g.Header = slices.Delete(g.Header, i, i+1)
			for j := range g.Rows {
				g.Rows[j].Cells = slices.Delete(g.Rows[j].Cells, i, i+1)
			}
		}
	}
}
