package uncovered

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/unity2data/unity2data/internal/compare/diff"
	"github.com/unity2data/unity2data/internal/source"
	ut "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func open(t *testing.T, files ut.Files) *project.Project {
	t.Helper()
	tree, err := source.FromFS(files.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// edited returns the fields that Find lists for two texts of a file, each with its line.
func edited(t *testing.T, path, before, after string, others ut.Files) (fields []string) {
	t.Helper()
	with := func(text string) *project.Project {
		files := ut.Files{path: text}
		maps.Copy(files, others)
		return open(t, files)
	}
	finder := Finder{Old: with(before), New: with(after), Measured: Measure(nil, nil, &diff.Report{})}
	for _, entry := range finder.Find([]Pair{{Old: path, New: path}}) {
		for _, edit := range entry.Edits {
			fields = append(fields, fmt.Sprint(edit.Field, ":", edit.Line))
		}
	}
	return fields
}

func TestDataFiles(t *testing.T) {
	for name, c := range map[string]struct {
		path, before, after string
		want                []string
	}{
		"a number":          {"a.json", `{"a": {"b": 1}}`, "{\"a\":\n{\"b\": 2}}", []string{"a.b:2"}},
		"a new zero":        {"a.json", `{}`, `{"armor": 0}`, []string{"armor:1"}},
		"an insertion":      {"a.json", `{"w": [1, 2]}`, `{"w": [9, 1, 2]}`, []string{"w[0]:1"}},
		"a name":            {"a.json", `{"drop": "Axe"}`, `{"drop": "Gem"}`, []string{"drop:1"}},
		"layout and order":  {"a.json", `{"a": 1, "b": 2.5}`, "\uFEFF{\r\n\"b\": 2.50, \"a\": 1.0}", nil},
		"wording":           {"a.json", `{"title": "Axe", "x": "one two three four five"}`, `{"title": "Gem", "x": "one two three four six"}`, nil},
		"a skeleton":        {"a.json", `{"skeleton": {}, "bones": [1]}`, `{"skeleton": {}, "bones": [2]}`, nil},
		"not JSON":          {"a.json", `{a: 1}`, `{a: 2}`, []string{"(content):0"}},
		"not JSON, reflown": {"a.json", `{a: 1}`, "{a:\n 1}", nil},
		"a cell":            {"a.csv", "id;hp\nOrc;1\nElf;2\n", "id;hp\nElf;2\nOrc;5\n", []string{"Orc.hp:3"}},
		"moved columns":     {"a.tsv", "id\thp\tmp\nOrc\t1\t2\n", "id\tmp\thp\nOrc\t2\t1\n", nil},
		"no header":         {"a.csv", "1,5\n1,6\n", "1,5\n1,7\n", []string{"(content):0"}},
		"repeated keys":     {"a.csv", "id,hp\nOrc,5\nOrc,6\n", "id,hp\nOrc,5\nOrc,7\n", []string{"rows[1].hp:3"}},
		"a script's text":   {"Resources/a.lua", "hp = 1", "hp = 2", []string{"(content):0"}},
	} {
		if got := edited(t, "Assets/"+c.path, c.before, c.after, nil); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestConcerns(t *testing.T) {
	for path, want := range map[string]bool{
		"Assets/a.JSON": true, "Assets/StreamingAssets/a.xml": true, "Assets/Game.dll": true, "ProjectSettings/Physics2DSettings.asset": true,
		"Assets/Read me.txt": false, "Assets/Editor/a.json": false, "Assets/Tool/package.json": false, "Packages/manifest.json": false,
		"ProjectSettings/QualitySettings.asset": false,
	} {
		if Concerns(path) != want {
			t.Errorf("%s: not %v", path, want)
		}
	}
}

func TestScriptFields(t *testing.T) {
	scripts := ut.Files{
		"Assets/Enemy.cs": `using UnityEngine; class Enemy : MonoBehaviour {
			public int health; public float hitVolume; public Color tint; public Gradient glow; public Transform eye; public string loot, description, enemyName; }`,
		"Assets/Editor/Tool.cs":  "class Tool : UnityEngine.MonoBehaviour { public int health; }",
		"Assets/CameraFollow.cs": "class CameraFollow : UnityEngine.MonoBehaviour { public int health; }",
	}
	for name, c := range map[string]struct {
		script, before, after string
		listed                bool
	}{
		"a number":             {"Enemy", "health: 1", "health: 2", true},
		"a switched-off one":   {"Enemy", "m_Enabled: 1", "m_Enabled: 0", true},
		"a name that links":    {"Enemy", "loot: Axe", "loot: Gem", true},
		"a saved default":      {"Enemy", "loot: Axe", "loot: Axe\nhealth: 0", false},
		"a volume":             {"Enemy", "hitVolume: 1", "hitVolume: 2", false},
		"a colour":             {"Enemy", "tint: {r: 1, g: 1, b: 1, a: 1}", "tint: {r: 0, g: 1, b: 1, a: 1}", false},
		"wiring":               {"Enemy", "eye: {fileID: 0}", "eye: {fileID: 2}", false},
		"its own name":         {"Enemy", "enemyName: Orc", "enemyName: Ork", false},
		"a description":        {"Enemy", "description: Big", "description: Small", false},
		"the editor's script":  {"Editor/Tool", "health: 1", "health: 2", false},
		"a camera's":           {"CameraFollow", "health: 1", "health: 2", false},
		"one with no source":   {"Absent", "health: 1", "health: 2", true},
		"a package of Unity's": {"Absent", "m_FillAmount: 1", "m_FillAmount: 2", false},
	} {
		prefab := func(fields string) string {
			return ut.File(ut.Node(1, "A", 0), ut.Script(3, 1, "Assets/"+c.script+".cs", fields))
		}
		if got := edited(t, "Assets/A.prefab", prefab(c.before), prefab(c.after), scripts); (got != nil) != c.listed {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
