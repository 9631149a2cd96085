package diff

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// Witness knows more of two versions than their tables say.
type Witness interface {
	// CodeEdits returns the edits to the C# lines behind two versions of a value, and the other edits to those members.
	CodeEdits(before, after *table.Trace) (direct, nearby []Cause)
	// Arrival returns the edits that added a record to a side, or removed it from the other.
	Arrival(record *table.Record, on Side) []Cause
	// Vanished returns why the new side no longer has an input, if that is not its own file's doing.
	Vanished(in *table.Input) (at value.Origin, found bool)
}

// Tables compares two sets of tables. Tables and columns pair by name, and
// records by id. The witness is nil if a side is an export.
func Tables(before, after []*table.Table, witness Witness) *Report {
	r := &Report{}
	for _, t := range after {
		r.addTable(tablePair{old: named(before, t.Name), new: t, witness: witness})
	}
	for _, t := range before {
		if !slices.ContainsFunc(after, func(other *table.Table) bool { return other.Name == t.Name }) {
			r.addTable(tablePair{old: t, new: named(after, t.Name), witness: witness})
		}
	}
	return r
}

// AddGap records a place that may hide a change to any of the tables.
func (r *Report) AddGap(side Side, path, reason string) {
	r.Gaps = append(r.Gaps, Gap{Side: side, Path: path, Reason: reason, gated: r.Gated})
}

// named returns an empty table for one that is absent.
func named(tables []*table.Table, name string) *table.Table {
	if i := slices.IndexFunc(tables, func(t *table.Table) bool { return t.Name == name }); i >= 0 {
		return tables[i]
	}
	return &table.Table{Name: name}
}

// tablePair is two versions of one table.
type tablePair struct {
	old, new *table.Table
	witness  Witness
	limit    *float64 // the strictest of any column
	shared   map[[2]*table.Variable][]Cause
}

func (r *Report) addTable(p tablePair) {
	before, after := p.old, p.new
	p.shared = map[[2]*table.Variable][]Cause{}
	for _, column := range after.Columns {
		if column.MaxChange != nil {
			r.Limits = append(r.Limits, fmt.Sprintf("%v%% for %s.%s", *column.MaxChange, after.Name, column.Name))
		}
	}
	for _, column := range slices.Concat(before.Columns, after.Columns) {
		p.limit = stricter(p.limit, column.MaxChange)
	}
	r.Gated = r.Gated || p.limit != nil
	r.Gaps = slices.Concat(r.Gaps, p.gaps(before, OldSide), p.gaps(after, NewSide))

	earlier := map[string]*table.Record{}
	for i := range before.Records {
		earlier[before.Records[i].ID] = &before.Records[i]
	}
	for i := range after.Records {
		record := &after.Records[i]
		r.Changes = append(r.Changes, p.records(earlier[record.ID], record)...)
		delete(earlier, record.ID)
	}
	for i := range before.Records {
		if record := &before.Records[i]; earlier[record.ID] != nil {
			r.Changes = append(r.Changes, p.records(record, nil)...)
		}
	}
}

func stricter(a, b *float64) *float64 {
	if a == nil || b != nil && *b < *a {
		return b
	}
	return a
}

// gaps adds to a table's own gaps the cells whose inputs cannot be read. Those
// are unknown on both sides while the file stays unreadable, whatever it holds.
func (p tablePair) gaps(t *table.Table, side Side) []Gap {
	var gaps []Gap
	seen := map[table.Gap]bool{}
	add := func(gap table.Gap) {
		if !seen[gap] {
			seen[gap] = true
			gaps = append(gaps, Gap{Side: side, Table: t.Name, Path: gap.Path, Reason: gap.Reason, Code: gap.Code, gated: p.limit != nil})
		}
	}
	for _, gap := range t.Gaps {
		add(gap)
	}
	for i := range t.Records {
		for j := range t.Records[i].Cells {
			if why := t.Records[i].Cells[j].Value.Why(); why.Code == value.UnreadableFile {
				add(table.Gap{Path: t.Records[i].Source, Reason: why.Text, Code: why.Code})
			}
		}
	}
	return gaps
}

func (p tablePair) record(r *table.Record) Change {
	return Change{Table: p.new.Name, ID: r.ID, Record: r.Name, Source: r.Source}
}

