package project

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/base/parallel"
)

// ClassUse counts the files that store an object of one script's class. A
// variant that only inherits the object is not among them.
type ClassUse struct {
	Name    string // the full name, or the script's GUID where that is all there is
	Script  string // the C# file; empty if the class has no source
	Prefabs int    // scenes count too
	Assets  int
}

// Census returns the scripts that the given files use, the most used first. It parses no asset.
func (p *Project) Census(paths []string) []ClassUse {
	var uses []ClassUse
	var lastFile []int // for each of uses, since one class can be stored under several identifiers
	positions := map[ClassUse]int{}
	for file, out := range parallel.Map(paths, p.outlineOf) {
		for _, k := range out.kinds {
			if k.script == nil && k.class == nil {
				continue
			}
			key := ClassUse{Name: k.fullName}
			if key.Name == "" && k.script != nil {
				key.Name = k.script.GUID
			}
			if k.class != nil {
				key.Script = k.class.File
			}
			i, seen := positions[key]
			if !seen {
				i = len(uses)
				positions[key], uses, lastFile = i, append(uses, key), append(lastFile, -1)
			}
			switch {
			case lastFile[i] == file:
			case hasExtension(paths[file], ".asset"):
				uses[i].Assets++
			default:
				uses[i].Prefabs++
			}
			lastFile[i] = file
		}
	}
	slices.SortFunc(uses, func(a, b ClassUse) int {
		return cmp.Or(b.Prefabs+b.Assets-a.Prefabs-a.Assets, cmp.Compare(a.Name, b.Name), cmp.Compare(a.Script, b.Script))
	})
	return uses
}
