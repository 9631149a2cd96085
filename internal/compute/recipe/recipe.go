// Package recipe reads a project's recipe and runs it to give tables.
//
// Parse finds every mistake that shows without a project, so Run has only the
// project's surprises left to report. docs/recipes.md describes the file.
package recipe

import (
	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/textfile"
	"github.com/unity2data/unity2data/internal/compute/formula"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// FileName is what a project's own recipe is called, in the project root.
const FileName = "unity2data.yaml"

// version is the newest recipe format that this release reads.
const version = 1

// Recipe is a parsed recipe with no mistakes. Apart from Set, nothing changes
// it, so one Recipe can run over several projects at once.
type Recipe struct {
	File        string // as diagnostics and provenance name it
	Text        string // in UTF-8, with \n line ends
	Options     Options
	Assumptions []table.Assumption
	Notes       []string
	// Types holds the fields of scripts with no source, for project.Options.
	Types map[string][]project.DeclaredField

	listing   *listing
	typeNames []located // the C# types in Types, which only a project can check
	mentions  mentions
	requires  []requirement
	watches   []Watch
	links     []link
	functions map[string]*formula.Function
	givens    []given
	tables    []*tableSpec
}

// Parse reads a recipe from YAML or JSON. The error is a diag.List of all its
// mistakes. Exports carry the name, so it should not be an absolute path.
func Parse(name string, data []byte) (*Recipe, error) {
	text := withUnixLines(string(textfile.Decode(data)))
	r := &reader{listing: newListing(name, text)}
	recipe := &Recipe{File: name, Text: text, listing: r.listing}
	if root := r.document(text); root != nil {
		r.recipe(root, recipe)
	}
	if len(r.mistakes) > 0 {
		r.blameOddSpaces()
		return nil, r.mistakes.Sorted()
	}
	recipe.mentions = r.mentions
	recipe.share()
	return recipe, nil
}

// TableNames returns the names of the tables, in the recipe's order.
func (r *Recipe) TableNames() []string {
	names := make([]string, len(r.tables))
	for i, spec := range r.tables {
		names[i] = spec.name
	}
	return names
}

// Only returns a recipe that computes just the named table, or nil if there is none.
func (r *Recipe) Only(name string) *Recipe {
	for _, spec := range r.tables {
		if spec.name == name {
			only := *r
			only.tables = []*tableSpec{spec}
			return &only
		}
	}
	return nil
}

func recipeKeys() []string {
	return []string{"version", "requires", "options", "assume", "given", "functions", "types", "links", "tables", "watch", "notes", "$schema"}
}

func (r *reader) recipe(root *node, recipe *Recipe) {
	if !r.readableVersion(root) {
		return
	}
	keys := r.object(root, "a recipe", recipeKeys())
	recipe.requires = r.requirements(keys["requires"])
	recipe.Options = r.options(keys["options"])
	recipe.Assumptions = r.assumptions(keys["assume"])
	recipe.Types, recipe.typeNames = r.declaredTypes(keys["types"])
	recipe.watches = r.watches(keys["watch"], "")
	recipe.links = r.links(keys["links"])
	recipe.Notes = r.texts(keys["notes"], "notes")

	var assumed []string
	for _, a := range recipe.Assumptions {
		assumed = append(assumed, a.Name)
	}
	recipe.functions = r.functions(keys["functions"], assumed)
	recipe.givens = r.givens(keys["given"], formula.Scope{Variables: assumed, Functions: recipe.functions})
	recipe.tables = r.tables(keys["tables"], formula.Scope{Variables: assumed, Functions: recipe.functions})
}

// readableVersion reports false where going on would only give mistakes that
// are none: for a newer format, or for a file that is no recipe at all.
func (r *reader) readableVersion(root *node) bool {
	if !isMapping(root) {
		r.fail(diag.RecipeValue, root, "a recipe is a mapping that starts with `version: %d`, but this is %s", version, describe(root))
		return false
	}
	var stated *node
	for _, e := range r.entries(root, "a recipe") {
		if e.name == "version" {
			stated = e.value
		}
	}
	var number int
	switch {
	case stated == nil:
		r.fail(diag.RecipeKey, root, "the recipe has no version; add `version: %d` at the top", version)
	case stated.ShortTag() != "!!int" || stated.Decode(&number) != nil || number < 1:
		r.fail(diag.RecipeValue, stated, "version must be %d, not %s", version, describe(stated))
	case number > version:
		r.fail(diag.RecipeValue, stated,
			"the recipe is version %d, and this unity2data reads up to version %d; install a newer release", number, version)
		return false
	}
	return true
}
