package bind

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// standIns returns arguments of the parameters' types, with which to choose from a method group.
func standIns(line int, params []*types.Param) []argument {
	args := make([]argument, len(params))
	for n, p := range params {
		args[n] = argument{Expr: &ir.Current{Typed: typed(line, p.Type)}, ref: p.Ref}
	}
	return args
}

// methodFor returns the method of a group that a delegate with that signature would call, or nil.
func (s *scope) methodFor(group *methodGroup, invoke *types.Method) *candidate {
	exact := *group
	exact.methods = slices.DeleteFunc(slices.Clone(group.methods), func(m *types.Method) bool { return len(m.Params) != len(invoke.Params) })
	chosen, _, args := s.choose(&exact, standIns(group.At, invoke.Params))
	if chosen == nil || chosen.expanded || chosen.defaults {
		return nil
	}
	for n, arg := range args {
		if s.receiverFit(arg.Type(), chosen.paramType(n)) == impossible && arg.Type().Kind != types.Missing {
			return nil
		}
	}
	from, to := chosen.method.Result, invoke.Result
	if !types.Identical(from, to) && (!from.IsReference() || !from.AssignableTo(to)) && s.unseenFit(from, to) < possible {
		return nil
	}
	return chosen
}

func (s *scope) groupFit(group *methodGroup, t *types.Type) fit {
	switch invoke := t.Invoke(); {
	case invoke == nil:
		return s.unknownDelegateFit(t)
	case s.methodFor(group, invoke) != nil:
		return certain
	case group.via.Library || group.via.HasMissingBase():
		return doubtful
	}
	return impossible
}

// delegateOf finishes a method group as a delegate of type t.
func (s *scope) delegateOf(group *methodGroup, t *types.Type) ir.Expr {
	var m *types.Method
	if invoke := t.Invoke(); invoke != nil {
		if chosen := s.methodFor(group, invoke); chosen != nil {
			m = chosen.method
		}
	} else if len(group.methods) == 1 && len(group.methods[0].TypeArgs) == len(group.typeArgs) {
		m = group.methods[0].Instantiate(group.typeArgs)
	}
	at := typed(group.At, t)
	switch {
	case m == nil || group.object == nil && !m.Static && group.local == nil:
		unknown := s.unknownMember(ir.OpaqueMember, group, nil)
		unknown.Typed = at
		return unknown
	case m.Kind == types.LocalFunction:
		made := &ir.Lambda{Typed: at, Function: group.local}
		s.genericCalls = append(s.genericCalls, genericCall{&made.Function, m})
		return made
	case m.Kind == types.DelegateInvoke:
		return s.builtinAs(group.object, t)
	}
	made := &ir.MethodRef{Typed: at, Method: m}
	extended := m.Extension && t.Invoke() != nil && len(m.Params) > len(t.Invoke().Params)
	made.Object, _, made.Base = s.target(group.object, nil, m.Static && !extended)
	return made
}

// builtinAs gives a delegate another delegate type with the same signature.
func (s *scope) builtinAs(x ir.Expr, t *types.Type) ir.Expr {
	return &ir.Sequence{Typed: typed(x.Line(), t), Value: x}
}
