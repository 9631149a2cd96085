package versions

import (
	"errors"
	"slices"

	"github.com/unity2data/unity2data/internal/diag"
	"github.com/unity2data/unity2data/internal/diff"
	"github.com/unity2data/unity2data/internal/project"
	"github.com/unity2data/unity2data/internal/recipe"
	"github.com/unity2data/unity2data/internal/table"
)

func hasPrefabRecords(t *table.Table) bool {
	return slices.ContainsFunc(t.Records, func(r table.Record) bool { return project.IsPrefab(r.Source) })
}

// addSceneGaps notes the scenes that were edited and cannot be read, since the
// edit may override a table's input.
func (c *comparison) addSceneGaps(report *diff.Report) {
	if c.old.work == nil || c.new.work == nil {
		return
	}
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
		_, err := p.Asset(scene)
		if refusal, ok := errors.AsType[diag.Diagnostic](err); ok {
			report.AddGap(diff.NewSide, scene, refusal.Message)
		}
	}
}
