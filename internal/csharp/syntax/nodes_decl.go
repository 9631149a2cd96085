package syntax

// Scope is a file or one level of namespace in it, with its using directives.
// It gathers the usings of all #if branches.
type Scope struct {
	Parent    *Scope
	Namespace string // in full; empty for the file
	Usings    []*Using

	inner map[string]*Scope
}

// Using is a using directive.
type Using struct {
	Span
	Alias          string
	Static, Global bool
	Target         Type
}

// Modifiers is a set of the keywords that may precede a declaration, just as written.
type Modifiers uint32

// The modifiers.
const (
	Public Modifiers = 1 << iota
	Private
	Protected
	Internal
	Static
	Const
	Readonly
	Abstract
	Virtual
	Override
	Sealed
	Hides // new
	Partial
	Extern
	Async
	Unsafe
	Volatile
	Fixed
	Ref // a ref struct, or a member that returns by reference
	Required
	FileLocal
	Event
)

// Has reports whether any of the flags is set.
func (m Modifiers) Has(flags Modifiers) bool { return m&flags != 0 }

// Attribute is one entry of [target: Name(args)].
type Attribute struct {
	Span
	Name   string // without namespace or Attribute suffix, and with the file's using aliases followed
	Target string
	Args   *Arguments // nil without parentheses
}

// Attributes are those of one declaration.
type Attributes []*Attribute

// Find returns the first attribute of that name, or nil.
func (a Attributes) Find(name string) *Attribute {
	for _, attribute := range a {
		if attribute.Name == name {
			return attribute
		}
	}
	return nil
}

// Presence says whether #if lets a declaration be compiled, given that the type around it is.
type Presence uint8

// The presences. Maybe depends on symbols that only Unity knows.
const (
	Never Presence = iota
	Maybe
	Always
)

// Decl is what all declarations have. Where #if branches declare one member in
// different ways, each way is a Member of its own.
type Decl struct {
	Span
	Name       string
	Modifiers  Modifiers
	Attributes Attributes
	Doc        string // the raw /// lines
	File       *File
	Owner      *TypeDecl // nil for a type in a namespace
	InEditor   Presence  // the editor writes the assets, so this decides what is stored
	InPlayer   Presence  // and this what runs

	nameAt   int32
	variant  uint64 // tells apart the ways that readings declare it
	readings tally
}

// Declaration returns the part that all members share.
func (d *Decl) Declaration() *Decl { return d }

// Member is a *TypeDecl, *Field, *Property or *Method.
type Member interface {
	Node
	Declaration() *Decl
}

// TypeKind is the keyword that declares a type.
type TypeKind uint8

// The kinds of type.
const (
	Class TypeKind = iota
	Struct
	Interface
	Enum
	Delegate
)

// TypeDecl declares a type, or one part of a partial type. Its readings pair by
// name, so alternative headers make one type, with the modifiers and attributes of all.
type TypeDecl struct {
	Decl
	Kind       TypeKind
	Record     bool
	TypeParams []*TypeParam
	Params     []*Param   // of a delegate, or of a primary constructor; nil without parentheses
	Result     Type       // of a delegate
	Bases      []Type     // for an enum, its underlying type
	OtherBases []Type     // the first bases that other #if branches give it
	BaseArgs   *Arguments // what a primary constructor passes to its base
	Members    []Member   // in the order written, nested types included
	Scope      *Scope
	Damaged    bool // one of its members could not be read
}

// TypeParam is a type parameter, with its where clause.
type TypeParam struct {
	Span
	Name               string
	In, Out            bool
	Class, Struct, New bool // unmanaged counts as struct
	Constraints        []Type
}

// Field is one variable of a field, constant or field-like event, or an enum member.
type Field struct {
	Decl
	Type Type         // nil for an enum member
	Init *Initializer // nil without one. An enum member has that of the last member with one, or nil for 0
	Step int          // what an enum member adds to Init, by counting on from it
	Size *Initializer // the length of a fixed buffer, whose elements are of Type
}

// Property is a property, an indexer (named "this") or an event with accessors.
// One with an expression body has a Get that returns it.
type Property struct {
	Decl
	Type      Type
	Interface *NamedType // of an explicit implementation
	Params    []*Param   // of an indexer
	Get, Set  *Accessor  // Set may be init; for an event they are add and remove
	Init      *Initializer
}

// Accessor is get, set, init, add or remove.
type Accessor struct {
	Span
	Keyword   string
	Modifiers Modifiers
	Body      *Body // nil if it is automatic, abstract or extern
}

// MethodKind tells apart the members that have parameters and one body.
type MethodKind uint8

// The kinds of method.
const (
	Ordinary    MethodKind = iota
	Constructor            // named like its type
	Finalizer
	UserOperator       // named by its mark: "+", "==", "true"
	ImplicitConversion // named "implicit"
	ExplicitConversion // named "explicit"
)

// Method is a method, constructor, finalizer, operator or conversion.
type Method struct {
	Decl
	Kind       MethodKind
	Result     Type // nil for a constructor or finalizer; void is a NamedType
	Interface  *NamedType
	TypeParams []*TypeParam
	Params     []*Param
	Chain      *Arguments // of : base(...) or : this(...)
	ChainsThis bool
	Body       *Body // nil if it is abstract, extern or partial
}

// Passing is how an argument is passed.
type Passing uint8

// The ways to pass an argument.
const (
	ByValue Passing = iota
	ByRef
	ByOut
	ByIn
)

// Param is a parameter.
type Param struct {
	Span
	Name         string
	Type         Type // nil where a lambda leaves it out
	Passing      Passing
	This, Params bool
	Attributes   Attributes
	Default      *Initializer
}
