// Package csharp reads the declarations in C# source, and works out which
// fields Unity stores for each class, their types and their initial values.
//
// Parse scans one file and skips method bodies. An Index resolves names across
// files and evaluates initializers on demand. Engine types are described by the
// C# outlines in the engine folder, which go through the same code.
package csharp

import (
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/textfile"
)

// maxNesting bounds every recursion that the input drives.
const maxNesting = 1000

// File holds the declarations of one source file. It is immutable.
type File struct {
	Path        string
	Diagnostics diag.List

	data   []byte
	root   *scope
	types  []*typeDecl
	engine bool // an outline of engine types rather than project source
}

// Parse reads the declarations in a C# file. Syntax that it does not know costs
// one declaration and a warning.
//
// A file whose declarations depend on #if symbols that only Unity knows is read
// several times, with the symbols set in different ways, and the readings are
// merged. Each reading is ordinary C#, however the branches cut across it.
func Parse(path string, data []byte) *File {
	source := string(textfile.Decode(data))
	if !strings.Contains(source, "\n") {
		source = strings.ReplaceAll(source, "\r", "\n")
	}
	file := &File{Path: path, data: data, root: &scope{}}
	first := newParser(file, source, nil)
	file.types = first.compilationUnit()
	readings := 1
	for _, symbols := range otherSettings(first.lexer.undecided) {
		if first.lexer.tooDeep {
			break
		}
		file.types = mergeTypes(file.types, newParser(file, source, symbols).compilationUnit())
		readings++
	}
	markConditional(file.types, readings)
	file.Diagnostics = file.Diagnostics.Sorted()
	return file
}
