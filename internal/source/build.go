package source

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/pathname"
)

// build lists the project at, above or below start, and returns its root in the store.
func build(s store, start string, options Options) (*Tree, string, error) {
	found, err := locate(s, start)
	if err != nil {
		return nil, "", err
	}
	w := newWalker(s, found.root)
	var local []string
	if found.loose {
		w.walk(&node{name: ".", at: found.root, folder: true})
	} else {
		local = localPackages(s, found.root)
		for _, name := range append(projectParts(options), local...) {
			w.include(name)
		}
	}
	w.followLinks()

	tree := &Tree{Focus: found.focus, Loose: found.loose, Diagnostics: w.diagnostics.Sorted(), localPackages: local}
	tree.listing, tree.Files = newListing(s, w.nodes)
	tree.FS = tree.listing
	for _, d := range tree.Diagnostics {
		tree.Skipped = append(tree.Skipped, d.File)
	}
	tree.PackageCache = slices.ContainsFunc(tree.Files, func(name string) bool { return contains(packageCache, name) })
	if tree.listing.nodes[settingsFolder] == nil && !slices.ContainsFunc(tree.Files, isUnityFile) {
		return nil, "", fmt.Errorf("%w: it holds no .prefab, .asset, .unity or .meta file; "+
			"give the folder that holds Assets and ProjectSettings", ErrNoProject)
	}
	return tree, found.root, nil
}

// projectParts returns the paths that any project may have, whether or not they exist.
func projectParts(options Options) []string {
	parts := []string{assetsFolder, packagesFolder, settingsFolder, RecipeFile}
	if !options.NoPackageCache {
		parts = append(parts, packageCache)
	}
	return parts
}

// localPackages returns the folders inside the project that the package
// manifest names with "file:". Without a readable manifest there are none.
func localPackages(s store, root string) []string {
	data, err := s.read(join(root, packagesFolder+"/manifest.json"))
	if err != nil {
		return nil
	}
	manifest := jsonfile.Optional[struct {
		Dependencies map[string]string `json:"dependencies"`
	}](data)
	var dirs []string
	for _, version := range slices.Sorted(maps.Values(manifest.Dependencies)) {
		target, local := strings.CutPrefix(version, "file:")
		target = pathname.Slash(target)
		dir := path.Join(packagesFolder, target)
		if local && !path.IsAbs(target) && dir != "." && !contains("..", dir) && !contains("Library", dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}
