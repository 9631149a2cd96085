package bind

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// statements emits a block's statements. Its labels and local functions are known throughout it.
func (s *scope) statements(stmts []syntax.Stmt) {
	s.hoist(stmts)
	s.sequence(stmts)
}

func (s *scope) hoist(stmts []syntax.Stmt) {
	for _, stmt := range stmts {
		switch stmt := stmt.(type) {
		case *syntax.LocalFunc:
			m := s.types.LocalFunction(stmt, s.symbol)
			body := &ir.Function{Name: m.Name, Line: m.Line, Result: m.Result, Async: m.Async, Iterator: stmt.Iterator}
			s.name(stmt.Name, &declared{signature: m, body: body})
		case *syntax.Labeled:
			if s.labels == nil {
				s.labels = map[string]*ir.Label{}
			}
			s.labels[stmt.Label] = &ir.Label{At: ir.At(lineOf(stmt)), Name: stmt.Label}
			s.hoist([]syntax.Stmt{stmt.Stmt})
		}
	}
}

func (s *scope) sequence(stmts []syntax.Stmt) {
	for n, stmt := range stmts {
		if decl, ok := stmt.(*syntax.LocalDecl); ok && decl.Using {
			s.disposing(s.localDecl(decl), func(inner *scope) { inner.sequence(stmts[n+1:]) })
			return
		}
		s.statement(stmt)
	}
}

// nested binds a statement in a block of its own.
func (s *scope) nested(stmt syntax.Stmt) *ir.Block {
	inner := s.enter(lineOf(stmt))
	if block, ok := stmt.(*syntax.Block); ok {
		inner.statements(block.Stmts)
	} else {
		inner.statements([]syntax.Stmt{stmt})
	}
	return inner.block
}

func (s *scope) statement(stmt syntax.Stmt) {
	at := ir.At(lineOf(stmt))
	switch stmt := stmt.(type) {
	case *syntax.Block:
		s.emit(s.nested(stmt))
	case *syntax.ExprStmt:
		s.do(s.value(stmt.X))
	case *syntax.LocalDecl:
		s.localDecl(stmt)
	case *syntax.LocalFunc:
		s.localFunction(stmt)
	case *syntax.If:
		made := &ir.If{At: at, Cond: s.condition(stmt.Cond), Then: s.nested(stmt.Then)}
		if stmt.Else != nil {
			made.Else = s.nested(stmt.Else)
		}
		s.emit(made)
	case *syntax.While:
		s.loop(&syntax.For{Span: stmt.Span, Cond: stmt.Cond, Body: stmt.Body}, stmt.Do)
	case *syntax.For:
		s.loop(stmt, false)
	case *syntax.Foreach:
		s.foreach(stmt)
	case *syntax.Switch:
		s.switchStatement(stmt)
	case *syntax.Jump:
		s.jump(stmt)
	case *syntax.Labeled:
		s.emit(s.label(stmt.Label))
		s.statement(stmt.Stmt)
	case *syntax.Try:
		s.try(stmt)
	case *syntax.Guarded:
		s.guarded(stmt)
	case *syntax.CheckedBlock:
		inner := *s
		inner.checked = stmt.Checked
		s.emit(inner.nested(stmt.Body))
	}
}

func (s *scope) localDecl(decl *syntax.LocalDecl) []*ir.LocalRef {
	var variables []*ir.LocalRef
	for _, v := range decl.Vars {
		var variable *ir.LocalRef
		var x ir.Expr
		if s.isVar(decl.Type) && v.Init != nil {
			x = s.value(v.Init)
			variable = s.declare(lineOf(v), v.Name, x.Type())
		} else if variable = s.declare(lineOf(v), v.Name, s.types.Type(decl.Type)); v.Init != nil {
			x = s.valueAs(v.Init, variable.Of)
		}
		variables = append(variables, variable)
		switch {
		case x == nil && variable.Of.Kind == types.Struct: // its fields may be set one by one
			s.do(assign(variable, zero(variable.At, variable.Of)))
		case x == nil:
		case decl.Ref:
			variable.Local.ByRef = true
			s.do(s.alias(variable, x))
		case decl.Const:
			s.localConstant(variable.Local, x)
			fallthrough
		default:
			s.do(assign(variable, x))
		}
	}
	return variables
}

