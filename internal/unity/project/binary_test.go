package project_test

import (
	"testing"

	b "github.com/unity2data/unity2data/internal/test/binarytest"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
)

func binaryGun(fields ...b.Member) string {
	objects := append(b.Node(1, "Gun", 0, b.Vector("", 0, 0, 0)), b.Script(3, 1, fields...))
	return string(b.File{Format: 22, Objects: objects, Externals: []string{u.GUID(gunScript)}}.Bytes())
}

func TestBinaryPrefabsAreTypedOverriddenAndSearched(t *testing.T) {
	files := gunProject("public bool auto; public int[] ammo; public float rate = 2; public int next;")
	files[gunPrefab] = binaryGun(b.Bool("auto", true), b.List("vector", "ammo", b.Int("data", 0), b.Int("data", 7), b.Int("data", 8)),
		b.Leaf("FutureType", "next", 4, 1))
	files[outer] = variant("ammo.Array.data[1]=9")
	p := open(t, files)
	found, gaps := p.Objects("Gun", func(string) bool { return true })
	if len(found) != 2 || len(gaps) != 0 {
		t.Fatalf("found %d guns, with the gaps %v", len(found), gaps)
	}
	expect(t, "the variant", brief(found[1].Fields()), "{auto=true ammo=[7 9] rate=2 next=unknown}")
	expect(t, "diagnostics", codes(p), "")
}

func TestADamagedBinaryFileIsOneWarningAndAGap(t *testing.T) {
	files := gunProject("public int n;")
	whole := binaryGun(b.Int("n", 1))
	files[gunPrefab] = whole[:len(whole)-1]
	p := open(t, files)
	if found, gaps := p.Objects("Gun", func(string) bool { return true }); len(found) != 0 || len(gaps) != 1 {
		t.Errorf("found %d guns, with the gaps %v", len(found), gaps)
	}
	expect(t, "diagnostics", codes(p), "Gun.prefab binary-asset")
}
