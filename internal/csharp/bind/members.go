package bind

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// This file binds whole members, and writes the code that C# implies for some.

func (b *Binder) method(m *types.Method, inPassing bool) *ir.Function {
	s := b.newMember(&m.Symbol, m.Scope(), &ir.Function{Method: m, Result: m.Result, Async: m.Async})
	s.inPassing = inPassing
	s.function.returned = b.returnedBy(m.Result, m.Async)
	s.declareParams(m.Params)
	for _, variant := range m.Variants {
		s.emit(s.branch(variant.Line, m.String()+" is declared in several #if branches", func(s *scope) { s.variant(variant) }))
	}
	if m.Source.InPlayer == syntax.Maybe && m.Variants == nil && m.Source.Owner != nil && m.Kind != types.Constructor {
		s.perhapsAbsent(m)
	}
	s.body(m)
	return s.finish()
}

// branch returns a statement that may run what build emits, and then return.
func (s *scope) branch(line int, why string, build func(*scope)) ir.Stmt {
	inner := s.enter(line)
	build(inner)
	if s.function.returned.Kind == types.Void || s.function.Iterator {
		inner.emit(&ir.Return{At: ir.At(line)})
	}
	return &ir.If{At: ir.At(line), Cond: s.undecided(line, why), Then: inner.block}
}

func (s *scope) variant(m *types.Method) {
	if len(m.TypeArgs) > 0 || m.File != s.types.File() || m.Extern || m.Result != s.function.Result {
		s.do(s.unsupported(s.function.Line, "a member that differs between #if branches"))
		return
	}
	s.nameParams(m.Params)
	s.body(m)
}

// perhapsAbsent allows for a build without m, where that shows: the base's method runs
// instead of an override, and Unity's call of a private method such as Awake does nothing.
func (s *scope) perhapsAbsent(m *types.Method) {
	why := m.String() + " is under an #if"
	switch above := m.Overridden(); {
	case above != nil && !above.Abstract:
		s.emit(s.branch(m.Line, why, func(s *scope) {
			instead := call(m.Line, s.this(m.Line), above)
			for _, p := range s.function.Params {
				instead.Args = append(instead.Args, localRef(m.Line, p))
			}
			switch instead.Base = true; {
			case m.Async || isIterator(m):
				s.do(s.unsupported(m.Line, m.String()+", which is under an #if"))
			case m.Result.Kind == types.Void:
				s.do(instead)
			default:
				s.emit(&ir.Return{At: ir.At(m.Line), Value: instead})
			}
		}))
	case m.Result.Kind == types.Void && m.Kind == types.Ordinary && !m.Static && len(m.Params) == 0:
		s.emit(s.branch(m.Line, why, func(*scope) {}))
	}
}

func bodyOf(m *types.Method) *syntax.Body {
	switch decl := m.Decl.(type) {
	case *syntax.Method:
		return decl.Body
	case *syntax.Accessor:
		return decl.Body
	}
	return nil
}

func isIterator(m *types.Method) bool {
	if body := bodyOf(m); body != nil {
		code, err := body.Parse()
		return err == nil && code.Iterator
	}
	return false
}

func (s *scope) body(m *types.Method) {
	if m.Kind == types.Constructor {
		s.construct(m)
	}
	body := bodyOf(m)
	if body == nil {
		s.automaticAccessor(m)
		return
	}
	parse := body.Parse
	if s.inPassing {
		parse = body.ParseInPassing
	}
	code, err := parse()
	if err != nil {
		s.do(s.unparsed(err))
		return
	}
	s.function.Iterator = s.function.Iterator || code.Iterator
	s.statements(code.Block.Stmts)
}

// returnedBy returns the type of the values that a function with that declared result returns.
func (b *Binder) returnedBy(result *types.Type, async bool) *types.Type {
	switch {
	case !async:
		return result
	case len(result.Args) == 1:
		return result.Args[0]
	}
	return b.basic(types.Void)
}

func (s *scope) automaticAccessor(m *types.Method) {
	if m.Property == nil || m.Property.Backing == nil {
		if m.Result.Kind != types.Void {
			s.do(s.unsupported(m.Line, m.String()+", which has no body"))
		}
		return
	}
	field := s.own(m.Line, m.Property.Backing)
	if m.Kind == types.Getter {
		s.emit(&ir.Return{At: ir.At(m.Line), Value: field})
		return
	}
	store := assign(field, localRef(m.Line, s.function.Params[0]))
	if m.Kind != types.Setter {
		op := map[types.MethodKind]ir.Op{types.Adder: ir.Add, types.Remover: ir.Subtract}[m.Kind]
		store.Compound, store.Value = true, &ir.Binary{Typed: store.Typed, Op: op, Left: &ir.Current{Typed: store.Typed}, Right: store.Value}
	}
	s.do(store)
}

// own returns a field of this, or a static one.
func (s *scope) own(line int, f *types.Field) *ir.FieldRef {
	ref := fieldRef(line, s.this(line), f)
	if f.Static {
		ref.Object, ref.Via = nil, f.Owner
	}
	return ref
}
