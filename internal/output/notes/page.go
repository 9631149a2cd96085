package notes

import (
	"fmt"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/markdown"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// page is Markdown being written. What its methods are given is already escaped.
type page struct{ strings.Builder }

func (p *page) paragraph(format string, args ...any) {
	p.WriteString(strings.TrimSpace(fmt.Sprintf(format, args...)) + "\n\n")
}

func (p *page) list(items []string) {
	if len(items) == 0 {
		return
	}
	for _, item := range items[:min(len(items), listedRows)] {
		p.WriteString("- " + strings.TrimSpace(item) + "\n")
	}
	p.endList(len(items))
}

// table leaves out the columns that are empty in every row.
func (p *page) table(titles []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	shown := rows[:min(len(rows), listedRows)]
	filled := make([]bool, len(titles))
	for _, row := range shown {
		for i, cell := range row {
			filled[i] = filled[i] || cell != ""
		}
	}
	keep := func(cells []string) (kept []string) {
		for i, cell := range cells {
			if filled[i] {
				kept = append(kept, cell)
			}
		}
		return kept
	}
	p.WriteString(markdown.Header(keep(titles)...))
	for _, row := range shown {
		p.WriteString(markdown.Row(keep(row)...))
	}
	p.endList(len(rows))
}

func (p *page) endList(length int) {
	p.WriteByte('\n')
	if length > listedRows {
		p.paragraph("And %d more.", length-listedRows)
	}
}

// prose escapes a recipe's doc or note, of whose Markdown only code spans are kept.
func prose(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	parts := strings.Split(text, "`")
	if len(parts)%2 == 0 || strings.Contains(text, "``") {
		return markdown.Text(text)
	}
	for i, part := range parts {
		if i%2 == 1 {
			parts[i] = markdown.Code(part)
		} else if words := strings.TrimSpace(part); words != "" { // the spaces beside a span stay
			parts[i] = strings.Replace(part, words, markdown.Text(words), 1)
		}
	}
	return strings.Join(parts, "")
}

// quantity returns a value with its unit.
func quantity(v value.Value, unit string) string {
	return cellQuantity(&table.Column{Unit: unit}, v)
}

func cellQuantity(column *table.Column, v value.Value) string {
	text := describe.Cell(column.Type, v)
	switch v.Kind() {
	case value.Unknown:
		return "unresolved"
	case value.None:
		return "none"
	case value.String:
		text = `"` + strings.TrimPrefix(text, `""`) + `"` // or it could pass for a number, or for none
	case value.List:
		if v.Len() > 0 && column.Type.Axes() == nil && v.Index(0).Kind() == value.String {
			text = strings.TrimSuffix(text[1:], "]")
		}
	default:
	}
	if strings.HasPrefix(column.Unit, "1/") { // 15 1/s reads as a fraction
		return markdown.Text(text + " (" + column.Unit + ")")
	}
	return markdown.Text(text + " " + column.Unit)
}

func place(file string, line int) string { return markdown.Code(diag.Position(file, line)) }
