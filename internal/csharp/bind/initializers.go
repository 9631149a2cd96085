package bind

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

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
