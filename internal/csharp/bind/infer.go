package bind

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// bounds is what the arguments say about one type parameter.
type bounds struct {
	exact, lower, upper []*types.Type
	blind               bool // an argument whose type cannot be told would have said more
	fixed               *types.Type
}

// variance is how an inference relates an argument's type to the type parameter.
type variance int8

const (
	upperBound variance = iota - 1
	exactBound
	lowerBound
)

// inference works out the type arguments of one call.
type inference struct {
	*scope
	params []*types.Type
	bounds []bounds
}

// deferred is a lambda or method group, whose result depends on the types of its parameters.
type deferred struct {
	x      ir.Expr
	invoke *types.Method
}

// infer returns the type arguments for a candidate, or nil.
func (s *scope) infer(c *candidate, args []argument) []*types.Type {
	in := inference{scope: s, params: c.method.TypeArgs, bounds: make([]bounds, len(c.method.TypeArgs))}
	var waiting []deferred
	for n, arg := range args {
		how := lowerBound
		if arg.byRef() {
			how = exactBound
		}
		waiting = append(waiting, in.fromArgument(arg.Expr, c.paramType(n), how)...)
	}
	for len(waiting) > 0 {
		ready := slices.IndexFunc(waiting, func(d deferred) bool { return len(in.unfixedInputs(d)) == 0 })
		if ready >= 0 {
			in.fromResult(waiting[ready])
			waiting = slices.Delete(waiting, ready, ready+1)
		} else if !in.fixInput(waiting) {
			return nil
		}
	}
	result := make([]*types.Type, len(in.params))
	for n := range result {
		if result[n] = in.fix(n); result[n] == nil {
			return nil
		}
	}
	return result
}

func (in *inference) fromArgument(x ir.Expr, t *types.Type, how variance) []deferred {
	switch x := x.(type) {
	case *lambda, *methodGroup:
		invoke := t.Invoke()
		if invoke == nil {
			in.blindTo(t)
			return nil
		}
		if l, ok := x.(*lambda); ok {
			for n, p := range l.written.Params {
				if p.Type != nil && n < len(invoke.Params) {
					in.relate(l.scope.types.Type(p.Type), invoke.Params[n].Type, exactBound)
				}
			}
		}
		return []deferred{{x, invoke}}
	case *tupleLiteral:
		if t.IsTuple() && len(t.Elements()) == len(x.elements) {
			var waiting []deferred
			for n, element := range x.elements {
				waiting = append(waiting, in.fromArgument(element, t.Elements()[n], how)...)
			}
			return waiting
		}
	}
	if from := in.naturalType(x); from != nil {
		in.relate(from, t, how)
	} else if x.Type().Kind != types.Null {
		in.blindTo(t)
	}
	return nil
}

func (in *inference) unfixedInputs(d deferred) []int {
	var found []int
	for _, p := range d.invoke.Params {
		found = append(found, in.unfixed(p.Type)...)
	}
	return found
}

// unfixed returns the places of the unfixed type parameters that t mentions.
func (in *inference) unfixed(t *types.Type) []int {
	if n := slices.Index(in.params, t); n >= 0 && in.bounds[n].fixed == nil {
		return []int{n}
	}
	if t.Kind == types.Array {
		return in.unfixed(t.Elem)
	}
	var found []int
	for _, arg := range t.Args {
		found = append(found, in.unfixed(arg)...)
	}
	return found
}

// fixInput fixes a type parameter that a lambda waits for: if it can, one that no lambda's result has a say in.
func (in *inference) fixInput(waiting []deferred) bool {
	var inputs, outputs []int
	for _, d := range waiting {
		inputs, outputs = append(inputs, in.unfixedInputs(d)...), append(outputs, in.unfixed(d.invoke.Result)...)
	}
	independent := slices.DeleteFunc(slices.Clone(inputs), func(n int) bool { return slices.Contains(outputs, n) })
	return slices.ContainsFunc(append(independent, inputs...), func(n int) bool { return in.fix(n) != nil })
}

