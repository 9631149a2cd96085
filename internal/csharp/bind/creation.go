package bind

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (s *scope) newExpr(x *syntax.New) ir.Expr {
	build := func(t *types.Type) ir.Expr {
		return s.initialized(s.construction(lineOf(x), t, s.arguments(x.Args)), x.Init)
	}
	if x.Type != nil {
		return build(s.types.Type(x.Type))
	}
	return s.ofAnyType(lineOf(x), func(t *types.Type) ir.Expr { return s.builtin(build(stripNullable(t)), t) })
}

func (s *scope) construction(line int, t *types.Type, args []argument) ir.Expr {
	switch {
	case t.Kind == types.Delegate && len(args) == 1:
		if isProvisional(args[0].Expr) {
			return s.convert(args[0].Expr, t)
		}
		return s.builtinAs(args[0].Expr, t)
	case t.Kind == types.Nullable && len(args) == 1:
		return s.builtin(s.convert(args[0].Expr, t.Elem), t)
	case t.Kind == types.TypeParam:
		return &ir.New{Typed: typed(line, t)}
	}
	constructors := slices.DeleteFunc(t.Constructors(), func(m *types.Method) bool { return !m.AccessibleFrom(s.types.Owner) })
	if t.IsValueType() && len(args) == 0 && !slices.ContainsFunc(constructors, func(m *types.Method) bool { return len(m.Params) == 0 }) {
		return zero(line, t)
	}
	if chosen, _ := s.resolve(constructors, nil, args); chosen != nil {
		return &ir.New{Typed: typed(line, t), Constructor: chosen.method, Args: s.pass(line, chosen, args)}
	}
	made := s.opaque(ir.OpaqueNew, typed(line, t), t.Name, nil, args)
	if t.Kind != types.Missing && !t.Library {
		made.Kind, made.Detail = ir.Unsupported, "a call of a constructor of "+t.Name+" that matches no one declaration"
	}
	return made
}

// initialized applies an object or collection initializer, if there is one, to a new object.
func (s *scope) initialized(object ir.Expr, list *syntax.InitList) ir.Expr {
	if list == nil || len(list.Elements) == 0 {
		return object
	}
	held := s.temporary(object.Line(), object.Type())
	before := effects{assign(held, object)}
	s.initialize(&before, held, list)
	return before.then(held)
}

func (s *scope) initialize(before *effects, object ir.Expr, list *syntax.InitList) {
	for _, element := range list.Elements {
		// So that each element is at its own line.
		if held, ok := object.(*ir.LocalRef); ok {
			object = localRef(lineOf(element), held.Local)
		}
		switch element := element.(type) {
		case *syntax.MemberInit:
			s.initializeMember(before, object, element)
		case *syntax.InitList:
			*before = append(*before, s.callMethod(object, "Add", positional(s.exprs(element.Elements)...)))
		default:
			*before = append(*before, s.callMethod(object, "Add", positional(s.expr(element))))
		}
	}
}

func (s *scope) initializeMember(before *effects, object ir.Expr, x *syntax.MemberInit) {
	var target ir.Expr
	if x.Name != "" {
		target = s.settle(s.memberOf(lineOf(x), object, x.Name, nil, false))
	} else {
		target = s.indexed(lineOf(x), object, s.arguments(x.Index))
	}
	if nested, ok := x.Value.(*syntax.InitList); ok {
		s.initialize(before, s.stable(before, target), nested)
		return
	}
	*before = append(*before, s.store(target, s.expr(x.Value)))
}

func (s *scope) exprs(written []syntax.Expr) []ir.Expr {
	bound := make([]ir.Expr, len(written))
	for n, x := range written {
		bound[n] = s.expr(x)
	}
	return bound
}

func (s *scope) with(x *syntax.With) ir.Expr {
	object := s.value(x.X)
	if !object.Type().IsValueType() {
		object = &ir.Copy{Typed: typed(lineOf(x), object.Type()), X: object}
	}
	return s.initialized(object, x.Init)
}

