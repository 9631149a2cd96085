package versions

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// assetSource is a side's resolved assets.
type assetSource interface {
	Paths() []string // sorted
	GUID(path string) string
	Asset(path string) *diff.Asset
}

func (s *side) assets() assetSource {
	if s.export != nil {
		return s.export
	}
	return projectAssets{s.work.Project}
}

// assetPair is an asset's paths on the two sides. One is "" if it was added or removed.
type assetPair struct{ old, new string }

func (c *comparison) compareAssets() *diff.Report {
	before, after := c.old.assets(), c.new.assets()
	suspect := c.suspects()
	pairs := pairAssets(before, after, suspect)
	pairs = slices.DeleteFunc(pairs, func(p assetPair) bool { return !c.wanted(p) })
	c.prefetch(pairs)
	report := &diff.Report{Assets: true}
	withExport := c.old.export != nil || c.new.export != nil
	for _, part := range parallel.Map(pairs, func(p assetPair) (part diff.Report) {
		was, is := load(before, p.old), load(after, p.new)
		// An export may lack lighting data or the like, and then nothing suggests that it changed.
		if !withExport || !bothLackGameData(was, is) {
			part.Changes, part.Gaps = diff.Assets(was, is)
		}
		return part
	}) {
		report.Changes, report.Gaps = append(report.Changes, part.Changes...), append(report.Gaps, part.Gaps...)
	}
	c.gapsForSubmodules(report)
	return report
}

func load(from assetSource, path string) *diff.Asset {
	if path == "" {
		return nil
	}
	return from.Asset(path)
}

// bothLackGameData reports whether one side was passed over for not being text,
// and the other was too or holds only the engine's own objects.
func bothLackGameData(was, is *diff.Asset) bool {
	passedOver := func(a *diff.Asset) bool { return a.Refusal == diag.BinaryAsset || a.Refusal == diag.JSONAsset }
	lacksGameData := func(a *diff.Asset) bool {
		return passedOver(a) || a.Unreadable == "" && !slices.ContainsFunc(a.Objects, func(o diff.Object) bool { return !o.Engine || o.Node != "" })
	}
	return was != nil && is != nil && (passedOver(was) || passedOver(is)) && lacksGameData(was) && lacksGameData(is)
}

// suspects returns a test for the paths whose assets may differ between the sides.
func (c *comparison) suspects() func(path string) bool {
	switch {
	case c.old.work != nil && c.new.work != nil:
		affected := c.affectedPaths()
		return func(path string) bool { return affected[path] }
	case c.old.export != nil && c.new.export != nil:
		return func(path string) bool { return !c.old.export.SameAsset(c.new.export, path) }
	default:
		return func(string) bool { return true }
	}
}

func (c *comparison) selected(path string) bool {
	for _, s := range []*side{c.old, c.new} {
		if s.tree != nil && !s.tree.Exported(path) {
			return false
		}
	}
	return path != "" && c.options.Has(path) && (c.options.Scenes || !project.IsScene(path))
}

// wanted keeps an asset that moved into or out of the selection. An export of
// only the reachable assets says nothing of the others.
func (c *comparison) wanted(p assetPair) bool {
	isPartial := func(s *side) bool { return s.export != nil && s.export.Options.Reachable }
	return (c.selected(p.old) || c.selected(p.new)) && (p.old != "" || !isPartial(c.old)) && (p.new != "" || !isPartial(c.new))
}

func (c *comparison) prefetch(pairs []assetPair) {
	var oldPaths, newPaths []string
	for _, p := range pairs {
		oldPaths, newPaths = append(oldPaths, p.old), append(newPaths, p.new)
	}
	if c.old.tree != nil {
		c.old.tree.Prefetch(oldPaths)
	}
	if c.new.tree != nil {
		c.new.tree.Prefetch(newPaths)
	}
}

// pairAssets pairs the suspect assets by GUID. A path decides only between
// copies that share a GUID, and for files that have none.
func pairAssets(before, after assetSource, suspect func(string) bool) []assetPair {
	oldGUIDs, newGUIDs := guidsOf(before, suspect), guidsOf(after, suspect)
	stays := func(path string) bool {
		was, inOld := oldGUIDs[path]
		is, inNew := newGUIDs[path]
		return inOld && inNew && (was == is || was == "" || is == "")
	}
	var pairs []assetPair
	left := map[string]int{} // by GUID, the pair of an asset that has left its path
	for _, path := range before.Paths() {
		if id, ok := oldGUIDs[path]; ok && !stays(path) {
			left[id], pairs = len(pairs), append(pairs, assetPair{old: path})
		}
	}
	for _, path := range after.Paths() {
		id, ok := newGUIDs[path]
		switch i, moved := left[id]; {
		case !ok:
		case stays(path):
			pairs = append(pairs, assetPair{path, path})
		case moved && id != "" && pairs[i].new == "":
			pairs[i].new = path
		default:
			pairs = append(pairs, assetPair{new: path})
		}
	}
	slices.SortStableFunc(pairs, func(a, b assetPair) int { return cmp.Compare(cmp.Or(a.new, a.old), cmp.Or(b.new, b.old)) })
	return pairs
}

func guidsOf(from assetSource, suspect func(string) bool) map[string]string {
	paths := slices.DeleteFunc(slices.Clone(from.Paths()), func(path string) bool { return !suspect(path) })
	guids := make(map[string]string, len(paths))
	for i, id := range parallel.Map(paths, from.GUID) {
		guids[paths[i]] = id
	}
	return guids
}

// projectAssets is a project as an assetSource.
type projectAssets struct{ project *project.Project }

func (p projectAssets) Paths() []string { return p.project.Paths() }

func (p projectAssets) GUID(path string) string {
	id, _ := p.project.GUIDOf(path)
	return id
}

func (p projectAssets) Asset(path string) *diff.Asset {
	resolved, err := p.project.Asset(path)
	if refusal, ok := errors.AsType[diag.Diagnostic](err); ok {
		return &diff.Asset{Path: path, GUID: p.GUID(path), Unreadable: refusal.Message, Refusal: refusal.Code}
	}
	asset := &diff.Asset{Path: path, GUID: resolved.GUID, Incomplete: resolved.Incomplete(), Complete: p.project.Complete}
	for _, o := range resolved.Objects {
		object := diff.Object{
			ID: strconv.FormatInt(o.ID(), 10), Type: o.Type(), Name: o.Name(), Node: o.Node(),
			Engine: !o.IsScript(), Partial: o.Opaque() != nil && o.GameObject() != o,
			Fields: func() value.Value { return diff.ComparableFields(o) },
		}
		if parent := o.Parent(); parent != nil && o.GameObject() == o {
			object.Parent = strconv.FormatInt(parent.ID(), 10)
		}
		asset.Objects = append(asset.Objects, object)
	}
	return asset
}
