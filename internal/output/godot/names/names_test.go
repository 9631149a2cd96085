package names

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/unity2data/unity2data/internal/base/pathname"
)

func TestSpellings(t *testing.T) {
	for name, want := range map[string][3]string{
		"criticalDamage": {"critical_damage", "CriticalDamage", "CRITICAL_DAMAGE"},
		"m_HPRegen":      {"m_hp_regen", "MHPRegen", "M_HP_REGEN"},
		"2nd key":        {"_2_nd_key", "_2ndKey", "_2_ND_KEY"},
		"été€":           {"été_", "Été", "ÉTÉ_"},
		"$$":             {"unnamed", "Unnamed", "UNNAMED"},
	} {
		if got := [3]string{Snake(name), Pascal(name), Constant(name)}; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestPaths(t *testing.T) {
	file := func(folder, name string) File {
		return File{Folders: strings.Fields(folder), Name: name, Extension: ".tres", Identity: folder + name}
	}
	got := Paths([]File{
		file("A", "Gun.prefab"), file("A", "gun.prefab"), file("A", "Rifle"), file("A", "a_b"), file("A", "a/b"),
		file("aux", "NUL.asset"), file("", ".hidden"), file("B", "x"), file("b", "y"),
	})
	want := []string{
		"A/Gun_" + digest("AGun.prefab") + ".prefab.tres", "A/gun_" + digest("Agun.prefab") + ".prefab.tres", "A/Rifle.tres",
		"A/a_b.tres", "A/a_b_" + digest("Aa/b") + ".tres", "_aux/_NUL.asset.tres", "_.hidden.tres",
		"B_" + digest("B/") + "/x.tres", "b_" + digest("b/") + "/y.tres",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestPathsAreSafeAndDistinctInAnyOrder(t *testing.T) {
	name := rapid.OneOf(rapid.StringMatching(`[aA_./: ]{0,3}`), rapid.String(), rapid.SampledFrom([]string{"é", "e\u0301", "con", strings.Repeat("é", 200)}))
	rapid.Check(t, func(t *rapid.T) {
		files := make([]File, rapid.IntRange(1, 12).Draw(t, "count"))
		for i := range files {
			files[i] = File{rapid.SliceOfN(name, 0, 2).Draw(t, "folders"), name.Draw(t, "name"), ".tres", strconv.Itoa(i)}
		}
		paths, seen := Paths(files), map[string]bool{}
		for i, p := range paths {
			if seen[pathname.Folded(p)] || path.Clean(p) != p || strings.Count(p, "/") != len(files[i].Folders) ||
				strings.ContainsAny(p, `<>:"\|?*`) || len(path.Base(p)) > 200 {
				t.Fatalf("%q among %q", p, paths)
			}
			seen[pathname.Folded(p)] = true
		}
		slices.Reverse(files)
		slices.Reverse(paths)
		if again := Paths(files); !slices.Equal(again, paths) {
			t.Fatalf("got %q, and in reverse %q", paths, again)
		}
	})
}
