package versions

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/compute/recipe"
)

// gapsForLostRecords turns a record that came or went into a gap, if the side
// that lacks it has its file cut short. No search finds a script that is cut off.
func (c *comparison) gapsForLostRecords(report *diff.Report) {
	type place struct {
		side diff.Side
		path string
	}
	isGap := map[place]bool{}
	report.Changes = slices.DeleteFunc(report.Changes, func(change diff.Change) bool {
		lacking, at := c.new, place{diff.NewSide, change.Source}
		if change.Kind == diff.Added {
			lacking, at.side = c.old, diff.OldSide
		}
		wasLost := slices.ContainsFunc(change.Causes, func(cause diff.Cause) bool { return cause.Field == diff.ObjectField })
		if !wasLost || lacking.work.Project.Digest(at.path) == "" {
			return false
		}
		if _, asked := isGap[at]; !asked {
			reason := lacking.damageIn(at.path)
			if isGap[at] = reason != ""; isGap[at] {
				report.AddGap(at.side, at.path, reason)
			}
		}
		return isGap[at]
	})
}

// damageIn says why a file that should hold a record cannot be trusted to, or returns "".
func (s *side) damageIn(path string) string {
	asset, err := s.work.Project.Asset(path)
	if refusal, ok := errors.AsType[diag.Diagnostic](err); ok {
		return refusal.Message
	}
	for _, why := range asset.Incomplete() {
		if why.Code == value.UnreadableFile {
			return why.Text
		}
		if why.Code == value.DanglingReference {
			d := diag.Diagnostic{
				Severity: diag.Error, Code: diag.TruncatedAsset, File: why.Subject,
				Message: "the file is truncated or damaged: " + why.Text + "; restore it from version control",
			}
			s.found = append(s.found, d)
			return d.Message
		}
	}
	return ""
}

// gapsForSubmodules notes the submodules that changed and that a side cannot read.
func (c *comparison) gapsForSubmodules(report *diff.Report) {
	if c.old.tree == nil || c.new.tree == nil {
		return
	}
	before, after := c.old.tree.Submodules, c.new.tree.Submodules
	for _, path := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))))) {
		was, is := before[path], after[path]
		lacking, side, commit := c.new, diff.NewSide, is.Commit
		if !is.Absent {
			lacking, side, commit = c.old, diff.OldSide, was.Commit
		}
		if was == is || !was.Absent && !is.Absent || !slices.Contains(lacking.tree.Skipped, path) || !(recipe.Selection{Exclude: c.options.Exclude}).Has(path) {
			continue
		}
		report.Changes = slices.DeleteFunc(report.Changes, func(change diff.Change) bool { return strings.HasPrefix(change.Source, path+"/") })
		report.AddGap(side, path, fmt.Sprintf("the submodule went from %.8s to %.8s, and this clone lacks %.8s; "+
			"run `git submodule update --init --recursive`, and fetch in it", cmp.Or(was.Commit, "nothing"), cmp.Or(is.Commit, "nothing"), commit))
	}
}
