package bind

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// beats reports whether a is surely the better function member.
func (s *scope) beats(a, b *candidate, args []argument) bool {
	wins, alike := false, true
	for n, arg := range args {
		p, q := a.paramType(n), b.paramType(n)
		if types.Identical(p, q) {
			continue
		}
		order := s.betterConversion(arg.Expr, p, q)
		if order < 0 || a.fits[n] < certain || b.fits[n] < certain && !s.matchesExactly(arg.Expr, p) {
			return false
		}
		wins, alike = wins || order > 0, false
	}
	if wins {
		return true
	}
	if !alike { // neither is better by its arguments
		return a.usesFewerParams(b)
	}
	return cmp.Or(
		prefer(len(a.method.TypeArgs) == 0, len(b.method.TypeArgs) == 0), prefer(!a.expanded, !b.expanded),
		prefer(a.expanded && len(a.method.Params) > len(b.method.Params), a.expanded && len(b.method.Params) > len(a.method.Params)),
		prefer(!a.defaults, !b.defaults), a.compareSpecificity(b), prefer(!a.method.Owner.Library, !b.method.Owner.Library),
		prefer(!takesIn(a.method), !takesIn(b.method)),
	) > 0
}

func takesIn(m *types.Method) bool {
	return slices.ContainsFunc(m.Params, func(p *types.Param) bool { return p.Ref == types.In })
}

func (c *candidate) usesFewerParams(other *candidate) bool {
	return !c.defaults && other.defaults && (!c.expanded || other.expanded)
}

// prefer returns 1 if only a holds, and -1 if only b does.
func prefer(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

func (c *candidate) compareSpecificity(other *candidate) int {
	var mine, theirs []*types.Type
	for n := range c.places {
		mine, theirs = append(mine, c.typeIn(c.method.Definition, n)), append(theirs, other.typeIn(other.method.Definition, n))
	}
	return compareSpecificity(mine, theirs)
}

// compareSpecificity returns 1 if a has a type where b has a type parameter, and never the reverse.
func compareSpecificity(a, b []*types.Type) int {
	var more, less bool
	for n := range min(len(a), len(b)) {
		order := prefer(a[n].Kind != types.TypeParam, b[n].Kind != types.TypeParam)
		if order == 0 && a[n].Kind == types.Array && b[n].Kind == types.Array {
			order = compareSpecificity([]*types.Type{a[n].Elem}, []*types.Type{b[n].Elem})
		} else if order == 0 {
			order = compareSpecificity(a[n].Args, b[n].Args)
		}
		more, less = more || order > 0, less || order < 0
	}
	return prefer(more, less)
}

// betterConversion returns 1 if x converts better to p than to q, and -1 for the reverse.
func (s *scope) betterConversion(x ir.Expr, p, q *types.Type) int {
	if order := prefer(s.matchesExactly(x, p), s.matchesExactly(x, q)); order != 0 {
		return order
	}
	if _, isTyped := x.(*targetTyped); !isTyped && s.naturalType(x) == nil && p.Invoke() != nil && q.Invoke() != nil {
		p, q = p.Invoke().Result, q.Invoke().Result
		if order := prefer(p.Kind != types.Void, q.Kind != types.Void); order != 0 {
			return order
		}
	}
	return s.betterTarget(p, q)
}

func (s *scope) matchesExactly(x ir.Expr, t *types.Type) bool {
	from := s.naturalType(x)
	if l, ok := x.(*lambda); ok && t.Invoke() != nil {
		from, t = l.resultFor(t.Invoke().Params), s.returnedBy(t.Invoke().Result, l.written.Async)
	}
	return from != nil && from != s.untold && types.Identical(from, t)
}

func (s *scope) betterTarget(p, q *types.Type) int {
	if order := prefer(s.typeFit(p, q) == certain, s.typeFit(q, p) == certain); order != 0 {
		return order
	}
	a, b := stripNullable(p).Kind, stripNullable(q).Kind
	if !a.IsInteger() || !b.IsInteger() {
		return 0
	}
	return prefer(a.IsSigned(), b.IsSigned())
}
