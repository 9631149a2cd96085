package workspace

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/compute/whatif"
)

// Suppose makes the changes that --with describes, in order. Nothing may have been computed yet.
// The recipe is copied before it is changed, since another workspace may share it.
func (w *Workspace) Suppose(changes []string) error {
	for _, text := range changes {
		if whatif.IsAssumption(text) {
			if w.Recipe != nil {
				own := *w.Recipe
				own.Assumptions, w.Recipe = slices.Clone(own.Assumptions), &own
			}
			if err := assume(w.Recipe, "--with", text); err != nil {
				return fmt.Errorf("%w; a stored value is written ASSET:FIELD=VALUE", err)
			}
			continue
		}
		change, err := whatif.Apply(w.Project, text)
		if err != nil {
			return fmt.Errorf("--with %s: %w", text, err)
		}
		w.Changes = append(w.Changes, change)
	}
	return nil
}
