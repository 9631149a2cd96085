package externs

import (
	"strconv"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (t table) addReflection() {
	t.addType("get_Name", func(c *interp.Call, of *types.Type) interp.Value { return c.String(runtimeName(of)) })
	t.addType("get_FullName", fullName)
	t.addType("get_IsEnum", func(c *interp.Call, of *types.Type) interp.Value { return c.Bool(of.Kind == types.Enum) })
	t.addType("get_IsInterface", func(c *interp.Call, of *types.Type) interp.Value { return c.Bool(of.Kind == types.Interface) })
	t.addType("get_IsValueType", func(c *interp.Call, of *types.Type) interp.Value { return c.Bool(of.IsValueType()) })
	t.addType("get_BaseType", func(c *interp.Call, of *types.Type) interp.Value {
		if of.Base() == nil {
			return interp.Null(c.Method.Result)
		}
		return interp.OfType(c.Method.Result, of.Base())
	})
	t.add("Type.IsAssignableFrom", isAssignableFrom, "Type")
	t.add("Array.GetValue", func(c *interp.Call) interp.Value {
		if c.Args[0].Uint() >= uint64(c.Length(c.This)) {
			return c.Throw("System.IndexOutOfRangeException")
		}
		return c.Item(c.This, int(c.Args[0].Int()))
	}, "int")
}

const typeWithoutSource = "asks about a type that has no source"

func (t table) addType(getter string, f func(*interp.Call, *types.Type) interp.Value) {
	t.add("Type."+getter, func(c *interp.Call) interp.Value {
		of := c.This.TypeValue()
		if of == nil || of.Kind == types.Missing || of.IsAnonymous() || of.Namespace == "System.Internal" {
			return c.Unknown(typeWithoutSource)
		}
		return f(c, of)
	}, "")
}

// runtimeName is a type's name in the runtime, such as List`1.
func runtimeName(t *types.Type) string {
	arity := len(t.Args)
	switch {
	case t.Kind == types.Array:
		return runtimeName(t.Elem) + t.String()[len(t.String())-t.Rank-1:]
	case t.Kind == types.Nullable:
		return "Nullable`1"
	case t.Outer() != nil:
		arity -= len(t.Outer().Args)
	}
	if arity == 0 {
		return t.Name
	}
	return t.Name + "`" + strconv.Itoa(arity)
}

func fullName(c *interp.Call, t *types.Type) interp.Value {
	if len(t.Args) > 0 || t.Elem != nil {
		return c.Unknown("asks for a name that may hold the versions of assemblies")
	}
	name := t.Name
	for ; t.Outer() != nil; t = t.Outer() {
		name = t.Outer().Name + "+" + name
	}
	if t.Namespace != "" {
		name = t.Namespace + "." + name
	}
	return c.String(name)
}

func isAssignableFrom(c *interp.Call) interp.Value {
	switch to, from := c.This.TypeValue(), c.Args[0].TypeValue(); {
	case from == nil:
		return c.Bool(false)
	case to != nil && from.AssignableTo(to):
		return c.Bool(true)
	case to == nil || to.Kind == types.Missing || from.HasMissingBase():
		return c.Unknown(typeWithoutSource)
	}
	return c.Bool(false)
}
