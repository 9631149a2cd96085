package convert

// A later release adds keys and files to an export, so --check fails on an older
// one even if the game has not changed. This file tells that from stale data.

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/layout"
)

// Age says whether an older release wrote the export that was checked.
type Age uint8

// The ages of an export.
const (
	Current   Age = iota
	Older         // and its tables or assets differ too
	OnlyOlder     // all that its tables and assets say still holds
)

func isData(path string) bool {
	return strings.HasPrefix(path, layout.TableFolder) || strings.HasPrefix(path, layout.AssetFolder)
}

func (r *run) checksOlderRelease() bool {
	return r.options.Check && r.folder.Release() > 0 && r.folder.Release() < layout.Release
}

func (r *run) noteChange(path string, was, now []byte) {
	if isData(path) && !extends(now, was) {
		r.dataDiffers.Store(true)
	}
}

func (r *run) age() Age {
	switch files := r.result.Files; {
	case !r.checksOlderRelease():
		return Current
	case r.dataDiffers.Load() || slices.ContainsFunc(slices.Concat(files.Added, files.Removed), isData):
		return Older
	default:
		return OnlyOlder
	}
}

// extends reports whether one JSON file says all that another does.
func extends(now, was []byte) bool {
	later, problem := jsonfile.Scan(now)
	earlier, earlierProblem := jsonfile.Scan(was)
	return problem == nil && earlierProblem == nil && holds(later.Value(value.OfStruct), earlier.Value(value.OfStruct), false)
}

// holds allows later to have keys that earlier lacks, and to word its reasons
// differently, but not among the game's own data: a new key there is a new field.
func holds(later, earlier value.Value, exact bool) bool {
	if exact || earlier.Kind() != later.Kind() || earlier.Kind() != value.Struct && earlier.Kind() != value.List {
		return value.Equal(later, earlier)
	}
	if earlier.Kind() == value.List {
		return slices.EqualFunc(later.Members(), earlier.Members(), func(a, b value.Member) bool { return holds(a.Value, b.Value, false) })
	}
	return !slices.ContainsFunc(earlier.Members(), func(m value.Member) bool {
		own, has := later.Field(m.Name)
		isProse := m.Name == "unresolved" || m.Name == "incomplete" || m.Name == "reason"
		return !has || !isProse && !holds(own, m.Value, m.Name == "values" || m.Name == "fields")
	})
}
