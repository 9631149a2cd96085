// Package history follows one record of a table along a repository's commits.
package history

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Request names a record.
type Request struct {
	Dir    string
	Record string // TABLE/RECORD, by name or id
	Field  string // "" for every field
	Flags  workspace.Flags
	// Progress, if not nil, is called after each commit.
	Progress func(stage string, done, total int)
}

// History is the commits that changed a record's stats.
type History struct {
	Table, ID, Record string // Record is its name where it was found
	Columns           []table.Column
	Entries           []Entry // oldest first
	Notes             []string
	Diagnostics       diag.List
}

// Entry is the record as one commit left it.
type Entry struct {
	Commit
	Kind           diff.Kind // Added, Changed or Removed
	Record, Source string
	Values         []value.Value // one per column; none when removed
	Changes        []diff.Change
	Causes         []diff.Cause // of a record that was added or removed
	// Skipped are the commits just before this one at which the record is unknown, oldest first. The change may be theirs.
	Skipped []Commit
}

// Commit identifies a commit.
type Commit struct {
	ID, Date, Subject string
	Time              time.Time // the author's, in the author's zone
}

// Short returns the id as people quote it.
func (c Commit) Short() string { return c.ID[:min(len(c.ID), 8)] }

// Follow computes a record's history under the working tree's recipe.
func Follow(request Request) (*History, error) {
	tableName, recordName, ok := strings.Cut(request.Record, "/")
	if !ok || tableName == "" || recordName == "" {
		return nil, fmt.Errorf("%q is not TABLE/RECORD, such as weapons/Rifle", request.Record)
	}
	repository, err := source.OpenRepository(request.Dir)
	if err != nil {
		return nil, err
	}
	defer repository.Close()
	request.Flags.Shared = &project.Shared{}
	w := &walk{Request: request, repository: repository, History: History{Table: tableName}}
	current, err := w.openCurrent()
	if err != nil {
		return nil, err
	}
	head, err := repository.Resolve("HEAD")
	if err != nil {
		return nil, errors.New("the repository has no commits yet")
	}
	// Only first parents are followed, so each commit has one predecessor.
	commits, err := repository.FirstParents(head)
	if err != nil {
		return nil, err
	}
	if err := w.identify(current, recordName, commits); err != nil {
		return nil, err
	}
	w.visit(commits)
	if w.skipped > 0 {
		w.Notes = append(w.Notes, "the record cannot be computed after "+wording.Count(w.skipped, "commit")+", whose changes show in later ones")
	}
	switch {
	case repository.Shallow:
		w.Notes = append(w.Notes, "this clone is shallow, so earlier commits are missing; run `git fetch --unshallow`")
	case len(w.Entries) == 0:
		w.Notes = append(w.Notes, "no commit has this record yet")
	}
	slices.Reverse(w.Entries)
	return &w.History, nil
}

func commitOf(c *source.Commit) Commit {
	return Commit{ID: c.ID, Date: c.Time.Format(time.DateOnly), Subject: c.Subject, Time: c.Time}
}
