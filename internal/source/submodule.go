package source

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Submodule is a git submodule of a revision or of the working tree.
type Submodule struct {
	Commit string
	Absent bool // this clone lacks the commit, so the tree has none of its files
}

// objectFolders holds the object databases of submodules. Git is given them as
// alternates, so one process reads the blobs of all, and nothing is written.
type objectFolders struct {
	mu      sync.Mutex
	folders []string
	cloned  sync.Once
}

// setting returns the folders as a value for GIT_ALTERNATE_OBJECT_DIRECTORIES.
func (o *objectFolders) setting() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return strings.Join(o.folders, string(os.PathListSeparator))
}

func (o *objectFolders) add(folder string) (isNew bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if strings.ContainsRune(folder, os.PathListSeparator) {
		folder = strconv.Quote(folder)
	}
	if slices.Contains(o.folders, folder) {
		return false
	}
	o.folders = append(o.folders, folder)
	return true
}

// borrowObjects makes readable the commits of the submodule at a path, wherever it keeps them.
func (r *Repository) borrowObjects(name string) {
	r.borrowed.cloned.Do(func() {
		// These outlive a checkout, so they also serve a submodule that has been moved or removed.
		for _, option := range []string{"--git-dir", "--git-common-dir"} {
			if dir, ok := r.gitPath(option); ok {
				r.borrowBelow(filepath.Join(dir, "modules"))
			}
		}
	})
	if inner := r.checkoutAt(name); inner != nil {
		if dir, ok := inner.gitPath("--git-common-dir"); ok {
			r.borrow(dir)
		}
	}
}

func (r *Repository) gitPath(option string) (string, bool) {
	out, err := r.Git("rev-parse", "--path-format=absolute", option)
	return strings.TrimSuffix(string(out), "\n"), err == nil
}

// borrowBelow finds the git directories in a modules folder, whose names may have slashes.
func (r *Repository) borrowBelow(modules string) {
	_ = filepath.WalkDir(modules, func(dir string, entry fs.DirEntry, err error) error { // what cannot be listed stays absent
		if err != nil || !entry.IsDir() || !exists(filepath.Join(dir, "HEAD")) || !exists(filepath.Join(dir, "objects")) {
			return nil //nolint:nilerr // as above
		}
		r.borrow(dir)
		r.borrowBelow(filepath.Join(dir, "modules"))
		return fs.SkipDir
	})
}

func (r *Repository) borrow(gitDir string) {
	if r.borrowed.add(filepath.Join(gitDir, "objects")) {
		r.blobs.restart()
	}
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// checkoutAt returns a way to run git in a submodule, or nil if it is not checked out.
func (r *Repository) checkoutAt(name string) *Repository {
	inner := &Repository{Dir: r.OnDisk(name)}
	if !exists(filepath.Join(inner.Dir, ".git")) {
		return nil
	}
	// Past a .git that is damaged, git finds the repository around it.
	if prefix, err := inner.Git("rev-parse", "--show-prefix"); err != nil || string(prefix) != "\n" {
		return nil
	}
	return inner
}

// addSubmodule lists a submodule's files, which list gives by their paths in it.
func (r *Repository) addSubmodule(s *revisionStore, link indexRecord, list func() ([]indexRecord, error), add func(indexRecord)) {
	r.borrowObjects(link.name)
	records, err := list()
	s.submodules[link.name] = Submodule{Commit: link.id, Absent: err != nil}
	if err != nil || r.isOtherProject(link.name, records) {
		s.add(link.name, kindSubmodule, link.id)
		return
	}
	s.add(link.name, kindFolder, "")
	for _, record := range records {
		record.name = join(link.name, record.name)
		add(record)
	}
}

// isOtherProject reports whether a submodule beside the project holds a project
// of its own, as a tool with examples does. It would make the search for ours ambiguous.
func (r *Repository) isOtherProject(name string, records []indexRecord) bool {
	hasPart := func(path, part string) bool { return strings.Contains("/"+path+"/", "/"+part+"/") }
	return !hasPart(name, assetsFolder) && !hasPart(name, packagesFolder) && !contains(name, r.Prefix) &&
		slices.ContainsFunc(records, func(record indexRecord) bool { return hasPart(record.name, settingsFolder) })
}

// submodulesBelow returns those inside a project's root, by their paths in it.
func (s *revisionStore) submodulesBelow(root string) map[string]Submodule {
	below := map[string]Submodule{}
	for name, submodule := range s.submodules {
		if inside, ok := strings.CutPrefix(name, join(root, "")); ok {
			below[inside] = submodule
		}
	}
	return below
}
