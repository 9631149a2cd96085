package refs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/unity/project"
)

// mostUsedShown is how many assets, and how many scripts, an overview ranks.
const mostUsedShown = 10

// Overview is a first look at how a project's files hang together.
type Overview struct {
	FormatVersion   int             `json:"format_version"`
	Counts          Counts          `json:"counts"`
	MostUsedAssets  []Used          `json:"most_used_assets"`
	MostUsedScripts []Used          `json:"most_used_scripts"`
	Unreferenced    []string        `json:"unreferenced"` // prefabs and .asset files
	NotFound        map[Verdict]int `json:"not_found"`    // targets, by verdict
	Unsearched      []Gap           `json:"unsearched"`
}

// Used is an asset with the number of files that refer to it.
type Used struct {
	Path  string `json:"path"`
	Files int    `json:"files"`
}

// OverviewOf sums up the files in scope.
func OverviewOf(p *project.Project, scope Scope) *Overview {
	s := Take(p, scope)
	o := &Overview{
		FormatVersion: s.FormatVersion, Counts: s.Counts, NotFound: map[Verdict]int{}, Unsearched: s.Unsearched,
		MostUsedAssets: []Used{}, MostUsedScripts: []Used{}, Unreferenced: []string{},
	}
	for _, problem := range s.Problems {
		o.NotFound[problem.Verdict]++
	}
	users := countUsers(s.references)
	for _, used := range ranked(users) {
		list := &o.MostUsedAssets
		if strings.HasSuffix(used.Path, ".cs") {
			list = &o.MostUsedScripts
		}
		if len(*list) < mostUsedShown {
			*list = append(*list, used)
		}
	}
	usedElsewhere := countUsers(referencesOutside(p, scope))
	for _, name := range p.Paths() {
		// Code loads what is in Resources by name, and scenes are where use starts.
		if scope.Has(name) && users[name]+usedElsewhere[name] == 0 && !project.IsScene(name) && !strings.Contains(name, "/Resources/") {
			o.Unreferenced = append(o.Unreferenced, name)
		}
	}
	return o
}

// referencesOutside reads the settings and the excluded files, which keep an asset in use too.
func referencesOutside(p *project.Project, scope Scope) []Reference {
	var found []Reference
	for _, name := range searchable(p) {
		if !isMeta(name) && !scope.Has(name) {
			found = append(found, scanFile(p, name, "").references...)
		}
	}
	return append(found, resolved(linksIn(p, slices.DeleteFunc(slices.Clone(p.Paths()), scope.Has)))...)
}

// countUsers takes references in which those of one file stand together.
func countUsers(references []Reference) map[string]int {
	users, lastUser := map[string]int{}, map[string]string{}
	for _, r := range references {
		if to := r.Target.Path; to != "" && to != r.File && lastUser[to] != r.File {
			users[to], lastUser[to] = users[to]+1, r.File
		}
	}
	return users
}

func ranked(users map[string]int) []Used {
	all := make([]Used, 0, len(users))
	for path, files := range users {
		all = append(all, Used{path, files})
	}
	slices.SortFunc(all, func(a, b Used) int { return cmp.Or(cmp.Compare(b.Files, a.Files), cmp.Compare(a.Path, b.Path)) })
	return all
}
