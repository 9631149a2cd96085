package draft

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/draft/trace"
	"github.com/unity2data/unity2data/internal/draft/weapon"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// givenEntry is a line of the recipe's `given`.
type givenEntry = trace.Given

// prover picks, for each stat of each record, a formula that is seen to give the traced value.
type prover struct {
	evaluator *formula.Evaluator
	bound     map[*record]func(string) formula.Result
	offered   []givenEntry
	given     []givenEntry   // those that the chosen formulas rest on
	failures  map[string]int // of the calls that have never worked
}

func newProver(p *project.Project, records []*record) *prover {
	v := &prover{evaluator: formula.NewEvaluator(p, nil, nil), bound: map[*record]func(string) formula.Result{}, failures: map[string]int{}}
	given := map[string]*formula.Formula{}
	for _, r := range records {
		for _, c := range statColumns() {
			if stat := r.Stats[weapon.Stat(c.name)]; stat != nil {
				for _, entry := range stat.Givens {
					if parsed, _ := formula.Parse(entry.Formula); parsed != nil && given[entry.Member] == nil {
						given[entry.Member], v.offered = parsed, append(v.offered, entry)
					}
				}
			}
		}
	}
	v.evaluator.Give(formula.Given{Formulas: given})
	return v
}

func (v *prover) result(r *record, text string) formula.Result {
	if v.bound[r] == nil {
		v.bound[r] = r.Root.Bind(v.evaluator)
	}
	return v.bound[r](text)
}

func (v *prover) compute(r *record, text string) value.Value { return v.result(r, text).Value.Data() }

// formulaFor prefers a call of the C# to a copy of its arithmetic.
func (v *prover) formulaFor(r *record, stat weapon.Stat) string {
	const maxFailures = 2
	traced := r.Stats[stat]
	switch {
	case traced == nil:
		return none
	case traced.Kind == trace.Unknown:
		return unresolvedFormula(traced.Why)
	case traced.Kind != trace.Number || stat == weapon.DPS && !traced.Has(trace.Computed):
		return traced.Formula
	}
	if traced.Has(trace.Computed) {
		for _, call := range traced.Calls {
			if v.failures[call] >= maxFailures {
				continue
			} else if v.reads(r, call, traced.Formula) && v.gives(r, call, traced.Number) {
				v.failures[call] = -len(v.bound)
				return call
			}
			v.failures[call]++
		}
	}
	if !v.gives(r, traced.Formula, traced.Number) {
		return unresolvedFormula("the code leads to " + traced.String() + ", but no formula was found that gives it")
	}
	return traced.Formula
}

func (v *prover) gives(r *record, text string, want float64) bool {
	result := v.result(r, text)
	if got := result.Value.Data(); !got.IsNumber() || !trace.Near(got.Float(), want) || len(result.Warnings) > 0 {
		return false
	}
	for _, entry := range v.offered {
		if slices.Contains(result.Given, entry.Member) && !slices.Contains(v.given, entry) {
			v.given = append(v.given, entry)
		}
	}
	slices.SortFunc(v.given, func(a, b givenEntry) int { return cmp.Compare(a.Member, b.Member) })
	return true
}

// reads reports whether a call reads each stored number that a formula does, so that it does not give the same by chance.
func (v *prover) reads(r *record, call, spelled string) bool {
	read := v.result(r, call).Inputs
	return !slices.ContainsFunc(v.result(r, spelled).Inputs, func(in provenance.Input) bool {
		return in.Value.IsNumber() && in.Value.Float() != 0 && !slices.ContainsFunc(read, func(other provenance.Input) bool { return other.Origin == in.Origin })
	})
}
