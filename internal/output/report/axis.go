package report

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// isYDown reports whether a column of points was converted by godot_2d, in its
// own formula or in that of a point which it is computed from.
func isYDown(t *table.Table, column int) bool {
	i := slices.IndexFunc(t.Records, func(r table.Record) bool { return r.Cells[column].Value.Kind() == value.List })
	if t.Columns[column].Type.Kind != kind.Vec2 || i < 0 {
		return false
	}
	record, seen := &t.Records[i], map[table.Use]bool{}
	var converts func(v value.Value, trace *table.Trace) bool
	converts = func(v value.Value, trace *table.Trace) bool {
		if v.Len() != 2 {
			return false
		}
		if f, _ := formula.Parse(trace.Formula); f != nil && f.Calls("godot_2d") {
			return true
		}
		return slices.ContainsFunc(trace.Uses, func(use table.Use) bool {
			if seen[use] {
				return false
			}
			seen[use] = true
			if at := t.ColumnIndex(use.Name); use.Role == table.FieldRole && at >= 0 {
				return converts(record.Cells[at].Value, &record.Cells[at].Trace)
			}
			variable := record.Variable(use.Name)
			return variable != nil && converts(variable.Value, &variable.Trace)
		})
	}
	return converts(record.Cells[column].Value, &record.Cells[column].Trace)
}
