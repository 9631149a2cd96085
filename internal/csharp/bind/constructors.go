package bind

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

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
