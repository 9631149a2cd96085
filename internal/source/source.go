// Package source presents a folder, an archive or a git revision as the file
// tree of one Unity project, holding only what Unity itself would see.
package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/pathname"
)

// RecipeFile is the recipe that a project keeps in its root.
const RecipeFile = "unity2data.yaml"

const maxFileBytes = 1 << 30

// Errors to test for with errors.Is.
var (
	// ErrNoProject comes from opening something that holds no Unity assets.
	ErrNoProject = errors.New("not a Unity project")
	// ErrAbsentBlob comes from reading a file of a revision whose content the clone lacks.
	ErrAbsentBlob = errors.New("the file's content is not in this clone; fetch it, or clone without --filter")
	// ErrTooLarge comes from reading a file that is over the limit.
	ErrTooLarge = errors.New("the file is larger than the limit of 1 GiB; split it, or exclude it")
)

// Options says what a Tree leaves out.
type Options struct {
	NoPackageCache bool // leave out Library/PackageCache
}

// Tree is the files of one project. It is safe for concurrent use.
type Tree struct {
	// FS is rooted at the project. It implements fs.ReadFileFS, fs.ReadDirFS
	// and fs.StatFS, and lists folders from memory.
	FS    fs.FS
	Files []string // every file in FS, sorted
	Name  string   // what was opened, for messages
	Dir   string   // the root folder on disk; "" for archives and revisions
	// RepositoryPath is where the root of a revision lies in its repository:
	// "." at the top. It is "" for other trees.
	RepositoryPath string
	// Focus is the folder that was opened inside a project, with a final
	// slash, such as "Assets/Guns/". It is "" for a whole project.
	Focus        string
	Loose        bool // a folder of assets with no Assets folder above them
	PackageCache bool // whether Files has any from Library/PackageCache
	// Skipped names the links, submodules and folders whose content could not
	// be listed. Each has a warning in Diagnostics.
	Skipped     []string
	Diagnostics diag.List
	// Submodules are those below the root of a revision or of the working tree, by path.
	Submodules map[string]Submodule

	localPackages []string // the folders of "file:" packages
	listing       *listing
	closer        io.Closer
}

// Open opens a project folder, a folder above or inside one, a loose folder of
// assets, a .unitypackage or a .zip.
func Open(path string, options Options) (*Tree, error) {
	path = pathname.OnDisk(path)
	tree, err := open(path, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	tree.Name = path
	return tree, nil
}

func open(path string, options Options) (*Tree, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, missingError{}
	case err != nil:
		return nil, cause(err)
	case info.IsDir():
		return openFolder(path, options)
	case info.Mode()&specialFile != 0:
		return nil, errNotProjectFile()
	default:
		return openArchive(path, options)
	}
}

func openFolder(dir string, options Options) (*Tree, error) {
	start, err := realPath(dir)
	if err != nil {
		return nil, cause(err)
	}
	tree, root, err := build(disk{}, start, options)
	if err != nil {
		return nil, err
	}
	tree.Dir = filepath.FromSlash(root)
	return tree, nil
}

// FromFS opens the project at or below the root of fsys.
func FromFS(fsys fs.FS, options Options) (*Tree, error) {
	tree, _, err := build(fsStore{fsys}, ".", options)
	if err != nil {
		return nil, err
	}
	tree.Name = "."
	return tree, nil
}

// Exported reports whether a file belongs to what was opened, rather than being
// listed only so that references and settings resolve.
func (t *Tree) Exported(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	switch {
	case t.Focus != "":
		return strings.HasPrefix(name, t.Focus)
	case t.Loose:
		return top != settingsFolder
	default:
		return top == assetsFolder || top == packagesFolder ||
			slices.ContainsFunc(t.localPackages, func(dir string) bool { return contains(dir, name) })
	}
}

// ContentID returns the git blob id of a revision's file, and "" otherwise.
func (t *Tree) ContentID(name string) string { return t.listing.contentID(name) }

// Prefetch announces that files are about to be read. A revision then gets them
// from git in one exchange; other trees do nothing.
func (t *Tree) Prefetch(names []string) { t.listing.Prefetch(names) }

// Close releases an archive. A revision's resources belong to its Repository.
func (t *Tree) Close() error {
	if t.closer == nil {
		return nil
	}
	return t.closer.Close()
}

type missingError struct{}

func (missingError) Error() string {
	return "no such folder or file; give a Unity project's folder, a .unitypackage or a .zip"
}

func (missingError) Unwrap() error { return fs.ErrNotExist }

func errNotProjectFile() error {
	return fmt.Errorf("%w: give the folder that holds Assets, a .unitypackage or a .zip", ErrNoProject)
}

// cause drops the absolute path from an error of the file system.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
