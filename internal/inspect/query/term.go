package query

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/parser/lexer"

	"github.com/unity2data/unity2data/internal/compute/formula"
)

// term is one formula of a query.
type term struct {
	flag, typed string // all of the flag that it is a part of
	text        string
	label       string // the name of its column
	descending  bool
	// formula has a name in the place of each call of a statistic.
	formula    *formula.Formula
	statistics map[string]*statistic
	names      []string         // the other names that it reads, but for classes
	labels     map[string]*term // those of names that stand for another term
	hasOr      bool
	inner      bool // it is a statistic's argument
}

func (t *term) errorf(format string, args ...any) error {
	return fmt.Errorf("%s '%s': %s", t.flag, t.typed, fmt.Sprintf(format, args...))
}

// walk visits t and the arguments of its statistics, at any depth.
func (t *term) walk(visit func(*term)) {
	visit(t)
	for i := range len(t.statistics) {
		for _, arg := range t.statistics[statisticName(i)].args {
			arg.walk(visit)
		}
	}
}

func statisticName(i int) string { return "$statistic" + strconv.Itoa(i) }

// compiler turns the text of flags into terms.
type compiler struct {
	scope formula.Scope
	// labelled holds the terms that --select and --group-by give a name.
	labelled map[string]*term
}

// list reads the comma-separated formulas of a flag that may be repeated.
func (c *compiler) list(flag string, typed []string) ([]*term, error) {
	var terms []*term
	for _, text := range typed {
		for _, item := range lex(text).split(",") {
			label, rest, named := item.labelled()
			descending := false
			if flag == sortFlag {
				rest, descending = item.descending()
			}
			t, err := c.compile(flag, rest)
			if err != nil {
				return nil, err
			}
			if label == countName+"()" {
				label, named = countName, true
			}
			t.label, t.descending, terms = label, descending, append(terms, t)
			if named && flag != sortFlag {
				c.labelled[label] = t
			}
		}
	}
	return terms, nil
}

func (c *compiler) compile(flag string, p phrase) (*term, error) {
	t := &term{flag: flag, typed: string(p.text), text: p.String(), statistics: map[string]*statistic{}, labels: map[string]*term{}}
	t.hasOr = slices.ContainsFunc(p.tokens, func(token lexer.Token) bool { return token.Is(lexer.Operator, "or", "||") })
	text := p.replaceCalls(func(found call) string {
		s := c.statistic(flag, found)
		if s == nil {
			return ""
		}
		name := statisticName(len(t.statistics))
		t.statistics[name] = s
		return name
	})
	var mistakes []formula.Mistake
	if t.formula, mistakes = formula.Parse(text); t.formula == nil {
		return nil, t.errorf("%s", mistakes[0].Message)
	}
	// Only the objects can tell whether a name is a field, so every name passes here.
	names := t.formula.Names()
	if mistakes, _ := t.formula.Check(formula.Scope{Variables: names, Functions: c.scope.Functions}); len(mistakes) > 0 {
		return nil, t.errorf("%s", mistakes[0].Message)
	}
	_, classes := t.formula.Check(c.scope)
	t.names = slices.DeleteFunc(names, func(name string) bool {
		return t.statistics[name] != nil || formula.IsPredefined(name) && !slices.Contains(c.scope.Variables, name) ||
			slices.ContainsFunc(classes, func(class formula.ClassName) bool { return strings.HasPrefix(class.Name+".", name+".") })
	})
	return t, nil
}

// statistic returns nil for a call that is no statistic's, or whose arguments
// cannot stand alone, as # cannot. That is left to the formula.
func (c *compiler) statistic(flag string, found call) *statistic {
	if !isStatistic(found.function, len(found.args)) || c.scope.Functions[found.function] != nil {
		return nil
	}
	s := &statistic{function: found.function}
	for _, arg := range found.args {
		t, err := c.compile(flag, arg)
		if err != nil {
			return nil
		}
		t.inner, s.args = true, append(s.args, t)
	}
	return s
}
