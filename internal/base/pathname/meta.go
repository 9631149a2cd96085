package pathname

import (
	"slices"
	"strings"
)

const metaSuffix = ".meta"

// MisspeltMetas finds, among sorted paths, each meta whose name differs from its
// asset's only as Folded ignores, and maps it to that asset. Unity pairs the two
// on Windows and macOS, where git does not notice such a rename.
func MisspeltMetas(sorted []string) map[string]string {
	has := func(name string) bool {
		_, found := slices.BinarySearch(sorted, name)
		return found
	}
	var orphans []string
	bare := map[string][]string{} // assets with no meta, by the folded name that it would have
	for i, name := range sorted {
		stem := name[:max(len(name)-len(metaSuffix), 0)]
		switch suffix := name[len(stem):]; {
		case strings.EqualFold(suffix, metaSuffix):
			if suffix != metaSuffix || (i == 0 || sorted[i-1] != stem) && !has(stem) {
				orphans = append(orphans, name)
			}
		case i+1 < len(sorted) && strings.TrimSuffix(sorted[i+1], metaSuffix) == name:
		case !has(name + metaSuffix):
			key := Folded(name + metaSuffix)
			bare[key] = append(bare[key], name)
		}
	}
	pairs := map[string]string{}
	for _, meta := range orphans {
		if key := Folded(meta); len(bare[key]) == 1 {
			pairs[meta] = bare[key][0]
			delete(bare, key)
		}
	}
	return pairs
}
