package refs

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// packages is what the package manifest tells of the parts that a checkout lacks.
type packages struct {
	absent []string // sorted; only those that an asset could refer to
	// wholeProject is false for a loose folder or a .unitypackage, which may refer to anything.
	wholeProject bool
}

func (p packages) lacks(name string) bool { return slices.Contains(p.absent, name) }

func (p packages) lacksAny(prefixes ...string) bool {
	return slices.ContainsFunc(p.absent, func(name string) bool { return startsWithAny(name, prefixes...) })
}

// lacksUnfamiliar reports whether an absent package may hold more than components of a known style.
func (p packages) lacksUnfamiliar() bool {
	return slices.ContainsFunc(p.absent, func(name string) bool { return !isInterfacePackage(name) })
}

// readJSON returns the zero T for a file that is absent or malformed, which is then no evidence.
func readJSON[T any](tree *source.Tree, name string) T {
	data, _ := fs.ReadFile(tree.FS, name)
	return jsonfile.Optional[T](data)
}

func readPackages(tree *source.Tree) packages {
	type manifest struct {
		Name         string            `json:"name"`
		Dependencies map[string]string `json:"dependencies"`
	}
	present := map[string]bool{}
	for _, name := range tree.Files {
		if path.Base(name) == "package.json" && !strings.HasPrefix(name, "Assets/") {
			present[readJSON[manifest](tree, name).Name] = true
		}
	}
	_, err := fs.Stat(tree.FS, "ProjectSettings")
	found := packages{wholeProject: err == nil}
	for name := range readJSON[manifest](tree, "Packages/manifest.json").Dependencies {
		// Modules and feature sets hold no assets, and the latter's packages come with any cache.
		hasNoFiles := strings.HasPrefix(name, "com.unity.modules.") || tree.PackageCache && strings.HasPrefix(name, "com.unity.feature.")
		if !present[name] && !hasNoFiles && !isToolPackage(name) {
			found.absent = append(found.absent, name)
		}
	}
	slices.Sort(found.absent)
	return found
}

// readAssemblies returns the names of the assemblies whose source is in the tree.
func readAssemblies(tree *source.Tree) map[string]bool {
	type definition struct {
		Name string `json:"name"`
	}
	names := map[string]bool{}
	for _, name := range tree.Files {
		if path.Ext(name) == ".asmdef" {
			names[readJSON[definition](tree, name).Name] = true
		}
	}
	return names
}

// shunsUnityStyle reports whether the project's own scripts have fields, and
// hardly any names them all with m_. A script that does is then someone else's.
func shunsUnityStyle(p *project.Project) bool {
	const rarity = 5 // sample code from Unity brings a few
	all, styled := 0, 0
	for _, class := range p.ScriptClasses() {
		if len(class.Fields) > 0 && strings.HasPrefix(class.File, "Assets/") {
			all++
			if !slices.ContainsFunc(class.Fields, func(f *value.Field) bool { return !strings.HasPrefix(f.Key, "m_") }) {
				styled++
			}
		}
	}
	return styled*rarity < all
}

// history is the metas that git once had, by GUID, each with the last change that lost it.
type history struct {
	former map[string]source.FormerMeta
	// whole is set if every deletion would show. A first commit shows none.
	whole bool
}

// readHistory returns nothing for a project that is not in git.
func readHistory(tree *source.Tree) history {
	repository, ok := repositoryOf(tree)
	if !ok {
		return history{}
	}
	defer repository.Close()
	metas, whole := repository.FormerMetas()
	_, noParent := repository.Resolve("HEAD~1")
	h := history{former: map[string]source.FormerMeta{}, whole: whole && noParent == nil}
	for _, former := range slices.Backward(metas) {
		if meta, err := guid.ParseMeta(former.Path, former.Data); err == nil {
			former.Data = nil
			h.former[meta.GUID] = former
		}
	}
	return h
}

// readSparse returns the files that git has and did not check out.
func readSparse(tree *source.Tree) map[string]bool {
	repository, ok := repositoryOf(tree)
	if !ok {
		return nil
	}
	defer repository.Close()
	listed, _ := repository.Git("ls-files", "-t", "-z") // with no list, no file is excused
	skipped := map[string]bool{}
	if len(listed) == 0 { // with no index, some tool has laid out a part of the commit
		listed, _ = repository.Git("ls-tree", "-r", "-z", "--name-only", "HEAD")
		for name := range strings.SplitSeq(string(listed), "\x00") {
			skipped[name] = !project.IsResolvable(name) && path.Ext(name) != ".cs"
		}
		return skipped
	}
	for entry := range strings.SplitSeq(string(listed), "\x00") {
		if name, ok := strings.CutPrefix(entry, "S "); ok {
			skipped[name] = true
		}
	}
	return skipped
}

func repositoryOf(tree *source.Tree) (*source.Repository, bool) {
	if tree.Dir == "" {
		return nil, false
	}
	repository, err := source.OpenRepository(tree.Dir)
	return repository, err == nil
}
