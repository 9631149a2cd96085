package formula

import (
	"slices"

	"github.com/expr-lang/expr/ast"
)

// children returns the expressions directly below node, in source order. The
// name of a called function is not an expression.
func children(node ast.Node) []ast.Node {
	switch node := node.(type) {
	case *ast.UnaryNode:
		return []ast.Node{node.Node}
	case *ast.BinaryNode:
		return []ast.Node{node.Left, node.Right}
	case *ast.ChainNode:
		return []ast.Node{node.Node}
	case *ast.PredicateNode:
		return []ast.Node{node.Node}
	case *ast.MemberNode:
		return []ast.Node{node.Node, node.Property}
	case *ast.SliceNode:
		return slices.DeleteFunc([]ast.Node{node.Node, node.From, node.To}, func(n ast.Node) bool { return n == nil })
	case *ast.CallNode:
		if _, isName := node.Callee.(*ast.IdentifierNode); !isName {
			return append([]ast.Node{node.Callee}, node.Arguments...)
		}
		return node.Arguments
	case *ast.BuiltinNode:
		return node.Arguments
	case *ast.ConditionalNode:
		return []ast.Node{node.Cond, node.Exp1, node.Exp2}
	case *ast.VariableDeclaratorNode:
		return []ast.Node{node.Value, node.Expr}
	case *ast.SequenceNode:
		return node.Nodes
	case *ast.ArrayNode:
		return node.Nodes
	case *ast.MapNode:
		return node.Pairs
	case *ast.PairNode:
		return []ast.Node{node.Key, node.Value}
	default:
		return nil
	}
}

// binding is a name given by let or as a parameter, linked to those around it.
type binding struct {
	name  string
	value Value
	outer *binding
}

func (b *binding) find(name string) *binding {
	for b != nil && b.name != name {
		b = b.outer
	}
	return b
}

// walkScoped visits each node before its children, with the lets around it.
func walkScoped(node ast.Node, bound *binding, visit func(ast.Node, *binding)) {
	visit(node, bound)
	if let, ok := node.(*ast.VariableDeclaratorNode); ok {
		walkScoped(let.Value, bound, visit)
		walkScoped(let.Expr, &binding{name: let.Name, outer: bound}, visit)
		return
	}
	for _, child := range children(node) {
		walkScoped(child, bound, visit)
	}
}

// callParts takes apart a call, which expr gives in two forms. The name is ""
// for a method.
func callParts(node ast.Node) (name string, args []ast.Node) {
	switch node := node.(type) {
	case *ast.BuiltinNode:
		return node.Name, node.Arguments
	case *ast.CallNode:
		if callee, ok := node.Callee.(*ast.IdentifierNode); ok {
			return callee.Value, node.Arguments
		}
	}
	return "", nil
}

// methodCall takes apart x.Method(...).
func methodCall(node ast.Node) (*ast.CallNode, *ast.MemberNode, bool) {
	call, ok := node.(*ast.CallNode)
	if !ok {
		return nil, nil, false
	}
	member, ok := call.Callee.(*ast.MemberNode)
	return call, member, ok
}

// unchained removes what expr wraps around a chain that has a ?. in it.
func unchained(node ast.Node) ast.Node {
	if chain, ok := node.(*ast.ChainNode); ok {
		return chain.Node
	}
	return node
}

// dottedName reads node as a bare name such as Game.Weapon, and returns its
// first part too. That is nil if node is anything else.
func dottedName(node ast.Node) (string, *ast.IdentifierNode) {
	switch node := node.(type) {
	case *ast.IdentifierNode:
		return node.Value, node
	case *ast.MemberNode:
		if property, ok := node.Property.(*ast.StringNode); ok {
			prefix, root := dottedName(node.Node)
			return prefix + "." + property.Value, root
		}
	}
	return "", nil
}
