package versions

import (
	"errors"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func hasPrefabRecords(t *table.Table) bool {
	return slices.ContainsFunc(t.Records, func(r table.Record) bool { return project.IsPrefab(r.Source) })
}

// addSceneGaps notes the scenes that were edited and cannot be read, since the
// edit may override a table's input.
func (c *comparison) addSceneGaps(report *diff.Report) {
	p := c.new.work.Project
	unchecked := map[string]bool{}
	for _, d := range p.Diagnostics() {
		unchecked[d.File] = unchecked[d.File] || d.Code == diag.UncheckedScene
	}
	for _, scene := range p.Paths() {
		if !project.IsScene(scene) || !(recipe.Selection{Exclude: c.options.Exclude}).Has(scene) || !c.fileDiffers(scene) {
			continue
		}
		// A scene that shows what it uses was read already, if any of that matters.
		if used, _ := p.Uses(scene); len(used) > 0 && !unchecked[scene] {
			continue
		}
		c.addIfUnreadable(report, scene)
	}
}

func (c *comparison) addIfUnreadable(report *diff.Report, path string) {
	_, err := c.new.work.Project.Asset(path)
	if refusal, ok := errors.AsType[diag.Diagnostic](err); ok {
		report.AddGap(diff.NewSide, path, refusal.Message)
	}
}

// addFallbackGaps notes the edited assets that a record refers to and that cannot
// be read. Without or_else, the values read from them are unknown and show that.
func (c *comparison) addFallbackGaps(report *diff.Report, tables []*table.Table) {
	if !c.new.work.Recipe.HasFallback() {
		return
	}
	targets := map[string]bool{}
	for _, t := range tables {
		for i := range t.Records {
			for input := range t.Records[i].AllReads() {
				input.Value.Find(value.Ref, func(_ string, ref value.Value) { targets[ref.Target().Path] = true })
			}
		}
	}
	for _, path := range c.new.work.Project.Paths() {
		if targets[path] && c.fileDiffers(path) {
			c.addIfUnreadable(report, path)
		}
	}
}

// isSettled reports whether a gap is an instance of a prefab that neither side
// has, such as one of an absent package. Nothing that was edited can be in there.
func (c *comparison) isSettled(gap diff.Gap) bool {
	lacksSource := func(s *side) bool {
		asset, err := s.work.Project.Asset(gap.Path)
		return err == nil && slices.ContainsFunc(asset.Incomplete(), func(why value.Why) bool {
			return why.Code == gap.Code && why.Text == gap.Reason
		})
	}
	return gap.Code != value.UnreadableFile && !c.fileDiffers(gap.Path) && lacksSource(c.old) && lacksSource(c.new)
}
