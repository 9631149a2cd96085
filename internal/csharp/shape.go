package csharp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// maxShapes is the last resort against generic types that multiply in breadth.
const maxShapes = 50_000

// shape is what is known so far of how one type is stored.
type shape struct {
	stored *value.Type
	class  *value.Class
	slots  []*slot
	pair   *value.Class // of a KeyValuePair, as a dictionary stores it
	odin   *OdinShape
	vast   *bool // see isVast
}

// slot is a stored field of one class, with the declaration behind it.
type slot struct {
	field    *value.Field
	declared *types.Field
	written  *types.Field // of its variants, the first that is stored
}

func (x *Index) shapeOf(t *types.Type) *shape {
	if x.shapes[t] == nil {
		x.shapes[t] = &shape{}
	}
	return x.shapes[t]
}

// typeOf describes t as it is when stored by value.
func (x *Index) typeOf(t *types.Type) *value.Type {
	known := x.shapeOf(t)
	if known.stored != nil {
		return known.stored
	}
	stored := &value.Type{Kind: value.Unknown, Name: t.String()}
	switch {
	case isPrimitive(t):
		stored = primitiveType(t)
	case isList(t):
		stored.Kind, stored.Elem = value.List, x.typeOf(elementOf(t))
	case t.Kind == types.Enum:
		number := primitiveType(t.Underlying())
		stored.Kind, stored.Bytes, stored.Unsigned, stored.Enum = value.Enum, number.Bytes, number.Unsigned, x.enumerationOf(t)
	case !isComposite(t) || len(t.Args) > 0 && (t.Depth() > maxArgumentDepth || len(x.shapes) > len(x.universe.Types())+maxShapes):
	case isUnityObject(t):
		if stored.Kind = value.Ref; !t.Library {
			stored.Class = x.classOf(t)
		}
	case !mayBeUnityObject(t) && (!t.Library || isSerializable(t)):
		stored.Kind, stored.Class = value.Struct, x.classOf(t)
	}
	known.stored = stored
	return stored
}

func primitiveType(t *types.Type) *value.Type {
	if t.Kind.IsInteger() {
		return &value.Type{Kind: value.Int, Name: t.String(), Bytes: t.Kind.Bits() / 8, Unsigned: !t.Kind.IsSigned()}
	}
	kinds := map[types.Kind]value.Kind{types.Bool: value.Bool, types.Float: value.Float, types.Double: value.Double, types.String: value.String}
	return &value.Type{Kind: kinds[t.Kind], Name: t.String()}
}

// inlineType describes a class that is known to be held inline, whatever its bases are.
func (x *Index) inlineType(t *types.Type) *value.Type {
	if stored := x.typeOf(t); stored.Kind == value.Struct {
		return stored
	}
	return &value.Type{Kind: value.Struct, Name: t.String(), Class: x.classOf(t)}
}

// fieldType applies the rules about a field's type.
func (x *Index) fieldType(f *types.Field) (*value.Type, storing) {
	if isDictionary(f.Type) && f.Attributes.Find("SerializeField") != nil {
		return x.dictionaryType(f.Type), sometimes // stored from Unity 6.6 on
	}
	element := elementOf(f.Type)
	if f.Attributes.Find("SerializeReference") != nil && canBeManaged(element) {
		managed := &value.Type{Kind: value.Struct, Name: element.String(), Managed: true}
		if element.Kind == types.Class && element.Depth() <= maxArgumentDepth {
			managed.Class = x.classOf(element)
		}
		if isList(f.Type) {
			managed = &value.Type{Kind: value.List, Name: f.Type.String(), Elem: managed}
		}
		return managed, always
	}
	when := storedByValue(element)
	if when == never {
		return nil, never
	}
	return x.typeOf(f.Type), when
}

// dictionaryType is a list of pairs. No file has confirmed the names of their
// members, so one that lacks them keeps what it has and gets no defaults.
func (x *Index) dictionaryType(t *types.Type) *value.Type {
	pair := x.universe.Library("System.Collections.Generic.KeyValuePair", t.Args...)
	known := x.shapeOf(pair)
	if known.pair == nil {
		known.pair = &value.Class{Name: pair.Name, FullName: pair.FullName()}
		for i, name := range []string{"key", "value"} {
			known.pair.Fields = append(known.pair.Fields, &value.Field{Name: name, Key: name, Type: x.typeOf(t.Args[i]), Owner: known.pair, Conditional: true})
		}
	}
	return &value.Type{Kind: value.List, Name: t.String(), Elem: &value.Type{Kind: value.Struct, Name: pair.String(), Class: known.pair}}
}

// slotsOf returns what Unity stores for t, inherited fields first. Each class
// has its own slots, since its constructor may set inherited fields.
func (x *Index) slotsOf(t *types.Type) []*slot {
	known := x.shapeOf(t)
	if known.slots != nil {
		return known.slots
	}
	slots, position := []*slot{}, map[string]int{}
	for _, f := range t.InstanceFields() {
		s := x.slotFor(f)
		if s == nil {
			continue
		}
		if n, hides := position[f.Name]; hides { // one key cannot hold both
			slots[n] = s
		} else {
			position[f.Name] = len(slots)
			slots = append(slots, s)
		}
	}
	known.slots = slots
	return slots
}

// variantsOf returns the ways that the editor may declare a field.
func variantsOf(f *types.Field) []*types.Field {
	variants := f.Variants
	if variants == nil {
		variants = []*types.Field{f}
	}
	return slices.DeleteFunc(slices.Clone(variants), func(v *types.Field) bool {
		part := v.Source.Owner
		return v.Source.InEditor == syntax.Never || part != nil && len(f.Owner.Parts) > 1 && part.InEditor == syntax.Never
	})
}

// slotFor combines all declarations of a field. It returns nil if none is stored.
func (x *Index) slotFor(f *types.Field) *slot {
	var s *slot
	var certain []*syntax.Decl // those that are stored for sure
	for _, variant := range variantsOf(f) {
		if !asksForStorage(variant) {
			continue
		}
		stored, when := x.fieldType(variant)
		switch {
		case when == never:
			continue
		case s == nil:
			s = &slot{field: x.newField(variant, stored), declared: f, written: variant}
		case !types.Identical(s.written.Type, variant.Type):
			s.field.Type = &value.Type{Kind: value.Unknown, Name: s.field.Type.Name + " or " + variant.Type.String()}
		}
		if part := variant.Source.Owner; when == always && (len(f.Owner.Parts) == 1 || part == nil || part.InEditor == syntax.Always) {
			certain = append(certain, variant.Source)
		}
	}
	if s != nil {
		s.field.Conditional = !syntax.AlwaysInEditor(certain)
	}
	return s
}

func (x *Index) newField(f *types.Field, stored *value.Type) *value.Field {
	field := &value.Field{Name: f.Name, Key: f.Name, Type: stored, Owner: x.classOf(f.Owner), Hidden: f.Attributes.Find("HideInInspector") != nil}
	if f.Backing {
		field.Key = "<" + f.Name + ">k__BackingField"
	}
	if !f.Owner.Library {
		field.Doc, field.File, field.Line = summary(f.Source.Doc), f.File.Path, f.Line
	}
	return field
}
