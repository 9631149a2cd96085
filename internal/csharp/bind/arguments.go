package bind

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// pass returns one value for each parameter of the chosen method.
func (s *scope) pass(line int, c *candidate, args []argument) []ir.Expr {
	params := c.method.Params
	values := make([]ir.Expr, len(params))
	var rest []ir.Expr
	var before effects
	inOrder := slices.IsSorted(c.places)
	for n, arg := range args {
		x, byRef := s.passOne(arg, c.paramType(n), params[c.places[n]].Ref)
		if !inOrder && !byRef {
			x = s.hold(&before, x)
		}
		if c.expanded && c.places[n] == len(params)-1 {
			rest = append(rest, x)
		} else {
			values[c.places[n]] = x
		}
	}
	if c.expanded {
		values[len(params)-1] = s.arrayOf(line, params[len(params)-1].Type, rest)
	}
	for n, p := range params {
		if values[n] == nil {
			values[n] = s.defaultArgument(line, c.method, n)
		}
		if p.Ref != types.Ref && p.Ref != types.Out { // named arguments are evaluated as written, before the first value
			values[n], before = before.then(values[n]), nil
		}
	}
	return values
}

func (s *scope) passOne(arg argument, t *types.Type, ref types.RefKind) (x ir.Expr, byRef bool) {
	if ref != types.Ref && ref != types.Out {
		return s.convert(arg.Expr, t), false
	}
	if declaration, ok := arg.Expr.(*targetTyped); ok {
		x = declaration.build(t)
	} else {
		x = s.settle(arg.Expr)
	}
	if !isVariable(x) {
		x = s.unsupported(x.Line(), "a reference to what is not a variable", x)
	}
	return x, true
}

func (s *scope) defaultArgument(line int, m *types.Method, n int) ir.Expr {
	p, definition := m.Params[n], m.Definition
	switch {
	case p.Attributes.Find("CallerMemberName") != nil && p.Type.Kind == types.String:
		_, name, _ := strings.Cut(s.symbol.String(), ".")
		return s.text(line, name)
	case p.Attributes.Find("CallerLineNumber") != nil:
		return s.convert(s.int(line, line), p.Type)
	case p.Attributes.Find("CallerFilePath") != nil:
		return s.opaque(ir.OpaqueMember, typed(line, p.Type), "CallerFilePath", nil, nil)
	case s.defaults >= maxConstantDepth:
		return s.convert(s.unsupported(line, "a default argument that needs itself"), p.Type)
	}
	at := *s
	at.types = definition.Scope()
	if m.Kind != types.LocalFunction {
		at.frame = &frame{block: s.block}
	}
	s.defaults++
	defer func() { s.defaults-- }()
	return relocate(at.lazyValue(p.Default, p.Type), line)
}

// DefaultArgument returns what computes the value of the nth parameter of m when a call leaves it out, or nil.
func (b *Binder) DefaultArgument(m *types.Method, n int) *ir.Function {
	if m.Params[n].Default == nil {
		return nil
	}
	s := b.newMember(&m.Definition.Symbol, m.Scope(), &ir.Function{Method: m, Result: m.Params[n].Type})
	return s.finishWith(s.defaultArgument(m.Line, m, n))
}
