package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// WorkingTree returns the project as `git add --all` would record it: with
// edits and untracked files, and without what git ignores. Files that match the
// index have a ContentID and are read as blobs, so line-end conversion, LFS and
// sparse checkouts make no difference from a revision.
func (r *Repository) WorkingTree(options Options) (*Tree, error) {
	s, err := r.listWorkingTree()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.Dir, err)
	}
	if found, err := s.kindAt(r.Prefix); err != nil || found != kindFolder {
		return nil, fmt.Errorf("%s: %w: it is empty, or git ignores it", r.Dir, ErrNoProject)
	}
	if r.partial {
		_ = r.noteAbsentBlobs("HEAD") // with no commit yet, no blob is absent
	}
	options.NoPackageCache = true
	tree, root, err := build(s, r.Prefix, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.Dir, err)
	}
	tree.Name, tree.RepositoryPath = "working tree", root
	return tree, nil
}

func (r *Repository) listWorkingTree() (*workingStore, error) {
	out, err := r.Git("ls-files", "-z", "-t", "--stage", "--cached", "--modified", "--others", "--exclude-standard", "--full-name", "--", ":/")
	if err != nil {
		return nil, err
	}
	// Git lists an edited file twice, and the later record is the one that counts.
	records := strings.Split(strings.TrimSuffix(string(out), "\x00"), "\x00")
	s := &workingStore{r.newStore(len(records))}
	for i, record := range records {
		entry := parseIndexRecord(record)
		superseded := i+1 < len(records) && parseIndexRecord(records[i+1]).name == entry.name
		if !superseded && entry.name != "" && !strings.HasSuffix(entry.name, "/") {
			s.addEntry(entry)
		}
	}
	return s, nil
}

// indexRecord is a file as git's index knows it. The id is empty unless the disk agrees.
type indexRecord struct {
	name, id string
	kind     kind
}

// parseIndexRecord reads "? PATH" or "TAG MODE ID STAGE\tPATH".
func parseIndexRecord(record string) indexRecord {
	tag, rest, _ := strings.Cut(record, " ")
	if tag == "?" {
		return indexRecord{name: rest, kind: kindFile}
	}
	header, name, _ := strings.Cut(rest, "\t")
	mode, rest, _ := strings.Cut(header, " ")
	id, stage, _ := strings.Cut(rest, " ")
	found := indexRecord{name: name, kind: kindOfGitMode(mode)}
	if tag != "C" && stage == "0" || found.kind == kindSubmodule {
		found.id = id
	}
	return found
}

// workingStore is a revisionStore in which files with no id are read from disk.
type workingStore struct{ *revisionStore }

func (s *workingStore) addEntry(entry indexRecord) {
	if entry.id == "" {
		info, err := os.Lstat(join(s.top, entry.name))
		switch {
		case errors.Is(err, fs.ErrNotExist), err == nil && info.IsDir():
			return // deleted; the files of a folder in its place are listed as untracked
		case err == nil:
			entry.kind = kindOf(info.Mode())
		}
	}
	s.add(entry.name, entry.kind, entry.id)
}

func (s *workingStore) follow(link string) (string, kind, error) { return resolve(s, link) }

func (s *workingStore) readLink(name string) (string, error) {
	if s.contentID(name) == "" {
		return os.Readlink(join(s.top, name))
	}
	return s.revisionStore.readLink(name)
}

func (s *workingStore) read(file string) ([]byte, error) {
	if id, err := s.content(file); err == nil && id == "" {
		return readFile(join(s.top, file))
	}
	return s.revisionStore.read(file)
}

func (s *workingStore) size(file string) (int64, error) {
	data, err := s.read(file)
	return int64(len(data)), err
}
