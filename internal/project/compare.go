package project

import (
	"slices"

	"github.com/unity2data/unity2data/internal/value"
)

// BareFields is Fields, except that a reference to another file may have only
// its GUID and id. Comparing needs no more, and so need not open that file.
func (o *Object) BareFields() value.Value {
	report := &o.asset.project.diagnostics
	s := o.state(o.kind, nil, report)
	if len(s.managed) > 0 {
		return o.Fields()
	}
	(&linker{object: o, state: s, report: report}).linkLocal(&s.fields)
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

// Uses returns the GUIDs of the prefabs, models and scripts that a file's own
// values depend on, without parsing it. With anyScript, an override swaps in a
// script that is not listed.
func (p *Project) Uses(name string) (guids []string, anyScript bool) {
	out := p.outlineOf(name)
	guids = slices.Clone(out.sources)
	for _, k := range out.kinds {
		if k.script != nil {
			guids = append(guids, k.script.GUID)
		}
	}
	return guids, out.swapsScript
}

// ScriptClasses returns the class of each C# file that has one, by the file's GUID.
func (p *Project) ScriptClasses() map[string]*value.Class {
	classes := map[string]*value.Class{}
	for _, name := range p.scriptFiles() {
		if id, ok := p.guids.GUID(name); ok {
			if class := p.Code().Script(name); class != nil {
				classes[id] = class
			}
		}
	}
	return classes
}

// SourceGUIDs is the part of Uses that names prefabs and models, and several times cheaper.
func (p *Project) SourceGUIDs(name string) []string {
	data, _ := p.read(name)
	var guids []string
	// The keys go without their "m_", since a rare first letter makes the search fast.
	for _, to := range slices.Concat(pointersAfter(data, "SourcePrefab: {"), pointersAfter(data, "ParentPrefab: {")) {
		if to.guid != "" {
			guids = append(guids, to.guid)
		}
	}
	slices.Sort(guids)
	return slices.Compact(guids)
}
