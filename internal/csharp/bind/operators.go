package bind

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

var binaryOps = map[string]ir.Op{
	"+": ir.Add, "-": ir.Subtract, "*": ir.Multiply, "/": ir.Divide, "%": ir.Remainder, "&": ir.And, "|": ir.Or, "^": ir.Xor,
	"<<": ir.ShiftLeft, ">>": ir.ShiftRight, ">>>": ir.ShiftRight, "==": ir.Equal, "!=": ir.NotEqual,
	"<": ir.Less, "<=": ir.LessOrEqual, ">": ir.Greater, ">=": ir.GreaterOrEqual, "&&": ir.AndAlso, "||": ir.OrElse,
}

// The types for which C# defines its operators, each before those that it converts to.
var (
	integerKinds = []types.Kind{types.Int, types.UInt, types.Long, types.ULong}
	numberKinds  = []types.Kind{types.Int, types.UInt, types.Long, types.ULong, types.Float, types.Double, types.Decimal}
	signedKinds  = []types.Kind{types.Int, types.Long, types.Float, types.Double, types.Decimal}
)

func isComparison(op ir.Op) bool { return ir.Equal <= op && op <= ir.GreaterOrEqual }
func isEquality(op ir.Op) bool   { return op == ir.Equal || op == ir.NotEqual }
func isBitwise(op ir.Op) bool    { return op == ir.And || op == ir.Or || op == ir.Xor }

func (s *scope) binary(line int, mark string, a, b ir.Expr) ir.Expr {
	if mark == "??" {
		return s.coalesce(line, s.settle(a), b)
	}
	op := binaryOps[mark]
	if op == ir.AndAlso || op == ir.OrElse {
		return s.logical(line, mark, a, b)
	}
	if isEquality(op) {
		if equal := s.tupleEquality(line, mark, a, b); equal != nil {
			return equal
		}
	}
	a, b = s.operand(a, b), s.operand(b, a)
	if s.types.Owner.Kind == types.Enum { // where its own members count as numbers
		a, b = s.builtin(a, a.Type().Underlying()), s.builtin(b, b.Type().Underlying())
	}
	var result ir.Expr
	if a.Type() != s.untold && b.Type() != s.untold && (a.Type().Kind != types.Missing && b.Type().Kind != types.Missing || !isEquality(op)) {
		result = s.knownBinary(line, mark, a, b)
	}
	if result == nil {
		result = s.referenceBinary(line, op, a, b)
	}
	if result != nil {
		return result
	}
	t := s.untold
	if isComparison(op) {
		t = s.basic(types.Bool)
	}
	unbound := s.opaque(ir.OpaqueOperator, typed(line, t), "operator "+mark, nil, positional(a, b))
	unbound.Op = &op
	return unbound
}

// operand finishes x, as the type of the other operand if it has none of its own.
func (s *scope) operand(x, other ir.Expr) ir.Expr {
	if t := s.naturalType(other); t != nil && isProvisional(x) && s.naturalType(x) == nil {
		return s.convert(x, t)
	}
	return s.settle(x)
}

// knownBinary returns a user-defined operator or one on values, lifted if need be, or nil.
func (s *scope) knownBinary(line int, mark string, a, b ir.Expr) ir.Expr {
	if result := s.userOperator(line, mark, a, b); result != nil {
		return result
	}
	p, q := a.Type(), b.Type()
	if (p.Kind == types.Nullable || q.Kind == types.Nullable) && p.IsValueType() && q.IsValueType() {
		return s.liftedBinary(line, mark, a, b)
	}
	if mark == "+" && (p.Kind == types.String || q.Kind == types.String) {
		return nil
	}
	if p.Kind == types.Enum || q.Kind == types.Enum {
		return s.enumBinary(line, mark, a, b)
	}
	return s.predefined(line, mark, a, b)
}

