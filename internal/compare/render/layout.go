package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compare/diff"
)

// How much a summarised diff shows.
const (
	groupsShown = 30
	rowsShown   = 40  // in one group
	pageRows    = 200 // keeps Markdown within the size of a pull request's comment
	editsShown  = 10
	linesShown  = 20 // of gaps, and of accept entries
)

// page is a diff as people read it, whatever the format.
type page struct {
	Title, Summary string
	Notes          []string
	Groups         []group
	More           string // says what is left out
	Gaps           []string
	Gate           string // the verdict; "" with no gate
	Failed         bool
	Entries        []string // to paste under options.accept
}

// group is some edits with the changes that they caused, or else the changes in one file.
type group struct {
	Title  string
	Edits  []edit
	Header []string
	Rows   []row
	More   string
}

type edit struct{ Label, Place, What string }

type row struct {
	Cells  []string
	Tone   string // "fail", "buff", "nerf" or ""
	change *diff.Change
}

func layOut(r *diff.Report, options Options) *page {
	p := &page{Title: r.Old + arrow + r.New, Summary: summary(r), Notes: r.Notes, Failed: r.Breaches() > 0}
	clusters := cluster(r)
	rows := 0
	for _, c := range clusters[:limit(len(clusters), groupsShown, options)] {
		g := c.layOut(r.Assets, options)
		if rows += len(g.Rows); limit(rows, pageRows, options) < rows {
			break
		}
		p.Groups = append(p.Groups, g)
	}
	if hidden := clusters[len(p.Groups):]; len(hidden) > 0 {
		count := 0
		for _, c := range hidden {
			count += len(c.changes)
		}
		p.More = fmt.Sprintf("… and %s in %s; --all lists them", wording.Count(count, "more change"), wording.Count(len(hidden), "group"))
	}
	for i := range r.Gaps {
		p.Gaps = append(p.Gaps, join(". ", spellGap(r, &r.Gaps[i]), spellVerdict(r.Gaps[i].Verdict)))
	}
	p.Gaps, p.Entries = abridge(p.Gaps, "", options), abridge(entries(r), "# ", options)
	switch {
	case p.Failed:
		p.Gate = "The gate fails, on " + wording.Count(r.Breaches(), "finding") + "."
	case r.Gated:
		p.Gate = "The gate passes."
	}
	return p
}

func limit(count, most int, options Options) int {
	if options.All {
		return count
	}
	return min(count, most)
}

func abridge(lines []string, marker string, options Options) []string {
	if shown := limit(len(lines), linesShown, options); shown < len(lines) {
		return append(lines[:shown], fmt.Sprintf("%s… and %d more; --all lists them", marker, len(lines)-shown))
	}
	return lines
}

func entries(r *diff.Report) []string {
	var all []string
	for i := range r.Changes {
		all = append(all, r.Changes[i].Entries...)
	}
	for i := range r.Gaps {
		all = append(all, r.Gaps[i].Entries...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func summary(r *diff.Report) string {
	counts, records := map[diff.Kind]int{}, map[string]bool{}
	for i := range r.Changes {
		counts[r.Changes[i].Kind]++
		records[r.Changes[i].Table+"/"+r.Changes[i].ID] = true
	}
	var parts []string
	for _, kind := range []diff.Kind{diff.Changed, diff.Added, diff.Removed, diff.Renamed} {
		if counts[kind] > 0 {
			parts = append(parts, strconv.Itoa(counts[kind])+" "+string(kind))
		}
	}
	noun := "record"
	if r.Assets {
		noun = "object"
	}
	switch {
	case len(parts) > 0:
		return strings.Join(parts, ", ") + ", in " + wording.Count(len(records), noun) + "."
	case len(r.Gaps) > 0:
		return "No changes in what could be read."
	default:
		return "No changes."
	}
}

func (c *changeCluster) layOut(assets bool, options Options) group {
	g := group{Title: c.title}
	labels := map[string]string{}
	for i, cause := range c.causes {
		e := edit{Place: spellPlace(cause.Origin), What: spellEdit(cause)}
		if len(c.causes) > 1 {
			e.Label = "[" + strconv.Itoa(i+1) + "]"
			labels[editKey(cause)] = e.Label
		}
		g.Edits = append(g.Edits, e)
	}
	if shown := limit(len(g.Edits), editsShown, options); shown < len(g.Edits) {
		g.Edits = append(g.Edits[:shown], edit{What: "… and " + wording.Count(len(c.causes)-shown, "more edit")})
	}
	shown := limit(len(c.changes), rowsShown, options)
	if shown < len(c.changes) {
		g.More = "… and " + wording.Count(len(c.changes)-shown, "more change") + "; --all lists them"
		slices.SortStableFunc(c.changes, func(a, b *diff.Change) int { return failingFirst(a.Breach != "", b.Breach != "") })
	}
	g.Header = []string{"record", "field", "old", "new", "change", "effect", "edit", "line", "file", "gate"}
	for _, change := range c.changes[:shown] {
		g.Rows = append(g.Rows, c.row(change, labels, assets))
	}
	g.dropEmptyColumns()
	return g
}

func failingFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

func (c *changeCluster) row(change *diff.Change, labels map[string]string, assets bool) row {
	record, before, after := change.Table+"/"+change.Record, spell(change.Old), spell(change.New)
	if assets {
		record = change.Record + " (" + change.Table + ")"
	}
	var edits, line, file string
	for i := range change.Causes {
		edits += labels[editKey(&change.Causes[i])]
	}
	if c.title == change.Source && len(change.Causes) == 1 {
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
	r := row{Tone: change.Effect(), change: change, Cells: []string{
		record, spellField(change), before, after, amount, change.Effect(), wording.Shorten(edits, valueLetters), line, file, spellVerdict(change.Verdict),
	}}
	if change.Breach != "" {
		r.Tone = "fail"
	}
	return r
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
