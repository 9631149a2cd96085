package sheet

import (
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout"
)

// OfTable returns a table's sheet. Its columns depend on the recipe alone, so
// that a workbook linked to it keeps working as records come and go.
func OfTable(t *table.Table) *Sheet {
	return &Sheet{
		Path:    layout.TableSheet(t.Name),
		heading: recordRow(t, &table.Record{Cells: make([]table.Cell, len(t.Columns))}),
		rows:    parallel.Map(t.Records, func(r table.Record) row { return recordRow(t, &r) }),
	}
}

func recordRow(t *table.Table, r *table.Record) row {
	b := newRow(r.ID, r.Name, r.Source)
	for i := range t.Columns {
		column, v := &t.Columns[i], r.Cells[i].Value
		if column.Type.Axes() != nil {
			b.field(column.Name, withAxes(column.Type, v))
		} else {
			b.path = append(b.path[:0], column.Name...)
			b.cell(&v)
		}
	}
	return b.finish()
}
