package render

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compare/diff"
)

// How much a summarised diff shows.
const (
	groupsShown = 30
	rowsShown   = 40  // in one group
	pageRows    = 200 // keeps Markdown within the size of a pull request's comment
	linesShown  = 20  // of a list, and of accept entries
)

// page is a diff as people read it, whatever the format.
type page struct {
	Title, Summary string
	Notes          []string
	Trends         *list
	Groups         []group
	More           string // says what is left out
	Lists          []list
	Limits         string
	Verdict, Tone  string   // empty with no gate and nothing amiss
	Entries        []string // to paste under options.accept
}

// group is some edits with the changes that they caused, or else the changes in one file.
type group struct {
	Title  string
	Edits  []edit
	Header []string
	Rows   []row
	More   string
	Anchor string
}

type edit struct{ Place, What string }

type row struct {
	Cells   []string
	Details []string // lines that stand under it
	Tone    string   // "fail", "buff", "nerf" or ""
	Anchor  string
	change  *diff.Change
}

func layOut(r *diff.Report, options Options) *page {
	p := &page{Title: r.Old + arrow + r.New, Summary: summary(r), Notes: r.Notes, Limits: limits(r), Entries: abridge(acceptEntries(r), "# ", options)}
	p.Verdict, p.Tone = verdict(r)
	changes := make([]*diff.Change, len(r.Changes))
	for i := range r.Changes {
		changes[i] = &r.Changes[i]
	}
	if len(r.Trends) > 0 {
		p.Trends = &list{"By " + r.GroupedBy, trendItems(r.Trends)}
		changes = slices.DeleteFunc(changes, func(c *diff.Change) bool { return !options.All && isSummedUp(c) })
	}
	p.addGroups(cluster(changes, r.Assets), r.Assets, options)
	p.addList("Not compared", gapItems(r), options)
	p.addList("Not measured: code", unmeasuredItems(r.Code, options), options)
	p.addList("Not measured: data", unmeasuredItems(r.Uncovered, options), options)
	return p
}

// isSummedUp reports whether a trend says all that a reader needs of a change.
func isSummedUp(c *diff.Change) bool {
	return c.Field != "" && c.Scene == nil && c.Breach == "" && c.Accepted == ""
}

func (p *page) addGroups(clusters []*changeCluster, assets bool, options Options) {
	rows := 0
	for _, c := range clusters[:limit(len(clusters), groupsShown, options)] {
		g := c.layOut(assets, options)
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
}

// withErrors adds the run's errors, for a format that is read apart from the diagnostics.
func (p *page) withErrors(r *diff.Report, options Options) *page {
	p.addList("Errors", errorItems(errorsOf(r)), options)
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
		return append(slices.Clip(lines[:shown]), marker+andMore(len(lines)-shown))
	}
	return lines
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