// records compares two versions of a record, of which one may be nil.
func (p tablePair) records(before, after *table.Record) []Change {
	switch {
	case before == nil:
		return p.unpaired(after, p.old, Added)
	case after == nil:
		return p.unpaired(before, p.new, Removed)
	}
	var changes []Change
	record := p.record(after)
	if before.Name != after.Name || before.Source != after.Source {
		changes = append(changes, record.renamedFrom(before.Name, before.Source))
	}
	for i := range p.new.Columns {
		column, cell := &p.new.Columns[i], &after.Cells[i]
		if at := p.old.ColumnIndex(column.Name); at < 0 {
			changes = append(changes, record.of(column).with(Added, column.Name, nil, &cell.Value))
		} else if change, differs := p.cells(record.of(described(column, &p.old.Columns[at])), &before.Cells[at], cell); differs {
			changes = append(changes, change)
		}
	}
	for i := range p.old.Columns {
		if column := &p.old.Columns[i]; p.new.ColumnIndex(column.Name) < 0 {
			changes = append(changes, record.of(column).with(Removed, column.Name, &before.Cells[i].Value, nil))
		}
	}
	return append(changes, p.sceneChanges(before, after)...)
}

// unpaired reports a record that the other table lacks, unless that could not
// read the record's file: then it is unknown, which the gap says.
func (p tablePair) unpaired(r *table.Record, other *table.Table, kind Kind) []Change {
	if slices.ContainsFunc(other.Gaps, func(gap table.Gap) bool { return gap.Path == r.Source }) {
		return nil
	}
	change := p.record(r).with(kind, "", nil, nil)
	change.limit = p.limit
	side := OldSide
	if kind == Added {
		side = NewSide
		for i, column := range p.new.Columns {
			change.Stats = append(change.Stats, Stat{column.Name, column.Unit, r.Cells[i].Value})
		}
	}
	if p.witness != nil {
		change.Causes = p.witness.Arrival(r, side)
	}
	return []Change{change}
}

// described returns the new column, unless it says nothing of itself, as in a table file with no schema.
func described(after, before *table.Column) *table.Column {
	if after.Unit == "" && after.Better == "" && after.MaxChange == nil {
		return before
	}
	column := *after
	column.MaxChange = stricter(before.MaxChange, after.MaxChange) // they differ only if a side is an export
	return &column
}

// of returns c with what a column says about its values.
func (c Change) of(column *table.Column) Change {
	c.Field, c.Unit, c.Better, c.limit = column.Name, column.Unit, column.Better, column.MaxChange
	return c
}

func (p tablePair) cells(c Change, before, after *table.Cell) (Change, bool) {
	if Same(before.Value, after.Value) {
		return c, false
	}
	c = c.with(Changed, c.Field, &before.Value, &after.Value)
	// With no provenance on one side, every input of the other would look new.
	if before.Line > 0 && after.Line > 0 {
		c.Causes, c.readThrough = p.inputCauses(&before.Trace, &after.Trace)
		c.Causes = append(c.Causes, p.recipeCauses(before, after)...)
	}
	return c, len(c.Causes) > 0 || !isRoundingNoise(before.Value, after.Value)
}

// recipeCauses finds the assumptions and formula that differ, which they can only when a side is an export, or under --with.
func (p tablePair) recipeCauses(before, after *table.Cell) []Cause {
	var causes []Cause
	for _, a := range p.new.Assumptions {
		i := slices.IndexFunc(p.old.Assumptions, func(other table.Assumption) bool { return other.Name == a.Name })
		if i >= 0 && slices.Contains(after.Assumes, a.Name) && !Same(p.old.Assumptions[i].Value, a.Value) {
			causes = append(causes, Cause{
				Origin: value.Origin{File: p.new.Recipe, Line: a.Line}, Field: a.Name, Old: &p.old.Assumptions[i].Value, New: new(a.Value),
			})
		}
	}
	if before.Formula != after.Formula {
		causes = append(causes, Cause{
			Origin: value.Origin{File: p.new.Recipe, Line: after.Line}, Field: "formula",
			Old: new(value.OfString(before.Formula)), New: new(value.OfString(after.Formula)),
		})
	}
	return causes
}
