package source

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// disk is the store of the operating system's files, by absolute path.
type disk struct{}

func realPath(name string) (string, error) {
	// Links are resolved before and after, since Abs cleans away "link/.."
	// and the working directory may itself be reached through a link.
	name, err := filepath.EvalSymlinks(name)
	if err != nil {
		return "", err
	}
	if name, err = filepath.Abs(name); err != nil {
		return "", err
	}
	name, err = filepath.EvalSymlinks(name)
	return filepath.ToSlash(name), err
}

func (disk) list(dir string) ([]entry, error) {
	folder, err := openLong(dir)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	found, err := folder.ReadDir(-1)
	entries := entriesOf(found)
	for i, e := range found {
		// Windows junctions show as irregular, and so do plain files in cloud folders.
		if e.Type()&fs.ModeIrregular != 0 {
			if _, err := os.Readlink(join(dir, e.Name())); err == nil {
				entries[i].kind = kindLink
			}
		}
	}
	return entries, err
}

func (disk) follow(link string) (string, kind, error) {
	info, err := os.Stat(link)
	if err != nil {
		return "", 0, err
	}
	// EvalSymlinks leaves junctions as they are; their targets are absolute.
	if target, err := os.Readlink(link); err == nil && filepath.IsAbs(target) {
		link = target
	}
	target, err := realPath(link)
	return target, kindOf(info.Mode()), err
}

func (disk) read(file string) ([]byte, error) { return readFile(file) }

func (disk) size(file string) (int64, error) {
	opened, err := openLong(file)
	if err != nil {
		return 0, err
	}
	defer opened.Close()
	info, err := opened.Stat()
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}

// openLong opens a path of any length, and does not wait for a pipe's writer.
func openLong(name string) (*os.File, error) {
	file, err := os.OpenFile(name, readFlags, 0)
	if !errors.Is(err, syscall.ENAMETOOLONG) {
		return file, err
	}
	// A Root opens one element at a time, so only each name's length counts.
	root, err := os.OpenRoot("/")
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.OpenFile(strings.TrimPrefix(name, "/"), readFlags, 0)
}

func readFile(name string) ([]byte, error) { return readInto(nil, name) }

// readPortably is readFile in terms of package os.
func readPortably(name string) ([]byte, error) {
	file, err := openLong(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.Mode()&specialFile != 0:
		return nil, errSpecialFile
	}
	return readExactly(file, info.Size())
}

// readExactly reads a file of a known size, if that is within the limit.
func readExactly(file io.Reader, size int64) ([]byte, error) {
	if size > maxFileBytes {
		return nil, ErrTooLarge
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, err
	}
	return data, nil
}
