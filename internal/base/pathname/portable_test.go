package pathname

import (
	"testing"

	"github.com/bmatcuk/doublestar/v4"
)

func TestIsDevice(t *testing.T) {
	for name, want := range map[string]bool{
		"con": true, "NUL.tres": true, "Aux .tar.gz": true, "COM1": true, "lpt³.csv": true, "conout$": true,
		"console": false, "com": false, "com10": false, "my.con": false, "": false,
	} {
		if got := IsDevice(name); got != want {
			t.Errorf("IsDevice(%q) = %v", name, got)
		}
	}
}

func TestFoldedIgnoresCaseAndComposition(t *testing.T) {
	if Folded("CAF\u00c9") != Folded("cafe\u0301") || Folded("cafe") == Folded("caf\u00e9") {
		t.Error("only case and composition may be ignored")
	}
}

func TestLiteralGlobMatchesOnlyItsPath(t *testing.T) {
	for path, other := range map[string]string{
		"Assets/[Guns]/A.prefab": "Assets/G/A.prefab", "Assets/[Old]": "Assets/(Old)", "Assets/{a,b}": "Assets/a",
		"Assets/}": "Assets/x", "Assets/*": "Assets/x", "Assets/Why?": "Assets/Why!",
	} {
		glob := LiteralGlob(path)
		own, err := doublestar.Match(glob, path)
		if err != nil || !own || !doublestar.ValidatePattern(glob) || doublestar.MatchUnvalidated(glob, other) {
			t.Errorf("%s gives %s, which must match it and not %s (%v)", path, glob, other, err)
		}
	}
}
