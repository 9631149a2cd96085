package bind

import (
	"reflect"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// substitute returns a copy of f with other types. It goes by reflection, so that no kind of node can be forgotten.
func substitute(f *ir.Function, s types.Substitution) *ir.Function {
	c := copier{Substitution: s, copies: map[pointer]reflect.Value{}}
	c.copyInto(reflect.ValueOf(&f).Elem())
	return f
}

// copier keeps what a tree shares shared in its copy: locals, labels and local functions.
type copier struct {
	types.Substitution
	copies map[pointer]reflect.Value
}

type pointer struct {
	address uintptr
	to      reflect.Type
}

// copyInto replaces what v holds by a copy.
func (c *copier) copyInto(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for n := range v.NumField() {
			c.copyInto(v.Field(n))
		}
	case reflect.Slice:
		if !v.IsNil() {
			v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		}
		for n := range v.Len() {
			c.copyInto(v.Index(n))
		}
	case reflect.Interface:
		if !v.IsNil() {
			v.Set(c.copyOf(v.Elem()))
		}
	case reflect.Pointer:
		if !v.IsNil() {
			v.Set(c.copyOf(v))
		}
	}
}

func (c *copier) copyOf(p reflect.Value) reflect.Value {
	switch x := p.Interface().(type) {
	case *types.Type:
		return reflect.ValueOf(c.Type(x))
	case *types.Field:
		return reflect.ValueOf(c.Field(x))
	case *types.Property:
		return reflect.ValueOf(c.Property(x))
	case *types.Method:
		return reflect.ValueOf(c.Method(x))
	}
	key := pointer{p.Pointer(), p.Type()}
	made, ok := c.copies[key]
	if !ok {
		made = reflect.New(p.Type().Elem())
		c.copies[key] = made
		made.Elem().Set(p.Elem())
		c.copyInto(made.Elem())
	}
	return made
}

// genericCall is a use of a generic local function, whose body may not be bound yet.
type genericCall struct {
	function **ir.Function
	method   *types.Method
}

func (m *member) instantiateLocalFunctions() {
	// Later uses first, as a function is bound after the code that calls it and must be whole when copied.
	for _, use := range slices.Backward(m.genericCalls) {
		if definition := use.method.Definition; use.method != definition {
			*use.function = substitute(*use.function, types.Substitution{Params: definition.TypeArgs, Args: use.method.TypeArgs})
		}
	}
}

// relocate puts a default argument at the line of the call, as it may be written in another file.
func relocate(x ir.Expr, line int) ir.Expr {
	ir.Inspect(x, func(n ir.Node) bool {
		if _, isExpr := n.(ir.Expr); isExpr {
			reflect.ValueOf(n).Elem().FieldByName("At").SetInt(int64(line))
		}
		return true
	})
	return x
}
