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
	for i := range r.Gaps {
		gap, severity := &r.Gaps[i], diag.Warning
		if gap.Breach != "" {
			severity = diag.Error
		}
		write(severity, value.Origin{File: gap.Path}, withEntries([]string{join(". ", spellGap(r, gap), spellVerdict(gap.Verdict))}, gap.Entries)...)
	}
	for _, a := range annotations {
		severity := notice
		if a.fails {
			severity = diag.Error
		}
		write(severity, a.at, withEntries(abridge(a.lines, "", options), a.entries)...)
	}
	for _, note := range r.Notes {
		write(notice, value.Origin{}, note)
	}
	p := layOut(r, Options{})
	return fmt.Appendf(out, "%s\n", join(" ", p.Summary, p.Gate))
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
		a.lines, a.entries = append(a.lines, join(". ", spellChange(c), spellVerdict(c.Verdict))), append(a.entries, c.Entries...)
	}
	for i := range r.Changes {
		c := &r.Changes[i]
		if len(c.Causes) == 0 {
			add(c, value.Origin{File: c.Source}, "")
		}
		for j := range c.Causes {
			at := c.Causes[j].Origin
			if c.Causes[j].New == nil {
				at.Line = 0 // a line of the old version
			}
			add(c, at, spellEdit(&c.Causes[j]))
		}
	}
	return all
}
