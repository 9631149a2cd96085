package bind

import (
	"cmp"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// A provisional expression has no meaning until its context is known. None is left in a finished tree.
type provisional interface {
	ir.Expr
	isProvisional()
}

func isProvisional(x ir.Expr) bool {
	_, ok := x.(provisional)
	return ok
}

type (
	// typeName is a type before a dot.
	typeName struct{ ir.Typed }

	// namespaceName is a namespace before a dot.
	namespaceName struct {
		ir.Typed
		name string
	}

	// unresolvedName is a type with no source, or a member of a base class with none.
	unresolvedName struct {
		ir.Typed
		name string
	}

	// baseRef is the keyword base.
	baseRef struct{ ir.Typed }

	// targetTyped is default, new(), a throw, out var and their kind.
	targetTyped struct {
		ir.Typed
		fit     func(*types.Type) fit
		build   func(*types.Type) ir.Expr
		natural *types.Type // where no type is wanted; nil if it has none
	}
)

func (*typeName) isProvisional()       {}
func (*namespaceName) isProvisional()  {}
func (*unresolvedName) isProvisional() {}
func (*baseRef) isProvisional()        {}
func (*targetTyped) isProvisional()    {}
func (*tupleLiteral) isProvisional()   {}
func (*lambda) isProvisional()         {}
func (*methodGroup) isProvisional()    {}

func (s *scope) ofAnyType(line int, build func(*types.Type) ir.Expr) *targetTyped {
	return &targetTyped{Typed: typed(line, s.untold), build: build, fit: func(*types.Type) fit { return certain }}
}

// settle finishes an expression of which no particular type is wanted.
func (s *scope) settle(x ir.Expr) ir.Expr {
	line := x.Line()
	switch x := x.(type) {
	case *typeName:
		return s.opaque(ir.OpaqueMember, typed(line, s.untold), x.Of.Name, nil, nil)
	case *namespaceName:
		return s.opaque(ir.OpaqueMember, x.Typed, x.name, nil, nil)
	case *unresolvedName:
		return s.inherited(ir.OpaqueMember, x, nil)
	case *baseRef:
		return s.this(line)
	case *targetTyped:
		return x.build(cmp.Or(x.natural, s.untold))
	case *tupleLiteral:
		for n, element := range x.elements {
			x.elements[n] = s.settle(element)
		}
		return s.newTuple(line, s.universe.Tuple(typesOf(x.elements), x.names), x.elements)
	case *lambda:
		return x.as(s.untold)
	case *methodGroup:
		return s.delegateOf(x, s.untold)
	}
	return x
}

// inherited returns the use of a name that is not found, as a member of a base class.
func (s *scope) inherited(kind ir.OpaqueKind, x *unresolvedName, args []argument) ir.Expr {
	for t := s.types.Owner; t != nil; t = t.Outer() {
		if isDamaged(t) {
			return s.unsupported(x.At, x.name+", whose declaration could not be parsed", operandsOf(args)...)
		}
	}
	made := s.opaque(kind, x.Typed, s.types.Owner.Name+"."+x.name, nil, args)
	if !s.symbol.Static {
		made.Object = s.this(x.At)
	}
	return made
}

func isDamaged(t *types.Type) bool {
	for c := range t.Lineage() {
		if c.IsDamaged() {
			return true
		}
	}
	return false
}

// naturalType returns the type that an expression has by itself, or nil.
func (s *scope) naturalType(x ir.Expr) *types.Type {
	switch x := x.(type) {
	case *targetTyped, *lambda, *methodGroup:
		return nil
	case *tupleLiteral:
		if x.Of == s.untold {
			return nil
		}
	}
	if x.Type().Kind == types.Null {
		return nil
	}
	return x.Type()
}

func typesOf(values []ir.Expr) []*types.Type {
	found := make([]*types.Type, len(values))
	for n, x := range values {
		found[n] = x.Type()
	}
	return found
}
