//go:build unix

package outdir

import (
	"os"
	"syscall"
)

// rename spares the look at the target that os.Rename takes first.
func rename(from, to string) error {
	if syscall.Rename(from, to) == nil {
		return nil
	}
	return os.Rename(from, to)
}
