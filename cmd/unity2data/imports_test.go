package main

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const modulePrefix = "github.com/unity2data/unity2data/"

// stages is the table of docs/architecture.md. A package imports from its own
// folder or an earlier row, and folders in one row never import each other.
var stages = [][]string{
	{"internal/base"},
	{"unityyaml"},
	{"internal/source", "internal/csharp", "internal/formats", "guid"},
	{"internal/unity"},
	{"internal/compute"},
	{"internal/layout"},
	{"schema"},
	{"internal/output", "internal/inspect", "internal/compare", "internal/draft"},
	{"internal/convert"},
	{"internal/cli", "export"},
	{"cmd"},
	{"internal/test"},
}

// stageOf returns the folder that holds a package, and its row or -1.
func stageOf(dir string) (folder string, row int) {
	for row, folders := range stages {
		for _, folder := range folders {
			if strings.HasPrefix(dir+"/", folder+"/") {
				return folder, row
			}
		}
	}
	return dir, -1
}

// misplacedImports checks every Go file but tests, which may drive any stage.
func misplacedImports(tree fs.FS) ([]string, error) {
	var found []string
	err := fs.WalkDir(tree, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(tree, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		folder, row := stageOf(path.Dir(name))
		if row < 0 {
			found = append(found, name+" is in no stage")
			return nil
		}
		for _, spec := range file.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), modulePrefix)
			if other, otherRow := stageOf(imported); ours && other != folder && otherRow >= row {
				found = append(found, fmt.Sprintf("%s imports %s", name, imported))
			}
		}
		return nil
	})
	return found, err
}

func TestImportsFollowTheStages(t *testing.T) {
	found, err := misplacedImports(os.DirFS("../.."))
	if err != nil || len(found) > 0 {
		t.Errorf("against the rule in docs/architecture.md (%v):\n%s", err, strings.Join(found, "\n"))
	}
}

func TestMisplacedImportsAreFound(t *testing.T) {
	importing := func(dir string) *fstest.MapFile {
		return &fstest.MapFile{Data: fmt.Appendf(nil, "package p\nimport _ %q", modulePrefix+dir)}
	}
	found, err := misplacedImports(fstest.MapFS{
		"internal/base/value/later.go":    importing("internal/unity/project"),
		"internal/cli/testing.go":         importing("internal/test/unitytest"),
		"internal/output/notes/beside.go": importing("internal/compare/diff"),
		"internal/output/notes/fine.go":   importing("internal/base/value"),
		"internal/output/notes/kin.go":    importing("internal/output/sheet"),
		"internal/util/stray.go":          importing("internal/base/value"),
	})
	want := []string{
		"internal/base/value/later.go imports internal/unity/project",
		"internal/cli/testing.go imports internal/test/unitytest",
		"internal/output/notes/beside.go imports internal/compare/diff",
		"internal/util/stray.go is in no stage",
	}
	if err != nil || !slices.Equal(found, want) {
		t.Errorf("got %q, %v; want %q", found, err, want)
	}
}

func TestArchitecturePageNamesEveryPackage(t *testing.T) {
	page, err := os.ReadFile("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	err = fs.WalkDir(os.DirFS("../../internal"), ".", func(name string, _ fs.DirEntry, err error) error {
		if dir := path.Base(path.Dir(name)); path.Ext(name) == ".go" &&
			!strings.Contains(string(page), dir+"`") && !strings.Contains(string(page), dir+"/`") {
			t.Errorf("docs/architecture.md does not name internal/%s", path.Dir(name))
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
