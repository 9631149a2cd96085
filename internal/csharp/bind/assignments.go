package bind

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

func (s *scope) assignment(x *syntax.Assign) ir.Expr {
	line := lineOf(x)
	if tuple, ok := x.Target.(*syntax.Tuple); ok && x.Op == "" {
		return s.deconstruct(tuple, s.expr(x.Value))
	}
	target := s.expr(x.Target)
	if x.Op == "" {
		if value, ok := x.Value.(*syntax.Unary); ok && value.Op == "ref" {
			return s.alias(s.settle(target), s.value(value.X))
		}
		return s.store(target, s.expr(x.Value))
	}
	target = s.settle(target)
	if event, ok := target.(*ir.PropertyRef); ok && event.Property.Event {
		return s.subscribe(event, x.Op, s.expr(x.Value))
	}
	if x.Op == "??" {
		var before effects
		target = s.stable(&before, target)
		value := s.expr(x.Value)
		t := stripNullable(target.Type())
		if s.fit(value, t) != certain {
			t = target.Type()
		}
		return before.then(s.coalesce(line, target, s.builtin(s.store(target, value), t)))
	}
	return s.update(line, target, false, func(current ir.Expr) ir.Expr { return s.binary(line, x.Op, current, s.expr(x.Value)) })
}

// store assigns a value to a target, which may be a declaration or a discard that takes its type.
func (s *scope) store(target, value ir.Expr) ir.Expr {
	if declaration, ok := target.(*targetTyped); ok {
		value = s.settle(value)
		target = declaration.build(value.Type())
	}
	target = s.assignable(s.settle(target))
	return assign(target, s.convert(value, target.Type()))
}

// update is a compound assignment, whose new value compute makes from the current one.
func (s *scope) update(line int, target ir.Expr, postfix bool, compute func(current ir.Expr) ir.Expr) ir.Expr {
	target = s.assignable(target)
	at := typed(line, target.Type())
	return &ir.Assign{Typed: at, Target: target, Value: s.cast(compute(&ir.Current{Typed: at}), at.Of), Compound: true, Postfix: postfix}
}

func (s *scope) subscribe(event *ir.PropertyRef, op string, handler ir.Expr) ir.Expr {
	accessor := event.Property.Adder
	if op == "-" {
		accessor = event.Property.Remover
	}
	if accessor == nil {
		return s.unsupported(event.At, "an event that lacks an accessor", handler)
	}
	made := call(event.At, event.Object, accessor, s.convert(handler, event.Of))
	made.Via, made.Base = event.Via, event.Base
	return made
}

func (s *scope) alias(local, variable ir.Expr) ir.Expr {
	if ref, ok := local.(*ir.LocalRef); !ok || !ref.Local.ByRef || !isVariable(variable) {
		return s.unsupported(local.Line(), "a reference to what is not a variable", variable)
	}
	made := assign(local, variable)
	made.Alias = true
	return made
}

func isVariable(x ir.Expr) bool {
	switch x := x.(type) {
	case *ir.LocalRef, *ir.Element, *ir.Opaque:
		return true
	case *ir.This:
		return x.Of.IsValueType()
	case *ir.FieldRef:
		return x.Object == nil || !x.Object.Type().IsValueType() || isVariable(x.Object)
	}
	return false
}

// assignable returns x as the target of an assignment.
func (s *scope) assignable(x ir.Expr) ir.Expr {
	p, isProperty := x.(*ir.PropertyRef)
	switch {
	case isVariable(x) || isProperty && p.Property.Setter != nil:
		return x
	case isProperty && p.Property.Backing != nil: // in a constructor
		return &ir.FieldRef{Typed: p.Typed, Object: p.Object, Field: p.Property.Backing, Via: p.Via}
	case isProperty && p.Property.Owner.Library && !p.Property.Accessor().ReturnsRef:
		return s.opaque(ir.OpaqueMember, p.Typed, p.Property.String(), p.Object, positional(p.Args...))
	}
	unknown := s.unsupported(x.Line(), "an assignment through a returned reference", x)
	unknown.Of = x.Type()
	return unknown
}

// stable evaluates the parts of a target among the effects, so that it can be used several times.
func (s *scope) stable(before *effects, target ir.Expr) ir.Expr {
	object := func(x ir.Expr) ir.Expr {
		if _, isThis := x.(*ir.This); x == nil || isThis {
			return x
		}
		if x.Type().IsValueType() && isVariable(x) {
			return s.stable(before, x)
		}
		return s.hold(before, x)
	}
	all := func(operands []ir.Expr) (held []ir.Expr) {
		for _, x := range operands {
			held = append(held, s.hold(before, x))
		}
		return held
	}
	switch x := target.(type) {
	case *ir.FieldRef:
		return &ir.FieldRef{Typed: x.Typed, Object: object(x.Object), Field: x.Field, Via: x.Via}
	case *ir.PropertyRef:
		return &ir.PropertyRef{Typed: x.Typed, Object: object(x.Object), Property: x.Property, Args: all(x.Args), Via: x.Via, Base: x.Base}
	case *ir.Element:
		return &ir.Element{Typed: x.Typed, Array: object(x.Array), Indices: all(x.Indices)}
	}
	return target
}
