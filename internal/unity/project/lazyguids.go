package project

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/guid"
)

// guidIndex maps GUIDs to paths and back.
type guidIndex interface {
	Path(guid string) (string, bool)
	GUID(path string) (string, bool)
}

// lazyGUIDs reads metas in stages. Most questions are about scripts, prefabs or
// models, whose metas are a small part of a project's.
type lazyGUIDs struct {
	project                       *Project
	scripts, prefabs, models, all func() *guid.Index
	// namedAsScript holds the GUIDs seen in m_Script. One that the first stage
	// lacks is a package's, and no reason to read every other meta.
	namedAsScript sync.Map
}

func newLazyGUIDs(p *Project) *lazyGUIDs {
	stage := func(wanted func(asset string) bool) func() *guid.Index {
		return sync.OnceValue(func() *guid.Index { return p.scanMetas(wanted) })
	}
	return &lazyGUIDs{
		project: p, scripts: stage(isScript), prefabs: stage(IsPrefab),
		models: stage(IsModel), all: stage(func(string) bool { return true }),
	}
}

func isScript(name string) bool { return hasExtension(name, ".cs") || hasExtension(name, ".dll") }

func (l *lazyGUIDs) noteScripts(file *parsed) {
	for i := range file.documents {
		if doc := &file.documents[i]; doc.Type == monoBehaviour {
			l.namedAsScript.Store(strings.Clone(pointerOf(doc.Body.Get("m_Script")).guid), true)
		}
	}
}

func (l *lazyGUIDs) Path(id string) (string, bool) {
	if id == "" || guid.IsBuiltin(id) {
		return "", false
	}
	if _, ok := l.namedAsScript.Load(id); ok {
		return l.scripts().Path(id)
	}
	for _, index := range []func() *guid.Index{l.scripts, l.prefabs, l.models, l.all} {
		if name, ok := index().Path(id); ok {
			return name, true
		}
	}
	return "", false
}

func (l *lazyGUIDs) GUID(name string) (string, bool) {
	if isScript(name) {
		return l.scripts().GUID(name)
	}
	if id := l.project.Meta(name).GUID; id != "" {
		return id, true
	}
	return l.all().GUID(name) // the search also sees into a meta that does not parse
}

// scanMetas indexes the metas of the wanted assets, unless another version has the same ones.
func (p *Project) scanMetas(wanted func(asset string) bool) *guid.Index {
	shown := func(name string) bool { return wanted(strings.TrimSuffix(name, ".meta")) }
	names := slices.DeleteFunc(slices.Clone(p.tree.Files), func(name string) bool { return !shown(name) })
	// Of an asset only its presence counts: that decides between metas with one GUID.
	key := fingerprintOf(names, func(name string) string {
		if !strings.HasSuffix(name, ".meta") {
			return ""
		}
		return p.Digest(name)
	})
	index := p.shared.guids.get(key, func() *guid.Index {
		index, err := guid.Scan(narrowedFS{p.tree.FS, shown, p.tree.Prefetch})
		if err != nil { // a tree lists its root from memory
			return &guid.Index{}
		}
		return index
	})
	p.reportMetas(index)
	return index
}

// narrowedFS lists every folder of a tree, but only some files.
type narrowedFS struct {
	fs.FS
	shown    func(name string) bool
	prefetch func(names []string)
}

func (n narrowedFS) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(n.FS, dir)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() && !n.shown(e.Name()) }), err
}

func (n narrowedFS) ReadFile(name string) ([]byte, error) { return fs.ReadFile(n.FS, name) }

// Prefetch is what guid.Scan looks for to read in bulk.
func (n narrowedFS) Prefetch(names []string) { n.prefetch(names) }
