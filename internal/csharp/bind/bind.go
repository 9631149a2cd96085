// Package bind turns the syntax of a member's body into a typed tree, by C#'s
// rules for names, overloads, type inference and conversions.
//
// The code is taken to compile, so the binder finds its meaning and not its
// mistakes. It never fails: what has no source, or has no one meaning given what
// lacks source, becomes an ir.Opaque that keeps its name and operands.
package bind

import (
	"sync"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Binder binds the members of one universe on demand, and keeps the results. It is safe for concurrent use.
type Binder struct {
	universe  *types.Universe
	untold    *types.Type // the type of an expression whose type cannot be told
	forEditor bool
	functions sync.Map // *types.Method or *types.Field to its *ir.Function
	constants sync.Map // the definition of a *types.Field to its constant
}

// New returns a binder for the members of u.
func New(u *types.Universe) *Binder { return &Binder{universe: u, untold: u.Untold()} }

// NewForEditor returns a binder that gives fields the initializers which the editor compiles, rather than a player.
func NewForEditor(u *types.Universe) *Binder {
	b := New(u)
	b.forEditor = true
	return b
}

// Universe returns the universe that b binds in.
func (b *Binder) Universe() *types.Universe { return b.universe }

// Method returns the body of m, or nil if it is abstract or extern. That of a constructor starts
// with the field initializers and the call of the next constructor. An instantiation has its
// definition's tree with the types replaced, so a conversion in it may turn out to be none.
func (b *Binder) Method(m *types.Method) *ir.Function {
	return b.cached(m, func() *ir.Function {
		switch {
		case m.Abstract || m.Extern:
			return nil
		case m != m.Definition:
			return substitute(b.Method(m.Definition), m.Substitution())
		}
		return b.method(m, false)
	})
}

// MethodInPassing is Method for a reader that goes through every body once. The trees of a large game
// would be most of what the collector has to trace, so it keeps none that it makes of a definition.
func (b *Binder) MethodInPassing(m *types.Method) *ir.Function {
	if _, isKept := b.functions.Load(m); isKept || m.Abstract || m.Extern || m != m.Definition {
		return b.Method(m)
	}
	return b.method(m, true)
}

// Initializer returns what computes the first value of a field, constant or enum member, or nil if nothing does.
func (b *Binder) Initializer(f *types.Field) *ir.Function { return b.initializer(f, nil) }

func (b *Binder) initializer(f *types.Field, within *evaluation) *ir.Function {
	return b.cached(f, func() *ir.Function {
		switch {
		case !b.hasInitializer(f):
			return nil
		case f != f.Definition:
			return substitute(b.initializer(f.Definition, within), f.Owner.Substitution())
		}
		s := b.newMember(&f.Symbol, f.Scope(), &ir.Function{Field: f, Result: f.Type})
		s.evaluating = within
		return s.finishWith(s.initialValue(f))
	})
}

// Expression returns what computes an expression that is written beside a member, such as an attribute's argument.
func (b *Binder) Expression(x syntax.Expr, beside *types.Symbol) *ir.Function {
	s := b.newMember(beside, beside.Scope(), &ir.Function{})
	result := s.value(x)
	s.function.Result = result.Type()
	return s.finishWith(result)
}

// cached may run bind in two goroutines at once, which is cheaper than a lock and cannot deadlock.
func (b *Binder) cached(member types.Member, bind func() *ir.Function) *ir.Function {
	known, ok := b.functions.Load(member)
	if !ok {
		known, _ = b.functions.LoadOrStore(member, bind())
	}
	return known.(*ir.Function)
}

func (b *Binder) basic(k types.Kind) *types.Type { return b.universe.Basic(k) }
