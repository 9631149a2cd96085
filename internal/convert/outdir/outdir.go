// Package outdir writes an export folder without ever losing a file that is
// not its own, or leaving one half written.
//
// Files are staged in a hidden folder and moved into place by Commit. The
// manifest says which files are ours: only those are replaced or deleted.
package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/unity2data/unity2data/internal/layout"
)

// ErrNameTooLong is returned for a path that the file system cannot hold. It is
// the one error from Put or Create after which Commit can still succeed.
var ErrNameTooLong = errors.New("too long for the file system")

// Options configures a Folder.
type Options struct {
	Manifest string // the name of the file that lists the others
	Check    bool   // only compare, ignoring line ends, and write nothing
}

// Summary says what Commit did or, with Check, would do. The lists are sorted,
// and the manifest counts as a file.
type Summary struct {
	Added     []string // were missing
	Changed   []string // had other content
	Removed   []string // were left over from an earlier export
	Unchanged int
}

// UpToDate reports whether the folder was already as the run would leave it.
func (s Summary) UpToDate() bool { return len(s.Added)+len(s.Changed)+len(s.Removed) == 0 }

// Folder is an export being written. Put and Create may be called concurrently.
type Folder struct {
	dir      string
	options  Options
	owned    map[string]bool // listed by the manifest, or by the plan of an interrupted run
	release  int             // that wrote the manifest, or 0 if there is none
	onChange func(path string, was, now []byte)
	staging  staging
	inUse    func(file string) bool

	mu      sync.Mutex
	outputs map[string]*output
	failure error // the first failed write
}

// output is one file of this run.
type output struct {
	state  state
	staged string // its temporary path, if it must be moved into place
}

type state uint8

const (
	unfinished state = iota
	unchanged
	added
	changed
)

// Open prepares to write to dir, which need not exist. It refuses a folder whose
// manifest is not ours, is newer, or lists a path outside it, and one that another
// run is writing. The caller must end with Commit or Discard.
func Open(dir string, options Options) (*Folder, error) {
	dir = filepath.Clean(dir)
	f := &Folder{dir: dir, options: options, owned: map[string]bool{}, outputs: map[string]*output{}, inUse: inUse}
	f.staging.parent = dir
	switch info, err := os.Stat(dir); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return nil, fmt.Errorf("%s: cannot be used as the output folder: %w", dir, cause(err))
	case !info.IsDir():
		return nil, fmt.Errorf("%s: is a file; choose a folder for the output", dir)
	}
	if !options.Check {
		if err := f.staging.lock(); err != nil {
			return nil, fmt.Errorf("%s: %w", dir, err)
		}
	}
	for _, list := range []string{options.Manifest, layout.Plan} {
		if err := f.readOwned(list); err != nil {
			f.Discard()
			return nil, fmt.Errorf("%s: %w", f.onDisk(list), err)
		}
	}
	if !options.Check {
		f.staging.removeStale()
	}
	return f, nil
}

// Release returns which release wrote the export that is there, or 0 if there is none.
func (f *Folder) Release() int { return f.release }

// OnChange has each file that differs from the one that is there shown to report,
// which may be called concurrently. It must be set before anything is written.
func (f *Folder) OnChange(report func(path string, was, now []byte)) { f.onChange = report }

// Discard drops whatever is staged, and the folder too if this run made it.
// After Commit it does nothing, so it can be deferred.
func (f *Folder) Discard() { f.staging.remove() }

func (f *Folder) onDisk(path string) string {
	return f.dir + string(filepath.Separator) + filepath.FromSlash(path)
}

// failed names the file that could not be written, rather than its temporary path.
func (f *Folder) failed(path string, err error) error {
	return fmt.Errorf("%s: cannot be written: %w", f.onDisk(path), cause(err))
}

func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
