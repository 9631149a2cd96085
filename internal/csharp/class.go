package csharp

import (
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Classes and enums refer to each other in circles, so each is first made as a
// shell and queued. The Index fills in the whole queue before handing any out.

// maxAncestors bounds the names of a class's bases and interfaces.
const maxAncestors = 4000

func (x *Index) classOf(t *types.Type) *value.Class {
	known := x.shapeOf(t)
	if known.class == nil {
		class := &value.Class{
			Name: t.Name, FullName: t.FullName(), Role: roleOf(t), Abstract: t.IsAbstract() || t.IsStatic(),
			Ancestors: ancestors(t), Complete: isComplete(t),
		}
		class.Doc, class.File, class.Line = describe(t)
		known.class = class
		x.sources.Store(class, t)
		x.unfinished = append(x.unfinished, func() { x.fillClass(t, class) })
	}
	return known.class
}

func (x *Index) fillClass(t *types.Type, class *value.Class) {
	if base := t.Base(); base != nil && base.Kind == types.Class && !base.Library && base.Depth() <= maxArgumentDepth {
		class.Base = x.classOf(base)
	}
	if version := x.versionOf(t); version != nil {
		class.Fields = append(class.Fields, &value.Field{
			Name: versionKey, Key: versionKey, Type: x.typeOf(x.universe.Basic(types.Int)), Owner: class, Initial: version,
		})
	}
	initial := x.newEvaluation().initialValues(t)
	for n, s := range x.slotsOf(t) {
		s.field.Initial = initial[n]
		x.applyAttributes(s.field, s.written)
		class.Fields = append(class.Fields, s.field)
	}
}

// versionKey is what some of the engine's types write before their fields.
const versionKey = "serializedVersion"

// versionOf returns what a type writes under versionKey, or nil.
func (x *Index) versionOf(t *types.Type) *value.Value {
	if attribute := t.Attributes().Find("SerializedVersion"); attribute != nil && t.Library {
		return new(x.arguments(attribute, t.Symbol()).find(0, ""))
	}
	return nil
}

// ancestors returns the short and full names of every base class and interface.
// A generic one is listed both with and without its arguments.
func ancestors(t *types.Type) []string {
	var names []string
	visited, listed := map[*types.Type]bool{}, map[string]bool{}
	for queue := []*types.Type{t}; len(queue) > 0 && len(names) < maxAncestors; queue = queue[1:] {
		if isSystem(queue[0]) {
			continue
		}
		for _, base := range append([]*types.Type{queue[0].Base()}, queue[0].DirectInterfaces()...) {
			if base == nil || base.Kind == types.Object || base.Is("System.ValueType") || visited[base] {
				continue
			}
			visited[base], queue = true, append(queue, base)
			for _, name := range []string{base.Name, withoutArguments(base.FullName()), base.String(), base.FullName()} {
				if !listed[name] {
					listed[name], names = true, append(names, name)
				}
			}
		}
	}
	return names
}

func (x *Index) enumerationOf(t *types.Type) *value.Enumeration {
	enum := &value.Enumeration{Name: t.Name, FullName: withoutArguments(t.FullName()), Flags: t.Attributes().Find("Flags") != nil}
	enum.Doc, enum.File, enum.Line = describe(t)
	x.unfinished = append(x.unfinished, func() { enum.Members = x.enumMembers(t) })
	return enum
}

// enumMembers leaves out a member whose number depends on #if, and a member
// under #if whose number may belong to another.
func (x *Index) enumMembers(t *types.Type) []value.EnumMember {
	binder, claims := x.editor().Binder(), map[int64]int{}
	for _, f := range t.Fields() {
		for _, variant := range variantsOf(f) {
			if n, ok := binder.Integer(variant); ok {
				claims[n]++
			}
		}
	}
	var members []value.EnumMember
	for _, f := range t.Fields() {
		variants := variantsOf(f)
		n, ok := binder.Integer(f)
		if ok && len(variants) > 0 && (claims[n] == len(variants) || isAlwaysDeclared(variants)) {
			members = append(members, value.EnumMember{Name: f.Name, Number: n, Doc: summary(variants[0].Source.Doc)})
		}
	}
	return members
}

func isAlwaysDeclared(variants []*types.Field) bool {
	var decls []*syntax.Decl
	for _, variant := range variants {
		decls = append(decls, variant.Source)
	}
	return syntax.AlwaysInEditor(decls)
}
