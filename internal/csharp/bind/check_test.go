package bind

import (
	"fmt"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// functionsOf binds every method and initializer of the given types.
func functionsOf(b *Binder, declared []*types.Type) []*ir.Function {
	var functions []*ir.Function
	for _, t := range declared {
		for _, m := range t.AllMethods() {
			if f := b.Method(m); f != nil {
				functions = append(functions, f)
			}
		}
		for _, field := range t.Fields() {
			if f := b.Initializer(field); f != nil {
				functions = append(functions, f)
			}
		}
	}
	return functions
}

// checker finds where a tree breaks the promises of package ir.
type checker struct {
	*Binder
	function *ir.Function
	faults   []string
}

func faultsOf(b *Binder, f *ir.Function) []string {
	c := &checker{Binder: b, function: f}
	ir.Inspect(f.Body, func(n ir.Node) bool {
		c.node(n)
		return true
	})
	return c.faults
}

func (c *checker) require(n ir.Node, ok bool, what string) {
	if !ok {
		c.faults = append(c.faults, fmt.Sprintf("%s:%d: %T %s", c.function.Path, n.Line(), n, what))
	}
}

func (c *checker) typed(x ir.Expr, t *types.Type) {
	ok := types.Identical(x.Type(), t) || c.isUntold(t) || c.isUntold(x.Type())
	c.require(x, ok, fmt.Sprintf("is %v where %v is needed", x.Type(), t))
}

func (c *checker) arguments(n ir.Node, args []ir.Expr, params []*types.Param) {
	c.require(n, len(args) == len(params), "has the wrong number of arguments")
	for i := range min(len(args), len(params)) {
		c.typed(args[i], params[i].Type)
	}
}

func (c *checker) node(n ir.Node) {
	if x, ok := n.(ir.Expr); ok {
		c.require(n, !isProvisional(x) && x.Type() != nil, "is unfinished")
	}
	switch n := n.(type) {
	case *ir.If:
		c.typed(n.Cond, c.basic(types.Bool))
	case *ir.LocalRef:
		c.require(n, n.Local.Index < c.function.Locals, "is out of range")
	case *ir.FieldRef:
		c.require(n, n.Field.Static == (n.Object == nil), "has the wrong object")
	case *ir.PropertyRef:
		c.require(n, n.Property.Static == (n.Object == nil), "has the wrong object")
		c.arguments(n, n.Args, n.Property.Params)
	case *ir.Call:
		c.require(n, n.Method.Static == (n.Object == nil), "has the wrong object")
		c.arguments(n, n.Args, n.Method.Params)
	case *ir.New:
		if n.Constructor != nil {
			c.arguments(n, n.Args, n.Constructor.Params)
		}
	case *ir.Lambda:
		c.require(n, n.Function.Body != nil && n.Function.Result != nil, "is unfinished")
	case *ir.Assign:
		c.typed(n.Value, n.Target.Type())
	case *ir.Conditional:
		c.typed(n.Cond, c.basic(types.Bool))
		c.typed(n.Then, n.Of)
		c.typed(n.Else, n.Of)
	case *ir.Binary:
		if n.Op != ir.ShiftLeft && n.Op != ir.ShiftRight && !n.Left.Type().IsReference() {
			c.typed(n.Right, n.Left.Type())
		}
	}
}
