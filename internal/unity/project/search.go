package project

import (
	"bytes"
	"errors"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/formats/serialized"
)

// Gap is a place that a search could not see into, and that could hide a match.
type Gap struct {
	Path string
	Why  value.Why
}

// Objects returns every object of a class (see Object.Is) in the files that in
// accepts, by path and then in each asset's order. Only files that could hold
// one are parsed.
func (p *Project) Objects(class string, in func(path string) bool) (found []*Object, gaps []Gap) {
	return p.ObjectsIn(class, slices.DeleteFunc(slices.Clone(p.Paths()), func(name string) bool { return !in(name) }))
}

// ObjectsIn is Objects for the given files.
func (p *Project) ObjectsIn(class string, paths []string) (found []*Object, gaps []Gap) {
	return p.newSearch(class, p.scriptFiles()).run(paths)
}

func (s *search) run(paths []string) (found []*Object, gaps []Gap) {
	paths = slices.DeleteFunc(slices.Clone(paths), func(name string) bool { return !s.fitsFile(name) })
	parallel.Map(paths, s.project.outlineOf)
	paths = slices.DeleteFunc(paths, func(name string) bool { return !s.isCandidate(name) })
	type result struct {
		found []*Object
		gaps  []Gap
	}
	for _, r := range parallel.Map(paths, func(name string) (r result) {
		r.found, r.gaps = s.searchFile(name)
		return r
	}) {
		found, gaps = append(found, r.found...), append(gaps, r.gaps...)
	}
	return found, gaps
}

type search struct {
	project *Project
	class   string
	// scripts holds the GUIDs of the source files whose classes match.
	scripts []string
	// The sorts of file that can hold a match.
	inHierarchies, inAssets bool
	candidates              map[string]bool
}

func (p *Project) newSearch(class string, scriptFiles []string) *search {
	s := &search{project: p, class: class, candidates: map[string]bool{}}
	for _, name := range scriptFiles {
		c := p.Code().Script(name)
		if c != nil && c.Role != value.Plain && (c.Is(class) || slices.Contains(p.Code().FileNames(c), class)) {
			id, _ := p.guids.GUID(name)
			s.scripts = append(s.scripts, id)
			s.inHierarchies = s.inHierarchies || c.Role != value.Scriptable
			s.inAssets = s.inAssets || c.Role != value.Behaviour
		}
	}
	if len(s.scripts) == 0 {
		s.inHierarchies, s.inAssets = true, true
	}
	return s
}

// fitsFile rules out prefabs for a ScriptableObject, and .asset files for a MonoBehaviour.
func (s *search) fitsFile(name string) bool {
	if IsPrefab(name) {
		return s.inHierarchies
	}
	return s.inAssets || IsScene(name)
}

// isCandidate reports whether a file, or a prefab inside it, could hold a match.
func (s *search) isCandidate(name string) bool {
	if known, ok := s.candidates[name]; ok {
		return known
	}
	s.candidates[name] = true // a cycle cannot be read, so it could hide anything
	out := s.project.outlineOf(name)
	s.candidates[name] = out.swapsScript || out.blind && s.couldHide(name) ||
		slices.ContainsFunc(out.kinds, func(k *kind) bool { return k.is(s.class, true) || k.is(s.class, false) }) ||
		slices.ContainsFunc(out.sources, func(id string) bool {
			source, inProject := s.project.guids.Path(id)
			if inProject && !IsPrefab(source) {
				return len(s.scripts) == 0 // a model holds only engine types
			}
			return !inProject || s.isCandidate(source)
		})
	return s.candidates[name]
}

// couldHide judges a file that cannot be read. Lighting data or a nav mesh that
// is of a newer format must not make every search unknown.
func (s *search) couldHide(name string) bool {
	if IsPrefab(name) || IsScene(name) {
		return true
	}
	if main := s.project.Meta(name).MainObjectID; main != 0 && main != mainScriptID {
		return false
	}
	data, _ := s.project.read(name)
	return !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) && (len(s.scripts) == 0 || !serialized.NeverUses(data, s.scripts))
}

func (s *search) searchFile(name string) (found []*Object, gaps []Gap) {
	asset, err := s.project.Asset(name)
	if refusal, ok := errors.AsType[diag.Diagnostic](err); ok {
		return nil, []Gap{{Path: name, Why: *unreadable(&refusal)}}
	}
	for _, o := range asset.Objects {
		if o.Is(s.class) {
			found = append(found, o)
		}
	}
	for _, part := range asset.unknownParts {
		if s.inHierarchies && part.mayHold(s.class) {
			gaps = append(gaps, Gap{Path: name, Why: part.why})
		}
	}
	return found, gaps
}
