package bind

import (
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

func TestTheLibraryBindsWhole(t *testing.T) {
	b := New(types.NewUniverse(nil, library.Files()))
	for _, f := range functionsOf(b, b.universe.LibraryTypes()) {
		for _, fault := range faultsOf(b, f) {
			t.Error(fault)
		}
		ir.Inspect(f.Body, func(n ir.Node) bool {
			if x, ok := n.(*ir.Opaque); ok {
				t.Errorf("%s:%d: %s %s is opaque", f.Path, x.At, x.Name, x.Detail)
			}
			return true
		})
	}
}
