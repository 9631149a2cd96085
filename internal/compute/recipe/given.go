package recipe

import (
	"regexp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// given is a formula that stands for a member of the game's C#.
type given struct {
	member    located
	formula   *expression
	unit, doc string
}

var memberName = regexp.MustCompile(`^[\pL_][\pL\p{Nd}_<>, ]*(\.[\pL_][\pL\p{Nd}_<>, ]*)*\.[\pL_][\pL\p{Nd}_]*$`)

func (r *reader) givens(n *node, scope formula.Scope) []given {
	var all []given
	for _, e := range r.entries(n, "given") {
		if !memberName.MatchString(e.name) {
			r.fail(diag.RecipeKey, e.key, "%q cannot name an entry of `given`: write a class and its member, such as Random.value", e.name)
		}
		g, stated, what := given{member: located{e.name, start(e.key)}}, e.value, "the `given` entry "+e.name
		if isLongForm(stated) {
			keys := r.object(stated, what, assumptionKeys())
			r.require(stated, what, keys, "value")
			stated, g.unit, g.doc = keys["value"], r.unit(keys["unit"]), r.text(keys["doc"], "doc")
		}
		if g.formula = r.expression(stated, what); g.formula != nil {
			r.check(g.formula, scope)
			all = append(all, g)
		}
	}
	return all
}

// newEvaluator returns an evaluator with the recipe's functions and `given` entries.
func (r *run) newEvaluator(searchable func(path string) bool) *formula.Evaluator {
	formulas := map[string]*formula.Formula{}
	for _, g := range r.givens {
		formulas[g.member.text] = g.formula.Formula
	}
	evaluator := formula.NewEvaluator(r.project, r.functions, searchable)
	evaluator.Give(formula.Given{Formulas: formulas, Variables: func(name string) (formula.Value, bool) {
		v, ok := r.assumed[name]
		return v, ok
	}})
	return evaluator
}

// computeGivens finds each entry's value and evidence, for the records that rest on it.
func (r *run) computeGivens() {
	r.stated, r.given = slices.Clone(r.Assumptions), map[string]*computed{}
	for _, g := range r.givens {
		f := (&job{run: r, spec: &tableSpec{}, evaluator: r.evaluator}).newFrame(formula.Value{})
		c := f.evaluate(g.formula)
		f.flushWarnings("given " + g.member.text)
		r.given[g.member.text] = c
		r.stated = append(r.stated, table.Assumption{
			Name: g.member.text, Value: c.value.Data(), Default: c.value.Data(), Unit: g.unit, Doc: g.doc, Line: g.member.at.line, Given: true,
		})
	}
}

// warnOfIdleGivens reports entries that no code can use. A class with no source may have any member.
func (r *run) warnOfIdleGivens() {
	for _, g := range r.givens {
		dot := strings.LastIndexByte(g.member.text, '.')
		class, _, _ := strings.Cut(g.member.text[:dot], "<")
		if problem := idleReason(r.project.Code().Universe(), class, g.member.text[dot+1:]); problem != "" {
			r.report(diag.Warning, diag.UnknownName, g.member.at, "this entry of `given` stands for nothing: %s", problem)
		}
	}
}

func idleReason(u *types.Universe, class, member string) string {
	var names []string
	classes := u.Named(class)
	for _, t := range classes {
		if len(t.Lookup(member)) > 0 || (t.Library || t.HasMissingBase()) && isMentioned(u, member) {
			return ""
		}
		names = append(names, t.MemberNames()...)
	}
	if len(classes) > 0 {
		return class + " has no member " + member + wording.Hint(member, names)
	}
	for _, name := range []string{class[strings.LastIndexByte(class, '.')+1:], member} {
		if !isMentioned(u, name) {
			for _, t := range slices.Concat(u.Types(), u.LibraryTypes()) {
				names = append(names, t.Name)
			}
			return "the project's C# never names " + name + wording.HintIfAbsent(class, names)
		}
	}
	return ""
}

func isMentioned(u *types.Universe, name string) bool {
	return slices.ContainsFunc(u.Types(), func(t *types.Type) bool {
		return slices.ContainsFunc(t.Parts, func(part *syntax.TypeDecl) bool { return part.File.Mentions(name) })
	})
}
