package project

import (
	"cmp"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
)

// state is an object's data while overrides can still apply: references are as
// stored, and SerializeReference objects stand apart, by id.
type state struct {
	fields  value.Value
	managed map[int64]*value.Value
	kind    *kind
}

func (s *state) clone() *state {
	clone := &state{fields: s.fields.Clone(), kind: s.kind}
	for id, object := range s.managed {
		clone.setManaged(id, object.Clone())
	}
	return clone
}

func (s *state) setManaged(id int64, object value.Value) {
	if s.managed == nil {
		s.managed = map[int64]*value.Value{}
	}
	s.managed[id] = &object
}

// snapshotEvery is how many layers of overrides lie between two saved states.
// Saving keeps long chains of variants linear; saving rarely keeps memory small.
const snapshotEvery = 8

// Fields returns the object's fields as a struct: typed, with every override
// applied and references filled in. It is computed on each call, and records
// what is wrong with the values as diagnostics.
func (o *Object) Fields() value.Value {
	return o.fields(&o.asset.project.diagnostics)
}

// LendFields is Fields for a caller that keeps none of their structs or lists, whose memory is then used again.
func (o *Object) LendFields(use func(fields value.Value)) {
	scratch := arenas.Get().(*arena)
	fields, _ := o.fieldsIn(scratch, &o.asset.project.diagnostics)
	use(fields)
	scratch.reset()
	arenas.Put(scratch)
}

func (o *Object) fields(report *diag.Collector) value.Value {
	fields, _ := o.fieldsIn(nil, report)
	return fields
}

// fieldsIn also reports whether the fields are the same in every copy that does not override them.
func (o *Object) fieldsIn(scratch *arena, report *diag.Collector) (fields value.Value, shared bool) {
	s := o.finalState(scratch, report)
	l := linker{object: o, state: s, report: report}
	l.linkAll()
	if o.unknownPart != nil && o.kind.engineType == gameObject && o.name != unknownName {
		name := member(&s.fields, "m_Name")
		*name = value.OfString(o.name).From(*name)
	}
	return s.fields, !l.isSpecific
}

// finalState is state with what Unity does once every override is applied.
func (o *Object) finalState(scratch *arena, report *diag.Collector) *state {
	s := o.state(o.kind, scratch, report)
	settleRotation(o, &s.fields)
	if o.IsScript() {
		o.asset.project.applyOdin(s, report)
	}
	return s
}

// state returns data that the caller may change. It reads o as the kind k,
// since an override can swap the script.
func (o *Object) state(k *kind, scratch *arena, report *diag.Collector) *state {
	o = o.basis()
	if saved := o.snapshot.Load(); saved != nil && saved.kind == k {
		return saved.clone()
	}
	d := decoder{project: o.asset.project, file: &o.asset.Path, report: report, via: value.Stored, arena: scratch}
	var s *state
	switch {
	case o.source != nil:
		s = o.source.state(k, scratch, report)
	case o.asset.model != nil:
		return &state{fields: modelFields(o), kind: k}
	case o.unknownPart != nil:
		s = &state{fields: unknownFields(o), kind: k}
	default:
		return d.object(o.doc, k).replace(o.replacements())
	}
	if o.mayBeMoved {
		doubtPose(o, &s.fields)
	}
	d.via = value.Overridden
	(&overrider{decoder: d, state: s, component: o.node != nil}).applyAll(o.overrides)
	s.replace(o.replacements())
	// A state read without reporting is not saved, or its diagnostics would be lost.
	if o.layers > 0 && o.layers%snapshotEvery == 0 && report == &o.asset.project.diagnostics {
		o.snapshot.Store(s.clone())
	}
	return s
}

// basis returns the nearest object, from o down its sources, that sets any of o's values.
func (o *Object) basis() *Object {
	for o.setsNothing() && o.replacements() == nil {
		if o.asset.project.replaced == nil {
			return cmp.Or(o.pastPlain, o.source)
		}
		o = o.source
	}
	return o
}

func (o *Object) setsNothing() bool { return o.IsPlainCopy() && !o.mayBeMoved }

// member returns the place of a struct's member, or nil.
func member(parent *value.Value, name string) *value.Value {
	members := parent.Members()
	for i := range members {
		if members[i].Name == name {
			return &members[i].Value
		}
	}
	return nil
}
