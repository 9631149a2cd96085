package diff

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// Complete prepares what the old side's recipe computes from the new side, for
// a comparison with before. Where that recipe no longer fits, as after a class
// was renamed, the new side's own tables stand in. It returns the columns, as
// TABLE.COLUMN, with values that neither recipe gives; those count as unchanged.
func Complete(before, after, own []*table.Table) (lost []string) {
	standIns := map[string][]standIn{}
	for _, t := range own {
		for i := range t.Records {
			standIns[t.Records[i].ID] = append(standIns[t.Records[i].ID], standIn{t, &t.Records[i]})
		}
	}
	for _, old := range before {
		t := named(after, old.Name)
		positions := map[string]int{}
		for i := range t.Records {
			positions[t.Records[i].ID] = i
		}
		for i := range old.Records {
			was := &old.Records[i]
			at, computed := positions[was.ID]
			if !computed && standIns[was.ID] == nil {
				continue
			}
			if !computed {
				at, t.Records = len(t.Records), append(t.Records, *was)
				t.Records[at].Cells = slices.Clone(was.Cells)
			}
			for j, column := range old.Columns {
				cell := &t.Records[at].Cells[j]
				if computed && !noLongerFits(&was.Cells[j], cell) {
					continue
				}
				if !standInFor(cell, standIns[was.ID], old.Name, column.Name) {
					*cell, lost = was.Cells[j], append(lost, old.Name+"."+column.Name)
				}
			}
		}
	}
	slices.Sort(lost)
	return slices.Compact(lost)
}

// standIn is a record of the new side's own tables.
type standIn struct {
	table  *table.Table
	record *table.Record
}

// noLongerFits reports whether a formula names what the new side does not have.
func noLongerFits(before, after *table.Cell) bool {
	code := after.Value.Why().Code
	return before.Value.Kind() != value.Unknown && (code == value.MissingField || code == value.FormulaError)
}

// standInFor fills a cell from a column of the same name, in a table of the same name if there is one.
func standInFor(cell *table.Cell, candidates []standIn, tableName, column string) (found bool) {
	for _, candidate := range candidates {
		if i := candidate.table.ColumnIndex(column); i >= 0 && (!found || candidate.table.Name == tableName) {
			*cell, found = candidate.record.Cells[i], true
		}
	}
	return found
}

// Merge adds what the old side's recipe stops or had to accept, so that a
// change cannot loosen the gate that it must pass. Both reports are judged.
func (r *Report) Merge(former *Report) {
	r.Gated = r.Gated || former.Gated
	type key struct{ table, id, field, scene, node string }
	keyOf := func(c *Change) key {
		if c.Scene != nil {
			return key{c.Table, c.ID, c.Field, c.Scene.Path, c.Scene.Node}
		}
		return key{table: c.Table, id: c.ID, field: c.Field}
	}
	positions := map[key][]int{}
	for i := range r.Changes {
		positions[keyOf(&r.Changes[i])] = append(positions[keyOf(&r.Changes[i])], i)
	}
	for _, c := range former.Changes {
		if c.Breach == "" && c.Accepted == "" {
			continue
		}
		c.ByOldRecipe = true
		twins := positions[keyOf(&c)]
		at := slices.IndexFunc(twins, func(i int) bool {
			twin := &r.Changes[i]
			return twin.Kind == c.Kind && Same(orNone(twin.Old), orNone(c.Old)) && Same(orNone(twin.New), orNone(c.New))
		})
		if at < 0 {
			c.merged = true
			r.Changes = append(r.Changes, c)
		} else {
			r.Changes[twins[at]].tighten(c.Verdict)
		}
	}
	// What cannot be read has no entry to accept, so failing on it would bar the very edit that excludes it.
	for _, gap := range former.Gaps {
		if !slices.ContainsFunc(r.Gaps, func(twin Gap) bool { return twin.Side == gap.Side && twin.Path == gap.Path }) {
			gap.Verdict = Verdict{ByOldRecipe: true}
			r.Gaps = append(r.Gaps, gap)
		}
	}
}

// tighten takes another verdict if that is the harsher.
func (v *Verdict) tighten(other Verdict) {
	if v.Breach == "" && (other.Breach != "" || v.Accepted == "" && other.Accepted != "") {
		*v = other
	}
}
