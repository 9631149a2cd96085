package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// How much of a table a terminal gets. The export always has all of it.
const (
	recordsSideBySide = 4
	recordsListed     = 30
	lineWidth         = 120
	cellWidth         = 32
)

func printTables(out io.Writer, tables []*table.Table) {
	for _, t := range tables {
		var lines []string
		switch {
		case len(t.Records) == 0:
			lines = []string{t.Name + ": no records"}
		case len(t.Records) <= recordsSideBySide:
			lines = fieldsDown(t)
		default:
			lines = recordsDown(t)
		}
		fmt.Fprint(out, strings.Join(lines, "\n"), "\n\n")
	}
}

// fieldsDown gives each field a line and each record a column.
func fieldsDown(t *table.Table) []string {
	rows := [][]string{{t.Name}}
	for _, record := range t.Records {
		rows[0] = append(rows[0], wording.Shorten(record.Name, cellWidth))
	}
	for i, column := range t.Columns {
		row := []string{"  " + column.Name}
		for _, record := range t.Records {
			text := cellText(t, &record, i)
			if reason := record.Cells[i].Unresolved(); reason != "" && len(t.Records) == 1 {
				text = wording.Shorten(text+": "+reason, lineWidth-cellWidth)
			} else if kind := record.Cells[i].Value.Kind(); column.Unit != "" && kind != value.None && kind != value.Unknown {
				text += " " + strings.TrimPrefix(column.Unit, "1") // "1.5 /s" reads better than "1.5 1/s"
			}
			row = append(row, text)
		}
		rows = append(rows, row)
	}
	return wording.Columns(rows)
}

// recordsDown gives each record a line, with as many fields as fit.
func recordsDown(t *table.Table) []string {
	records := t.Records[:min(len(t.Records), recordsListed)]
	rows := [][]string{{t.Name}}
	for _, record := range records {
		rows = append(rows, []string{"  " + wording.Shorten(record.Name, cellWidth)})
	}
	lines, shown := wording.Columns(rows), 0
	for ; shown < len(t.Columns); shown++ {
		rows[0] = append(rows[0], t.Columns[shown].Name)
		for i, record := range records {
			rows[i+1] = append(rows[i+1], cellText(t, &record, shown))
		}
		wider := wording.Columns(rows)
		if shown > 0 && wording.Width(wider[0]) > lineWidth {
			break
		}
		lines = wider
	}
	if len(records) < len(t.Records) || shown < len(t.Columns) {
		lines = append(lines, fmt.Sprintf("  (%d of %d records and %d of %d fields; the export has all)",
			len(records), len(t.Records), shown, len(t.Columns)))
	}
	return lines
}

func cellText(t *table.Table, record *table.Record, column int) string {
	return wording.Shorten(describe.Cell(t.Columns[column].Type, record.Cells[column].Value), cellWidth)
}
