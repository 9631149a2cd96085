package host

import (
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// unityObject is what lies behind an instance of UnityEngine.Object. With
// neither stored nor imported, code has created it.
type unityObject struct {
	stored   *engine.Object
	imported *value.Target // a sprite, a clip or the like, which is not in a prefab or .asset file
	copies   *instance     // nil unless it is a copy made by Instantiate

	snapshot map[*types.Field]interp.Value // what the original held when it was copied
	asked    []*types.Field                // the fields that code has used, and so may have changed
}

// Object returns the C# object for a stored one.
func (h *Host) Object(o *engine.Object) *interp.Object {
	found := h.objects[o.Key()]
	if found == nil {
		h.reader.Share(o)
		found = h.Machine.Stored(h.TypeOf(o.Object), &unityObject{stored: o})
		h.objects[o.Key()] = found
	}
	return found
}

// Reference returns what a reference to the project points at, taking an imported asset to be of type t.
func (h *Host) Reference(target *value.Target, t *types.Type) interp.Value {
	return h.follow(target, t, nil)
}

func (h *Host) follow(target *value.Target, t *types.Type, copies *instance) interp.Value {
	o, failure := h.reader.Follow(target)
	switch {
	case failure == nil:
		found := copies.of(h.Object(o))
		if !o.IsScript() || o.Class() != nil {
			if isRuledOut(found.Type, t) {
				return Unknown(t, value.Why{Code: value.TypeMismatch, Subject: t.Name, Text: engine.Label(o.Object) + " is referred to as a " + t.Name})
			}
		}
		return interp.OfObject(found)
	case failure.Code == value.UnreadAsset:
		return interp.OfObject(h.importedObject(target, t))
	default:
		return Unknown(t, failure.Why)
	}
}

// isRuledOut reports whether an object is certainly not of the wanted type.
func isRuledOut(actual, wanted *types.Type) bool {
	return !actual.AssignableTo(wanted) && !wanted.AssignableTo(actual) && !actual.HasMissingBase() && !wanted.HasMissingBase()
}

// Referent returns the object of the project that o is, or else a reference to
// the imported asset that it is. Both are nil for one that code has made.
func Referent(o *interp.Object) (*engine.Object, *value.Target) {
	if o == nil {
		return nil, nil
	}
	if data, ok := o.Data().(*unityObject); ok && data.copies == nil {
		return data.stored, data.imported
	}
	return nil, nil
}

// TypeOf returns the C# type of a stored object: the nearest that is known.
func (g *Game) TypeOf(o *project.Object) *types.Type {
	if o.Class() != nil {
		if t := g.code.TypeOf(o.Class()); t != nil && t.Kind == types.Class {
			return t
		}
	}
	switch named := g.engineType(o.Type()); {
	case named != nil && (o.Type() != g.behaviour.Name || o.GameObject() != nil):
		return named
	case o.IsScript() && o.GameObject() != nil:
		return g.behaviour
	case o.IsScript():
		return g.scriptable
	case o.GameObject() != nil:
		return g.component
	default:
		return g.object
	}
}

func (g *Game) engineType(name string) *types.Type {
	return g.engineTypes.Get(name, func() *types.Type {
		for _, t := range g.Universe.LibraryTypes() {
			if t.Name == name && t.AssignableTo(g.object) {
				return t
			}
		}
		return nil
	})
}

func (h *Host) objectField(o *interp.Object, data *unityObject, f *types.Field) (interp.Value, bool) {
	data.asked = append(data.asked, f)
	if v, ok := data.snapshot[f]; ok {
		return v, true
	}
	switch {
	case f.Owner.Library:
		return h.engineField(data, f)
	case data.stored == nil:
		return h.unstoredField(o.Type, f)
	}
	fields := data.stored.Stored()
	if d, ok := fields.Field(f.Name); ok && (h.isStoredAs(o.Type, data.stored.Class(), f) || isOdinStored(data.stored.Class(), f)) {
		return converter{Host: h, owner: o, copies: data.copies}.convert(d, f.Type), true
	}
	if why := data.stored.Opaque(); why != nil && h.IsSerialized(o.Type, f) {
		return Unknown(f.Type, *why), true
	}
	return interp.Value{}, false
}

// unstoredField is for a field of an object that code has created. Unity's serializer may fill
// a list, a string or a class that has no initializer, so it is not known to be null.
func (h *Host) unstoredField(t *types.Type, f *types.Field) (interp.Value, bool) {
	if f.Init != nil || f.Type.IsValueType() || f.Type.AssignableTo(h.object) || f.Attributes.Find("SerializeReference") != nil || !h.IsSerialized(t, f) {
		return interp.Value{}, false
	}
	return Unknown(f.Type, value.Why{Code: value.RunTime, Subject: f.String(), Text: f.String() + " of a new object is empty or null, as Unity's serializer decides"}), true
}

// isStoredAs reports whether the stored member with f's name is f. A class may
// have several fields of one name, or keep a value that it no longer stores.
func (h *Host) isStoredAs(t *types.Type, class *value.Class, f *types.Field) bool {
	if class == nil {
		return h.IsSerialized(t, f)
	}
	if stored := class.Field(f.Name); stored != nil {
		return stored.Owner == nil || stored.Owner.Name == f.Owner.Name
	}
	return !class.Complete && isExposed(f)
}

// IsSerialized reports whether Unity stores and copies f as a part of t.
func (h *Host) IsSerialized(t *types.Type, f *types.Field) bool {
	if f.Owner.Library {
		return t.AssignableTo(h.object) || isExposed(f)
	}
	class := h.classOf(t)
	return class != nil && h.isStoredAs(t, class, f)
}

func isOdinStored(class *value.Class, f *types.Field) bool {
	return class != nil && class.UsesOdin() && csharp.AsksOdin(f)
}

func isExposed(f *types.Field) bool {
	marked := f.Attributes.Find("SerializeField") != nil || f.Attributes.Find("SerializeReference") != nil
	return (marked || f.Access == types.Public && !f.Backing) && f.Attributes.Find("NonSerialized") == nil
}
