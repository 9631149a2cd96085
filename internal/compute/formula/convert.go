package formula

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/engine"
)

func conversionFunctions() map[string]builtin {
	return map[string]builtin{
		"int":        define("value", kind.Int, toInt),
		"float":      define("value", kind.Float, toFloat),
		"bool":       define("value", kind.Bool, toBool),
		"string":     define("value", kind.String, toString),
		"unresolved": define("reason", kind.None, unresolved),
		"or_else":    {params: []string{"value", "fallback"}, lazy: orElse},
	}
}

// toNumber returns the number that v stands for.
func toNumber(e *env, function string, v Value) Value {
	switch {
	case v.kind == kind.Bool:
		return ofInt(v.data.Int())
	case v.isMask():
		return argument(e, function, "x", read(e, v, engine.MaskBits))
	case v.kind == kind.String:
		e.Spend(v.weight())
		if number, ok := parseNumber(v.Text()); ok {
			return number
		}
	}
	return argument(e, function, "x", v)
}

func toInt(e *env, args []Value) Value { return toWhole(e, toNumber(e, "int", args[0]), math.Trunc) }

func toFloat(e *env, args []Value) Value {
	v := toNumber(e, "float", args[0])
	if v.kind == kind.Unknown {
		return v
	}
	return ofFloat(v.float())
}

func toBool(e *env, args []Value) Value {
	v := args[0]
	if v.kind == kind.None || v.kind == kind.Ref {
		return ofBool(v.kind == kind.Ref)
	}
	if v = toNumber(e, "bool", v); v.kind == kind.Unknown {
		return v
	}
	return ofBool(v.float() != 0)
}

func toString(e *env, args []Value) Value {
	if v := args[0]; v.isText() || v.kind == kind.Ref {
		return ofString(v.Text())
	}
	return e.fail("string needs a plain value, not %s", args[0].describe())
}

func unresolved(_ *env, args []Value) Value {
	return Unknown(value.LeftUnresolved, "", cmp.Or(strings.TrimSpace(args[0].Text()), "the recipe leaves it unresolved"))
}

// orElse also drops the warnings behind the unknown, since the recipe has said
// what to do about it. A misspelt field still warns: see noField.
func orElse(w *walker, args []ast.Node) Value {
	before := len(w.warnings)
	v := w.eval(args[0])
	if v.kind != kind.Unknown {
		return v
	}
	w.warnings = append(w.warnings[:before], slices.DeleteFunc(w.warnings[before:], func(m Mistake) bool { return !w.typos[m] })...)
	return w.reach(args[1])
}
