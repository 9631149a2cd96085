package formula

import (
	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/compute/kind"
)

// access computes a chain of members, indexes and slices. It also reports
// whether a ?. met none, which makes the rest of the chain none.
func (w *walker) access(node ast.Node) (v Value, cut bool) {
	if call, member, ok := methodCall(node); ok {
		return w.method(call, member, nil)
	}
	switch node := node.(type) {
	case *ast.ChainNode:
		return w.access(node.Node)
	case *ast.MemberNode:
		return w.link(node, node.Node, node.Optional, func(base Value) Value { return indexed(w.env, base, w.eval(node.Property)) })
	case *ast.SliceNode:
		return w.link(node, node.Node, node.Optional, func(base Value) Value { return w.slice(base, node) })
	default:
		return w.reach(node), false
	}
}

func (w *walker) link(node, baseNode ast.Node, optional bool, take func(base Value) Value) (v Value, cut bool) {
	w.depth++
	base, cut := w.access(baseNode)
	w.depth--
	if !base.isVector() && base.kind != kind.Curve {
		base = w.use(base)
	}
	if w.calls == 0 {
		w.site = node
	}
	switch {
	case !w.Spend(1):
		return w.stopped(), false
	case cut || optional && w.leadsNowhere(base):
		return Value{}, true
	case base.kind == kind.Unknown:
		return base.expecting(kind.None), false
	default:
		return take(base), false
	}
}

func (w *walker) slice(base Value, node *ast.SliceNode) Value {
	var text []rune
	var length int
	switch base.kind {
	case kind.List:
		length = w.size(base)
	case kind.String:
		w.Spend(len(base.Text()))
		text = []rune(base.Text())
		length = len(text)
	default:
		return w.fail("only a list or text can be sliced, not %s", base.describe())
	}
	bounds := [2]int{0, length}
	for i, end := range []ast.Node{node.From, node.To} {
		if end == nil {
			continue
		}
		bound := argument(w.env, "a slice", "index", w.eval(end))
		if bound.kind == kind.Unknown {
			return bound.expecting(base.kind)
		}
		at := bound.float()
		if at < 0 {
			at += float64(length)
		}
		bounds[i] = int(min(max(at, 0), float64(length)))
	}
	from, to := bounds[0], max(bounds[0], bounds[1])
	if base.kind == kind.String {
		return ofString(string(text[from:to]))
	}
	return w.generate(to-from, func(i int) Value { return base.item(from + i) })
}
