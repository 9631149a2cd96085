package formula

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// wrap returns o as a Value that shares its fields with the rest of the evaluation.
func (e *env) wrap(o *project.Object) Value {
	if o == nil {
		return Value{}
	}
	return ofObject(e.unity.Object(o))
}

// follow returns the reference v with its object loaded, or an unknown.
func (e *env) follow(v Value) Value {
	if v.object != nil {
		return v
	}
	o, failure := e.unity.Follow(v.data.Target())
	if failure != nil {
		return e.failed(failure)
	}
	return ofObject(o)
}

// onObject applies f to what the reference v points at.
func (e *env) onObject(v Value, f func(*engine.Object) Value) Value {
	if v = e.follow(v); v.kind == kind.Unknown {
		return v
	}
	return f(v.object)
}

// onGameObject applies f to the GameObject that o is or belongs to.
func (e *env) onGameObject(o *engine.Object, f func(holder *project.Object) Value) Value {
	holder, failure := engine.GameObjectOf(o.Object)
	if failure != nil {
		return e.failed(failure)
	}
	return f(holder)
}

// referenceMember prefers what is stored, unless code has run that may have changed it.
func referenceMember(e *env, base Value, name string) Value {
	from := base.live
	if from == nil || from.value.Type == nil {
		if base = e.follow(base).reachedIn(from); base.kind == kind.Unknown {
			return base
		}
	}
	if from != nil {
		if v, ok := codeMember(e, base, name, nil); ok {
			return v
		}
	}
	return e.onObject(base, func(o *engine.Object) Value { return objectMember(e, o, name).reachedIn(from) })
}

func objectMember(e *env, o *engine.Object, name string) Value {
	if d, ok := e.unity.Field(o, name); ok {
		return fromDatum(d)
	}
	if v, ok := property(e, o, name); ok {
		return v
	}
	if v, ok := codeMember(e, ofObject(o), name, nil); ok {
		return v
	}
	if why := o.Opaque(); why != nil {
		return unknownFor(why)
	}
	return noField(e, ofObject(o), engine.Label(o.Object), name, missingHint(e, o, name))
}

// property gives the members that every object has in C#, though no file stores them so.
func property(e *env, o *engine.Object, name string) (Value, bool) {
	self := []Value{ofObject(o)}
	switch name {
	case "gameObject":
		return e.onGameObject(o, e.wrap), true
	case "transform":
		return e.onGameObject(o, func(holder *project.Object) Value {
			transform, failure := engine.TransformOf(holder)
			return e.answer(e.wrap(transform), failure)
		}), true
	case "name":
		return nameOf(e, self), true
	case "tag":
		return tagOf(e, self), true
	case "layer":
		return layerOf(e, self), true
	case "$type":
		return typeOf(e, self), true
	default:
		return Value{}, false
	}
}

// structField returns a member of a struct, by its name or by an alias.
func structField(e *env, v Value, name string) (Value, bool) {
	return v.field(e.unity.StoredName(v.class(), v.data, name))
}

// class returns the C# class of a stored struct, or nil.
func (v Value) class() *value.Class {
	if v.object != nil {
		return v.object.Class()
	}
	if t := v.data.Type(); t != nil {
		return t.Class
	}
	return nil
}

func has(e *env, args []Value) Value {
	v, name := args[0], args[1].Text()
	if v.isCodeObject() {
		return ofBool(v.live.value.Type != nil && v.live.value.Type.Field(name) != nil)
	}
	if v.kind != kind.Ref {
		_, ok := structField(e, v, name)
		return ofBool(ok)
	}
	return e.onObject(v, func(o *engine.Object) Value {
		_, ok := e.unity.Field(o, name)
		if !ok && o.Opaque() != nil {
			return unknownFor(o.Opaque())
		}
		return ofBool(ok)
	})
}

// nameOf also names what cannot be opened, such as a sprite or an audio clip.
func nameOf(e *env, args []Value) Value {
	if args[0].kind != kind.Ref {
		return e.fail("name needs an object, not %s", args[0].describe())
	}
	v := e.follow(args[0])
	if v.kind == kind.Unknown {
		if name := engine.ImportedName(args[0].data.Target()); name != "" {
			return ofString(name)
		}
		return v
	}
	name, failure := e.unity.Name(v.object)
	return e.answer(ofString(name), failure)
}

func tagOf(e *env, args []Value) Value {
	return e.onGameObject(args[0].object, func(holder *project.Object) Value {
		tag, failure := e.unity.Tag(holder)
		return e.answer(FromData(tag), failure)
	})
}

func layerOf(e *env, args []Value) Value {
	return e.onGameObject(args[0].object, func(holder *project.Object) Value {
		layer, failure := e.unity.Read(holder, "m_Layer")
		return e.answer(FromData(layer), failure)
	})
}

func typeOf(e *env, args []Value) Value {
	switch v := args[0]; {
	case v.kind == kind.Ref:
		return e.onObject(v, func(o *engine.Object) Value { return ofString(o.Type()) })
	case v.data.ManagedClass() != "":
		class := ofString(v.data.ManagedClass())
		if v.place != nil {
			e.inputs.Read(provenance.Datum{Place: v.place.Field("$type"), Value: class.data.From(v.data)})
		}
		return class
	case v.data.Type() != nil:
		return ofString(v.data.Type().Name)
	default:
		return ofString(v.kind.String())
	}
}

// is treats none as C# does: it is of no class.
func is(e *env, args []Value) Value {
	v, class := args[0], args[1].Text()
	switch {
	case v.kind == kind.None:
		return ofBool(false)
	case v.kind == kind.Ref:
		return e.onObject(v, func(o *engine.Object) Value { return ofBool(o.Is(class)) })
	case v.isCodeObject() && v.live.value.Type != nil:
		return ofBool(slices.ContainsFunc(e.game().Universe.Named(class), v.live.value.Type.AssignableTo))
	case v.data.Kind() != value.Struct:
		return e.fail("is needs an object, not %s", v.describe())
	}
	return ofBool(typeOf(e, args).Text() == class || v.class() != nil && v.class().Is(class))
}
