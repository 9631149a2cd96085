package convert

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/diag"
	"github.com/unity2data/unity2data/internal/table"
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

// validate checks the very bytes that would be written.
func (r *run) validate(t *table.Table) error {
	source, err := t.Schema()
	if err != nil {
		return err
	}
	compiled, err := schema.Compile(source)
	if err != nil {
		return fmt.Errorf("the schema of table %s: %w", t.Name, err)
	}
	if problems := compiled.Validate(t.JSON()); len(problems) > 0 {
		r.invalid[t.Name] = true
		first := schema.Problem{Path: problems[0].Path, Record: problems[0].Record, Message: problems[0].Message}
		r.found.Add(diag.Errorf(diag.InvalidTable, t.Recipe, t.Line,
			"the table %s is not written, because it breaks its own schema: %s", t.Name, first))
	}
	return nil
}

func writeTables(r *run) error {
	for _, t := range r.result.Tables {
		if r.invalid[t.Name] {
			r.kept = append(r.kept, t.Path(), t.SchemaPath())
			continue
		}
		source, err := t.Schema()
		if err != nil {
			return err
		}
		if err := r.folder.Put(t.SchemaPath(), source); err != nil {
			return err
		}
		if err := r.folder.Put(t.Path(), t.JSON()); err != nil {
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
		if err := r.folder.Put(t.ProvenancePath(), data); err != nil {
			return err
		}
	}
	return nil
}
