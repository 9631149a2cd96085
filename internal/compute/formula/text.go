package formula

import "strings"

func textFunctions() map[string]builtin {
	return map[string]builtin{
		"join":    define("list separator?", KindString, (*run).join),
		"split":   define("text separator", KindList, (*run).split),
		"replace": define("text old new", KindString, (*run).replace),
		"lower":   rewriting(strings.ToLower),
		"upper":   rewriting(strings.ToUpper),
		"trim":    rewriting(strings.TrimSpace),
	}
}

func rewriting(rewrite func(string) string) builtin {
	return define("text", KindString, func(r *run, args []Value) Value {
		r.spend(len(args[0].Text()))
		return ofString(rewrite(args[0].Text()))
	})
}

// isText reports whether v has an obvious spelling inside a longer text.
func (v Value) isText() bool { return v.kind >= KindBool && v.kind <= KindColor }

// text joins parts, at a step for each byte.
func (r *run) text(parts ...string) Value {
	for _, part := range parts {
		if !r.spend(len(part)) {
			return r.stopped()
		}
	}
	return ofString(strings.Join(parts, ""))
}

func (r *run) join(args []Value) Value {
	separator := ""
	if len(args) > 1 {
		separator = args[1].Text()
	}
	var parts []string
	for i, item := range r.items(args[0]) {
		if item.kind != KindUnknown {
			item = r.toString([]Value{item})
		}
		if item.kind == KindUnknown {
			return item
		}
		if i > 0 {
			parts = append(parts, separator)
		}
		parts = append(parts, item.Text())
	}
	return r.text(parts...)
}

func (r *run) split(args []Value) Value {
	if !r.spend(len(args[0].Text())) {
		return r.stopped()
	}
	parts := strings.Split(args[0].Text(), args[1].Text())
	return r.generate(len(parts), func(i int) Value { return ofString(parts[i]) })
}

func (r *run) replace(args []Value) Value {
	text, old, with := args[0].Text(), args[1].Text(), args[2].Text()
	if !r.spend(len(text) + len(old) + strings.Count(text, old)*len(with)) {
		return r.stopped()
	}
	return ofString(strings.ReplaceAll(text, old, with))
}
