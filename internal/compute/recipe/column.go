package recipe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// shape is the type that one cell would give its column, or why no column can hold it.
type shape struct {
	table.Type
	problem string
}

func shapeOf(v formula.Value) shape {
	switch expected := v.Expected(); {
	case expected == kind.Struct && v.Kind() == expected:
		return shape{problem: "is a struct, which no column can hold; pick one of its members, or list it with `for`"}
	case expected == kind.Enum && v.Kind() == expected:
		return shape{Type: table.Type{Kind: kind.Enum, Enum: v.Data().Type()}}
	case expected == kind.List:
		return listShape(v)
	default:
		t, _ := table.TypeNamed(expected.String()) // none and unknown leave it untyped
		return shape{Type: t}
	}
}

func listShape(list formula.Value) shape {
	var elem table.Type
	// An empty stored list still shows its C# type.
	if declared := list.Data().Type(); list.Len() == 0 && declared != nil && declared.Elem != nil {
		elem = shapeOf(formula.FromData(declared.Elem.Zero())).Type
	}
	for _, item := range list.Items() {
		s := shapeOf(item)
		if s.problem != "" {
			return shape{problem: "has an item that " + s.problem}
		}
		wider, ok := table.Unify(elem, s.Type)
		if !ok {
			return shape{problem: fmt.Sprintf("is a list that mixes %s and %s", elem, s.Type)}
		}
		elem = wider
	}
	return shape{Type: table.ListOf(elem)}
}

// column settles the type of field i, and makes every row's cell fit it.
func (j *job) column(f *field, i int, rows []row, stated map[*field]table.Type) table.Column {
	column := f.column
	var isStated bool
	if column.Type, isStated = stated[f]; !isStated {
		column.Type = j.infer(f, i, rows)
	}
	for k := range rows {
		r, cell := &rows[k], &rows[k].Cells[i]
		fitted, ok := column.Type.Fit(cell.Value)
		if problem := r.types[i].problem; problem != "" && !isStated {
			fitted = j.reject(f, r, f.name+" "+problem)
		} else if !ok {
			fitted = j.reject(f, r, fmt.Sprintf("%s must be of type %s, but is %s", f.name, column.Type, brief(cell.Value)))
		}
		if cell.Value = fitted; !column.InBounds(fitted) {
			j.report(diag.Error, diag.OutOfBounds, f.at, "%s: %s is %s, but must be %s%s",
				j.labelOf(r), f.name, brief(fitted), bounds(&column), evidence(cell.Inputs))
		}
	}
	return column
}

// infer returns the type that holds the column's values. A row that conflicts
// with those before it gets a problem.
func (j *job) infer(f *field, i int, rows []row) table.Type {
	var inferred table.Type
	var first *row
	for k := range rows {
		s := &rows[k].types[i]
		wider, ok := table.Unify(inferred, s.Type)
		switch {
		case ok && inferred.Kind == kind.None:
			inferred, first = wider, &rows[k]
		case ok:
			inferred = wider
		case rows[k].Cells[i].Unresolved() == "":
			s.problem = fmt.Sprintf("is of type %s here but %s for %s; a column has one type", s.Type, inferred, j.labelOf(first))
		}
	}
	bounded := f.column.Min != nil || f.column.Max != nil
	if bounded && !inferred.Numeric() && inferred.Kind != kind.None && inferred.Kind != kind.List {
		j.report(diag.Error, diag.WrongType, f.at, "%s.%s is of type %s, so it cannot have a min or max", j.spec.name, f.name, inferred)
	}
	return inferred
}

func (j *job) reject(f *field, r *row, problem string) value.Value {
	j.report(diag.Error, diag.WrongType, f.at, "%s: %s", j.labelOf(r), problem)
	return value.OfUnknown(value.WrongType, f.name, problem)
}

func (j *job) labelOf(r *row) string { return recordLabel(j.spec.name, r.Name, r.Source) }

func brief(v value.Value) string {
	const longest = 60
	if text := []rune(v.String()); len(text) > longest {
		return string(text[:longest]) + "..."
	}
	return v.String()
}

func bounds(c *table.Column) string {
	switch {
	case c.Max == nil:
		return fmt.Sprint("at least ", *c.Min)
	case c.Min == nil:
		return fmt.Sprint("at most ", *c.Max)
	default:
		return fmt.Sprint("from ", *c.Min, " to ", *c.Max)
	}
}

// evidence ends a message with the first few numbers that a value came from.
func evidence(inputs []table.Input) string {
	const shown = 3
	var parts []string
	for _, in := range inputs {
		if in.Value.IsNumber() && len(parts) < shown {
			parts = append(parts, fmt.Sprintf("%s is %s at %s", in.Field, in.Value, diag.Position(in.Origin.File, in.Origin.Line)))
		}
	}
	if parts == nil {
		return ""
	}
	return "; " + strings.Join(parts, ", ")
}

// resolveTypes looks up the C# types that the recipe names, before any asset is read.
func (r *Recipe) resolveTypes(p *project.Project) (map[*field]table.Type, error) {
	check := &reader{listing: r.listing}
	for _, name := range r.typeNames {
		if _, err := p.Code().ParseType(name.text); err != nil {
			check.failAt(diag.RecipeValue, name.at, "%v", err)
		}
	}
	stated := map[*field]table.Type{}
	for _, spec := range r.tables {
		for _, f := range spec.fields {
			if f.stated != nil {
				stated[f] = check.resolveType(f.stated, p)
			}
		}
	}
	if len(check.mistakes) > 0 {
		return nil, check.mistakes.Sorted()
	}
	return stated, nil
}

func (r *reader) resolveType(stated *statedType, p *project.Project) table.Type {
	name := stated.element.text
	t, builtin := table.TypeNamed(name)
	if !builtin {
		enum, err := p.Code().ParseType(name)
		if err != nil || enum.Kind != value.Enum {
			hint := wording.Hint(name, slices.Concat(table.TypeNames(), p.Code().TypeNames()))
			if err == nil {
				hint = ""
			}
			r.failAt(diag.RecipeValue, stated.element.at, "%s", noSuchType(name, hint))
		}
		t = table.Type{Kind: kind.Enum, Enum: enum}
	}
	for range stated.depth {
		t = table.ListOf(t)
	}
	return t
}