func (s *scope) userOperator(line int, mark string, operands ...ir.Expr) ir.Expr {
	methods := operators(types.OperatorName(mark, len(operands)), typesOf(operands)...)
	if len(methods) == 0 {
		return nil
	}
	args := positional(operands...)
	chosen, _ := s.resolve(methods, nil, args)
	if chosen == nil || chosen.fit < possible {
		return nil
	}
	return call(line, nil, chosen.method, s.pass(line, chosen, args)...)
}

// promoted returns the first of the kinds that all operands convert to, or nil.
func (s *scope) promoted(kinds []types.Kind, operands ...ir.Expr) *types.Type {
	for _, kind := range kinds {
		t := s.basic(kind)
		if !slices.ContainsFunc(operands, func(x ir.Expr) bool { return !s.isStandard(x, t) && s.userConversion(x, t, false) == nil }) {
			return t
		}
	}
	return nil
}

func (s *scope) predefined(line int, mark string, a, b ir.Expr) ir.Expr {
	op, kinds := binaryOps[mark], numberKinds
	switch {
	case op == ir.ShiftLeft || op == ir.ShiftRight:
		return s.shift(line, mark, a, b)
	case isBitwise(op):
		kinds = append([]types.Kind{types.Bool}, integerKinds...)
	case isEquality(op) && a.Type().IsReference() && b.Type().IsReference() && (a.Type().AssignableTo(b.Type()) || b.Type().AssignableTo(a.Type())):
		return nil
	case isEquality(op):
		kinds = append([]types.Kind{types.Bool}, numberKinds...)
	}
	t := s.promoted(kinds, a, b)
	if t == nil {
		return nil
	}
	a, b = s.convert(a, t), s.convert(b, t)
	if isComparison(op) {
		t = s.basic(types.Bool)
	}
	return &ir.Binary{Typed: typed(line, t), Op: op, Left: a, Right: b, Checked: s.checked}
}

func (s *scope) shift(line int, mark string, a, b ir.Expr) ir.Expr {
	t, count := s.promoted(integerKinds, a), s.promoted(integerKinds[:1], b)
	if t == nil || count == nil {
		return nil
	}
	at, shifted := *s, t
	if at.checked = false; mark == ">>>" && t.Kind.IsSigned() {
		shifted = s.basic(t.Kind + 1)
	}
	left := at.builtin(s.convert(a, t), shifted)
	return at.builtin(&ir.Binary{Typed: typed(line, shifted), Op: binaryOps[mark], Left: left, Right: s.convert(b, count)}, t)
}

func (s *scope) enumBinary(line int, mark string, a, b ir.Expr) ir.Expr {
	op, enum := binaryOps[mark], a.Type()
	if enum.Kind != types.Enum {
		enum = b.Type()
	}
	number := func(x ir.Expr) ir.Expr {
		if x.Type().Kind != types.Enum && !x.Type().Kind.IsNumeric() && s.fit(x, enum) == certain {
			x = s.convert(x, enum)
		}
		return s.builtin(x, x.Type().Underlying())
	}
	result := s.predefined(line, mark, number(a), number(b))
	switch {
	case result == nil || isComparison(op):
		return result
	case op == ir.Subtract && a.Type() == b.Type():
		return s.builtin(result, enum.Underlying())
	}
	return s.builtin(result, enum)
}

func (s *scope) liftedBinary(line int, mark string, a, b ir.Expr) ir.Expr {
	var before effects
	op := binaryOps[mark]
	a, b = s.hold(&before, a), s.hold(&before, b)
	var ifNull ir.Expr
	switch {
	case isEquality(op) && a.Type().Kind == b.Type().Kind:
		ifNull = &ir.Binary{Typed: s.truth(line), Op: op, Left: s.isNull(a), Right: s.isNull(b)}
	case isComparison(op):
		ifNull = s.boolean(line, op == ir.NotEqual)
	case (op == ir.And || op == ir.Or) && stripNullable(a.Type()).Kind == types.Bool: // false & null is false, and true | null is true
		t, settles := s.orNull(s.basic(types.Bool)), s.boolean(line, op == ir.Or)
		ifNull = conditional(s.either(s.binary(line, "==", a, settles), s.binary(line, "==", b, settles)), s.builtin(settles, t), null(line, t))
	}
	return before.then(s.lift([]ir.Expr{a, b}, ifNull, func(values []ir.Expr) ir.Expr { return s.binary(line, mark, values[0], values[1]) }))
}

