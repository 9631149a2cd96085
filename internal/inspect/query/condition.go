package query

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/expr-lang/expr/parser/lexer"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
)

// condition is a formula, or several joined by `and` or by `or`. Each part is
// computed alone, so that one which settles the matter does so wherever it
// stands, even after a part that names a field which the record lacks.
type condition struct {
	term  *term
	parts []*condition
	any   bool // one of the parts is enough
}

func (c *compiler) condition(p phrase) (*condition, error) {
	for p.is(0, lexer.Bracket, "(") && p.next(0) == len(p.tokens) && p.is(len(p.tokens)-1, lexer.Bracket, ")") {
		p = p.part(1, len(p.tokens)-1)
	}
	parts, isAny := p.split("or", "||"), true
	if len(parts) == 1 {
		parts, isAny = p.split("and", "&&"), false
	}
	if bindsLooser := len(p.split("?", "?:", "let", "|", "if")) > 1; len(parts) == 1 || bindsLooser || slices.ContainsFunc(parts, phrase.isEmpty) {
		t, err := c.compile(whereFlag, p)
		return &condition{term: t}, err
	}
	joined := &condition{any: isAny}
	for _, part := range parts {
		inner, err := c.condition(part)
		if err != nil {
			return nil, err
		}
		joined.parts = append(joined.parts, inner)
	}
	return joined, nil
}

// conjuncts returns conditions that must all hold for c to.
func (c *condition) conjuncts() []*condition {
	if c.term != nil || c.any {
		return []*condition{c}
	}
	return c.parts
}

func termsOf(conditions ...*condition) []*term {
	var terms []*term
	for _, c := range conditions {
		if terms = append(terms, termsOf(c.parts...)...); c.term != nil {
			terms = append(terms, c.term)
		}
	}
	return terms
}

// test returns true, false or an unknown.
func (c *condition) test(l *line) (value.Value, error) {
	if c.term != nil {
		v := l.eval(c.term)
		truth, fits := table.Type{Kind: kind.Bool}.Fit(v.Data())
		if !fits {
			return truth, c.term.errorf("it must be true or false, but is %s for %s", v, l.Name)
		}
		if truth.Kind() == value.None {
			truth = value.OfBool(false)
		}
		return truth, nil
	}
	verdict := value.OfBool(!c.any)
	for _, part := range c.parts {
		truth, err := part.test(l)
		if err != nil || truth.Kind() == value.Bool && truth.Bool() == c.any {
			return truth, err
		}
		if truth.Kind() == value.Unknown {
			verdict = truth
		}
	}
	return verdict, nil
}

// filter returns the lines that are known to meet the conditions on groups, or else those on records.
func (q *query) filter(lines []*line, areGroups bool) ([]*line, error) {
	all := condition{parts: slices.DeleteFunc(slices.Clone(q.conditions), func(c *condition) bool {
		return slices.ContainsFunc(termsOf(c), q.concernsGroups) != areGroups
	})}
	var kept []*line
	var first value.Why
	mistakes := 0
	for _, l := range lines {
		switch truth, err := all.test(l); {
		case err != nil:
			return nil, err
		case truth.Kind() == value.Unknown:
			q.doubts.leaveOut(&l.Record, truth.Why())
			if why := truth.Why(); why.Code == value.FormulaError || why.Code == value.MissingField {
				first, mistakes = cmp.Or(first, why), mistakes+1
			}
		case truth.Bool():
			kept = append(kept, l)
		}
	}
	if len(lines) > 0 && mistakes == len(lines) {
		return nil, fmt.Errorf("%s cannot be computed for any record; for %s, %s", whereFlag, lines[0].Name, first.Text)
	}
	return kept, nil
}
