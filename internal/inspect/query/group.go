package query

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// countName is how many records a group has.
const countName = "count"

// group is the records that have the same keys.
type group struct {
	id      string
	keys    []formula.Value
	records []*record
}

// groupBy returns the groups in the order of their keys. With no terms there is one.
func (q *query) groupBy(terms []*term, records []*record) []*group {
	if len(terms) == 0 {
		return []*group{{id: "all", records: records}}
	}
	var groups []*group
	byID := map[string]*group{}
	for _, r := range records {
		keys, parts := make([]formula.Value, len(terms)), make([]string, len(terms))
		for i, t := range terms {
			keys[i] = q.eval(t, r)
			parts[i] = keyText(keys[i])
		}
		id := strings.Join(parts, ":")
		if byID[id] == nil {
			byID[id] = &group{id: id, keys: keys}
			groups = append(groups, byID[id])
		}
		byID[id].records = append(byID[id].records, r)
	}
	slices.SortStableFunc(groups, func(a, b *group) int {
		return slices.CompareFunc(a.keys, b.keys, func(x, y formula.Value) int { return order(x, y, false) })
	})
	return groups
}

// keyText is an object's id, or else JSON that tells unknown from none.
func keyText(v formula.Value) string {
	if v.Kind() == kind.Unknown {
		return "unknown"
	}
	if id, ok := v.Key(); ok && v.Kind() == kind.Ref {
		return id
	}
	return string(new(v.Data()).AppendJSON(nil, value.OneLine))
}

func (g *group) record() table.Record {
	names := make([]string, len(g.keys))
	for i, key := range g.keys {
		names[i] = describe.Value(key.Data())
	}
	if len(names) == 0 {
		names = []string{g.id}
	}
	return table.Record{ID: g.id, Name: strings.Join(names, ", ")}
}

// concernsGroups reports whether a condition names what only a group has.
func (q *query) concernsGroups(t *term) bool {
	return len(q.keys) > 0 && slices.ContainsFunc(t.names, func(name string) bool {
		return q.meanings[name] == nil && !slices.Contains(q.keys, t.labels[name])
	})
}

// isSummary reports whether the answer is about groups: it is grouped, or selects nothing but summaries.
func (q *query) isSummary() bool {
	return len(q.keys) > 0 || len(q.columns) > 0 && !slices.ContainsFunc(q.columns, func(t *term) bool {
		for _, s := range t.statistics {
			if q.gather(s); !s.summarizes() {
				return true
			}
		}
		return len(t.statistics) == 0 || len(t.names) > 0
	})
}

// evalGroup computes t for a group. A key has its one value there, and any other name a list of them.
func (q *query) evalGroup(t *term, g *group) formula.Value {
	keyCalled := func(name string) int {
		return slices.IndexFunc(q.keys, func(key *term) bool { return key.label == name || key.text == name })
	}
	if i := keyCalled(t.text); i >= 0 {
		return g.keys[i]
	}
	each := func(get func(*record) formula.Value) formula.Value {
		items := make([]value.Value, len(g.records))
		for i, r := range g.records {
			items[i] = get(r).Data()
		}
		return formula.FromData(value.OfList(items...))
	}
	return q.rows.Eval(t.formula, func(name string) (formula.Value, bool) {
		s, means := t.statistics[name], q.meanings[name]
		if s != nil {
			if q.gather(s); s.summarizes() {
				return q.over(s, g.records), true
			}
			return each(func(r *record) formula.Value { return q.beside(s, r) }), true
		}
		switch i := keyCalled(name); {
		case i >= 0:
			return g.keys[i], true
		case t.labels[name] != nil:
			return q.evalGroup(t.labels[name], g), true
		case name == countName:
			return formula.FromData(value.OfInt(int64(len(g.records)))), true
		case means == nil || q.isAssumption(name):
			return formula.Value{}, false
		default:
			return each(means), true
		}
	})
}

func (q *query) isAssumption(name string) bool {
	return slices.ContainsFunc(q.assumptions, func(a table.Assumption) bool { return a.Name == name })
}
