package bind

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// maxTrials bounds how often one member's lambdas are bound, as nested overloads multiply that.
const maxTrials = 5000

// member is what all the code of one method or initializer shares.
type member struct {
	*Binder
	inPassing    bool // its syntax is not to be kept
	symbol       *types.Symbol
	functions    []*ir.Function // its own, its lambdas and its local functions
	locals       int
	trials       int
	defaults     int                 // how many default arguments are being bound, one within the other
	localValues  map[*ir.Local]int64 // of its integer constants
	evaluating   *evaluation         // the constants that wait for this one
	genericCalls []genericCall
	inParams     []*ir.Local
}

// function is the method, lambda or local function that code is in.
type function struct {
	*ir.Function
	returned *types.Type  // what a return converts to; nil while a lambda is on trial
	returns  []*ir.Return // of a lambda on trial, not yet converted
}

// frame is one block's declarations.
type frame struct {
	parent *frame
	block  *ir.Block
	names  map[string]*declared
	labels map[string]*ir.Label
}

// declared is a local variable, constant or function.
type declared struct {
	local    *ir.Local
	in       *function
	constant *ir.Const

	signature *types.Method
	body      *ir.Function
}

// scope is a place in a member's code. It is copied to change any of it.
type scope struct {
	*member
	*frame
	function *function
	types    types.Scope
	checked  bool
	receiver ir.Expr    // what the nearest ?. found not to be null
	caught   *ir.Local  // the exception of the nearest catch
	cases    *switching // of the nearest switch statement
}

func (b *Binder) newMember(symbol *types.Symbol, at types.Scope, f *ir.Function) *scope {
	s := &scope{member: &member{Binder: b, symbol: symbol}, types: at}
	f.Line = symbol.Line
	return s.enterFunction(f)
}

// enterFunction returns the scope of the body of f, whose Result may be set later.
func (s *scope) enterFunction(f *ir.Function) *scope {
	inner := s.enter(f.Line)
	inner.function, inner.caught, inner.cases = &function{Function: f}, nil, nil
	f.Path, f.Body = s.types.File().Path, inner.block
	if s.function != nil {
		f.Method, f.Field = s.function.Method, s.function.Field
	}
	s.functions = append(s.functions, f)
	return inner
}

// enter returns the scope of a new block.
func (s *scope) enter(line int) *scope {
	inner := *s
	inner.frame = &frame{parent: s.frame, block: &ir.Block{At: ir.At(line)}}
	return &inner
}

func (s *scope) emit(stmts ...ir.Stmt) { s.block.Stmts = append(s.block.Stmts, stmts...) }

func (s *scope) do(x ir.Expr) { s.emit(&ir.Do{At: ir.At(x.Line()), X: x}) }

// finish completes the member whose outermost scope is s.
func (s *scope) finish() *ir.Function {
	for _, f := range s.functions {
		f.Locals = s.locals
	}
	s.instantiateLocalFunctions()
	return s.function.Function
}

func (s *scope) finishWith(result ir.Expr) *ir.Function {
	s.emit(&ir.Return{At: ir.At(s.function.Line), Value: result})
	return s.finish()
}

func (s *scope) newLocal(name string, t *types.Type) *ir.Local {
	s.locals++
	return &ir.Local{Name: name, Type: t, Index: s.locals - 1}
}

func (s *scope) name(name string, d *declared) {
	if s.names == nil {
		s.names = map[string]*declared{}
	}
	d.in, s.names[name] = s.function, d
}

// declare adds a variable to the block.
func (s *scope) declare(line int, name string, t *types.Type) *ir.LocalRef {
	local := s.newLocal(name, t)
	s.block.Locals = append(s.block.Locals, local)
	if name != "" {
		s.name(name, &declared{local: local})
	}
	return localRef(line, local)
}

// designate is declare where the name _ discards.
func (s *scope) designate(line int, name string, t *types.Type) *ir.LocalRef {
	if name == "_" {
		name = ""
	}
	return s.declare(line, name, t)
}

func (s *scope) temporary(line int, t *types.Type) *ir.LocalRef { return s.declare(line, "", t) }

// declareParams gives the function its parameters. One marked in is passed as a copy.
func (s *scope) declareParams(params []*types.Param) {
	for _, p := range params {
		local := s.newLocal(p.Name, p.Type)
		local.ByRef = p.Ref == types.Ref || p.Ref == types.Out
		s.function.Params = append(s.function.Params, local)
		if p.Ref == types.In {
			s.inParams = append(s.inParams, local)
		}
	}
	s.nameParams(params)
}

// nameParams makes the function's parameters known in this block by the names in params.
func (s *scope) nameParams(params []*types.Param) {
	for n, p := range params {
		s.name(p.Name, &declared{local: s.function.Params[n]})
	}
}

func (s *scope) find(name string) *declared {
	for f := s.frame; f != nil; f = f.parent {
		if d := f.names[name]; d != nil {
			return d
		}
	}
	return nil
}

// isVar reports whether a declaration leaves its type to be inferred.
func (s *scope) isVar(written syntax.Type) bool {
	if nullable, ok := written.(*syntax.NullableType); ok {
		written = nullable.Element
	}
	named, ok := written.(*syntax.NamedType)
	return written == nil || ok && named.Name == "var" && named.Qualifier == nil
}

func lineOf(n syntax.Node) int { return int(n.Position().Line) }
