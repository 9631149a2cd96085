package formula

import (
	"math"
	"slices"

	"github.com/expr-lang/expr/ast"
)

// eval computes node, recording it as an input if it is a stored value.
func (r *run) eval(node ast.Node) Value { return r.use(r.reach(node)) }

// reach computes node but records nothing for its own value, so that taking a
// member of it reads only that member.
func (r *run) reach(node ast.Node) Value {
	outer := r.site
	if r.calls == 0 {
		r.site = node
	}
	var v Value
	r.depth++
	switch {
	case r.depth > maxDepth:
		v = r.stop(recursionMessage)
	case r.spend(1):
		v = r.compute(node)
	default:
		v = r.stopped()
	}
	r.depth--
	r.site = outer
	return v
}

func (r *run) compute(node ast.Node) Value {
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
		return r.identifier(node)
	case *ast.PointerNode:
		return r.pointer(node.Name)
	case *ast.UnaryNode:
		return r.unary(node.Operator, r.eval(node.Node))
	case *ast.BinaryNode:
		return r.binaryNode(node)
	case *ast.ConditionalNode:
		return r.conditional(node)
	case *ast.VariableDeclaratorNode:
		return r.let(node)
	case *ast.MemberNode, *ast.SliceNode, *ast.ChainNode:
		v, _ := r.access(node)
		r.noteFilling(node, v)
		return v
	case *ast.CallNode, *ast.BuiltinNode:
		return r.call(node)
	case *ast.PredicateNode:
		return r.reach(node.Node)
	case *ast.ArrayNode:
		return r.list(r.evalAll(node.Nodes))
	case *ast.MapNode:
		return r.structure(node)
	default:
		return r.fail("%s", unsupported(node))
	}
}

func (r *run) evalAll(nodes []ast.Node) []Value {
	values := make([]Value, len(nodes))
	for i, node := range nodes {
		values[i] = r.eval(node)
	}
	return values
}

func (r *run) identifier(node *ast.IdentifierNode) Value {
	v, ok := r.variable(node.Value)
	if !ok {
		switch node.Value {
		case "none", "null":
			return Value{}
		case "pi":
			return ofFloat(math.Pi)
		case "infinity":
			return ofFloat(math.Inf(1))
		case "fixed_timestep":
			v = r.fixedTimestep(nil)
		default:
			return r.fail("unknown name %s", node.Value)
		}
	}
	r.noteFilling(node, v)
	return v
}

func (r *run) variable(name string) (Value, bool) {
	if local := r.locals.find(name); local != nil {
		return local.value, true
	}
	if r.variables == nil {
		return Value{}, false
	}
	v, ok := r.variables(name)
	if ok && !slices.Contains(r.uses, name) {
		r.uses = append(r.uses, name)
	}
	return v, ok
}

func (r *run) let(node *ast.VariableDeclaratorNode) Value {
	outer := r.locals
	r.locals = &binding{name: node.Name, value: r.reach(node.Value), outer: outer}
	v := r.reach(node.Expr)
	r.locals = outer
	return v
}

func (r *run) conditional(node *ast.ConditionalNode) Value {
	condition := r.truth(r.eval(node.Cond))
	switch {
	case condition.kind == KindUnknown:
		return condition.expecting(KindNone)
	case condition.data.Bool():
		r.noteSkipped(r.formula.branches[node].otherwise)
		return r.reach(node.Exp1)
	default:
		r.noteSkipped(r.formula.branches[node].then)
		return r.reach(node.Exp2)
	}
}

// truth returns v as a bool, or an unknown. Engine components store their
// switches as 0 and 1, so those two numbers pass.
func (r *run) truth(v Value) Value {
	switch {
	case v.kind == KindBool || v.kind == KindUnknown:
		return v.expecting(KindBool)
	case v.isSwitch():
		return ofBool(v.data.Int() == 1)
	default:
		return r.fail("a condition must be true or false, not %s; compare it, or use bool()", v.describe()).expecting(KindBool)
	}
}

func (v Value) isSwitch() bool { return v.kind == KindInt && v.data.Uint() <= 1 }

func (r *run) binaryNode(node *ast.BinaryNode) Value {
	left := r.eval(node.Left)
	switch node.Operator {
	case "??":
		if left.kind == KindNone {
			return r.reach(node.Right)
		}
		return left
	case "and", "&&", "or", "||":
		decisive := node.Operator == "or" || node.Operator == "||"
		if left = r.truth(left); left.kind == KindUnknown || left.data.Bool() == decisive {
			return left
		}
		return r.truth(r.eval(node.Right))
	default:
		return r.binary(node.Operator, left, r.eval(node.Right))
	}
}

// structure builds a lookup table such as {Pistol: 1, Rifle: 2}.
func (r *run) structure(node *ast.MapNode) Value {
	b := &built{}
	for _, pair := range node.Pairs {
		parts := r.evalAll(children(pair))
		if parts[0].kind == KindUnknown {
			return parts[0].expecting(KindNone)
		}
		b.names, b.items = append(b.names, parts[0].Text()), append(b.items, parts[1])
	}
	return r.build(KindStruct, b)
}
