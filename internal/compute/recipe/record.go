package recipe

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// maxCombinations bounds what the `for` lists of one object may multiply to.
const maxCombinations = 100_000

// expansion turns one object into its records.
type expansion struct {
	*job
	object *project.Object
	harvest
	combinations int
	lazy         bool // leave each record's fields to be computed on demand
}

func (j *job) harvest(o *project.Object) harvest {
	x := &expansion{job: j, object: o}
	x.expandAll()
	return x.harvest
}

func (x *expansion) expandAll() {
	j := x.job
	x.expand(j.newFrame(formula.OfObject(x.object)), j.spec.loops)
	if x.combinations > maxCombinations {
		x.rows = nil
		j.report(diag.Error, diag.LimitExceeded, j.spec.loops[0].at,
			"%s: the `for` lists give more than %d combinations; filter them", x.label(x.defaultName()), maxCombinations)
		x.skip(&value.Why{Code: value.LimitExceeded, Text: "the `for` lists give too many combinations"})
	}
}

// expand binds the next `for` name to each of its items in turn.
func (x *expansion) expand(outer *frame, loops []*definition) {
	if len(loops) == 0 {
		x.record(outer)
		return
	}
	loop := loops[0]
	list := outer.evaluate(loop.formula)
	outer.flushWarnings(x.label(x.defaultName()))
	switch k := list.value.Kind(); k {
	case kind.List, kind.None:
	case kind.Unknown:
		x.skip(list.value.Why().After("the list for " + loop.name + " is unknown: "))
	default:
		x.report(diag.Error, diag.WrongType, loop.at, "%s: `for` needs a list, but %s is of type %s", x.label(x.defaultName()), loop.name, k)
		x.skip(&value.Why{Code: value.WrongType, Subject: loop.name, Text: loop.name + " is not a list"})
	}
	for i, item := range list.items() {
		if x.combinations++; x.combinations > maxCombinations {
			return
		}
		inner := &frame{job: x.job, session: outer.session, self: outer.self, values: maps.Clone(outer.values)}
		inner.values[loop] = item
		inner.values[loop.index] = item.position(i)
		if x.mayGive(inner, x.spec.loops[:len(x.spec.loops)-len(loops)+1]) {
			x.expand(inner, loops[1:])
		}
	}
}

func (x *expansion) skip(why *value.Why) {
	x.gaps = append(x.gaps, table.Gap{Path: x.object.Asset().Path, Reason: x.defaultName() + ": " + why.Text, Code: why.Code})
}

func (x *expansion) record(f *frame) {
	if !x.passes(f) {
		return
	}
	r := row{Record: table.Record{Name: x.name(f), Source: x.object.Asset().Path, Object: identify(x.object)}}
	defer f.flushWarnings(x.label(r.Name)) // only now is it named, and known not to be dropped by `where`
	var known bool
	if r.Key, known = x.key(f); !known {
		return
	}
	if r.ID = x.id(r.Key); x.only != nil && r.ID != x.only.id {
		return
	}
	if x.lazy {
		r.frame = f
		x.rows = append(x.rows, r)
		return
	}
	cells := make([]*computed, len(x.spec.fields))
	for i, field := range x.spec.fields {
		cells[i] = f.named(&field.definition)
		r.Cells = append(r.Cells, table.Cell{Value: cells[i].value.Data(), Trace: cells[i].trace()})
		r.types = append(r.types, shapeOf(cells[i].value))
	}
	r.Variables, r.Conditions = f.variables(), f.conditions
	if x.only == nil {
		r.Overrides = x.sceneOverrides(r.Name, cells)
	}
	x.reach(&r.Record)
	x.rows = append(x.rows, r)
}

// passes applies `where`. A record that may belong is kept.
func (x *expansion) passes(f *frame) bool {
	where := x.spec.where
	if where == nil {
		return true
	}
	verdict := f.condition(where)
	truth, fits := table.Type{Kind: kind.Bool}.Fit(verdict.Data())
	switch {
	case verdict.Kind() == kind.Unknown:
		x.report(diag.Warning, diag.UnknownWhere, start(where.node),
			"%s is kept, though `where` is unknown: %s", x.label(x.defaultName()), verdict.Reason())
	case !fits:
		x.report(diag.Error, diag.WrongType, start(where.node),
			"%s: `where` must be true or false, but is %s", x.label(x.defaultName()), verdict)
	default:
		return truth.Bool()
	}
	return true
}

func (x *expansion) name(f *frame) string {
	if x.spec.recordName != nil {
		if name := f.evaluate(x.spec.recordName).value; name.Kind() != kind.Unknown && name.Kind() != kind.None {
			return cmp.Or(name.Text(), x.defaultName())
		}
	}
	return x.defaultName()
}

func (x *expansion) defaultName() string {
	file := path.Base(x.object.Asset().Path)
	return cmp.Or(x.object.Name(), strings.TrimSuffix(file, path.Ext(file)))
}

// key reports false, and notes a gap, for a record that can have no id.
func (x *expansion) key(f *frame) (string, bool) {
	var items []formula.Value
	if x.spec.key != nil {
		items = append(items, f.condition(x.spec.key))
	} else {
		for _, loop := range x.spec.loops {
			items = append(items, f.values[loop].value)
		}
	}
	parts := make([]string, len(items))
	for i, item := range items {
		if item.Kind() == kind.Unknown {
			x.skip(item.Why().After("a record's key is unknown: "))
			return "", false
		}
		parts[i] = x.keyPart(item)
	}
	return strings.Join(parts, ":"), true
}

// keyPart falls back on a digest of the value for a struct, which has no id.
func (x *expansion) keyPart(item formula.Value) string {
	if key, ok := item.Key(); ok {
		return key
	}
	x.report(diag.Warning, diag.UnstableKey, position{line: x.spec.line},
		"the records of %s are keyed by a whole %s, so any edit to one gives it a new id; set `key` to a member that stays the same",
		x.spec.name, item.Kind())
	digest := sha256.Sum256([]byte(item.Data().String()))
	return fmt.Sprintf("%x", digest[:6])
}

func (x *expansion) id(key string) string {
	if key == "" {
		return objectID(x.object)
	}
	return objectID(x.object) + ":" + key
}

func (x *expansion) label(name string) string {
	return recordLabel(x.spec.name, name, x.object.Asset().Path)
}

func recordLabel(tableName, name, source string) string {
	return tableName + "/" + name + " (" + source + ")"
}

func identify(o *project.Object) table.Object {
	if o == nil {
		return table.Object{}
	}
	asset := o.Asset()
	id := table.Object{Path: asset.Path, GUID: asset.GUID, ID: o.ID(), Type: o.Type(), Node: o.Node()}
	if origin := o.Origin(); origin.File == asset.Path {
		id.Line = origin.Line
	}
	return id
}
