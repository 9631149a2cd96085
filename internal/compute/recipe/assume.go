package recipe

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
)

func assumptionKeys() []string { return []string{"value", "unit", "doc"} }

func (r *reader) assumptions(n *node) []table.Assumption {
	var all []table.Assumption
	for _, e := range r.entries(n, "assume") {
		r.variableName(e, "an assumption")
		a := table.Assumption{Name: e.name, Line: e.key.Line}
		stated := e.value
		if slices.ContainsFunc(r.entriesOf(stated), func(e entry) bool { return slices.Contains(assumptionKeys(), e.name) }) {
			what := "the assumption " + e.name
			keys := r.object(stated, what, assumptionKeys())
			r.require(stated, what, keys, "value")
			stated, a.Unit, a.Doc = keys["value"], r.unit(keys["unit"]), r.text(keys["doc"], "doc")
		}
		if stated != nil && isAbsent(stated) && stated.Value == "" {
			r.fail(diag.RecipeValue, e.key, "the assumption %s needs a value", e.name)
		}
		a.Value = r.literal(stated, "an assumption")
		a.Default = a.Value
		all = append(all, a)
	}
	return all
}

// entriesOf is entries for a node that need not be a mapping.
func (r *reader) entriesOf(n *node) []entry {
	if !isMapping(n) {
		return nil
	}
	return r.entries(n, "")
}

// Set replaces an assumption, as --set NAME=TEXT does. The new value must be of
// the recipe's kind, so that a typo cannot turn a number into text.
func (r *Recipe) Set(name, text string) error {
	var names []string
	for i := range r.Assumptions {
		a := &r.Assumptions[i]
		if names = append(names, a.Name); a.Name != name {
			continue
		}
		v, ok := replacement(a.Default, text)
		if !ok {
			return fmt.Errorf("%s must be %s, like the recipe's %s, not %q", name, kindOf(a.Default), a.Default, text)
		}
		a.Value = v
		return nil
	}
	if len(names) == 0 {
		return fmt.Errorf("cannot set %q: %s has no `assume` section", name, r.File)
	}
	return fmt.Errorf("%s has no assumption called %q%s", r.File, name, choices(name, names))
}

func replacement(stated value.Value, text string) (value.Value, bool) {
	if stated.Kind() == value.String {
		return value.OfString(text), true
	}
	v, err := parseLiteral(text)
	if stated.Kind() == value.Double && v.IsNumber() {
		v = value.OfDouble(v.Float()) // so that a column of floats stays one
	}
	return v, err == nil && (stated.Kind() == value.None || kindOf(v) == kindOf(stated))
}

func kindOf(v value.Value) string {
	switch {
	case v.IsNumber():
		return "a number"
	case v.Kind() == value.Bool:
		return "true or false"
	case v.Kind() == value.List:
		return "a list"
	case v.Kind() == value.Struct:
		return "a mapping"
	default:
		return "a plain value"
	}
}
