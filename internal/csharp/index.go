// Package csharp works out which fields Unity stores for each C# class, their
// types and their initial values.
//
// An Index sits on the packages below this one: syntax parses, types resolves
// names, bind and interp run initializers, and library stands for the engine.
package csharp

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/bind"
	"github.com/unity2data/unity2data/internal/csharp/externs"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Index describes the classes of a project on demand. It is safe for
// concurrent use, and what it returns is never changed afterwards.
type Index struct {
	universe *types.Universe
	player   func() *interp.Program // the code as it runs in the game
	editor   func() *interp.Program // and as it does where assets are written
	sources  sync.Map               // *value.Class to its *types.Type

	mu         sync.Mutex
	shapes     map[*types.Type]*shape
	scripts    map[string]*value.Class
	managed    map[runtimeName]*value.Type
	moved      map[string][]formerName
	unfinished []func() // fills in the shells of classes and enums
}

// NewIndex returns the index of the given files, whose order does not matter.
// Code runs with System's extern members, and with those of the engine that are given.
func NewIndex(sources []types.Source, engine ...map[string]interp.Extern) *Index {
	u := types.NewUniverse(sources, library.Files())
	program := func(binder func(*types.Universe) *bind.Binder) func() *interp.Program {
		return sync.OnceValue(func() *interp.Program {
			return interp.NewProgram(binder(u), append(slices.Clip(engine), externs.System())...)
		})
	}
	return &Index{
		universe: u, player: program(bind.New), editor: program(bind.NewForEditor),
		shapes: map[*types.Type]*shape{}, scripts: map[string]*value.Class{}, managed: map[runtimeName]*value.Type{},
	}
}

// Universe returns the types of the project and the library.
func (x *Index) Universe() *types.Universe { return x.universe }

// Binder returns the binder of the code as a player compiles it.
func (x *Index) Binder() *bind.Binder { return x.player().Binder() }

// TypeOf returns the type that a class of this index describes, or nil for any other class.
func (x *Index) TypeOf(class *value.Class) *types.Type {
	t, _ := x.sources.Load(class)
	found, _ := t.(*types.Type)
	return found
}

// Stored describes t as it is when Unity stores it by value, or returns nil if Unity does not.
func (x *Index) Stored(t *types.Type) *value.Type {
	x.mu.Lock()
	defer x.release()
	if storedByValue(elementOf(t)) == never {
		return nil
	}
	return x.typeOf(t)
}

// release finishes whatever was begun under the lock, and unlocks.
func (x *Index) release() {
	defer x.mu.Unlock()
	for len(x.unfinished) > 0 {
		finish := x.unfinished[0]
		x.unfinished = x.unfinished[1:]
		finish() // may queue more
	}
}

// Script returns the class that m_Script means when it points at the given file, or nil.
func (x *Index) Script(path string) *value.Class {
	x.mu.Lock()
	defer x.release()
	class, known := x.scripts[path]
	if !known {
		if t := scriptOf(path, x.universe.DeclaredIn(path)); t != nil {
			class = x.classOf(t)
		}
		x.scripts[path] = class
	}
	return class
}

// FileNames returns the names that the editor shows for a script and its base
// classes, which are those of their files, leaving out any that a type has.
func (x *Index) FileNames(class *value.Class) []string {
	var names []string
	for c := class; c != nil; c = c.Base {
		if name := scriptName(c.File); !x.universe.Declares(name) && x.Script(c.File) == c {
			names = append(names, name)
		}
	}
	return names
}

func scriptName(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// scriptOf picks the class named like the file, or else the only one that can be a script.
func scriptOf(path string, declared []*types.Type) *types.Type {
	var named *types.Type
	var attachable []*types.Type
	for _, t := range declared {
		if t.Kind != types.Class || len(t.Args) > 0 || !inEditor(t) {
			continue
		}
		isScript := roleOf(t) != value.Plain
		if t.Name == scriptName(path) {
			if named = t; isScript {
				return t
			}
		}
		if isScript && !t.IsAbstract() {
			attachable = append(attachable, t)
		}
	}
	if len(attachable) > 1 { // a class known to be a script outranks one that only may be
		attachable = slices.DeleteFunc(attachable, func(t *types.Type) bool { return roleOf(t) == value.Undecided })
	}
	if len(attachable) == 1 {
		return attachable[0]
	}
	return named
}

// Classes returns every class and struct that is not generic, by full name.
func (x *Index) Classes() []*value.Class {
	x.mu.Lock()
	defer x.release()
	var classes []*value.Class
	for _, t := range x.universe.Types() {
		if len(t.Args) == 0 && isComposite(t) && inEditor(t) {
			classes = append(classes, x.classOf(t))
		}
	}
	slices.SortStableFunc(classes, func(a, b *value.Class) int { return cmp.Compare(a.FullName, b.FullName) })
	return classes
}
