package csharp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

// This file holds Unity's rules for what it stores.

// storing says whether Unity stores a field.
type storing uint8

const (
	never     storing = iota
	sometimes         // depends on the Unity version, or on a type that has no source
	always
)

// asksForStorage applies the rules about a field's modifiers and attributes.
func asksForStorage(f *fieldDecl) bool {
	if f.modifiers.has(modStatic|modConst|modReadonly) || f.attributes.has("NonSerialized") {
		return false
	}
	return f.modifiers.has(modPublic) && !f.property || f.attributes.has("SerializeField") || f.attributes.has("SerializeReference")
}

// fieldType applies the rules about a field's type.
func (x *Index) fieldType(f *fieldDecl, declared *instance) (*value.Type, storing) {
	if declared.isEngine() && declared.entity.name == "Dictionary" && f.attributes.has("SerializeField") {
		return &value.Type{Kind: value.Unknown, Name: declared.name}, sometimes // stored from Unity 6.6 on
	}
	element := declared
	if declared.form == listForm {
		element = declared.args[0]
	}
	if f.attributes.has("SerializeReference") && x.canBeManaged(element) {
		managed := &value.Type{Kind: value.Struct, Name: element.name, Managed: true}
		if element.isKind(classDecl) {
			managed.Class = x.classOf(element)
		}
		if declared.form == listForm {
			managed = &value.Type{Kind: value.List, Name: declared.name, Elem: managed}
		}
		return managed, always
	}
	when := x.storedByValue(element)
	if when == never {
		return nil, never
	}
	return x.typeOf(declared), when
}

func (x *Index) canBeManaged(i *instance) bool {
	return i.fullName == "object" || i.form == missingForm || i.isKind(interfaceDecl) || i.isKind(classDecl) && !x.isUnityObject(i)
}

func (x *Index) isUnityObject(i *instance) bool { return x.derivesFrom(i, "UnityEngine.Object") }

// storedByValue says whether a field or list element of type i is stored without SerializeReference.
func (x *Index) storedByValue(i *instance) storing {
	switch {
	case i.form == primitiveForm:
		return always
	case i.form == missingForm && !namedLikeInterface(i.name):
		return always
	case i.form == missingForm:
		return sometimes
	case i.isKind(enumDecl) && x.underlying(i).typ.Bytes == 8:
		return sometimes // only recent editors store 64-bit enums
	case i.isKind(enumDecl) || x.isUnityObject(i):
		return always
	case !i.isKind(classDecl) && !i.isKind(structDecl):
		return never
	case x.mayBeUnityObject(i):
		return always
	case isSerializable(i.entity) && !i.entity.hasModifier(modAbstract|modStatic):
		return always
	default:
		return never
	}
}

func isSerializable(e *entity) bool {
	return e.hasAttribute("Serializable") || e.file().engine && e.kind == structDecl
}

// mayBeUnityObject reports whether only a base with no source can say how i is
// stored. A [Serializable] class is taken to be inline, as that is what the attribute is for.
func (x *Index) mayBeUnityObject(i *instance) bool {
	return x.roleOf(i) == value.Undecided && !isSerializable(i.entity)
}

func (x *Index) roleOf(i *instance) value.Role {
	chain := x.lineage(i)
	switch {
	case x.derivesFrom(i, "UnityEngine.MonoBehaviour"):
		return value.Behaviour
	case x.derivesFrom(i, "UnityEngine.ScriptableObject"):
		return value.Scriptable
	case chain[len(chain)-1].form == missingForm:
		return value.Undecided
	case i.isEngine():
		return value.EngineStruct
	default:
		return value.Plain
	}
}

