package source

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
)

// store is where files come from. Its paths are slash-separated and pass
// through no links.
type store interface {
	list(dir string) ([]entry, error)
	// follow returns where a link finally leads, and what is there.
	follow(link string) (string, kind, error)
	read(file string) ([]byte, error)
	size(file string) (int64, error)
}

type entry struct {
	name string
	kind kind
}

type kind uint8

const (
	kindFile kind = iota
	kindFolder
	kindLink
	kindSpecial
	kindSubmodule
)

const specialFile = fs.ModeNamedPipe | fs.ModeSocket | fs.ModeDevice | fs.ModeCharDevice

var (
	errSpecialFile = errors.New("it is a pipe, socket or device, not a file")
	errLinkOutside = errors.New("its target is outside what is being read")
	errLinkLoop    = errors.New("it leads back to itself")
)

func kindOf(mode fs.FileMode) kind {
	switch {
	case mode&fs.ModeSymlink != 0:
		return kindLink
	case mode.IsDir():
		return kindFolder
	case mode&specialFile != 0:
		return kindSpecial
	default:
		return kindFile
	}
}

func entriesOf(found []fs.DirEntry) []entry {
	entries := make([]entry, len(found))
	for i, e := range found {
		entries[i] = entry{e.Name(), kindOf(e.Type())}
	}
	return entries
}

// join is path.Join for a clean dir and one name, without the cost of cleaning.
func join(dir, name string) string {
	switch {
	case dir == ".":
		return name
	case strings.HasSuffix(dir, "/"):
		return dir + name
	default:
		return dir + "/" + name
	}
}

// parent is path.Dir for a store's path. It keeps the two slashes of //server/share and the one of C:/.
func parent(dir string) string {
	slash := strings.LastIndexByte(dir, '/')
	switch {
	case slash < 0:
		return "."
	case strings.HasPrefix(dir, "//") && strings.Count(dir, "/") <= len("///"):
		return dir
	case slash == 0 || dir[:slash] == filepath.VolumeName(dir) && !strings.HasPrefix(dir, "//"):
		return dir[:slash+1]
	default:
		return dir[:slash]
	}
}

// contains reports whether inner is dir or lies below it.
func contains(dir, inner string) bool {
	return dir == inner || strings.HasPrefix(inner, join(dir, ""))
}

// linkReader is a store that has no operating system to resolve its links.
type linkReader interface {
	kindAt(name string) (kind, error)
	readLink(name string) (string, error)
}

// resolve follows every link on the way to name.
func resolve(s linkReader, name string) (string, kind, error) {
	const maxLinks = 40
	at, found, links := ".", kindFolder, 0
	for rest := name; rest != ""; {
		var part string
		part, rest, _ = strings.Cut(rest, "/")
		next := path.Join(at, part)
		if next == ".." {
			return "", 0, errLinkOutside
		}
		var err error
		if found, err = s.kindAt(next); err != nil {
			return "", 0, err
		}
		if found != kindLink {
			at = next
			continue
		}
		target, err := s.readLink(next)
		switch links++; {
		case err != nil:
			return "", 0, err
		case links > maxLinks:
			return "", 0, errLinkLoop
		case path.IsAbs(target):
			return "", 0, errLinkOutside
		}
		rest = target + "/" + rest
	}
	return at, found, nil
}

// fsStore reads any fs.FS.
type fsStore struct{ fsys fs.FS }

func (s fsStore) list(dir string) ([]entry, error) {
	found, err := fs.ReadDir(s.fsys, dir)
	return entriesOf(found), err
}

func (s fsStore) follow(link string) (string, kind, error) { return resolve(s, link) }

func (s fsStore) readLink(name string) (string, error) { return fs.ReadLink(s.fsys, name) }

func (s fsStore) kindAt(name string) (kind, error) {
	info, err := fs.Lstat(s.fsys, name)
	if err != nil {
		return 0, err
	}
	return kindOf(info.Mode()), nil
}

func (s fsStore) read(file string) ([]byte, error) {
	if size, err := s.size(file); err == nil && size > maxFileBytes {
		return nil, ErrTooLarge
	}
	return fs.ReadFile(s.fsys, file)
}

func (s fsStore) size(file string) (int64, error) {
	info, err := fs.Stat(s.fsys, file)
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}
