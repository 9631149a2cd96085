package flow

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (s *Spread) sliceOf(f *ir.Function) *slice {
	if s.slices[f] == nil {
		c := slicer{Spread: s, locals: s.localsOf(f, true), slice: &slice{}, entered: map[*ir.Function]bool{}}
		c.visit(f.Body, nil, nil)
		for _, st := range c.steps {
			c.handled = c.handled.With(st.Origins)
		}
		s.slices[f] = c.slice
	}
	return s.slices[f]
}

// slicer splits a function into steps.
type slicer struct {
	*Spread
	*slice
	locals  map[*ir.Local]Origins
	entered map[*ir.Function]bool
}

func (c *slicer) visit(node, above ir.Node, current *step) {
	if stmt, ok := node.(ir.Stmt); ok {
		if _, isBlock := node.(*ir.Block); !isBlock {
			current = &step{stmt: stmt, parent: current, forShow: isForShow(stmt)}
			c.steps = append(c.steps, current)
		}
	}
	if _, isBlock := node.(*ir.Block); !isBlock && current != nil {
		c.note(node, above, current)
	}
	ir.Children(node, func(child ir.Node) { c.visit(child, node, current) })
	if f := ir.Inner(node); f != nil && f.Body != nil && !c.entered[f] {
		c.entered[f] = true
		c.visit(f.Body, node, current)
	}
}

func (c *slicer) note(node, above ir.Node, st *step) {
	if !slices.Contains(st.lines, node.Line()) {
		st.lines = append(st.lines, node.Line())
	}
	e, isExpr := node.(ir.Expr)
	eachBinding(node, func(local *ir.Local, _ ir.Expr) { st.writes = append(st.writes, local) })
	if st.forShow || !isExpr {
		return
	}
	if local, ok := node.(*ir.LocalRef); ok && (carries(e.Type()) || e.Type().Kind == types.Bool) {
		st.reads = append(st.reads, local.Local)
	}
	if isPassedThrough(e, above) {
		return
	}
	st.raise(Handles, c.heldBy(node, c.locals))
	c.fetched = c.fetched.With(c.heldBy(node, nil))
	st.raise(Accesses, c.starts[c.fieldNamedBy(node)])
}

// isPassedThrough reports whether e is an object that the code only looks into, or tests for null.
func isPassedThrough(e ir.Expr, above ir.Node) bool {
	if carries(e.Type()) || e.Type().Kind == types.Bool || e.Type().Kind == types.Enum {
		return false
	}
	switch n := above.(type) {
	case *ir.Assign:
		return n.Target != e
	case *ir.Call:
		return n.Object == e || n.Method.Kind != types.Ordinary
	case *ir.Convert:
		return n.Type().Is("UnityEngine.Object")
	default:
		return true
	}
}

func (s *Spread) fieldNamedBy(node ir.Node) *types.Field {
	switch n := node.(type) {
	case *ir.FieldRef:
		return n.Field.Definition
	case *ir.Const:
		return n.Field
	case *ir.PropertyRef:
		return s.index.forwarded(n.Property.Getter)
	default:
		return nil
	}
}

// isNullCheck reports whether a step, which may be nil, only guards against missing objects.
func isNullCheck(st *step) bool {
	if st == nil {
		return false
	}
	branch, ok := st.stmt.(*ir.If)
	return ok && testsNull(branch.Cond)
}

func testsNull(e ir.Expr) bool {
	switch n := e.(type) {
	case *ir.IsNull:
		return true
	case *ir.Unary:
		return testsNull(n.X)
	case *ir.Binary:
		return testsNull(n.Left) && testsNull(n.Right) || isNull(n.Left) || isNull(n.Right)
	case *ir.Call: // an engine object's == or bool
		return n.Method.Kind != types.Ordinary && n.Method.Owner.Is("UnityEngine.Object") && (len(n.Args) == 1 || slices.ContainsFunc(n.Args, isNull))
	default:
		return false
	}
}

func isNull(e ir.Expr) bool {
	if conversion, ok := e.(*ir.Convert); ok {
		return isNull(conversion.X)
	}
	constant, ok := e.(*ir.Const)
	return ok && constant.Null
}

func isJump(s ir.Stmt) bool {
	switch s.(type) {
	case *ir.Return, *ir.Break, *ir.Continue, *ir.Goto, *ir.Yield:
		return true
	default:
		return false
	}
}
