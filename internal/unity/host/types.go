package host

// This file answers what a caller must know of the game's types to call its code.

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// TypeOfStored returns the C# type that a stored one describes, or nil. A list is taken to be a List.
func (g *Game) TypeOfStored(t *value.Type) *types.Type {
	switch {
	case t.Class != nil:
		return g.code.TypeOf(t.Class)
	case t.Kind == value.List:
		if item := g.TypeOfStored(t.Elem); item != nil {
			return g.Universe.Library("System.Collections.Generic.List", item)
		}
		return nil
	}
	name := t.Name
	if t.Enum != nil {
		name = t.Enum.FullName
	}
	return g.named.Get(name, func() *types.Type {
		found, _ := g.Universe.Parse(name)
		return found
	})
}

// classOf returns what Unity stores of t, or nil.
func (g *Game) classOf(t *types.Type) *value.Class {
	if stored := g.stored(t); stored != nil {
		return stored.Class
	}
	return nil
}

func (g *Game) stored(t *types.Type) *value.Type {
	return g.storedTypes.Get(t, func() *value.Type { return g.code.Stored(t) })
}

// EnumNumber reads a member's name, or several joined by commas or bars as flags are.
func (g *Game) EnumNumber(enum *types.Type, text string) (number int64, ok bool) {
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '|' }) {
		member := enum.Field(strings.TrimPrefix(strings.TrimSpace(name), enum.Name+"."))
		if member == nil {
			return 0, false
		}
		var bits int64
		if bits, ok = g.code.Binder().Integer(member); !ok {
			return 0, false
		}
		number |= bits
	}
	return number, ok
}

// Extensions returns the extension methods of a name that could apply to t, from any namespace.
func (g *Game) Extensions(t *types.Type, name string) []*types.Method {
	all := g.extensions.Get(name, func() (found []*types.Method) {
		for _, class := range slices.Concat(g.Universe.Types(), g.Universe.LibraryTypes()) {
			if class.IsStatic() {
				found = append(found, slices.DeleteFunc(slices.Clone(class.MethodsNamed(name)), func(m *types.Method) bool { return !m.Extension })...)
			}
		}
		return found
	})
	var fitting []*types.Method
	for _, m := range all {
		if first := m.Params[0].Type; t.AssignableTo(first) || first.IsOpen() && (!m.Owner.Library || ItemType(t) != nil) {
			fitting = append(fitting, m)
		}
	}
	return fitting
}

// ChangesItsStruct reports whether a method of a struct may write the struct's own fields.
func (g *Game) ChangesItsStruct(m *types.Method) bool {
	return m.Owner.Kind == types.Struct && !m.Static && m.Kind != types.Constructor &&
		slices.ContainsFunc(m.Owner.InstanceFields(), g.program.Flow().Effects(m).Writes)
}

// Declares reports whether any of the project's types has a member of that name.
func (g *Game) Declares(member string) bool {
	return slices.ContainsFunc(g.Universe.Types(), func(t *types.Type) bool {
		return slices.ContainsFunc(t.Parts, func(part *syntax.TypeDecl) bool { return part.File.Mentions(member) }) && len(t.Lookup(member)) > 0
	})
}

func (g *Game) indexSources() map[string]*syntax.File {
	files := map[string]*syntax.File{}
	for _, t := range g.Universe.Types() {
		for _, part := range t.Parts {
			files[part.File.Path] = part.File
		}
	}
	return files
}

func (g *Game) lineText(file string, line int) string {
	if source := g.sources()[file]; source != nil {
		return source.LineText(line)
	}
	return ""
}
