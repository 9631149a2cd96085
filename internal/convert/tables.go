package convert

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/schema"
)

func (r *run) computeTables() error {
	computed, err := r.workspace.Run()
	if err != nil {
		return err
	}
	r.result.Tables = computed.Tables
	r.found.Add(computed.Diagnostics...)
	if r.workspace.Options.Reachable {
		r.assetPaths = slices.DeleteFunc(r.assetPaths, func(path string) bool {
			_, reached := slices.BinarySearch(computed.Reached, path)
			return !reached
		})
	}
	r.invalid = map[string]bool{}
	for _, t := range computed.Tables {
		if err := r.validate(t); err != nil {
			return err
		}
	}
	return nil
}

type file struct {
	path string
	data []byte
}

// validate renders a table and its schema, and keeps those very bytes to be written if they agree.
func (r *run) validate(t *table.Table) error {
	source, err := t.Schema()
	if err != nil {
		return err
	}
	compiled, err := schema.Compile(source)
	if err != nil {
		return fmt.Errorf("the schema of table %s: %w", t.Name, err)
	}
	data := t.JSON()
	if problems := compiled.Validate(data); len(problems) > 0 {
		r.kept = append(r.kept, layout.Table(t.Name), layout.TableSchema(t.Name))
		r.invalid[t.Name] = true
		first := schema.Problem{Path: problems[0].Path, Record: problems[0].Record, Message: problems[0].Message}
		r.found.Add(diag.Errorf(diag.InvalidTable, t.Recipe, t.Line,
			"the table %s is not written, because it breaks its own schema: %s", t.Name, first))
		return nil
	}
	r.tableFiles = append(r.tableFiles, file{layout.TableSchema(t.Name), source}, file{layout.Table(t.Name), data})
	return nil
}

func writeTables(r *run) error {
	for _, f := range r.tableFiles {
		if err := r.folder.Put(f.path, f.data); err != nil {
			return err
		}
	}
	return nil
}

func writeProvenance(r *run) error {
	for _, t := range r.result.Tables {
		data, err := t.Provenance()
		if err != nil {
			return err
		}
		if err := r.folder.Put(layout.Provenance(t.Name), data); err != nil {
			return err
		}
	}
	return nil
}
