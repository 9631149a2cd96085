package render

import (
	"fmt"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/markdown"
	"github.com/unity2data/unity2data/internal/compare/diff"
)

// Markdown returns a diff for a pull request or patch notes.
func Markdown(r *diff.Report, options Options) []byte { return layOut(r, options).markdown() }

func (p *page) markdown() []byte {
	out := fmt.Appendf(nil, "## %s\n\n%s\n", markdown.Text(p.Title), p.Summary)
	if p.Gate != "" {
		out = fmt.Appendf(out, "\n**%s**\n", p.Gate)
	}
	for _, note := range p.Notes {
		out = fmt.Appendf(out, "\n> Note: %s\n", markdown.Text(note))
	}
	for i := range p.Groups {
		out = p.Groups[i].appendMarkdown(out)
	}
	if p.More != "" {
		out = fmt.Appendf(out, "\n%s\n", p.More)
	}
	if len(p.Gaps) > 0 {
		out = append(out, "\n### Not compared\n\n"...)
	}
	for _, gap := range p.Gaps {
		out = fmt.Appendf(out, "- %s\n", markdown.Text(gap))
	}
	if len(p.Entries) > 0 {
		var lines string
		for _, entry := range p.Entries {
			lines += diag.Printable(entry) + "\n"
		}
		// Each line starts with a dash or a hash, so none can close the fence.
		out = fmt.Appendf(out, "\n%s\n\n```yaml\n%s```\n", acceptHint, lines)
	}
	return out
}

func (g *group) appendMarkdown(out []byte) []byte {
	edits := g.Edits
	switch {
	case g.Title != "":
		out = fmt.Appendf(out, "\n### %s\n", markdown.Text(g.Title))
	case len(edits) == 1:
		out = fmt.Appendf(out, "\n### %s\n\nAt %s.\n", markdown.Text(edits[0].What), markdown.Code(edits[0].Place))
		edits = nil
	default:
		out = append(out, "\n### Edits that act together\n"...)
	}
	if len(edits) > 0 {
		out = append(out, '\n')
	}
	for _, e := range edits {
		out = fmt.Appendf(out, "- %s\n", join(" ", markdown.Text(e.Label), join(": ", markdown.Code(e.Place), markdown.Text(e.What))))
	}
	if len(g.Rows) == 0 {
		return out
	}
	out = append(out, "\n"+markdown.Header(g.Header...)...)
	for _, r := range g.Rows {
		cells := make([]string, len(r.Cells))
		for i, cell := range r.Cells {
			cells[i] = markdown.Text(cell)
		}
		out = append(out, markdown.Row(cells...)...)
	}
	if g.More != "" {
		out = fmt.Appendf(out, "\n%s\n", g.More)
	}
	return out
}
