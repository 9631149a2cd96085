package recipe

import (
	"maps"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// indexSuffix turns the name of a `for` item into the name of its position.
const indexSuffix = "_index"

// tableSpec is one table as the recipe describes it.
type tableSpec struct {
	name, doc string
	notes     []string
	line      int
	each      []located
	in        []string
	nested    bool
	watches   []Watch

	loops, lets            []*definition
	fields                 []*field
	where, recordName, key *expression
	allFields              *expression
	// scope holds what the table's formulas can name, besides self and the
	// assumptions. A field is left out when something else has its name.
	scope map[string]*definition
}

// classes returns what `each` names, for people to read.
func (s *tableSpec) classes() []string {
	names := make([]string, len(s.each))
	for i, class := range s.each {
		names[i] = class.text
	}
	return names
}

// definition is a name that a table gives to a formula.
type definition struct {
	name       string
	role       table.Role
	at         position
	formula    *expression // nil for an unresolved field, and for a `for` index
	unresolved string      // the reason of an unresolved field
	index      *definition // of a `for` item
}

func tableKeys() []string {
	return []string{"each", "in", "nested", "for", "let", "where", "name", "key", "all_fields", "fields", "watch", "doc", "notes"}
}

func (r *reader) tables(n *node, scope formula.Scope) []*tableSpec {
	entries := r.entries(n, "tables")
	r.distinctByCase(entries)
	var specs []*tableSpec
	for _, e := range entries {
		if r.nameShaped(e, "a table", tableName) && pathname.IsDevice(e.name) {
			r.fail(diag.RecipeKey, e.key, "%q cannot name a table, because Windows allows no file of that name", e.name)
		}
		spec := r.table(e)
		r.checkNames(spec, scope)
		r.checkCycles(spec)
		specs = append(specs, spec)
	}
	return specs
}

func (r *reader) table(e entry) *tableSpec {
	what := "the table " + e.name
	keys := r.object(e.value, what, tableKeys())
	if r.require(e.value, what, keys, "each"); keys["all_fields"] == nil {
		r.require(e.value, what, keys, "fields")
	}
	spec := &tableSpec{
		name: e.name, line: e.key.Line, doc: r.text(keys["doc"], "doc"), notes: r.texts(keys["notes"], "notes"),
		in: r.globs(keys["in"], "in"), nested: r.flag(keys["nested"], "nested"), watches: r.watches(keys["watch"], e.name),
		loops: r.definitions(keys["for"], table.ForRole), lets: r.definitions(keys["let"], table.LetRole),
		where: r.expression(keys["where"], "where"), recordName: r.expression(keys["name"], "name"),
		key: r.expression(keys["key"], "key"), fields: r.fields(keys["fields"]), scope: map[string]*definition{},
	}
	if spec.allFields = r.expression(keys["all_fields"], "all_fields"); spec.allFields != nil && spec.allFields.String() == "true" {
		spec.allFields.Formula, _ = formula.Parse(self)
	}
	for _, class := range items(keys["each"]) {
		spec.each = append(spec.each, located{r.text(class, "each"), start(class)})
	}
	if each := keys["each"]; !isAbsent(each) && spec.each == nil {
		r.fail(diag.RecipeValue, each, "each must name at least one class")
	}
	return spec
}

func (r *reader) definitions(n *node, role table.Role) []*definition {
	var all []*definition
	for _, e := range r.entries(n, string(role)) {
		r.variableName(e, "a `"+string(role)+"` value")
		d := &definition{name: e.name, role: role, at: start(e.key), formula: r.expression(e.value, e.name)}
		if role == table.ForRole {
			d.index = &definition{name: e.name + indexSuffix, role: role, at: d.at}
		}
		all = append(all, d)
	}
	return all
}

// checkNames fills in the table's scope stage by stage, and checks each formula
// against what exists by its stage.
func (r *reader) checkNames(spec *tableSpec, recipe formula.Scope) {
	outer := append([]string{self}, recipe.Variables...)
	stage := func() formula.Scope {
		return formula.Scope{Variables: slices.AppendSeq(slices.Clone(outer), maps.Keys(spec.scope)), Functions: recipe.Functions}
	}
	declare := func(d *definition) {
		if other := spec.scope[d.name]; other != nil {
			r.failAt(diag.RecipeKey, d.at, "%s is already defined by `%s` on line %d", d.name, other.role, other.at.line)
		} else if slices.Contains(recipe.Variables, d.name) {
			r.failAt(diag.RecipeKey, d.at, "%s is already an assumption", d.name)
		}
		spec.scope[d.name] = d
	}
	for _, loop := range spec.loops {
		r.checkStage(spec, loop.formula, stage())
		declare(loop)
		declare(loop.index)
	}
	for _, let := range spec.lets {
		declare(let)
	}
	scope := stage()
	for _, let := range spec.lets {
		r.checkStage(spec, let.formula, scope)
	}
	r.checkStage(spec, spec.where, scope)
	r.checkStage(spec, spec.allFields, scope)
	for _, f := range spec.fields {
		if spec.scope[f.name] == nil && !slices.Contains(outer, f.name) && !formula.IsPredefined(f.name) {
			spec.scope[f.name] = &f.definition
		}
	}
	scope = stage()
	for _, f := range spec.fields {
		r.check(f.formula, scope)
	}
	r.check(spec.recordName, scope)
	r.check(spec.key, scope)
}

// checkStage is check, with a better message for a name that a later stage defines.
func (r *reader) checkStage(spec *tableSpec, e *expression, scope formula.Scope) {
	if e == nil {
		return
	}
	all := slices.Concat(spec.loops, spec.lets)
	for _, f := range spec.fields {
		all = append(all, &f.definition)
	}
	for _, name := range e.Names() {
		i := slices.IndexFunc(all, func(d *definition) bool { return d.name == name })
		if i < 0 || slices.Contains(scope.Variables, name) || formula.IsPredefined(name) {
			continue
		}
		r.fail(diag.RecipeFormula, e.node,
			"%s (line %d) is not computed yet: the order is for, let, where, fields; define it earlier", name, all[i].at.line)
		scope.Variables = append(slices.Clip(scope.Variables), name)
	}
	r.check(e, scope)
}

// checkCycles reports each ring of definitions that need one another.
func (r *reader) checkCycles(spec *tableSpec) {
	done := map[*definition]bool{}
	var path []string
	var visit func(d *definition)
	visit = func(d *definition) {
		if from := slices.Index(path, d.name); from >= 0 {
			r.failAt(diag.RecipeFormula, d.at, "%s depends on itself: %s -> %s%s",
				d.name, strings.Join(path[from:], " -> "), d.name, storedFieldHint(d, len(path)-from))
			return
		}
		if done[d] || d.formula == nil {
			return
		}
		done[d], path = true, append(path, d.name)
		for _, name := range d.formula.Names() {
			if used := spec.scope[name]; used != nil && used.role == d.role && d.role != table.ForRole {
				visit(used)
			}
		}
		path = path[:len(path)-1]
	}
	for _, name := range slices.Sorted(maps.Keys(spec.scope)) {
		visit(spec.scope[name])
	}
}

func storedFieldHint(d *definition, ringSize int) string {
	if ringSize > 1 {
		return ""
	}
	return "; the object's own field is self." + d.name
}
