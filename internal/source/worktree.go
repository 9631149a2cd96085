package source

import (
	"bytes"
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
	tree.Name, tree.RepositoryPath, tree.Submodules = "working tree", root, s.submodulesBelow(root)
	return tree, nil
}

func (r *Repository) listWorkingTree() (*workingStore, error) {
	records, err := r.listIndex()
	if err != nil {
		return nil, err
	}
	s := &workingStore{r.newStore(len(records))}
	for _, record := range records {
		r.addWorking(s, record)
	}
	return s, nil
}

func (r *Repository) addWorking(s *workingStore, record indexRecord) {
	if record.kind != kindSubmodule {
		s.addEntry(record)
	} else if inner := r.checkoutAt(record.name); inner != nil {
		if head, err := inner.verify("HEAD"); err == nil {
			record.id = head
		}
		r.addSubmodule(s.revisionStore, record, inner.listIndex, func(file indexRecord) { r.addWorking(s, file) })
	} else {
		r.addCommitted(s.revisionStore, record)
	}
}

func (r *Repository) listIndex() ([]indexRecord, error) {
	out, err := r.Git("ls-files", "-z", "-t", "--stage", "--cached", "--modified", "--others", "--exclude-standard", "--full-name", "--", ":/")
	records := make([]indexRecord, 0, bytes.Count(out, []byte{0}))
	for text := range strings.SplitSeq(string(out), "\x00") {
		switch record := parseIndexRecord(text); {
		case record.name == "":
		case len(records) > 0 && records[len(records)-1].name == record.name:
			records[len(records)-1] = record // git lists an edited file twice, and the later record counts
		default:
			records = append(records, record)
		}
	}
	return records, err
}

// indexRecord is a file as git's index or a commit has it. The id is empty unless the disk agrees.
type indexRecord struct {
	name, id string
	kind     kind
}

// parseIndexRecord reads "? PATH" or "TAG MODE ID STAGE\tPATH".
func parseIndexRecord(record string) indexRecord {
	tag, rest, _ := strings.Cut(record, " ")
	if tag == "?" {
		if dir, isRepository := strings.CutSuffix(rest, "/"); isRepository { // which `git add` would make a submodule
			return indexRecord{name: dir, kind: kindSubmodule}
		}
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
