package host

// This file fills the fields of the engine's own classes; see library/engine/object.cs.

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/mathf"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

func (h *Host) engineField(data *unityObject, f *types.Field) (interp.Value, bool) {
	switch {
	case f.Name == "m_Destroyed":
		return interp.OfBool(f.Type, false), true
	case f.Name == "m_Added":
		return h.Machine.StoredArray(f.Type, nil), true
	case data.imported != nil:
		return h.importedField(data.imported, f), true
	case data.stored == nil:
		return h.createdField(f)
	case f.Name == "m_Name":
		return h.ask(f.Type, func(r *engine.Reader) (interp.Value, *engine.Failure) {
			name, failure := r.Name(data.stored)
			return interp.OfString(f.Type, name), failure
		}), true
	case !f.Backing:
		return h.hierarchyField(data, f), true
	case f.Owner.Name == "Transform":
		return h.localTransform(data.stored.GameObject(), f), true
	default:
		return h.keyedField(data, f), true
	}
}

// createdField is for an object of AddComponent or CreateInstance.
func (h *Host) createdField(f *types.Field) (interp.Value, bool) {
	switch {
	case f.Name == "m_Enabled":
		return interp.OfBool(f.Type, true), true
	case f.Backing:
		return Unknown(f.Type, value.Why{Code: value.RunTime, Subject: f.String(), Text: f.String() + " of a new component is Unity's default"}), true
	default:
		return interp.Value{}, false
	}
}

func (h *Host) hierarchyField(data *unityObject, f *types.Field) interp.Value {
	holder, failure := engine.GameObjectOf(data.stored.Object)
	if failure != nil {
		return Unknown(f.Type, failure.Why)
	}
	switch f.Name {
	case "m_GameObject":
		return h.related(data, holder)
	case "m_Father":
		if holder.Parent() == nil {
			return interp.Null(f.Type)
		}
		return h.transformOf(data, holder.Parent(), f.Type)
	case "m_Children":
		var children []interp.Value
		for _, child := range holder.Children() {
			children = append(children, h.transformOf(data, child, f.Type.Elem))
		}
		return h.Machine.StoredArray(f.Type, children)
	case "m_Placed":
		return unless(f.Type, unplaced(holder))
	case "m_Anchored":
		return unless(f.Type, holder.UnknownParent())
	case "m_Complete":
		return unless(f.Type, holder.Opaque())
	default:
		return h.transformOf(data, holder, f.Type)
	}
}

// related returns another object of data's hierarchy, or its copy if data is one.
func (h *Host) related(data *unityObject, o *project.Object) interp.Value {
	return interp.OfObject(data.copies.of(h.Object(h.reader.Object(o))))
}

func (h *Host) transformOf(data *unityObject, holder *project.Object, t *types.Type) interp.Value {
	transform, failure := engine.TransformOf(holder)
	if failure != nil {
		return Unknown(t, failure.Why)
	}
	return h.related(data, transform)
}

func unplaced(holder *project.Object) *value.Why {
	if file := holder.Asset().Path; holder.Parent() == nil && !project.IsScene(file) {
		return &value.Why{Code: value.RunTime, Subject: file, Text: "what " + file + " is placed under is known only while the game runs"}
	}
	return nil
}

func (h *Host) localTransform(holder *project.Object, f *types.Field) interp.Value {
	return h.ask(f.Type, func(r *engine.Reader) (interp.Value, *engine.Failure) {
		var components []float64
		space := r.Space(nil)
		switch f.Name {
		case "localPosition":
			components = new(space.LocalPosition(holder))[:]
		case "localScale":
			components = new(space.LocalScale(holder))[:]
		default:
			components = new(space.LocalRotation(holder))[:]
		}
		return mathf.Struct(f.Type, components), space.Failure
	})
}

func (h *Host) keyedField(data *unityObject, f *types.Field) interp.Value {
	key := h.keyOf(f)
	return h.ask(f.Type, func(r *engine.Reader) (interp.Value, *engine.Failure) {
		stored, failure := r.Read(data.stored.Object, key)
		if failure != nil && failure.Code == value.ModelSource && key == "m_IsActive" {
			return interp.OfBool(f.Type, true), nil // every part of a model is imported active
		}
		return converter{Host: h, copies: data.copies}.convert(provenance.Datum{Value: stored}, f.Type), failure
	})
}

// keyOf returns the name under which files hold a property of the engine's.
func (g *Game) keyOf(f *types.Field) string {
	return g.keys.Get(f, func() string {
		if key, ok := attributeArgument(f.Property().Attributes, "Key").(*syntax.Literal); ok {
			return key.Text
		}
		return "m_" + strings.ToUpper(f.Name[:1]) + f.Name[1:]
	})
}

// attributeArgument returns the first argument of the named attribute, or nil.
func attributeArgument(attributes syntax.Attributes, name string) syntax.Expr {
	if a := attributes.Find(name); a != nil && a.Args != nil {
		if args, err := a.Args.Parse(); err == nil && len(args) > 0 {
			return args[0].X
		}
	}
	return nil
}

// HasMoved reports whether code may have changed the transform of a GameObject or of one above it.
func (h *Host) HasMoved(state interp.State, holder *project.Object) bool {
	for ; holder != nil && holder.Transform() != nil; holder = holder.Parent() {
		transform := interp.OfObject(h.Object(h.reader.Object(holder.Transform())))
		for _, name := range []string{"localPosition", "localRotation", "localScale", "m_Father"} {
			if _, written := h.Machine.Peek(state, transform, transform.Type.Field(name)); written {
				return true
			}
		}
	}
	return false
}
