package bind

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// This file binds whole members, and writes the code that C# implies for some.

func (b *Binder) method(m *types.Method) *ir.Function {
	s := b.newMember(&m.Symbol, m.Scope(), &ir.Function{Method: m, Result: m.Result, Async: m.Async})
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
	if s.function.returned == nil || s.function.returned.Kind == types.Void || s.function.Iterator {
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
			if instead.Base = true; m.Result.Kind == types.Void || m.Async || isIterator(m) {
				s.do(instead)
			} else {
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
	s.function.returned = s.returnedBy(m.Result, m.Async)
	if m.Kind == types.Constructor {
		s.construct(m)
	}
	body := bodyOf(m)
	if body == nil {
		s.automaticAccessor(m)
		return
	}
	code, err := body.Parse()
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

// construct emits what precedes a constructor's own statements.
func (s *scope) construct(m *types.Method) {
	var chain *syntax.Arguments
	next := m.Owner.Base()
	switch decl := m.Decl.(type) {
	case *syntax.Method:
		if chain = decl.Chain; decl.ChainsThis {
			next = m.Owner
		}
	case *syntax.TypeDecl:
		chain = decl.BaseArgs
	}
	if next != m.Owner {
		s.initializeFields(m)
	}
	var args []argument
	if chain != nil {
		written, err := chain.Parse()
		if err != nil {
			s.do(s.unparsed(err))
			return
		}
		args = s.arguments(written)
	}
	switch {
	case next == m.Owner && m.Owner.Kind == types.Struct && len(args) == 0:
		s.do(assign(s.this(m.Line), zero(m.Line, m.Owner)))
	case next == m.Owner || m.Owner.Kind == types.Class && next.Kind != types.Object:
		s.chain(m.Line, next, args)
	}
}

func (s *scope) chain(line int, class *types.Type, args []argument) {
	chosen, _ := s.resolve(class.Constructors(), nil, args)
	switch {
	case chosen != nil:
		next := call(line, s.this(line), chosen.method, s.pass(line, chosen, args)...)
		next.Base = true
		s.do(next)
	case class.Kind != types.Missing && !class.Library:
		s.do(s.unsupported(line, "a call of a constructor of "+class.Name+" that matches no one declaration"))
	case len(args) > 0: // it can set only the fields that it declares
		s.do(s.opaque(ir.OpaqueNew, typed(line, class), class.Name, nil, args))
	}
}

func (s *scope) initializeFields(m *types.Method) {
	for _, f := range m.Owner.Fields() {
		if p, positional := f.Decl.(*syntax.Param); positional {
			if d := s.find(p.Name); d != nil {
				s.do(assign(s.own(f.Line, f), s.convert(localRef(f.Line, d.local), f.Type)))
			}
		} else if !f.Static && s.hasInitializer(f) {
			s.do(assign(s.own(f.Line, f), s.fieldValue(m, f)))
		}
	}
}

// fieldValue binds an initializer as part of a constructor, whose parameters it sees only if that is a primary one.
func (s *scope) fieldValue(m *types.Method, f *types.Field) ir.Expr {
	at := *s
	at.types = f.Scope()
	if _, primary := m.Decl.(*syntax.TypeDecl); !primary {
		at.frame = &frame{block: s.block}
	}
	if f.File == m.File {
		return at.initialValue(f)
	}
	inner := at.enterFunction(&ir.Function{Line: f.Line, Result: f.Type}) // a function has one file
	inner.emit(&ir.Return{At: ir.At(f.Line), Value: inner.initialValue(f)})
	return &ir.CallLocal{Typed: typed(m.Line, f.Type), Function: inner.function.Function}
}

// declarations returns the ways that #if branches may declare f.
func (b *Binder) declarations(f *types.Field) []*types.Field {
	compiled := slices.DeleteFunc(slices.Clone(f.Variants), func(v *types.Field) bool {
		return b.forEditor && v.Source.InEditor == syntax.Never || !b.forEditor && v.Source.InPlayer == syntax.Never
	})
	if len(compiled) == 0 {
		return []*types.Field{f}
	}
	return compiled
}

func (b *Binder) hasInitializer(f *types.Field) bool {
	return slices.ContainsFunc(b.declarations(f), func(v *types.Field) bool {
		decl, _ := v.Decl.(*syntax.Field)
		return v.Init != nil || decl != nil && (decl.Type == nil || decl.Size != nil)
	})
}

func (s *scope) initialValue(f *types.Field) ir.Expr {
	var result ir.Expr
	for _, variant := range s.declarations(f) {
		x := s.convert(s.declaredValue(variant), f.Type)
		if result != nil {
			x = conditional(s.undecided(variant.Line, f.String()+" is declared in several #if branches"), x, result)
		}
		result = x
	}
	return result
}

func (s *scope) declaredValue(f *types.Field) ir.Expr {
	decl, _ := f.Decl.(*syntax.Field)
	switch {
	case decl != nil && decl.Type == nil:
		return s.enumValue(f, decl.Step)
	case decl != nil && decl.Size != nil:
		return &ir.NewArray{Typed: typed(f.Line, f.Type), Lengths: []ir.Expr{s.lazyValue(decl.Size, s.basic(types.Int))}}
	case f.Init == nil:
		return zero(f.Line, f.Type)
	}
	return s.lazyValue(f.Init, f.Type)
}

// enumValue counts on from the last member with an initializer.
func (s *scope) enumValue(f *types.Field, step int) ir.Expr {
	if f.Owner.Kind != types.Enum {
		return s.unsupported(f.Line, "a type that is an enum only in some #if branches")
	}
	number := f.Type.Underlying()
	if f.Init == nil {
		return integer(f.Line, f.Type, int64(step))
	}
	x := s.lazyValue(f.Init, number)
	if n, ok := s.constant(x); ok {
		return integer(f.Line, f.Type, n+int64(step))
	}
	return s.cast(s.binary(f.Line, "+", x, integer(f.Line, number, int64(step))), f.Type)
}

func (s *scope) lazyValue(code *syntax.Initializer, t *types.Type) ir.Expr {
	x, err := code.Parse()
	if err != nil {
		return s.convert(s.unparsed(err), t)
	}
	return s.valueAs(x, t)
}
