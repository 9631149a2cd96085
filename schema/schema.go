// Package schema holds the JSON Schemas of unity2data's formats, and checks
// exports against them. It never loads a schema from the network, nor from a
// file that a schema names.
package schema

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"
)

//go:embed formats/*.schema.json
var formats embed.FS

// Files returns the schemas of the formats, such as "asset.schema.json". An
// export holds a copy of each in its schema folder.
func Files() fs.FS {
	files, _ := fs.Sub(formats, "formats") // fails only for an invalid name
	return files
}

// Schema is a compiled JSON Schema. It is safe for concurrent use.
type Schema struct {
	compiled *jsonschema.Schema
	source   any  // the schema as JSON, from which messages are worded
	plain    bool // see plain.go

	guideOnce sync.Once
	rootGuide *guide
}

// schemaURL stands in for the address of a schema that has no $id.
const schemaURL = "unity2data:///schema.json"

// Compile reads a self-contained JSON Schema, of draft 2020-12 unless its
// $schema names an earlier one.
func Compile(schemaJSON []byte) (*Schema, error) {
	return compile(parseJSON(schemaJSON), jsonschema.NewCompiler)
}

func compile(doc *document, newCompiler func() *jsonschema.Compiler) (*Schema, error) {
	if len(doc.faults) > 0 {
		return nil, errors.New(doc.problems("")[0].String())
	}
	if plain := compilePlain(doc.root, newCompiler()); plain != nil {
		return plain, nil
	}
	compiled, err := compileText(doc.text, newCompiler())
	if err != nil {
		return nil, compileError(doc, err)
	}
	return &Schema{compiled: compiled, source: doc.root}, nil
}

func compileText(text string, compiler *jsonschema.Compiler) (*jsonschema.Schema, error) {
	compiler.Draft = jsonschema.Draft2020
	compiler.LoadURL = func(url string) (io.ReadCloser, error) {
		return nil, fmt.Errorf("it refers to %s, but other schemas are never loaded; copy that one into $defs",
			strings.TrimPrefix(url, "unity2data:///"))
	}
	if err := compiler.AddResource(schemaURL, strings.NewReader(text)); err != nil {
		return nil, err
	}
	return compiler.Compile(schemaURL)
}

// compileError words the library's error, pointing into the schema if it can.
func compileError(doc *document, err error) error {
	if invalid, ok := errors.AsType[*jsonschema.ValidationError](err); ok {
		doc.add((&explainer{instance: doc.root}).explain(invalid))
		return errors.New(doc.problems("")[0].String())
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return errors.New(strings.NewReplacer("jsonschema: ", "", schemaURL, "").Replace(err.Error()))
}

// Validate returns what is wrong with a JSON document, in order of line. The
// document may be UTF-8 or UTF-16, with or without a byte order mark.
func (s *Schema) Validate(document []byte) []Problem {
	doc := parseJSON(document)
	if !doc.unusable {
		doc.add(s.check(doc.root, nil, nil))
	}
	return doc.problems("")
}

// check validates instance, which lies at the given place in its document.
// Unknown holds the field paths at which a null has a reason.
func (s *Schema) check(instance any, at location, unknown map[string]any) []fault {
	err := s.compiled.Validate(instance)
	if err == nil {
		return nil
	}
	invalid, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return []fault{schemaLoop(at)}
	}
	faults := (&explainer{schema: s, instance: instance, unknown: unknown}).explain(invalid)
	for i := range faults {
		faults[i].at = at.with(faults[i].at...)
	}
	return faults
}
