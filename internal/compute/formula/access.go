package formula

import (
	"math"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/base/wording"
)

// access computes a chain of members, indexes and slices. It also reports
// whether a ?. met none, which makes the rest of the chain none.
func (r *run) access(node ast.Node) (v Value, cut bool) {
	switch node := node.(type) {
	case *ast.ChainNode:
		return r.access(node.Node)
	case *ast.MemberNode:
		return r.link(node, node.Node, node.Optional, func(base Value) Value { return r.index(base, r.eval(node.Property)) })
	case *ast.SliceNode:
		return r.link(node, node.Node, node.Optional, func(base Value) Value { return r.slice(base, node) })
	default:
		return r.reach(node), false
	}
}

func (r *run) link(node, baseNode ast.Node, optional bool, take func(base Value) Value) (v Value, cut bool) {
	r.depth++
	base, cut := r.access(baseNode)
	r.depth--
	if !base.isVector() && base.kind != KindCurve {
		base = r.use(base)
	}
	if r.calls == 0 {
		r.site = node
	}
	switch {
	case !r.spend(1):
		return r.stopped(), false
	case cut || optional && base.kind == KindNone:
		return Value{}, true
	case base.kind == KindUnknown:
		return base.expecting(KindNone), false
	default:
		return take(base), false
	}
}

func (r *run) index(base, key Value) Value {
	switch {
	case key.kind == KindUnknown:
		return key.expecting(KindNone)
	case key.kind == KindString:
		return r.member(base, key.Text())
	case base.kind == KindStruct && (key.isNumber() || key.kind == KindBool):
		return r.member(base, key.Text())
	case base.kind == KindNone:
		return r.fail("cannot take item %s of none; write ?.[...] to get none instead", shorten(key.String()))
	case key.kind != KindInt && key.kind != KindEnum && !key.isWholeFloat():
		return r.fail("an index must be a whole number or a field's name, not %s", key.describe())
	case base.kind == KindList:
		return r.itemAt(base, key.float())
	case base.isVector() && key.float() >= 0 && key.float() < float64(base.Len()):
		return r.member(base, string(base.kind.Axes()[int(key.float())]))
	default:
		return r.fail("cannot take item %s of %s", key, base.describe())
	}
}

// isWholeFloat is what / gives where C# would give an int.
func (v Value) isWholeFloat() bool { return v.kind == KindFloat && v.float() == math.Trunc(v.float()) }

// itemAt counts from the end for a negative index.
func (r *run) itemAt(list Value, index float64) Value {
	at := index
	if index < 0 {
		at += float64(r.size(list))
	}
	if at < 0 || at >= float64(list.Len()) {
		return r.fail("there is no item %.0f in a list of %s", index, wording.Count(r.size(list), "item"))
	}
	return list.item(int(at))
}

// member returns the named part of any value, not yet recorded as an input.
func (r *run) member(base Value, name string) Value {
	switch base.kind {
	case KindUnknown:
		return base.expecting(KindNone)
	case KindNone:
		return r.fail("cannot read %s of none; write ?.%[1]s to get none instead", shorten(name))
	case KindRef:
		return r.onObject(r.use(base), func(o *object) Value { return r.objectMember(o, name) })
	case KindList:
		if name == "length" || name == "Length" || name == "Count" {
			return ofInt(int64(r.size(base)))
		}
		return r.fail("a list has no field %s; write map(list, #.%[1]s) to read it from each item", shorten(name))
	}
	r.spend(base.Len() / charactersPerStep)
	if v, ok := r.fieldOf(base, base.class(), name); ok {
		return v
	}
	if bits, ok := base.field(maskBits); ok && name == "value" {
		return bits
	}
	if class := base.data.ManagedClass(); class != "" && name == "$type" {
		return r.typeOf([]Value{base})
	}
	hint := fieldHint(name, base.fieldNames())
	if base.isVector() && name == "magnitude" {
		hint = "; write length(v)"
	}
	return r.noField(base.class(), base.owner(), name, hint)
}

// read returns the value at a path of members, recorded as an input.
func (r *run) read(base Value, names ...string) Value {
	for _, name := range names {
		base = r.member(base, name)
	}
	return r.use(base)
}

func (r *run) slice(base Value, node *ast.SliceNode) Value {
	var text []rune
	var length int
	switch base.kind {
	case KindList:
		length = r.size(base)
	case KindString:
		r.spend(len(base.Text()))
		text = []rune(base.Text())
		length = len(text)
	default:
		return r.fail("only a list or text can be sliced, not %s", base.describe())
	}
	bounds := [2]int{0, length}
	for i, end := range []ast.Node{node.From, node.To} {
		if end == nil {
			continue
		}
		bound := r.argument("a slice", "index", r.eval(end))
		if bound.kind == KindUnknown {
			return bound.expecting(base.kind)
		}
		at := bound.float()
		if at < 0 {
			at += float64(length)
		}
		bounds[i] = int(min(max(at, 0), float64(length)))
	}
	from, to := bounds[0], max(bounds[0], bounds[1])
	if base.kind == KindString {
		return ofString(string(text[from:to]))
	}
	return r.generate(to-from, func(i int) Value { return base.item(from + i) })
}

// generate returns a list of count items, paying for it before it is allocated.
func (r *run) generate(count int, item func(i int) Value) Value {
	if !r.spend(itemSteps * count) {
		return r.stopped()
	}
	items := make([]Value, count)
	for i := range items {
		items[i] = item(i)
	}
	return r.list(items)
}
