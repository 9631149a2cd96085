package project

import (
	"crypto/sha256"
	"io/fs"
	"sync"
	"sync/atomic"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/source"
)

// sharedAssetBytes bounds the asset text that one generation of a Shared keeps parsed.
const sharedAssetBytes = 256 << 20

// Shared lets several versions of a project parse what they have in common only
// once. A project that is opened with one also reads metas only on demand. The
// zero Shared is ready.
type Shared struct {
	assets     generations[blob, parseResult]
	assetBytes atomic.Int64
	scripts    generations[blob, parsedScript]
	code       generations[fingerprint, parsedCode]
	guids      generations[fingerprint, *guid.Index]
}

// blob is a file's content under a name, which diagnostics and origins carry.
type blob struct{ name, digest string }

// fingerprint stands for the names and contents of a set of files.
type fingerprint [sha256.Size]byte

type parseResult struct {
	file    *parsed
	refusal *diag.Diagnostic
}

// Age forgets whatever has not been used since the call before, which bounds
// memory along a history. No project may be reading meanwhile.
func (s *Shared) Age() {
	s.assets.age()
	s.assetBytes.Store(0)
	s.scripts.age()
	s.code.age()
	s.guids.age()
}

// ReadScripts parses a version's C# and the metas of its scripts, which
// resolving any asset needs, for the projects that are opened with s to find.
func (s *Shared) ReadScripts(tree *source.Tree) {
	p := &Project{tree: tree, shared: s}
	var reading sync.WaitGroup
	reading.Go(func() { p.scanMetas(isScript) })
	p.readCode()
	reading.Wait()
}

// generations is a memo that can drop its unused entries.
type generations[K comparable, V any] struct {
	memos [2]parallel.Memo[K, V]
	young int
}

func (g *generations[K, V]) get(key K, compute func() V) V {
	return g.memos[g.young].Get(key, func() V { return g.memos[1-g.young].Get(key, compute) })
}

func (g *generations[K, V]) has(key K) bool { return g.memos[0].Has(key) || g.memos[1].Has(key) }

func (g *generations[K, V]) age() {
	g.young = 1 - g.young
	g.memos[g.young] = parallel.Memo[K, V]{}
}

// Digest names a file's content as git would, so that two versions can be told
// apart without parsing. It is "" for a file that is absent or cannot be read.
// An asset in which a value was replaced is no longer the file that git knows.
func (p *Project) Digest(name string) string {
	if p.replaced[name] != nil {
		return p.storedDigest(name) + " with replacements"
	}
	return p.storedDigest(name)
}

func (p *Project) storedDigest(name string) string {
	if id := p.tree.ContentID(name); id != "" {
		return id
	}
	return p.digests.Get(name, func() string {
		data, err := fs.ReadFile(p.tree.FS, name)
		if err != nil {
			return ""
		}
		return source.BlobID(data)
	})
}

func fingerprintOf(names []string, digest func(name string) string) fingerprint {
	var listing []byte
	for i, content := range parallel.Map(names, digest) {
		listing = append(append(append(append(listing, names[i]...), 0), content...), 0)
	}
	return sha256.Sum256(listing)
}

// parse reads a file's documents, or takes them from another version that has the same file.
func (p *Project) parse(name string) (*parsed, *diag.Diagnostic) {
	lazy, isShared := p.guids.(*lazyGUIDs)
	if !isShared {
		return p.parseAnew(name)
	}
	file, refusal := p.parseShared(name)
	if file != nil {
		lazy.noteScripts(file)
	}
	return file, refusal
}

func (p *Project) parseShared(name string) (*parsed, *diag.Diagnostic) {
	key := blob{name, p.storedDigest(name)}
	if key.digest == "" || !p.shared.assets.has(key) && p.shared.assetBytes.Load() > sharedAssetBytes {
		return p.parseAnew(name)
	}
	result := p.shared.assets.get(key, func() (result parseResult) {
		if result.file, result.refusal = p.parseAnew(name); result.file != nil {
			p.shared.assetBytes.Add(int64(result.file.size))
		}
		return result
	})
	return result.file, result.refusal
}
