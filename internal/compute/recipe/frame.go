package recipe

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// frame holds the names of one record. Each is computed when first read, so a
// `let` that only an untaken branch needs costs nothing and cannot warn.
type frame struct {
	*job
	session    *formula.Session // shared by the records of one object
	self       formula.Value
	values     map[*definition]*computed
	warnings   []warning
	conditions []table.Trace
}

// warning is what went wrong in a formula.
type warning struct {
	located
	exceeded bool // a limit
}

// computed is a formula's value with its evidence.
type computed struct {
	value    formula.Value
	own      table.Trace // without Reads and Inputs
	reads    []*input
	inputs   []*input        // reads, and those of every name used
	variable *table.Variable // of a shared part that is cited by name
}

// input is a table.Input that still has its object, to ask about scenes.
type input struct {
	table.Input
	object *project.Object
}

// inputKey is the same for two reads of one stored value.
type inputKey struct {
	object table.Object
	field  string
	origin value.Origin
}

func (j *job) newFrame(self formula.Value) *frame {
	return &frame{job: j, session: j.evaluator.NewSession(), self: self, values: map[*definition]*computed{}}
}

func (f *frame) lookUp(name string) (formula.Value, bool) {
	if name == self {
		return f.self, true
	}
	if d := f.spec.scope[name]; d != nil {
		return f.named(d).value, true
	}
	v, ok := f.assumed[name]
	return v, ok
}

func (f *frame) named(d *definition) *computed {
	if f.values[d] != nil {
		return f.values[d]
	}
	if d.formula == nil {
		f.values[d] = &computed{value: formula.Unknown(value.LeftUnresolved, d.name, d.unresolved), own: table.Trace{Line: d.at.line}}
		return f.values[d]
	}
	// Parse has ruled out cycles among the names that formulas spell out, but
	// the evaluator also asks whether a bare class name is a variable.
	f.values[d] = &computed{value: formula.Unknown(value.Circular, d.name, d.name+" depends on itself")}
	f.values[d] = f.evaluate(d.formula)
	return f.values[d]
}

func (f *frame) evaluate(e *expression) *computed {
	result := f.session.Eval(e.Formula, f.lookUp)
	for _, w := range result.Warnings {
		f.warnings = append(f.warnings, warning{located{w.Message, f.listing.locateIn(e, w.Offset)}, result.Exceeded})
	}
	return f.evidence(result, table.Trace{Formula: e.String(), Filled: result.Filled, Line: e.node.Line})
}

// evidence completes the trace of a result.
func (f *frame) evidence(result formula.Result, trace table.Trace) *computed {
	c := &computed{value: result.Value, own: trace}
	c.own.Structural = result.Searched || slices.Contains(result.Uses, self)
	for _, in := range result.Inputs {
		c.reads = append(c.reads, &input{
			table.Input{Origin: in.Origin, Object: identify(in.Place.Object), Field: in.Place.Path, Value: in.Value, Incidental: in.Incidental},
			in.Place.Object,
		})
	}
	for _, line := range result.Code {
		c.own.Lines = append(c.own.Lines, table.CodeLine{File: line.File, Line: line.Number, Member: line.Member, Text: line.Text})
	}
	slices.SortFunc(c.own.Lines, func(a, b table.CodeLine) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	c.inputs, c.own.Code = slices.Clone(c.reads), slices.Clip(c.own.Lines)
	for _, member := range result.Given {
		c.own.Uses, c.own.Assumes = append(c.own.Uses, table.Use{Role: table.GivenRole, Name: member}), append(c.own.Assumes, member)
		if used := f.given[member]; used != nil {
			c.restOn(used)
			c.reads = distinct(append(c.reads, used.reads...))
		}
	}
	for _, name := range result.Uses {
		f.inherit(c, name)
	}
	for _, part := range result.Shared {
		f.restOnShared(c, part, trace.Line)
	}
	c.inputs = distinct(c.inputs)
	slices.Sort(c.own.Assumes)
	c.own.Assumes = slices.Compact(c.own.Assumes)
	return c
}

// inherit adds the evidence behind a name to a value that used it.
func (f *frame) inherit(c *computed, name string) {
	if d := f.spec.scope[name]; d != nil {
		c.own.Uses = append(c.own.Uses, table.Use{Role: d.role, Name: name})
		c.restOn(f.named(d))
	} else if name != self {
		c.own.Uses = append(c.own.Uses, table.Use{Role: table.AssumptionRole, Name: name})
		c.own.Assumes = append(c.own.Assumes, name)
	}
}

func (c *computed) restOn(used *computed) {
	c.own.Assumes = append(c.own.Assumes, used.own.Assumes...)
	c.own.Structural = c.own.Structural || used.own.Structural
	c.inputs = append(c.inputs, used.inputs...)
	c.own.Code, c.own.Shared = appendNew(c.own.Code, used.own.Code), appendNew(c.own.Shared, used.own.Shared)
}

// flushWarnings reports what has gone wrong so far, as being about subject.
func (f *frame) flushWarnings(subject string) {
	for _, w := range f.warnings {
		if w.exceeded {
			f.report(diag.Error, diag.LimitExceeded, w.at, "%s: %s", subject, w.text)
		} else {
			f.report(diag.Warning, diag.UnknownValue, w.at, "%s: %s", subject, w.text)
		}
	}
	f.warnings = nil
}

func (in *input) key() inputKey { return inputKey{in.Object, in.Field, in.Origin} }

// distinct keeps each input once, as incidental only if every read of it was.
func distinct(inputs []*input) []*input {
	seen := make(map[inputKey]int, len(inputs))
	kept := inputs[:0]
	for _, in := range inputs {
		if at, repeat := seen[in.key()]; !repeat {
			seen[in.key()], kept = len(kept), append(kept, in)
		} else if kept[at].Incidental {
			kept[at] = in
		}
	}
	return kept
}

// condition evaluates a formula that decides whether the record exists.
func (f *frame) condition(e *expression) formula.Value {
	c := f.evaluate(e)
	f.conditions = append(f.conditions, c.trace())
	return c.value
}

func (c *computed) trace() table.Trace {
	trace := c.own
	trace.Reads, trace.Inputs = plain(c.reads), plain(c.inputs)
	return trace
}

func plain(inputs []*input) []table.Input {
	out := make([]table.Input, len(inputs))
	for i, in := range inputs {
		out[i] = in.Input
	}
	return out
}

// variables returns the `for` items with their indexes, and the lets that were read.
func (f *frame) variables() []table.Variable {
	var all []table.Variable
	add := func(d *definition) {
		if c := f.values[d]; c != nil {
			all = append(all, table.Variable{Name: d.name, Role: d.role, Value: c.shownValue(), Trace: c.trace()})
		}
	}
	for _, loop := range f.spec.loops {
		add(loop)
		add(loop.index)
	}
	for _, let := range f.spec.lets {
		add(let)
	}
	return all
}
