package formula

// A part of a formula that searches the whole project, and is the same for every
// record, is computed once. Otherwise n records would cost n² in time and evidence.

import (
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/compute/kind"
)

// Shared is the outcome of a part of a formula that all records have in common.
type Shared struct {
	Text string
	Result
	typos map[Mistake]bool
}

// Share marks the calls in f to be computed once, and reports whether there are any. It must be
// called before f is evaluated. varies says which names differ among records, and costly which
// names and recipe functions stand for a search of the project.
func (f *Formula) Share(varies, costly func(name string) bool, functions map[string]*Function) bool {
	f.shared = map[ast.Node]bool{}
	var visit func(node ast.Node, bound *binding)
	visit = func(node ast.Node, bound *binding) {
		name, _ := callParts(node)
		if _, located := f.spans[node]; located && name != "" && isFixed(node, bound, varies) && searches(node, costly) {
			f.shared[node] = true
			return
		}
		if b := builtins()[name]; functions[name] == nil && (slices.Contains(b.params, callParam) || slices.Contains(b.params, callsParam)) {
			return // what is inside is run in a state of its own
		}
		for i, child := range children(node) {
			if let, ok := node.(*ast.VariableDeclaratorNode); ok && i > 0 {
				bound = &binding{name: let.Name, outer: bound}
			}
			visit(child, bound)
		}
	}
	visit(f.root, nil)
	return len(f.shared) > 0
}

// isFixed reports whether node reads nothing that varies, is bound around it, or is an outer loop's item.
func isFixed(node ast.Node, outer *binding, varies func(string) bool) bool {
	fixed := true
	walkScoped(node, nil, func(n ast.Node, inner *binding) {
		if id, ok := n.(*ast.IdentifierNode); ok && inner.find(id.Value) == nil && (outer.find(id.Value) != nil || varies(id.Value)) {
			fixed = false
		}
	})
	return fixed && !usesOuterItem(node)
}

func usesOuterItem(node ast.Node) bool {
	switch node.(type) {
	case *ast.PointerNode:
		return true
	case *ast.PredicateNode:
		return false
	default:
		return slices.ContainsFunc(children(node), usesOuterItem)
	}
}

func searches(node ast.Node, costly func(string) bool) bool {
	return holds(node, func(n ast.Node) bool {
		name, _ := callParts(n)
		if id, ok := n.(*ast.IdentifierNode); ok {
			name = id.Value
		}
		return name == "objects" || name != "" && costly(name)
	})
}

// shared returns the value of a marked node, and takes on its warnings and evidence.
func (w *walker) shared(f *Formula, node ast.Node) (Value, bool) {
	// A shared part that waited for another could wait for itself, by way of a function.
	if !f.shared[node] || w.sharing || w.sequence != nil {
		return Value{}, false
	}
	part := w.sharedParts.Get(node, func() *Shared {
		session, where := w.NewSession(), f.spans[node]
		session.sharing = true
		inner := &walker{env: session.newEnv(), formula: f, running: f, variables: w.variables}
		part := &Shared{Text: strings.Join(strings.Fields(string([]rune(f.text)[where.from:where.to])), " "), Result: inner.result(node), typos: inner.typos}
		if part.Filled = ""; part.Value.holdsCode() {
			return nil // the game's objects belong to one session
		}
		return part
	})
	if part == nil {
		return Value{}, false
	}
	if part.Exceeded {
		return w.stop(part.Value.Reason()), true
	}
	for _, warning := range part.Warnings {
		if w.warn(w.relocated(warning)); part.typos[warning] {
			w.typos[w.relocated(warning)] = true
		}
	}
	if !slices.Contains(w.sharedUsed, part) {
		w.sharedUsed = append(w.sharedUsed, part)
	}
	w.noteFilling(node, part.Value)
	return part.Value, true
}

// relocated places a warning from inside a recipe's function at the call.
func (w *walker) relocated(warning Mistake) Mistake {
	if w.calls > 0 {
		return w.mistake(warning.Message)
	}
	return warning
}

func (v Value) holdsCode() bool {
	return v.live != nil && v.kind != kind.Unknown || v.built != nil && slices.ContainsFunc(v.built.items, Value.holdsCode)
}

// isShared reports whether v is the very list that a shared part gave, whose items that part has recorded.
func (w *walker) isShared(v Value) bool {
	return v.built != nil && slices.ContainsFunc(w.sharedUsed, func(part *Shared) bool { return part.Value.built == v.built })
}
