package schema

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/layout"
)

// Options adds checks to [ValidatePath].
type Options struct {
	// Extra is a schema of the caller's own. It applies to a file that is named,
	// or to each table of an export folder.
	Extra *Schema
	// FailOnUnresolved makes every unknown value a problem.
	FailOnUnresolved bool
}

// Report is the outcome of [ValidatePath].
type Report struct {
	Files      int       `json:"files"`      // how many files were read and checked
	Unresolved int       `json:"unresolved"` // how many of their values are unknown
	Problems   []Problem `json:"problems"`   // by file and line; none if all is valid
}

// ValidatePath checks an export folder, or a single file of one of the formats
// in [Files]. A table or asset that lies inside an export is also checked
// against the table and class schemas of that export.
//
// The error is for a path that cannot be checked at all.
func ValidatePath(path string, options Options) (Report, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Report{}, fmt.Errorf("cannot read %s: %w", path, cause(err))
	}
	v := &validator{options: options, verdicts: sync.OnceValue(newVerdicts)}
	if info.IsDir() {
		err = v.folder(path)
	} else {
		err = v.singleFile(path)
	}
	if err != nil {
		return Report{}, err
	}
	v.report.Problems = sortProblems(v.report.Problems)
	return v.report, nil
}

// cause strips the system call and path from a file error.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// validator is one run of ValidatePath. Its methods may run concurrently.
type validator struct {
	options   Options
	export    *exportFolder // nil for a file outside any export
	generated sync.Map      // from a path in the export to a func() *Schema
	verdicts  func() *verdicts

	mu     sync.Mutex
	report Report
}

func (v *validator) singleFile(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", path, cause(err))
	}
	if v.export = enclosingExport(path); v.export != nil {
		defer v.export.root.Close()
	}
	var doc *document
	var kind format
	if extension := filepath.Ext(path); extension == ".yaml" || extension == ".yml" {
		doc, kind = parseYAML(data), recipeFormat
	} else {
		doc = parseJSON(data)
		kind = formatOf(doc.root)
	}
	if v.check(doc, kind, member[string](doc.root, "table")) {
		if kind == manifestFormat && v.export != nil && filepath.Base(path) == layout.Manifest {
			v.listedFiles(doc)
		}
		if v.options.Extra != nil {
			doc.add(v.options.Extra.check(doc.root, nil, nil))
		} else if formatSchemas()[kind] == nil {
			doc.add([]fault{faultf(nil, diag.UnknownFormat,
				"wanted a file that unity2data reads or writes, found other JSON; to check that, give a schema for it")})
		}
	}
	v.finish(filepath.ToSlash(path), doc)
	return nil
}

// check applies all that holds for a format. It reports false if the document
// is one that nothing more can be said of. Table names the table's schema.
func (v *validator) check(doc *document, kind format, table string) bool {
	if doc.unusable {
		return false
	}
	builtIn := formatSchemas()[kind]
	if f, newer := newerVersion(doc.root); newer && (builtIn != nil || v.options.Extra == nil) {
		doc.faults = []fault{f}
		return false
	}
	if builtIn != nil {
		doc.add(builtIn().check(doc.root, nil, nil))
	}
	switch kind {
	case tableFormat:
		v.table(doc, table)
	case assetFormat:
		v.asset(doc)
	case diagnosticsFormat:
		doc.add(recordedErrors(doc.root))
	}
	return true
}

// finish adds a checked document to the report.
func (v *validator) finish(file string, doc *document) {
	problems := doc.problems(file)
	v.mu.Lock()
	defer v.mu.Unlock()
	v.report.Files++
	v.report.Unresolved += doc.unknowns
	v.report.Problems = append(v.report.Problems, problems...)
}

// problemf reports a problem with a whole file of the export.
func (v *validator) problemf(name string, code diag.Code, format string, args ...any) {
	v.add(Problem{File: v.export.display(name), Code: string(code), Message: fmt.Sprintf(format, args...)})
}

func (v *validator) add(problem Problem) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.report.Problems = append(v.report.Problems, problem)
}