func (s *scope) newAnonymous(x *syntax.NewAnonymous) ir.Expr {
	line := lineOf(x)
	var names []string
	var values []ir.Expr
	for _, member := range x.Members {
		if slices.Contains(names, member.Name) {
			return s.unsupported(line, "an anonymous object with two members of one name")
		}
		names, values = append(names, member.Name), append(values, s.value(member.X))
	}
	t := s.universe.Anonymous(names, typesOf(values))
	if !t.IsAnonymous() {
		return s.opaque(ir.OpaqueNew, typed(line, t), t.Name, nil, positional(values...))
	}
	object := s.temporary(line, t)
	before := effects{assign(object, &ir.New{Typed: typed(line, t)})}
	for n, f := range t.Fields() {
		before = append(before, assign(fieldRef(line, object, f), values[n]))
	}
	return before.then(object)
}

func (s *scope) arrayOf(line int, t *types.Type, items []ir.Expr) ir.Expr {
	return &ir.NewArray{Typed: typed(line, t), Lengths: []ir.Expr{s.int(line, len(items))}, Items: items}
}

func (s *scope) newArray(x *syntax.NewArray) ir.Expr {
	line := lineOf(x)
	var t *types.Type
	if x.Type != nil {
		t = s.types.Type(x.Type)
	}
	if x.Init != nil {
		return s.filledArray(t, max(x.Rank, 1), x.Init)
	}
	if t == nil || t.Kind != types.Array || len(x.Sizes) != t.Rank {
		return s.unsupported(line, "an array with no size")
	}
	made := &ir.NewArray{Typed: typed(line, t)}
	for _, size := range x.Sizes {
		made.Lengths = append(made.Lengths, s.arrayIndex(s.expr(size)))
	}
	return made
}

// arrayLiteral is { a, b } directly after the = of a variable.
func (s *scope) arrayLiteral(list *syntax.InitList) ir.Expr {
	return s.ofAnyType(lineOf(list), func(t *types.Type) ir.Expr {
		if t.Kind != types.Array {
			t = nil
		}
		return s.filledArray(t, 1, list)
	})
}

// filledArray makes an array of type t, or without one of that rank and its items' common type.
func (s *scope) filledArray(t *types.Type, rank int, list *syntax.InitList) ir.Expr {
	line := lineOf(list)
	if t != nil {
		rank = t.Rank
	}
	made, written := &ir.NewArray{}, []syntax.Expr{list}
	for range rank {
		var next []syntax.Expr
		width := 0
		for n, row := range written {
			inner, ok := row.(*syntax.InitList)
			if !ok || n > 0 && len(inner.Elements) != width {
				return s.unsupported(line, "an array whose rows differ")
			}
			width, next = len(inner.Elements), append(next, inner.Elements...)
		}
		made.Lengths, written = append(made.Lengths, s.int(line, width)), next
	}
	made.Items = s.exprs(written)
	if t == nil {
		t = s.universe.Array(cmp.Or(s.commonType(made.Items), s.untold), rank)
	}
	if t.Kind != types.Array {
		return s.unsupported(line, "an array nested too deeply", made.Items...)
	}
	for n, item := range made.Items {
		made.Items[n] = s.convert(item, t.Elem)
	}
	made.Typed = typed(line, t)
	return made
}

// collectionExpr is [a, b], for an array or a class with Add.
func (s *scope) collectionExpr(x *syntax.Collection) ir.Expr {
	list := &syntax.InitList{Span: x.Span, Elements: x.Elements}
	spreads := slices.ContainsFunc(x.Elements, func(x syntax.Expr) bool { _, ok := x.(*syntax.Range); return ok })
	return s.ofAnyType(lineOf(x), func(t *types.Type) ir.Expr {
		switch {
		case spreads:
			return s.convert(s.unsupported(lineOf(x), "a spread in a collection"), t)
		case t.Kind == types.Array:
			return s.filledArray(t, 1, list)
		case t.Kind == types.Interface && len(t.Args) == 1:
			return s.builtin(s.initialized(s.construction(lineOf(x), s.universe.Library("System.Collections.Generic.List", t.Args[0]), nil), list), t)
		}
		return s.initialized(s.construction(lineOf(x), t, nil), list)
	})
}
