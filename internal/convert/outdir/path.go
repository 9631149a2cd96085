package outdir

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/unity2data/unity2data/internal/layout"
)

// isInside reports whether a path can belong to an export. Backslashes count as
// separators everywhere, since the export may be checked out on Windows.
func isInside(path string) bool {
	if !fs.ValidPath(path) || path == "." || strings.HasPrefix(path, layout.WorkingPrefix) || strings.Contains(path, "\x00") {
		return false
	}
	if path[0] == '\\' || len(path) > 1 && path[1] == ':' || !filepath.IsLocal(path) {
		return false
	}
	for name := range strings.SplitSeq(strings.ReplaceAll(path, `\`, "/"), "/") {
		if name == ".." || strings.EqualFold(name, ".git") {
			return false
		}
	}
	return true
}

// checkLength fails early for a path that would otherwise fail part-way through a commit.
func (f *Folder) checkLength(path string) error {
	const maxNameBytes = 255
	for name := range strings.SplitSeq(path, "/") {
		if len(name) > maxNameBytes {
			return fmt.Errorf("%s: a name of %d bytes is %w, which allows %d; shorten the name, or exclude the asset",
				path, len(name), ErrNameTooLong, maxNameBytes)
		}
	}
	if len(f.dir)+1+len(path) > maxPathBytes() {
		return fmt.Errorf("%s: the path is %w, which allows %d bytes; choose a shorter output path, or exclude the asset",
			path, ErrNameTooLong, maxPathBytes())
	}
	return nil
}

func maxPathBytes() int {
	switch runtime.GOOS {
	case "windows":
		return 32000
	case "linux":
		return 4095
	default:
		return 1023
	}
}

// parentOf returns the folder of a clean path, or "." at the top.
func parentOf(path string) string {
	if slash := strings.LastIndexByte(path, '/'); slash >= 0 {
		return path[:slash]
	}
	return "."
}
