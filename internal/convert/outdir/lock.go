package outdir

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/unity2data/unity2data/internal/layout"
)

// ErrBusy is returned by Open for a folder that another run is writing.
var ErrBusy = errors.New("another unity2data is writing this folder; wait for it to end, or choose another output folder")

// lock keeps other runs out. The system frees the lock of a run that is killed.
// Where no lock can be had, as in a read-only folder, the run goes on without:
// it may have nothing to write, and a write that fails says why.
func (s *staging) lock() error {
	const tries = 3
	for range tries {
		if s.makeParent() != nil {
			return nil //nolint:nilerr // see above
		}
		file := flock.New(filepath.Join(s.parent, layout.Lock), flock.SetPermissions(0o666))
		switch locked, err := file.TryLock(); {
		case errors.Is(err, os.ErrNotExist): // the run before has just removed the folder
			continue
		case err != nil:
			_ = os.Remove(file.Path())
			return nil //nolint:nilerr // see above
		case !locked:
			return ErrBusy
		}
		// The run before may have removed the file between its opening and locking here.
		opened, err := file.Stat()
		if named, nameErr := os.Stat(file.Path()); err == nil && nameErr == nil && os.SameFile(opened, named) {
			s.held = file
			return nil
		}
		_ = file.Unlock()
	}
	return ErrBusy
}

// unlock removes the file while it is still locked, or on Windows, which refuses that, just after.
func (s *staging) unlock() {
	if s.held == nil {
		return
	}
	err := os.Remove(s.held.Path())
	if _ = s.held.Unlock(); err != nil {
		_ = os.Remove(s.held.Path())
	}
	s.held = nil
}
