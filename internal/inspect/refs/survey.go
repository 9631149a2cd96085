package refs

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// wholeFileID names a file that Unity does not interpret, rather than an object in it.
const wholeFileID = 102900000

// Survey is the references of a whole project.
type Survey struct {
	FormatVersion int         `json:"format_version"`
	Counts        Counts      `json:"counts"`
	Problems      []Problem   `json:"problems"`
	Unchecked     []Reference `json:"unchecked"`
	Stale         []Reference `json:"stale"`
	Unsearched    []Gap       `json:"unsearched"`

	references []Reference // to other files
}

// Counts sums up a survey.
type Counts struct {
	Files       int `json:"files"`
	References  int `json:"references"`   // between files, apart from built-in resources
	IntoPrefabs int `json:"into_prefabs"` // those of them that name an object inside a prefab
	// Unchecked counts the references to an object that may be in a model or an unreadable file.
	Unchecked int `json:"unchecked"`
	Stale     int `json:"stale"`   // would be broken, but Unity ignores them
	Ignored   int `json:"ignored"` // are broken, but the recipe ignores them
	Broken    int `json:"broken"`
	Undecided int `json:"undecided"` // may be broken, and so fail the check too
	Ambiguous int `json:"ambiguous"` // links whose key several objects have
}

// Scope says which references are checked.
type Scope struct {
	Has     func(path string) bool
	Ignores func(diag.Diagnostic) bool
}

// finding is what looking up one target gave.
type finding uint8

const (
	found finding = iota
	unchecked
	noMeta
	noFile
	noObject
)

// Take reads every reference in scope, and classifies those that find nothing.
func Take(p *project.Project, scope Scope) *Survey {
	names := slices.DeleteFunc(searchable(p), func(name string) bool { return isMeta(name) || !scope.Has(name) })
	s := &Survey{FormatVersion: jsonfile.FormatVersion, Counts: Counts{Files: len(names)}, Unsearched: []Gap{}}
	var all []Reference
	for _, file := range parallel.Map(names, func(name string) scanned {
		if project.IsResolvable(name) {
			_, _ = p.Asset(name) // for its diagnostics: a file that was cut short can still parse
		}
		return scanFile(p, name, "")
	}) {
		all = append(all, file.references...)
		if file.gap != nil {
			s.Unsearched = append(s.Unsearched, *file.gap)
		}
	}
	findings := lookUp(p, all)
	var failing []Reference
	for _, r := range all {
		if outcome := findings[r.key()]; outcome == unchecked {
			s.Unchecked = append(s.Unchecked, r)
		} else if outcome != found && r.Role != Text {
			failing = append(failing, r)
		}
	}
	s.references = slices.DeleteFunc(all, func(r Reference) bool { return r.holder.local })
	s.Counts.References = len(s.references)
	for _, r := range s.references {
		if project.IsPrefab(r.Target.Path) && r.key().ID != 0 {
			s.Counts.IntoPrefabs++
		}
	}
	locate(p, failing)
	locate(p, s.Unchecked)
	s.classify(newClassifier(p), failing, findings, scope)
	s.addLinks(linksIn(p, names), scope)
	s.Unchecked, s.Stale = orEmpty(s.Unchecked), orEmpty(s.Stale)
	s.Counts.Unchecked, s.Counts.Stale = len(s.Unchecked), len(s.Stale)
	return s
}

// targetKey is as much of a target as decides whether it is found.
type targetKey struct {
	Target
	undeclared bool // a local id that no document has
}

func (r *Reference) key() targetKey {
	key := targetKey{Target: r.Target, undeclared: r.holder.local && !r.holder.stub}
	wholeFile := key.ID == project.WholePrefabID || key.ID == wholeFileID
	if !r.holder.local && (wholeFile || !project.IsResolvable(key.Path) || project.IsScene(key.Path)) {
		key.ID = 0
	}
	return key
}

// lookUp resolves each file that references lead into once.
func lookUp(p *project.Project, references []Reference) map[targetKey]finding {
	findings := map[targetKey]finding{}
	byPath := map[string][]targetKey{}
	for i := range references {
		key := references[i].key()
		if _, seen := findings[key]; !seen {
			findings[key], byPath[key.Path] = found, append(byPath[key.Path], key)
		}
	}
	paths := slices.Sorted(maps.Keys(byPath))
	for i, outcomes := range parallel.Map(paths, func(path string) []finding { return lookUpIn(p, path, byPath[path]) }) {
		for k, outcome := range outcomes {
			findings[byPath[paths[i]][k]] = outcome
		}
	}
	return findings
}

func lookUpIn(p *project.Project, path string, keys []targetKey) []finding {
	switch {
	case path == "":
		return slices.Repeat([]finding{noMeta}, len(keys))
	case isAbsent(p, path):
		return slices.Repeat([]finding{noFile}, len(keys))
	}
	var asset *project.Asset
	if project.IsResolvable(path) && slices.ContainsFunc(keys, func(key targetKey) bool { return key.ID != 0 }) {
		asset, _ = p.Asset(path) // the project keeps the diagnostic
	}
	outcomes := make([]finding, len(keys))
	for i, key := range keys {
		switch {
		case key.undeclared:
			outcomes[i] = noObject
		case key.ID == 0, asset != nil && asset.Object(key.ID) != nil:
		case asset == nil || len(asset.Incomplete()) > 0:
			outcomes[i] = unchecked
		default:
			outcomes[i] = noObject
		}
	}
	return outcomes
}

// isAbsent reports whether a meta's file is gone. Git keeps no empty folder, so a folder's meta never is.
func isAbsent(p *project.Project, path string) bool {
	if _, err := fs.Stat(p.Tree().FS, path); err == nil {
		return false
	}
	meta, _ := fs.ReadFile(p.Tree().FS, path+".meta") // the index has just read it
	return !strings.Contains(string(meta), "folderAsset: yes")
}

// classify groups the references that find nothing by their targets, and gives each group its verdict.
func (s *Survey) classify(c *classifier, failing []Reference, findings map[targetKey]finding, scope Scope) {
	groups := map[Target][]Reference{}
	for _, r := range failing {
		target := r.Target
		if findings[r.key()] == noFile || target.Path == "" && !r.isScript() {
			target.ID = 0 // a DLL's classes stay apart
		}
		if r.Stale {
			s.Stale = append(s.Stale, r)
		} else {
			groups[target] = append(groups[target], r)
		}
	}
	s.Problems = []Problem{}
	for target, references := range groups {
		var problem Problem
		switch findings[references[0].key()] {
		case noMeta:
			problem = c.dangling(references)
		case noFile:
			problem = c.absentFile(target)
		default:
			problem = missingObject(target)
		}
		problem.Target = target
		problem.References = slices.DeleteFunc(references, func(r Reference) bool { return problem.ignoredAt(r, scope.Ignores) })
		if problem.Fails {
			s.Counts.Ignored += len(references) - len(problem.References)
		}
		if problem.Verdict == Undecided {
			s.Counts.Undecided += len(problem.References)
		} else if problem.Fails {
			s.Counts.Broken += len(problem.References)
		}
		if len(problem.References) > 0 {
			s.Problems = append(s.Problems, problem)
		}
	}
	slices.SortFunc(s.Problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Verdict.rank(), b.Verdict.rank()), cmp.Compare(a.subject(), b.subject()),
			cmp.Compare(a.Target.GUID, b.Target.GUID), cmp.Compare(a.Target.ID, b.Target.ID))
	})
}
