// Package lookup finds the asset, table or record that a user means by a name.
// Its errors list the candidates for an ambiguous name, and near matches for a wrong one.
package lookup

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// How many names an error gives.
const (
	candidatesShown = 20
	nearShown       = 5
)

// IsGUID reports whether text has the form of a GUID.
func IsGUID(text string) bool {
	return len(text) == 32 && strings.Trim(text, "0123456789abcdefABCDEF") == ""
}

// Asset returns the path of the asset that typed means: by its path in the
// project or on disk, its GUID, or the end of its path in any case and with or
// without the extension. Of several matches, those that prefer accepts win.
func Asset(p *project.Project, typed string, prefer func(path string) bool) (string, error) {
	if IsGUID(typed) {
		if name, ok := p.PathOf(typed); ok {
			return name, nil
		}
	}
	all := Assets(p)
	wanted := strings.TrimSuffix(pathname.Slash(typed), ".meta")
	onDisk, _ := p.Tree().NameOf(strings.TrimSuffix(pathname.OnDisk(typed), ".meta"))
	for _, name := range []string{wanted, onDisk} {
		if _, found := slices.BinarySearch(all, name); found {
			return name, nil
		}
	}
	matches := filter(all, func(name string) bool { return endsIn(name, wanted) })
	for _, better := range []func(string) bool{p.Tree().Exported, prefer} {
		if narrowed := filter(matches, better); len(narrowed) > 0 {
			matches = narrowed
		}
	}
	switch {
	case len(matches) == 1:
		return matches[0], nil
	case len(matches) > 1:
		return "", fmt.Errorf("%q could be any of %d assets; give more of the path:%s", typed, len(matches), listed(matches))
	case IsGUID(typed):
		return "", fmt.Errorf("no asset has the GUID %s; `unity2data refs` shows what still refers to it", typed)
	default:
		return "", fmt.Errorf("no asset is named %q%s", typed, didYouMean(nearPaths(wanted, all, prefer)))
	}
}

// Resolved returns the prefab, .asset file or scene that typed means.
func Resolved(p *project.Project, typed string) (*project.Asset, error) {
	name, err := Asset(p, typed, project.IsResolvable)
	if err != nil {
		return nil, err
	}
	if !project.IsResolvable(name) {
		return nil, fmt.Errorf("%s is no prefab, .asset file or scene", name)
	}
	return p.Asset(name)
}

// Assets returns the sorted paths of every file, and of every folder or absent file that has a meta.
func Assets(p *project.Project) []string {
	names := make([]string, len(p.Tree().Files))
	for i, name := range p.Tree().Files {
		names[i] = strings.TrimSuffix(name, ".meta")
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// endsIn reports whether wanted is the last parts of a path, in any case and with or without its extension.
func endsIn(name, wanted string) bool {
	name, wanted = "/"+strings.ToLower(name), "/"+strings.ToLower(wanted)
	return strings.HasSuffix(name, wanted) || strings.HasSuffix(withoutExtension(name), wanted)
}

func withoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// nearPaths goes by file names, so that a wrong folder or extension still finds the file.
func nearPaths(wanted string, all []string, prefer func(string) bool) []string {
	stemOf := func(name string) string { return strings.ToLower(withoutExtension(path.Base(name))) }
	byStem := map[string][]string{}
	var stems []string
	for _, name := range filter(all, prefer) {
		byStem[stemOf(name)], stems = append(byStem[stemOf(name)], name), append(stems, stemOf(name))
	}
	near := byStem[stemOf(wanted)]
	for _, stem := range wording.Nearest(stemOf(wanted), stems, nearShown) {
		near = append(near, byStem[stem]...)
	}
	return near[:min(len(near), nearShown)]
}

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

func didYouMean(near []string) string {
	switch len(near) {
	case 0:
		return ""
	case 1:
		return "; did you mean " + near[0] + "?"
	default:
		return "; did you mean one of these?" + listed(near)
	}
}

// listed gives each name a line of its own.
func listed(names []string) string {
	var text strings.Builder
	for _, name := range names[:min(len(names), candidatesShown)] {
		text.WriteString("\n  " + strings.ReplaceAll(name, "\n", `\n`))
	}
	if rest := len(names) - candidatesShown; rest > 0 {
		fmt.Fprintf(&text, "\n  and %d more", rest)
	}
	return text.String()
}