// typeOf describes i as it is when stored by value.
func (x *Index) typeOf(i *instance) *value.Type {
	if i.typ != nil {
		return i.typ
	}
	t := &value.Type{Kind: value.Unknown, Name: i.name}
	switch {
	case i.form == listForm:
		if element := x.typeOf(i.args[0]); element.Kind != value.Unknown {
			t.Kind, t.Elem = value.List, element
		}
	case i.isKind(enumDecl):
		number := x.underlying(i).typ
		t.Kind, t.Bytes, t.Unsigned, t.Enum = value.Enum, number.Bytes, number.Unsigned, x.enumerationOf(i)
	case !i.isKind(classDecl) && !i.isKind(structDecl):
		return t
	case x.isUnityObject(i):
		if t.Kind = value.Ref; !i.isEngine() {
			t.Class = x.classOf(i)
		}
	case !x.mayBeUnityObject(i):
		t.Kind, t.Class = value.Struct, x.classOf(i)
	}
	i.typ = t
	return t
}

// slot is a stored field of one class, with the declarations behind it.
type slot struct {
	field    *value.Field
	owner    *instance // the class that declares it
	declared *instance // its type
	variants []*fieldDecl
}

// slotsOf returns what Unity stores for i, inherited fields first. Each class
// has its own slots, since its constructor may set inherited fields.
func (x *Index) slotsOf(i *instance) []*slot {
	if i.slots != nil {
		return i.slots
	}
	slots, position := []*slot{}, map[string]int{}
	for _, owner := range slices.Backward(x.lineage(i)) {
		if owner.form != declaredForm {
			continue
		}
		for _, part := range owner.entity.parts {
			for _, f := range part.fields {
				s := x.slotFor(owner, f)
				if s == nil {
					continue
				}
				if n, hides := position[f.name]; hides { // one key cannot hold both
					slots[n] = s
				} else {
					position[f.name] = len(slots)
					slots = append(slots, s)
				}
			}
		}
	}
	i.slots = slots
	return slots
}

// slotFor combines all declarations of a name when given the first of them. It
// returns nil for the others, and for a field that is not stored.
func (x *Index) slotFor(owner *instance, first *fieldDecl) *slot {
	variants := owner.entity.members[first.name]
	if variants[0] != first {
		return nil
	}
	var s *slot
	certain := 0 // readings in which it is stored for sure
	for _, f := range variants {
		if !asksForStorage(f) {
			continue
		}
		declared := x.resolve(f.typ, contextOf(owner, f.owner))
		typ, when := x.fieldType(f, declared)
		switch {
		case when == never:
			continue
		case s == nil:
			s = &slot{field: x.newField(owner, f, typ), owner: owner, declared: declared}
		case s.declared.fullName != declared.fullName:
			s.field.Type = &value.Type{Kind: value.Unknown, Name: s.field.Type.Name + " or " + declared.name}
		}
		s.variants = append(s.variants, f)
		if when == always && (!f.owner.conditional || len(owner.entity.parts) == 1) {
			certain += f.readings
		}
	}
	if s != nil {
		s.field.Conditional = certain < first.owner.readings
	}
	return s
}

func (x *Index) newField(owner *instance, f *fieldDecl, typ *value.Type) *value.Field {
	field := &value.Field{
		Name: f.name, Key: f.name, Type: typ, Owner: x.classOf(owner),
		Doc: summary(f.doc), Hidden: f.attributes.has("HideInInspector"),
	}
	if f.property {
		field.Key = "<" + f.name + ">k__BackingField"
	}
	if !owner.isEngine() {
		field.File, field.Line = f.owner.file.Path, f.line
	}
	return field
}

// isComplete reports whether every field that i stores is known.
func (x *Index) isComplete(i *instance) bool {
	for _, c := range x.lineage(i) {
		switch {
		case c.form == listForm: // Unity ignores what a class inherits from List<T>
		case c.form != declaredForm || x.basesOf(c).uncertain:
			return false
		case c.isEngine() && c.entity.kind == classDecl && !c.entity.hasAttribute("Complete"):
			return false
		case slices.ContainsFunc(c.entity.parts, func(t *typeDecl) bool { return t.damaged }):
			return false
		}
	}
	return true
}
