package types

import (
	"iter"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// maxLineage bounds a chain of bases, and a list of interfaces.
const maxLineage = 1000

// header is what a definition derives from directly.
type header struct {
	begun      bool
	class      *Type   // nil if it names none
	others     []*Type // its interfaces, and the base classes of other #if branches
	underlying *Type   // of an enum
	uncertain  bool    // #if branches name different base classes
}

// resolveHeaders settles the imports and bases of every type, which may depend on each other.
func (u *Universe) resolveHeaders() {
	for _, t := range u.declared {
		t.bases()
		for _, part := range t.Parts {
			for s := t.Scope(part); s.namespace != nil; s.namespace = s.namespace.Parent {
				s.imports()
			}
		}
	}
	var endless []*Type
	for _, t := range u.declared {
		steps := 0
		for c := t.header.class; c != nil && steps <= maxLineage; c = c.header.class {
			steps++
		}
		if steps > maxLineage {
			endless = append(endless, t)
		}
	}
	for _, t := range endless {
		t.header.class = u.Missing(t.header.class.fullName)
	}
	u.sealed = true
}

// bases returns the header of t's definition. While that is being worked out, it is empty.
func (t *Type) bases() *header {
	u, h := t.universe, &t.header
	if u.sealed || h.begun || u.resolving > maxLineage {
		return h
	}
	h.begun = true
	u.resolving++
	found := header{begun: true, underlying: u.basic[Int]}
	for _, part := range t.Parts {
		s := t.Definition.Scope(part)
		s.inHeader = true
		for n, written := range slices.Concat(part.Bases, part.OtherBases) {
			found.add(t, s.Type(written), t.Kind == Class && (n == 0 || n >= len(part.Bases)))
		}
	}
	u.resolving--
	*h = found
	return h
}

func (h *header) add(t, base *Type, canBeClass bool) {
	isClass := base.Kind == Class || base.Kind == Missing && !base.NamedLikeInterface()
	switch {
	case t.Kind == Enum && base.Kind.IsInteger():
		h.underlying = base
	case base.Kind != Class && base.Kind != Interface && base.Kind != Missing:
	case !isClass || !canBeClass:
		h.others = append(h.others, base)
	case h.class == nil:
		h.class = base
	case !Identical(h.class, base):
		if h.uncertain = true; h.class.Kind == Missing {
			h.class, base = base, h.class
		}
		h.others = append(h.others, base)
	}
}

// NamedLikeInterface matches IPoolable, but not Item or IKSolver. It is all there is to tell a Missing type by.
func (t *Type) NamedLikeInterface() bool {
	return len(t.Name) > 2 && t.Name[0] == 'I' && t.Name[1]-'A' < 26 && t.Name[2]-'a' < 26
}

// Base returns the base class as .NET has it, which may be Missing, and for a type parameter the
// class that its constraints promise. It is nil for object, an interface and a Missing type.
func (t *Type) Base() *Type {
	if base := t.base.Load(); base != nil {
		return base
	}
	base := t.findBase()
	if base != nil && t.universe.sealed {
		t.base.Store(base)
	}
	return base
}

func (t *Type) findBase() *Type {
	u, name := t.universe, "System.ValueType"
	switch t.Kind {
	case Missing, Void, Null, Object, Interface:
		return nil
	case TypeParam:
		for _, c := range t.bounds() {
			if c.Kind == Class || c.Kind == Missing && !c.NamedLikeInterface() {
				return c
			}
		}
		return u.basic[Object]
	case Class, String:
		if class := t.bases().class; class != nil {
			return t.Substitution().Type(class)
		}
		return u.basic[Object]
	case Enum:
		name = "System.Enum"
	case Delegate:
		name = "System.Delegate"
	case Array:
		name = "System.Array"
	}
	if base := u.Library(name); base.Kind != Missing {
		return base
	}
	return u.basic[Object]
}

// bounds returns the constraints of a type parameter, and those of the type parameters among them.
func (t *Type) bounds() []*Type {
	found := slices.Clone(t.Constraints())
	for n := 0; n < len(found); n++ {
		if found[n].Kind != TypeParam {
			continue
		}
		for _, c := range found[n].Constraints() {
			if !slices.Contains(found, c) {
				found = append(found, c)
			}
		}
	}
	return found
}

// Lineage yields t and its base classes, nearest first.
func (t *Type) Lineage() iter.Seq[*Type] {
	return func(yield func(*Type) bool) {
		for c, steps := t, 0; c != nil && steps <= 2*maxLineage && yield(c); c, steps = c.Base(), steps+1 {
			continue
		}
	}
}

// DirectInterfaces returns the interfaces that t itself names. A Missing type among them may be a class.
func (t *Type) DirectInterfaces() []*Type {
	switch {
	case t.Kind == TypeParam:
		return slices.DeleteFunc(t.bounds(), func(c *Type) bool { return c.Kind != Interface && (c.Kind != Missing || c == t.Base()) })
	case t.Kind == Array && t.Rank == 1:
		lists := []*Type{t.universe.Library("System.Collections.Generic.IList", t.Elem), t.universe.Library("System.Collections.Generic.IReadOnlyList", t.Elem)}
		return slices.DeleteFunc(lists, func(list *Type) bool { return list.Kind == Missing })
	}
	return t.Substitution().Types(t.bases().others)
}

// Interfaces returns all that t implements or extends, those of its bases too.
func (t *Type) Interfaces() []*Type {
	return t.interfaces.get(func() []*Type {
		var direct []*Type
		for c := range t.Lineage() {
			direct = append(direct, c.DirectInterfaces()...)
		}
		return withInherited(direct)
	})
}

func withInherited(queue []*Type) []*Type {
	var found []*Type
	seen := map[*Type]bool{}
	for ; len(queue) > 0 && len(found) < maxLineage; queue = queue[1:] {
		if next := queue[0]; !seen[next.canonical] && next.Kind != Class {
			seen[next.canonical] = true
			found, queue = append(found, next), append(queue, next.DirectInterfaces()...)
		}
	}
	return found
}

// HasMissingBase reports whether t or a base class has no source, so that it may have members that cannot be seen.
func (t *Type) HasMissingBase() bool {
	for c := range t.Lineage() {
		if c.Kind == Missing {
			return true
		}
	}
	return false
}

// HasUncertainBase reports whether #if branches give t different base classes. Base is one of them.
func (t *Type) HasUncertainBase() bool { return t.bases().uncertain }

// DerivesFrom reports whether t is, or derives from, the class with that full name.
// It may be the project's copy of a package's class.
func (t *Type) DerivesFrom(fullName string) bool {
	for c := range t.Lineage() {
		if c.fullName == fullName {
			return true
		}
	}
	return false
}

// IsDamaged reports whether a member of t could not be parsed.
func (t *Type) IsDamaged() bool {
	return slices.ContainsFunc(t.Parts, func(part *syntax.TypeDecl) bool { return part.Damaged })
}
