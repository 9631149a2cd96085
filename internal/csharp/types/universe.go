// Package types resolves C# declarations into types and their members: names,
// generics, inheritance and dispatch.
//
// A Universe declares every type and finds its bases when it is made, as only that
// work goes round in circles. The rest is computed on first use and never changes,
// so everything here is safe for concurrent use. The code is taken to compile: a name
// that cannot be found belongs to a package without source, and is a Missing type.
package types

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// Source is a parsed file of the project. Files with no Assembly share one.
type Source struct {
	File     *syntax.File
	Assembly *Assembly
}

// Universe holds the types of a project and of the library.
type Universe struct {
	basic        [Object + 1]*Type
	declared     []*Type // the project's first
	projectTypes int
	topLevel     typeTable
	byName       map[string][]*Type
	byPath       map[string][]*Type
	namespaces   map[string][]*Assembly // and those that declare something in each
	assemblies   map[*syntax.File]*Assembly
	library      *Assembly
	globalUsings map[*Assembly][]*syntax.Using
	imports      map[*syntax.Scope]*imports

	resolving int  // how many base lists are being worked out
	sealed    bool // all of them are

	lastID     atomic.Uint32
	interned   sync.Map // compound to *Type
	extensions lazy[map[string][]*Type]
	subtypes   lazy[map[*Type][]*Type]
}

// NewUniverse returns the universe of the given files, whose order does not matter.
// The library declares System's and Unity's types, the primitives among them.
func NewUniverse(project []Source, library []*syntax.File) *Universe {
	u := &Universe{
		topLevel: typeTable{}, byName: map[string][]*Type{}, byPath: map[string][]*Type{},
		namespaces: map[string][]*Assembly{}, assemblies: map[*syntax.File]*Assembly{}, library: &Assembly{library: true},
		globalUsings: map[*Assembly][]*syntax.Using{}, imports: map[*syntax.Scope]*imports{},
	}
	shared := &Assembly{}
	byPath := func(a, b Source) int { return cmp.Compare(a.File.Path, b.File.Path) }
	for _, source := range slices.SortedStableFunc(slices.Values(project), byPath) {
		u.declareFile(source.File, cmp.Or(source.Assembly, shared))
	}
	u.projectTypes = len(u.declared)
	for _, file := range library {
		u.declareFile(file, u.library)
	}
	u.declareBasics()
	u.resolveHeaders()
	return u
}

// Basic returns the one type of a kind from Void to Object.
func (u *Universe) Basic(k Kind) *Type { return u.basic[k] }

// Library returns the library's type of that full name, or a Missing one. The
// definition of a generic type is named with its arity, as in "System.Nullable`1".
func (u *Universe) Library(fullName string, args ...*Type) *Type {
	for _, t := range u.topLevel[typeKey(fullName, len(args))] {
		switch {
		case t.Library && len(args) == 0:
			return t
		case t.Library:
			return t.Instantiate(args)
		}
	}
	return u.Missing(fullName, args...)
}

// Types returns the definition of every type that the project declares, by path and then as written.
func (u *Universe) Types() []*Type { return u.declared[:u.projectTypes:u.projectTypes] }

// LibraryTypes returns the definition of every type of the library.
func (u *Universe) LibraryTypes() []*Type { return slices.Clip(u.declared[u.projectTypes:]) }

// DeclaredIn returns the types that a file of the project declares outside other types.
func (u *Universe) DeclaredIn(path string) []*Type { return u.byPath[path] }

// Declares reports whether any type has that short name.
func (u *Universe) Declares(name string) bool { return u.byName[name] != nil }

// Subtypes returns the project's types that derive from or implement t, at any depth and with any type arguments.
func (u *Universe) Subtypes(t *Type) []*Type {
	return u.subtypes.get(func() map[*Type][]*Type {
		found := map[*Type][]*Type{}
		for _, sub := range u.Types() {
			for _, super := range slices.Concat(slices.Collect(sub.Lineage())[1:], sub.Interfaces()) {
				key := super.Definition.canonical
				if known := found[key]; len(known) == 0 || known[len(known)-1] != sub {
					found[key] = append(known, sub)
				}
			}
		}
		return found
	})[t.Definition.canonical]
}

// newType completes t, whose Kind and names are set, as a type that is its own definition.
func (u *Universe) newType(t *Type, fullName string) *Type {
	t.universe, t.id, t.size = u, u.lastID.Add(1), 1+len(t.Args)
	t.Definition, t.canonical, t.declaration = t, t, &declaration{fullName: fullName}
	t.open = t.Kind == TypeParam || len(t.Args) > 0
	return t
}

// splitName separates the last part of a dotted name.
func splitName(fullName string) (qualifier, name string) {
	dot := strings.LastIndexByte(fullName, '.')
	return fullName[:max(dot, 0)], fullName[dot+1:]
}
