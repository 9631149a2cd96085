package source

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Empty returns a tree with no files, to overlay one that belongs to no project.
func Empty() *Tree {
	tree := &Tree{Name: ".", Loose: true}
	tree.listing, tree.Files = newListing(disk{}, nil)
	tree.FS = tree.listing
	return tree
}

// Overlay makes a file on disk readable in the tree's root, under its own name,
// which it returns. Call it before the tree is in use.
func (t *Tree) Overlay(file string) string {
	// No store has a path with a NUL in it.
	s := overlayStore{store: t.listing.store, at: "\x00", file: filepath.ToSlash(file)}
	n := &node{store: s, name: filepath.Base(file), at: s.at}
	t.listing.store = s
	if listed := t.listing.nodes[n.name]; listed != nil {
		*listed = *n
	} else {
		t.listing.add(n)
	}
	if i, found := slices.BinarySearch(t.Files, n.name); !found {
		t.Files = slices.Insert(t.Files, i, n.name)
	}
	return n.name
}

// overlayStore reads one path from a file on disk, and the rest from another store.
type overlayStore struct {
	store
	at, file string
}

func (s overlayStore) read(file string) ([]byte, error) {
	if file == s.at {
		return disk{}.read(s.file)
	}
	return s.store.read(file)
}

func (s overlayStore) size(file string) (int64, error) {
	if file == s.at {
		return disk{}.size(s.file)
	}
	return s.store.size(file)
}

// ProjectHolding returns the root of the project that a file on disk lies in.
func ProjectHolding(file string) (root string, ok bool) {
	dir, err := realPath(filepath.Dir(file))
	if err != nil {
		return "", false
	}
	found, ok := projectAbove(disk{}, dir)
	return filepath.FromSlash(found.root), ok
}

// ProjectsAt returns the root of the project that a folder is or lies in, or
// else the roots of those below it. Unlike Open, it takes a folder as loose
// assets only if that has metas of its own or is the top of a repository.
func ProjectsAt(dir string) []string {
	start, err := realPath(dir)
	if err != nil {
		return nil
	}
	entries, _ := disk{}.list(start)
	found, err := locate(disk{}, start)
	marked := slices.ContainsFunc(entries, func(e entry) bool {
		return e.name == ".git" || strings.EqualFold(path.Ext(e.name), ".meta")
	})
	switch {
	case err == nil && found.loose && !marked:
		return nil
	case err == nil:
		return []string{filepath.FromSlash(found.root)}
	}
	below := search{store: disk{}}
	below.visit(start, entries, searchDepth)
	var roots []string
	for _, root := range below.roots() {
		roots = append(roots, filepath.FromSlash(root.at))
	}
	slices.Sort(roots)
	return roots
}

// NameOf returns the name that a path on disk has in the tree, if it lies below the root.
func (t *Tree) NameOf(file string) (string, bool) {
	dir, err := realPath(filepath.Dir(file))
	if err != nil || t.Dir == "" {
		return "", false
	}
	name, err := filepath.Rel(t.Dir, filepath.Join(filepath.FromSlash(dir), filepath.Base(file)))
	return filepath.ToSlash(name), err == nil && filepath.IsLocal(name)
}
