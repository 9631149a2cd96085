package externs

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/numfmt"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (t table) addEnums() {
	t.add("Enum.HasFlag", func(c *interp.Call) interp.Value {
		if c.Args[0].Type != c.This.Type {
			return c.Throw(argumentException)
		}
		return c.Bool(c.This.Int()&c.Args[0].Int() == c.Args[0].Int())
	}, "Enum")
	t.add("Enum.GetValues", ofEnum(func(c *interp.Call, e enum) interp.Value {
		return e.list(c, e.Type, func(m enumMember) interp.Value { return m.value })
	}), "Type")
	t.add("Enum.GetNames", ofEnum(func(c *interp.Call, e enum) interp.Value {
		return e.list(c, c.Method.Result.Elem, func(m enumMember) interp.Value { return c.String(m.name) })
	}), "Type")
	t.add("Enum.ToObject", ofEnum(func(c *interp.Call, e enum) interp.Value {
		if !c.Args[1].Type.Underlying().Kind.IsInteger() {
			return c.Throw(argumentException)
		}
		return interp.OfInt(e.Type, c.Args[1].Int())
	}), "Type, object")
	t.add("Enum.GetName", ofEnum(getName), "Type, object")
	t.add("Enum.IsDefined", ofEnum(isDefined), "Type, object")
	t.add("Enum.Find", ofEnum(find), "Type, string, bool")
}

// enum is a type with its members, in .NET's order: by their bits, unsigned.
type enum struct {
	*types.Type
	members []enumMember
}

type enumMember struct {
	name  string
	value interp.Value
}

const (
	membersUnknown = "needs every member of an enum, and they are not all known"
	nameAmbiguous  = "needs the name of a value that has several, and runtimes pick differently"
)

// membersOf reports false if #if or a syntax error leaves any in doubt.
func membersOf(c *interp.Call, t *types.Type) (enum, bool) {
	e := enum{Type: t}
	if slices.ContainsFunc(t.Parts, func(part *syntax.TypeDecl) bool { return part.Damaged }) || !c.Spend(len(t.Fields())) {
		return e, false
	}
	for _, f := range t.Fields() {
		if f.Source.InPlayer == syntax.Never {
			continue
		}
		n, ok := c.Machine.Binder().Integer(f)
		if !ok || f.Source.InPlayer == syntax.Maybe {
			return e, false
		}
		e.members = append(e.members, enumMember{f.Name, interp.OfInt(t, n)})
	}
	slices.SortStableFunc(e.members, func(a, b enumMember) int { return cmp.Compare(a.value.Uint(), b.value.Uint()) })
	return e, true
}

// ofEnum serves a method whose first argument is the type.
func ofEnum(f func(*interp.Call, enum) interp.Value) interp.Extern {
	return func(c *interp.Call) interp.Value {
		t := c.Args[0].TypeValue()
		if t == nil || t.Kind != types.Enum && t.Kind != types.Missing {
			return c.Throw(argumentException)
		}
		e, ok := membersOf(c, t)
		if !ok || t.Kind == types.Missing || len(e.members) == 0 && t.Library {
			return c.Unknown(membersUnknown)
		}
		return f(c, e)
	}
}

func (e enum) list(c *interp.Call, of *types.Type, item func(enumMember) interp.Value) interp.Value {
	items := make([]interp.Value, len(e.members))
	for i, m := range e.members {
		items[i] = item(m)
	}
	return c.NewArray(c.Universe().Array(of, 1), items)
}

func (e enum) namesOf(bits uint64) (names []string) {
	for _, m := range e.members {
		if m.value.Uint() == bits {
			names = append(names, m.name)
		}
	}
	return names
}

// parts returns the members that make up a value, or nothing if they cannot. Flags are taken largest first.
func (e enum) parts(bits uint64, flags bool) (parts []uint64) {
	if e.namesOf(bits) != nil {
		return []uint64{bits}
	}
	for _, m := range slices.Backward(e.members) {
		if part := m.value.Uint(); flags && part != 0 && bits&part == part {
			parts, bits = slices.Insert(parts, 0, part), bits&^part
		}
	}
	if bits != 0 {
		return nil
	}
	return parts
}

func enumText(c *interp.Call, v interp.Value, format string) interp.Value {
	flags := v.Type.Attributes().Find("Flags") != nil
	switch strings.ToUpper(format) {
	case "D":
		return numberText(c, v, "")
	case "X":
		return numberText(c, v, "X"+strconv.Itoa(v.Type.Underlying().Kind.Bits()/4))
	case "F":
		flags = true
	case "G", "":
	default:
		return c.Throw(formatException)
	}
	e, ok := membersOf(c, v.Type)
	parts := e.parts(v.Uint(), flags)
	if !ok || parts == nil && e.Library { // the library may list only some members
		return c.Unknown(membersUnknown)
	}
	var names []string
	for _, part := range parts {
		names = append(names, e.namesOf(part)...)
	}
	switch {
	case parts == nil:
		return numberText(c, v, "")
	case len(names) > len(parts):
		return c.Unknown(nameAmbiguous)
	}
	return c.String(strings.Join(names, ", "))
}

func getName(c *interp.Call, e enum) interp.Value {
	switch names := e.namesOf(c.Args[1].Uint()); {
	case !c.Args[1].Type.Underlying().Kind.IsInteger():
		return c.Throw(argumentException)
	case len(names) > 1:
		return c.Unknown(nameAmbiguous)
	case len(names) == 1:
		return c.String(names[0])
	}
	return interp.Null(c.Method.Result)
}

func isDefined(c *interp.Call, e enum) interp.Value {
	switch v := c.Args[1]; {
	case v.IsNull():
		return c.Throw(nullException)
	case v.Type.Kind == types.String:
		return c.Bool(slices.ContainsFunc(e.members, func(m enumMember) bool { return m.name == v.Text() }))
	case v.Type == e.Type || v.Type == e.Underlying():
		return c.Bool(e.namesOf(v.Uint()) != nil)
	}
	return c.Throw(argumentException)
}

// find reads a number, or names with commas. It gives null for anything else.
func find(c *interp.Call, e enum) interp.Value {
	text, ignoreCase, kind := c.Args[1].Text(), c.Args[2].Bool(), e.Underlying().Kind
	bits, err := numfmt.ParseInteger(text, kind.Bits(), kind.IsSigned(), numfmt.IntegerStyle)
	switch {
	case err == nil:
		return interp.OfInt(e.Type, bits)
	case !errors.Is(err, numfmt.ErrFormat):
		return c.Unknown("is given a number that does not fit")
	}
	for name := range strings.SplitSeq(text, ",") {
		name = strings.TrimSpace(name)
		i := slices.IndexFunc(e.members, func(m enumMember) bool { return m.name == name || ignoreCase && strings.EqualFold(m.name, name) })
		if i < 0 || !c.Spend(len(e.members)) {
			return interp.Null(c.Method.Result)
		}
		bits |= e.members[i].value.Int()
	}
	return interp.OfInt(e.Type, bits)
}
