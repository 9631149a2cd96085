package bind

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// expr binds an expression. The result may be provisional, and must go through settle or convert.
func (s *scope) expr(x syntax.Expr) ir.Expr {
	line := lineOf(x)
	switch x := x.(type) {
	case *syntax.Literal:
		return s.literal(x)
	case *syntax.Name, *syntax.Selector:
		return s.named(x, false)
	case *syntax.TypeExpr:
		return &typeName{Typed: typed(line, s.types.Type(x.Type))}
	case *syntax.This:
		if base := s.types.Owner.Base(); x.Base && base != nil {
			return &baseRef{Typed: typed(line, base)}
		}
		return s.this(line)
	case *syntax.Paren:
		return s.expr(x.X)
	case *syntax.Call:
		return s.invocation(x)
	case *syntax.Index:
		return s.index(x)
	case *syntax.Receiver:
		return s.receiver
	case *syntax.Unary:
		return s.unaryExpr(x)
	case *syntax.Binary:
		return s.binary(line, x.Op, s.expr(x.X), s.expr(x.Y))
	case *syntax.Assign:
		return s.assignment(x)
	case *syntax.Cast:
		return s.castExpr(x)
	case *syntax.Lambda:
		return &lambda{Typed: typed(line, s.untold), written: x, scope: s}
	case *syntax.Tuple:
		return s.tupleExpr(x)
	case *syntax.DeclExpr:
		return s.declExpr(x)
	case *syntax.Undecided:
		return s.undecided(line, "#if "+x.Symbol)
	}
	return s.compoundExpr(x)
}

func (s *scope) compoundExpr(x syntax.Expr) ir.Expr {
	line := lineOf(x)
	switch x := x.(type) {
	case *syntax.Interpolated:
		return s.interpolated(x)
	case *syntax.NullConditional:
		return s.nullConditional(x)
	case *syntax.Conditional:
		return s.conditionalExpr(x)
	case *syntax.Is:
		var before effects
		test := s.pattern(s.hold(&before, s.value(x.X)), x.Pattern)
		return before.then(test)
	case *syntax.SwitchExpr:
		return s.switchExpr(x)
	case *syntax.TypeOperator:
		return s.typeOperator(x)
	case *syntax.CheckedExpr:
		inner := *s
		inner.checked = x.Checked
		return inner.expr(x.X)
	case *syntax.Throw:
		return s.throw(x)
	case *syntax.New:
		return s.newExpr(x)
	case *syntax.NewArray:
		return s.newArray(x)
	case *syntax.NewAnonymous:
		return s.newAnonymous(x)
	case *syntax.With:
		return s.with(x)
	case *syntax.InitList:
		return s.arrayLiteral(x)
	case *syntax.Collection:
		return s.collectionExpr(x)
	case *syntax.Range:
		return s.rangeExpr(x)
	}
	return s.unsupported(line, "this expression")
}

// value binds an expression as its own type.
func (s *scope) value(x syntax.Expr) ir.Expr { return s.settle(s.expr(x)) }

func (s *scope) valueAs(x syntax.Expr, t *types.Type) ir.Expr { return s.convert(s.expr(x), t) }

func (s *scope) condition(x syntax.Expr) ir.Expr {
	bound, truth := s.expr(x), s.basic(types.Bool)
	if !isProvisional(bound) && s.fit(bound, truth) != certain {
		if chosen, _ := s.resolve(operators("op_True", bound.Type()), nil, positional(bound)); chosen != nil {
			return call(bound.Line(), nil, chosen.method, s.pass(bound.Line(), chosen, positional(bound))...)
		}
	}
	return s.convert(bound, truth)
}

func (s *scope) castExpr(x *syntax.Cast) ir.Expr {
	t := s.types.Type(x.Type)
	if x.As {
		return &ir.As{Typed: typed(lineOf(x), t), X: s.value(x.X)}
	}
	result := s.cast(s.expr(x.X), t)
	if result.Type() != t || isVariable(result) && t.IsValueType() { // other names for a tuple's elements, or a copy
		return &ir.Sequence{Typed: typed(lineOf(x), t), Value: result}
	}
	return result
}

