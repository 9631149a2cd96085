package csharp

import "strings"

// scope is a file or one level of namespace in it, with its using directives.
type scope struct {
	parent    *scope
	namespace string // in full; empty for the file
	usings    []using
	inner     map[string]*scope
}

type using struct {
	alias  string
	static bool
	global bool
	target *typeRef
}

// enter returns the scope of a namespace inside s. Every reading of a file
// shares these, so they gather the usings of all #if branches.
func (s *scope) enter(name string) *scope {
	if s.inner[name] == nil {
		if s.inner == nil {
			s.inner = map[string]*scope{}
		}
		s.inner[name] = &scope{parent: s, namespace: qualify(s.namespace, name)}
	}
	return s.inner[name]
}

func qualify(outer, name string) string {
	if outer == "" {
		return name
	}
	return outer + "." + name
}

// typeRef is a type as written. It has either a path or an element.
type typeRef struct {
	rooted  bool // starts with global::
	path    []segment
	element *typeRef
	wrap    wrapping
}

type segment struct {
	name string
	args []*typeRef
}

// wrapping says how a typeRef is built from its element.
type wrapping uint8

const (
	arrayOf wrapping = iota
	nullableOf
	exoticOf // tuples, pointers and multi-dimensional arrays, none of which Unity stores
)

func (t *typeRef) String() string {
	if t.element != nil {
		return t.element.String() + [...]string{arrayOf: "[]", nullableOf: "?", exoticOf: "*"}[t.wrap]
	}
	names := make([]string, len(t.path))
	for i, s := range t.path {
		args := make([]string, len(s.args))
		for j, arg := range s.args {
			args[j] = arg.String()
		}
		names[i] = withArguments(s.name, args)
	}
	return strings.Join(names, ".")
}

func withArguments(name string, args []string) string {
	if len(args) == 0 {
		return name
	}
	return name + "<" + strings.Join(args, ", ") + ">"
}

type modifiers uint8

const (
	modPublic modifiers = 1 << iota
	modStatic
	modConst
	modReadonly
	modAbstract
	modPartial
	modEvent
)

func (m modifiers) has(flags modifiers) bool { return m&flags != 0 }

type attribute struct {
	name    string // without namespace or Attribute suffix
	onField bool   // written [field: ...]
	args    string
}

type attributes []attribute

func (a attributes) has(name string) bool {
	for i := range a {
		if a[i].name == name {
			return true
		}
	}
	return false
}

// heading is what comes before any declaration.
type heading struct {
	modifiers  modifiers
	attributes attributes
	doc        string // the raw /// lines
}

type declKind uint8

const (
	classDecl declKind = iota
	structDecl
	interfaceDecl
	enumDecl
	delegateDecl
)

// typeDecl is the declaration of a type, or one part of a partial type.
type typeDecl struct {
	heading
	kind         declKind
	name         string
	params       []string
	bases        []*typeRef // for an enum, its underlying type
	otherBases   []*typeRef // the first bases that other #if branches give it
	fields       []*fieldDecl
	constructors []*constructorDecl
	nested       []*typeDecl
	scope        *scope
	file         *File
	line         int
	readings     int  // how many readings of the file declare it
	conditional  bool // some reading does not
	damaged      bool // one of its members could not be read
}

// fieldDecl is a field, constant, enum member or property that holds a value.
// Where #if branches declare one name in different ways, each has a fieldDecl.
type fieldDecl struct {
	heading
	name        string
	typ         *typeRef // nil for an enum member
	initializer string
	step        int // what an enum member adds to initializer, by counting on from it
	property    bool
	owner       *typeDecl
	line        int
	offset      int
	readings    int
}

type constructorDecl struct {
	static   bool
	params   []parameter
	chain    string // "base(...)" or "this(...)"
	body     string // statements, without the outer braces
	owner    *typeDecl
	line     int
	readings int
}

type parameter struct {
	name     string
	typ      *typeRef
	fallback string // the default argument
}
