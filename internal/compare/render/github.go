package render

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
)

// notice is GitHub's level for what neither fails nor warns.
const notice diag.Severity = "notice"

// annotation is one edit with what it did.
type annotation struct {
	at             value.Origin
	fails          bool
	lines, entries []string
}

// GitHub returns a diff as workflow commands: one for each edit, on its line.
// Failures come first, since GitHub shows only so many.
func GitHub(r *diff.Report, options Options) []byte {
	annotations := annotate(r)
	slices.SortStableFunc(annotations, func(a, b *annotation) int { return failingFirst(a.fails, b.fails) })
	var out []byte
	write := func(severity diag.Severity, at value.Origin, lines ...string) {
		d := diag.Diagnostic{Severity: severity, Code: "balance", Line: at.Line, Message: strings.Join(lines, "\n")}
		if at.File != "" {
			d.File = path.Join(r.Root, at.File)
		}
		out = append(append(out, d.Annotation()...), '\n')
	}
	for _, d := range errorsOf(r) {
		write(diag.Error, value.Origin{File: d.File, Line: d.Line}, d.Message+" ["+string(d.Code)+"]")
	}
	for i := range r.Gaps {
		gap := &r.Gaps[i]
		write(severityOf(gap.Verdict), value.Origin{File: gap.Path}, withEntries([]string{join(". ", spellGap(r, gap), spellVerdict(gap.Verdict))}, gap.Entries)...)
	}
	for _, a := range annotations {
		severity := notice
		if a.fails {
			severity = diag.Error
		}
		write(severity, a.at, withEntries(abridge(a.lines, "", options), a.entries)...)
	}
	for _, u := range slices.Concat(r.Code, r.Uncovered) {
		lines := []string{join(". ", "Not measured: "+summarize(&u, options), spellVerdict(u.Verdict))}
		if u.Member != "" {
			lines = append(lines, statementsOf(&u, options)...)
		}
		write(severityOf(u.Verdict), value.Origin{File: u.File, Line: u.Line}, withEntries(lines, abridge(u.Entries, "# ", options))...)
	}
	if len(r.Trends) > 0 {
		var lines []string
		for _, trend := range trendItems(r.Trends) {
			lines = append(lines, trend.Text)
		}
		write(notice, value.Origin{}, lines...)
	}
	for _, note := range r.Notes {
		write(notice, value.Origin{}, note)
	}
	text, _ := verdict(r)
	return fmt.Appendf(out, "%s\n", join(" ", summary(r), text))
}

// severityOf rates what may hide a change.
func severityOf(v diff.Verdict) diag.Severity {
	switch {
	case v.Breach != "":
		return diag.Error
	case v.Accepted != "":
		return notice
	default:
		return diag.Warning
	}
}

func withEntries(lines, entries []string) []string {
	if len(entries) == 0 {
		return lines
	}
	return slices.Concat(lines, []string{acceptHint}, slices.Compact(slices.Sorted(slices.Values(entries))))
}

func annotate(r *diff.Report) []*annotation {
	var all []*annotation
	byKey := map[string]*annotation{}
	add := func(c *diff.Change, at value.Origin, heading string) {
		key := spellPlace(at) + " " + heading
		a := byKey[key]
		if a == nil {
			a = &annotation{at: at, lines: slices.DeleteFunc([]string{heading}, func(line string) bool { return line == "" })}
			byKey[key], all = a, append(all, a)
		}
		a.fails = a.fails || c.Breach != ""
		a.lines, a.entries = append(a.lines, join(". ", spellChange(c), join(". ", slices.Concat(reasonsOf(c), statsOf(c, Options{}))...), spellVerdict(c.Verdict))), append(a.entries, c.Entries...)
	}
	for i := range r.Changes {
		c := &r.Changes[i]
		if len(c.Causes) == 0 {
			add(c, value.Origin{File: c.Source}, "")
		}
		for j := range c.Causes {
			at := c.Causes[j].Origin
			if cause := &c.Causes[j]; cause.New == nil && !cause.Code && cause.Via != value.Defaulted {
				at.Line = 0 // a line of the old version
			}
			add(c, at, spellEdit(&c.Causes[j]))
		}
	}
	return all
}
