package layout

import (
	"regexp"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/pathname"
)

func TestClassPathsAreSafeAndDistinct(t *testing.T) {
	safe := regexp.MustCompile(`^schema/classes/[A-Za-z0-9_][A-Za-z0-9_.-]{0,130}$`)
	long := strings.Repeat("A", 300)
	seen := map[string]string{}
	for _, name := range []string{"Pair<int>", "Pair<int[]>", "Pair_int_", "武器", "防具", "Aux", "Con.Tent", "../x", "", long, long + "B"} {
		path := ClassSchema(name)
		if !safe.MatchString(path) || pathname.IsDevice(strings.TrimPrefix(path, ClassSchemaFolder)) {
			t.Errorf("%q has the unsafe path %s", name, path)
		}
		if other, ok := seen[strings.ToLower(path)]; ok {
			t.Errorf("%q and %q share %s", name, other, path)
		}
		seen[strings.ToLower(path)] = name
	}
	if got := ClassSchema("Arms.Gun"); got != "schema/classes/Arms.Gun.schema.json" {
		t.Errorf("a plain name gives %s", got)
	}
}
