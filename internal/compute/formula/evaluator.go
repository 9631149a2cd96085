package formula

import (
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Evaluator runs formulas over one project. It is safe for concurrent use.
type Evaluator struct {
	project   *project.Project
	functions map[string]*Function
	in        func(path string) bool
	builtins  map[string]builtin

	classes    parallel.Memo[string, matches]
	references parallel.Memo[string, referenceIndex]
	classHints parallel.Memo[string, string]
	misspelt   parallel.Memo[[2]string, bool] // by class and field
	settings   parallel.Memo[string, Value]
}

// NewEvaluator returns an evaluator that knows the recipe's functions. The
// searches objects, referrer and referrers look only at the paths that in
// accepts; nil accepts every path but scenes.
func NewEvaluator(p *project.Project, functions map[string]*Function, in func(path string) bool) *Evaluator {
	if in == nil {
		in = func(path string) bool { return !project.IsScene(path) }
	}
	return &Evaluator{project: p, functions: functions, in: in, builtins: builtins()}
}

// Result is a formula's value, and the evidence for it.
type Result struct {
	Value Value
	// Inputs are the stored values that this formula itself read, once each and
	// in order. Those behind a variable belong to that variable's Result.
	Inputs []Input
	Uses   []string // the variables that it read, once each and in order
	// Searched is set if it asked the project for an object or a setting, which may read no stored value.
	Searched bool
	// Warnings say what went wrong: a missing field, a member of none, a wrong
	// type, a division by zero, no or several matches, an exceeded limit.
	Warnings []Mistake
	Filled   string // the formula with the values that it read filled in, and "…" for each branch not taken
}

// Input is one stored value that a formula read: a scalar, a reference, or a
// whole vector, curve or packed list.
type Input struct {
	Origin value.Origin
	Object *project.Object // nil for a setting or a constant
	// Field is the path on Object or in the settings file, such as "burst.count",
	// or a constant's name. The size of a list is its path plus ".length". For a
	// whole vector it is the vector's path, so an override of "offset.x" concerns
	// the input "offset".
	Field string
	Value value.Value // as stored, so a vector is a struct
}

// Eval computes f. variables is asked only for the names that are really read,
// and may itself call Eval, so a recipe can compute its fields on demand.
func (e *Evaluator) Eval(f *Formula, variables func(name string) (Value, bool)) Result {
	r := &run{
		Evaluator: e, variables: variables, formula: f,
		objects: map[objectKey]Value{}, recorded: map[inputKey]bool{}, typos: map[Mistake]bool{},
	}
	v := r.eval(f.root)
	r.recordResult(v)
	if r.exceeded != nil {
		v, r.warnings = Unknown(value.LimitExceeded, "", r.exceeded.Message), []Mistake{*r.exceeded}
	}
	return Result{Value: v, Inputs: r.inputs, Uses: r.uses, Searched: r.searched, Warnings: r.warnings, Filled: f.fill(r.fillings)}
}
