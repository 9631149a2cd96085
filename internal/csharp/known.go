package csharp

import "slices"

// KnownNames returns, sorted, every short and full name that a type is known by:
// the project's, the engine's, and those of bases that have no source.
func (x *Index) KnownNames() []string {
	var names []string
	for _, class := range x.Classes() {
		names = append(names, class.Ancestors...)
	}
	for _, e := range x.entities {
		names = append(names, e.name, e.fullName)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
