package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/markdown"
	"github.com/unity2data/unity2data/internal/compare/diff"
)

// Markdown returns a diff for a pull request or patch notes.
func Markdown(r *diff.Report, options Options) []byte {
	return layOut(r, options).withErrors(r, options).markdown()
}

func (p *page) markdown() []byte {
	out := fmt.Appendf(nil, "## %s\n\n%s\n", markdown.Text(p.Title), p.Summary)
	if p.Verdict != "" {
		out = fmt.Appendf(out, "\n%s\n", join(" ", "**"+p.Verdict+"**", markdown.Text(p.Limits)))
	}
	for _, note := range p.Notes {
		out = fmt.Appendf(out, "\n> Note: %s\n", markdown.Text(note))
	}
	if p.Trends != nil {
		out = p.Trends.appendMarkdown(out)
	}
	for i := range p.Groups {
		out = p.Groups[i].appendMarkdown(out)
	}
	if p.More != "" {
		out = fmt.Appendf(out, "\n%s\n", p.More)
	}
	for i := range p.Lists {
		out = p.Lists[i].appendMarkdown(out)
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

func (l *list) appendMarkdown(out []byte) []byte {
	out = fmt.Appendf(out, "\n### %s\n\n", markdown.Text(l.Title))
	for _, item := range l.Items {
		out = fmt.Appendf(out, "- %s\n", join(": ", markdown.Code(item.Place), markdown.Text(item.Text)))
		for _, detail := range item.Details {
			out = fmt.Appendf(out, "  - %s\n", markdown.Code(detail))
		}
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
		out = fmt.Appendf(out, "- %s\n", join(": ", markdown.Code(e.Place), markdown.Text(e.What)))
	}
	if len(g.Rows) == 0 {
		return out
	}
	header := g.Header
	hasDetails := slices.ContainsFunc(g.Rows, func(r row) bool { return len(r.Details) > 0 })
	if hasDetails {
		header = append(slices.Clip(header), "details")
	}
	out = append(out, "\n"+markdown.Header(header...)...)
	for _, r := range g.Rows {
		cells := make([]string, len(r.Cells))
		for i, cell := range r.Cells {
			cells[i] = markdown.Text(cell)
		}
		if hasDetails {
			cells = slices.Concat(cells, []string{markdown.Text(strings.Join(r.Details, "; "))})
		}
		out = append(out, markdown.Row(cells...)...)
	}
	if g.More != "" {
		out = fmt.Appendf(out, "\n%s\n", g.More)
	}
	return out
}
