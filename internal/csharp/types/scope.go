package types

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// Scope is the place that a name is written in.
type Scope struct {
	Owner *Type // the definition of the enclosing type, if any

	universe   *Universe
	assembly   *Assembly
	file       *syntax.File
	namespace  *syntax.Scope // nil for a name that a person typed
	typeParams []*Type       // of the enclosing method and local functions, innermost last
	inHeader   bool          // in Owner's base list, where its own members are not in scope
	inUsing    bool          // the target of a using directive, which those beside it do not affect
}

// Scope returns the scope inside one part of t.
func (t *Type) Scope(part *syntax.TypeDecl) Scope {
	return Scope{Owner: t.Definition, universe: t.universe, assembly: t.Assembly, file: part.File, namespace: part.Scope}
}

// File returns the file that s is in.
func (s Scope) File() *syntax.File { return s.file }

// Meaning is what a name stands for: a type, a namespace, or nothing known.
type Meaning struct {
	Type        *Type
	Namespace   string
	IsNamespace bool
}

// Found reports whether the name is known.
func (m Meaning) Found() bool { return m.Type != nil || m.IsNamespace }

// impliedNamespaces are tried last, as a compiler option or a file that is not in the project may import them.
var impliedNamespaces = [...]string{"UnityEngine", "System", "System.Collections.Generic"}

// Type returns the type that is written, which is never nil.
func (s Scope) Type(written syntax.Type) *Type {
	u := s.universe
	switch t := written.(type) {
	case *syntax.NamedType:
		if m := s.meaning(t); m.Type != nil {
			return m.Type
		}
		name, args := flatten(t)
		return u.Missing(name, s.Types(args)...)
	case *syntax.ArrayType:
		return u.Array(s.Type(t.Element), t.Rank)
	case *syntax.TupleType:
		return u.Tuple(s.Types(t.Elements), t.Names)
	case *syntax.NullableType:
		elem := s.Type(t.Element)
		if elem.IsValueType() {
			return u.Nullable(elem)
		}
		return elem // only an annotation, or on a Missing type perhaps
	case *syntax.PointerType:
		return u.Library("System.IntPtr")
	}
	return u.Missing("?") // left out, as in typeof(List<>)
}

// Types returns the types that are written.
func (s Scope) Types(written []syntax.Type) []*Type {
	types := make([]*Type, len(written))
	for n, t := range written {
		types[n] = s.Type(t)
	}
	return types
}

// flatten returns a dotted name, and the type arguments of all its parts.
func flatten(t *syntax.NamedType) (string, []syntax.Type) {
	if t.Qualifier == nil {
		return t.Name, t.Args
	}
	qualifier, args := flatten(t.Qualifier)
	return qualify(qualifier, t.Name), slices.Concat(args, t.Args)
}

func (s Scope) meaning(t *syntax.NamedType) Meaning {
	if t.Keyword {
		return Meaning{Type: s.universe.keyword(t.Name)}
	}
	if s.namespace == nil {
		if found := s.anywhere(t); found != nil {
			return Meaning{Type: found}
		}
	}
	args := s.Types(t.Args)
	if t.Qualifier != nil {
		return s.Inside(s.meaning(t.Qualifier), t.Name, args)
	}
	if t.Alias != "" {
		return s.Inside(s.Alias(t.Alias), t.Name, args)
	}
	if found := s.inTypes(t.Name, args); found != nil {
		return Meaning{Type: found}
	}
	return s.InNamespaces(t.Name, args)
}

// keyword returns the type that a keyword names, or nil.
func (u *Universe) keyword(name string) *Type {
	switch name {
	case "dynamic":
		return u.basic[Object]
	case "nint":
		return u.Library("System.IntPtr")
	case "nuint":
		return u.Library("System.UIntPtr")
	}
	for k := Void; k <= Object; k++ {
		if basicNames[k].keyword == name && k != Null {
			return u.basic[k]
		}
	}
	return nil
}

// Alias returns the namespace that name:: stands for. An extern alias is taken for global.
func (s Scope) Alias(name string) Meaning {
	if m := s.InNamespaces(name, nil); name != "global" && m.IsNamespace {
		return m
	}
	return Meaning{IsNamespace: true}
}

// Inside looks for a name directly in a namespace, or in a type and its bases.
func (s Scope) Inside(container Meaning, name string, args []*Type) Meaning {
	if container.Type != nil {
		return Meaning{Type: s.nestedType(container.Type, name, args)}
	}
	if !container.IsNamespace {
		return Meaning{}
	}
	fullName := qualify(container.Namespace, name)
	if t := s.choose(s.universe.topLevel[typeKey(fullName, len(args))], args); t != nil {
		return Meaning{Type: t}
	}
	isNamespace := len(args) == 0 && slices.ContainsFunc(s.universe.namespaces[fullName], s.assembly.sees)
	return Meaning{Namespace: fullName, IsNamespace: isNamespace}
}

func (s Scope) nestedType(container *Type, name string, args []*Type) *Type {
	if container.Kind == TypeParam {
		return nil
	}
	key := typeKey(name, len(args))
	for c := range container.Lineage() {
		for _, t := range c.nested[key] {
			if t.Library || t.hasModifier(syntax.Public|syntax.Protected|syntax.Internal) || s.Owner == nil || s.Owner.IsWithin(c) {
				return t.Instantiate(slices.Concat(c.Args, args))
			}
		}
	}
	return nil
}

// IsWithin reports whether t is, or is nested in, the definition of other.
func (t *Type) IsWithin(other *Type) bool {
	for ; t != nil; t = t.outer {
		if t.Definition == other.Definition {
			return true
		}
	}
	return false
}

// TypeParam returns the type parameter of that name of an enclosing method or type, or nil.
func (s Scope) TypeParam(name string) *Type {
	var ofTypes []*Type
	if s.Owner != nil {
		ofTypes = s.Owner.Args
	}
	for _, params := range [...][]*Type{s.typeParams, ofTypes} {
		for _, p := range slices.Backward(params) {
			if p.Name == name {
				return p
			}
		}
	}
	return nil
}

func (s Scope) inTypes(name string, args []*Type) *Type {
	if p := s.TypeParam(name); p != nil && len(args) == 0 {
		return p
	}
	for owner := s.Owner; owner != nil; owner = owner.outer {
		if s.inHeader && owner == s.Owner {
			continue
		}
		if t := s.nestedType(owner, name, args); t != nil {
			return t
		}
	}
	return nil
}

// InNamespaces finds a simple name in each enclosing namespace and what it imports.
func (s Scope) InNamespaces(name string, args []*Type) Meaning {
	for level := s; level.namespace != nil; level.namespace = level.namespace.Parent {
		if m := s.Inside(Meaning{Namespace: level.namespace.Namespace, IsNamespace: true}, name, args); m.Found() {
			return m
		}
		if s.inUsing && level.namespace == s.namespace {
			continue
		}
		if m := level.imported(name, args); m.Found() {
			return m
		}
	}
	for _, namespace := range impliedNamespaces {
		if m := s.Inside(Meaning{Namespace: namespace, IsNamespace: true}, name, args); m.Type != nil {
			return m
		}
	}
	if s.namespace == nil {
		return s.Inside(Meaning{IsNamespace: true}, name, args)
	}
	return Meaning{Type: s.universe.keyword(name)}
}
