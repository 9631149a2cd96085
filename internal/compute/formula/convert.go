package formula

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/base/value"
)

func conversionFunctions() map[string]builtin {
	return map[string]builtin{
		"int":        define("value", KindInt, (*run).toInt),
		"float":      define("value", KindFloat, (*run).toFloat),
		"bool":       define("value", KindBool, (*run).toBool),
		"string":     define("value", KindString, (*run).toString),
		"unresolved": define("reason", KindNone, (*run).unresolved),
		"or_else":    {params: []string{"value", "fallback"}, lazy: (*run).orElse},
	}
}

// toNumber returns the number that v stands for.
func (r *run) toNumber(function string, v Value) Value {
	switch {
	case v.kind == KindBool:
		return ofInt(v.data.Int())
	case v.isMask():
		return r.argument(function, "x", r.read(v, maskBits))
	case v.kind == KindString:
		r.spend(v.weight())
		if number, ok := parseNumber(v.Text()); ok {
			return number
		}
	}
	return r.argument(function, "x", v)
}

func (r *run) toInt(args []Value) Value { return r.toWhole(r.toNumber("int", args[0]), math.Trunc) }

func (r *run) toFloat(args []Value) Value {
	v := r.toNumber("float", args[0])
	if v.kind == KindUnknown {
		return v
	}
	return ofFloat(v.float())
}

func (r *run) toBool(args []Value) Value {
	v := args[0]
	if v.kind == KindNone || v.kind == KindRef {
		return ofBool(v.kind == KindRef)
	}
	if v = r.toNumber("bool", v); v.kind == KindUnknown {
		return v
	}
	return ofBool(v.float() != 0)
}

func (r *run) toString(args []Value) Value {
	if v := args[0]; v.isText() || v.kind == KindRef {
		return ofString(v.Text())
	}
	return r.fail("string needs a plain value, not %s", args[0].describe())
}

func (r *run) unresolved(args []Value) Value {
	return Unknown(value.LeftUnresolved, "", cmp.Or(strings.TrimSpace(args[0].Text()), "the recipe leaves it unresolved"))
}

// orElse also drops the warnings behind the unknown, since the recipe has said
// what to do about it. A misspelt field still warns: see noField.
func (r *run) orElse(args []ast.Node) Value {
	before := len(r.warnings)
	v := r.eval(args[0])
	if v.kind != KindUnknown {
		return v
	}
	r.warnings = append(r.warnings[:before], slices.DeleteFunc(r.warnings[before:], func(w Mistake) bool { return !r.typos[w] })...)
	return r.reach(args[1])
}
