package bind

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/types"
)

// candidate is a method that a call's arguments fit.
type candidate struct {
	method   *types.Method // instantiated
	places   []int         // the parameter of each argument
	expanded bool          // the last parameter takes the remaining arguments
	defaults bool          // some parameter has no argument
	fits     []fit
	fit      fit // the worst of those
}

func (c *candidate) paramType(arg int) *types.Type { return c.typeIn(c.method, arg) }

// typeIn returns the type that an argument has in m, which is c's method or a more general form of it.
func (c *candidate) typeIn(m *types.Method, arg int) *types.Type {
	t := m.Params[c.places[arg]].Type
	if c.expanded && c.places[arg] == len(m.Params)-1 {
		return t.Elem
	}
	return t
}

// resolve chooses the overload that C# would. If it cannot, it returns those that fit, if any do.
func (s *scope) resolve(methods []*types.Method, typeArgs []*types.Type, args []argument) (*candidate, []*candidate) {
	var candidates []*candidate
	best := doubtful
	for _, m := range methods {
		c := s.applicable(m, typeArgs, args, false)
		if c == nil || c.fit < certain {
			if expanded := s.applicable(m, typeArgs, args, true); expanded != nil && (c == nil || expanded.fit > c.fit) {
				c = expanded
			}
		}
		if c != nil {
			candidates, best = append(candidates, c), max(best, min(c.fit, possible))
		}
	}
	candidates = slices.DeleteFunc(candidates, func(c *candidate) bool { return c.fit < best })
	if len(candidates) > 1 {
		candidates = withoutHidden(candidates)
	}
	for _, c := range candidates {
		if !slices.ContainsFunc(candidates, func(other *candidate) bool { return other != c && !s.beats(c, other, args) }) {
			return c, nil
		}
	}
	if len(candidates) == 0 {
		return nil, nil
	}
	return nil, candidates
}

// withoutHidden drops the methods of a base type once one of a derived type fits.
func withoutHidden(candidates []*candidate) []*candidate {
	return slices.DeleteFunc(slices.Clone(candidates), func(c *candidate) bool {
		owner := c.method.Root().Owner
		return slices.ContainsFunc(candidates, func(other *candidate) bool {
			derived := other.method.Root().Owner
			return other.fit >= c.fit && derived.Definition != owner.Definition && derived.AssignableTo(owner)
		})
	})
}

// applicable returns m as a candidate in its normal or its expanded form, or nil.
func (s *scope) applicable(m *types.Method, typeArgs []*types.Type, args []argument, expanded bool) *candidate {
	c := &candidate{method: m, expanded: expanded, fit: certain}
	if len(typeArgs) > 0 && len(typeArgs) != len(m.TypeArgs) || !c.place(args) {
		return nil
	}
	if len(m.TypeArgs) > 0 {
		if len(typeArgs) == 0 {
			typeArgs = s.infer(c, args)
		}
		if typeArgs == nil {
			return nil
		}
		if c.method = m.Instantiate(typeArgs); !satisfiesConstraints(c.method) {
			return nil
		}
	}
	c.fits = make([]fit, len(args))
	for n, arg := range args {
		c.fits[n] = s.argumentFit(arg, c.paramType(n), m.Params[c.places[n]].Ref)
		if c.fit = min(c.fit, c.fits[n]); c.fit == impossible {
			return nil
		}
	}
	return c
}

// place pairs arguments with parameters, and reports whether each has one or needs none.
func (c *candidate) place(args []argument) bool {
	params := c.method.Params
	last := len(params) - 1
	if c.expanded && (last < 0 || !params[last].Params || params[last].Type.Kind != types.Array) || !c.expanded && len(args) > len(params) {
		return false
	}
	c.places = make([]int, len(args))
	for n, arg := range args {
		place := n
		if arg.name != "" {
			place = slices.IndexFunc(params, func(p *types.Param) bool { return p.Name == arg.name })
		} else if c.expanded {
			place = min(n, last)
		}
		if place < 0 || (!c.expanded || place != last) && slices.Contains(c.places[:n], place) {
			return false
		}
		c.places[n] = place
	}
	for n, p := range params {
		if (!c.expanded || n != last) && !slices.Contains(c.places, n) {
			if c.defaults = true; p.Default == nil {
				return false
			}
		}
	}
	return true
}

func (s *scope) argumentFit(arg argument, t *types.Type, ref types.RefKind) fit {
	from := s.naturalType(arg.Expr)
	switch byRef := ref == types.Ref || ref == types.Out; {
	case arg.receiver:
		return s.receiverFit(arg.Type(), t)
	case byRef != arg.byRef() || byRef && ref != arg.ref:
		return impossible
	case !byRef:
		return s.fit(arg.Expr, t)
	case from == nil || types.Identical(from, t):
		return certain
	case s.isUntold(from) || s.isUntold(t):
		return possible
	}
	return impossible
}

// receiverFit allows only the conversions that keep a value as it is.
func (s *scope) receiverFit(from, to *types.Type) fit {
	switch {
	case from.AssignableTo(to):
		return certain
	case from.Kind == types.Missing || s.unseenFit(from, to) < possible:
		return impossible // its own methods are as likely, and cannot be seen
	}
	return possible
}

func satisfiesConstraints(m *types.Method) bool {
	substitution := m.Substitution()
	for n, param := range m.Definition.TypeArgs {
		arg, decl := m.TypeArgs[n], param.Parameter()
		if arg.HasMissingBase() {
			continue
		}
		if decl.Class && arg.IsValueType() || decl.Struct && (!arg.IsValueType() || arg.Kind == types.Nullable) {
			return false
		}
		for _, constraint := range substitution.Types(param.Constraints()) {
			// The library may not list every interface of its types.
			if constraint.MissingPart() == nil && !arg.AssignableTo(constraint) && (!arg.Library || constraint.Kind != types.Interface) {
				return false
			}
		}
	}
	return true
}
