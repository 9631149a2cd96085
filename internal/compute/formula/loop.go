package formula

import (
	"strings"

	"github.com/expr-lang/expr/ast"
)

// loop is what #, #index and #acc stand for.
type loop struct {
	item  Value
	index int
	acc   *Value // only in reduce
}

func loopFunctions() map[string]builtin {
	iterating := func(params string, returns Kind, iterate func(*run, Value, []ast.Node) Value) builtin {
		return builtin{params: strings.Fields(params), returns: returns, iterate: iterate}
	}
	return map[string]builtin{
		"map":       iterating("list formula", KindList, (*run).mapped),
		"filter":    iterating("list condition", KindList, (*run).filter),
		"sum":       iterating("list formula?", KindNone, (*run).sum),
		"count":     iterating("list condition?", KindInt, (*run).count),
		"any":       iterating("list condition", KindBool, (*run).anyItem),
		"all":       iterating("list condition", KindBool, (*run).allItems),
		"none":      iterating("list condition", KindBool, (*run).noItem),
		"one":       iterating("list condition", KindBool, (*run).oneItem),
		"findIndex": iterating("list condition", KindInt, (*run).findIndex),
		"sortBy":    iterating("list formula order?", KindList, (*run).sortBy),
		"reduce":    iterating("list formula start?", KindNone, (*run).reduce),
	}
}

func (r *run) pointer(name string) Value {
	switch {
	case r.loop != nil && name == "":
		return r.loop.item
	case r.loop != nil && name == "index":
		return ofInt(int64(r.loop.index))
	case r.loop != nil && name == "acc" && r.loop.acc != nil:
		return *r.loop.acc
	default:
		return r.fail("#%s means nothing here", name)
	}
}

// apply runs a loop's formula on one item. With no formula it gives the item.
func (r *run) apply(formula []ast.Node, on loop) Value {
	if len(formula) == 0 {
		return r.use(on.item)
	}
	outer := r.loop
	r.loop = &on
	v := r.eval(formula[0])
	r.loop = outer
	return v
}

func (r *run) mapped(list Value, formula []ast.Node) Value {
	list = r.whole(list)
	return r.generate(list.Len(), func(i int) Value { return r.apply(formula, loop{item: list.item(i), index: i}) })
}

func (r *run) sum(list Value, formula []ast.Node) Value {
	if len(formula) > 0 {
		if list = r.mapped(list, formula); list.kind == KindUnknown {
			return list
		}
	}
	return r.fold("sum", "+", list, ofInt(0))
}

// test tells visit whether each item meets the condition, until visit returns
// false. It returns the unknown that cut it short, if any.
func (r *run) test(list Value, condition []ast.Node, visit func(i int, met bool) bool) (problem Value, failed bool) {
	list = r.whole(list)
	for i := range list.Len() {
		if !r.spend(1) {
			return r.stopped(), true
		}
		met := r.truth(r.apply(condition, loop{item: list.item(i), index: i}))
		if met.kind == KindUnknown {
			return met, true
		}
		if !visit(i, met.data.Bool()) {
			break
		}
	}
	return Value{}, false
}

func (r *run) filter(list Value, condition []ast.Node) Value {
	var kept []int
	problem, failed := r.test(list, condition, func(i int, met bool) bool {
		if met {
			kept = append(kept, i)
		}
		return true
	})
	if failed {
		return problem
	}
	return r.generate(len(kept), func(i int) Value { return list.item(kept[i]) })
}

func (r *run) count(list Value, condition []ast.Node) Value {
	var count int64
	problem, failed := r.test(list, condition, func(_ int, met bool) bool {
		if met {
			count++
		}
		return true
	})
	if failed {
		return problem
	}
	return ofInt(count)
}

// firstWhere returns the index of the first item whose condition is as wanted, or -1.
func (r *run) firstWhere(list Value, condition []ast.Node, wanted bool) Value {
	found := -1
	problem, failed := r.test(list, condition, func(i int, met bool) bool {
		if met == wanted {
			found = i
		}
		return found < 0
	})
	if failed {
		return problem
	}
	return ofInt(int64(found))
}

func (r *run) findIndex(list Value, condition []ast.Node) Value {
	return r.firstWhere(list, condition, true)
}

func (r *run) anyItem(list Value, condition []ast.Node) Value {
	return r.binary(">=", r.firstWhere(list, condition, true), ofInt(0))
}

func (r *run) noItem(list Value, condition []ast.Node) Value {
	return r.binary("<", r.firstWhere(list, condition, true), ofInt(0))
}

func (r *run) allItems(list Value, condition []ast.Node) Value {
	return r.binary("<", r.firstWhere(list, condition, false), ofInt(0))
}

func (r *run) oneItem(list Value, condition []ast.Node) Value {
	return r.equal(r.count(list, condition), ofInt(1))
}

func (r *run) sortBy(list Value, rest []ast.Node) Value {
	direction := 1
	if len(rest) > 1 {
		switch order := r.eval(rest[1]); {
		case order.kind == KindUnknown:
			return order
		case order.Text() == "desc":
			direction = -1
		case order.Text() != "asc":
			return r.fail(`the order must be "asc" or "desc", not %s`, order.describe())
		}
	}
	keys := r.mapped(list, rest)
	if keys.kind == KindUnknown {
		return keys
	}
	return r.sorted(list, keys, direction)
}

func (r *run) reduce(list Value, rest []ast.Node) Value {
	list = r.whole(list)
	var acc Value
	start := 0
	switch {
	case len(rest) > 1:
		acc = r.eval(rest[1])
	case list.Len() == 0:
		return r.fail("reduce of an empty list needs a start value")
	default:
		acc, start = list.item(0), 1
	}
	for i := start; i < list.Len() && r.spend(1); i++ {
		acc = r.apply(rest, loop{item: list.item(i), index: i, acc: &acc})
	}
	return acc
}
