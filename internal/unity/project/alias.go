package project

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

// Aliases holds, for each field that has another name in another version of the
// project, all of its names.
type Aliases map[*value.Field][]string

// SetAliases lets Field find fields by the names that they have in other
// versions. Classes are shared between versions, so they cannot hold these
// themselves. It must be called before the project is used concurrently.
func (p *Project) SetAliases(aliases Aliases) { p.aliases = aliases }

// Aliases returns what SetAliases was given.
func (p *Project) Aliases() Aliases { return p.aliases }

// Field returns the field of class that has the given name, or else that alias.
// It returns nil if there is none, or class is nil.
func (p *Project) Field(class *value.Class, name string) *value.Field {
	if class == nil {
		return nil
	}
	if field := class.Field(name); field != nil {
		return field
	}
	for _, field := range class.Fields {
		if slices.Contains(p.aliases[field], name) {
			return field
		}
	}
	return nil
}
