package recipe

import (
	"slices"

	"github.com/unity2data/unity2data/internal/compute/formula"
)

// HasFallback reports whether a formula may replace an unknown with a value,
// so that an input which cannot be read need not show in any cell.
func (r *Recipe) HasFallback() bool {
	return slices.ContainsFunc(r.formulas(), func(f *formula.Formula) bool { return f.Calls("or_else") })
}

// ReadsMember reports whether a formula spells out the named member, of whatever class.
func (r *Recipe) ReadsMember(name string) bool {
	return slices.ContainsFunc(r.formulas(), func(f *formula.Formula) bool { return f.ReadsMember(name) })
}

// formulas returns those of the functions, `given` and tables, in no order.
func (r *Recipe) formulas() []*formula.Formula {
	var all []*formula.Formula
	for _, function := range r.functions {
		all = append(all, function.Body)
	}
	for _, g := range r.givens {
		all = append(all, g.formula.Formula)
	}
	for _, spec := range r.tables {
		for _, e := range spec.expressions() {
			all = append(all, e.Formula)
		}
	}
	return all
}

func (s *tableSpec) expressions() []*expression {
	expressions := []*expression{s.where, s.recordName, s.key, s.allFields}
	for _, d := range slices.Concat(s.loops, s.lets) {
		expressions = append(expressions, d.formula)
	}
	for _, f := range s.fields {
		expressions = append(expressions, f.formula)
	}
	return slices.DeleteFunc(expressions, func(e *expression) bool { return e == nil })
}
