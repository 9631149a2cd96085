package bind

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// tupleLiteral is (a, b), whose elements may still take the types of a target's.
type tupleLiteral struct {
	ir.Typed
	elements []ir.Expr
	names    []string
}

func (s *scope) tupleExpr(x *syntax.Tuple) ir.Expr {
	made := &tupleLiteral{Typed: typed(lineOf(x), s.untold)}
	for _, element := range x.Elements {
		made.elements, made.names = append(made.elements, s.expr(element.X)), append(made.names, cmp.Or(element.Name, impliedName(element.X)))
	}
	if !slices.ContainsFunc(made.elements, func(x ir.Expr) bool { return s.naturalType(x) == nil }) {
		made.Of = s.universe.Tuple(typesOf(made.elements), made.names)
	}
	return made
}

func impliedName(x syntax.Expr) string {
	name := syntax.ImpliedName(x)
	if number, ok := strings.CutPrefix(name, "Item"); ok && number != "" && strings.Trim(number, "0123456789") == "" {
		return ""
	}
	return name
}

func (s *scope) newTuple(line int, t *types.Type, elements []ir.Expr) ir.Expr {
	if !t.IsTuple() {
		return s.opaque(ir.OpaqueNew, typed(line, t), t.Name, nil, positional(elements...))
	}
	tuple := s.temporary(line, t)
	before := effects{assign(tuple, zero(line, t))}
	for n, x := range elements {
		before = append(before, assign(element(tuple, n), x))
	}
	return before.then(tuple)
}

func element(tuple ir.Expr, n int) ir.Expr {
	for _, f := range tuple.Type().ElementPath(n) {
		tuple = fieldRef(tuple.Line(), tuple, f)
	}
	return tuple
}

// namedElement returns the element of a tuple that has a name of its own, or nil.
func (s *scope) namedElement(object ir.Expr, name string) ir.Expr {
	if object == nil || !object.Type().IsTuple() {
		return nil
	}
	for n := range object.Type().Elements() {
		if names := object.Type().Names; n < len(names) && names[n] == name || name == "Item"+strconv.Itoa(n+1) {
			return element(object, n)
		}
	}
	return nil
}

func (s *scope) convertElements(line int, elements []ir.Expr, t *types.Type, explicit bool) ir.Expr {
	converted := make([]ir.Expr, len(elements))
	for n, x := range elements {
		converted[n] = s.conversion(x, t.Elements()[n], explicit)
	}
	return s.newTuple(line, t, converted)
}

func (s *scope) convertTuple(x ir.Expr, t *types.Type, explicit bool) ir.Expr {
	target := stripNullable(t)
	return s.lift([]ir.Expr{x}, zero(x.Line(), t), func(values []ir.Expr) ir.Expr {
		var before effects
		parts := s.parts(&before, values[0], len(target.Elements()))
		return before.then(s.builtin(s.convertElements(x.Line(), parts, target, explicit), t))
	})
}

// parts evaluates x among the effects, and returns the count values that it deconstructs into.
func (s *scope) parts(before *effects, x ir.Expr, count int) []ir.Expr {
	parts := make([]ir.Expr, count)
	if literal, ok := x.(*tupleLiteral); ok && len(literal.elements) == count {
		for n, part := range literal.elements {
			if parts[n] = part; s.naturalType(part) != nil {
				parts[n] = s.hold(before, s.settle(part))
			}
		}
		return parts
	}
	x = s.hold(before, s.settle(x))
	t, line := x.Type(), x.Line()
	primary := primaryParams(t)
	args := make([]argument, count)
	for n := range parts {
		switch {
		case t.IsTuple() && len(t.Elements()) == count:
			parts[n] = element(x, n)
		case len(primary) == count && !s.lookup(t, "Deconstruct", 0, true).any():
			parts[n] = s.hold(before, s.settle(s.memberOf(line, x, primary[n].Name, nil, false)))
		default:
			args[n] = argument{ref: types.Out, Expr: s.ofAnyType(line, func(t *types.Type) ir.Expr {
				parts[n] = s.temporary(line, t)
				return parts[n]
			})}
		}
	}
	if count > 0 && parts[0] == nil {
		*before = append(*before, s.callMethod(x, "Deconstruct", args))
	}
	return parts
}

// primaryParams returns what a positional record deconstructs into.
func primaryParams(t *types.Type) []*types.Param {
	for _, m := range t.Constructors() {
		if _, primary := m.Decl.(*syntax.TypeDecl); primary && t.IsRecord() {
			return m.Params
		}
	}
	return nil
}

// deconstruct evaluates the targets' parts, then the value, and only then assigns.
func (s *scope) deconstruct(written *syntax.Tuple, value ir.Expr) ir.Expr {
	var before, stores effects
	var pair func(target, value ir.Expr)
	pair = func(target, value ir.Expr) {
		tuple, nested := target.(*tupleLiteral)
		if !nested {
			stores = append(stores, s.store(target, value))
			return
		}
		for n, part := range s.parts(&before, value, len(tuple.elements)) {
			pair(tuple.elements[n], part)
		}
	}
	pair(s.targets(&before, written), value)
	return append(before, stores...).then(s.nothing(lineOf(written)))
}

func (s *scope) targets(before *effects, x syntax.Expr) ir.Expr {
	tuple, ok := x.(*syntax.Tuple)
	if !ok {
		return s.stable(before, s.expr(x))
	}
	made := &tupleLiteral{Typed: typed(lineOf(x), s.untold)}
	for _, element := range tuple.Elements {
		made.elements = append(made.elements, s.targets(before, element.X))
	}
	return made
}

// tupleEquality compares two tuples element by element, or returns nil for other operands.
func (s *scope) tupleEquality(line int, mark string, a, b ir.Expr) ir.Expr {
	width := func(x ir.Expr) int {
		if literal, ok := x.(*tupleLiteral); ok {
			return len(literal.elements)
		}
		if x.Type().IsTuple() {
			return len(x.Type().Elements())
		}
		return 0
	}
	if width(a) == 0 || width(a) != width(b) {
		return nil
	}
	var before effects
	var result ir.Expr
	left, right := s.parts(&before, a, width(a)), s.parts(&before, b, width(b))
	for n := range left {
		same := s.convert(s.binary(line, mark, left[n], right[n]), s.basic(types.Bool))
		result = s.join(map[string]ir.Op{"==": ir.AndAlso, "!=": ir.OrElse}[mark], result, same)
	}
	return before.then(result)
}
