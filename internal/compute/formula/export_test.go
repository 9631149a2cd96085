package formula

import (
	"maps"
	"slices"
)

// BuiltinNames lets the tests visit every function.
func BuiltinNames() []string { return slices.Sorted(maps.Keys(builtins())) }
