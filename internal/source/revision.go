package source

import (
	"bytes"
	"fmt"
	"path"
	"path/filepath"
	"strings"
)

// Tree returns the project as it is in a revision. Library is never part of it.
// The tree can be read until the repository is closed.
func (r *Repository) Tree(revision string, options Options) (*Tree, error) {
	commit, err := r.Resolve(revision)
	if err != nil {
		return nil, err
	}
	options.NoPackageCache = true
	tree, err := r.treeOf(commit, options)
	if err != nil {
		return nil, fmt.Errorf("revision %s: %w", revision, err)
	}
	tree.Name = revision
	return tree, nil
}

// FileAt returns a file on disk as a revision has it. It reports false if the file is outside the repository, or not in that revision.
func (r *Repository) FileAt(revision, file string) ([]byte, bool) {
	commit, err := r.Resolve(revision)
	if err != nil {
		return nil, false
	}
	dir, err := realPath(filepath.Dir(file))
	name, inside := strings.CutPrefix(join(dir, filepath.Base(file)), join(r.top, ""))
	if err != nil || !inside {
		return nil, false
	}
	data, err := r.Git("cat-file", "blob", commit+":"+name)
	return data, err == nil
}

func (r *Repository) treeOf(commit string, options Options) (*Tree, error) {
	s, err := r.list(commit)
	if err != nil {
		return nil, err
	}
	if found, err := s.kindAt(r.Prefix); err != nil || found != kindFolder {
		return nil, fmt.Errorf("%w: it has no folder %s; if the project has moved, give a folder above both places",
			ErrNoProject, r.Prefix)
	}
	if r.partial {
		if err := r.noteAbsentBlobs(commit); err != nil {
			return nil, err
		}
	}
	tree, root, err := build(s, r.Prefix, options)
	if err != nil {
		return nil, err
	}
	tree.RepositoryPath, tree.Submodules = root, s.submodulesBelow(root)
	return tree, nil
}

// list reads the whole commit, since the project's root may lie above the
// folder that was opened, and its links may lead anywhere.
func (r *Repository) list(commit string) (*revisionStore, error) {
	records, err := r.listCommit(commit)
	if err != nil {
		return nil, fmt.Errorf("its files cannot be listed (%w); fetch it, or clone without --filter", err)
	}
	s := r.newStore(len(records))
	for _, record := range records {
		r.addCommitted(s, record)
	}
	return s, nil
}

func (r *Repository) addCommitted(s *revisionStore, record indexRecord) {
	if record.kind != kindSubmodule {
		s.add(record.name, record.kind, record.id)
		return
	}
	r.addSubmodule(s, record, func() ([]indexRecord, error) { return r.listCommit(record.id) }, func(inner indexRecord) { r.addCommitted(s, inner) })
}

func (r *Repository) listCommit(commit string) ([]indexRecord, error) {
	out, err := r.Git("ls-tree", "-r", "-z", "--full-tree", commit)
	records := make([]indexRecord, 0, bytes.Count(out, []byte{0}))
	for record := range strings.SplitSeq(string(out), "\x00") {
		// A record is "MODE TYPE ID\tPATH".
		header, name, _ := strings.Cut(record, "\t")
		mode, _, _ := strings.Cut(header, " ")
		if name != "" && path.Clean(name) == name && !contains("..", name) && !path.IsAbs(name) {
			records = append(records, indexRecord{name: name, id: header[strings.LastIndexByte(header, ' ')+1:], kind: kindOfGitMode(mode)})
		}
	}
	return records, err
}

func kindOfGitMode(mode string) kind {
	switch mode {
	case "120000":
		return kindLink
	case "160000":
		return kindSubmodule
	default:
		return kindFile
	}
}

// noteAbsentBlobs finds what a partial clone lacks. Asked for such a blob,
// cat-file would try to fetch it, and exit when it may not.
func (r *Repository) noteAbsentBlobs(commit string) error {
	out, err := r.Git("rev-list", "--objects", "--missing=print", "--quiet", "--no-walk", commit, "--")
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(out)) {
		if id, absent := strings.CutPrefix(strings.TrimSpace(line), "?"); absent {
			r.blobs.cache.noteFailure(id, ErrAbsentBlob)
		}
	}
	return nil
}

// revisionStore is the store of one commit: a catalog of blob ids.
type revisionStore struct {
	catalog[string]
	blobs      *blobReader
	top        string // of the checkout
	submodules map[string]Submodule
}

// newStore makes room for the files at once, since growing the map costs more than filling it.
func (r *Repository) newStore(files int) *revisionStore {
	const filesPerFolder = 8
	items := make(map[string]item[string], files+files/filesPerFolder)
	items["."] = item[string]{kind: kindFolder}
	return &revisionStore{catalog[string]{items: items, folders: map[string][]entry{}}, r.blobs, r.top, map[string]Submodule{}}
}

func (s *revisionStore) follow(link string) (string, kind, error) { return resolve(s, link) }

func (s *revisionStore) readLink(name string) (string, error) {
	target, err := s.read(name)
	return string(target), err
}

func (s *revisionStore) read(file string) ([]byte, error) {
	id, err := s.content(file)
	if err != nil {
		return nil, err
	}
	return s.blobs.read(id)
}

func (s *revisionStore) size(file string) (int64, error) {
	data, err := s.read(file)
	return int64(len(data)), err
}

func (s *revisionStore) contentID(file string) string { return s.items[file].content }

func (s *revisionStore) prefetch(ids []string) { s.blobs.prefetch(ids) }
