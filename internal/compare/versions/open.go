package versions

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/compare/exportread"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// opener turns the words of a command line into sides.
type opener struct {
	dir          string
	repositories map[string]*source.Repository // by folder
	opened       []*side
	shared       *project.Shared
	readingAhead sync.WaitGroup
}

func (o *opener) close() {
	o.readingAhead.Wait()
	for _, s := range o.opened {
		s.close()
	}
	for _, r := range o.repositories {
		_ = r.Close() // nothing was written
	}
}

func (o *opener) repository(dir string) (*source.Repository, error) {
	if o.repositories[dir] == nil {
		r, err := source.OpenRepository(dir)
		if err != nil {
			return nil, err
		}
		if o.repositories == nil {
			o.repositories = map[string]*source.Repository{}
		}
		o.repositories[dir] = r
	}
	return o.repositories[dir], nil
}

func exists(word string) bool {
	_, err := os.Stat(pathname.OnDisk(word))
	return err == nil
}

// IsProject reports whether a word names a project on disk, rather than an export or a revision.
func IsProject(word string) bool { return exists(word) && !exportread.Is(pathname.OnDisk(word)) }

// sides opens both versions at once. The new one may be "", for the working tree.
func (o *opener) sides(oldWord, newWord string) (before, after *side, err error) {
	before, after, err = o.name(oldWord, newWord)
	if err != nil {
		return nil, nil, err
	}
	o.opened = []*side{before, after}
	for _, s := range o.opened {
		if err := o.prepare(s, before.revision != "" || after.revision != ""); err != nil {
			return nil, nil, err
		}
	}
	var errs [2]error
	var group errgroup.Group
	for i, s := range o.opened {
		group.Go(func() error {
			// A revision is listed well before the working tree, and git unpacks on one core only.
			if errs[i] = s.load(); errs[i] == nil && s == before && s.revision != "" {
				o.readingAhead.Go(func() { o.shared.ReadScripts(s.tree) })
			}
			return nil
		})
	}
	_ = group.Wait() // errs keeps the failures in order
	return before, after, cmp.Or(errs[:]...)
}

// name decides what each word stands for. A path wins over a revision.
func (o *opener) name(oldWord, newWord string) (before, after *side, err error) {
	from, to, isRange := strings.Cut(oldWord, "..")
	switch {
	case oldWord == "":
		return nil, nil, errors.New("OLD is empty; give a revision, a project, an export folder or a table file")
	case isRange && !exists(oldWord) && !strings.HasPrefix(to, "/") && !strings.HasPrefix(to, `\`):
		if newWord != "" {
			return nil, nil, fmt.Errorf("the range %s names both versions; leave out %q", oldWord, newWord)
		}
		return o.nameRange(from, to)
	case newWord == "":
		return sideNamed(oldWord), &side{name: "working tree", path: pathname.OnDisk(o.dir)}, nil
	default:
		return sideNamed(oldWord), sideNamed(newWord), nil
	}
}

func sideNamed(word string) *side {
	if exists(word) {
		return &side{name: word, path: pathname.OnDisk(word)}
	}
	return &side{name: word, revision: word}
}

// nameRange reads A..B, or A...B, which starts where the two parted. An end that is left out is HEAD.
func (o *opener) nameRange(from, to string) (before, after *side, err error) {
	to, fromMergeBase := strings.CutPrefix(to, ".")
	from, to = cmp.Or(from, "HEAD"), cmp.Or(to, "HEAD")
	before, after = &side{name: from, revision: from}, &side{name: to, revision: to}
	if !fromMergeBase {
		return before, after, nil
	}
	r, err := o.repository(o.dir)
	if err != nil {
		return nil, nil, err
	}
	before.name = "merge base with " + from
	before.revision, err = r.MergeBase(from, to)
	return before, after, err
}

// prepare chooses how a side's files are read. Next to a revision, a folder is
// read as git sees it, so that ignored files make no differences.
func (o *opener) prepare(s *side, withGit bool) error {
	if s.revision != "" {
		r, err := o.repository(o.dir)
		if err != nil {
			return fmt.Errorf("%q is no file or folder, and cannot be a revision: %w; -C names the project", s.name, err)
		}
		s.repository = r
		s.open = func(options source.Options) (*source.Tree, error) {
			tree, err := r.Tree(s.revision, options)
			if errors.Is(err, source.ErrUnknownRevision) {
				err = fmt.Errorf("no such file or folder, and %w", err)
			}
			return tree, err
		}
		return nil
	}
	if exportread.Is(s.path) {
		return nil
	}
	var r *source.Repository
	if withGit {
		r, _ = o.repository(s.path) // an archive, or a folder outside git, has none
	}
	s.open = func(options source.Options) (*source.Tree, error) {
		if r != nil {
			if tree, err := r.WorkingTree(options); !errors.Is(err, source.ErrNoProject) {
				return tree, err
			}
		}
		options.NoPackageCache = options.NoPackageCache || withGit
		return source.Open(s.path, options)
	}
	return nil
}
