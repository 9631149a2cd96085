package types

import (
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// Member is a *Field, *Property or *Method.
type Member interface{ Common() *Symbol }

// Access is who may use a member.
type Access uint8

// The levels of access.
const (
	Private Access = iota
	Protected
	Internal
	Public
)

// Symbol is what all members have.
type Symbol struct {
	Name       string // as in .NET: ".ctor", "get_Speed", "op_Addition"
	Owner      *Type
	File       *syntax.File // nil in an anonymous type
	Line       int
	Static     bool
	Access     Access
	Attributes syntax.Attributes
	Source     *syntax.Decl // the declaration as written, which for a member that C# implies is its type's

	label string // the name that people know it by
	index int    // among its owner's fields, properties or methods
}

// Common returns the part that all members share.
func (s *Symbol) Common() *Symbol { return s }

// String returns "Class.member". An accessor goes by its property, and a constructor by its class.
func (s *Symbol) String() string { return s.Owner.Name + "." + s.label }

// Scope returns the scope that the member's definition is written in.
func (s *Symbol) Scope() Scope {
	for _, part := range s.Owner.Parts {
		if s.Source == &part.Decl {
			return s.Owner.Scope(part)
		}
	}
	return s.Owner.Scope(s.Source.Owner)
}

// Field is a field, constant or enum member, or what holds the value of an auto-property or field-like event.
type Field struct {
	Symbol
	Type       *Type
	Definition *Field
	Slot       int // its place in InstanceFields of its owner and every subclass; -1 if static
	Const      bool
	ReadOnly   bool
	Backing    bool                // it has its property's name, and the attributes that target the field
	Decl       syntax.Node         // a *syntax.Field, *syntax.Property, or the *syntax.Param of a record
	Init       *syntax.Initializer // or nil
	Variants   []*Field            // where #if branches declare it in several ways, all of them as written
}

// Property is a property, an indexer or an event.
type Property struct {
	Symbol
	Type           *Type
	Definition     *Property
	Params         []*Param // of an indexer
	Getter, Setter *Method  // an override inherits the one that it leaves out
	Adder, Remover *Method
	Backing        *Field
	Event          bool
}

// IndexerName is the Name of an indexer.
const IndexerName = "this[]"

// MethodKind tells apart the members that have code.
type MethodKind uint8

// The kinds of method.
const (
	Ordinary MethodKind = iota
	Constructor
	StaticConstructor
	Getter
	Setter
	Adder
	Remover
	Operator
	Conversion
	LocalFunction
	DelegateInvoke
)

// Method is a member that has code.
type Method struct {
	Symbol
	Kind       MethodKind
	Definition *Method // with neither it nor its owner instantiated
	TypeArgs   []*Type // a definition's are its type parameters
	Params     []*Param
	Result     *Type
	Property   *Property // of an accessor
	Interface  *Type     // of an explicit implementation

	Virtual    bool // a call needs dispatch, as it does for all that are abstract, overrides or of an interface
	Abstract   bool
	Override   bool
	Extern     bool // given in Go, or else unknown
	Extension  bool
	Async      bool
	ReturnsRef bool

	// Decl is a *syntax.Method, *syntax.Accessor or *syntax.LocalFunc, the
	// *syntax.TypeDecl of a primary constructor, or nil for code that C# implies.
	Decl     syntax.Node
	Variants []*Method // the definitions that other #if branches give it

	scope      Scope
	generic    *Method  // without arguments for its own type parameters
	instances  sync.Map // by their ids
	overridden lazy[*Method]
	signature  lazy[string]
}

// RefKind is how a parameter is passed.
type RefKind uint8

// The ways to pass a parameter.
const (
	ByValue = RefKind(syntax.ByValue)
	Ref     = RefKind(syntax.ByRef)
	Out     = RefKind(syntax.ByOut)
	In      = RefKind(syntax.ByIn)
)

// Param is a parameter.
type Param struct {
	Name       string
	Type       *Type
	Ref        RefKind
	Params     bool
	Default    *syntax.Initializer // or nil
	Attributes syntax.Attributes
}

// Scope returns the scope inside the definition of m.
func (m *Method) Scope() Scope { return m.scope }

// Signature names the definition of m in full, as in "System.Math.Max(float, float)"
// and "UnityEngine.Component.TryGetComponent<T>(out T)".
func (m *Method) Signature() string {
	m = m.Definition
	return m.signature.get(func() string {
		params := make([]string, len(m.Params))
		for n, p := range m.Params {
			params[n] = [...]string{Ref: "ref ", Out: "out ", In: "in "}[p.Ref] + p.Type.String()
		}
		return m.Owner.fullName + "." + withArguments(m.Name, m.TypeArgs, false) + "(" + strings.Join(params, ", ") + ")"
	})
}

func newSymbol(owner *Type, decl *syntax.Decl) Symbol {
	s := Symbol{
		Name: decl.Name, label: decl.Name, Owner: owner, File: decl.File, Line: int(decl.Line), Source: decl,
		Static: decl.Modifiers.Has(syntax.Static | syntax.Const), Attributes: decl.Attributes,
	}
	if owner.Kind == Interface || owner.Kind == Enum {
		s.Access = Public
	}
	s.Access = accessOf(decl.Modifiers, s.Access)
	return s
}

func accessOf(m syntax.Modifiers, otherwise Access) Access {
	switch {
	case m.Has(syntax.Public):
		return Public
	case m.Has(syntax.Internal):
		return Internal
	case m.Has(syntax.Protected):
		return Protected
	case m.Has(syntax.Private):
		return Private
	}
	return otherwise
}

// impliedSymbol is that of a member which C# adds to a type.
func impliedSymbol(owner *Type, part *syntax.TypeDecl, name string) Symbol {
	return Symbol{Name: name, label: name, Owner: owner, File: part.File, Line: int(part.Line), Source: &part.Decl, Access: Public}
}

// Symbol returns a static member of t that stands for its declaration, as the place of its attributes.
func (t *Type) Symbol() *Symbol {
	s := impliedSymbol(t.Definition, t.Parts[0], t.Name)
	s.Static = true
	return &s
}
