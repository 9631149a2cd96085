package project

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

// BareFields is Fields, except that a reference to another file may have only
// its GUID and id. Comparing needs no more, and so need not open that file.
func (o *Object) BareFields() value.Value {
	report := &o.asset.project.diagnostics
	s := o.finalState(nil, report)
	if l := (&linker{object: o, state: s, report: report}); len(s.managed) > 0 {
		l.linkAll()
	} else {
		l.linkLocal(&s.fields)
	}
	return s.fields
}

func (l *linker) linkLocal(v *value.Value) {
	switch kind := v.Kind(); {
	case v.IsLazy(), kind == value.Link, kind == value.Ref && v.Target().GUID == "":
		l.link(v)
	case kind == value.Struct, kind == value.List && !v.IsPacked():
		members := v.Members()
		for i := range members {
			l.linkLocal(&members[i].Value)
		}
	}
}

// Complete returns a copy of a part of BareFields with its references filled in.
func (p *Project) Complete(v value.Value) value.Value {
	if v.Kind() == value.Ref && v.Target().Path == "" {
		linked := p.linkTarget(pointer{guid: v.Target().GUID, id: v.Target().ID})
		return value.OfRef(linked.target).WithType(v.Type()).From(v)
	}
	if v.IsPacked() || v.Len() == 0 {
		return v
	}
	members := slices.Clone(v.Members())
	for i := range members {
		members[i].Value = p.Complete(members[i].Value)
	}
	return v.WithMembers(members)
}