func (s *scope) localConstant(local *ir.Local, x ir.Expr) {
	s.names[local.Name].constant, _ = x.(*ir.Const)
	if n, ok := s.constant(x); ok {
		if s.localValues == nil {
			s.localValues = map[*ir.Local]int64{}
		}
		s.localValues[local] = n
	}
}

func (s *scope) localFunction(decl *syntax.LocalFunc) {
	d := s.find(decl.Name)
	if d == nil || d.signature == nil || d.signature.Decl != decl {
		s.do(s.unsupported(lineOf(decl), "a second declaration of "+decl.Name))
		return
	}
	inner := s.enterFunction(d.body)
	inner.types, inner.function.returned = d.signature.Scope(), s.returnedBy(d.signature.Result, d.signature.Async)
	inner.declareParams(d.signature.Params)
	if decl.Body == nil {
		inner.do(s.unsupported(lineOf(decl), "the extern function "+decl.Name))
		return
	}
	inner.statements(decl.Body.Stmts)
}

func (s *scope) loop(stmt *syntax.For, bodyFirst bool) {
	outer := s.enter(lineOf(stmt))
	outer.sequence(stmt.Init)
	loop := &ir.Loop{At: ir.At(lineOf(stmt)), BodyFirst: bodyFirst}
	turn := outer.enter(lineOf(stmt)) // has the variables that the condition declares
	if stmt.Cond != nil {
		loop.Cond = turn.condition(stmt.Cond)
		if c, ok := loop.Cond.(*ir.Const); ok && c.Bits == 1 && c.Field == nil {
			loop.Cond = nil
		}
	}
	for _, step := range stmt.Post {
		loop.Step = append(loop.Step, turn.value(step))
	}
	loop.Body = turn.nested(stmt.Body)
	if !bodyFirst && loop.Cond != nil && slices.ContainsFunc(turn.block.Locals, func(l *ir.Local) bool { return l.Captured }) {
		turn.emit(&ir.If{At: loop.At, Cond: s.not(loop.Cond), Then: &ir.Break{At: loop.At}}, loop.Body)
		loop.Cond, loop.Body = nil, turn.block // so that each turn's lambdas get their own
	} else {
		outer.block.Locals = append(outer.block.Locals, turn.block.Locals...)
	}
	outer.emit(loop)
	s.emit(outer.block)
}

func (s *scope) label(name string) *ir.Label {
	for f := s.frame; f != nil; f = f.parent {
		if label := f.labels[name]; label != nil {
			return label
		}
	}
	return nil
}

func (s *scope) jump(stmt *syntax.Jump) {
	at := ir.At(lineOf(stmt))
	switch stmt.Kind {
	case syntax.Break:
		s.emit(&ir.Break{At: at})
	case syntax.Continue:
		s.emit(&ir.Continue{At: at})
	case syntax.Return, syntax.YieldBreak:
		s.returnValue(lineOf(stmt), stmt.X)
	case syntax.YieldReturn:
		item := s.basic(types.Object)
		if result := s.function.Result; result != nil && len(result.Args) == 1 {
			item = result.Args[0]
		}
		s.emit(&ir.Yield{At: at, Value: s.valueAs(stmt.X, item)})
	default:
		to := s.label(stmt.Label)
		if stmt.Kind != syntax.Goto {
			to = s.caseLabel(stmt.X)
		}
		if to == nil {
			s.do(s.unsupported(lineOf(stmt), "a goto whose target was not found"))
			return
		}
		s.emit(&ir.Goto{At: at, To: to})
	}
}

func (s *scope) returnValue(line int, x syntax.Expr) {
	made := &ir.Return{At: ir.At(line)}
	switch returned := s.function.returned; {
	case x == nil:
	case returned == nil:
		made.Value = s.expr(x)
		s.function.returns = append(s.function.returns, made)
	case returned.Kind == types.Void: // async Task F() => G();
		s.do(s.value(x))
	default:
		made.Value = s.valueAs(x, returned)
	}
	s.emit(made)
}
