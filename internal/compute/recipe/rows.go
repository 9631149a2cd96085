package recipe

import (
	"maps"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Rows are the records of a table with no field computed yet, for a caller that
// needs only some. They are for one goroutine.
type Rows struct {
	Rows []*Row // in the order of table.Sort
	// Columns have a Type only where the recipe states one.
	Columns []table.Column
	Gaps    []table.Gap
	// Scope is what the recipe offers to a formula about one of the rows.
	Scope formula.Scope
	// Diagnostics concern which records there are.
	Diagnostics diag.List

	job *job
}

// Row is a record without its cells.
type Row struct {
	table.Record
	Self *project.Object

	frame   *frame
	columns map[string]typedField
}

type typedField struct {
	*field
	stated table.Type
}

// Each returns a recipe whose only table lists the objects of a class, and has
// no fields. It keeps the functions and assumptions of r, which may be nil.
func (r *Recipe) Each(class string, scenes, nested bool) *Recipe {
	each := Recipe{listing: newListing("", "")}
	if r != nil {
		each = *r
	}
	spec := &tableSpec{name: class, each: []located{{text: class}}, nested: nested}
	if scenes {
		spec.in = []string{"**", "**/*.unity"}
	}
	each.tables = []*tableSpec{spec}
	return &each
}

// Rows lists the records of the recipe's first table. The error is as Run's.
func (r *Recipe) Rows(p *project.Project, selection Selection) (*Rows, error) {
	stated, err := r.resolveTypes(p)
	if err != nil {
		return nil, err
	}
	j := r.newRun(p, selection).newJob(r.tables[0])
	rows := &Rows{job: j, Scope: formula.Scope{Functions: r.functions}}
	rows.Rows, rows.Gaps = j.uncomputed()
	rows.Scope.Variables = slices.Concat([]string{self}, slices.Sorted(maps.Keys(j.assumed)), slices.Sorted(maps.Keys(j.spec.scope)))
	columns := map[string]typedField{}
	for _, f := range j.spec.fields {
		columns[f.name] = typedField{f, stated[f]}
		column := f.column
		column.Type = stated[f]
		rows.Columns, rows.Scope.Variables = append(rows.Columns, column), append(rows.Scope.Variables, f.name)
	}
	for _, row := range rows.Rows {
		row.columns = columns
	}
	rows.Diagnostics = j.diagnostics.List()
	return rows, nil
}

func (j *job) uncomputed() (rows []*Row, gaps []table.Gap) {
	objects, gaps := j.objects()
	for _, x := range parallel.Map(objects, func(o *project.Object) *expansion {
		x := &expansion{job: j, object: o, lazy: true}
		x.expandAll()
		return x
	}) {
		for _, r := range x.rows {
			rows = append(rows, &Row{Record: r.Record, Self: x.object, frame: r.frame})
		}
		gaps = append(gaps, x.gaps...)
	}
	slices.SortStableFunc(rows, func(a, b *Row) int { return a.Compare(&b.Record) })
	return rows, gaps
}

// Eval computes a formula that is about no one row. Besides variables it sees the assumptions.
func (r *Rows) Eval(f *formula.Formula, variables func(name string) (formula.Value, bool)) formula.Value {
	return r.job.evaluator.Eval(f, func(name string) (formula.Value, bool) {
		if v, ok := variables(name); ok {
			return v, true
		}
		v, ok := r.job.assumed[name]
		return v, ok
	}).Value
}

// Eval computes a formula about the row, with no names but those of variables.
func (r *Row) Eval(f *formula.Formula, variables func(name string) (formula.Value, bool)) formula.Value {
	return r.frame.session.Eval(f, variables).Value
}

// Lookup returns the value of a name in Rows.Scope. A column's is as it would be exported.
func (r *Row) Lookup(name string) (formula.Value, bool) {
	column, isColumn := r.columns[name]
	if !isColumn {
		return r.frame.lookUp(name)
	}
	v := r.frame.named(&column.definition).value
	data := v.Data()
	if fitted, ok := column.stated.Fit(data); ok {
		data = fitted
	}
	switch {
	case data.Kind() == value.Float:
		return formula.FromData(value.OfFloat(data.Rounded())), true
	case data.Kind() != v.Data().Kind():
		return formula.FromData(data), true
	default:
		return v, true
	}
}

// Fit makes a column of values, whose type is inferred if it is not stated.
// Values that no one type holds, such as structs, are left as they are.
func Fit(stated table.Type, values []formula.Value) (table.Type, []value.Value) {
	if stated.Kind == kind.None {
		stated = commonType(values)
	}
	cells := make([]value.Value, len(values))
	for i, v := range values {
		// With no type, only a value that is unknown in part changes: it is unknown as a whole.
		cells[i], _ = stated.Fit(v.Data())
	}
	return stated, cells
}

func commonType(values []formula.Value) table.Type {
	var common table.Type
	for _, v := range values {
		s := shapeOf(v)
		wider, ok := table.Unify(common, s.Type)
		if !ok || s.problem != "" {
			return table.Type{}
		}
		common = wider
	}
	return common
}
