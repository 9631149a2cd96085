// Package query answers a question about the objects of a class, or the records
// of a table. docs/query.md describes the questions.
package query

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/compute/workspace"
)

// The flags, as errors name them.
const (
	whereFlag  = "--where"
	selectFlag = "--select"
	sortFlag   = "--sort"
	groupFlag  = "--group-by"
)

// Question holds formulas as they were typed. All but those of Where may be lists.
type Question struct {
	From                         string // a table, or else a class
	Where, Select, Sort, GroupBy []string
	Limit                        *int
	Nested                       bool // of a class, also the copies inside other prefabs
	Narrow                       bool // with no Select, keep only the fields that fit a terminal
}

// Answer is a table, with what a reader must know to trust it.
type Answer struct {
	Table *table.Table
	// Searched records were looked at, and gave Matched rows before the limit.
	Searched, Matched int
	Diagnostics       diag.List

	leftOut int // the records whose condition is unknown
	hidden  int // the fields that Narrow left out
	summary bool
	chosen  bool     // the columns were asked for
	asked   []string // the fields that the question names
}

// query is a Question at work.
type query struct {
	compiler
	name        string
	ofClass     bool
	rows        *recipe.Rows
	records     []*record
	assumptions []table.Assumption

	conditions           []*condition
	columns, sorts, keys []*term

	meanings map[string]meaning
	formulas map[string]*formula.Formula
	doubts   doubts
}

// Ask answers a question. The error says what is wrong with it.
func Ask(w *workspace.Workspace, question Question) (*Answer, error) {
	q := &query{name: question.From, meanings: map[string]meaning{}, formulas: map[string]*formula.Formula{}}
	if err := q.open(w, question); err != nil {
		return nil, err
	}
	if err := q.read(question); err != nil {
		return nil, err
	}
	answer, err := q.answer(question.Limit)
	if err != nil {
		return nil, err
	}
	if question.Narrow && !answer.chosen {
		answer.narrow()
	}
	answer.Diagnostics = q.diagnostics(w, answer.Table)
	return answer, nil
}

func (q *query) open(w *workspace.Workspace, question Question) (err error) {
	var tables []string
	if w.Recipe != nil {
		tables, q.assumptions = w.Recipe.TableNames(), w.Recipe.Assumptions
	}
	from := w.Recipe.Each(q.name, w.Options.Scenes, question.Nested)
	if q.ofClass = !slices.Contains(tables, q.name); !q.ofClass {
		if from = w.Recipe.Only(q.name); question.Nested {
			return fmt.Errorf("--nested is for a class; the table %s has its own `nested` in the recipe", q.name)
		}
	}
	if q.rows, err = from.Rows(w.Project, w.Selection()); err != nil {
		return err
	}
	if known := w.Project.Code().KnownNames(); q.ofClass && len(q.rows.Rows) == 0 && !slices.Contains(known, q.name) {
		return fmt.Errorf("there is no table, class or engine type called %q%s", q.name, wording.Hint(q.name, slices.Concat(tables, known)))
	}
	for _, row := range q.rows.Rows {
		q.records = append(q.records, &record{row, map[string]formula.Value{}})
	}
	return nil
}

// read turns the flags into terms, and checks their names.
func (q *query) read(question Question) (err error) {
	q.compiler = compiler{scope: q.rows.Scope, labelled: map[string]*term{}}
	if q.keys, err = q.list(groupFlag, question.GroupBy); err != nil {
		return err
	}
	if len(q.keys) > 0 && len(question.Select) == 0 {
		question.Select = []string{"count()"}
	}
	if q.columns, err = q.list(selectFlag, question.Select); err != nil {
		return err
	}
	if q.sorts, err = q.list(sortFlag, question.Sort); err != nil {
		return err
	}
	for _, text := range question.Where {
		c, err := q.condition(lex(text))
		if err != nil {
			return err
		}
		q.conditions = append(q.conditions, c.conjuncts()...)
	}
	for i, t := range q.columns {
		if slices.ContainsFunc(q.columns[:i], func(earlier *term) bool { return earlier.label == t.label }) {
			return t.errorf("there is already a column called %s", t.label)
		}
	}
	for _, t := range slices.Concat(q.keys, q.columns, q.sorts, termsOf(q.conditions...)) {
		if err := q.resolve(t); err != nil {
			return err
		}
	}
	return nil
}
