package externs

import (
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// What the externs give is compared with .NET in package conformance. A key that is misspelt would only make its member unknown.
func TestEveryKeyNamesAnExternMember(t *testing.T) {
	universe := types.NewUniverse(nil, library.Files())
	for key := range System() {
		if key == interp.FormatKey {
			continue
		}
		class, _, _ := strings.Cut(strings.TrimPrefix(key, "System."), ".")
		declares := func(m *types.Method) bool { return m.Extern && m.Signature() == key }
		if !slices.ContainsFunc(universe.Library("System."+class).AllMethods(), declares) {
			t.Errorf("the library has no extern %s", key)
		}
	}
}
