package flow

import (
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// localsOf returns what a function's locals may hold, with or without what its callers pass.
func (s *Spread) localsOf(f *ir.Function, withArguments bool) map[*ir.Local]Origins {
	locals := map[*ir.Local]Origins{}
	for _, param := range f.Params {
		if withArguments {
			locals[param] = s.params[param]
		}
	}
	for grown := true; grown; {
		grown = false
		ir.Inspect(f.Body, func(node ir.Node) bool {
			eachBinding(node, func(local *ir.Local, e ir.Expr) { grown = grow(locals, local, s.valueOf(e, locals)) || grown })
			return true
		})
	}
	return locals
}

// eachBinding visits the locals that a node gives a value to, in whole or in part.
func eachBinding(node ir.Node, visit func(*ir.Local, ir.Expr)) {
	switch n := node.(type) {
	case *ir.Assign:
		if local := localIn(n.Target); local != nil {
			visit(local, n.Value)
		}
	case *ir.ForEach:
		visit(n.Item, n.Collection)
	case *ir.CallLocal:
		for i, arg := range n.Args {
			if n.Function != nil && i < len(n.Function.Params) {
				visit(n.Function.Params[i], arg)
			}
		}
	case *ir.Call:
		if local := localIn(n.Object); local != nil && n.Method.Owner.Library && Mutates(n.Method) && len(n.Args) > 0 {
			visit(local, n.Args[len(n.Args)-1])
		}
	}
}

// localIn returns the local that a variable is, or is a part of.
func localIn(e ir.Expr) *ir.Local {
	switch n := e.(type) {
	case *ir.LocalRef:
		return n.Local
	case *ir.Element:
		return localIn(n.Array)
	}
	if holder := holderOf(e); holder != nil && carries(holder.Type()) {
		return localIn(holder)
	}
	return nil
}

// valueOf returns the origins of the number that an expression gives. A choice made by one counts.
func (s *Spread) valueOf(e ir.Expr, locals map[*ir.Local]Origins) (from Origins) {
	if !carries(e.Type()) && e.Type().Kind != types.Missing {
		return from
	}
	ir.Inspect(e, func(node ir.Node) bool {
		part, isExpr := node.(ir.Expr)
		if !isExpr {
			return true
		}
		t := part.Type()
		if t.Kind == types.Class && !carries(t) && !IsSystem(t) {
			return false // however an object was found, its fields are its own
		}
		if t.Kind != types.Bool && t.Kind != types.Enum {
			from = from.With(s.heldBy(part, locals))
		}
		return true
	})
	return from
}

// heldBy returns the origins of the variable or member that a node itself names.
func (s *Spread) heldBy(node ir.Node, locals map[*ir.Local]Origins) Origins {
	switch n := node.(type) {
	case *ir.LocalRef:
		return locals[n.Local]
	case *ir.FieldRef:
		return s.fields[n.Field.Definition]
	case *ir.Const:
		if n.Field != nil {
			return s.fields[n.Field.Definition]
		}
	case *ir.PropertyRef:
		if field := s.index.forwarded(n.Property.Getter); field != nil {
			return s.fields[field]
		}
		return s.resultOf(n.Property.Getter)
	case *ir.Call:
		return s.resultOf(n.Method)
	case *ir.Opaque:
		if n.Kind == ir.OpaqueMember && n.Object != nil && n.Object.Type().Kind == types.Missing && !strings.Contains(n.Name, ".") {
			return s.named[n.Name]
		}
	}
	return Origins{}
}

func (s *Spread) resultOf(method *types.Method) Origins {
	if method == nil {
		return Origins{}
	}
	from := s.results[method.Definition]
	if method.Virtual && !method.Owner.Library {
		for _, target := range s.index.Targets(method, method.Owner) {
			from = from.With(s.results[target])
		}
	}
	return from
}

func (s *Spread) returned(f *ir.Function, locals map[*ir.Local]Origins) (from Origins) {
	if !carries(f.Result) {
		return from
	}
	ir.Inspect(f.Body, func(node ir.Node) bool {
		if n, ok := node.(*ir.Return); ok && n.Value != nil {
			from = from.With(s.valueOf(n.Value, locals))
		}
		return true
	})
	return from
}
