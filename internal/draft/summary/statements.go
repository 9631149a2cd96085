package summary

import (
	"maps"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/bind"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// path is the state at one point of a method. A nil path is code that is not reached.
type path struct {
	locals map[*ir.Local]*Term
	guards []Guard
}

func (p *path) fork(cond *Term, holds bool) *path {
	return &path{maps.Clone(p.locals), append(slices.Clip(p.guards), Guard{cond, holds})}
}

type exit struct {
	guards []Guard
	value  *Term
}

// builder summarizes one method.
type builder struct {
	binder   *bind.Binder
	universe *types.Universe
	out      *Func
	at       *path
	loops    []*Loop
	breaks   *[]*path // those that leave the innermost switch; nil in a loop
	returns  []exit
	escapes  int // how many paths have left by return, throw, goto or continue
	current  *Term
	inlined  []*ir.Function
	deferred bool
}

func summarize(binder *bind.Binder, universe *types.Universe, f *ir.Function) *Func {
	b := &builder{binder: binder, universe: universe, out: &Func{Method: f.Method, Path: f.Path}, at: &path{locals: map[*ir.Local]*Term{}}}
	for i, param := range f.Params {
		b.at.locals[param] = &Term{Kind: Param, Index: i, Name: param.Name, Type: param.Type}
	}
	b.statement(f.Body)
	b.out.Result = b.result(0)
	waited, waiting := false, map[*Loop]bool{}
	for _, e := range b.out.Effects {
		if e.Kind == Yields && len(e.Loops) > 0 {
			waiting[e.Loops[0]] = true
		}
	}
	for _, e := range b.out.Effects {
		e.Waited, waited = waited || len(e.Loops) > 0 && waiting[e.Loops[0]], waited || e.Kind == Yields
		e.Updates = e.Written() != nil && e.Value.Reads(e.Written())
	}
	return b.out
}

// result joins the values that were returned, by the guards past the first few.
func (b *builder) result(shared int) *Term {
	var joined *Term
	for _, e := range slices.Backward(b.returns) {
		joined = choose(b.all(e.guards[min(shared, len(e.guards)):]), e.value, joined)
	}
	return joined
}

func (b *builder) record(kind EffectKind, term, value *Term, line int) {
	if b.at != nil {
		b.out.Effects = append(b.out.Effects, &Effect{
			Kind: kind, Term: term, Value: value, Guards: b.at.guards, Loops: b.loops, Deferred: b.deferred,
			Func: b.out, Order: len(b.out.Effects), Line: line,
		})
	}
}

func (b *builder) statement(s ir.Stmt) {
	if b.at == nil || s == nil {
		return
	}
	switch s := s.(type) {
	case *ir.Block:
		for _, inner := range s.Stmts {
			b.statement(inner)
		}
	case *ir.Do:
		b.term(s.X)
	case *ir.If:
		b.branch(b.term(s.Cond), func() { b.statement(s.Then) }, func() { b.statement(s.Else) })
	case *ir.Switch:
		b.switchStatement(s)
	case *ir.Loop:
		b.loop(s)
	case *ir.ForEach:
		b.forEach(s)
	case *ir.Try:
		b.statement(s.Body)
		if s.Finally != nil {
			b.statement(s.Finally)
		}
	case *ir.Yield:
		b.record(Yields, b.term(s.Value), nil, s.Line())
	case *ir.Return:
		if s.Value != nil {
			if value := b.term(s.Value); b.at != nil {
				b.returns = append(b.returns, exit{b.at.guards, value})
			}
		}
		b.leave()
	case *ir.Break:
		if b.breaks != nil {
			*b.breaks, b.at = append(*b.breaks, b.at), nil
		} else {
			b.leave()
		}
	case *ir.Continue, *ir.Goto:
		b.leave()
	}
}

func (b *builder) leave() { b.at, b.escapes = nil, b.escapes+1 }

func (b *builder) branch(cond *Term, then, otherwise func()) {
	before := b.at
	if before == nil {
		return
	}
	b.at = before.fork(cond, true)
	then()
	first := b.at
	b.at = before.fork(cond, false)
	otherwise()
	whole := first != nil && b.at != nil && len(first.guards)+len(b.at.guards) == 2*len(before.guards)+2
	b.join(before, whole, first, b.at)
}

// mostExclusiveCases is the size of a switch up to which each case is also guarded by the failure
// of those before it. In a generated one of thousands, that would take gigabytes.
const mostExclusiveCases = 200

func (b *builder) switchStatement(s *ir.Switch) {
	before, outer, escapes := b.at, b.breaks, b.escapes
	var ends []*path
	b.breaks = &ends
	var fallback ir.Stmt
	var missed []Guard
	for _, section := range s.Sections {
		if section.Default {
			fallback = section.Body
			continue
		}
		cond := b.term(section.Cond)
		unmatched := b.at
		if b.at = unmatched.fork(cond, true); len(s.Sections) > mostExclusiveCases {
			missed = append(missed, Guard{cond, false})
		} else {
			unmatched = unmatched.fork(cond, false)
		}
		b.statement(section.Body)
		ends, b.at = append(ends, b.at), unmatched
	}
	b.at = &path{b.at.locals, slices.Concat(b.at.guards, missed)}
	b.statement(fallback)
	b.breaks = outer
	b.join(before, escapes == b.escapes, append(ends, b.at)...)
}

// join continues from the paths that forked at before. With whole, one of them is sure to arrive.
func (b *builder) join(before *path, whole bool, paths ...*path) {
	paths = slices.DeleteFunc(paths, func(p *path) bool { return p == nil })
	if len(paths) < 2 {
		b.at = append(paths, nil)[0]
		return
	}
	last := paths[len(paths)-1]
	joined := &path{last.locals, before.guards}
	arrives := b.all(last.guards[len(before.guards):])
	for _, p := range slices.Backward(paths[:len(paths)-1]) {
		cond := b.all(p.guards[len(before.guards):])
		for local, value := range p.locals {
			joined.locals[local] = choose(cond, value, joined.locals[local])
		}
		arrives = Apply(ir.OrElse, cond, arrives)
	}
	if !whole {
		joined.guards = append(slices.Clip(joined.guards), Guard{arrives, true})
	}
	b.at = joined
}

func choose(cond, then, otherwise *Term) *Term {
	if otherwise == nil || otherwise == then {
		return then
	}
	t := &Term{Kind: Choice, Args: []*Term{cond, then, otherwise}, Type: then.Type, Local: then.Local}
	if then.Kind == Null {
		t.Type = otherwise.Type
	}
	return t
}

// all returns the term for a list of guards.
func (b *builder) all(guards []Guard) *Term {
	var all *Term
	for _, g := range guards {
		cond := g.Cond
		if !g.Holds {
			cond = b.not(cond)
		}
		if all != nil {
			cond = Apply(ir.AndAlso, all, cond)
		}
		all = cond
	}
	if all == nil {
		return &Term{Kind: Number, Number: 1, Type: b.universe.Basic(types.Bool)}
	}
	return all
}

func (b *builder) not(cond *Term) *Term {
	return &Term{Kind: Operator, Op: ir.Not, Args: []*Term{cond}, Type: b.universe.Basic(types.Bool)}
}

// inline summarizes a lambda or local function where it stands, and returns its result.
func (b *builder) inline(f *ir.Function, args []*Term, deferred bool) *Term {
	const maxEffects = 2000 // local functions that call each other twice would double at each level
	if b.at == nil || slices.Contains(b.inlined, f) || len(b.out.Effects) > maxEffects {
		return nil
	}
	inner := *b
	inner.at, inner.returns, inner.breaks = &path{maps.Clone(b.at.locals), b.at.guards}, nil, nil
	inner.inlined, inner.deferred = append(slices.Clip(b.inlined), f), b.deferred || deferred
	for i, param := range f.Params {
		if inner.at.locals[param] = unknown(param.Type); i < len(args) {
			inner.at.locals[param] = args[i]
		}
	}
	inner.statement(f.Body)
	for _, local := range assignedIn(f.Body) {
		if b.at.locals[local] != nil {
			b.at.locals[local] = unknown(local.Type)
		}
	}
	return inner.result(len(b.at.guards))
}

func unknown(t *types.Type) *Term { return &Term{Type: t} }
