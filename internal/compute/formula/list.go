package formula

import (
	"slices"
	"unicode/utf8"

	"github.com/unity2data/unity2data/internal/compute/kind"
)

func listFunctions() map[string]builtin {
	return map[string]builtin{
		"len":     define("value", kind.Int, lengthOf),
		"first":   define("list", kind.None, func(e *env, a []Value) Value { return endOf(e, "first", a[0], 0) }),
		"last":    define("list", kind.None, func(e *env, a []Value) Value { return endOf(e, "last", a[0], -1) }),
		"product": define("list", kind.None, func(e *env, a []Value) Value { return fold(e, "product", "*", a[0], ofInt(1)) }),
		"mean":    define("list", kind.None, mean),
		"sort":    define("list", kind.List, func(e *env, a []Value) Value { return sorted(e, a[0], a[0], 1) }),
		"reverse": define("list", kind.List, reverse),
		"uniq":    define("list", kind.List, uniq),
		"concat":  define("list...", kind.List, concat),
		"flatten": define("list", kind.List, func(e *env, a []Value) Value { return e.list(flatten(e, nil, a[0])) }),
	}
}

func lengthOf(e *env, args []Value) Value {
	v := args[0]
	if v.kind == kind.String {
		e.Spend(v.weight())
		return ofInt(int64(utf8.RuneCountInString(v.Text())))
	}
	if v = argument(e, "len", "list", v); v.kind == kind.Unknown {
		return v
	}
	return ofInt(int64(e.size(v)))
}

func endOf(e *env, function string, list Value, index float64) Value {
	if list.Len() == 0 {
		e.size(list)
		return e.fail("%s of an empty list; write or_else(%[1]s(...), none) if it may be empty", function)
	}
	return itemAt(e, list, index)
}

// fold combines a list's numbers or vectors with an operator.
func fold(e *env, function, operator string, list, empty Value) Value {
	total := empty
	e.each(list, func(i int, item Value) bool {
		if !item.isVector() {
			item = argument(e, function, "x", item).plain()
		}
		if i == 0 {
			total = item
		} else {
			total = binary(e, operator, total, item)
		}
		return total.kind != kind.Unknown
	})
	return total
}

func mean(e *env, args []Value) Value {
	if e.size(args[0]) == 0 {
		return e.fail("mean of an empty list")
	}
	return binary(e, "/", fold(e, "mean", "+", args[0], ofInt(0)), ofInt(int64(args[0].Len())))
}

// sorted returns list in the order of keys, keeping the order of equals.
func sorted(e *env, list, keys Value, direction int) Value {
	ranked := e.items(keys)
	order := make([]int, len(ranked))
	for i := range order {
		order[i] = i
	}
	var problem Value
	slices.SortStableFunc(order, func(i, j int) int {
		if problem.kind == kind.Unknown || !e.Spend(1) {
			return 0
		}
		rank := rankOf(e, ranked[i], ranked[j])
		if rank.kind == kind.Unknown {
			problem = rank
		}
		return direction * int(rank.data.Int())
	})
	if problem.kind == kind.Unknown {
		return problem
	}
	return e.generate(len(order), func(i int) Value { return list.item(order[i]) })
}

func reverse(e *env, args []Value) Value {
	count := e.size(args[0])
	return e.generate(count, func(i int) Value { return args[0].item(count - 1 - i) })
}

func uniq(e *env, args []Value) Value {
	var kept []Value
	seen := map[string]bool{}
	for _, item := range e.items(args[0]) {
		if item.kind == kind.Unknown {
			return item
		}
		if !e.Spend(item.weight()) {
			return e.stopped()
		}
		key, ok := item.Key()
		if !ok {
			return e.fail("uniq needs plain values or objects, not %s", item.describe())
		}
		if item.kind == kind.String {
			key = `"` + key // so that "1" is not 1
		}
		if !seen[key] {
			seen[key] = true
			kept = append(kept, item)
		}
	}
	return e.list(kept)
}

func concat(e *env, args []Value) Value {
	var items []Value
	for _, list := range args {
		items = append(items, e.items(list)...)
	}
	return e.list(items)
}

func flatten(e *env, into []Value, list Value) []Value {
	for _, item := range e.items(list) {
		if item.kind == kind.List {
			into = flatten(e, into, item)
		} else {
			into = append(into, item)
		}
	}
	return into
}
