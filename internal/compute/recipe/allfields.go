package recipe

// This file turns `all_fields` into ordinary fields, by writing the formula
// that reads each, so that they have types and provenance like any other.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// The limits of all_fields.
const (
	maxOutlineDepth  = 12
	maxTakenColumns  = 2000
	managedClassName = "type"
)

// outline is the union of the shapes that one place has in all records.
type outline struct {
	name    string
	seen    int // how many records, or items, have the place
	members []*outline
	byName  map[string]*outline
	items   *outline // of a list of structs

	plain   table.Type
	managed bool // it holds SerializeReference objects
	mixed   bool // no one column type holds it
}

func (o *outline) add(v value.Value, depth int) {
	o.seen++
	computed := formula.FromData(v)
	switch s := shapeOf(computed); {
	case s.problem == "":
		if t := v.Type(); v.Kind() == value.List && v.Len() == 0 && t != nil && t.Elem != nil && isSpread(t.Elem) {
			o.itemOutline().addMembers(t.Elem.Zero(), depth)
			return
		}
		wider, ok := table.Unify(o.plain, s.Type)
		o.plain, o.mixed = wider, o.mixed || !ok
	case depth >= maxOutlineDepth:
		o.mixed = true
	case computed.Kind() == kind.List:
		for _, item := range v.Items() {
			o.itemOutline().add(item, depth+1)
		}
	default:
		o.addMembers(v, depth)
	}
}

func isSpread(t *value.Type) bool {
	return t.Kind == value.Struct && (t.Managed || formula.FromData(t.Zero()).Kind() == kind.Struct)
}

func (o *outline) itemOutline() *outline {
	if o.items == nil {
		o.items = &outline{}
	}
	return o.items
}

func (o *outline) addMembers(v value.Value, depth int) {
	o.managed = o.managed || v.ManagedClass() != ""
	for _, m := range v.Members() {
		if m.Name == "serializedVersion" || depth == 0 && (m.Name == "m_Name" || m.Name == "m_Enabled") || depth >= maxOutlineDepth {
			continue
		}
		if o.byName[m.Name] == nil {
			if o.byName == nil {
				o.byName = map[string]*outline{}
			}
			o.byName[m.Name] = &outline{name: m.Name}
			o.members = append(o.members, o.byName[m.Name])
		}
		o.byName[m.Name].add(m.Value, depth+1)
	}
}

// takenColumn is a path's names joined by underscores, and the formula that reads it.
type takenColumn struct{ name, formula string }

// columns returns those of the place that the formula at reads.
func (o *outline) columns(name, at string) []takenColumn {
	var all []takenColumn
	switch isSpread := o.items != nil || o.members != nil || o.managed; {
	case o.mixed || isSpread && o.plain.Kind != kind.None && o.plain.Kind != kind.List:
		return []takenColumn{{name, "string(" + at + ")"}}
	case !isSpread:
		return []takenColumn{{name, at}}
	case o.items != nil:
		for _, c := range o.items.columns(name, "#") {
			all = append(all, takenColumn{c.name, "map(" + at + ", " + c.formula + ")"})
		}
		return all
	case o.managed:
		all = append(all, takenColumn{name + "_" + managedClassName, at + `?.["$type"]`})
	}
	for _, m := range o.members {
		quoted, member := strconv.Quote(m.name), at+"."+m.name
		if !identifier.MatchString(m.name) || !readable(m.name) {
			member = at + "[" + quoted + "]"
		}
		for _, c := range m.columns(name+"_"+m.name, member) {
			if m.seen < o.seen {
				c.formula = "has(" + at + ", " + quoted + ") ? (" + c.formula + ") : none"
			}
			all = append(all, c)
		}
	}
	return all
}

// withAllFields returns the table with a field for all that its all_fields holds in any record.
// They come first, and a field that the recipe spells out takes the place of one with its name.
func (j *job) withAllFields() *tableSpec {
	source, spec := j.spec.allFields, *j.spec
	at := source.String()
	if !qualifiedName.MatchString(at) {
		at = "(" + at + ")"
	}
	var taken []takenColumn
	if root := j.outlineOfAll(); root.members != nil || root.managed {
		taken = root.columns("", at)
	}
	if len(taken) > maxTakenColumns {
		j.report(diag.Error, diag.LimitExceeded, start(source.node), "all_fields gives %s more than %d columns; name the fields that are wanted", spec.name, maxTakenColumns)
		taken = taken[:maxTakenColumns]
	}
	own, used := slices.Clone(spec.fields), map[string]bool{}
	spec.fields = nil
	for _, c := range taken {
		name := distinctName(c.name, used)
		if i := slices.IndexFunc(own, func(f *field) bool { return strings.EqualFold(f.name, name) }); i >= 0 {
			spec.fields = append(spec.fields, own[i])
			own = slices.Delete(own, i, i+1)
		} else if parsed, _ := formula.Parse(c.formula); parsed != nil {
			spec.fields = append(spec.fields, &field{
				definition: definition{name: name, role: table.FieldRole, at: start(source.node), formula: &expression{Formula: parsed, node: source.node, written: true}},
				column:     table.Column{Name: name, Line: source.node.Line, Formula: c.formula},
			})
		}
	}
	spec.fields = append(spec.fields, own...)
	return &spec
}

func (j *job) outlineOfAll() *outline {
	root := &outline{}
	rows, _ := j.uncomputed()
	for _, row := range rows {
		v := row.Eval(j.spec.allFields.Formula, row.frame.lookUp)
		root.seen++
		switch v.Kind() {
		case kind.Ref:
			if o, _ := j.project.Follow(v.Data().Target()); o != nil {
				root.addMembers(o.Fields(), 0)
			}
		case kind.Struct:
			root.addMembers(v.Data(), 0)
		case kind.None:
		case kind.Unknown:
			j.report(diag.Warning, diag.UnknownValue, start(j.spec.allFields.node),
				"%s: all_fields is unknown: %s", recordLabel(j.spec.name, row.Name, row.Source), v.Reason())
		default:
			j.report(diag.Error, diag.WrongType, start(j.spec.allFields.node),
				"%s: all_fields must be an object, such as self, or a struct, but is %s", recordLabel(j.spec.name, row.Name, row.Source), v)
		}
	}
	return root
}

var notInNames = regexp.MustCompile(`[^\pL\p{Nd}_]+`)

// distinctName makes a path a field's name that differs from those used by more than case.
func distinctName(path string, used map[string]bool) string {
	base := wording.Clip(notInNames.ReplaceAllString(strings.TrimPrefix(path, "_"), "_"), maxNameLength-10, "")
	if !identifier.MatchString(base) {
		base = "_" + base
	}
	name := base
	for n := 2; used[strings.ToLower(name)]; n++ {
		name = base + "_" + strconv.Itoa(n)
	}
	used[strings.ToLower(name)] = true
	return name
}
