package diffview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/diag"
	"github.com/unity2data/unity2data/internal/diff"
)

// Markdown returns a diff for a pull request or patch notes.
func Markdown(r *diff.Report, options Options) []byte { return layOut(r, options).markdown() }

// plain returns text so that Markdown shows it as it is. Whatever could be
// markup, a link or a mention goes in a code span, where GitHub acts on nothing.
func plain(text string) string {
	text = diag.Printable(text)
	if strings.ContainsAny(text, "\\`*_[]<>&|~#@!$") || strings.Contains(text, "://") || strings.Contains(text, "www.") {
		return code(text)
	}
	return text
}

func code(text string) string {
	text = diag.Printable(text)
	fence := fenceFor(text, "`")
	if strings.HasPrefix(text, "`") || strings.HasSuffix(text, "`") {
		text = " " + text + " "
	}
	return fence + text + fence
}

// fenceFor returns a run of backticks that text does not hold.
func fenceFor(text, least string) string {
	for strings.Contains(text, least) {
		least += "`"
	}
	return least
}

func (p *page) markdown() []byte {
	out := fmt.Appendf(nil, "## %s\n\n%s\n", plain(p.Title), p.Summary)
	if p.Gate != "" {
		out = fmt.Appendf(out, "\n**%s**\n", p.Gate)
	}
	for _, note := range p.Notes {
		out = fmt.Appendf(out, "\n> Note: %s\n", plain(note))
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
		out = fmt.Appendf(out, "- %s\n", code(gap))
	}
	if len(p.Entries) > 0 {
		var lines string
		for _, entry := range p.Entries {
			lines += diag.Printable(entry) + "\n"
		}
		fence := fenceFor(lines, "```")
		out = fmt.Appendf(out, "\n%s\n\n%syaml\n%s%s\n", acceptHint, fence, lines, fence)
	}
	return out
}

func (g *group) appendMarkdown(out []byte) []byte {
	edits := g.Edits
	switch {
	case g.Title != "":
		out = fmt.Appendf(out, "\n### %s\n", plain(g.Title))
	case len(edits) == 1:
		out = fmt.Appendf(out, "\n### %s\n\nAt %s.\n", plain(edits[0].What), code(edits[0].Place))
		edits = nil
	default:
		out = append(out, "\n### Edits that act together\n"...)
	}
	if len(edits) > 0 {
		out = append(out, '\n')
	}
	for _, e := range edits {
		out = fmt.Appendf(out, "- %s\n", code(join(" ", e.Label, join(": ", e.Place, e.What))))
	}
	if len(g.Rows) == 0 {
		return out
	}
	out = appendRow(append(out, '\n'), g.Header)
	out = appendRow(out, slices.Repeat([]string{"---"}, len(g.Header)))
	for _, r := range g.Rows {
		out = appendRow(out, r.Cells)
	}
	if g.More != "" {
		out = fmt.Appendf(out, "\n%s\n", g.More)
	}
	return out
}

func appendRow(out []byte, cells []string) []byte {
	// A bar ends a cell even inside a code span, unless an odd number of backslashes comes first.
	bars := strings.NewReplacer(`\|`, `\ \|`, "|", `\|`)
	for _, cell := range cells {
		out = fmt.Appendf(out, "| %s ", bars.Replace(plain(cell)))
	}
	return append(out, "|\n"...)
}
