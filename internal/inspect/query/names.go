package query

// This file says what a bare name means for one record.

import (
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/lookup"
	"github.com/unity2data/unity2data/internal/compute/recipe"
)

// record is a row, with the fields of its object that have been read.
type record struct {
	*recipe.Row
	fields map[string]formula.Value
}

// meaning gives a name's value, which is none for a record that lacks it.
type meaning func(*record) formula.Value

// eval computes t for one record. What cannot be computed because the record
// has no such field, or holds none there, is none rather than unknown: classes
// of one family differ, and so do the modes of one weapon. With an `or` it
// stays unknown, since the part after that might have given a result.
func (q *query) eval(t *term, r *record) formula.Value {
	absent := false
	v := r.Eval(t.formula, func(name string) (formula.Value, bool) {
		var v formula.Value
		if s := t.statistics[name]; s != nil {
			v = q.beside(s, r)
		} else if labelled := t.labels[name]; labelled != nil {
			v = q.eval(labelled, r)
		} else if means := q.meanings[name]; means != nil {
			v = means(r)
		} else {
			return r.Lookup(name) // an assumption, for the recipe's functions
		}
		absent = absent || v.Kind() == kind.None
		return v, true
	})
	if absent && !t.hasOr && v.Why().Code == value.FormulaError {
		return formula.Value{}
	}
	return v
}

// resolve finds what each name in t means. Columns do not see each other's labels,
// so `damage = damage * 2` reads the stored one, and only a sort prefers a label to a field.
func (q *query) resolve(t *term) (err error) {
	t.walk(func(t *term) {
		for _, name := range t.names {
			if q.meanings[name] == nil {
				q.meanings[name] = q.meaningOf(name)
			}
			isField, labelled := q.meanings[name] != nil, q.labelled[name]
			switch {
			case labelled != nil && (t.flag == sortFlag && !t.inner || !isField && (t.flag == sortFlag || t.flag == whereFlag)):
				t.labels[name] = labelled
			case isField, name == countName && len(q.keys) > 0 && t.flag != groupFlag && !t.inner:
			case err == nil:
				err = t.errorf("%s has no field %s%s", q.name, name, q.hint(name))
			}
		}
	})
	return err
}

func (q *query) meaningOf(name string) meaning {
	fromRecipe := func(r *record) formula.Value { v, _ := r.Lookup(name); return v }
	inRecipe, identity := slices.Contains(q.rows.Scope.Variables, name), identityOf(name)
	switch {
	case inRecipe && (!q.ofClass || name == "self"):
		return fromRecipe
	case identity != nil && !q.ofClass:
		return identity
	}
	for _, spelling := range lookup.FieldSpellings(name) {
		if slices.ContainsFunc(q.records, func(r *record) bool {
			v := q.member(r, spelling)
			return v.Why().Code != value.MissingField && (v.Kind() != kind.Unknown || r.Self.Opaque() == nil)
		}) {
			return q.field(spelling)
		}
	}
	switch {
	case identity != nil:
		return identity
	case inRecipe:
		return fromRecipe
	case !slices.ContainsFunc(q.records, func(r *record) bool { return r.Self.Opaque() == nil }):
		return q.field(name) // no object can tell
	default:
		return nil
	}
}

func (q *query) field(name string) meaning {
	return func(r *record) formula.Value {
		if v := q.member(r, name); v.Why().Code != value.MissingField {
			return v
		}
		return formula.Value{}
	}
}

// member reads a member of the record's object, once.
func (q *query) member(r *record, name string) formula.Value {
	v, done := r.fields[name]
	if !done {
		v = r.Eval(q.parsed("self["+strconv.Quote(name)+"]"), r.Lookup)
		r.fields[name] = v
	}
	return v
}

// identityOf returns nil for a name that is not one of identityNames.
func identityOf(name string) meaning {
	i := slices.Index(identityNames(), name)
	if i < 0 {
		return nil
	}
	return func(r *record) formula.Value {
		return formula.FromData(value.OfString([]string{r.Name, r.ID, r.Source, r.Object.Node, r.Object.Type}[i]))
	}
}

func identityNames() []string { return []string{"name", "id", "source", "node", "class"} }

func (q *query) hint(name string) string {
	const shown = 12
	names := q.allNames(q.records)
	hint := wording.Hint(name, slices.Concat(names, identityNames()))
	switch {
	case hint != "" || len(names) == 0:
		return hint
	case len(names) > shown:
		names = append(names[:shown], "and "+strconv.Itoa(len(names)-shown)+" more")
	}
	return `; text goes in quotes, as in "` + name + `", and the fields are ` + strings.Join(names, ", ")
}

// allNames returns a table's columns, or every field that one of the objects stores.
func (q *query) allNames(records []*record) []string {
	var names []string
	if !q.ofClass {
		for _, column := range q.rows.Columns {
			names = append(names, column.Name)
		}
		return names
	}
	seen := map[string]bool{"m_Name": true, "serializedVersion": true}
	for _, r := range records {
		for _, m := range r.Self.Fields().Members() {
			if !seen[m.Name] {
				seen[m.Name], names = true, append(names, m.Name)
			}
		}
	}
	return names
}

// parsed returns a formula that this package wrote.
func (q *query) parsed(text string) *formula.Formula {
	if q.formulas[text] == nil {
		q.formulas[text], _ = formula.Parse(text)
	}
	return q.formulas[text]
}

// apply computes a formula of x.
func (q *query) apply(text string, x formula.Value) formula.Value {
	return q.rows.Eval(q.parsed(text), func(name string) (formula.Value, bool) { return x, name == "x" })
}