func (in *inference) fromResult(d deferred) {
	if len(in.unfixed(d.invoke.Result)) == 0 {
		return
	}
	var known types.Substitution
	for n, b := range in.bounds {
		if b.fixed != nil {
			known.Params, known.Args = append(known.Params, in.params[n]), append(known.Args, b.fixed)
		}
	}
	params := make([]*types.Param, len(d.invoke.Params))
	for n, p := range d.invoke.Params {
		params[n] = &types.Param{Type: known.Type(p.Type), Ref: p.Ref}
	}
	var result *types.Type
	wanted := d.invoke.Result
	switch x := d.x.(type) {
	case *lambda:
		result, wanted = x.resultFor(params), in.returnedBy(wanted, x.written.Async)
	case *methodGroup:
		if chosen, _, _ := in.choose(x, standIns(x.At, params)); chosen != nil {
			result = chosen.method.Result
		} else if len(x.methods) == 0 {
			result = in.untold
		}
	}
	if result != nil && result.Kind != types.Void {
		in.relate(result, wanted, lowerBound)
	}
}

func (in *inference) blindTo(t *types.Type) {
	for _, n := range in.unfixed(t) {
		in.bounds[n].blind = true
	}
}

// relate records what follows from a value of type from being given for t.
func (in *inference) relate(from, t *types.Type, how variance) {
	n := slices.Index(in.params, t)
	switch {
	case !t.IsOpen():
	case from == in.untold:
		in.blindTo(t)
	case n >= 0:
		list := [...]*[]*types.Type{&in.bounds[n].upper, &in.bounds[n].exact, &in.bounds[n].lower}[how-upperBound]
		*list = append(*list, from)
	case t.Kind == types.Array:
		if from.Kind == types.Array && from.Rank == t.Rank {
			in.relate(from.Elem, t.Elem, varianceOf(from.Elem, how))
		}
	case t.Kind == types.Nullable && from.Kind == types.Nullable:
		in.relate(from.Elem, t.Elem, how)
	default:
		in.relateArguments(from, t, how)
	}
}

func (in *inference) relateArguments(from, t *types.Type, how variance) {
	matches := from.Instances(t)
	if how == upperBound && len(matches) == 0 {
		if above := t.Instances(from); len(above) == 1 {
			matches, t = []*types.Type{from}, above[0]
		}
	}
	if len(matches) != 1 || len(matches[0].Args) != len(t.Args) {
		if from.HasMissingBase() || t.Kind == types.Missing {
			in.blindTo(t)
		}
		return
	}
	for n, arg := range matches[0].Args {
		inner := exactBound
		switch {
		case t.Kind == types.Missing:
		case t.IsTuple():
			inner = how
		case from.Kind == types.Array || t.Definition.Args[n].Parameter().Out:
			inner = varianceOf(arg, how)
		case t.Definition.Args[n].Parameter().In:
			inner = varianceOf(arg, -how)
		}
		in.relate(arg, t.Args[n], inner)
	}
}

// varianceOf allows for variance only between reference types.
func varianceOf(t *types.Type, how variance) variance {
	if t.IsReference() {
		return how
	}
	return exactBound
}

// fix settles a type parameter, or returns nil if its bounds do not.
func (in *inference) fix(n int) *types.Type {
	b := &in.bounds[n]
	if b.fixed != nil {
		return b.fixed
	}
	all := slices.Concat(b.exact, b.lower, b.upper)
	b.fixed = in.widest(slices.DeleteFunc(slices.Clone(all), func(t *types.Type) bool {
		return slices.ContainsFunc(b.exact, func(e *types.Type) bool { return !types.Identical(e, t) }) ||
			slices.ContainsFunc(b.lower, func(l *types.Type) bool { return in.typeFit(l, t) < possible }) ||
			slices.ContainsFunc(b.upper, func(u *types.Type) bool { return in.typeFit(t, u) < possible })
	}))
	if len(all) == 0 && b.blind {
		b.fixed = in.untold
	}
	return b.fixed
}

// widest returns the one of the types that all the others convert to, or nil.
func (s *scope) widest(candidates []*types.Type) *types.Type {
	for _, needed := range [...]fit{certain, possible} {
		for _, t := range candidates {
			if !slices.ContainsFunc(candidates, func(other *types.Type) bool { return s.typeFit(other, t) < needed }) {
				return t
			}
		}
	}
	return nil
}

// commonType returns the type that several values have together, or nil. It cannot be told if that of any cannot.
func (s *scope) commonType(values []ir.Expr) *types.Type {
	var candidates []*types.Type
	for _, x := range values {
		switch t := s.naturalType(x); {
		case t == s.untold:
			return t
		case t != nil && !slices.Contains(candidates, t):
			candidates = append(candidates, t)
		}
	}
	return s.widest(slices.DeleteFunc(candidates, func(t *types.Type) bool { return s.fitAll(values, t) < possible }))
}
