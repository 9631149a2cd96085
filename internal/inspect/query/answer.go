package query

import (
	"slices"

	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// line is a row of the answer: one record, or one group.
type line struct {
	table.Record
	record *record // nil for a group
	eval   func(*term) formula.Value
	sortBy []formula.Value
}

func (q *query) answer(limit *int) (*Answer, error) {
	a := &Answer{Searched: len(q.records), summary: q.isSummary(), chosen: len(q.columns) > 0}
	lines, err := q.lines(a.summary)
	if err != nil {
		return nil, err
	}
	q.sort(lines)
	if a.Matched = len(lines); limit != nil {
		lines = lines[:min(len(lines), *limit)]
	}
	a.leftOut = len(q.doubts.gaps)
	a.Table = &table.Table{Name: q.name, Gaps: slices.Concat(q.rows.Gaps, q.doubts.gaps)}
	for _, l := range lines {
		a.Table.Records = append(a.Table.Records, l.Record)
	}
	for i, t := range slices.Concat(q.keys, q.columns) {
		if i < len(q.keys) || !slices.ContainsFunc(q.keys, func(key *term) bool { return key.label == t.label }) {
			addColumn(a.Table, q.column(t.label, t.text, !a.summary || i < len(q.keys)), lines, func(l *line) formula.Value { return l.eval(t) })
		}
	}
	if !a.chosen {
		q.addAllColumns(a.Table, lines)
	}
	for _, t := range slices.Concat(termsOf(q.conditions...), q.sorts) {
		t.walk(func(t *term) { a.asked = append(a.asked, t.names...) })
	}
	return a, nil
}

// lines returns the rows that --where keeps.
func (q *query) lines(summary bool) ([]*line, error) {
	lines := make([]*line, len(q.records))
	for i, r := range q.records {
		lines[i] = &line{Record: r.Record, record: r, eval: func(t *term) formula.Value { return q.eval(t, r) }}
	}
	lines, err := q.filter(lines, false)
	if err != nil || !summary {
		return lines, err
	}
	var groups []*line
	for _, g := range q.groupBy(q.keys, recordsOf(lines)) {
		groups = append(groups, &line{Record: g.record(), eval: func(t *term) formula.Value { return q.evalGroup(t, g) }})
	}
	return q.filter(groups, true)
}

func recordsOf(lines []*line) []*record {
	records := make([]*record, len(lines))
	for i, l := range lines {
		records[i] = l.record
	}
	return records
}

func (q *query) sort(lines []*line) {
	for _, l := range lines {
		for _, t := range q.sorts {
			v := l.eval(t)
			if l.sortBy = append(l.sortBy, v); v.Kind() == kind.Unknown {
				q.doubts.note(&l.Record, "its place by "+t.text, v.Why())
			}
		}
	}
	slices.SortStableFunc(lines, func(a, b *line) int {
		for i, t := range q.sorts {
			if c := order(a.sortBy[i], b.sortBy[i], t.descending); c != 0 {
				return c
			}
		}
		return 0
	})
}

// column keeps the unit and type of a table's column that is selected as it is.
func (q *query) column(label, text string, single bool) table.Column {
	var column table.Column
	if i := slices.IndexFunc(q.rows.Columns, func(c table.Column) bool { return c.Name == text }); i >= 0 && single {
		column = q.rows.Columns[i]
	}
	column.Name = label
	return column
}

// addAllColumns computes a field only for the records that are shown.
func (q *query) addAllColumns(t *table.Table, lines []*line) {
	for _, name := range q.allNames(recordsOf(lines)) {
		means := q.field(name)
		if !q.ofClass {
			means = q.meaningOf(name)
		}
		addColumn(t, q.column(name, name, true), lines, func(l *line) formula.Value { return means(l.record) })
	}
}

func addColumn(t *table.Table, column table.Column, lines []*line, get func(*line) formula.Value) {
	values := make([]formula.Value, len(lines))
	for i, l := range lines {
		values[i] = get(l)
	}
	typ, cells := recipe.Fit(column.Type, values)
	column.Type = typ
	t.Columns = append(t.Columns, column)
	for i, v := range cells {
		t.Records[i].Cells = append(t.Records[i].Cells, table.Cell{Value: v})
	}
}
