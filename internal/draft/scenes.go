package draft

import (
	"slices"

	"github.com/unity2data/unity2data/internal/project"
	"github.com/unity2data/unity2data/internal/table"
)

// maxListed is how many scenes, or copies in scenes, a recipe names one by one.
const maxListed = 12

// planScenes adds the scenes that matter to the table's search, and returns the
// condition that keeps their plain copies of prefabs out; "" if none matters.
func (a *arsenal) planScenes(t *tablePlan) (condition string) {
	var scenes, nodes []string
	for _, k := range a.kinds {
		for _, w := range k.weapons {
			if path := w.object.Asset().Path; project.IsScene(path) {
				scenes = append(scenes, literalGlob(path))
			}
		}
	}
	if scenes != nil {
		t.comments = append(t.comments, "Some of them exist only in a scene.")
	}
	for _, override := range a.copies {
		scenes, nodes = append(scenes, literalGlob(override.Scene)), append(nodes, override.Node)
	}
	if scenes = distinct(scenes); len(scenes) == 0 {
		return ""
	} else if len(scenes) > maxListed {
		scenes = []string{"**/*.unity"}
	}
	t.in = append([]string{"**/*.prefab", "**/*.asset"}, scenes...)
	if nodes == nil {
		return "not nested(self)"
	}
	t.comments = append(t.comments,
		"TO DO: a scene gives its copies of some prefabs other values, which are what the game runs with there.",
		`Those copies are listed too, as "NAME in SCENE". Keep whichever you mean to port.`)
	return "(not nested(self) or path(self) in " + listFormula(distinct(nodes)) + ")"
}

func distinct(texts []string) []string { return slices.Compact(slices.Sorted(slices.Values(texts))) }

// changedCopies returns where scenes change a weapon's own fields; nothing if
// there are too many copies to list, since convert warns of each in any case.
func changedCopies(t *table.Table) []table.Override {
	var overrides []table.Override
	var copies []string
	for i := range t.Records {
		record := &t.Records[i]
		for _, override := range record.Overrides {
			if read := override.Input.Object; read.Path == record.Object.Path && read.ID == record.Object.ID {
				overrides, copies = append(overrides, override), append(copies, override.Scene+"\n"+override.Node)
			}
		}
	}
	if len(distinct(copies)) > maxListed {
		return nil
	}
	return overrides
}
