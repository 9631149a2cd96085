package source

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/pathname"
)

const (
	assetsFolder   = "Assets"
	packagesFolder = "Packages"
	settingsFolder = "ProjectSettings"
	packageCache   = "Library/PackageCache"
)

// searchDepth is how many folders deep a project is looked for.
const searchDepth = 8

// layout says where in a store the project lies.
type layout struct {
	root  string
	focus string
	loose bool
}

// locate finds the project that start is, lies in or holds. Failing that, start
// is taken as a loose folder.
func locate(s store, start string) (layout, error) {
	entries, err := s.list(start)
	if err != nil {
		return layout{}, cause(err)
	}
	if hasFolder(entries, assetsFolder) && hasFolder(entries, settingsFolder) {
		return layout{root: start}, nil
	}
	if above, ok := projectAbove(s, start); ok {
		return above, nil
	}
	if isBareProject(s, start, entries) {
		return layout{root: start}, nil
	}
	below := search{store: s}
	below.visit(start, entries, searchDepth)
	switch roots := below.roots(); len(roots) {
	case 0:
		return layout{root: start, loose: true}, nil
	case 1:
		return layout{root: roots[0].at}, nil
	default:
		return layout{}, errSeveralProjects(start, roots)
	}
}

// projectAbove finds the project whose Assets or Packages folder holds start.
// A project with settings wins over a nearer folder that is merely named Assets.
func projectAbove(s store, start string) (found layout, ok bool) {
	for dir := start; parent(dir) != dir; dir = parent(dir) {
		root, name := parent(dir), path.Base(dir)
		if pathname.IgnoredFolder(name) {
			break
		}
		if name != assetsFolder && name != packagesFolder {
			continue
		}
		here := layout{root: root}
		if inside := strings.TrimPrefix(start, join(root, "")); inside != assetsFolder {
			here.focus = asUTF8(inside) + "/"
		}
		if beside, _ := s.list(root); hasFolder(beside, settingsFolder) {
			return here, true
		}
		if inside, _ := s.list(dir); name == assetsFolder && (dir == start || hasUnityFile(inside)) {
			found, ok = here, true
		}
	}
	return found, ok
}

// isBareProject reports whether dir is a project that lacks its settings. With
// assets or metas beside it, a folder named Assets is part of a loose folder.
func isBareProject(s store, dir string, entries []entry) bool {
	if !hasFolder(entries, assetsFolder) || hasUnityFile(entries) {
		return false
	}
	return holdsUnityFile(s, join(dir, assetsFolder))
}

func holdsUnityFile(s store, dir string) bool {
	entries, _ := s.list(dir)
	return hasUnityFile(entries) || slices.ContainsFunc(entries, func(e entry) bool {
		return e.kind == kindFolder && !pathname.IgnoredFolder(e.name) && holdsUnityFile(s, join(dir, e.name))
	})
}

// search looks for projects below a folder.
type search struct {
	store       store
	full, bare  []candidate // with and without ProjectSettings
	strayAssets bool        // some lie outside every project
}

type candidate struct{ shown, at string }

func (s *search) roots() []candidate {
	if len(s.full) > 0 || s.strayAssets {
		return s.full
	}
	return s.bare
}

func (s *search) visit(dir string, entries []entry, depth int) {
	s.strayAssets = s.strayAssets || hasUnityFile(entries)
	for _, e := range entries {
		if depth > 0 && e.kind != kindFile && !isLitter(e) && e.name != "node_modules" {
			s.consider(join(dir, e.name), e.kind, depth-1)
		}
	}
}

func (s *search) consider(dir string, found kind, depth int) {
	here := candidate{shown: dir, at: dir}
	if found == kindLink {
		// A link may be a project, but is not searched, so it cannot loop.
		var err error
		if here.at, found, err = s.store.follow(dir); err != nil {
			return
		}
		depth = 0
	}
	known := func(c candidate) bool { return c.at == here.at }
	if found != kindFolder || slices.ContainsFunc(s.full, known) || slices.ContainsFunc(s.bare, known) {
		return
	}
	switch entries, _ := s.store.list(here.at); {
	case hasFolder(entries, assetsFolder) && hasFolder(entries, settingsFolder):
		s.full = append(s.full, here)
	case isBareProject(s.store, here.at, entries):
		s.bare = append(s.bare, here)
	case !isExport(entries):
		s.visit(here.at, entries, depth)
	}
}

func errSeveralProjects(start string, roots []candidate) error {
	const shown = 10
	names := make([]string, len(roots))
	for i, root := range roots {
		names[i] = strings.TrimPrefix(root.shown, join(start, ""))
	}
	slices.Sort(names)
	if len(names) > shown {
		names = append(names[:shown], "...")
	}
	return fmt.Errorf("holds %d Unity projects (%s); give the folder of one", len(roots), strings.Join(names, ", "))
}

func hasFolder(entries []entry, name string) bool {
	return slices.ContainsFunc(entries, func(e entry) bool { return e.name == name && e.kind != kindFile })
}

func hasUnityFile(entries []entry) bool {
	return slices.ContainsFunc(entries, func(e entry) bool {
		return e.kind != kindFolder && isUnityFile(e.name) && !isLitter(e)
	})
}

func isUnityFile(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".meta", ".prefab", ".asset", ".unity":
		return true
	default:
		return false
	}
}

// isLitter reports whether Unity ignores an entry, or macOS added it to an archive.
func isLitter(e entry) bool {
	return pathname.IgnoredFolder(e.name) || e.kind == kindFile && pathname.IgnoredFile(e.name) || e.name == "__MACOSX"
}

// isExport recognises a folder that unity2data wrote.
func isExport(entries []entry) bool {
	return slices.Contains(entries, entry{"manifest.json", kindFile}) &&
		slices.Contains(entries, entry{"diagnostics.json", kindFile}) &&
		slices.Contains(entries, entry{"schema", kindFolder}) && !hasUnityFile(entries)
}
