package bind

import (
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

const usings = "using System; using System.Linq; using System.Collections; using System.Collections.Generic; using UnityEngine; "

func binderOf(source string) *Binder {
	return New(types.NewUniverse([]types.Source{{File: syntax.Parse("T.cs", []byte(usings+source))}}, library.Files()))
}

// bound returns the method Test of the class T, having checked every tree of the source.
func bound(t *testing.T, source string) *ir.Function {
	t.Helper()
	b := binderOf(source)
	for _, f := range functionsOf(b, b.universe.Types()) {
		for _, fault := range faultsOf(b, f) {
			t.Errorf("%s\nin %s", fault, source)
		}
	}
	return b.Method(b.universe.Named("T")[0].MethodsNamed("Test")[0])
}

// lastValue returns the expression of a function's last statement, or what that assigns.
func lastValue(f *ir.Function) ir.Expr {
	x := f.Body.Stmts[len(f.Body.Stmts)-1].(*ir.Do).X
	if assigned, ok := x.(*ir.Assign); ok {
		return assigned.Value
	}
	return x
}

// nodesOf returns the nodes of one kind, in order.
func nodesOf[N ir.Node](root ir.Node) []N {
	var nodes []N
	ir.Inspect(root, func(node ir.Node) bool {
		if n, ok := node.(N); ok {
			nodes = append(nodes, n)
		}
		return true
	})
	return nodes
}
