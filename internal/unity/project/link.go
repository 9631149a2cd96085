package project

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
)

// nullLink is the SerializeReference id of null. No negative id names an object.
const nullLink = -2

// linker finishes an object's fields in place: it completes references and
// inlines SerializeReference objects.
type linker struct {
	object *Object
	state  *state
	report *diag.Collector

	path []step
	open map[int64]int // the objects being inlined, with the length of their paths
	// exceeded names the limit that inlining ran into.
	exceeded string
	// isSpecific is set if the result may differ between copies of the object,
	// as it does when it points into its own asset.
	isSpecific bool
}

// step is a member's name or a list index. The path is spelled out only for a cycle.
type step struct {
	name  string
	index int
}

func (l *linker) linkAll() {
	if len(l.state.managed) > 0 && l.state.outgrowsInlining() {
		l.state.placeOnce()
	}
	members := l.state.fields.Members()
	for i := range members {
		field := &members[i]
		l.path = append(l.path[:0], step{name: field.Name, index: -1})
		if l.link(&field.Value); l.exceeded == "" {
			continue
		}
		origin := field.Value.Origin()
		l.report.Add(diag.Errorf(diag.LimitExceeded, origin.File, origin.Line,
			"%s is unknown: %s; simplify it, or exclude the file", field.Name, l.exceeded))
		field.Value = value.OfUnknown(value.LimitExceeded, field.Name, l.exceeded).From(field.Value)
		l.exceeded = ""
	}
}

func (l *linker) link(v *value.Value) {
	switch v.Kind() {
	case value.Ref:
		*v = l.complete(*v).WithType(v.Type()).From(*v)
	case value.Link:
		l.inline(v)
	case value.Struct, value.List:
		if v.IsPacked() {
			return
		}
		if v.IsLazy() {
			l.linkLazily(v)
			return
		}
		members := v.Members()
		for i := range members {
			if m := &members[i]; m.Value.Kind() >= value.List && l.exceeded == "" {
				here := step{name: m.Name, index: -1}
				if v.Kind() == value.List {
					here.index = i
				}
				l.path = append(l.path, here)
				l.link(&m.Value)
				l.path = l.path[:len(l.path)-1]
			}
		}
	default:
	}
}

// linkLazily leaves each item to be linked when it is made. A lazy list has no SerializeReference links.
func (l *linker) linkLazily(list *value.Value) {
	l.isSpecific = true
	stored, object, report := *list, l.object, l.report
	*list = value.OfLazy(stored.Len(), func(i int) value.Value {
		item := stored.Index(i)
		(&linker{object: object, state: &state{}, report: report}).link(&item)
		return item
	}).WithType(stored.Type()).From(stored)
}

func (l *linker) inline(v *value.Value) {
	id := v.Int()
	object := l.state.managed[id]
	length, isOpen := l.open[id]
	switch {
	case id < 0, object != nil && object.Kind() == value.None:
		*v = value.Value{}.From(*v)
	case object == nil:
		*v = value.OfUnknown(value.DanglingReference, v.Origin().File, fmt.Sprintf("the SerializeReference object %d is missing from the file", id)).From(*v)
	case isOpen:
		*v = value.OfCycle(spell(l.path[:length])).From(*v)
	case len(l.path) > maxNesting:
		l.exceeded = "its SerializeReference objects nest more than the limit of 1,000 deep"
	default:
		if l.open == nil {
			l.open = map[int64]int{}
		}
		l.open[id] = len(l.path)
		*v = object.Clone().From(*v)
		l.link(v)
		delete(l.open, id)
	}
}

func spell(path []step) string {
	text := ""
	for _, s := range path {
		if s.index >= 0 {
			text = value.ItemPath(text, s.index)
		} else {
			text = value.FieldPath(text, s.name)
		}
	}
	return text
}

func (l *linker) complete(stored value.Value) value.Value {
	to, origin := stored.Target(), stored.Origin()
	if to.GUID == "" {
		return l.completeLocal(to.ID, origin)
	}
	linked := l.object.asset.project.linkTarget(pointer{guid: to.GUID, id: to.ID})
	if linked.problem != "" {
		l.report.Add(diag.Warnf(linked.code, origin.File, origin.Line, "%s", linked.problem))
	}
	return value.OfRef(linked.target)
}

// completeLocal follows an id that is local to the file which stored it. If that
// is a source prefab, the reference means this instance's copy of the object.
func (l *linker) completeLocal(id int64, origin value.Origin) value.Value {
	l.isSpecific = true
	instances := make([]*instance, 0, 8)
	holder := l.object
	for holder.asset.Path != origin.File && holder.source != nil {
		instances = append(instances, holder.instance)
		holder = holder.source
	}
	target := holder.asset.byID.get(id)
	if target == nil {
		l.report.Add(diag.Warnf(diag.MissingObject, origin.File, origin.Line,
			"the file has no object %d; save it again in Unity, or clear the reference", id))
		return value.OfRef(&value.Target{GUID: holder.asset.GUID, ID: id})
	}
	for _, in := range slices.Backward(instances) {
		if target.removed {
			break
		}
		target = &in.copies[target.index]
	}
	if target.removed {
		return value.Value{}
	}
	return value.OfRef(target.Target())
}

// ReferenceLines returns the lines of the object's own file whose references
// take effect in it, unlike those under a stale key or in a stale override.
func (o *Object) ReferenceLines() map[int]bool {
	lines := map[int]bool{}
	note := func(_ string, reference value.Value) {
		if origin := reference.Origin(); origin.File == o.asset.Path {
			lines[origin.Line] = true
		}
	}
	s := o.state(o.kind, nil, &diag.Collector{})
	s.fields.Find(value.Ref, note)
	for _, managed := range s.managed {
		managed.Find(value.Ref, note)
	}
	return lines
}
