package source

import (
	"errors"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/textfile"
)

var (
	errListedAlready = errors.New("it leads to a folder that is read already")
	errSubmodule     = errors.New("it is a git submodule whose commit this clone lacks; run `git submodule update --init --recursive`, and fetch in it")
)

// walker lists folders in parallel. Each real folder is listed once, so links
// can neither loop nor multiply. Links wait until the plain folders are done and
// then go in order, so the name a folder gets does not depend on timing.
type walker struct {
	store   store
	root    string
	workers errgroup.Group

	mu          sync.Mutex
	listed      map[string]bool
	nodes       []*node
	links       []*node
	diagnostics diag.List
}

func newWalker(s store, root string) *walker {
	w := &walker{store: s, root: root, listed: map[string]bool{}}
	w.workers.SetLimit(runtime.GOMAXPROCS(0))
	return w
}

// include lists a path below the root, if it exists.
func (w *walker) include(name string) {
	at, found, err := w.store.follow(join(w.root, name))
	if errors.Is(err, fs.ErrNotExist) || found == kindFolder && w.listed[at] {
		return
	}
	w.addResolved(name, at, found, err)
}

func (w *walker) followLinks() {
	for len(w.links) > 0 {
		links := w.links
		w.links = nil
		slices.SortFunc(links, func(a, b *node) int { return strings.Compare(a.name, b.name) })
		for _, link := range links {
			at, found, err := w.store.follow(link.at)
			if errors.Is(err, fs.ErrNotExist) {
				err = errors.New("it is a link whose target is missing")
			}
			if err == nil && found == kindFolder && (w.listed[at] || contains(at, w.root) || contains(at, link.at)) {
				err = errListedAlready
			}
			w.addResolved(link.name, at, found, err)
		}
	}
}

func (w *walker) addResolved(name, at string, found kind, err error) {
	n := &node{store: w.store, name: name, at: at, folder: found == kindFolder}
	switch {
	case err != nil:
		w.skip(name, err)
	case found == kindFolder:
		w.walk(n)
	case found == kindFile:
		w.nodes = append(w.nodes, n)
	default:
		w.skip(name, unreadable(found))
	}
}

// walk lists a folder and all below it, apart from links.
func (w *walker) walk(dir *node) {
	w.visit(dir)
	_ = w.workers.Wait() // failures become diagnostics
}

func (w *walker) visit(dir *node) {
	if !w.claim(dir.at) {
		return
	}
	entries, err := w.store.list(dir.at)
	if err != nil {
		w.skip(dir.name, err)
		return
	}
	if dir.name != "." && isExport(entries) {
		return
	}
	files, links := []*node{dir}, []*node(nil)
	for _, e := range entries {
		if isLitter(e) {
			continue
		}
		n := &node{store: w.store, name: join(dir.name, asUTF8(e.name)), at: join(dir.at, e.name), folder: e.kind == kindFolder}
		switch e.kind {
		case kindFile:
			files = append(files, n)
		case kindLink:
			links = append(links, n)
		case kindFolder:
			if !w.workers.TryGo(func() error { w.visit(n); return nil }) {
				w.visit(n)
			}
		default:
			w.skip(n.name, unreadable(e.kind))
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.nodes = append(w.nodes, files...)
	w.links = append(w.links, links...)
}

func (w *walker) claim(dir string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	first := !w.listed[dir]
	w.listed[dir] = true
	return first
}

func (w *walker) skip(name string, reason error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.diagnostics = append(w.diagnostics, skipped(name, cause(reason)))
}

func skipped(name string, reason error) diag.Diagnostic {
	return diag.Warnf(diag.SkippedEntry, name, 0, "skipped: %v", reason)
}

func unreadable(found kind) error {
	if found == kindSubmodule {
		return errSubmodule
	}
	return errSpecialFile
}

// asUTF8 gives a name in a legacy code page a form that fs.FS and JSON can hold.
func asUTF8(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	return string(textfile.Decode([]byte(name)))
}
