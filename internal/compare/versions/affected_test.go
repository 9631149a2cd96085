package versions

import (
	"maps"
	"slices"
	"testing"

	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/source"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const cached = "Library/PackageCache/p@1/Part.prefab"

func game() u.Files {
	instanceOf := func(prefab string) string { return u.File(u.Instance{ID: 9, Source: prefab}.Document()) }
	return u.Files{
		"Assets/Gun.cs":         "class Gun : UnityEngine.MonoBehaviour { public Burst burst; void Fire() {} }",
		"Assets/Burst.cs":       "[System.Serializable] class Burst { public int count = 3; }",
		"Assets/Ammo.cs":        "class Ammo : UnityEngine.ScriptableObject { public int size; }",
		"Assets/Ammo.asset":     u.File(u.Script(1, 0, "Assets/Ammo.cs", "size: 1")),
		"Assets/Base.prefab":    u.File(u.Node(1, "Base", 0), u.Script(3, 1, "Assets/Gun.cs")),
		"Assets/Variant.prefab": instanceOf("Assets/Base.prefab"),
		"Assets/Deep.prefab":    instanceOf("Assets/Variant.prefab"),
		"Assets/Own.prefab":     instanceOf(cached),
		cached:                  u.File(u.Node(1, "Part", 0)),
		cached + ".meta":        u.Meta(cached),
		"Assets/Rock.prefab":    u.File(u.Node(1, "Rock", 0)),
	}
}

func openSide(t *testing.T, files u.Files, shared *project.Shared) *side {
	t.Helper()
	tree, err := source.FromFS(files.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s := &side{tree: tree}
	if err := s.openWorkspace(workspace.Flags{Shared: shared}); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestOnlyWhatAnEditReachesIsCompared(t *testing.T) {
	guns := []string{"Assets/Base.prefab", "Assets/Deep.prefab", "Assets/Variant.prefab"}
	for name, c := range map[string]struct {
		file, text string
		want       []string
	}{
		"an asset":         {"Assets/Ammo.asset", u.File(u.Script(1, 0, "Assets/Ammo.cs", "size: 2")), []string{"Assets/Ammo.asset"}},
		"a base":           {"Assets/Base.prefab", u.File(u.Node(1, "Other", 0)), guns},
		"a package's base": {cached, u.File(u.Node(1, "Other", 0)), []string{"Assets/Own.prefab", cached}},
		"a base's GUID":    {"Assets/Base.prefab.meta", u.Meta("elsewhere"), guns},
		"a script's GUID":  {"Assets/Gun.cs.meta", u.Meta("elsewhere"), guns},
		"a method":         {"Assets/Gun.cs", "class Gun : UnityEngine.MonoBehaviour { public Burst burst; void Fire() { Aim(); } }", nil},
		"a far default":    {"Assets/Burst.cs", "[System.Serializable] class Burst { public int count = 4; }", guns},
	} {
		edited, shared := game(), &project.Shared{}
		edited[c.file] = c.text
		both := &comparison{old: openSide(t, game(), shared), new: openSide(t, edited, shared)}
		if got := slices.Sorted(maps.Keys(both.affectedPaths())); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
