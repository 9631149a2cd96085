package pathname

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTypedPaths(t *testing.T) {
	dir := t.TempDir()
	for _, test := range [][2]string{
		{Slash(`.\Assets\Guns\\Rifle.prefab`), "Assets/Guns/Rifle.prefab"},
		{OnDisk(dir + `\Game`), filepath.Join(dir, "Game")},
		{OnDisk(os.TempDir()), os.TempDir()},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}
