package formula

import (
	"strings"

	"github.com/unity2data/unity2data/internal/compute/kind"
)

func textFunctions() map[string]builtin {
	return map[string]builtin{
		"join":    define("list separator?", kind.String, join),
		"split":   define("text separator", kind.List, split),
		"replace": define("text old new", kind.String, replace),
		"lower":   rewriting(strings.ToLower),
		"upper":   rewriting(strings.ToUpper),
		"trim":    rewriting(strings.TrimSpace),
	}
}

func rewriting(rewrite func(string) string) builtin {
	return define("text", kind.String, func(e *env, args []Value) Value {
		e.Spend(len(args[0].Text()))
		return ofString(rewrite(args[0].Text()))
	})
}

// isText reports whether v has an obvious spelling inside a longer text.
func (v Value) isText() bool { return v.kind >= kind.Bool && v.kind <= kind.Color }

// joinText joins parts, at a step for each byte.
func joinText(e *env, parts ...string) Value {
	for _, part := range parts {
		if !e.Spend(len(part)) {
			return e.stopped()
		}
	}
	return ofString(strings.Join(parts, ""))
}

func join(e *env, args []Value) Value {
	separator := ""
	if len(args) > 1 {
		separator = args[1].Text()
	}
	var parts []string
	for i, item := range e.items(args[0]) {
		if item.kind != kind.Unknown {
			item = toString(e, []Value{item})
		}
		if item.kind == kind.Unknown {
			return item
		}
		if i > 0 {
			parts = append(parts, separator)
		}
		parts = append(parts, item.Text())
	}
	return joinText(e, parts...)
}

func split(e *env, args []Value) Value {
	if !e.Spend(len(args[0].Text())) {
		return e.stopped()
	}
	parts := strings.Split(args[0].Text(), args[1].Text())
	return e.generate(len(parts), func(i int) Value { return ofString(parts[i]) })
}

func replace(e *env, args []Value) Value {
	text, old, with := args[0].Text(), args[1].Text(), args[2].Text()
	if !e.Spend(len(text) + len(old) + strings.Count(text, old)*len(with)) {
		return e.stopped()
	}
	return ofString(strings.ReplaceAll(text, old, with))
}
