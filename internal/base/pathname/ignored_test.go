package pathname

import "testing"

func TestIgnored(t *testing.T) {
	for name, want := range map[string]bool{
		".git": true, "Samples~": true, "CVS": true, "save.TMP": true,
		"Gun.prefab": false, "~old": false, "cvs.asset": false, "tmp": false,
	} {
		if got := IgnoredFile(name); got != want {
			t.Errorf("IgnoredFile(%q) = %v", name, got)
		}
		if got := IgnoredFolder(name); got != (want && name != "save.TMP") {
			t.Errorf("IgnoredFolder(%q) = %v", name, got)
		}
	}
}
