package source

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/textfile"
)

const (
	maxUnpackedBytes = 8 << 30
	maxNameBytes     = 256 << 20 // for all of an archive's paths together
	maxPathBytes     = 32 << 10  // the longest that Windows allows
	maxPathDepth     = 1000
	maxSettingsBytes = 16 << 20
)

var (
	errUnpackedLimit = errors.New("the archive's assets and scripts unpack to more than the limit of 8 GiB; " +
		"unpack it and give the folder")
	errTooManyEntries = errors.New("the archive has too many entries to list; unpack it and give the folder")
	errNotHeld        = errors.New("files of this kind are not read from archives")
)

// archive is the store of a .zip or .unitypackage.
type archive struct {
	catalog[member]
	diagnostics diag.List
}

type member struct {
	size int64
	read func() ([]byte, error)
}

// openArchive tells the two formats apart by content, since downloads get renamed.
func openArchive(name string, options Options) (*Tree, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, cause(err)
	}
	tree, err := archiveTree(file, options)
	if err != nil {
		_ = file.Close()
		return nil, err
	}
	tree.closer = file
	return tree, nil
}

func archiveTree(file *os.File, options Options) (*Tree, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, cause(err)
	}
	var head [32]byte
	n, _ := file.ReadAt(head[:], 0) // a short file matches nothing below
	content := io.NewSectionReader(file, 0, info.Size())
	a := &archive{catalog: newCatalog[member]()}
	switch magic, extension := string(head[:n]), strings.ToLower(filepath.Ext(file.Name())); {
	case textfile.IsLFSPointer(magic):
		err = errors.New("the file is a Git LFS pointer, not the archive; run `git lfs pull`")
	case strings.HasPrefix(magic, "\x1f\x8b"):
		err = a.loadPackage(content)
	case strings.HasPrefix(magic, "PK"), extension == ".zip":
		err = a.loadZip(content)
	case extension == ".unitypackage":
		err = errDamaged(errors.New("no gzip header"))
	default:
		err = errNotProjectFile()
	}
	if err != nil {
		return nil, err
	}
	tree, _, err := build(a, ".", options)
	if err != nil {
		return nil, err
	}
	tree.Diagnostics = append(tree.Diagnostics, a.diagnostics...).Sorted()
	return tree, nil
}

func errDamaged(reason error) error {
	return fmt.Errorf("the archive is truncated or damaged (%w); download or export it again", reason)
}

// admit lists an entry, or warns why not. It returns the clean path, or "".
func (a *archive) admit(stored string, found kind, m member) (string, error) {
	name, err := entryPath(stored)
	if err == nil && !a.add(name, found, m) {
		err = errors.New("an earlier entry of the archive takes its path")
	}
	if err != nil {
		const shownBytes = 1024
		shown := strings.ToValidUTF8(stored[:min(len(stored), shownBytes)], "")
		a.diagnostics = append(a.diagnostics, skipped(shown, err))
		a.nameBytes += int64(len(shown))
		name = ""
	}
	if a.nameBytes > maxNameBytes {
		return "", errTooManyEntries
	}
	return name, nil
}

func entryPath(stored string) (string, error) {
	name := strings.ReplaceAll(stored, `\`, "/")
	hasDrive := len(name) >= 2 && name[1] == ':'
	switch {
	case len(name) > maxPathBytes, strings.Count(name, "/") > maxPathDepth:
		return "", errors.New("the archive entry's path is longer than any system allows")
	case path.IsAbs(name), hasDrive:
		return "", errors.New("the archive entry has an absolute path")
	case slices.Contains(strings.Split(name, "/"), ".."):
		return "", errors.New(`the archive entry has ".." in its path`)
	case name == "", strings.Contains(name, "\x00"):
		return "", errors.New("the archive entry has no usable path")
	default:
		return path.Clean(name), nil
	}
}

// isHeld reports whether a file of this name and size can be read from an archive.
func isHeld(name string, size int64) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".cs", ".fbx":
		return size <= maxFileBytes
	case ".json", ".csv", ".tsv", ".bytes", ".yaml", ".yml", ".txt", ".asmdef", ".asmref", ".rsp":
		return size <= maxSettingsBytes
	default:
		return isUnityFile(name) && size <= maxFileBytes
	}
}

func (a *archive) follow(link string) (string, kind, error) { return resolve(a, link) }

func (a *archive) readLink(name string) (string, error) {
	m, err := a.content(name)
	if err != nil {
		return "", err
	}
	if m.size > maxPathBytes {
		return "", errLinkOutside
	}
	target, err := m.read()
	return string(target), err
}

func (a *archive) read(file string) ([]byte, error) {
	m, err := a.content(file)
	switch {
	case err != nil:
		return nil, err
	case m.size > maxFileBytes:
		return nil, ErrTooLarge
	case !isHeld(file, m.size):
		return nil, errNotHeld
	default:
		return m.read()
	}
}

func (a *archive) size(file string) (int64, error) {
	m, err := a.content(file)
	return m.size, err
}
