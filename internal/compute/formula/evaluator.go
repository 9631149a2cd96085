package formula

import (
	"sync"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/host"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// Evaluator runs formulas over one project. It is safe for concurrent use.
type Evaluator struct {
	index     *engine.Index
	functions map[string]*Function
	builtins  map[string]builtin
	given     Given
	game      func() *host.Game

	sharedParts parallel.Memo[ast.Node, *Shared]
	classHints  parallel.Memo[string, string]
	declared    parallel.Memo[string, bool]    // by member
	misspelt    parallel.Memo[[2]string, bool] // by class and field
}

// NewEvaluator returns an evaluator that knows the recipe's functions. The
// searches objects, referrer and referrers look only at the paths that in
// accepts; nil accepts every path but scenes.
func NewEvaluator(p *project.Project, functions map[string]*Function, in func(path string) bool) *Evaluator {
	e := &Evaluator{index: engine.NewIndex(p, in), functions: functions, builtins: builtins()}
	e.game = sync.OnceValue(func() *host.Game { return host.NewGame(e.index) })
	return e
}

// Give sets what stands for members of the game's C#, before anything is evaluated.
func (e *Evaluator) Give(given Given) { e.given = given }

// Result is a formula's value, and the evidence for it.
type Result struct {
	Value Value
	// Inputs are the stored values that this formula itself read, once each and
	// in order. Those behind a variable belong to that variable's Result.
	Inputs []provenance.Input
	Uses   []string          // the variables that it read, once each and in order
	Code   []provenance.Line // the C# that its own calls passed the value through
	Given  []string          // the keys of Given that those rest on
	// Searched is set if it asked the project for an object or a setting, which may read no stored value.
	Searched bool
	// Warnings say what went wrong: a missing field, a member of none, a wrong
	// type, a division by zero, no or several matches, an exceeded limit.
	Warnings []Mistake
	Exceeded bool // the one warning is of a limit
	// Shared are the parts that were computed once for all records, whose evidence is their own.
	Shared []*Shared
	Filled string // the formula with the values that it read filled in, and "…" for each branch not taken
}

// Eval computes f. variables is asked only for the names that are really read,
// and may itself call Eval, so a recipe can compute its fields on demand.
func (e *Evaluator) Eval(f *Formula, variables func(name string) (Value, bool)) Result {
	return e.NewSession().Eval(f, variables)
}

// Eval is as the Evaluator's.
func (s *Session) Eval(f *Formula, variables func(name string) (Value, bool)) Result {
	w := &walker{env: s.newEnv(), formula: f, running: f, variables: variables}
	return w.result(f.root)
}

func (w *walker) result(node ast.Node) Result {
	v := w.eval(node)
	if !w.isShared(v) {
		w.recordResult(v)
	}
	if w.exceeded != nil {
		v, w.warnings = w.stopped(), []Mistake{*w.exceeded}
	}
	return Result{
		Value: v, Inputs: w.inputs.Inputs(), Uses: w.uses, Code: w.inputs.Lines(), Given: w.givenUsed,
		Searched: w.searched || w.calledCode, Warnings: w.warnings, Exceeded: w.exceeded != nil, Shared: w.sharedUsed,
		Filled: w.formula.fill(w.fillings),
	}
}

// env is all that an operator or a built-in function has of its evaluation.
type env struct {
	*Session
	meter
	inputs provenance.Log
	unity  *engine.Reader

	sequence   *moment // inside after(...), what the calls so far have left
	givenUsed  []string
	calledCode bool
}

func (s *Session) newEnv() *env {
	created := &env{Session: s, meter: meter{typos: map[Mistake]bool{}}}
	created.unity = s.index.NewReader(&created.inputs, &created.meter)
	return created
}
