package schema

// This file reads the files of an export, and none outside it.

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/layout"
)

type exportFolder struct {
	dir  string // as the user would write it
	root *os.Root
}

func openExport(dir string) (*exportFolder, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", dir, cause(err))
	}
	return &exportFolder{dir: dir, root: root}, nil
}

// enclosingExport returns the nearest export above file, or nil.
func enclosingExport(file string) *exportFolder {
	for dir, below := filepath.Dir(file), ""; ; dir = filepath.Join(dir, "..") {
		absolute, err := filepath.Abs(dir)
		if err != nil || absolute == below {
			return nil
		}
		below = absolute
		export, err := openExport(dir)
		if err != nil {
			continue
		}
		// Unity and many other programs also have a manifest.json.
		if data, err := export.file(layout.Manifest).read(); err == nil && strings.Contains(parseJSON(data).text, `"format_version"`) {
			return export
		}
		export.root.Close()
	}
}

func (e *exportFolder) display(name string) string {
	return filepath.ToSlash(filepath.Join(e.dir, name))
}

// exportFile is a path in an export.
type exportFile struct {
	name   string
	root   *os.Root
	folder *os.Root // the one that holds it, if that is open
	buffer *[]byte  // what it is read into
}

func (e *exportFolder) file(name string) exportFile {
	return exportFile{name: name, root: e.root, buffer: new([]byte)}
}

// each visits files in parallel. What a visit reads is valid only until it returns.
// An os.Root opens every folder on a path, so neighbours in names share theirs.
func (e *exportFolder) each(names []string, visit func(index int, file exportFile)) {
	type sharedFolder struct {
		open  func() (*os.Root, error)
		users atomic.Int64
	}
	folders := make([]*sharedFolder, len(names))
	for i, name := range names {
		if dir := path.Dir(name); i > 0 && dir == path.Dir(names[i-1]) {
			folders[i] = folders[i-1]
		} else {
			// Without the dot, a pipe in the folder's place would be waited on.
			folders[i] = &sharedFolder{open: sync.OnceValues(func() (*os.Root, error) { return e.root.OpenRoot(dir + "/.") })}
		}
		folders[i].users.Add(1)
	}
	buffers := sync.Pool{New: func() any { return new([]byte) }}
	_ = parallel.Each(names, func(i int, name string) error { // visit cannot fail
		folder, err := folders[i].open()
		buffer := buffers.Get().(*[]byte)
		visit(i, exportFile{name: name, root: e.root, folder: folder, buffer: buffer})
		buffers.Put(buffer)
		if folders[i].users.Add(-1) == 0 && err == nil {
			folder.Close()
		}
		return nil
	})
}

// reach tries a file from its folder, and then from the root, since a link may
// leave the folder and yet stay in the export.
func reach[T any](f exportFile, try func(from *os.Root, name string) (T, error)) (T, error) {
	if f.folder != nil {
		if found, err := try(f.folder, path.Base(f.name)); err == nil {
			return found, nil
		}
	}
	return try(f.root, f.name)
}

var errNotRegular = errors.New("not a regular file")

// stat returns nil for a regular file.
func (f exportFile) stat() error {
	info, err := reach(f, (*os.Root).Stat)
	if err == nil && !info.Mode().IsRegular() {
		return errNotRegular
	}
	return cause(err)
}

// read refuses a pipe, which might never end, and does not wait for its writer.
func (f exportFile) read() ([]byte, error) {
	file, err := reach(f, func(from *os.Root, name string) (*os.File, error) {
		return from.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	})
	if err != nil {
		return nil, cause(err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return nil, errNotRegular
	}
	if info.Size() > int64(len(*f.buffer)) {
		*f.buffer = make([]byte, info.Size())
	}
	data := (*f.buffer)[:info.Size()]
	_, err = io.ReadFull(file, data)
	return data, cause(err)
}
