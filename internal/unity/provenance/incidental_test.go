package provenance

import (
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
)

func TestOnlyWhatDiscardedItemsReadIsIncidental(t *testing.T) {
	var log Log
	datum := func(path string) Datum { return Datum{Place{Path: path}, value.OfInt(1)} }
	test := func(kept bool, inner func(), paths ...string) func() {
		return func() {
			log.Test(func() bool {
				for _, path := range paths {
					log.Read(datum(path))
				}
				if inner != nil {
					inner()
				}
				return kept
			})
		}
	}
	log.Read(datum("before"))
	log.Pass(datum("size"))
	test(false, nil, "before", "discarded", "shared", "after")()
	test(true, test(false, nil, "discarded inside kept"), "kept", "shared")()
	test(false, test(true, nil, "kept inside discarded"))()
	log.Read(datum("after"))

	want := map[string]bool{"size": true, "discarded": true, "discarded inside kept": true, "kept inside discarded": true}
	for _, in := range log.Inputs() {
		if in.Incidental != want[in.Place.Path] {
			t.Errorf("%s: incidental is %v", in.Place.Path, in.Incidental)
		}
	}
}
