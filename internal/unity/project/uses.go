package project

import "github.com/unity2data/unity2data/internal/base/diag"

// UsesOfEach returns the GUIDs that Uses gives for each file, and leaves no garbage of their text.
func (p *Project) UsesOfEach(names []string) [][]string {
	guids := make([][]string, len(names))
	p.tree.Skim(names, func(i int, data []byte) {
		p.outlineFrom(names[i], func() ([]byte, *diag.Diagnostic) { return asText(names[i], data) })
		guids[i], _ = p.Uses(names[i])
	})
	return guids
}
