package recipe

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// mostRepeated is how many inputs or items a shared part may have for each record to list them itself.
const mostRepeated = 100

// share marks the parts of the formulas that are the same for every record.
func (r *Recipe) share() {
	for _, function := range r.functions {
		function.Body.Share(func(name string) bool { return slices.Contains(function.Params, name) }, r.functionSearches, r.functions)
	}
	for _, spec := range r.tables {
		s := &sharing{Recipe: r, spec: spec, varying: map[string]bool{}, costly: map[*expression]bool{}}
		for _, e := range spec.expressions() {
			s.mark(e)
		}
	}
}

// functionSearches looks no deeper than one function, since a search in another is shared there.
func (r *Recipe) functionSearches(name string) bool {
	return r.functions[name] != nil && r.functions[name].Body.Calls("objects")
}

// sharing works out which of a table's names differ among its records.
type sharing struct {
	*Recipe
	spec    *tableSpec
	varying map[string]bool
	costly  map[*expression]bool
}

func (s *sharing) mark(e *expression) bool {
	if _, done := s.costly[e]; !done {
		s.costly[e] = false
		s.costly[e] = e.Share(s.varies, s.searches, s.functions)
	}
	return s.costly[e]
}

func (s *sharing) varies(name string) bool {
	d := s.spec.scope[name]
	if d == nil || d.role == table.ForRole {
		return name == self || d != nil
	}
	if _, done := s.varying[name]; !done {
		s.varying[name] = true
		s.varying[name] = d.formula != nil && slices.ContainsFunc(d.formula.Names(), s.varies)
	}
	return s.varying[name]
}

func (s *sharing) searches(name string) bool {
	d := s.spec.scope[name]
	return d != nil && d.formula != nil && s.mark(d.formula) || s.functionSearches(name)
}

// restOnShared adds a shared part's evidence to c: in full if it is short, and otherwise by name.
func (f *frame) restOnShared(c *computed, part *formula.Shared, line int) {
	used := f.sharedParts.Get(part, func() *computed {
		used := f.evidence(part.Result, table.Trace{Formula: part.Text, Line: line})
		if len(used.inputs) > mostRepeated || part.Value.Len() > mostRepeated {
			used.variable = &table.Variable{Name: part.Text, Role: table.SharedRole, Value: part.Value.Data(), Trace: used.trace()}
			used.own.Shared = append(slices.Clip(used.own.Shared), used.variable)
			used.inputs = nil
			f.reachShared(used.variable)
		}
		return used
	})
	for _, use := range used.own.Uses {
		if use.Role == table.LetRole {
			f.named(f.spec.scope[use.Name]) // so that every record lists the same variables
		}
	}
	if c.restOn(used); used.variable != nil {
		c.own.Uses = append(c.own.Uses, table.Use{Role: table.SharedRole, Name: part.Text})
		return
	}
	c.reads = distinct(append(c.reads, used.reads...))
	c.own.Lines = appendNew(c.own.Lines, used.own.Lines)
	c.own.Uses = appendNew(c.own.Uses, used.own.Uses)
}

func appendNew[T comparable](list, more []T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// shownValue cuts short a long list that a shared variable holds in full.
func (c *computed) shownValue() value.Value {
	if len(c.own.Shared) > 0 && c.value.Kind() == kind.List && c.value.Len() > mostRepeated {
		return value.OfString(c.value.String())
	}
	return c.value.Data()
}

// addSharedVariables gives each record the shared variables that it rests on, marking all but the first use of each.
func addSharedVariables(t *table.Table) {
	seen := map[*table.Variable]bool{}
	for i := range t.Records {
		r := &t.Records[i]
		var used []*table.Variable
		for j := range r.Cells {
			used = appendNew(used, r.Cells[j].Shared)
		}
		for j := range r.Variables {
			used = appendNew(used, r.Variables[j].Shared)
		}
		for j := range r.Conditions {
			used = appendNew(used, r.Conditions[j].Shared)
		}
		for _, shared := range used {
			v := *shared
			v.Repeated, seen[shared] = seen[shared], true
			r.Variables = append(r.Variables, v)
		}
	}
}
