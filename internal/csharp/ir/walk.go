package ir

// Inspect calls visit for node and, where that returns true, for all below it,
// in the order of evaluation. It enters each lambda and local function once.
func Inspect(node Node, visit func(Node) bool) {
	var entered map[*Function]bool
	var walk func(Node)
	walk = func(node Node) {
		if !visit(node) {
			return
		}
		Children(node, walk)
		if f := Inner(node); f != nil && f.Body != nil && !entered[f] {
			if entered == nil {
				entered = map[*Function]bool{}
			}
			entered[f] = true
			walk(f.Body)
		}
	}
	walk(node)
}

// Inner returns the lambda or local function that a node makes or calls, or nil.
func Inner(node Node) *Function {
	switch n := node.(type) {
	case *Lambda:
		return n.Function
	case *CallLocal:
		return n.Function
	default:
		return nil
	}
}

// Children calls visit for each node directly below node, in the order of
// evaluation. The bodies of lambdas and local functions are not among them.
func Children(node Node, visit func(Node)) {
	if s, ok := node.(Stmt); ok {
		statementChildren(s, visit)
	} else if !operands(node, visit) {
		memberChildren(node, visit)
	}
}

func each[T Node](visit func(Node), nodes ...T) {
	for _, node := range nodes {
		if Node(node) != nil {
			visit(node)
		}
	}
}

func statementChildren(s Stmt, visit func(Node)) {
	switch s := s.(type) {
	case *Block:
		each(visit, s.Stmts...)
	case *Do:
		each(visit, s.X)
	case *If:
		each(visit, s.Cond)
		each(visit, s.Then, s.Else)
	case *Loop:
		each(visit, s.Cond)
		each(visit, s.Body)
		each(visit, s.Step...)
	case *ForEach:
		each(visit, s.Collection)
		each(visit, s.Body)
	case *Switch:
		for _, section := range s.Sections {
			each(visit, section.Cond)
			visit(section.Body)
		}
	case *Return:
		each(visit, s.Value)
	case *Yield:
		each(visit, s.Value)
	case *Try:
		visit(s.Body)
		for _, c := range s.Catches {
			each(visit, c.Filter)
			visit(c.Body)
		}
		if s.Finally != nil {
			visit(s.Finally)
		}
	}
}

// operands visits the children of an operator, and reports whether node is one.
func operands(node Node, visit func(Node)) bool {
	switch n := node.(type) {
	case *Assign:
		each(visit, n.Target, n.Value)
	case *Unary:
		visit(n.X)
	case *Binary:
		each(visit, n.Left, n.Right)
	case *Conditional:
		each(visit, n.Cond, n.Then, n.Else)
	case *Convert:
		visit(n.X)
	case *Is:
		visit(n.X)
	case *As:
		visit(n.X)
	case *IsNull:
		visit(n.X)
	case *Copy:
		visit(n.X)
	case *Throw:
		visit(n.X)
	case *Await:
		visit(n.X)
	case *Text:
		for _, part := range n.Parts {
			visit(part.X)
		}
	case *Sequence:
		each(visit, n.Effects...)
		each(visit, n.Value)
	default:
		return false
	}
	return true
}

func memberChildren(node Node, visit func(Node)) {
	switch n := node.(type) {
	case *FieldRef:
		each(visit, n.Object)
	case *PropertyRef:
		each(visit, n.Object)
		each(visit, n.Args...)
	case *Element:
		visit(n.Array)
		each(visit, n.Indices...)
	case *Call:
		each(visit, n.Object)
		each(visit, n.Args...)
	case *CallLocal:
		each(visit, n.Delegate)
		each(visit, n.Args...)
	case *New:
		each(visit, n.Args...)
	case *NewArray:
		each(visit, n.Lengths...)
		each(visit, n.Items...)
	case *MethodRef:
		each(visit, n.Object)
	case *Opaque:
		each(visit, n.Object)
		for _, arg := range n.Args {
			visit(arg.X)
		}
	}
}
