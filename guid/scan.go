package guid

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/unity2data/unity2data/internal/base/pathname"
)

const metaSuffix = ".meta"

// Scan indexes the metas in fsys, which is usually rooted at a project. It skips
// what Unity does: hidden names, names that end in "~", "cvs", ".tmp" files, and a
// project's Temp and Library folders apart from Library/PackageCache. A meta
// pairs with the asset beside it even if their names differ in letter case.
//
// Of several metas with one GUID, references go to one whose asset exists, then
// to one with no conflict markers, then to Assets before Packages before Library,
// and then to the first by path.
//
// Scan reads fsys from several goroutines, and fails only if the root cannot be listed.
func Scan(fsys fs.FS) (*Index, error) {
	s := scanner{fsys: fsys}
	if err := s.walk("."); err != nil {
		return nil, err
	}
	s.readAll()
	return s.index(), nil
}

type scanner struct {
	fsys     fs.FS
	metas    []scannedMeta
	problems []Problem
}

type scannedMeta struct {
	file   string
	asset  string
	orphan bool // its asset is absent
	metaText
	err error
}

func (s *scanner) walk(dir string) error {
	entries, err := fs.ReadDir(s.fsys, dir)
	if err != nil {
		return err
	}
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	misspelt, prefix := pathname.MisspeltMetas(names), strings.TrimPrefix(dir+"/", "./")
	for i, entry := range entries {
		asset, isMeta := strings.CutSuffix(names[i], metaSuffix)
		if paired, ok := misspelt[names[i]]; ok {
			asset, isMeta = paired, true
		}
		if !isMeta && !entry.IsDir() || pathname.IgnoredFolder(names[i]) {
			continue
		}
		switch name := prefix + names[i]; {
		case !entry.IsDir():
			at, present := slices.BinarySearch(names, asset)
			ignored := pathname.IgnoredFolder(asset) || pathname.IgnoredFile(asset) && (!present || !entries[at].IsDir())
			if !ignored && s.isFile(name, entry) {
				s.metas = append(s.metas, scannedMeta{file: name, asset: prefix + asset, orphan: !present})
			}
		case !s.isGenerated(dir, name):
			if err := s.walk(name); err != nil {
				s.problems = append(s.problems, unreadable(name, err))
			}
		}
	}
	return nil
}

// isGenerated reports whether a folder is the editor's scratch space. In a
// loose folder, Temp and Library are ordinary names.
func (s *scanner) isGenerated(parent, dir string) bool {
	if dir != "Temp" && (parent != "Library" || dir == "Library/PackageCache") {
		return false
	}
	_, noAssets := fs.Stat(s.fsys, "Assets")
	_, noMeta := fs.Stat(s.fsys, "Assets"+metaSuffix)
	return noAssets == nil && noMeta != nil
}

// isFile rules out pipes and devices, which could block a read for good.
func (s *scanner) isFile(name string, entry fs.DirEntry) bool {
	mode := entry.Type()
	if mode&fs.ModeSymlink != 0 {
		info, err := fs.Stat(s.fsys, name)
		if err != nil {
			return false
		}
		mode = info.Mode()
	}
	return mode&fs.ModeType&^fs.ModeIrregular == 0
}

// prefetcher is a file system that reads faster in bulk, as a git revision does.
type prefetcher interface{ Prefetch(names []string) }

func (s *scanner) readAll() {
	// Batches keep what is prefetched small enough to stay cached until it is read.
	const batchSize = 4096
	for batch := range slices.Chunk(s.metas, batchSize) {
		if bulk, ok := s.fsys.(prefetcher); ok {
			names := make([]string, len(batch))
			for i := range batch {
				names[i] = batch[i].file
			}
			bulk.Prefetch(names)
		}
		s.read(batch)
	}
}

func (s *scanner) read(metas []scannedMeta) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(metas)); i = next.Add(1) - 1 {
				data, err := fs.ReadFile(s.fsys, metas[i].file)
				metas[i].metaText, metas[i].err = searchMeta(data), err
			}
		})
	}
	workers.Wait()
}

func (s *scanner) index() *Index {
	x := &Index{
		paths:    make(map[string]string, len(s.metas)),
		guids:    make(map[string]string, len(s.metas)),
		problems: s.problems,
	}
	slices.SortFunc(s.metas, func(a, b scannedMeta) int {
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), strings.Compare(a.asset, b.asset))
	})
	for i := range s.metas {
		x.add(&s.metas[i])
	}
	slices.SortStableFunc(x.problems, func(a, b Problem) int {
		return cmp.Or(strings.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return x
}

// rank orders the claims to a GUID, strongest first.
func (m *scannedMeta) rank() int {
	const assets, packages, elsewhere, library, conflicted, orphaned = 0, 1, 2, 3, 4, 8
	rank := elsewhere
	switch top, _, _ := strings.Cut(m.file, "/"); top {
	case "Assets":
		rank = assets
	case "Packages":
		rank = packages
	case "Library":
		rank = library
	}
	if m.conflictLine > 0 {
		rank += conflicted
	}
	if m.orphan {
		rank += orphaned
	}
	return rank
}

func (x *Index) add(m *scannedMeta) {
	switch {
	case m.err != nil:
		x.problems = append(x.problems, unreadable(m.file, m.err))
		return
	case len(m.guids) == 0:
		x.problems = append(x.problems, Problem{Kind: Malformed, File: m.file, Line: m.badLine, Message: m.whyNoGUID()})
		return
	case m.conflictLine > 0:
		x.problems = append(x.problems, Problem{Kind: Conflict, File: m.file, Line: m.conflictLine,
			Message: "the meta has merge conflict markers, so each GUID in it is taken as the asset's; resolve the conflict"})
	}
	x.guids[m.asset] = m.guids[0].guid
	for _, found := range m.guids {
		switch owner, taken := x.paths[found.guid]; {
		case !taken:
			x.paths[found.guid] = m.asset
		case owner != m.asset:
			x.problems = append(x.problems, Problem{Kind: Duplicate, File: m.file, Line: found.line, Message: fmt.Sprintf(
				"%s has the same GUID %s as %s, which references go to; delete the copy's meta and Unity gives it a new one",
				m.asset, found.guid, owner)})
		}
	}
}

func unreadable(file string, err error) Problem {
	reason := err
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		reason = pathErr.Err
	}
	return Problem{Kind: Unreadable, File: file, Message: "cannot be read: " + reason.Error(), Err: err}
}
