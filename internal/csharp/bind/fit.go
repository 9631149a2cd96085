package bind

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// fit says whether an implicit conversion exists, allowing for types that have no source.
type fit uint8

const (
	impossible fit = iota
	doubtful       // only by an operator that cannot be seen
	possible       // by a base or a type that cannot be seen
	certain
)

func fitIf(ok bool) fit {
	if ok {
		return certain
	}
	return impossible
}

func (s *scope) fit(x ir.Expr, t *types.Type) fit {
	switch x := x.(type) {
	case *targetTyped:
		return x.fit(t)
	case *lambda:
		return x.fit(t)
	case *methodGroup:
		return s.groupFit(x, t)
	case *tupleLiteral:
		if target := stripNullable(t); target.IsTuple() && len(target.Elements()) == len(x.elements) {
			worst := certain
			for n, element := range x.elements {
				worst = min(worst, s.fit(element, target.Elements()[n]))
			}
			return worst
		}
	}
	if s.isStandard(x, t) || s.userConversion(x, t, false) != nil {
		return certain
	}
	return s.unseenFit(x.Type(), t)
}

func (s *scope) fitAll(values []ir.Expr, t *types.Type) fit {
	worst := certain
	for _, x := range values {
		worst = min(worst, s.fit(x, t))
	}
	return worst
}

// typeFit is fit for any value of a type.
func (s *scope) typeFit(from, to *types.Type) fit {
	return s.fit(&ir.Current{Typed: typed(0, from)}, to)
}

// isStandard reports whether x converts implicitly without an operator of anyone's, as a constant may where its type does not.
func (s *scope) isStandard(x ir.Expr, t *types.Type) bool {
	from, target := x.Type(), stripNullable(t)
	if from == s.untold {
		return t.Kind == types.Object
	}
	if convertsImplicitly(from, t) {
		return true
	}
	narrows := from.Kind == types.Int && target.Kind.IsInteger() && target.Kind != types.Char || from.Kind == types.Long && target.Kind == types.ULong
	if !narrows && (target.Kind != types.Enum || !from.Kind.IsInteger() || from.Kind == types.Char) {
		return false
	}
	n, ok := s.constant(x)
	return ok && (n == 0 || narrows && holds(target.Kind, n))
}

func convertsImplicitly(from, to *types.Type) bool {
	switch {
	case from.Kind.IsNumeric() && to.Kind.IsNumeric():
		return widens(from.Kind, to.Kind)
	case from.Kind == types.Null:
		return !to.IsValueType() && to.Kind != types.Void || to.Kind == types.Nullable
	case to.Kind == types.Nullable:
		return convertsImplicitly(stripNullable(from), to.Elem)
	case from.IsTuple() && to.IsTuple():
		return slices.EqualFunc(from.Elements(), to.Elements(), convertsImplicitly)
	}
	return from.AssignableTo(to)
}

func widens(from, to types.Kind) bool {
	switch {
	case from == to:
		return true
	case !from.IsInteger():
		return from == types.Float && to == types.Double
	case !to.IsInteger():
		return true
	case from == types.Char:
		return to >= types.UShort
	}
	return to != types.Char && to.Bits() > from.Bits() && (to.IsSigned() || !from.IsSigned())
}

// unseenFit says what may hold between two types for which no conversion can be seen.
func (s *scope) unseenFit(from, to *types.Type) fit {
	inherits := to.Kind == types.Interface || to.Kind == types.Missing || to.Kind == types.Class && !to.IsSealed() && to.Library
	switch {
	case from.Kind == types.Void || to.Kind == types.Void:
		return impossible
	case from == s.untold || to == s.untold:
		return possible
	case inherits && (from.HasMissingBase() || slices.ContainsFunc(from.Interfaces(), isMissing) && to.Kind != types.Class):
		return possible
	case (s.isUntold(from) || s.isUntold(to)) && (from.Kind == types.Array && to.Kind == types.Array || len(from.Instances(to)) > 0):
		return possible
	case from.Kind == types.Missing || to.Kind == types.Missing:
		return doubtful
	case from.Library && from.IsReference() && to.Kind == types.Interface && to.Library && from.Kind != types.String:
		return doubtful // the library may not list every interface
	}
	return impossible
}

func isMissing(t *types.Type) bool { return t.Kind == types.Missing }

// isUntold reports whether any part of t is a type that cannot be told.
func (b *Binder) isUntold(t *types.Type) bool {
	return t == b.untold || t.Kind == types.Array && b.isUntold(t.Elem) || slices.ContainsFunc(t.Args, b.isUntold)
}

func stripNullable(t *types.Type) *types.Type {
	if t.Kind == types.Nullable {
		return t.Elem
	}
	return t
}

// orNull returns the type that holds the values of t and null.
func (b *Binder) orNull(t *types.Type) *types.Type {
	if t.IsValueType() && t.Kind != types.Nullable {
		return b.universe.Nullable(t)
	}
	return t
}
