package formula

import (
	"slices"
	"unicode/utf8"
)

func listFunctions() map[string]builtin {
	return map[string]builtin{
		"len":     define("value", KindInt, (*run).length),
		"first":   define("list", KindNone, func(r *run, a []Value) Value { return r.end("first", a[0], 0) }),
		"last":    define("list", KindNone, func(r *run, a []Value) Value { return r.end("last", a[0], -1) }),
		"product": define("list", KindNone, func(r *run, a []Value) Value { return r.fold("product", "*", a[0], ofInt(1)) }),
		"mean":    define("list", KindNone, (*run).mean),
		"sort":    define("list", KindList, func(r *run, a []Value) Value { return r.sorted(a[0], a[0], 1) }),
		"reverse": define("list", KindList, (*run).reverse),
		"uniq":    define("list", KindList, (*run).uniq),
		"concat":  define("list...", KindList, (*run).concat),
		"flatten": define("list", KindList, func(r *run, a []Value) Value { return r.list(r.flatten(nil, a[0])) }),
	}
}

func (r *run) length(args []Value) Value {
	v := args[0]
	if v.kind == KindString {
		r.spend(v.weight())
		return ofInt(int64(utf8.RuneCountInString(v.Text())))
	}
	if v = r.argument("len", "list", v); v.kind == KindUnknown {
		return v
	}
	return ofInt(int64(r.size(v)))
}

func (r *run) end(function string, list Value, index float64) Value {
	if list.Len() == 0 {
		r.size(list)
		return r.fail("%s of an empty list; write or_else(%[1]s(...), none) if it may be empty", function)
	}
	return r.itemAt(list, index)
}

// fold combines a list's numbers or vectors with an operator.
func (r *run) fold(function, operator string, list, empty Value) Value {
	total := empty
	r.each(list, func(i int, item Value) bool {
		if !item.isVector() {
			item = r.argument(function, "x", item).plain()
		}
		if i == 0 {
			total = item
		} else {
			total = r.binary(operator, total, item)
		}
		return total.kind != KindUnknown
	})
	return total
}

func (r *run) mean(args []Value) Value {
	if r.size(args[0]) == 0 {
		return r.fail("mean of an empty list")
	}
	return r.binary("/", r.fold("mean", "+", args[0], ofInt(0)), ofInt(int64(args[0].Len())))
}

// sorted returns list in the order of keys, keeping the order of equals.
func (r *run) sorted(list, keys Value, direction int) Value {
	ranked := r.items(keys)
	order := make([]int, len(ranked))
	for i := range order {
		order[i] = i
	}
	var problem Value
	slices.SortStableFunc(order, func(i, j int) int {
		if problem.kind == KindUnknown || !r.spend(1) {
			return 0
		}
		rank := r.rank(ranked[i], ranked[j])
		if rank.kind == KindUnknown {
			problem = rank
		}
		return direction * int(rank.data.Int())
	})
	if problem.kind == KindUnknown {
		return problem
	}
	return r.generate(len(order), func(i int) Value { return list.item(order[i]) })
}

func (r *run) reverse(args []Value) Value {
	count := r.size(args[0])
	return r.generate(count, func(i int) Value { return args[0].item(count - 1 - i) })
}

func (r *run) uniq(args []Value) Value {
	var kept []Value
	seen := map[string]bool{}
	for _, item := range r.items(args[0]) {
		if item.kind == KindUnknown {
			return item
		}
		if !r.spend(item.weight()) {
			return r.stopped()
		}
		key, ok := item.Key()
		if !ok {
			return r.fail("uniq needs plain values or objects, not %s", item.describe())
		}
		if item.kind == KindString {
			key = `"` + key // so that "1" is not 1
		}
		if !seen[key] {
			seen[key] = true
			kept = append(kept, item)
		}
	}
	return r.list(kept)
}

func (r *run) concat(args []Value) Value {
	var items []Value
	for _, list := range args {
		items = append(items, r.items(list)...)
	}
	return r.list(items)
}

func (r *run) flatten(into []Value, list Value) []Value {
	for _, item := range r.items(list) {
		if item.kind == KindList {
			into = r.flatten(into, item)
		} else {
			into = append(into, item)
		}
	}
	return into
}
