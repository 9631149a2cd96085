package recipe

import (
	"maps"
	"slices"
	"sync"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Result is what a recipe computes from one project.
type Result struct {
	Tables []*table.Table // in the recipe's order
	// Diagnostics are sorted and not yet filtered by Options.Ignores. They
	// include an error for each value outside its column's type or bounds. The
	// project keeps those about its own files.
	Diagnostics diag.List
	// Reached holds the sorted paths of the files that records come from, read
	// inputs from, or refer to.
	Reached []string
}

// run is one recipe at work on one project.
type run struct {
	*Recipe
	project   *project.Project
	selection Selection
	assumed   map[string]formula.Value
	stated    []table.Assumption // the assumptions, and then the entries of `given`
	given     map[string]*computed
	// evaluator serves every table that names no scenes, so they share its caches.
	evaluator   *formula.Evaluator
	diagnostics diag.Collector

	mu      sync.Mutex
	reached map[string]bool
}

// Run computes the tables. The selection says which assets may give records;
// formulas still see the rest, so it never changes a value. The error is a
// diag.List of the types that the recipe names and the project's C# lacks.
func (r *Recipe) Run(p *project.Project, selection Selection) (*Result, error) {
	types, err := r.resolveTypes(p)
	if err != nil {
		return nil, err
	}
	run := r.newRun(p, selection)
	run.diagnostics.Add(r.unmet(p)...)
	run.diagnostics.Add(r.CheckLinks(p)...)
	run.warnOfUnknownCodes()
	run.warnOfUnknownClasses()
	run.warnOfIdleGivens()
	tables := parallel.Map(r.tables, func(spec *tableSpec) *table.Table { return run.newJob(spec).compute(types) })
	return &Result{Tables: tables, Diagnostics: run.diagnostics.List(), Reached: slices.Sorted(maps.Keys(run.reached))}, nil
}

func (r *Recipe) newRun(p *project.Project, selection Selection) *run {
	run := &run{
		Recipe: r, project: p, selection: selection, assumed: map[string]formula.Value{},
		reached: map[string]bool{},
	}
	for _, a := range r.Assumptions {
		run.assumed[a.Name] = formula.FromData(a.Value)
	}
	run.evaluator = run.newEvaluator(nil)
	run.computeGivens()
	return run
}

func (r *run) report(severity diag.Severity, code diag.Code, at position, format string, args ...any) {
	r.diagnostics.Add(r.listing.diagnostic(severity, code, at, format, args...))
}
