package csharp

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// This file holds Unity's rules for what it stores.

// maxArgumentDepth stops a class such as A<T> with a field A<List<T>> from expanding for ever.
const maxArgumentDepth = 5

// storing says whether Unity stores a field.
type storing uint8

const (
	never     storing = iota
	sometimes         // depends on the Unity version, or on a type that has no source
	always
)

// asksForStorage applies the rules about a field's modifiers and attributes.
func asksForStorage(f *types.Field) bool {
	switch {
	case f.Static || f.ReadOnly || f.Source.InEditor == syntax.Never || f.Source.Modifiers.Has(syntax.Event):
		return false
	case f.Attributes.Find("NonSerialized") != nil || f.Owner.Library && !isSerializable(f.Owner):
		return false
	}
	return f.Access == types.Public || f.Attributes.Find("SerializeField") != nil || f.Attributes.Find("SerializeReference") != nil
}

// storedByValue says whether a field or list element of type t is stored without SerializeReference.
func storedByValue(t *types.Type) storing {
	switch {
	case isPrimitive(t):
		return always
	case t.Kind == types.Missing && t.NamedLikeInterface():
		return sometimes
	case t.Kind == types.Enum && t.Underlying().Kind.Bits() == 64:
		return sometimes // only recent editors store 64-bit enums
	case t.Kind == types.Missing || t.Kind == types.Enum:
		return always
	case !isComposite(t):
		return never
	case isUnityObject(t) || mayBeUnityObject(t) || isSerializable(t) && !t.IsAbstract() && !t.IsStatic():
		return always
	}
	return never
}

func isPrimitive(t *types.Type) bool {
	return t.Kind == types.Bool || t.Kind == types.String || t.Kind.IsNumeric() && t.Kind != types.Decimal
}

func isComposite(t *types.Type) bool { return t.Kind == types.Class || t.Kind == types.Struct }

func isList(t *types.Type) bool {
	return t.Kind == types.Array && t.Rank == 1 || t.Is("System.Collections.Generic.List")
}

func isDictionary(t *types.Type) bool { return t.Is("System.Collections.Generic.Dictionary") }

// elementOf returns the type of a list's items, and any other type as it is.
func elementOf(t *types.Type) *types.Type {
	switch {
	case !isList(t):
		return t
	case t.Kind == types.Array:
		return t.Elem
	}
	return t.Args[0]
}

func canBeManaged(t *types.Type) bool {
	return t.Kind == types.Object || t.Kind == types.Missing || t.Kind == types.Interface || t.Kind == types.Class && !isUnityObject(t) && !isList(t)
}

func isUnityObject(t *types.Type) bool { return t.DerivesFrom("UnityEngine.Object") }

func isSerializable(t *types.Type) bool { return t.Attributes().Find("Serializable") != nil }

// isSystem reports whether t is of .NET's library, of whose classes Unity stores nothing.
func isSystem(t *types.Type) bool { return t.Library && strings.HasPrefix(t.Namespace+".", "System.") }

// mayBeUnityObject reports whether only a base with no source can say how t is
// stored. A [Serializable] class is taken to be inline, as that is what the attribute is for.
func mayBeUnityObject(t *types.Type) bool { return roleOf(t) == value.Undecided && !isSerializable(t) }

func roleOf(t *types.Type) value.Role {
	switch {
	case t.DerivesFrom("UnityEngine.MonoBehaviour"):
		return value.Behaviour
	case t.DerivesFrom("UnityEngine.ScriptableObject"):
		return value.Scriptable
	case t.HasMissingBase():
		return value.Undecided
	case t.Library:
		return value.EngineStruct
	}
	return value.Plain
}

// inEditor reports whether the editor, which writes the assets, may compile t.
func inEditor(t *types.Type) bool {
	compiled := slices.ContainsFunc(t.Parts, func(part *syntax.TypeDecl) bool { return part.InEditor != syntax.Never })
	return compiled && (t.Outer() == nil || inEditor(t.Outer()))
}

// isComplete reports whether every field that t stores is known.
func isComplete(t *types.Type) bool {
	for c := range t.Lineage() {
		outline := c.Library && c.Kind == types.Class && !isSystem(c) && c.Attributes().Find("Complete") == nil
		if outline || c.Kind == types.Missing || c.HasUncertainBase() || c.IsDamaged() {
			return false
		}
	}
	return true
}
