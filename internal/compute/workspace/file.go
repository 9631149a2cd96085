package workspace

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/source"
)

// OpenWithFile opens a project with a file from elsewhere laid over it, and
// returns the file's name there. With no project the file stands alone.
func OpenWithFile(project, file string, flags Flags) (w *Workspace, name string, err error) {
	w, err = Open(func(options source.Options) (*source.Tree, error) {
		tree := source.Empty()
		if project != "" {
			var err error
			if tree, err = source.Open(project, options); err != nil {
				return nil, err
			}
		}
		name = tree.Overlay(file)
		return tree, nil
	}, flags)
	return w, name, err
}

// OpenForDiff is OpenWithFile for git's textconv, which must not fail: it
// does without a recipe that has mistakes, and then without the project.
func OpenForDiff(project, file string, flags Flags) (w *Workspace, name string, err error) {
	if w, name, err = OpenWithFile(project, file, flags); err == nil {
		return w, name, nil
	}
	bare := Flags{Loaded: &recipe.Recipe{}}
	if w, name, err = OpenWithFile(project, file, bare); err == nil {
		return w, name, nil
	}
	return OpenWithFile("", file, bare)
}

// ProjectFor returns the project that holds a file, else the one in or below
// the current folder, else "". Of several there, it is the first with a file of
// that name, to which git may have added a prefix.
func ProjectFor(file string) string {
	if root, ok := source.ProjectHolding(file); ok {
		return root
	}
	roots := source.ProjectsAt(".")
	if len(roots) == 1 {
		return roots[0]
	}
	name := filepath.Base(file)
	_, unprefixed, _ := strings.Cut(name, "_")
	for _, root := range roots {
		tree, err := source.Open(root, source.Options{NoPackageCache: true})
		if err == nil && slices.ContainsFunc(tree.Files, func(path string) bool {
			return strings.HasSuffix(path, "/"+name) || strings.HasSuffix(path, "/"+unprefixed)
		}) {
			return root
		}
	}
	return ""
}
