package query

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/markdown"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/lookup"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// How much a terminal gets of the columns that were not asked for.
const (
	lineWidth = 120
	cellWidth = 40
)

// narrow drops the fields that do not fit on a line.
func (a *Answer) narrow() {
	width, dropped := 0, map[int]bool{}
	for i, column := range a.shown() {
		width += 2 + wording.Width(slices.MaxFunc(column.clipped(), func(x, y string) int { return wording.Width(x) - wording.Width(y) }))
		if width > lineWidth && !column.essential && i > 1 {
			dropped[column.index] = true
		}
	}
	a.Table, a.hidden = without(a.Table, dropped), len(dropped)
}

// Sheet returns the table without the columns that only repeat the id, name and source that start every sheet.
func (a *Answer) Sheet() *table.Table {
	dropped := map[int]bool{}
	for i, column := range a.Table.Columns {
		dropped[i] = !slices.ContainsFunc(a.Table.Records, func(r table.Record) bool {
			own, isIdentity := map[string]string{"id": r.ID, "name": r.Name, "source": r.Source}[column.Name]
			return !isIdentity || !value.Equal(r.Cells[i].Value, value.OfString(own))
		}) && len(a.Table.Records) > 0
	}
	return without(a.Table, dropped)
}

func without(t *table.Table, columns map[int]bool) *table.Table {
	rest := *t
	rest.Columns, rest.Records = omitting(t.Columns, columns), slices.Clone(t.Records)
	for i := range rest.Records {
		rest.Records[i].Cells = omitting(rest.Records[i].Cells, columns)
	}
	return &rest
}

func omitting[T any](items []T, positions map[int]bool) []T {
	var kept []T
	for i, item := range items {
		if !positions[i] {
			kept = append(kept, item)
		}
	}
	return kept
}

// Text returns the answer in aligned columns.
func (a *Answer) Text() string {
	if len(a.Table.Records) == 0 {
		return ""
	}
	columns := a.shown()
	for i := range columns {
		columns[i].cells = columns[i].clipped()
	}
	return strings.Join(wording.Columns(rowsOf(columns)), "\n") + "\n"
}

// Markdown returns the answer as a table.
func (a *Answer) Markdown() string {
	rows := rowsOf(a.shown())
	for _, row := range rows {
		for i := range row {
			row[i] = markdown.Text(row[i])
		}
	}
	text := markdown.Header(rows[0]...)
	for _, row := range rows[1:] {
		text += markdown.Row(row...)
	}
	return text
}

// Summary counts what was found.
func (a *Answer) Summary() string {
	text := fmt.Sprintf("%d of %s", a.Matched, wording.Count(a.Searched, "record"))
	if a.summary {
		text = wording.Count(a.Matched, "group") + " from " + wording.Count(a.Searched, "record")
	}
	if a.leftOut > 0 {
		text += fmt.Sprintf(", and %d that may or may not belong", a.leftOut)
	}
	if len(a.Table.Records) < a.Matched {
		text += fmt.Sprintf("; the first %d shown", len(a.Table.Records))
	}
	if a.hidden > 0 {
		text += "; --select or --format csv shows " + wording.Count(a.hidden, "more field")
	}
	return text
}

// shownColumn is a title, and then a cell for each record.
type shownColumn struct {
	cells     []string
	essential bool // it names the records, or the question names it
	index     int  // among the table's, if it is one of them
}

func (c shownColumn) clipped() []string {
	cells := slices.Clone(c.cells)
	for i := 1; i < len(cells) && !c.essential; i++ {
		cells[i] = wording.Shorten(cells[i], cellWidth)
	}
	return cells
}

// shown starts with what tells the records apart, and then the fields that were asked about.
func (a *Answer) shown() []shownColumn {
	var first, rest []shownColumn
	add := func(index int, title string, essential bool, cell func(*table.Record) string) {
		column := shownColumn{[]string{title}, essential, index}
		for i := range a.Table.Records {
			column.cells = append(column.cells, cell(&a.Table.Records[i]))
		}
		if essential {
			first = append(first, column)
		} else {
			rest = append(rest, column)
		}
	}
	switch name := func(r *table.Record) string { return r.Name }; {
	case a.summary:
	case a.Table.ColumnIndex("name") < 0:
		add(-1, "name", true, name)
	case !a.chosen:
		add(-1, "record", true, name)
	}
	for i, column := range a.Table.Columns {
		title := column.Name
		if column.Unit != "" {
			title += " (" + column.Unit + ")"
		}
		asked := slices.ContainsFunc(a.asked, func(name string) bool { return slices.Contains(lookup.FieldSpellings(name), column.Name) })
		add(i, title, a.chosen || asked, func(r *table.Record) string { return cellText(column.Type, r.Cells[i].Value) })
	}
	if a.needsSource() {
		add(-1, "source", true, func(r *table.Record) string { return r.Source })
	}
	return append(first, rest...)
}

// needsSource reports whether some record cannot be found by its name: it shares that, or is a part of a prefab.
func (a *Answer) needsSource() bool {
	if a.summary || a.Table.ColumnIndex("source") >= 0 {
		return false
	}
	seen := map[string]bool{}
	return slices.ContainsFunc(a.Table.Records, func(r table.Record) bool {
		shared := seen[r.Name]
		seen[r.Name] = true
		return shared || strings.Contains(r.Object.Node, "/")
	})
}

// cellText rounds a fraction to six digits; JSON and CSV have them all.
func cellText(t table.Type, v value.Value) string {
	if f := v.Float(); (v.Kind() == value.Float || v.Kind() == value.Double) && f > -1e5 && f < 1e5 {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(f, 'g', 6, 64), 64)
		v = value.OfDouble(rounded)
	}
	return describe.Cell(t, v)
}

func rowsOf(columns []shownColumn) [][]string {
	rows := make([][]string, len(columns[0].cells))
	for i := range rows {
		for _, column := range columns {
			rows[i] = append(rows[i], column.cells[i])
		}
	}
	return rows
}
