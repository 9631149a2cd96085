package flow

import (
	"math/big"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Origins is a set of the fields that a Spread starts from, by their positions. It never changes.
type Origins struct{ bits *big.Int }

// Empty reports whether the set has no field.
func (o Origins) Empty() bool { return o.bits == nil }

// Has reports whether the set has the field at a position.
func (o Origins) Has(position int) bool { return o.bits != nil && o.bits.Bit(position) == 1 }

// With returns the union of two sets. It is o itself if other adds nothing.
func (o Origins) With(other Origins) Origins {
	switch {
	case other.bits == nil || other.bits == o.bits:
		return o
	case o.bits == nil:
		return other
	}
	if union := new(big.Int).Or(o.bits, other.bits); union.Cmp(o.bits) != 0 {
		return Origins{union}
	}
	return o
}

func (o Origins) meets(other Origins) bool {
	return o.bits != nil && other.bits != nil && new(big.Int).And(o.bits, other.bits).Sign() != 0
}

// grow adds to a set in a map, and reports whether that changed it.
func grow[K comparable](sets map[K]Origins, key K, more Origins) bool {
	grown := sets[key].With(more)
	if grown == sets[key] {
		return false
	}
	sets[key] = grown
	return true
}

// Spread says where the numbers in some fields go: into other fields, arguments
// and results. It ignores order and tells no two objects of a class apart. A
// running total, such as health that damage is taken from, is a value of its
// own and carries nothing further. It is for one goroutine.
type Spread struct {
	index   *Index
	fields  map[*types.Field]Origins
	starts  map[*types.Field]Origins
	numbers Origins            // the starting fields that hold any
	named   map[string]Origins // the starting fields, for code that cannot be bound
	params  map[*ir.Local]Origins
	results map[*types.Method]Origins // apart from what came in as an argument

	pending []*ir.Function
	queued  map[*ir.Function]bool
	slices  map[*ir.Function]*slice
	tied    map[tiesKey]map[int]Tie
	feeds   map[feedsKey]Origins
	fetches map[dispatch]Origins
}

// Spread follows the values of fields through the project's code.
func (x *Index) Spread(from []*types.Field) *Spread {
	s := &Spread{
		index: x, fields: map[*types.Field]Origins{}, named: map[string]Origins{}, params: map[*ir.Local]Origins{},
		results: map[*types.Method]Origins{}, queued: map[*ir.Function]bool{}, slices: map[*ir.Function]*slice{},
		starts: map[*types.Field]Origins{}, tied: map[tiesKey]map[int]Tie{}, feeds: map[feedsKey]Origins{}, fetches: map[dispatch]Origins{},
	}
	for i, field := range from {
		own := Origins{new(big.Int).SetBit(new(big.Int), i, 1)}
		if carries(field.Type) {
			s.numbers = s.numbers.With(own)
		}
		grow(s.named, field.Name, own)
		grow(s.starts, field.Definition, own)
		s.reachField(field.Definition, own)
	}
	for len(s.pending) > 0 {
		f := s.pending[0]
		s.pending, s.queued[f] = s.pending[1:], false
		s.follow(f)
	}
	return s
}

func (s *Spread) enqueue(f *ir.Function) {
	if f != nil && !s.queued[f] {
		s.pending, s.queued[f] = append(s.pending, f), true
	}
}

func (s *Spread) reachField(field *types.Field, from Origins) {
	if field.Owner.Library || !grow(s.fields, field, from) || !carries(field.Type) {
		return
	}
	for _, use := range s.index.Uses(field) {
		s.enqueue(use.In)
	}
}

// carries reports whether values of a type are numbers, or are made of them.
func carries(t *types.Type) bool {
	switch {
	case t.Elem != nil:
		return carries(t.Elem)
	case IsSystem(t) && len(t.Args) > 0 && t.Kind != types.Delegate:
		return slices.ContainsFunc(t.Args, carries)
	case t.Library && (t.Kind == types.Struct || t.Name == "AnimationCurve"):
		return !isPresentation(t)
	default:
		return t.Kind.IsNumeric() || t.Kind == types.Object || t.Kind == types.TypeParam
	}
}

// follow passes on what reaches a function.
func (s *Spread) follow(f *ir.Function) {
	locals, own := s.localsOf(f, true), s.localsOf(f, false)
	if f.Field != nil {
		s.reachField(f.Field.Definition, s.returned(f, own))
	} else if grow(s.results, f.Method.Definition, s.returned(f, own)) {
		for _, call := range s.index.Callers(f.Method) {
			s.enqueue(call.In)
		}
	}
	facts := s.index.Facts(f)
	for _, use := range facts.Uses {
		if stored := storedBy(use); stored != nil && !s.index.reads(f, stored, use.Field) {
			s.reachField(use.Field, s.valueOf(stored, locals))
		}
	}
	for _, call := range facts.Calls {
		for _, method := range s.index.Reached(call) {
			s.pass(method, argumentsOf(call), locals)
		}
	}
	ir.Inspect(f.Body, func(node ir.Node) bool {
		s.passIndirectly(f, node, locals)
		return true
	})
}

// storedBy returns the value that a use puts in a field, or in the collection there.
func storedBy(use Use) ir.Expr {
	switch n := use.Node.(type) {
	case *ir.Assign:
		if !n.Compound {
			return n.Value
		}
	case *ir.Call:
		if use.Kind == Mutate && len(n.Args) > 0 {
			return n.Args[len(n.Args)-1]
		}
	}
	return nil
}

func (x *Index) reads(in *ir.Function, e ir.Expr, field *types.Field) bool {
	return slices.ContainsFunc(x.gather(in, e).Uses, func(use Use) bool { return use.Field == field })
}

func argumentsOf(call Use) []ir.Expr {
	switch n := call.Node.(type) {
	case *ir.Call:
		if n.Method.Definition == call.Method {
			return n.Args
		}
	case *ir.New:
		return n.Args
	case *ir.Assign:
		if target, ok := n.Target.(*ir.PropertyRef); ok && !n.Compound {
			return append(slices.Clip(target.Args), n.Value)
		}
	}
	return nil
}

func (s *Spread) pass(method *types.Method, args []ir.Expr, locals map[*ir.Local]Origins) {
	if method.Owner.Library || s.index.forwarded(method) != nil {
		return
	}
	for i, arg := range args {
		if from := s.valueOf(arg, locals); !from.Empty() {
			if callee := s.index.Body(method); callee != nil && i < len(callee.Params) && grow(s.params, callee.Params[i], from) {
				s.enqueue(callee)
			}
		}
	}
}

// passIndirectly follows a value to the handlers of an event, and to the methods that a message names.
func (s *Spread) passIndirectly(in *ir.Function, node ir.Node, locals map[*ir.Local]Origins) {
	carriesAny := func(args []ir.Expr) bool {
		return slices.ContainsFunc(args, func(arg ir.Expr) bool { return !s.valueOf(arg, locals).Empty() })
	}
	switch n := node.(type) {
	case *ir.CallLocal:
		if n.Delegate != nil && carriesAny(n.Args) {
			for _, handler := range s.index.handlers(in, n.Delegate.Type()) {
				s.pass(handler, n.Args, locals)
			}
		}
	case *ir.Call:
		if !n.Method.Owner.Library || !CallsByName(n.Method) || !carriesAny(n.Args) {
			return
		}
		if name, ok := n.Args[0].(*ir.Const); ok {
			for _, f := range s.index.Mentioning(name.Text) {
				if f.Method != nil && f.Method.Name == name.Text {
					s.pass(f.Method, n.Args[1:], locals)
				}
			}
		} else if n.Object != nil {
			for _, handler := range s.index.handlers(in, n.Object.Type()) {
				s.pass(handler, n.Args, locals)
			}
		}
	}
}

// handlers returns the methods that code puts in those events of a type which a function uses.
func (x *Index) handlers(in *ir.Function, t *types.Type) (methods []*types.Method) {
	for _, event := range x.Facts(in).Uses {
		if event.Field.Type.Definition != t.Definition {
			continue
		}
		for _, use := range x.Uses(event.Field) {
			for _, call := range x.Facts(use.In).Calls {
				if _, isDelegate := call.Node.(*ir.MethodRef); isDelegate && call.Node.Line() == use.Node.Line() {
					methods = append(methods, x.Reached(call)...)
				}
			}
		}
	}
	return methods
}
