package recipe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// job computes one table.
type job struct {
	*run
	spec        *tableSpec
	sceneGlobs  []string
	evaluator   *formula.Evaluator
	sharedParts parallel.Memo[*formula.Shared, *computed]
	only        *onlyRecord       // nil for all
	searcher    *project.Searcher // for a table of several classes
}

// row is a record whose cells have yet to take their columns' types.
type row struct {
	table.Record
	types []shape // one per cell
	frame *frame  // only while the cells are not computed
}

// harvest is what one object gives.
type harvest struct {
	rows []row
	gaps []table.Gap
}

func (r *run) newJob(spec *tableSpec) *job {
	j := &job{run: r, spec: spec, evaluator: r.evaluator}
	for _, glob := range spec.in {
		if namesScenes(glob) {
			j.sceneGlobs = append(j.sceneGlobs, glob)
		}
	}
	if j.sceneGlobs != nil {
		j.evaluator = r.newEvaluator(j.searchable)
	}
	if spec.allFields != nil {
		j.spec = j.withAllFields()
	}
	return j
}

// searchable reports whether formulas may find objects in path.
func (j *job) searchable(path string) bool {
	return !project.IsScene(path) || matchesAny(j.sceneGlobs, path)
}

// givesRecords reports whether the objects in path may become records.
func (j *job) givesRecords(path string) bool {
	return j.searchable(path) && j.selection.Has(path) && Selection{Include: j.spec.in}.Has(path)
}

func (j *job) compute(stated map[*field]table.Type) *table.Table {
	spec := j.spec
	t := &table.Table{
		Name: spec.name, Doc: spec.doc, Notes: spec.notes, Each: spec.classes(), Recipe: j.File, Line: spec.line,
		Assumptions: slices.Clone(j.stated),
	}
	var objects []*project.Object
	if objects, t.Gaps = j.objects(); j.only != nil {
		objects, t.Gaps = j.only.narrow(objects, t.Gaps)
	}
	var rows []row
	for _, h := range parallel.Map(objects, j.harvest) {
		rows, t.Gaps = append(rows, h.rows...), append(t.Gaps, h.gaps...)
	}
	for i, f := range spec.fields {
		t.Columns = append(t.Columns, j.column(f, i, rows, stated))
	}
	for i := range rows {
		t.Records = append(t.Records, rows[i].Record)
	}
	t.Sort()
	j.dropDuplicates(t)
	addSharedVariables(t)
	j.warnOfSharedNames(t)
	for _, gap := range t.Gaps {
		j.diagnostics.Add(diag.Warnf(diag.MissingRecords, gap.Path, 0, "the table %s may lack records from this file: %s", t.Name, gap.Reason))
	}
	return t
}

// objects returns what `each`, `in` and `nested` select. An object of several
// of the classes counts once.
func (j *job) objects() (objects []*project.Object, gaps []table.Gap) {
	if j.only == nil && len(j.spec.each) > 1 {
		j.searcher = j.project.NewSearcher(j.givesRecords)
	}
	for i, class := range j.spec.each {
		found, unreadable := j.objectsOf(class.text)
		copies := len(found)
		// An instance in a scene is the thing itself, not a part of another prefab.
		found = slices.DeleteFunc(found, func(o *project.Object) bool {
			return !j.spec.nested && o.Nested() && !project.IsScene(o.Asset().Path)
		})
		if len(found) == 0 && j.only == nil {
			j.warnOfNoObjects(class, copies)
		}
		objects = append(objects, slices.DeleteFunc(found, func(o *project.Object) bool {
			return slices.ContainsFunc(j.spec.each[:i], func(earlier located) bool { return o.Is(earlier.text) })
		})...)
		for _, gap := range unreadable {
			if gap := (table.Gap{Path: gap.Path, Reason: gap.Why.Text, Code: gap.Why.Code}); i == 0 || !slices.Contains(gaps, gap) {
				gaps = append(gaps, gap)
			}
		}
	}
	return objects, gaps
}

func (j *job) warnOfNoObjects(class located, nestedCopies int) {
	what := "records"
	if len(j.spec.each) > 1 {
		what = "records of " + class.text
	}
	j.report(diag.Warning, diag.EmptyTable, class.at, "the table %s has no %s: %s", j.spec.name, what, j.whyEmpty(class.text, nestedCopies))
}

func (j *job) whyEmpty(class string, nestedCopies int) string {
	known := j.project.Code().KnownNames()
	switch {
	case nestedCopies > 0:
		return fmt.Sprintf("every %s found is a copy nested in another prefab; add `nested: true` to list those", class)
	case !slices.ContainsFunc(j.project.Paths(), j.givesRecords):
		return "no asset matches `in` and the include and exclude globs; for scenes, a glob in `in` must end in .unity"
	case !slices.Contains(known, class):
		return fmt.Sprintf("the project's C# has no class %s, and no selected asset holds an engine type of that name%s",
			class, wording.Hint(class, known))
	case j.sceneGlobs == nil:
		return fmt.Sprintf("no selected prefab or asset holds a %s; to search scenes too, add \"**/*.unity\" to `in`", class)
	default:
		return "no selected asset or scene holds a " + class
	}
}

// dropDuplicates keeps the first record with each id, since whatever reads a
// table pairs records by it.
func (j *job) dropDuplicates(t *table.Table) {
	ids := map[string]bool{}
	t.Records = slices.DeleteFunc(t.Records, func(r table.Record) bool {
		if ids[r.ID] {
			j.report(diag.Error, diag.DuplicateID, position{line: t.Line},
				"%s has more than one record with the id %s (%s in %s); give the table a `key` that tells them apart",
				t.Name, r.ID, r.Name, r.Source)
			t.Gaps = append(t.Gaps, table.Gap{Path: r.Source, Code: value.ConflictingValues, Reason: "only the first record with the id " + r.ID + " is kept"})
			return true
		}
		ids[r.ID] = true
		return false
	})
}

func (j *job) warnOfSharedNames(t *table.Table) {
	sources := map[string][]string{}
	for i := range t.Records {
		r := &t.Records[i]
		sources[r.Name] = append(sources[r.Name], r.Source)
	}
	for name, files := range sources {
		if len(files) > 1 {
			j.report(diag.Warning, diag.DuplicateName, position{line: t.Line},
				"%s has %d records named %q (the first in %s), so commands need their ids; a `name` formula can tell them apart",
				t.Name, len(files), name, strings.Join(slices.Compact(files[:2]), " and "))
		}
	}
}