// referenceBinary returns the joining of strings or delegates, or a comparison of references, or nil.
func (s *scope) referenceBinary(line int, op ir.Op, a, b ir.Expr) ir.Expr {
	p, q := a.Type(), b.Type()
	switch {
	case op == ir.Add && (p.Kind == types.String || q.Kind == types.String):
		return &ir.Text{Typed: typed(line, s.basic(types.String)), Parts: append(textParts(a), textParts(b)...)}
	case (op == ir.Add || op == ir.Subtract) && p.Kind == types.Delegate:
		return &ir.Binary{Typed: typed(line, p), Op: op, Left: a, Right: s.convert(b, p)}
	case !isEquality(op):
		return nil
	case p.Kind == types.Null || q.Kind == types.Null:
		if p.Kind == types.Null {
			a = b
		}
		if op == ir.NotEqual {
			return s.not(s.isNull(a))
		}
		return s.isNull(a)
	case p.IsReference() && q.IsReference():
		return s.referenceEquality(line, op, a, b)
	}
	return nil
}

// referenceEquality compares by identity, but for records, whose == goes by value.
func (s *scope) referenceEquality(line int, op ir.Op, a, b ir.Expr) ir.Expr {
	equals := s.universe.Basic(types.Object).MethodsNamed("Equals")
	static := slices.IndexFunc(equals, func(m *types.Method) bool { return m.Static && len(m.Params) == 2 })
	if !a.Type().IsRecord() || !b.Type().IsRecord() {
		return &ir.Binary{Typed: s.truth(line), Op: op, Left: a, Right: b}
	}
	if static < 0 {
		return nil
	}
	equal := call(line, nil, equals[static], s.builtin(a, s.basic(types.Object)), s.builtin(b, s.basic(types.Object)))
	if op == ir.NotEqual {
		return s.not(equal)
	}
	return equal
}

func textParts(x ir.Expr) []ir.TextPart {
	if text, ok := x.(*ir.Text); ok {
		return text.Parts
	}
	return []ir.TextPart{{X: x}}
}

func (s *scope) logical(line int, mark string, a, b ir.Expr) ir.Expr {
	a, b = s.operand(a, b), s.operand(b, a)
	truth := s.basic(types.Bool)
	if settled := operators(map[string]string{"&&": "op_False", "||": "op_True"}[mark], a.Type()); len(settled) == 1 && len(settled[0].Params) == 1 {
		var before effects
		a = s.hold(&before, a)
		if combined := s.userOperator(line, mark[:1], a, b); combined != nil {
			return before.then(conditional(call(line, nil, settled[0], a), s.convert(a, combined.Type()), combined))
		}
		a = before.then(a)
	}
	return &ir.Binary{Typed: s.truth(line), Op: binaryOps[mark], Left: s.convert(a, truth), Right: s.convert(b, truth)}
}

func (s *scope) coalesce(line int, a, b ir.Expr) ir.Expr {
	t := stripNullable(a.Type())
	switch other := s.naturalType(b); {
	case t.Kind == types.Null:
		return b
	case t == s.untold && other != nil:
		t = other
	case s.fit(b, t) >= possible:
	case s.fit(b, a.Type()) >= possible || other == nil:
		t = a.Type()
	default:
		t = other
	}
	var before effects
	a = s.hold(&before, a)
	present := s.convert(s.builtin(a, stripNullable(a.Type())), t)
	return before.then(&ir.Conditional{Typed: typed(line, t), Cond: s.isNull(a), Then: s.convert(b, t), Else: present})
}
