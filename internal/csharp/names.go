package csharp

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// This file serves the names that people type.

// TypeNames returns the short and full names of all declared types, sorted.
func (x *Index) TypeNames() []string { return namesOf(x.universe.Types(), nil) }

// KnownNames returns, sorted, every short and full name that a type is known by:
// the project's, the engine's, and those of bases that have no source.
func (x *Index) KnownNames() []string {
	var names []string
	for _, t := range x.universe.Types() {
		names = append(names, ancestors(t)...)
	}
	return namesOf(slices.Concat(x.universe.Types(), x.universe.LibraryTypes()), names)
}

func namesOf(declared []*types.Type, names []string) []string {
	for _, t := range declared {
		names = append(names, t.Name, withoutArguments(t.FullName()))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func withoutArguments(name string) string {
	name, _, _ = strings.Cut(name, "<")
	return name
}

// ParseType returns the stored type that text names, such as "int[]" or
// "List<Drop>". Namespaces may be left out where that is not ambiguous.
func (x *Index) ParseType(text string) (*value.Type, error) {
	t, err := x.universe.Parse(text)
	if err != nil {
		return nil, err
	}
	if stored := x.Stored(t); stored != nil {
		return stored, nil
	}
	return nil, fmt.Errorf("%s is not a type that Unity stores", text)
}

var engineIndex = sync.OnceValue(func() *Index { return NewIndex(nil) })

// EngineStruct returns the stored shape of an engine type such as Vector3 or
// AnimationCurve, or nil. Each Index has its own copy, so compare these by name.
func EngineStruct(name string) *value.Type {
	if t, err := engineIndex().ParseType(name); err == nil && t.Kind == value.Struct {
		return t
	}
	return nil
}
