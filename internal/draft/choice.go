package draft

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
)

// branch is a formula that applies when a condition holds; always, if that is empty.
type branch struct{ when, then string }

// choice is the first of its branches that applies. The last one always does.
type choice []branch

func always(formula string) choice { return choice{{then: formula}} }

// lines returns the formula with a line for each branch.
func (c choice) lines() []string {
	lines := make([]string, len(c))
	for i, b := range c {
		if lines[i] = b.then; b.when != "" {
			lines[i] = b.when + " ? " + b.then + " :"
		}
	}
	return lines
}

func (c choice) String() string { return strings.Join(c.lines(), " ") }

// reason returns why a choice is unresolved, if it is nothing else.
func (c choice) reason() (string, bool) {
	quoted, ok := strings.CutPrefix(c.String(), "unresolved(")
	reason, err := strconv.Unquote(strings.TrimSuffix(quoted, ")"))
	return reason, ok && err == nil
}

const indistinct = "init cannot tell this record from another with a different formula"

// chooser joins the formulas of several records into one that tells them apart.
type chooser struct {
	formulaOf func(*record) string
	compute   func(r *record, formula string) value.Value
	// usual is the formula for a record that no test matches, if that is not to be the commonest.
	usual string
	// byObject keeps to what is known of an object before its slots are.
	byObject bool
}

// group is the records that have one formula, or one value of a key.
type group struct {
	text    string
	records []*record
}

func groupBy(records []*record, text func(*record) string) []group {
	var groups []group
	places := map[string]int{}
	for _, r := range records {
		t := text(r)
		if _, ok := places[t]; !ok {
			places[t], groups = len(groups), append(groups, group{text: t})
		}
		groups[places[t]].records = append(groups[places[t]].records, r)
	}
	return groups
}

// choose tests a record's class, then the switches that its code reads, and its name only if all else fails.
func (c chooser) choose(records []*record) choice {
	const class = "type(self)"
	if c.decides(class, records) {
		return c.chooseBy(records, class)
	} else if key := c.bestKey(records); slices.Contains(records[0].Traits, key) && c.decides(key, records) {
		return c.chooseBy(records, key)
	}
	return c.chooseBy(records, class)
}

// decides reports whether the records that agree in a key have one formula.
func (c chooser) decides(key string, records []*record) bool {
	return !slices.ContainsFunc(groupBy(records, func(r *record) string { return c.literal(r, key) }), func(g group) bool {
		return len(groupBy(g.records, c.formulaOf)) > 1
	})
}

func (c chooser) chooseBy(records []*record, key string) choice {
	if groups := groupBy(records, c.formulaOf); len(groups) == 1 {
		return always(groups[0].text)
	} else if key == "" {
		if key = c.bestKey(records); key == "" {
			return always(unresolvedFormula(indistinct))
		}
	}
	// The values of the key that lead to the same choice share a test.
	type outcome struct {
		choice choice
		values []string
		size   int
	}
	var outcomes []*outcome
	places := map[string]*outcome{}
	for _, g := range groupBy(records, func(r *record) string { return c.literal(r, key) }) {
		inner := c.chooseBy(g.records, "")
		if places[inner.String()] == nil {
			places[inner.String()] = &outcome{choice: inner}
			outcomes = append(outcomes, places[inner.String()])
		}
		o := places[inner.String()]
		o.values, o.size = append(o.values, g.text), o.size+len(g.records)
	}
	// The last needs no test, and is what a record that is added later gets.
	slices.SortStableFunc(outcomes, func(a, b *outcome) int {
		return cmp.Or(truth(a.choice.String() == c.usual)-truth(b.choice.String() == c.usual), len(a.values)-len(b.values), a.size-b.size)
	})
	var joined choice
	for _, o := range outcomes[:len(outcomes)-1] {
		for _, b := range o.choice {
			joined = append(joined, branch{strings.TrimSuffix(test(key, o.values)+" and "+b.when, " and "), b.then})
		}
	}
	joined = append(joined, outcomes[len(outcomes)-1].choice...)
	for n := len(joined); n > 1 && joined[n-2].then == joined[n-1].then; n-- {
		joined = slices.Delete(joined, n-2, n-1)
	}
	return joined
}

func test(key string, values []string) string {
	switch {
	case len(values) > 1:
		return key + " in [" + strings.Join(values, ", ") + "]"
	case values[0] == "true":
		return key
	case values[0] == "false":
		return "not " + key
	}
	return key + " == " + values[0]
}

// bestKey returns a formula whose value decides a record's formula, or failing that one that splits the records; "" if none does.
func (c chooser) bestKey(records []*record) string {
	var traits []string
	for _, g := range groupBy(records, c.formulaOf) {
		traits = append(traits, g.records[0].Traits...)
	}
	traits = distinct(traits)
	slices.SortStableFunc(traits, func(a, b string) int { return len(a) - len(b) })
	identities := []string{"asset_name(self)", "name(self)", "asset_path(self)", "path(self)"}
	if records[0].isRepeated() && !c.byObject {
		identities = slices.Insert(identities, 0, records[0].ownName(), "slot")
	}
	if c.byObject || c.usual != "" {
		traits = nil
	}
	splits := ""
	for i, key := range append(traits, identities...) {
		groups := groupBy(records, func(r *record) string { return c.literal(r, key) })
		if len(groups) < 2 || slices.ContainsFunc(groups, func(g group) bool { return g.text == "" }) {
			continue
		}
		if c.decides(key, records) {
			return key
		} else if splits == "" && i >= len(traits) {
			splits = key
		}
	}
	return splits
}

// literal returns a key's value for a record as a formula writes it, or "" if it has none.
func (c chooser) literal(r *record, key string) string {
	if key == "slot" {
		return strconv.Itoa(r.slot)
	}
	switch v := c.compute(r, key); v.Kind() {
	case value.Bool, value.Int:
		return v.String()
	case value.String:
		return strconv.Quote(v.Text())
	case value.Enum:
		if name, ok := v.Type().Enum.NameOf(v.Int()); ok && !v.Type().Enum.Flags {
			return strconv.Quote(name)
		}
	}
	return ""
}

func unresolvedFormula(reason string) string { return "unresolved(" + strconv.Quote(reason) + ")" }
