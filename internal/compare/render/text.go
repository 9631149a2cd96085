package render

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compare/diff"
)

const acceptHint = "If this is intended, add to options.accept in the recipe, with a reason:"

// Text returns a diff as aligned tables for a terminal.
func Text(r *diff.Report, options Options) []byte { return layOut(r, options).text(options) }

type terminal struct {
	strings.Builder
	color bool
}

// line writes text, which cannot drive the terminal, in the colour of a tone.
func (t *terminal) line(tone, text string) {
	code := map[string]string{failTone: "1;31", doubtTone: "33", "buff": "32", "nerf": "33", "heading": "1", "quiet": "2"}[tone]
	if text = diag.Printable(text); t.color && code != "" {
		text = "\x1b[" + code + "m" + text + "\x1b[0m"
	}
	t.WriteString(text + "\n")
}

func (p *page) text(options Options) []byte {
	t := &terminal{color: options.Color}
	t.line("heading", p.Title)
	for _, note := range p.Notes {
		t.line("", "Note: "+note)
	}
	if p.Trends != nil {
		t.list(p.Trends)
	}
	for i := range p.Groups {
		t.group(&p.Groups[i])
	}
	if p.More != "" {
		t.line("", "")
		t.line("", p.More)
	}
	for i := range p.Lists {
		t.list(&p.Lists[i])
	}
	t.line("", "")
	if p.Limits != "" {
		t.line("", p.Limits)
	}
	if p.Verdict == "" {
		t.line("", p.Summary)
	} else {
		t.line(p.Tone, p.Summary+" "+p.Verdict)
	}
	if len(p.Entries) > 0 {
		t.line("", acceptHint)
	}
	for _, entry := range p.Entries {
		t.line("", "    "+entry)
	}
	return []byte(t.String())
}

func (t *terminal) list(l *list) {
	t.line("", "")
	t.line("heading", l.Title)
	for _, item := range l.Items {
		t.line(item.Tone, "  "+join(": ", item.Place, item.Text))
		for _, detail := range item.Details {
			t.line("quiet", "      "+detail)
		}
	}
}

func (t *terminal) group(g *group) {
	t.line("", "")
	if g.Title != "" {
		t.line("heading", g.Title)
	}
	for _, e := range g.Edits {
		t.line("heading", join(": ", e.Place, e.What))
	}
	if len(g.Rows) == 0 {
		return
	}
	cells := [][]string{g.Header}
	for _, r := range g.Rows {
		cells = append(cells, r.Cells)
	}
	lines := wording.Columns(cells)
	t.line("quiet", "  "+lines[0])
	for i, r := range g.Rows {
		t.line(r.Tone, "  "+lines[i+1])
		for _, detail := range r.Details {
			t.line("quiet", "      "+detail)
		}
	}
	if g.More != "" {
		t.line("", "  "+g.More)
	}
}
