package types

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// Type is a C# type. Types are interned, so == compares them, except that the names of a
// tuple's elements and the qualifier of a Missing type make a twin: Identical sees through those.
type Type struct {
	Kind       Kind
	Name       string // "List", "Int32"
	Namespace  string // of a Missing type, whatever was written before its name
	Definition *Type  // the uninstantiated type, whose Args are its type parameters
	Args       []*Type
	Elem       *Type    // of an Array or Nullable
	Rank       int      // of an Array
	Names      []string // of a tuple's elements, if any has one
	Library    bool     // declared by the embedded library rather than the project
	Assembly   *Assembly
	Parts      []*syntax.TypeDecl // several if it is partial

	universe  *Universe
	id        uint32
	size      int // the number of types that spell it
	open      bool
	canonical *Type
	*declaration
	parameter *parameter // of a TypeParam

	base       atomic.Pointer[Type]
	interfaces lazy[[]*Type]
	fields     lazy[fieldSet]
	methods    lazy[methodSet]
	dispatch   sync.Map // *Method to the *Method that implements it
}

// declaration is what all instantiations of a declared type share.
type declaration struct {
	fullName  string // without type arguments
	outer     *Type
	nested    typeTable
	anonymous []string // the members of an anonymous type
	header    header
}

// lazy holds a value that is computed once, and read without a lock from then on.
type lazy[T any] struct {
	once  sync.Once
	value T
}

func (l *lazy[T]) get(compute func() T) T {
	l.once.Do(func() { l.value = compute() })
	return l.value
}

// Universe returns the universe that t belongs to.
func (t *Type) Universe() *Universe { return t.universe }

// Canonical returns the one type that stands for t and its twins.
func (t *Type) Canonical() *Type { return t.canonical }

// Identical reports whether a and b are the same type to a running program.
func Identical(a, b *Type) bool { return a.canonical == b.canonical }

// Is reports whether t is, or is an instantiation of, the library type with that full name.
func (t *Type) Is(fullName string) bool { return t.Library && t.fullName == fullName }

// Outer returns the type that t is declared in, or nil.
func (t *Type) Outer() *Type {
	if t.outer == nil {
		return nil
	}
	return t.outer.Instantiate(t.Args[:len(t.outer.Args)])
}

// OwnArgs returns the type arguments that are not those of an enclosing type.
func (t *Type) OwnArgs() []*Type {
	if t.outer == nil {
		return t.Args
	}
	return t.Args[len(t.outer.Args):]
}

// Place returns where t is declared, if anywhere.
func (t *Type) Place() (file string, line int) {
	if len(t.Parts) == 0 {
		return "", 0
	}
	return t.Parts[0].File.Path, int(t.Parts[0].Line)
}

// Attributes returns those of all parts of t.
func (t *Type) Attributes() syntax.Attributes {
	if len(t.Parts) == 1 {
		return t.Parts[0].Attributes
	}
	var all syntax.Attributes
	for _, part := range t.Parts {
		all = append(all, part.Attributes...)
	}
	return all
}

func (t *Type) hasModifier(m syntax.Modifiers) bool {
	return slices.ContainsFunc(t.Parts, func(part *syntax.TypeDecl) bool { return part.Modifiers.Has(m) })
}

// IsAbstract reports whether t is an abstract class or an interface.
func (t *Type) IsAbstract() bool { return t.Kind == Interface || t.hasModifier(syntax.Abstract) }

// IsStatic reports whether t is a static class.
func (t *Type) IsStatic() bool { return t.hasModifier(syntax.Static) }

// IsSealed reports whether nothing can derive from t.
func (t *Type) IsSealed() bool {
	return t.Kind == String || t.Kind == Delegate || t.IsValueType() || t.hasModifier(syntax.Sealed|syntax.Static)
}

// IsRecord reports whether t is a record, which compares by its fields.
func (t *Type) IsRecord() bool { return len(t.Parts) > 0 && t.Parts[0].Record }

// IsAnonymous reports whether t is the class of new { ... }, which has only fields and compares by them.
func (t *Type) IsAnonymous() bool { return t.anonymous != nil }

// IsTuple reports whether t is a System.ValueTuple.
func (t *Type) IsTuple() bool { return len(t.Args) > 0 && t.Is("System.ValueTuple") }

// IsOpen reports whether t mentions a type parameter.
func (t *Type) IsOpen() bool { return t.open }

// IsValueType reports whether t is known to be held by value.
func (t *Type) IsValueType() bool {
	switch t.Kind {
	case Struct, Enum, Nullable:
		return true
	case TypeParam:
		return t.parameter.decl.Struct
	}
	return Bool <= t.Kind && t.Kind <= Decimal
}

// IsReference reports whether t is known to be held by reference.
func (t *Type) IsReference() bool {
	switch t.Kind {
	case Null, String, Object, Class, Interface, Delegate, Array:
		return true
	case TypeParam:
		base := t.Base()
		return t.parameter.decl.Class || base.Kind == Class && !base.Is("System.Enum") && !base.Is("System.ValueType")
	}
	return false
}

// Underlying returns the integer type behind an enum, and any other type as it is.
func (t *Type) Underlying() *Type {
	if t.Kind != Enum {
		return t
	}
	return t.bases().underlying
}

// String returns the name of t as C# writes it, without namespaces or enclosing types.
func (t *Type) String() string { return t.spell(false) }

// FullName returns the name of t with its namespace and enclosing types, and all type arguments at the end.
func (t *Type) FullName() string { return t.spell(true) }

func (t *Type) spell(full bool) string {
	switch {
	case t.Kind.IsBasic():
		return basicNames[t.Kind].keyword
	case t.Kind == Array:
		return t.Elem.spell(full) + "[" + strings.Repeat(",", t.Rank-1) + "]"
	case t.Kind == Nullable:
		return t.Elem.spell(full) + "?"
	case t.IsTuple() && len(t.Args) > 1:
		return "(" + spellAll(t.Elements(), full) + ")"
	case full:
		return withArguments(t.fullName, t.Args, true)
	}
	return withArguments(t.Name, t.OwnArgs(), false)
}

func withArguments(name string, args []*Type, full bool) string {
	if len(args) == 0 {
		return name
	}
	return name + "<" + spellAll(args, full) + ">"
}

func spellAll(types []*Type, full bool) string {
	names := make([]string, len(types))
	for n, t := range types {
		names[n] = t.spell(full)
	}
	return strings.Join(names, ", ")
}

func qualify(outer, name string) string {
	if outer == "" {
		return name
	}
	return outer + "." + name
}
