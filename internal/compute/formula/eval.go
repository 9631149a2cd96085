package formula

import (
	"math"
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/compute/kind"
)

// walker evaluates a formula's tree: names, choices, chains of members and calls.
type walker struct {
	*env
	formula   *Formula
	running   *Formula // formula, or the body of the recipe function being run
	variables func(name string) (Value, bool)

	locals *binding
	loop   *loop
	depth  int

	uses       []string
	searched   bool
	sharedUsed []*Shared
	fillings   []filling
}

// eval computes node, recording it as an input if it is a stored value.
func (w *walker) eval(node ast.Node) Value { return w.use(w.reach(node)) }

// reach computes node but records nothing for its own value, so that taking a
// member of it reads only that member.
func (w *walker) reach(node ast.Node) Value {
	outer := w.site
	if w.calls == 0 {
		w.site = node
	}
	var v Value
	w.depth++
	switch {
	case w.depth > maxDepth:
		v = w.stop(recursionMessage)
	case w.Spend(1):
		v = w.compute(node)
	default:
		v = w.stopped()
	}
	w.depth--
	w.site = outer
	return v
}

func (w *walker) compute(node ast.Node) Value {
	switch node := node.(type) {
	case *ast.NilNode:
		return Value{}
	case *ast.BoolNode:
		return ofBool(node.Value)
	case *ast.IntegerNode:
		return ofInt(int64(node.Value))
	case *ast.FloatNode:
		return ofFloat(node.Value)
	case *ast.StringNode:
		return ofString(node.Value)
	case *ast.IdentifierNode:
		return w.identifier(node)
	case *ast.PointerNode:
		return w.pointer(node.Name)
	case *ast.UnaryNode:
		return unary(w.env, node.Operator, w.eval(node.Node))
	case *ast.BinaryNode:
		return w.binaryNode(node)
	case *ast.ConditionalNode:
		return w.conditional(node)
	case *ast.VariableDeclaratorNode:
		return w.let(node)
	case *ast.MemberNode, *ast.SliceNode, *ast.ChainNode:
		v, _ := w.access(node)
		w.noteFilling(node, v)
		return v
	case *ast.CallNode, *ast.BuiltinNode:
		if call, member, ok := methodCall(node); ok {
			v, _ := w.method(call, member, nil)
			w.noteFilling(node, v)
			return v
		}
		if v, ok := w.shared(w.running, node); ok {
			return v
		}
		return w.call(node)
	case *ast.PredicateNode:
		return w.reach(node.Node)
	case *ast.ArrayNode:
		return w.list(w.evalAll(node.Nodes))
	case *ast.MapNode:
		return w.structure(node)
	default:
		return w.fail("%s", unsupported(node))
	}
}

func (w *walker) evalAll(nodes []ast.Node) []Value {
	values := make([]Value, len(nodes))
	for i, node := range nodes {
		values[i] = w.eval(node)
	}
	return values
}

func (w *walker) identifier(node *ast.IdentifierNode) Value {
	v, ok := w.variable(node.Value)
	if !ok {
		switch node.Value {
		case "none", "null":
			return Value{}
		case "pi":
			return ofFloat(math.Pi)
		case "infinity":
			return ofFloat(math.Inf(1))
		case "fixed_timestep":
			v = fixedTimestep(w.env, nil)
		default:
			return w.fail("unknown name %s", node.Value)
		}
	}
	w.noteFilling(node, v)
	return v
}

func (w *walker) variable(name string) (Value, bool) {
	if local := w.locals.find(name); local != nil {
		return local.value, true
	}
	if w.variables == nil {
		return Value{}, false
	}
	v, ok := w.variables(name)
	if ok && !slices.Contains(w.uses, name) {
		w.uses = append(w.uses, name)
	}
	return v, ok
}

func (w *walker) let(node *ast.VariableDeclaratorNode) Value {
	outer := w.locals
	w.locals = &binding{name: node.Name, value: w.reach(node.Value), outer: outer}
	v := w.reach(node.Expr)
	w.locals = outer
	return v
}

func (w *walker) conditional(node *ast.ConditionalNode) Value {
	condition := truth(w.env, w.eval(node.Cond))
	switch {
	case condition.kind == kind.Unknown:
		return condition.expecting(kind.None)
	case condition.data.Bool():
		w.noteSkipped(w.formula.branches[node].otherwise)
		return w.reach(node.Exp1)
	default:
		w.noteSkipped(w.formula.branches[node].then)
		return w.reach(node.Exp2)
	}
}

func (w *walker) binaryNode(node *ast.BinaryNode) Value {
	left := w.eval(node.Left)
	switch node.Operator {
	case "??":
		if left.kind == kind.None {
			return w.reach(node.Right)
		}
		return left
	case "and", "&&", "or", "||":
		decisive := node.Operator == "or" || node.Operator == "||"
		if left = truth(w.env, left); left.kind == kind.Unknown || left.data.Bool() == decisive {
			return left
		}
		return truth(w.env, w.eval(node.Right))
	default:
		return binary(w.env, node.Operator, left, w.eval(node.Right))
	}
}

// structure builds a lookup table such as {Pistol: 1, Rifle: 2}.
func (w *walker) structure(node *ast.MapNode) Value {
	b := &built{}
	for _, pair := range node.Pairs {
		parts := w.evalAll(children(pair))
		if parts[0].kind == kind.Unknown {
			return parts[0].expecting(kind.None)
		}
		b.names, b.items = append(b.names, parts[0].Text()), append(b.items, parts[1])
	}
	return w.build(kind.Struct, b)
}
