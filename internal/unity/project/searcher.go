package project

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
)

// Searcher searches the same files for many classes, and goes through them once rather than for each.
// It is for one goroutine.
type Searcher struct {
	project *Project
	paths   []string
	scripts map[string][]string // source files, under each name that their class goes by
	indexes map[fileSorts]*classIndex
}

// fileSorts are the files that can hold a class.
type fileSorts struct{ hierarchies, assets bool }

// classIndex narrows the files of a search to a few more than its candidates.
type classIndex struct {
	searched map[string]bool
	doubtful []string // that could hold any class
	holders  map[*kind][]string
	scripts  map[string][]*kind // under each name that they go by
	engine   []*kind
	users    map[string][]string // the files that instantiate a prefab
}

// NewSearcher returns a searcher of the files that in accepts.
func (p *Project) NewSearcher(in func(path string) bool) *Searcher {
	s := &Searcher{project: p, scripts: map[string][]string{}, indexes: map[fileSorts]*classIndex{}}
	s.paths = slices.DeleteFunc(slices.Clone(p.Paths()), func(name string) bool { return !in(name) })
	for _, file := range p.scriptFiles() {
		if class := p.Code().Script(file); class != nil {
			for _, name := range namesOf(class, p.Code().FileNames(class)...) {
				s.scripts[name] = append(s.scripts[name], file)
			}
		}
	}
	return s
}

// namesOf returns those that a class goes by, and some more, each once.
func namesOf(class *value.Class, more ...string) []string {
	names := slices.Clone(more)
	if class != nil {
		names = append(append(names, class.Name, class.FullName), class.Ancestors...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Objects is Project.Objects for the searcher's files.
func (s *Searcher) Objects(class string) (found []*Object, gaps []Gap) {
	search := s.project.newSearch(class, s.scripts[class])
	anyScript := kind{engineType: monoBehaviour}
	if len(search.scripts) == 0 || anyScript.is(class, true) || anyScript.is(class, false) {
		return search.run(s.paths)
	}
	sorts := fileSorts{search.inHierarchies, search.inAssets}
	if s.indexes[sorts] == nil {
		s.indexes[sorts] = s.newIndex(search.fitsFile)
	}
	return search.run(s.indexes[sorts].filesFor(class))
}

func (s *Searcher) newIndex(fits func(name string) bool) *classIndex {
	p := s.project
	x := &classIndex{searched: map[string]bool{}, holders: map[*kind][]string{}, scripts: map[string][]*kind{}, users: map[string][]string{}}
	files := slices.DeleteFunc(slices.Clone(s.paths), func(name string) bool { return !fits(name) })
	parallel.Map(files, p.outlineOf)
	// What is a candidate for a class that nothing has is one for every class, or nearly.
	nothing, seen := p.newSearch("?", nil), map[string]bool{}
	for _, file := range files {
		if x.searched[file], seen[file] = true, true; nothing.isCandidate(file) {
			x.doubtful = append(x.doubtful, file)
		}
	}
	for i := 0; i < len(files); i++ {
		out := p.outlineOf(files[i])
		for _, k := range out.kinds {
			x.add(k, files[i])
		}
		for _, id := range out.sources {
			if source, ok := p.guids.Path(id); ok && IsPrefab(source) {
				if x.users[source] = append(x.users[source], files[i]); !seen[source] {
					seen[source], files = true, append(files, source)
				}
			}
		}
	}
	return x
}

func (x *classIndex) add(k *kind, file string) {
	switch {
	case x.holders[k] != nil:
	case k.engineType != monoBehaviour:
		x.engine = append(x.engine, k)
	default:
		for _, name := range namesOf(k.class, append([]string{k.name, k.fullName}, k.fileNames...)...) {
			x.scripts[name] = append(x.scripts[name], k)
		}
	}
	x.holders[k] = append(x.holders[k], file)
}

// filesFor returns, sorted, the files that could hold an object of a class of the project.
func (x *classIndex) filesFor(class string) []string {
	var files []string
	seen := map[string]bool{}
	add := func(more []string) {
		for _, file := range more {
			if !seen[file] {
				seen[file], files = true, append(files, file)
			}
		}
	}
	for _, k := range slices.Concat(x.scripts[class], x.engine) {
		if k.is(class, true) || k.is(class, false) {
			add(x.holders[k])
		}
	}
	for done := 0; done < len(files); {
		done++
		add(x.users[files[done-1]])
	}
	files = append(slices.DeleteFunc(files, func(file string) bool { return !x.searched[file] }), x.doubtful...)
	slices.Sort(files)
	return slices.Compact(files)
}
