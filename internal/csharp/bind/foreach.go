package bind

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (s *scope) foreach(stmt *syntax.Foreach) {
	line := lineOf(stmt)
	outer := s.enter(line)
	loop := &ir.ForEach{At: ir.At(line), Collection: outer.value(stmt.In)}
	cursor, item := loop.Collection.Type(), s.untold
	switch cursor.Kind {
	case types.Array:
		item = cursor.Elem
	case types.String:
		item = s.basic(types.Char)
	default:
		if s.findEnumerator(loop) {
			cursor, item = loop.GetEnumerator.Result, loop.Current.Result
		}
	}
	if decl, ok := stmt.Target.(*syntax.DeclExpr); ok && item == s.untold && !s.isVar(decl.Type) {
		item = s.types.Type(decl.Type)
	}
	loop.Item, loop.Cursor, loop.Position = outer.temporary(line, item).Local, outer.temporary(line, cursor).Local, outer.temporary(line, s.basic(types.Int)).Local
	body := outer.enter(line)
	switch target := stmt.Target.(type) {
	case *syntax.DeclExpr:
		t := item
		if !s.isVar(target.Type) {
			t = s.types.Type(target.Type)
		}
		body.do(assign(body.designate(line, target.Name, t), body.cast(localRef(line, loop.Item), t)))
	case *syntax.Tuple:
		body.do(body.deconstruct(target, localRef(line, loop.Item)))
	}
	if stmt.Ref {
		body.do(s.unsupported(line, "foreach by reference"))
	}
	body.emit(body.nested(stmt.Body))
	loop.Body = body.block
	outer.emit(loop)
	s.emit(outer.block)
}

// findEnumerator sets the methods of a loop: the collection's own GetEnumerator, or else its interface's.
func (s *scope) findEnumerator(loop *ir.ForEach) bool {
	t := loop.Collection.Type()
	generic, plain := s.universe.Library("System.Collections.Generic.IEnumerable`1"), s.universe.Library("System.Collections.IEnumerable")
	for _, source := range slices.Concat([]*types.Type{t}, t.Instances(generic), t.Instances(plain)) {
		get := s.parameterless(source, "GetEnumerator")
		if get == nil {
			continue
		}
		next := s.parameterless(get.Result, "MoveNext")
		current, _ := s.lookup(get.Result, "Current", 0, false).variable.(*types.Property)
		if next != nil && current != nil && current.Getter != nil {
			loop.GetEnumerator, loop.MoveNext, loop.Current, loop.Dispose = get, next, current.Getter, s.disposer(get.Result)
			return true
		}
	}
	return false
}

// parameterless returns the instance method of t that a call with no arguments means, or nil.
func (s *scope) parameterless(t *types.Type, name string) *types.Method {
	if chosen, _ := s.resolve(s.lookup(t, name, 0, true).methods, nil, nil); chosen != nil && !chosen.method.Static && len(chosen.method.Params) == 0 {
		return chosen.method
	}
	return nil
}
