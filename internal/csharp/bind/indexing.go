package bind

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (s *scope) index(x *syntax.Index) ir.Expr {
	line, object := lineOf(x), s.expr(x.X)
	if _, isBase := object.(*baseRef); !isBase {
		object = s.settle(object)
	}
	if len(x.Args) == 1 && !isProvisional(object) {
		if result := s.indexFromEnd(line, object, x.Args[0].X); result != nil {
			return result
		}
	}
	return s.indexed(line, object, s.arguments(x.Args))
}

func (s *scope) indexed(line int, object ir.Expr, args []argument) ir.Expr {
	t := object.Type()
	if t.Kind == types.Array && t.Rank == len(args) {
		made := &ir.Element{Typed: typed(line, t.Elem), Array: object}
		for _, arg := range args {
			made.Indices = append(made.Indices, s.arrayIndex(arg.Expr))
		}
		return made
	}
	var signatures []*types.Method
	for member := range t.Members(types.IndexerName) {
		if p := member.(*types.Property); p.AccessibleFrom(s.types.Owner) {
			signatures = append(signatures, p.Signature())
		}
	}
	chosen, _ := s.resolve(signatures, nil, args)
	if chosen == nil {
		return s.unknownMember(ir.OpaqueMember, &methodGroup{Typed: typed(line, s.untold), object: object, via: t, name: types.IndexerName}, args)
	}
	p := chosen.method.Property
	made := &ir.PropertyRef{Typed: typed(line, p.Type), Property: p, Args: s.pass(line, chosen, args)}
	made.Object, _, made.Base = s.target(object, nil, false)
	return made
}

func (s *scope) arrayIndex(x ir.Expr) ir.Expr {
	if t := s.promoted(integerKinds, x); t != nil && t.Kind != types.Int {
		return s.cast(x, s.basic(types.Long))
	}
	return s.convert(x, s.basic(types.Int))
}

// indexFromEnd binds object[^n] and object[a..b] on what has a length, or returns nil.
func (s *scope) indexFromEnd(line int, object ir.Expr, index syntax.Expr) ir.Expr {
	span, isRange := index.(*syntax.Range)
	if unary, ok := index.(*syntax.Unary); !isRange && (!ok || unary.Op != "^") {
		return nil
	}
	name := "Length"
	if !s.lookup(object.Type(), name, 0, false).any() {
		name = "Count"
	}
	var before effects
	held := s.hold(&before, object)
	length := func() ir.Expr { return s.settle(s.memberOf(line, held, name, nil, false)) }
	offset := func(x syntax.Expr, otherwise ir.Expr) ir.Expr {
		if x == nil {
			return otherwise
		}
		if unary, ok := x.(*syntax.Unary); ok && unary.Op == "^" {
			return s.binary(line, "-", length(), s.expr(unary.X))
		}
		return s.valueAs(x, s.basic(types.Int))
	}
	if !isRange { // the effects go inside, so that the result can be assigned
		return s.indexed(line, before.then(held), positional(offset(index, nil)))
	}
	start := s.hold(&before, offset(span.From, s.int(line, 0)))
	count := s.hold(&before, s.binary(line, "-", offset(span.To, length()), start))
	switch t := object.Type(); t.Kind {
	case types.String:
		return before.then(s.callMethod(held, "Substring", positional(start, count)))
	case types.Array:
		part := s.hold(&before, &ir.NewArray{Typed: typed(line, t), Lengths: []ir.Expr{s.convert(count, s.basic(types.Int))}})
		array := &typeName{typed(line, s.universe.Library("System.Array"))}
		return append(before, s.callMethod(array, "Copy", positional(held, start, part, s.int(line, 0), count))).then(part)
	}
	return before.then(s.callMethod(held, "Slice", positional(start, count)))
}

// rangeExpr is a range outside the brackets of an index.
func (s *scope) rangeExpr(x *syntax.Range) ir.Expr {
	var ends []ir.Expr
	for _, end := range []syntax.Expr{x.From, x.To} {
		if end != nil {
			ends = append(ends, s.expr(end))
		}
	}
	return s.opaque(ir.OpaqueNew, typed(lineOf(x), s.universe.Library("System.Range")), "Range", nil, positional(ends...))
}
