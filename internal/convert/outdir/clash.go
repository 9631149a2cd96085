package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// vetting looks for whatever a plan would destroy, or trip over half way.
type vetting struct {
	*Folder
	plan    *plan
	stale   map[string][]string // by folded path
	clashes []string
}

// vet refuses a plan that touches anything that is not ours.
func (f *Folder) vet(p *plan) error {
	if err := f.resolveTwins(p); err != nil {
		return err
	}
	v := vetting{Folder: f, plan: p, stale: map[string][]string{}}
	for _, path := range p.stale {
		v.stale[folded(path)] = append(v.stale[folded(path)], path)
	}
	for _, path := range p.produced {
		if v.folderExists(parentOf(path)) && f.outputs[path].state != unchanged {
			v.checkFile(path)
		}
	}
	for _, path := range p.produced {
		if _, isFolder := p.folders[path]; isFolder {
			return fmt.Errorf("%s: the export needs this as both a file and a folder; rename one of the sources", f.onDisk(path))
		}
	}
	for _, path := range p.stale {
		v.folderExists(parentOf(path))
	}
	return v.refusal()
}

// folderExists also checks the folder, once. Nothing below a missing folder
// needs a look, which is what makes a first export fast.
func (v *vetting) folderExists(dir string) bool {
	exists, known := v.plan.folders[dir]
	if known {
		return exists
	}
	if v.folderExists(parentOf(dir)) {
		switch info := v.look(dir); {
		case info == nil, v.isStale(dir, info):
		case info.IsDir():
			exists = true
		case isPlainFile(info):
			v.clash(dir, "a file where a folder is needed")
		default:
			v.clash(dir, "a link where a folder is needed")
		}
	}
	v.plan.folders[dir] = exists
	return exists
}

func (v *vetting) checkFile(path string) {
	switch info := v.look(path); {
	case info == nil:
	case info.IsDir():
		if !v.holdsOnlyStale(path) {
			v.clash(path, "a folder")
		}
	case !isPlainFile(info):
		v.clash(path, "a link or special file")
	case !v.owned[path] && !v.isStale(path, info):
		v.clash(path, "a file")
	}
}

// look returns what is at a path, or nil.
func (v *vetting) look(path string) fs.FileInfo {
	info, err := os.Lstat(v.onDisk(path))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		v.clash(path, cause(err).Error())
	}
	return info
}

// isStale reports whether a file is about to be deleted, perhaps under a name in another case.
func (v *vetting) isStale(path string, info fs.FileInfo) bool {
	return slices.ContainsFunc(v.stale[folded(path)], func(stale string) bool { return v.isSameFile(stale, info) })
}

// holdsOnlyStale reports whether deleting the stale files will remove a folder.
func (v *vetting) holdsOnlyStale(dir string) bool {
	entries, err := os.ReadDir(v.onDisk(dir))
	return err == nil && len(entries) > 0 && !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		path := dir + "/" + entry.Name()
		if entry.IsDir() {
			return !v.holdsOnlyStale(path)
		}
		return !slices.Contains(v.stale[folded(path)], path)
	})
}

func (v *vetting) clash(path, what string) { v.clashes = append(v.clashes, path+" ("+what+")") }

func (v *vetting) refusal() error {
	const shown = 5
	if len(v.clashes) == 0 {
		return nil
	}
	list := strings.Join(v.clashes[:min(shown, len(v.clashes))], ", ")
	if rest := len(v.clashes) - shown; rest > 0 {
		list += fmt.Sprintf(" and %d more", rest)
	}
	return fmt.Errorf("%s: nothing was written, since the export would overwrite what no earlier %s lists: %s; "+
		"move that away, or choose another output folder", v.dir, v.options.Manifest, list)
}

// resolveTwins deals with paths that differ only in case, which are one file on
// most Windows and macOS disks.
func (f *Folder) resolveTwins(p *plan) error {
	produced := make(map[string]string, len(p.produced))
	for _, path := range p.produced {
		key := folded(path)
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
		if twin, ok := produced[folded(old)]; ok {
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
