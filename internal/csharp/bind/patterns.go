package bind

import (
	"cmp"
	"math"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// pattern returns the test of a subject, which may be evaluated any number of times.
func (s *scope) pattern(subject ir.Expr, p syntax.Pattern) ir.Expr {
	line := lineOf(p)
	switch p := p.(type) {
	case *syntax.VarPattern:
		if p.Name == "_" {
			return s.boolean(line, true)
		}
		return s.capture(s.declare(line, p.Name, subject.Type()), subject)
	case *syntax.NotPattern:
		return s.not(s.pattern(subject, p.X))
	case *syntax.BinaryPattern:
		if p.Or {
			return s.either(s.pattern(subject, p.X), s.pattern(subject, p.Y))
		}
		return s.both(s.pattern(subject, p.X), s.pattern(s.narrowed(subject, p.X), p.Y))
	case *syntax.TypePattern:
		return s.typePattern(subject, p)
	case *syntax.ConstantPattern:
		return s.constantPattern(subject, p)
	}
	return s.convert(s.unsupported(line, "this pattern"), s.basic(types.Bool))
}

// capture assigns a value to a variable, and is true.
func (s *scope) capture(variable, value ir.Expr) ir.Expr {
	return effects{assign(variable, value)}.then(s.boolean(variable.Line(), true))
}

// narrowed returns the subject as the type that a pattern has found it to be.
func (s *scope) narrowed(subject ir.Expr, p syntax.Pattern) ir.Expr {
	switch p := p.(type) {
	case *syntax.TypePattern:
		if p.Type != nil {
			return s.builtin(subject, s.types.Type(p.Type))
		}
	case *syntax.ConstantPattern:
		if t := s.patternType(p); t != nil {
			return s.builtin(subject, t)
		}
	case *syntax.BinaryPattern:
		if !p.Or {
			return s.narrowed(s.narrowed(subject, p.X), p.Y)
		}
	}
	return subject
}

// patternType returns the type that a bare name stands for, or nil if it is a constant.
func (s *scope) patternType(p *syntax.ConstantPattern) *types.Type {
	if p.Type == nil || p.Op != "" {
		return nil
	}
	switch x := s.expr(p.X).(type) {
	case *typeName:
		return x.Of
	case *unresolvedName:
		return s.types.Type(p.Type)
	case *ir.Const, *ir.Opaque:
		return nil
	}
	if t := s.types.Type(p.Type); t.Kind != types.Missing {
		return t // hidden by a member of its name
	}
	return nil
}

func (s *scope) isOfType(subject ir.Expr, t *types.Type) ir.Expr {
	return &ir.Is{Typed: s.truth(subject.Line()), X: subject, Target: t}
}

func (s *scope) constantPattern(subject ir.Expr, p *syntax.ConstantPattern) ir.Expr {
	line := lineOf(p)
	if t := s.patternType(p); t != nil {
		return s.isOfType(subject, t)
	}
	value := s.value(p.X)
	if c, ok := value.(*ir.Const); ok && c.Null {
		return s.isNull(subject)
	}
	var test ir.Expr
	switch t := subject.Type(); {
	case t.Kind == types.Nullable:
		test, subject = s.not(s.isNull(subject)), s.builtin(subject, t.Elem)
	case t.Kind != types.Missing && t.Kind != types.String && value.Type().Kind != types.Missing && (!t.IsValueType() || t.Kind == types.TypeParam):
		test, subject = s.isOfType(subject, value.Type()), s.builtin(subject, value.Type())
	}
	if subject.Type().Kind != types.Missing {
		value = s.convert(value, subject.Type())
	}
	compared := s.binary(line, cmp.Or(p.Op, "=="), subject, value)
	if kind := subject.Type().Kind; p.Op == "" && (kind == types.Float || kind == types.Double) && !isPlainNumber(value) {
		compared = s.either(compared, s.both(s.binary(line, "!=", value, value), s.binary(line, "!=", subject, subject))) // NaN matches NaN
	}
	return s.both(test, s.convert(compared, s.basic(types.Bool)))
}

func isPlainNumber(x ir.Expr) bool {
	c, ok := x.(*ir.Const)
	return ok && !math.IsNaN(c.Float)
}

func (s *scope) typePattern(subject ir.Expr, p *syntax.TypePattern) ir.Expr {
	line, t := lineOf(p), stripNullable(subject.Type())
	var test ir.Expr
	if p.Type != nil {
		t = s.types.Type(p.Type)
		test = s.isOfType(subject, t)
	} else if !subject.Type().IsValueType() || subject.Type().Kind == types.Nullable {
		test = s.not(s.isNull(subject))
	}
	if p.Name != "" || p.Deconstructs || len(p.Properties) > 0 {
		variable := s.designate(line, p.Name, t)
		test, subject = s.both(test, s.capture(variable, s.builtin(subject, t))), variable
	}
	if p.Deconstructs {
		var before effects
		var parts ir.Expr = s.boolean(line, true)
		for n, part := range s.parts(&before, subject, len(p.Positional)) {
			parts = s.both(parts, s.pattern(part, p.Positional[n].Pattern))
		}
		test = s.both(test, before.then(parts))
	}
	for _, property := range p.Properties {
		var before effects
		part := s.hold(&before, s.settle(s.memberOf(lineOf(property), subject, property.Name, nil, false)))
		test = s.both(test, before.then(s.pattern(part, property.Pattern)))
	}
	return cmp.Or[ir.Expr](test, s.boolean(line, true))
}