func (s *scope) interpolated(x *syntax.Interpolated) ir.Expr {
	text := &ir.Text{Typed: typed(lineOf(x), s.basic(types.String))}
	for _, part := range x.Parts {
		if part.X == nil {
			text.Parts = append(text.Parts, ir.TextPart{X: s.text(text.At, part.Text)})
			continue
		}
		made := ir.TextPart{X: s.value(part.X), Format: part.Text}
		if part.Alignment != nil {
			width, ok := s.constant(s.value(part.Alignment))
			if made.Width = int(width); !ok {
				made.X = s.opaque(ir.OpaqueOperator, text.Typed, "alignment", nil, positional(made.X))
			}
		}
		text.Parts = append(text.Parts, made)
	}
	return text
}

func (s *scope) nullConditional(x *syntax.NullConditional) ir.Expr {
	var before effects
	tested := s.value(x.X)
	line, subject := lineOf(x), s.hold(&before, tested)
	if held, ok := subject.(*ir.LocalRef); ok {
		held.Local.Tested = tested
	}
	inner := *s
	inner.receiver = s.builtin(subject, stripNullable(subject.Type()))
	then := inner.value(x.Then)
	if then.Type().Kind == types.Void {
		return before.then(conditional(s.isNull(subject), s.nothing(line), then))
	}
	t := s.orNull(then.Type())
	return before.then(conditional(s.isNull(subject), null(line, t), s.builtin(then, t)))
}

func (s *scope) conditionalExpr(x *syntax.Conditional) ir.Expr {
	cond, then, otherwise := s.condition(x.Cond), s.expr(x.Then), s.expr(x.Else)
	return s.choice(lineOf(x), []ir.Expr{then, otherwise}, func(t *types.Type) ir.Expr {
		return &ir.Conditional{Typed: typed(lineOf(x), t), Cond: cond, Then: s.convert(then, t), Else: s.convert(otherwise, t)}
	})
}

// choice builds an expression that gives one of several values: of their common type, or else of the type that is wanted.
func (s *scope) choice(line int, values []ir.Expr, build func(*types.Type) ir.Expr) ir.Expr {
	if t := s.commonType(values); t != nil && t != s.untold {
		return build(t)
	}
	return &targetTyped{Typed: typed(line, s.untold), build: build, fit: func(t *types.Type) fit { return s.fitAll(values, t) }}
}

func (s *scope) typeOperator(x *syntax.TypeOperator) ir.Expr {
	line := lineOf(x)
	if x.Type == nil {
		return s.ofAnyType(line, func(t *types.Type) ir.Expr { return zero(line, t) })
	}
	switch t := s.types.Type(x.Type); {
	case x.Keyword == "default":
		return zero(line, t)
	case x.Keyword == "typeof":
		if slices.Contains(t.Args, s.untold) {
			t = t.Definition
		}
		return &ir.TypeOf{Typed: typed(line, s.universe.Library("System.Type")), Target: t}
	case t.Kind == types.Bool:
		return s.int(line, 1)
	case t.Underlying().Kind.IsNumeric():
		return s.int(line, t.Underlying().Kind.Bits()/8)
	}
	return s.opaque(ir.OpaqueOperator, typed(line, s.basic(types.Int)), "sizeof", nil, nil)
}

func (s *scope) throw(x *syntax.Throw) ir.Expr {
	var thrown ir.Expr
	switch {
	case x.X != nil:
		thrown = s.value(x.X)
	case s.caught != nil:
		thrown = localRef(lineOf(x), s.caught)
	default:
		return s.unsupported(lineOf(x), "a throw outside any catch")
	}
	made := s.ofAnyType(lineOf(x), func(t *types.Type) ir.Expr { return &ir.Throw{Typed: typed(lineOf(x), t), X: thrown} })
	made.natural = s.basic(types.Void)
	return made
}

func (s *scope) declExpr(x *syntax.DeclExpr) ir.Expr {
	if !s.isVar(x.Type) {
		return s.designate(lineOf(x), x.Name, s.types.Type(x.Type))
	}
	return s.ofAnyType(lineOf(x), func(t *types.Type) ir.Expr { return s.designate(lineOf(x), x.Name, t) })
}

func (s *scope) await(line int, x ir.Expr) ir.Expr {
	result := s.untold
	if awaiter := s.parameterless(x.Type(), "GetAwaiter"); awaiter != nil && s.parameterless(awaiter.Result, "GetResult") != nil {
		result = s.parameterless(awaiter.Result, "GetResult").Result
	} else if strings.HasSuffix(x.Type().Name, "Task") || x.Type().Name == "Awaitable" {
		result = s.returnedBy(x.Type(), true)
	}
	return &ir.Await{Typed: typed(line, result), X: x}
}
