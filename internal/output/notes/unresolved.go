package notes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/markdown"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// reasonsPerField keeps a reason that names each record's file from filling the section.
const reasonsPerField = 5

// cause is one reason why a column is unknown, with the records that it holds for.
type cause struct {
	reason  string
	records []*table.Record
}

func (c *chapter) unresolved() {
	var items []string
	for i := range c.Columns {
		causes := c.causes(i)
		for _, why := range causes[:min(len(causes), reasonsPerField)] {
			items = append(items, c.describe(i, why))
		}
		if rest := len(causes) - reasonsPerField; rest > 0 {
			items = append(items, fmt.Sprintf("**%s** has %d more reasons, in %s.", markdown.Code(c.Columns[i].Name), rest, markdown.Code(layout.Table(c.Name))))
		}
	}
	if len(items) > 0 {
		c.paragraph("### Unresolved")
		c.paragraph("These are null because the files do not settle them. Decide each one in the port.")
		c.list(items)
	}
}

// causes returns why a column is unknown, the commonest reason first.
func (c *chapter) causes(column int) []cause {
	var causes []cause
	positions := map[string]int{}
	for r := range c.Records {
		reason := c.Records[r].Cells[column].Unresolved()
		if reason == "" {
			continue
		}
		i, seen := positions[reason]
		if !seen {
			i = len(causes)
			positions[reason], causes = i, append(causes, cause{reason: reason})
		}
		causes[i].records = append(causes[i].records, &c.Records[r])
	}
	slices.SortStableFunc(causes, func(a, b cause) int { return len(b.records) - len(a.records) })
	return causes
}

func (c *chapter) describe(column int, why cause) string {
	text := "**" + markdown.Code(c.Columns[column].Name) + "**"
	if len(why.records) < len(c.Records) {
		names := make([]string, len(why.records))
		for i := range min(len(names), namedInline) {
			names[i] = recordName(why.records[i])
		}
		text += " of " + describe.List(names, namedInline)
	}
	text += ": " + markdown.Text(strings.TrimSuffix(why.reason, ".")) + ". " + prose(c.Columns[column].Doc)
	text = strings.TrimSpace(text)

	r, whose := why.records[0], ""
	if len(why.records) > 1 {
		whose = " for " + recordName(r)
	}
	if cell := &r.Cells[column]; len(cell.Inputs) > 0 {
		text += "\n  - Read" + whose + ": " + newSources(r).evidence(&cell.Trace) + "."
	}
	for _, i := range c.related(r, column) {
		text += strings.TrimRight(fmt.Sprintf("\n  - Known%s: %s is %s. %s",
			whose, markdown.Code(c.Columns[i].Name), c.value(r, i), prose(c.Columns[i].Doc)), " ")
	}
	return text
}

// related returns the known fields that a porter can start from: those that the
// unknown one's formula read, and those whose names hold its first word, as
// recoil_strength does for recoil.
func (c *chapter) related(r *table.Record, unknown int) []int {
	subject := words(c.Columns[unknown].Name)[0]
	var columns []int
	for i, column := range c.Columns {
		if kind := r.Cells[i].Value.Kind(); kind == value.Unknown || kind == value.None || len(columns) == namedInline {
			continue
		}
		used := slices.Contains(r.Cells[unknown].Uses, table.Use{Role: table.FieldRole, Name: column.Name})
		if used || slices.Contains(words(column.Name), subject) {
			columns = append(columns, i)
		}
	}
	return columns
}

// words splits a field's name, and drops plural endings.
func words(name string) []string {
	parts := strings.Split(strings.ToLower(name), "_")
	for i, part := range parts {
		parts[i] = strings.TrimSuffix(part, "s")
	}
	return parts
}
