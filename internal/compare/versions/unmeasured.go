package versions

import (
	"errors"
	"slices"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compare/code"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compare/uncovered"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// addUnmeasured lists and judges the edits that the report does not show.
func (c *comparison) addUnmeasured(report *diff.Report) error {
	if c.old.work == nil || c.new.work == nil {
		if c.FailOnUncovered != nil && *c.FailOnUncovered {
			return errors.New("--fail-on-uncovered needs a project or revision on both sides, since an export has neither code nor other data")
		}
		c.notef("an export has neither code nor other data, so edits to those were not looked for")
		return nil
	}
	if edited := c.editedFiles(report.Assets); len(edited) > 0 {
		finder := uncovered.Finder{Old: c.old.work.Project, New: c.new.work.Project, Measured: uncovered.Measure(c.old.computed, c.new.computed, report)}
		report.Uncovered = c.withoutExcluded(finder.Find(edited))
	}
	c.addCode(report)
	report.JudgeUnmeasured(c.gates())
	return nil
}

func (c *comparison) addCode(report *diff.Report) {
	if c.witness == nil {
		// With no tables nothing says which code matters, but its edits must not go unsaid.
		if c.scriptsDiffer() {
			if n := code.Compare(c.old.work.Project, c.new.work.Project).Members(); n > 0 {
				c.notef("edits to %s were not looked into, as that takes tables", wording.Count(n, "C# member"))
			}
		}
		return
	}
	watches := c.new.work.Recipe.Watches()
	if c.former != nil {
		watches = append(watches, c.former.Watches()...)
	}
	report.Code = c.withoutExcluded(c.witness.Code().Unmeasured(c.old.computed, c.new.computed, report, watches))
	unmatched := slices.DeleteFunc(code.Unmatched(c.new.work.Recipe, c.new.work.Project), c.options.Ignores)
	report.Diagnostics = append(report.Diagnostics, unmatched...).Sorted()
}

// isWatched reports whether edits to a file are looked for. A recipe's
// `include` only says where its records are, so it hides nothing.
func (c *comparison) isWatched(path string) bool {
	selection := recipe.Selection{Exclude: c.options.Exclude}
	if len(c.Flags.Include) > 0 && project.IsResolvable(path) {
		selection.Include = c.options.Include
	}
	if c.former != nil && len(c.Flags.Exclude) == 0 && !selection.Has(path) {
		selection.Exclude = c.former.Options.Exclude
	}
	return selection.Has(path)
}

// withoutExcluded drops the entries of excluded files. One that only the new recipe excludes still shows.
func (c *comparison) withoutExcluded(list []diff.Unmeasured) []diff.Unmeasured {
	list = slices.DeleteFunc(list, func(u diff.Unmeasured) bool { return !c.isWatched(u.File) })
	for i := range list {
		if !(recipe.Selection{Exclude: c.options.Exclude}).Has(list[i].File) {
			list[i].Accepted = "the recipe now excludes it"
		}
	}
	return list
}

// editedFiles returns the files that may hold game data and that differ, or whose scripts store something else.
func (c *comparison) editedFiles(assetsCompared bool) []uncovered.Pair {
	before, after := c.old.work.Project, c.new.work.Project
	mayHoldData := func(s *side, path string) bool {
		isAsset := project.IsResolvable(path) && s.tree.Exported(path) && (!assetsCompared || !c.selected(path))
		return (isAsset || uncovered.Concerns(path)) && c.isWatched(path)
	}
	filesOf := func(s *side) fileList {
		return fileList{projectAssets{s.work.Project}, slices.DeleteFunc(slices.Clone(s.tree.Files), func(path string) bool { return !mayHoldData(s, path) })}
	}
	oldFiles, newFiles := filesOf(c.old), filesOf(c.new)
	paths := slices.Compact(slices.Sorted(slices.Values(slices.Concat(oldFiles.paths, newFiles.paths))))
	differs := map[string]bool{}
	for i, same := range parallel.Map(paths, func(path string) bool { return before.Digest(path) == after.Digest(path) }) {
		differs[paths[i]] = !same
	}
	var pairs []uncovered.Pair
	for _, pair := range pairAssets(oldFiles, newFiles, func(path string) bool { return differs[path] }) {
		pairs = append(pairs, uncovered.Pair{Old: pair.old, New: pair.new})
	}
	if assetsCompared {
		return pairs
	}
	if changed := c.changedScripts(); len(changed) > 0 {
		others := slices.DeleteFunc(newFiles.paths, func(path string) bool {
			return differs[path] || !project.IsResolvable(path) || !c.new.tree.Exported(path)
		})
		for i, used := range sourcesAndScripts(after, others) {
			if slices.ContainsFunc(used, func(id string) bool { return changed[id] }) {
				pairs = append(pairs, uncovered.Pair{Old: others[i], New: others[i], Untouched: true})
			}
		}
	}
	return pairs
}

// fileList is some of a project's files, of any kind, as an assetSource to pair.
type fileList struct {
	projectAssets
	paths []string
}

func (l fileList) Paths() []string { return l.paths }
