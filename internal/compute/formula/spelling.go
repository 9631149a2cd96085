package formula

import "github.com/expr-lang/expr/ast"

// Calls reports whether f calls the named function, on any branch.
func (f *Formula) Calls(function string) bool {
	return holds(f.root, func(node ast.Node) bool {
		name, _ := callParts(node)
		return name == function
	})
}

// ReadsMember reports whether f spells out the named member of anything, on any branch.
func (f *Formula) ReadsMember(name string) bool {
	return holds(f.root, func(node ast.Node) bool {
		member, ok := node.(*ast.MemberNode)
		if !ok {
			return false
		}
		property, ok := member.Property.(*ast.StringNode)
		return ok && property.Value == name
	})
}

func holds(root ast.Node, matches func(ast.Node) bool) (found bool) {
	walkScoped(root, nil, func(node ast.Node, _ *binding) { found = found || matches(node) })
	return found
}
