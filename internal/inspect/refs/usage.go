package refs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Usage is what uses one asset, and what it uses.
type Usage struct {
	FormatVersion int    `json:"format_version"`
	Path          string `json:"path,omitempty"`
	GUID          string `json:"guid,omitempty"`
	// Problem says what became of an asset that is not there.
	Problem    *Problem    `json:"problem,omitempty"`
	UsedBy     []Reference `json:"used_by"`
	Uses       []Reference `json:"uses"`
	Unsearched []Gap       `json:"unsearched"`
}

// UsageOf returns the usage of the asset with a path and a GUID, either of which may be empty.
func UsageOf(p *project.Project, path, id string) *Usage {
	u := &Usage{FormatVersion: jsonfile.FormatVersion, Path: path, GUID: strings.ToLower(id)}
	for _, name := range []string{path, path + ".meta"} {
		if _, listed := slices.BinarySearch(p.Tree().Files, name); listed && (isMeta(name) || pathname.HoldsYAML(name)) {
			u.take(&u.Uses, scanFile(p, name, ""), func(r Reference) bool { return r.Target.Path != path || path == "" })
		}
	}
	if u.GUID != "" {
		others := slices.DeleteFunc(searchable(p), func(name string) bool { return name == path || name == path+".meta" })
		for _, file := range parallel.Map(others, func(name string) scanned { return scanFile(p, name, u.GUID) }) {
			u.take(&u.UsedBy, file, func(r Reference) bool { return r.Target.GUID == u.GUID && !r.holder.local })
		}
	}
	locate(p, u.UsedBy)
	locate(p, u.Uses)
	u.addLinks(p)
	slices.SortStableFunc(u.Uses, func(a, b Reference) int { return cmp.Compare(a.Target.label(), b.Target.label()) })
	if path == "" && len(u.UsedBy) > 0 {
		u.Problem = new(newClassifier(p).dangling(u.UsedBy))
	} else if path != "" && isAbsent(p, path) {
		u.Problem = new(newClassifier(p).absentFile(Target{Path: path, GUID: u.GUID}))
	}
	u.UsedBy, u.Uses, u.Unsearched = orEmpty(u.UsedBy), orEmpty(u.Uses), orEmpty(u.Unsearched)
	return u
}

func (u *Usage) take(into *[]Reference, file scanned, wanted func(Reference) bool) {
	for _, r := range file.references {
		if wanted(r) {
			*into = append(*into, r)
		}
	}
	if file.gap != nil {
		u.Unsearched = append(u.Unsearched, *file.gap)
	}
}
