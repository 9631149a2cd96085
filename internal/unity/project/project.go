// Package project reads a Unity project as the editor would: it loads assets on
// demand, expands variants and nested prefabs, gives values their C# types and
// follows references.
//
// Loading an asset builds only its objects and hierarchy. An object's fields are
// decoded when they are asked for, so a prefab instance costs one small record
// per object and memory does not grow with the number of values.
//
// Everything here is safe for concurrent use.
package project

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/source"
)

// Limits past which a file is refused.
const (
	maxNesting   = 1000
	maxObjects   = 2_000_000
	maxValues    = 2_000_000
	maxArraySize = 1_000_000
)

// Options adjusts how a project is read.
type Options struct {
	// Types gives the fields of scripts that have no source, by class name or script GUID.
	Types map[string][]DeclaredField
	// Shared, if not nil, holds what other versions of the project have parsed.
	Shared *Shared
}

// DeclaredField is a field's name with its type as C# spells it.
type DeclaredField struct{ Name, Type string }

// Project is an open Unity project.
type Project struct {
	tree        *source.Tree
	guids       guidIndex
	shared      *Shared
	paths       []string
	declared    map[string]*value.Class
	keyRules    []KeyRule
	replaced    map[string]map[int64][]replacement // by path and id
	aliases     Aliases
	listed      atomic.Bool
	diagnostics diag.Collector

	code        func() *csharp.Index
	scenesUsing func() map[string][]string
	assets      assetCache
	ancestries  ancestries

	modules    moduleTexts
	kinds      parallel.Memo[kindKey, *kind]
	layouts    parallel.Memo[*value.Class, layout]
	metas      parallel.Memo[string, *guid.Meta]
	targets    parallel.Memo[pointer, linkedTarget]
	models     parallel.Memo[string, importedModel]
	resizes    parallel.Memo[string, resize]
	outlines   parallel.Memo[string, *outline]
	keyIndexes parallel.Memo[*KeyRule, keyIndex]
	digests    parallel.Memo[string, string]
	scenes     parallel.Memo[string, sceneOverrides]
}

// Open indexes the project's metas. Nothing else is read until it is needed.
func Open(tree *source.Tree, options Options) (*Project, error) {
	p := &Project{tree: tree, shared: options.Shared}
	err := p.indexMetas()
	if err != nil {
		return nil, err
	}
	p.code = sync.OnceValue(p.readCode)
	p.scenesUsing = sync.OnceValue(p.indexScenes)
	p.diagnostics.Add(tree.Diagnostics...)
	for _, name := range tree.Files {
		if IsResolvable(name) && !isOnlyForResolving(name) {
			p.paths = append(p.paths, name)
		}
	}
	if p.declared, err = p.declareClasses(options.Types); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Project) indexMetas() error {
	if p.shared != nil {
		p.guids = newLazyGUIDs(p)
		return nil
	}
	guids, err := guid.Scan(p.tree.FS)
	if err != nil {
		return fmt.Errorf("reading the .meta files of %s: %w", p.tree.Name, err)
	}
	p.guids = guids
	p.reportMetas(guids)
	return nil
}

func (p *Project) reportMetas(guids *guid.Index) {
	for _, problem := range guids.Problems() {
		p.diagnostics.Add(diag.Warnf(metaCode(problem.Kind), problem.File, problem.Line, "%s", problem.Message))
	}
}

func metaCode(kind guid.ProblemKind) diag.Code {
	switch kind {
	case guid.Duplicate:
		return diag.DuplicateGUID
	case guid.Conflict:
		return diag.MetaConflict
	default:
		return diag.BadMeta
	}
}

func hasExtension(name, extension string) bool { return strings.EqualFold(path.Ext(name), extension) }

// IsScene reports whether a path names a scene.
func IsScene(name string) bool { return hasExtension(name, ".unity") }

// IsPrefab reports whether a path names a prefab.
func IsPrefab(name string) bool { return hasExtension(name, ".prefab") }

// holdsObjects reports whether other files can point at objects that we can read in name.
func holdsObjects(name string) bool { return IsPrefab(name) || hasExtension(name, ".asset") }

// IsResolvable reports whether a path names a prefab, asset or scene: a file whose objects can be listed.
func IsResolvable(name string) bool { return holdsObjects(name) || IsScene(name) }

func isOnlyForResolving(name string) bool {
	return strings.HasPrefix(name, "Library/") || strings.HasPrefix(name, "ProjectSettings/")
}

// Paths returns the prefabs, assets and scenes that can be exported, sorted.
func (p *Project) Paths() []string {
	p.listed.Store(true)
	return p.paths
}

// WasListed reports whether anything has gone through Paths, and so may depend on which files there are.
func (p *Project) WasListed() bool { return p.listed.Load() }

// Tree returns the project's files.
func (p *Project) Tree() *source.Tree { return p.tree }

// PathOf returns the path of the file with the given GUID.
func (p *Project) PathOf(id string) (string, bool) { return p.guids.Path(id) }

// GUIDOf returns the GUID of the file at the given path.
func (p *Project) GUIDOf(name string) (string, bool) { return p.guids.GUID(name) }

// Diagnostics returns what has been found in everything read so far. A GUID
// that dangles is reported once for each file, at the first line that has it.
func (p *Project) Diagnostics() diag.List {
	seen := map[diag.Diagnostic]bool{}
	return slices.DeleteFunc(p.diagnostics.List(), func(d diag.Diagnostic) bool {
		if d.Code != diag.DanglingReference {
			return false
		}
		d.Line = 0
		repeated := seen[d]
		seen[d] = true
		return repeated
	})
}

// Meta returns the .meta of the file at the given path; an empty one if it cannot be read.
func (p *Project) Meta(name string) *guid.Meta {
	return p.metas.Get(name, func() *guid.Meta {
		if data, err := fs.ReadFile(p.tree.FS, name+".meta"); err == nil {
			if meta, err := guid.ParseMeta(name+".meta", data); err == nil {
				return meta
			}
		}
		return &guid.Meta{}
	})
}

// Asset returns the resolved asset at a path, and records its diagnostics. The
// error is a diag.Diagnostic.
func (p *Project) Asset(name string) (*Asset, error) {
	asset, refusal := p.load(name)
	if refusal != nil {
		p.diagnostics.Add(*refusal)
		return nil, *refusal
	}
	if asset.reported.CompareAndSwap(false, true) {
		p.diagnostics.Add(asset.diagnostics...)
	}
	return asset, nil
}
