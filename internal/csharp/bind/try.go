package bind

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func (s *scope) try(stmt *syntax.Try) {
	made := &ir.Try{At: ir.At(lineOf(stmt)), Body: s.nested(stmt.Body)}
	for _, clause := range stmt.Catches {
		inner, catch := s.enter(lineOf(clause)), &ir.Catch{}
		inner.block = s.block // the variable is set before the clause's own block is entered
		t := s.universe.Library("System.Exception")
		if clause.Type != nil {
			t = s.types.Type(clause.Type)
			catch.Type = t
		}
		catch.Local = inner.declare(lineOf(clause), clause.Name, t).Local
		if inner.caught = catch.Local; clause.When != nil {
			catch.Filter = inner.condition(clause.When)
		}
		catch.Body = inner.nested(clause.Body)
		made.Catches = append(made.Catches, catch)
	}
	if stmt.Finally != nil {
		made.Finally = s.nested(stmt.Finally)
	}
	s.emit(made)
}

func (s *scope) guarded(stmt *syntax.Guarded) {
	outer := s.enter(lineOf(stmt))
	var resources []*ir.LocalRef
	switch resource := stmt.Resource.(type) {
	case *syntax.LocalDecl:
		resources = outer.localDecl(resource)
	case *syntax.ExprStmt:
		x := outer.value(resource.X)
		resources = append(resources, outer.temporary(x.Line(), x.Type()))
		outer.do(assign(resources[0], x))
	}
	if stmt.Keyword != "using" {
		resources = nil
	}
	outer.disposing(resources, func(inner *scope) { inner.emit(inner.nested(stmt.Body)) })
	s.emit(outer.block)
}

// disposing emits what build does, and disposes of the resources after it in reverse order.
func (s *scope) disposing(resources []*ir.LocalRef, build func(*scope)) {
	if len(resources) == 0 {
		build(s)
		return
	}
	resource := resources[0]
	body, last := s.enter(resource.At), s.enter(resource.At)
	body.disposing(resources[1:], build)
	var dispose ir.Expr = s.opaque(ir.OpaqueCall, typed(resource.At, s.basic(types.Void)), resource.Of.Name+".Dispose", resource, nil)
	if m := s.disposer(resource.Of); m != nil {
		dispose = call(resource.At, resource, m)
	}
	if resource.Of.Kind != types.Struct {
		dispose = conditional(s.isNull(resource), s.nothing(resource.At), dispose)
	}
	last.do(dispose)
	s.emit(&ir.Try{At: ir.At(resource.At), Body: body.block, Finally: last.block})
}

func (s *scope) disposer(t *types.Type) *types.Method {
	if disposable := s.universe.Library("System.IDisposable"); t.AssignableTo(disposable) {
		t = disposable
	} else if t.Kind != types.Struct {
		return nil
	}
	return s.parameterless(t, "Dispose")
}
