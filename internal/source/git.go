package source

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/pathname"
)

// Errors of repositories, to test for with errors.Is.
var (
	// ErrNoRepository comes from opening a folder that git does not manage.
	ErrNoRepository = errors.New("not inside a git repository")
	// ErrUnknownRevision comes from a word that names no commit.
	ErrUnknownRevision = errors.New("unknown revision")
)

const shallowRemedy = "this clone is shallow, so run `git fetch --unshallow --tags`, " +
	"or set `fetch-depth: 0` for actions/checkout"

// Repository reads the revisions of a git repository with no checkout, and
// never uses the network. It is safe for concurrent use.
type Repository struct {
	Dir     string // the folder that was opened
	Prefix  string // where Dir lies in the repository; "." at its top
	Shallow bool   // whether the clone lacks older history

	top      string // the real path of the checkout
	partial  bool
	blobs    *blobReader
	borrowed objectFolders
}

// OpenRepository opens the repository that holds dir. In each revision, the
// project is looked for at, above and below dir, as Open does on disk.
func OpenRepository(dir string) (*Repository, error) {
	dir = pathname.OnDisk(dir)
	switch info, err := os.Stat(dir); {
	case errors.Is(err, os.ErrNotExist):
		return nil, fmt.Errorf("%s: %w", dir, missingError{})
	case err != nil:
		return nil, fmt.Errorf("%s: %w", dir, cause(err))
	case !info.IsDir():
		return nil, fmt.Errorf("%s: %w; revisions are read from a project's folder", dir, ErrNoRepository)
	}
	r := &Repository{Dir: dir}
	out, err := r.Git("rev-parse", "--is-shallow-repository", "--show-prefix")
	if err != nil && strings.Contains(err.Error(), "not a git repository") {
		err = fmt.Errorf("%w, so it has no revisions", ErrNoRepository)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	shallow, prefix, _ := strings.Cut(strings.TrimSuffix(string(out), "\n"), "\n")
	r.Shallow, r.Prefix = shallow == "true", path.Clean(prefix)
	if r.top, err = realPath(dir); err != nil {
		return nil, fmt.Errorf("%s: %w", dir, cause(err))
	}
	for below := r.Prefix; below != "."; below = path.Dir(below) {
		r.top = parent(r.top)
	}
	_, err = r.Git("config", "--get-regexp", `^(remote\..*\.promisor|extensions\.partialclone)$`)
	r.partial = err == nil
	r.blobs = newBlobReader(func() *exec.Cmd { return r.command("cat-file", "--batch") })
	return r, nil
}

// Close ends the git process that the repository's trees read through.
func (r *Repository) Close() error {
	r.blobs.close()
	return nil
}

// OnDisk returns where a path from the top of the repository is checked out.
func (r *Repository) OnDisk(name string) string { return filepath.FromSlash(join(r.top, name)) }

// Resolve returns the id of the commit that a revision names.
func (r *Repository) Resolve(revision string) (string, error) {
	// Two steps, since a suffix would become part of the text in ":/text".
	id, err := r.verify(revision)
	if err == nil {
		id, err = r.verify(id + "^{commit}")
	}
	switch {
	case err == nil:
		return id, nil
	case r.Shallow:
		return "", fmt.Errorf("%w %q; %s", ErrUnknownRevision, revision, shallowRemedy)
	default:
		return "", fmt.Errorf("%w %q; give a branch, tag or commit that this clone has, or run `git fetch --tags`",
			ErrUnknownRevision, revision)
	}
}

func (r *Repository) verify(revision string) (string, error) {
	// A leading caret is git's "not", which rev-parse would pass on.
	if revision == "" || revision[0] == '-' || revision[0] == '^' {
		return "", ErrUnknownRevision
	}
	out, err := r.Git("rev-parse", "--verify", "--quiet", "--end-of-options", revision)
	return strings.TrimSpace(string(out)), err
}

// MergeBase returns the id of the commit at which two revisions parted.
func (r *Repository) MergeBase(a, b string) (string, error) {
	first, err := r.Resolve(a)
	if err != nil {
		return "", err
	}
	second, err := r.Resolve(b)
	if err != nil {
		return "", err
	}
	out, err := r.Git("merge-base", first, second)
	switch {
	case err == nil:
		return strings.TrimSpace(string(out)), nil
	case r.Shallow:
		return "", fmt.Errorf("%q and %q have no common ancestor here; %s", a, b, shallowRemedy)
	default:
		return "", fmt.Errorf("%q and %q have no common ancestor; compare them directly, as %s..%s", a, b, a, b)
	}
}

// Git runs a git command in Dir and returns what it prints. Pass a user's
// revision through Resolve first, so that it cannot be taken as an option.
func (r *Repository) Git(args ...string) ([]byte, error) {
	cmd := r.command(args...)
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	switch {
	case err == nil:
		return out, nil
	case errors.Is(err, exec.ErrNotFound):
		return nil, errors.New("reading revisions needs the git program; install it, or add it to PATH")
	case complaint.Len() > 0:
		return nil, fmt.Errorf("git %s: %s", args[0], strings.Join(strings.Fields(complaint.String()), " "))
	default:
		return nil, fmt.Errorf("git %s: %w", args[0], err)
	}
}

func (r *Repository) command(args ...string) *exec.Cmd {
	cmd := exec.Command("git", append([]string{"-C", r.Dir}, args...)...)
	// Hooks export these for their own repository, and relative to its top.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return name == "GIT_DIR" || name == "GIT_WORK_TREE" || name == "GIT_INDEX_FILE" || name == "GIT_COMMON_DIR"
	})
	// Older versions of git ignore the first setting, so no transport is allowed either.
	cmd.Env = append(cmd.Env, "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none",
		"GIT_TERMINAL_PROMPT=0", "GIT_OPTIONAL_LOCKS=0", "LC_ALL=C")
	if folders := r.borrowed.setting(); folders != "" {
		const name = "GIT_ALTERNATE_OBJECT_DIRECTORIES"
		cmd.Env = append(cmd.Env, name+"="+folders+string(os.PathListSeparator)+os.Getenv(name))
	}
	return cmd
}
