package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/pathname"
)

// clashCheck looks for whatever a plan would destroy, or trip over half way.
type clashCheck struct {
	*Folder
	plan    *plan
	stale   map[string][]string // by folded path
	clashes []string
}

// checkClashes refuses a plan that touches anything that is not ours.
func (f *Folder) checkClashes(p *plan) error {
	if err := f.resolveTwins(p); err != nil {
		return err
	}
	c := clashCheck{Folder: f, plan: p, stale: map[string][]string{}}
	for _, path := range p.stale {
		c.stale[pathname.Folded(path)] = append(c.stale[pathname.Folded(path)], path)
	}
	for _, path := range p.produced {
		if c.folderExists(parentOf(path)) && f.outputs[path].state != unchanged {
			c.checkFile(path)
		}
	}
	for _, path := range p.produced {
		if _, isFolder := p.folders[path]; isFolder {
			return fmt.Errorf("%s: the export needs this as both a file and a folder; rename one of the sources", f.onDisk(path))
		}
	}
	for _, path := range p.stale {
		c.folderExists(parentOf(path))
	}
	return c.refusal()
}

// folderExists also checks the folder, once. Nothing below a missing folder
// needs a look, which is what makes a first export fast.
func (c *clashCheck) folderExists(dir string) bool {
	exists, known := c.plan.folders[dir]
	if known {
		return exists
	}
	if c.folderExists(parentOf(dir)) {
		switch info := c.look(dir); {
		case info == nil, c.isStale(dir, info):
		case info.IsDir():
			exists = true
		case isPlainFile(info):
			c.clash(dir, "a file where a folder is needed")
		default:
			c.clash(dir, "a link where a folder is needed")
		}
	}
	c.plan.folders[dir] = exists
	return exists
}

func (c *clashCheck) checkFile(path string) {
	switch info := c.look(path); {
	case info == nil:
	case info.IsDir():
		if !c.holdsOnlyStale(path) {
			c.clash(path, "a folder")
		}
	case !isPlainFile(info):
		c.clash(path, "a link or special file")
	case !c.owned[path] && !c.isStale(path, info):
		c.clash(path, "a file")
	}
}

// look returns what is at a path, or nil.
func (c *clashCheck) look(path string) fs.FileInfo {
	info, err := os.Lstat(c.onDisk(path))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		c.clash(path, cause(err).Error())
	}
	return info
}

// isStale reports whether a file is about to be deleted, perhaps under a name in another case.
func (c *clashCheck) isStale(path string, info fs.FileInfo) bool {
	return slices.ContainsFunc(c.stale[pathname.Folded(path)], func(stale string) bool { return c.isSameFile(stale, info) })
}

// holdsOnlyStale reports whether deleting the stale files will remove a folder.
func (c *clashCheck) holdsOnlyStale(dir string) bool {
	entries, err := os.ReadDir(c.onDisk(dir))
	return err == nil && len(entries) > 0 && !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		path := dir + "/" + entry.Name()
		if entry.IsDir() {
			return !c.holdsOnlyStale(path)
		}
		return !slices.Contains(c.stale[pathname.Folded(path)], path)
	})
}

func (c *clashCheck) clash(path, what string) { c.clashes = append(c.clashes, path+" ("+what+")") }

func (c *clashCheck) refusal() error {
	const shown = 5
	if len(c.clashes) == 0 {
		return nil
	}
	list := strings.Join(c.clashes[:min(shown, len(c.clashes))], ", ")
	if rest := len(c.clashes) - shown; rest > 0 {
		list += fmt.Sprintf(" and %d more", rest)
	}
	return fmt.Errorf("%s: nothing was written, since the export would overwrite what no earlier %s lists: %s; "+
		"move that away, or choose another output folder", c.dir, c.options.Manifest, list)
}

// resolveTwins deals with paths that differ only in case, which are one file on
// most Windows and macOS disks.
func (f *Folder) resolveTwins(p *plan) error {
	produced := make(map[string]string, len(p.produced))
	for _, path := range p.produced {
		key := pathname.Folded(path)
		if twin, taken := produced[key]; taken {
			if err := f.checkDistinct(twin, path); err != nil {
				return err
			}
		}
		produced[key] = path
	}
	// An old name of a produced file must not be deleted if the file is to stay
	// as it is, and must not be kept if the file is to be replaced.
	twinOf := func(old string) *output {
		if twin, ok := produced[pathname.Folded(old)]; ok {
			if info, err := os.Lstat(f.onDisk(twin)); err == nil && f.isSameFile(old, info) {
				return f.outputs[twin]
			}
		}
		return nil
	}
	p.kept = slices.DeleteFunc(p.kept, func(old string) bool {
		renamed := twinOf(old) != nil
		if renamed {
			p.stale = append(p.stale, old)
		}
		return renamed
	})
	p.stale = slices.DeleteFunc(p.stale, func(old string) bool {
		twin := twinOf(old)
		return twin != nil && twin.state == unchanged
	})
	slices.Sort(p.stale)
	return nil
}

func (f *Folder) checkDistinct(a, b string) error {
	confused, err := f.staging.confuses(a, b)
	switch {
	case err != nil:
		return f.failed(a, err)
	case confused:
		return fmt.Errorf("%s: nothing was written, since this disk takes %s and %s as one file; "+
			"rename or exclude one of their sources", f.dir, a, b)
	default:
		return nil
	}
}

func (f *Folder) isSameFile(path string, other fs.FileInfo) bool {
	info, err := os.Lstat(f.onDisk(path))
	return err == nil && os.SameFile(info, other)
}
