package refs

// This file adds the references by name or id that a recipe declares as links.

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// link is a stored key, as a reference with no target yet.
type link struct {
	Reference
	keyed project.KeyedReference
}

// linksIn returns the keys that the files themselves store, by place.
func linksIn(p *project.Project, files []string) []link {
	if !p.HasKeyRules() {
		return nil
	}
	return slices.Concat(parallel.Map(files, func(name string) (found []link) {
		if !project.IsResolvable(name) {
			return nil
		}
		asset, err := p.Asset(name)
		if err != nil { // the scan has noted the gap
			return nil
		}
		for _, o := range asset.Objects {
			for _, keyed := range o.KeyedReferences() {
				origin := keyed.Key.Origin()
				if origin.Via == value.Defaulted && o.Source() == nil {
					origin = o.Origin()
				}
				if keyed.Set() && origin.File == name {
					found = append(found, link{keyed: keyed, Reference: Reference{
						File: name, Line: origin.Line, Role: Link, Type: o.Type(), Node: cmp.Or(o.Node(), o.Name()), Field: keyed.Path,
						Key: &keyed.Key, Ambiguous: len(keyed.Targets) > 1,
					}})
				}
			}
		}
		return found
	})...)
}

// resolved gives a reference for each object that a link may mean.
func resolved(links []link) []Reference {
	var references []Reference
	for _, l := range links {
		for _, target := range l.keyed.Targets {
			asset := target.Object.Asset()
			l.Target = Target{Path: asset.Path, GUID: asset.GUID, ID: target.Object.ID()}
			references = append(references, l.Reference)
		}
	}
	return references
}

// addLinks adds those that an asset stores, and those that name one of its objects.
func (u *Usage) addLinks(p *project.Project) {
	if !project.IsResolvable(u.Path) {
		return
	}
	all := linksIn(p, slices.DeleteFunc(slices.Clone(p.Paths()), func(name string) bool { return name != u.Path && !p.Tree().Exported(name) }))
	for _, r := range resolved(all) {
		if r.File == u.Path && r.Target.Path != u.Path {
			u.Uses = append(u.Uses, r)
		} else if r.File != u.Path && r.Target.Path == u.Path {
			u.UsedBy = append(u.UsedBy, r)
		}
	}
	for _, l := range all {
		if l.File == u.Path && len(l.keyed.Targets) == 0 {
			u.Uses = append(u.Uses, l.Reference)
		}
	}
	sortByPlace(u.UsedBy)
}

// addLinks counts the links, and gives a problem for each key that names nothing.
func (s *Survey) addLinks(links []link, scope Scope) {
	s.references = append(s.references, resolved(links)...)
	sortByPlace(s.references)
	s.Counts.References += len(links)
	problems := map[string]int{}
	for _, l := range links {
		problem := Problem{
			Verdict: BrokenLink, Fails: true, Name: l.keyed.Wanted(),
			Reason: "no object has this key; correct it, or the link's `in` or `loose` in the recipe",
		}
		switch {
		case l.Ambiguous:
			s.Counts.Ambiguous++
		case len(l.keyed.Targets) == 1:
		case l.keyed.Gap != nil:
			s.Unchecked = append(s.Unchecked, l.Reference)
		case problem.ignoredAt(l.Reference, scope.Ignores):
			s.Counts.Ignored++
		default:
			if _, listed := problems[problem.Name]; !listed {
				problems[problem.Name], s.Problems = len(s.Problems), append(s.Problems, problem)
			}
			group := &s.Problems[problems[problem.Name]].References
			*group = append(*group, l.Reference)
			s.Counts.Broken++
		}
	}
}
