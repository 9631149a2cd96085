package recipe

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// field is one column as the recipe describes it.
type field struct {
	definition
	column table.Column // without its Type
	stated *statedType  // nil to infer the type
}

// statedType is a `type`: a built-in type or a C# enum, inside some lists.
type statedType struct {
	element located
	depth   int
}

func fieldKeys() []string {
	return []string{"value", "unresolved", "type", "unit", "doc", "min", "max", "better", "max_change"}
}

func (r *reader) fields(n *node) []*field {
	entries := r.entries(n, "fields")
	if n != nil && (isAbsent(n) || isMapping(n) && len(entries) == 0) {
		r.fail(diag.RecipeValue, n, "a table needs at least one field")
	}
	r.distinctByCase(entries)
	fields := make([]*field, len(entries))
	for i, e := range entries {
		r.nameShaped(e, "a field", identifier)
		fields[i] = r.field(e)
	}
	return fields
}

func (r *reader) field(e entry) *field {
	what := "the field " + e.name
	keys := map[string]*node{"value": e.value}
	if isLongForm(e.value) {
		keys = r.object(e.value, what, fieldKeys())
	}
	if (keys["value"] == nil) == (keys["unresolved"] == nil) {
		r.fail(diag.RecipeKey, e.key, "%s needs either `value` with a formula or `unresolved` with a reason", what)
	}
	f := &field{
		definition: definition{
			name: e.name, role: table.FieldRole, at: start(e.key),
			formula: r.expression(keys["value"], what), unresolved: r.text(keys["unresolved"], "unresolved"),
		},
		stated: r.statedType(keys["type"]),
		column: table.Column{
			Name: e.name, Line: e.key.Line, Unit: r.unit(keys["unit"]), Doc: r.text(keys["doc"], "doc"),
			Min: r.number(keys["min"], "min"), Max: r.number(keys["max"], "max"),
			Better:    table.Better(r.choice(keys["better"], "better", []string{string(table.Higher), string(table.Lower)})),
			MaxChange: r.percent(keys["max_change"], "max_change"),
		},
	}
	if f.formula != nil {
		f.column.Formula = f.formula.String()
	}
	r.checkBounds(f)
	return f
}

func (r *reader) checkBounds(f *field) {
	low, high := f.column.Min, f.column.Max
	if low != nil && high != nil && *low > *high {
		r.failAt(diag.RecipeValue, f.at, "the field %s has a min of %v, above its max of %v", f.name, *low, *high)
	}
	if f.stated == nil || low == nil && high == nil {
		return
	}
	if element, ok := table.TypeNamed(f.stated.element.text); ok && !element.Numeric() {
		r.failAt(diag.RecipeValue, f.at, "the field %s is of type %s, so it cannot have a min or max", f.name, element)
	}
}

const maxUnitLength = 40

func (r *reader) unit(n *node) string {
	unit := r.text(n, "unit")
	if len(unit) > maxUnitLength || strings.ContainsFunc(unit, unicode.IsControl) {
		r.wrong(n, "unit", "a short label on one line, such as m/s")
	}
	return unit
}

var (
	listType      = regexp.MustCompile(`^(?:(.+)\[\]|[Ll]ist<(.+)>)$`)
	qualifiedName = regexp.MustCompile(`^[\pL_][\pL\p{Nd}_.]*$`)
)

func (r *reader) statedType(n *node) *statedType {
	name := r.text(n, "type")
	if name == "" {
		return nil
	}
	depth := 0
	for match := listType.FindStringSubmatch(name); match != nil; match = listType.FindStringSubmatch(name) {
		name, depth = match[1]+match[2], depth+1
	}
	// Enums are capitalised, and only the project's C# can tell whether one exists.
	_, builtin := table.TypeNamed(name)
	hint := wording.Hint(name, table.TypeNames())
	if !builtin && (!qualifiedName.MatchString(name) || hint != "" && name == strings.ToLower(name)) {
		r.fail(diag.RecipeValue, n, "%s", noSuchType(name, hint))
	}
	return &statedType{located{name, start(n)}, depth}
}

func noSuchType(name, hint string) string {
	if hint == "" || name == "list" {
		hint = "; choose from " + strings.Join(table.TypeNames(), ", ") + ", a C# enum, or a list such as int[]"
	}
	return "there is no column type called " + name + hint
}
