package trace

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Of returns the objects that a value of some class is taken to be when the code does not tell.
func (t *Tracer) Of(class *types.Type) []*Object {
	class = class.Definition
	found, ok := t.typed[class]
	if ok {
		return found
	}
	t.typed[class] = []*Object{t.anyOf(class)} // for a class whose objects make one another
	if derives(t.Root.Type, class) && class.Kind != types.Interface {
		found = []*Object{t.Root}
	} else {
		found = slices.DeleteFunc(slices.Clone(t.Parts), func(part *Object) bool { return !derives(part.Type, class) })
	}
	if !isUnityObject(class) && (len(found) == 0 || class.Kind == types.Interface) {
		found = append(found, t.madeOf(class)...)
	}
	if len(found) == 0 && !isUnityObject(class) && project.IsPrefab(t.Root.Stored.Asset().Path) && t.hasFieldOf(class) {
		found = t.describing(class)
	}
	if len(found) > 0 {
		t.typed[class] = found
	}
	return t.typed[class]
}

// madeOf returns the objects of a plain class that the record's code, or that of its wielders, makes.
func (t *Tracer) madeOf(class *types.Type) []*Object {
	const maxMade, maxClasses = 8, 24
	classes := append([]*types.Type{class}, t.Code.Universe.Subtypes(class)...)
	var found []*Object
	for _, made := range classes[:min(len(classes), maxClasses)] {
		count := 0
		for _, maker := range t.Code.Makers(made) {
			for _, frame := range t.Frames(maker.Func) {
				if event := (Event{maker, frame}); count < maxMade && (frame.This.IsPart || frame.This.IsOutside() && t.Wields(maker.Func) && t.users[made]) {
					if o := t.madeBy(event); !slices.Contains(found, o) {
						found, count = append(found, o), count+1
					}
				}
			}
		}
	}
	return found
}

func (t *Tracer) madeBy(maker Event) *Object {
	key := making{maker.Effect, maker.Frame.This, maker.Frame.via}
	if t.made[key] == nil {
		t.made[key] = &Object{Type: maker.Term.Type, Maker: maker, Holder: maker.Frame.This, IsPart: maker.Frame.This.IsPart, Spawned: maker.Frame.This.Spawned}
	}
	return t.made[key]
}

// making names an object that code makes: by the `new`, the object that runs it, and the call that led there.
type making struct {
	effect *summary.Effect
	this   *Object
	via    *summary.Term
}

func (t *Tracer) anyOf(class *types.Type) *Object {
	if t.outside[class.Definition] == nil {
		t.outside[class.Definition] = &Object{Type: class.Definition}
	}
	return t.outside[class.Definition]
}

// mayBe reports whether two objects may be one.
func (o *Object) mayBe(other *Object) bool {
	return o == other || (o.IsOutside() && !other.IsPart || other.IsOutside() && !o.IsPart) && o.Type != nil && other.Type != nil &&
		(derives(o.Type, other.Type) || derives(other.Type, o.Type))
}

// describing returns the one struct of a class that refers to the record's prefab, such as its entry in a shop.
func (t *Tracer) describing(class *types.Type) []*Object {
	var found []*Object
	for _, host := range t.Hosts[class] {
		for _, stored := range t.Placed(host) {
			holder := t.placedObject(stored)
			for _, member := range holder.Fields().Members() {
				if kind := member.Value.Kind(); kind != value.Struct && kind != value.List {
					continue
				}
				for _, o := range t.objectsIn(member.Value, Member(holder.Formula, member.Name), holder) {
					if o.Type == class && slices.ContainsFunc(o.Fields().Members(), t.refersToRoot) {
						found = append(found, o)
					}
				}
			}
		}
	}
	if len(found) != 1 {
		return nil
	}
	found[0].IsPart = true
	return found
}

func (t *Tracer) refersToRoot(m value.Member) bool {
	return m.Value.Kind() == value.Ref && m.Value.Target().Path == t.Root.Stored.Asset().Path && project.IsPrefab(m.Value.Target().Path)
}

func (t *Tracer) hasFieldOf(class *types.Type) bool {
	return slices.ContainsFunc(t.Root.Type.InstanceFields(), func(f *types.Field) bool { return f.Type == class })
}
