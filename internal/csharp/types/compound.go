package types

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// This file makes the types that are built from others, each of them once.

const (
	// maxSize stops a type such as Pair<T, T> from doubling for ever. Larger ones are Missing.
	maxSize = 256
	// tupleWidth is how many elements a ValueTuple holds before it nests the rest.
	tupleWidth = 7
)

// compound identifies a type that is built from others.
type compound struct {
	kind       Kind
	definition *Type
	rank       int
	args       string // their ids
	names      string
}

func idsOf(types []*Type) string {
	ids := make([]byte, 0, 4*len(types))
	for _, t := range types {
		ids = binary.LittleEndian.AppendUint32(ids, t.id)
	}
	return string(ids)
}

// intern returns the type with the given key, calling build if there is none yet.
func (u *Universe) intern(key compound, build func() *Type) *Type {
	known, ok := u.interned.Load(key)
	if !ok {
		known, _ = u.interned.LoadOrStore(key, build())
	}
	return known.(*Type)
}

func sizeOf(parts []*Type) int {
	size := 1
	for _, t := range parts {
		size += t.size
	}
	return size
}

func canonicals(types []*Type) []*Type {
	plain := make([]*Type, len(types))
	for n, t := range types {
		plain[n] = t.canonical
	}
	return plain
}

// Instantiate returns the definition of t with the given arguments, which start with those of enclosing types.
func (t *Type) Instantiate(args []*Type) *Type { return t.Definition.instantiate(args, nil) }

func (t *Type) instantiate(args []*Type, names []string) *Type {
	u := t.universe
	switch {
	case names == nil && slices.Equal(args, t.Args):
		return t
	case len(args) != len(t.Args) && t.Kind != Missing || sizeOf(args) > maxSize:
		return u.Missing(t.fullName)
	}
	return u.intern(compound{definition: t, args: idsOf(args), names: strings.Join(names, ",")}, func() *Type {
		made := &Type{
			Kind: t.Kind, Name: t.Name, Namespace: t.Namespace, Definition: t, Args: slices.Clone(args), Names: slices.Clone(names),
			Library: t.Library, Assembly: t.Assembly, Parts: t.Parts, declaration: t.declaration,
			universe: u, id: u.lastID.Add(1), size: sizeOf(args), open: slices.ContainsFunc(args, (*Type).IsOpen),
		}
		if t.Kind == Nullable {
			made.Elem = args[0]
		}
		made.canonical = made
		if plain := canonicals(args); names != nil || t.canonical != t || !slices.Equal(plain, args) {
			made.canonical = t.canonical.instantiate(plain, nil)
		}
		return made
	})
}

// Array returns the type of arrays of elem.
func (u *Universe) Array(elem *Type, rank int) *Type {
	if elem.size >= maxSize {
		return u.Missing("Array")
	}
	return u.intern(compound{kind: Array, definition: elem, rank: rank}, func() *Type {
		t := u.newType(&Type{Kind: Array, Name: "Array", Elem: elem, Rank: rank}, "")
		t.size, t.open = elem.size+1, elem.open
		if elem.canonical != elem {
			t.canonical = u.Array(elem.canonical, rank)
		}
		return t
	})
}

// Nullable returns elem?, for a value type.
func (u *Universe) Nullable(elem *Type) *Type { return u.Library("System.Nullable", elem) }

// Missing returns the type that stands for a name with no source.
func (u *Universe) Missing(fullName string, args ...*Type) *Type {
	return u.intern(compound{kind: Missing, names: fullName}, func() *Type {
		qualifier, name := splitName(fullName)
		t := u.newType(&Type{Kind: Missing, Name: name, Namespace: qualifier}, fullName)
		if qualifier != "" {
			t.canonical = u.Missing(name)
		}
		return t
	}).instantiate(args, nil)
}

// Untold returns the type of an expression of which not even a name is known. It may be any, the project's included.
func (u *Universe) Untold() *Type { return u.Missing("?") }

// Tuple returns the ValueTuple of the given elements. Names may be nil, and any of them empty.
func (u *Universe) Tuple(elems []*Type, names []string) *Type {
	if len(elems) > tupleWidth {
		elems = append(slices.Clone(elems[:tupleWidth]), u.Tuple(elems[tupleWidth:], nil))
	}
	t := u.Library("System.ValueTuple", elems...)
	if !t.IsTuple() || !slices.ContainsFunc(names, func(name string) bool { return name != "" }) {
		return t
	}
	return t.Definition.instantiate(elems, names)
}

// Elements returns the types of all elements of a tuple.
func (t *Type) Elements() []*Type {
	if len(t.Args) > tupleWidth && t.Args[tupleWidth].IsTuple() {
		return slices.Concat(t.Args[:tupleWidth], t.Args[tupleWidth].Elements())
	}
	return t.Args
}

// ElementPath returns the fields that lead to a tuple's element: one, or past the seventh some Rests and one.
func (t *Type) ElementPath(n int) []*Field {
	if n >= tupleWidth {
		return append([]*Field{t.Field("Rest")}, t.Args[tupleWidth].ElementPath(n-tupleWidth)...)
	}
	return []*Field{t.Field("Item" + strconv.Itoa(n+1))}
}

// Anonymous returns the class of new { ... } with the given members.
func (u *Universe) Anonymous(names []string, members []*Type) *Type {
	// As in .NET it is generic in its members' types, so that substitution needs no rule for it.
	return u.intern(compound{kind: Class, names: strings.Join(names, ",")}, func() *Type {
		t := &Type{Kind: Class, Name: "<anonymous>", Assembly: u.library}
		for _, name := range names {
			t.Args = append(t.Args, u.newParameters([]*syntax.TypeParam{{Name: name}}, nil)...)
		}
		u.newType(t, t.Name).anonymous = append([]string{}, names...)
		return t
	}).Instantiate(members)
}

// Depth returns how deeply type arguments and elements nest in t.
func (t *Type) Depth() int {
	if t.Kind == Array {
		return t.Elem.Depth() + 1
	}
	depth := 0
	for _, arg := range t.Args {
		depth = max(depth, arg.Depth()+1)
	}
	return depth
}
