package pathname

import "testing"

func TestIgnored(t *testing.T) {
	for name, want := range map[string]bool{
		".git": true, "Samples~": true, "CVS": true, "save.TMP": true,
		"Gun.prefab": false, "~old": false, "cvs.asset": false, "tmp": false,
	} {
		if got := Ignored(name); got != want {
			t.Errorf("Ignored(%q) = %v", name, got)
		}
	}
}
