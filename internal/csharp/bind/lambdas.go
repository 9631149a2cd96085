package bind

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// lambda is a lambda whose delegate type is not known yet.
type lambda struct {
	ir.Typed
	written *syntax.Lambda
	scope   *scope
	bodies  []*function // one for each list of parameter types that it was tried with
}

// trial returns the body as bound with the given parameters, or nil if it takes others. Its results are not yet converted.
func (l *lambda) trial(params []*types.Param) *function {
	if params = l.params(params); params == nil {
		return nil
	}
	for _, f := range l.bodies {
		if slices.EqualFunc(f.Params, params, func(a *ir.Local, b *types.Param) bool { return a.Type == b.Type }) {
			return f
		}
	}
	s := l.scope.enterFunction(&ir.Function{Line: l.At, Async: l.written.Async})
	s.declareParams(params)
	l.bodies = append(l.bodies, s.function)
	switch s.trials++; {
	case s.trials > maxTrials:
		s.do(s.unsupported(l.At, "lambdas with too many possible meanings"))
	case l.written.Block != nil:
		s.statements(l.written.Block.Stmts)
	default:
		s.returnValue(lineOf(l.written.X), l.written.X)
	}
	return s.function
}

// params returns the lambda's parameters when it is given those of a delegate, or nil if they do not fit.
func (l *lambda) params(given []*types.Param) []*types.Param {
	if !l.written.AnyParams && len(given) != len(l.written.Params) {
		return nil
	}
	params := make([]*types.Param, len(given))
	for n, p := range given {
		params[n] = &types.Param{Type: p.Type, Ref: p.Ref}
		if l.written.AnyParams {
			continue
		}
		written := l.written.Params[n]
		if params[n].Name = written.Name; written.Type != nil {
			params[n].Type = l.scope.types.Type(written.Type)
			if !types.Identical(params[n].Type, p.Type) && !l.scope.isUntold(p.Type) {
				return nil
			}
		}
	}
	if discards := slices.DeleteFunc(slices.Clone(params), func(p *types.Param) bool { return p.Name != "_" }); len(discards) > 1 {
		for _, p := range discards {
			p.Name = ""
		}
	}
	return params
}

func (f *function) results() []ir.Expr {
	values := make([]ir.Expr, len(f.returns))
	for n, r := range f.returns {
		values[n] = r.Value
	}
	return values
}

// resultFor returns the type that the lambda gives with those parameters, or nil.
func (l *lambda) resultFor(params []*types.Param) *types.Type {
	f := l.trial(params)
	if f == nil {
		return nil
	}
	t := l.scope.commonType(f.results())
	if t == nil && slices.ContainsFunc(f.results(), isProvisional) {
		return l.scope.untold
	}
	return t
}

func (l *lambda) fit(t *types.Type) fit {
	invoke, s := t.Invoke(), l.scope
	if invoke == nil {
		return s.unknownDelegateFit(t)
	}
	f := l.trial(invoke.Params)
	switch wanted := s.returnedBy(invoke.Result, l.written.Async); {
	case f == nil:
		return impossible
	case wanted.Kind == types.Void:
		return fitIf(len(f.returns) == 0 || l.written.X != nil && isStatement(l.written.X))
	case len(f.returns) == 0:
		return doubtful // it may only throw
	default:
		return s.fitAll(f.results(), wanted)
	}
}

func (s *scope) unknownDelegateFit(t *types.Type) fit {
	if t.Kind == types.Missing {
		return possible
	}
	return impossible
}

// isStatement reports whether C# allows an expression as a statement.
func isStatement(x syntax.Expr) bool {
	switch x := x.(type) {
	case *syntax.Call, *syntax.Assign, *syntax.New, *syntax.Throw:
		return true
	case *syntax.Unary:
		return x.Op == "++" || x.Op == "--" || x.Op == "await"
	case *syntax.NullConditional:
		return isStatement(x.Then)
	}
	return false
}

// as finishes the lambda as a delegate of type t. If that has no source, the types of its parameters cannot be told.
func (l *lambda) as(t *types.Type) ir.Expr {
	s := l.scope
	var f *function
	result := s.untold
	if invoke := t.Invoke(); invoke != nil {
		f, result = l.trial(invoke.Params), invoke.Result
	}
	if f == nil {
		params := make([]*types.Param, len(l.written.Params))
		for n, p := range l.written.Params {
			params[n] = &types.Param{Type: s.untold, Ref: types.RefKind(p.Passing)}
		}
		f, result = l.trial(params), s.untold
	}
	l.bodies = slices.DeleteFunc(l.bodies, func(other *function) bool { return other == f })
	wanted := s.returnedBy(result, l.written.Async && result != s.untold)
	inner := *s
	inner.frame, inner.function, f.Result = &frame{block: f.Body}, f, result
	for _, r := range f.returns {
		if wanted.Kind == types.Void || wanted == s.untold {
			r.Value = inner.settle(r.Value)
		} else {
			r.Value = inner.convert(r.Value, wanted)
		}
	}
	if l.written.X != nil && len(f.returns) == 1 && (wanted.Kind == types.Void || f.returns[0].Value.Type().Kind == types.Void) {
		f.Body.Stmts = []ir.Stmt{&ir.Do{At: f.returns[0].At, X: f.returns[0].Value}}
	}
	return &ir.Lambda{Typed: typed(l.At, t), Function: f.Function}
}
