package conformance

import (
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/bind"
	"github.com/unity2data/unity2data/internal/csharp/externs"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

const usings = "using System; using System.Collections; using System.Collections.Generic; using System.Globalization; " +
	"using System.Linq; using System.Text; "

// compilerFlags give the language that Unity accepts, without warnings to hide an error among.
func compilerFlags() []string { return []string{"-langversion:9", "-warn:0"} }

func newProgram(files ...*syntax.File) *interp.Program {
	var sources []types.Source
	for _, file := range files {
		sources = append(sources, types.Source{File: file})
	}
	return interp.NewProgram(bind.New(types.NewUniverse(sources, library.Files())), externs.System())
}

// load takes sources by file name.
func load(t testing.TB, sources map[string]string) *interp.Program {
	t.Helper()
	var files []*syntax.File
	for name, source := range sources {
		file := syntax.Parse(name, []byte(source))
		if files = append(files, file); len(file.Diagnostics) > 0 {
			t.Fatal(file.Diagnostics)
		}
	}
	return newProgram(files...)
}

func member(p *interp.Program, class, name string) types.Member {
	return p.Universe().Named(class)[0].Lookup(name)[0]
}
