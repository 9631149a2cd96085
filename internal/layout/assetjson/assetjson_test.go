package assetjson_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/layout/assetjson"
	"github.com/unity2data/unity2data/internal/source"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const (
	script = "Assets/Gun.cs"
	gun    = "Assets/Gun.prefab"
)

// write exports the paths in order from one project, and returns the last one's JSON.
func write(t *testing.T, files u.Files, paths ...string) string {
	t.Helper()
	tree, err := source.FromFS(files.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	for _, path := range paths {
		out.Reset()
		asset, err := p.Asset(path)
		if err != nil {
			t.Fatal(err)
		}
		if err := assetjson.Write(&out, asset); err != nil {
			t.Fatal(err)
		}
	}
	return out.String()
}

func TestLayout(t *testing.T) {
	const path = "Assets/A.asset"
	got := write(t, u.Files{
		script: "class Gun : ScriptableObject { public Vector2 at; public int luck = Roll(); }",
		path:   u.File(u.Script(11400000, 0, script, "m_Name: 007", "at: {x: 1, y: 2}", "gone: 1")),
	}, path)
	want := `{
  "format_version": 1,
  "path": "Assets/A.asset",
  "guid": "` + u.GUID(path) + `",
  "variant_of": null,
  "objects": [
    {
      "id": "11400000",
      "type": "Gun",
      "name": "007",
      "class": "Gun",
      "script": {"path": "Assets/Gun.cs", "guid": "` + u.GUID(script) + `", "id": "11500000"},
      "fields": {
        "m_Name": "007",
        "at": {"x": 1, "y": 2},
        "luck": null
      },
      "unresolved": {
        "luck": REASON
      },
      "stale": {
        "gone": 1
      }
    }
  ]
}
`
	before, after, _ := strings.Cut(want, "REASON")
	if !strings.HasPrefix(got, before) || !strings.HasSuffix(got, after) || !strings.Contains(got, "Roll()") {
		t.Error(cmp.Diff(want, got))
	}
}

// Copies share rendered text, which must never carry one asset's references into another.
func TestOutputDoesNotDependOnWhatWasWrittenBefore(t *testing.T) {
	files := u.Files{
		script: "class Gun : MonoBehaviour { public GameObject own; }",
		gun:    u.File(u.Node(1, "Gun", 0), u.Script(3, 1, script, "own: {fileID: 1}"), u.Script(4, 1, script, "gone: {fileID: 1}")),
	}
	for _, path := range []string{"Assets/A.prefab", "Assets/B.prefab"} {
		files[path] = u.File(u.Instance{ID: 100, Source: gun}.Document())
	}
	if diff := cmp.Diff(write(t, files, "Assets/B.prefab"), write(t, files, "Assets/A.prefab", "Assets/B.prefab")); diff != "" {
		t.Error(diff)
	}
}

func TestStreamedListIsWhole(t *testing.T) {
	const count = 50_000
	var asset struct {
		Objects []struct {
			Fields struct{ Points []struct{ X int } }
		}
	}
	text := write(t, u.Files{gun: u.File(u.Node(1, "Gun", 0), u.Script(3, 1, script, "points:"+strings.Repeat("\n- {x: 7, y: 2}", count)))}, gun)
	if err := json.Unmarshal([]byte(text), &asset); err != nil {
		t.Fatal(err)
	}
	if points := asset.Objects[2].Fields.Points; len(points) != count || points[count-1].X != 7 {
		t.Errorf("got %d points", len(points))
	}
}

func TestAModuleIsWrittenAlikeWhateverCameBefore(t *testing.T) {
	const module = "Emission:\n  enabled: 1\n  rate: 0.5\n  at: {x: 1, y: 2}\n  bursts:\n  - count: 3\n  mesh: {fileID: 0}"
	effect := func(modules ...string) string {
		return u.File(u.Node(2, "Sparks", 0), u.Document(198, 4, "ParticleSystem", append([]string{"m_GameObject: {fileID: 2}"}, modules...)...))
	}
	for name, c := range map[string]struct{ file, want string }{
		"the same":        {effect(module), `"rate": 0.5`},
		"another value":   {effect(strings.Replace(module, "0.5", "0.25", 1)), `"rate": 0.25`},
		"another key":     {effect(strings.Replace(module, "count", "cycles", 1)), `"cycles": 3`},
		"another nesting": {effect(strings.Replace(module, "  - count", "    count", 1)), `"bursts": {`},
		"a reference":     {effect(strings.Replace(module, "fileID: 0", "fileID: 2", 1)), `"mesh": {"path": "Assets/B.prefab"`},
		"doubled alike":   {effect(module, module), `"rate": 0.5`},
		"doubled apart":   {effect(module, strings.Replace(module, "0.5", "0.25", 1)), `"Emission": null`},
		"overridden": {
			u.File(u.Instance{ID: 8, Source: "Assets/A.prefab", Overrides: []u.Override{{Target: 4, Path: "Emission.rate", Value: "9"}}}.Document()),
			`"rate": 9`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			files := u.Files{"Assets/A.prefab": effect(module), "Assets/B.prefab": c.file, "Assets/Twin.prefab": c.file}
			got := write(t, files, "Assets/A.prefab", "Assets/Twin.prefab", "Assets/B.prefab")
			if difference := cmp.Diff(write(t, files, "Assets/B.prefab"), got); difference != "" || !strings.Contains(got, c.want) {
				t.Errorf("want %s in %s\n%s", c.want, got, difference)
			}
		})
	}
}

func TestCopiesOfALongTextAreWrittenWhole(t *testing.T) {
	for _, length := range []int{70_000, 262_154, 300_000} {
		text := strings.Repeat("z", length)
		variant := u.File(u.Instance{ID: 8, Source: gun}.Document())
		files := u.Files{gun: u.File(u.Node(2, "Gun", 0), u.Script(4, 2, script, "lore: "+text)), "Assets/A.prefab": variant, "Assets/B.prefab": variant}
		for _, paths := range [][]string{{gun}, {"Assets/A.prefab"}, {"Assets/A.prefab", "Assets/B.prefab"}, {"Assets/A.prefab", gun}} {
			if got := write(t, files, paths...); !json.Valid([]byte(got)) || !strings.Contains(got, `"`+text+`"`) {
				t.Errorf("with %d characters, %q gives %d bytes that lack them or are no JSON", length, paths, len(got))
			}
		}
	}
}
