package outdir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/gofrs/flock"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/layout"
)

const stagingPrefix = layout.WorkingPrefix + "staging-"

// Staged files are spread over many small folders, because file systems lock a
// folder while they add to it, and search it for each new name.
const (
	shardsAtOnce  = 8
	filesPerShard = 64
)

// staging is a hidden folder inside the output, and so on the same disk, that is
// made on first use. Its files have numbers for names, so that nothing takes a
// half-written one for data.
type staging struct {
	parent string
	held   *flock.Flock

	once   sync.Once
	dir    string
	made   []string // folders that did not exist before, innermost first
	err    error
	count  atomic.Uint64
	shards parallel.Memo[uint64, error] // from making each
}

func (s *staging) prepare() error {
	s.once.Do(func() {
		if s.err = s.makeParent(); s.err == nil {
			s.dir, s.err = os.MkdirTemp(s.parent, stagingPrefix)
		}
	})
	return s.err
}

func (s *staging) makeParent() error {
	for dir := s.parent; filepath.Dir(dir) != dir; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		s.made = append(s.made, dir)
	}
	return os.MkdirAll(s.parent, 0o777)
}

func (s *staging) newPath() (string, error) {
	if err := s.prepare(); err != nil {
		return "", err
	}
	const separator = string(filepath.Separator)
	n := s.count.Add(1)
	shard := n/(shardsAtOnce*filesPerShard)*shardsAtOnce + n%shardsAtOnce
	folder := s.dir + separator + strconv.FormatUint(shard, 10)
	return folder + separator + strconv.FormatUint(n, 10), s.shards.Get(shard, func() error { return os.Mkdir(folder, 0o777) })
}

func (s *staging) create() (*os.File, error) {
	path, err := s.newPath()
	if err != nil {
		return nil, err
	}
	// O_NONBLOCK means nothing for a plain file, but saves package os from setting and clearing it.
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL|syscall.O_NONBLOCK, 0o666)
}

// confuses reports whether the disk takes two paths as one.
func (s *staging) confuses(a, b string) (bool, error) {
	probe, err := s.newPath()
	if err != nil {
		return false, err
	}
	if err := os.MkdirAll(filepath.Join(probe, a), 0o777); err != nil {
		return false, err
	}
	_, err = os.Lstat(filepath.Join(probe, b))
	return err == nil, nil
}

// remove is best effort: the next run clears what stays. Folders that hold
// anything are left alone.
func (s *staging) remove() {
	s.once.Do(func() { s.err = fs.ErrClosed })
	if s.dir != "" {
		_ = os.RemoveAll(s.dir)
	}
	s.unlock()
	for _, dir := range s.made {
		_ = os.Remove(dir)
	}
	s.made = nil
}

// removeStale clears what killed runs have staged.
func (s *staging) removeStale() {
	entries, _ := os.ReadDir(s.parent)
	for _, entry := range entries {
		number, ours := strings.CutPrefix(entry.Name(), stagingPrefix)
		if _, err := strconv.ParseUint(number, 10, 64); ours && err == nil && entry.IsDir() {
			_ = os.RemoveAll(filepath.Join(s.parent, entry.Name()))
		}
	}
}
