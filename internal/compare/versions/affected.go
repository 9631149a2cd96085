package versions

import (
	"maps"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/compare/scripts"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// affectedPaths returns the assets that may resolve differently: those whose
// file or meta changed, and those that use a prefab or script that did.
func (c *comparison) affectedPaths() map[string]bool {
	before, after := c.old.work.Project, c.new.work.Project
	paths := slices.Compact(slices.Sorted(slices.Values(slices.Concat(assetsAndBases(before), assetsAndBases(after)))))
	// Assets outside the selection stay, since one may have moved there or be the base of one inside.
	paths = slices.DeleteFunc(paths, func(path string) bool { return project.IsScene(path) && !c.selected(path) })

	affected := map[string]bool{}
	changed := c.changedScripts()
	scriptsChanged := len(changed) > 0
	for i, differs := range parallel.Map(paths, c.fileDiffers) {
		if path := paths[i]; differs {
			affected[path] = true
			if project.IsPrefab(path) || project.IsModel(path) {
				changed[projectAssets{before}.GUID(path)], changed[projectAssets{after}.GUID(path)] = true, true
			}
		}
	}
	delete(changed, "")
	if len(changed) == 0 {
		return affected
	}
	// Only a script can reach into an .asset file, which instantiates nothing.
	users := slices.DeleteFunc(paths, func(path string) bool {
		return affected[path] || project.IsModel(path) || !project.IsPrefab(path) && (!c.selected(path) || !scriptsChanged && !project.IsScene(path))
	})
	spread(after, users, changed, scriptsChanged, affected)
	return affected
}

// assetsAndBases adds what only resolves: models, and prefabs such as those of cached packages.
func assetsAndBases(p *project.Project) []string {
	paths := slices.Clone(p.Paths())
	for _, name := range p.Tree().Files {
		if project.IsModel(name) || project.IsPrefab(name) && !p.Tree().Exported(name) {
			paths = append(paths, name)
		}
	}
	return paths
}

func (c *comparison) fileDiffers(path string) bool {
	before, after := c.old.work.Project, c.new.work.Project
	digest := after.Digest(path)
	return digest == "" || digest != before.Digest(path) || before.Digest(path+".meta") != after.Digest(path+".meta")
}

// changedScripts returns the GUIDs of the scripts that store something
// different. It parses no C# unless some differs.
func (c *comparison) changedScripts() map[string]bool {
	if !c.scriptsDiffer() {
		return map[string]bool{}
	}
	return scripts.Changed(c.old.work.Project, c.new.work.Project)
}

func (c *comparison) scriptsDiffer() bool {
	before, after := c.old.work.Project, c.new.work.Project
	scriptPaths := func(p *project.Project) []string {
		return slices.DeleteFunc(slices.Clone(p.Tree().Files), func(name string) bool {
			return len(name) < len(".cs") || !strings.EqualFold(name[len(name)-len(".cs"):], ".cs")
		})
	}
	names := scriptPaths(after)
	return !slices.Equal(names, scriptPaths(before)) || slices.Contains(parallel.Map(names, c.fileDiffers), true)
}

// spread marks the files that use anything changed, at any depth. They are the
// same on both sides, so one project can speak for both.
func spread(p *project.Project, files []string, changed map[string]bool, scriptsChanged bool, affected map[string]bool) {
	usesOf := p.SourceGUIDs
	if scriptsChanged {
		usesOf = func(files []string) [][]string { return sourcesAndScripts(p, files) }
	}
	users := map[string][]string{}
	for i, used := range usesOf(files) {
		for _, id := range used {
			users[id] = append(users[id], files[i])
		}
	}
	pending := slices.Collect(maps.Keys(changed))
	if scriptsChanged {
		pending = append(pending, scripts.Any)
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for _, path := range users[pending[0]] {
			if !affected[path] && project.IsPrefab(path) {
				pending = append(pending, projectAssets{p}.GUID(path))
			}
			affected[path] = true
		}
	}
}

// sourcesAndScripts returns the GUIDs that each file uses.
func sourcesAndScripts(p *project.Project, files []string) (used [][]string) {
	const batchSize = 1024 // small enough to stay in the blob cache until it is read
	for batch := range slices.Chunk(files, batchSize) {
		p.Tree().Prefetch(batch)
		used = append(used, parallel.Map(batch, func(path string) []string {
			guids, unlisted := p.Uses(path)
			if unlisted {
				guids = append(guids, scripts.Any)
			}
			return guids
		})...)
	}
	return used
}
