// Package uncovered finds the edits to a game's data that no table reads: script
// fields, physics, settings and data files. Art and layout are left out.
package uncovered

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Pair is a file's paths in the two versions. One is "" if it was added or removed.
type Pair struct {
	Old, New  string
	Untouched bool // the file is the same, and only its scripts differ
}

// Path returns the latest of the two.
func (p Pair) Path() string { return cmp.Or(p.New, p.Old) }

// Finder compares the files of two versions.
type Finder struct {
	Old, New *project.Project
	Measured *Measured
}

// Concerns reports whether a file that is no prefab, asset or scene of the project may hold game data.
func Concerns(path string) bool { return isSettings(path) || formatOf(path) != noData }

// Find returns the edits in the given files, one entry for each file that was
// edited, in order. A changed C# default is listed once, under its script.
func (f *Finder) Find(pairs []Pair) []diff.Unmeasured {
	type place struct {
		origin value.Origin
		field  string
	}
	var found []diff.Unmeasured
	positions, defaults := map[string]int{}, map[place]bool{}
	for i, edits := range parallel.Map(pairs, f.edits) {
		for _, edit := range edits {
			file := pairs[i].Path()
			if !isFrom(&edit, pairs[i]) {
				at := place{edit.Origin, lastName(edit.Field)}
				if edit.Via != value.Defaulted || defaults[at] {
					continue // a base prefab answers for itself
				}
				file, defaults[at] = edit.File, true
			}
			if _, listed := positions[file]; !listed {
				positions[file], found = len(found), append(found, diff.Unmeasured{File: file})
			}
			u := &found[positions[file]]
			if u.Edits = append(u.Edits, edit); u.Line == 0 && edit.File == file && edit.New != nil {
				u.Line = edit.Line
			}
		}
	}
	slices.SortFunc(found, func(a, b diff.Unmeasured) int { return cmp.Compare(a.File, b.File) })
	return found
}

func (f *Finder) edits(pair Pair) []diff.Cause {
	switch {
	case f.Measured.files[pair.Old] || f.Measured.files[pair.New]:
		return nil
	case isSettings(pair.Path()):
		return f.settingsEdits(pair)
	case project.IsResolvable(pair.Path()):
		return f.assetEdits(pair)
	default:
		return f.dataEdits(pair)
	}
}

// isFrom reports whether an edit was made in a file, rather than inherited by it.
func isFrom(edit *diff.Cause, pair Pair) bool {
	isOwn := func(file string) bool { return file != "" && (file == pair.New || file == pair.Old) }
	// A field that the C# has dropped is still in the file, and is the script's doing.
	return isOwn(edit.File) || edit.Old != nil && edit.New != nil && isOwn(edit.Old.Origin().File) && !pair.Untouched
}

// wholeFile is the edit to a file whose contents cannot be compared. It has the
// digests, so that accepting it accepts no later edit.
func (f *Finder) wholeFile(pair Pair) []diff.Cause {
	switch {
	case pair.Old == "":
		return []diff.Cause{diff.FileEdit(pair.New, diff.NewSide)}
	case pair.New == "":
		return []diff.Cause{diff.FileEdit(pair.Old, diff.OldSide)}
	}
	const digits = 10
	before, after := f.Old.Digest(pair.Old), f.New.Digest(pair.New)
	if before == after {
		return nil
	}
	return []diff.Cause{{
		Origin: value.Origin{File: pair.New, Via: value.Stored}, Field: diff.ContentField,
		Old: new(value.OfString(before[:min(digits, len(before))])), New: new(value.OfString(after[:min(digits, len(after))])),
	}}
}
