package bind

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// convert finishes x as type t, implicitly.
func (s *scope) convert(x ir.Expr, t *types.Type) ir.Expr { return s.conversion(x, t, false) }

// cast finishes x as type t, explicitly.
func (s *scope) cast(x ir.Expr, t *types.Type) ir.Expr { return s.conversion(x, t, true) }

func (s *scope) conversion(x ir.Expr, t *types.Type, explicit bool) ir.Expr {
	switch x := x.(type) {
	case *targetTyped:
		return x.build(t)
	case *lambda:
		return x.as(t)
	case *methodGroup:
		return s.delegateOf(x, t)
	case *tupleLiteral:
		if target := stripNullable(t); target.IsTuple() && len(target.Elements()) == len(x.elements) {
			return s.builtin(s.convertElements(x.At, x.elements, target, explicit), t)
		}
	}
	x = s.settle(x)
	from := x.Type()
	switch {
	case types.Identical(from, t) || t == s.untold:
		return x
	case stripNullable(from).IsTuple() && stripNullable(t).IsTuple() && !types.Identical(stripNullable(from), stripNullable(t)):
		return s.convertTuple(x, t, explicit)
	case s.isStandard(x, t):
		return s.builtin(x, t)
	}
	if !explicit || !isNumberLike(from) || !isNumberLike(t) {
		if m := cmp.Or(s.userConversion(x, t, false), s.userConversion(x, t, true)); m != nil {
			return s.applyConversion(x, m, t)
		}
	}
	return s.unseenConversion(x, t)
}

func isNumberLike(t *types.Type) bool {
	kind := stripNullable(t).Underlying().Kind
	return kind.IsNumeric() && kind != types.Decimal
}

// unseenConversion is a built-in explicit conversion, or one whose operator has no source.
func (s *scope) unseenConversion(x ir.Expr, t *types.Type) ir.Expr {
	from := x.Type()
	if unknown, ok := x.(*ir.Opaque); ok && from == s.untold {
		retyped := *unknown
		retyped.Of = t
		return &retyped
	}
	a, b := stripNullable(from), stripNullable(t)
	holdsAny := func(t *types.Type) bool {
		return t.Kind == types.Object || t.Kind == types.Interface || t.Kind == types.TypeParam || t.Is("System.Enum") || t.Is("System.ValueType")
	}
	mayBeObject := func(t *types.Type) bool { return t.IsReference() && t.Kind != types.String || t.Kind == types.Missing }
	if a.Underlying().Kind.IsNumeric() && b.Underlying().Kind.IsNumeric() || types.Identical(a, b) || holdsAny(a) || holdsAny(b) || mayBeObject(a) && mayBeObject(b) {
		return s.builtin(x, t)
	}
	unbound := s.opaque(ir.OpaqueOperator, typed(x.Line(), t), "conversion from "+from.String()+" to "+t.String(), nil, positional(x))
	unbound.Converts = true
	return unbound
}

// builtin converts a finished expression with no operator of anyone's.
func (s *scope) builtin(x ir.Expr, t *types.Type) ir.Expr {
	if types.Identical(x.Type(), t) {
		return x
	}
	if x.Type().Kind == types.Null {
		return null(x.Line(), t)
	}
	if literal := convertLiteral(x, t); literal != nil {
		return literal
	}
	return &ir.Convert{Typed: typed(x.Line(), t), X: x, Checked: s.checked}
}

func (s *scope) applyConversion(x ir.Expr, m *types.Method, t *types.Type) ir.Expr {
	apply := func(operands []ir.Expr) ir.Expr {
		return s.builtin(call(x.Line(), nil, m, s.builtin(operands[0], m.Params[0].Type)), t)
	}
	if x.Type().Kind == types.Nullable && m.Params[0].Type.Kind != types.Nullable && (t.Kind == types.Nullable || t.IsReference()) {
		return s.lift([]ir.Expr{x}, null(x.Line(), t), apply)
	}
	return apply([]ir.Expr{x})
}

// operators returns the static methods of that name in the given types and their bases.
func operators(name string, owners ...*types.Type) []*types.Method {
	var found []*types.Method
	for _, owner := range owners {
		for c := range stripNullable(owner).Lineage() {
			for _, m := range c.MethodsNamed(name) {
				if !slices.Contains(found, m) {
					found = append(found, m)
				}
			}
		}
	}
	return found
}

// userConversion returns the most specific operator that converts x to t, or nil.
func (s *scope) userConversion(x ir.Expr, t *types.Type, explicit bool) *types.Method {
	from := x.Type()
	if from.Kind == types.Interface || t.Kind == types.Interface || from.Kind == types.Object || from == s.untold {
		return nil
	}
	methods := operators("op_Implicit", from, t)
	if explicit {
		methods = append(methods, operators("op_Explicit", from, t)...)
	}
	if len(methods) == 0 {
		return nil
	}
	if from.Kind == types.Nullable && (explicit || !t.IsValueType() || t.Kind == types.Nullable) &&
		!slices.ContainsFunc(methods, func(m *types.Method) bool { return len(m.Params) == 1 && types.Identical(m.Params[0].Type, from) }) {
		x = &ir.Current{Typed: typed(0, from.Elem)}
	}
	methods = slices.DeleteFunc(methods, func(m *types.Method) bool {
		return len(m.Params) != 1 || !s.isStandard(x, m.Params[0].Type) && (!explicit || !convertsImplicitly(m.Params[0].Type, x.Type())) ||
			!convertsImplicitly(m.Result, t) && (!explicit || !convertsImplicitly(stripNullable(t), m.Result))
	})
	methods = nearest(methods, x.Type(), func(m *types.Method) *types.Type { return m.Params[0].Type }, convertsImplicitly)
	methods = nearest(methods, stripNullable(t), func(m *types.Method) *types.Type { return m.Result }, func(a, b *types.Type) bool { return convertsImplicitly(b, a) })
	if len(methods) == 0 {
		return nil
	}
	return methods[0]
}

// nearest keeps the operators whose type on one side is closest to t: the first that t leads to, or else the last that leads to t.
func nearest(methods []*types.Method, t *types.Type, side func(*types.Method) *types.Type, leads func(a, b *types.Type) bool) []*types.Method {
	var best *types.Type
	for _, m := range methods {
		switch next := side(m); {
		case best == nil, leads(t, next) && (!leads(t, best) || leads(next, best)), !leads(t, best) && leads(best, next):
			best = next
		}
	}
	return slices.DeleteFunc(methods, func(m *types.Method) bool { return !types.Identical(side(m), best) })
}

// lift applies an operation to the values of nullable operands, and gives ifNull if any has none.
func (s *scope) lift(operands []ir.Expr, ifNull ir.Expr, apply func([]ir.Expr) ir.Expr) ir.Expr {
	var before effects
	var anyNull ir.Expr
	values := make([]ir.Expr, len(operands))
	for n, x := range operands {
		if values[n] = s.hold(&before, x); x.Type().Kind == types.Nullable {
			anyNull, values[n] = s.either(anyNull, s.isNull(values[n])), s.builtin(values[n], x.Type().Elem)
		}
	}
	result := apply(values)
	if anyNull == nil {
		return before.then(result)
	}
	if ifNull == nil {
		ifNull = null(result.Line(), s.orNull(result.Type()))
	}
	return before.then(conditional(anyNull, ifNull, s.builtin(result, ifNull.Type())))
}
