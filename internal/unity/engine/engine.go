// Package engine answers from a project's files what Unity's API would answer
// in the running game: searches, names, transforms, layers, settings and curves.
// Formulas and the game's own C# both ask here, so they cannot disagree.
package engine

import (
	"fmt"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
	"github.com/unity2data/unity2data/internal/unity/provenance"
)

// Index holds what every evaluation over a project can share. It is safe for concurrent use.
type Index struct {
	Project    *project.Project
	searchable func(path string) bool

	classes    parallel.Memo[string, Matches]
	inFiles    parallel.Memo[[2]string, Matches] // by file and class
	references parallel.Memo[string, referenceIndex]
	keyed      parallel.Memo[project.Key, map[string]*project.KeyedReference]
	data       parallel.Memo[DataFile, parsedData]
	settings   parallel.Memo[string, value.Value]
	large      largeObjects
}

// NewIndex returns an index whose project-wide searches look only at the paths
// that searchable accepts; nil accepts every path but scenes.
func NewIndex(p *project.Project, searchable func(path string) bool) *Index {
	if searchable == nil {
		searchable = func(path string) bool { return !project.IsScene(path) }
	}
	return &Index{Project: p, searchable: searchable}
}

// Budget bounds the work of an evaluation. A search that outruns it returns
// what it has, which the budget's owner must then discard.
type Budget interface {
	// Spend charges for work, and reports whether the evaluation may go on.
	Spend(steps int) bool
}

// Reader reads a project for one evaluation, and logs the values that its answers rest on.
type Reader struct {
	*Index
	Log     *provenance.Log
	budget  Budget
	objects map[project.Key]*Object
}

// NewReader returns a reader that records in log and charges to budget.
func (x *Index) NewReader(log *provenance.Log, budget Budget) *Reader {
	return &Reader{Index: x, Log: log, budget: budget}
}

// NewOutputReader returns a reader for an output, whose work the asset's size bounds and whose log nobody reads.
func (x *Index) NewOutputReader() *Reader { return x.NewReader(new(provenance.Log), unlimited{}) }

type unlimited struct{}

func (unlimited) Spend(int) bool { return true }

// Failure says why a question has no answer.
type Failure struct {
	value.Why
	// Mistake marks a question that is wrong for this project, which deserves a
	// warning, as opposed to one that the files merely do not settle.
	Mistake bool
}

func unknown(code value.Code, subject, text string) *Failure {
	return &Failure{Why: value.Why{Code: code, Subject: subject, Text: text}}
}

func because(why *value.Why) *Failure {
	if why == nil {
		return nil
	}
	return &Failure{Why: *why}
}

func mistake(code value.Code, subject, format string, args ...any) *Failure {
	return &Failure{Why: value.Why{Code: code, Subject: subject, Text: fmt.Sprintf(format, args...)}, Mistake: true}
}
