package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// How much of one unmeasured entry is spelled out.
const (
	editsSummed   = 4
	recordsSummed = 3
)

// list is lines under a title, which follow the changes.
type list struct {
	Title string
	Items []item
}

type item struct {
	Place, Text string
	Details     []string
	Tone        string
	Anchor      string
}

func (p *page) addList(title string, items []item, options Options) {
	slices.SortStableFunc(items, func(a, b item) int { return failingFirst(a.Tone == failTone, b.Tone == failTone) })
	if shown := limit(len(items), linesShown, options); shown < len(items) {
		items = append(items[:shown], item{Text: andMore(len(items) - shown)})
	}
	if len(items) > 0 {
		p.Lists = append(p.Lists, list{title, items})
	}
}

func andMore(count int) string { return fmt.Sprintf("… and %d more; --all lists them", count) }

func toneOf(v diff.Verdict) string {
	if v.Breach != "" {
		return failTone
	}
	return ""
}

func gapItems(r *diff.Report) []item {
	items := make([]item, len(r.Gaps))
	for i := range r.Gaps {
		gap := &r.Gaps[i]
		items[i] = item{Text: join(". ", spellGap(r, gap), spellVerdict(gap.Verdict)), Tone: toneOf(gap.Verdict)}
	}
	return items
}

func errorItems(errors diag.List) []item {
	items := make([]item, len(errors))
	for i, d := range errors {
		items[i] = item{Place: diag.Position(d.File, d.Line), Text: d.Message + " [" + string(d.Code) + "]", Tone: failTone}
	}
	return items
}

func unmeasuredItems(entries []diff.Unmeasured, options Options) []item {
	items := make([]item, len(entries))
	for i := range entries {
		u := &entries[i]
		items[i] = item{Place: diag.Position(u.File, u.Line), Text: join(". ", summarize(u, options), spellVerdict(u.Verdict)), Tone: toneOf(u.Verdict)}
		if u.Member != "" {
			items[i].Details = statementsOf(u, options)
		}
	}
	return items
}

// summarize says in a line what was edited.
func summarize(u *diff.Unmeasured, options Options) string {
	if u.Member != "" {
		if len(u.Records) == 0 {
			return u.Member + " " + u.Why
		}
		return u.Member + " " + u.Why + " (" + describe.List(u.Records, recordsSummed) + ")"
	}
	var edits []string
	counts := map[string]int{}
	severalNodes := slices.ContainsFunc(u.Edits, func(edit diff.Cause) bool { return edit.Node != u.Edits[0].Node || strings.Contains(edit.Node, "/") })
	for i := range u.Edits {
		edit := &u.Edits[i]
		text := spellEdit(edit)
		if severalNodes && edit.Node != "" && edit.Field != diff.ObjectField {
			text += " on " + edit.Node[strings.LastIndexByte(edit.Node, '/')+1:]
		}
		if counts[text]++; counts[text] == 1 {
			edits = append(edits, text)
		}
	}
	for i, text := range edits {
		if counts[text] > 1 {
			edits[i] = fmt.Sprintf("%s (%d times)", text, counts[text])
		}
	}
	if shown := limit(len(edits), editsSummed, options); shown < len(edits) {
		edits = append(edits[:shown], "and "+wording.Count(len(edits)-shown, "more edit"))
	}
	return strings.Join(edits, "; ")
}

func statementsOf(u *diff.Unmeasured, options Options) []string {
	var lines []string
	for i := range u.Edits[:limit(len(u.Edits), editsSummed-1, options)] {
		lines = append(lines, spellStatements(&u.Edits[i]))
	}
	if hidden := len(u.Edits) - len(lines); hidden > 0 {
		lines = append(lines, andMore(hidden))
	}
	return lines
}

// trendItems words patch notes, such as "Shotgun: damage -70% on 60 guns".
func trendItems(trends []diff.Trend) []item {
	items := make([]item, len(trends))
	for i := range trends {
		t := &trends[i]
		first, group := t.Changes[0], t.Table
		if t.Group != nil {
			group = spellGroup(t.Group)
		}
		records := fmt.Sprintf("%d %s", len(t.Changes), t.Table)
		if len(t.Changes) == 1 {
			records = first.Record
		}
		items[i] = item{Text: group + ": " + records + " " + string(first.Kind), Tone: first.Effect()}
		if first.Field != "" {
			items[i].Text = group + ": " + first.Field + " " + spellTrend(t) + " on " + records
		}
		if slices.ContainsFunc(t.Changes, func(c *diff.Change) bool { return c.Breach != "" }) {
			items[i].Tone = failTone
		}
	}
	return items
}

func spellTrend(t *diff.Trend) string {
	first := t.Changes[0]
	switch least, most := t.Range(); {
	case least != nil && *least == *most:
		return spellPercent(least)
	case least != nil:
		return spellPercent(least) + " to " + spellPercent(most)
	case first.Kind != diff.Changed,
		slices.ContainsFunc(t.Changes, func(c *diff.Change) bool { return !diff.Same(*c.Old, *first.Old) || !diff.Same(*c.New, *first.New) }):
		return string(first.Kind)
	default:
		return spell(first.Old) + arrow + spell(first.New)
	}
}
