package formula

import (
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/compute/kind"
)

// loop is what #, #index and #acc stand for.
type loop struct {
	item  Value
	index int
	acc   *Value // only in reduce
}

func loopFunctions() map[string]builtin {
	iterating := func(params string, returns kind.Kind, iterate func(*walker, Value, []ast.Node) Value) builtin {
		return builtin{params: strings.Fields(params), returns: returns, iterate: iterate}
	}
	return map[string]builtin{
		"map":       iterating("list formula", kind.List, mapped),
		"filter":    iterating("list condition", kind.List, filter),
		"sum":       iterating("list formula?", kind.None, sum),
		"count":     iterating("list condition?", kind.Int, countItems),
		"any":       iterating("list condition", kind.Bool, anyItem),
		"all":       iterating("list condition", kind.Bool, allItems),
		"none":      iterating("list condition", kind.Bool, noItem),
		"one":       iterating("list condition", kind.Bool, oneItem),
		"findIndex": iterating("list condition", kind.Int, findIndex),
		"sortBy":    iterating("list formula order?", kind.List, sortBy),
		"reduce":    iterating("list formula start?", kind.None, reduce),
	}
}

func (w *walker) pointer(name string) Value {
	switch {
	case w.loop != nil && name == "":
		return w.loop.item
	case w.loop != nil && name == "index":
		return ofInt(int64(w.loop.index))
	case w.loop != nil && name == "acc" && w.loop.acc != nil:
		return *w.loop.acc
	default:
		return w.fail("#%s means nothing here", name)
	}
}

// apply runs a loop's formula on one item. With no formula it gives the item.
func (w *walker) apply(formula []ast.Node, on loop) Value {
	if len(formula) == 0 {
		return w.use(on.item)
	}
	outer := w.loop
	w.loop = &on
	v := w.eval(formula[0])
	w.loop = outer
	return v
}

func mapped(w *walker, list Value, formula []ast.Node) Value {
	list = w.whole(list)
	return w.generate(list.Len(), func(i int) Value { return w.apply(formula, loop{item: list.item(i), index: i}) })
}

func sum(w *walker, list Value, formula []ast.Node) Value {
	if len(formula) > 0 {
		if list = mapped(w, list, formula); list.kind == kind.Unknown {
			return list
		}
	}
	return fold(w.env, "sum", "+", list, ofInt(0))
}

// meets tests one item of a list.
func meets(w *walker, list Value, condition []ast.Node, i int) Value {
	if !w.Spend(1) {
		return w.stopped()
	}
	return truth(w.env, w.apply(condition, loop{item: list.item(i), index: i}))
}

// keptItems returns the positions of the items that meet the condition, or else the unknown that cut it short.
func keptItems(w *walker, list Value, condition []ast.Node) (kept []int, problem Value) {
	list = w.whole(list)
	for i := range list.Len() {
		var met Value
		w.inputs.Test(func() bool {
			met = meets(w, list, condition, i)
			return met.kind == kind.Unknown || met.data.Bool()
		})
		if met.kind == kind.Unknown {
			return nil, met
		}
		if met.data.Bool() {
			kept = append(kept, i)
		}
	}
	return kept, Value{}
}

func filter(w *walker, list Value, condition []ast.Node) Value {
	kept, problem := keptItems(w, list, condition)
	if problem.kind == kind.Unknown {
		return problem
	}
	return w.generate(len(kept), func(i int) Value { return list.item(kept[i]) })
}

func countItems(w *walker, list Value, condition []ast.Node) Value {
	kept, problem := keptItems(w, list, condition)
	if problem.kind == kind.Unknown {
		return problem
	}
	return ofInt(int64(len(kept)))
}

// firstWhere returns the index of the first item whose condition is as wanted, or -1.
func firstWhere(w *walker, list Value, condition []ast.Node, wanted bool) Value {
	list = w.whole(list)
	for i := range list.Len() {
		if met := meets(w, list, condition, i); met.kind == kind.Unknown {
			return met
		} else if met.data.Bool() == wanted {
			return ofInt(int64(i))
		}
	}
	return ofInt(-1)
}

func findIndex(w *walker, list Value, condition []ast.Node) Value {
	return firstWhere(w, list, condition, true)
}

func anyItem(w *walker, list Value, condition []ast.Node) Value {
	return binary(w.env, ">=", firstWhere(w, list, condition, true), ofInt(0))
}

func noItem(w *walker, list Value, condition []ast.Node) Value {
	return binary(w.env, "<", firstWhere(w, list, condition, true), ofInt(0))
}

func allItems(w *walker, list Value, condition []ast.Node) Value {
	return binary(w.env, "<", firstWhere(w, list, condition, false), ofInt(0))
}

func oneItem(w *walker, list Value, condition []ast.Node) Value {
	return equal(w.env, countItems(w, list, condition), ofInt(1))
}

func sortBy(w *walker, list Value, rest []ast.Node) Value {
	direction := 1
	if len(rest) > 1 {
		switch order := w.eval(rest[1]); {
		case order.kind == kind.Unknown:
			return order
		case order.Text() == "desc":
			direction = -1
		case order.Text() != "asc":
			return w.fail(`the order must be "asc" or "desc", not %s`, order.describe())
		}
	}
	keys := mapped(w, list, rest)
	if keys.kind == kind.Unknown {
		return keys
	}
	return sorted(w.env, list, keys, direction)
}

func reduce(w *walker, list Value, rest []ast.Node) Value {
	list = w.whole(list)
	var acc Value
	start := 0
	switch {
	case len(rest) > 1:
		acc = w.eval(rest[1])
	case list.Len() == 0:
		return w.fail("reduce of an empty list needs a start value")
	default:
		acc, start = list.item(0), 1
	}
	for i := start; i < list.Len() && w.Spend(1); i++ {
		acc = w.apply(rest, loop{item: list.item(i), index: i, acc: &acc})
	}
	return acc
}
