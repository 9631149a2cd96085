package notes

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/compute/workspace"
)

var update = flag.Bool("update", false, "rewrite the expected notes")

func open(t *testing.T, fixture string, flags workspace.Flags) *Export {
	t.Helper()
	w, err := workspace.OpenPath("../../../fixtures/"+fixture+"/project", "", flags)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = w.Close() })
	result, err := w.Run()
	if err != nil {
		t.Fatal(err)
	}
	return &Export{
		Project: w.Project, Assets: w.AssetPaths(), Recipe: w.Recipe, Tables: result.Tables,
		Diagnostics: func() diag.List { return w.Diagnostics(result.Diagnostics...) },
	}
}

func wantAll(t *testing.T, e *Export, wanted ...string) {
	t.Helper()
	got := string(Markdown(e))
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("the notes lack %q", want)
		}
	}
}

func TestSoldier(t *testing.T) {
	const golden = "testdata/soldier.md"
	got := Markdown(open(t, "soldier", workspace.Flags{}))
	if *update {
		if err := os.WriteFile(golden, got, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(golden)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Errorf("run with -update if this is meant:\n%s", diff)
	}
}

func TestChangedAssumptionIsMarked(t *testing.T) {
	wantAll(t, open(t, "soldier", workspace.Flags{Set: []string{"bonus_damage=5"}}),
		"**`bonus_damage` was changed with `--set`** to 5. The recipe says 0.",
		"| `bonus_damage` | **5**, from `--set`", "`(10 + 5 + 0) * 1`")
}

func TestInheritedValuesAndConstantsSayWhereTheyAreSet(t *testing.T) {
	wantAll(t, open(t, "armory", workspace.Flags{}),
		"### The 5 records at a glance", "`, override)", "`Ballistics.MaxStray`", "`, C# constant)")
}

func TestGapsAndInvalidTablesComeFirst(t *testing.T) {
	e := open(t, "soldier", workspace.Flags{})
	e.Invalid = map[string]bool{"projectiles": true}
	e.Tables[0].Gaps = []table.Gap{{Path: "Assets/A.prefab", Reason: "it is binary"}}
	wantAll(t, e, "**`weapons` may lack records**: 1 place", "- `Assets/A.prefab`: it is binary", "**`projectiles` breaks its own schema")
}

func TestLengthDoesNotGrowWithRecords(t *testing.T) {
	e := open(t, "soldier", workspace.Flags{})
	weapons := e.Tables[0]
	weapons.Records = slices.Repeat(weapons.Records, 200)
	before := strings.Count(string(Markdown(e)), "\n")
	weapons.Records = slices.Repeat(weapons.Records, 25)
	wantAll(t, e, "And 4940 more.", "`provenance/weapons.json` has the same evidence for the remaining 4970")
	got := string(Markdown(e))
	if lines := strings.Count(got, "\n"); lines != before {
		t.Errorf("the notes grew from %d lines to %d", before, lines)
	}
	if n := strings.Count(got, "Time from one shot to the next."); n != 1 {
		t.Errorf("a field's meaning is given %d times", n)
	}
}

func TestSeveralClassesAndABlankName(t *testing.T) {
	e := open(t, "soldier", workspace.Flags{})
	weapons := e.Tables[0]
	weapons.Each, weapons.Records[0].Name = []string{"Gun", "Sword"}, " "
	wantAll(t, e, "1 record of `Gun` and `Sword`.", "### `"+weapons.Records[0].ID+"`")
}

func TestOverridesNameTheRecordOfTheInstance(t *testing.T) {
	e := open(t, "soldier", workspace.Flags{})
	weapons := e.Tables[0]
	inScene := weapons.Records[0]
	inScene.Name, inScene.Source, inScene.Object.Node = "Placed gun", "Assets/Level.unity", "Hero/Gun"
	weapons.Records[0].Overrides = []table.Override{{Scene: inScene.Source, Node: "Hero/Gun", Fields: []string{"damage"}}}
	wantAll(t, e, "To tabulate those, name the scene")

	weapons.Records = append(weapons.Records, inScene)
	wantAll(t, e, "Each has a record of its own", "| `Hero/Gun` | Placed gun | `damage` |")
}
