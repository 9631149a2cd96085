package versions

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/compare/diff"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
)

const (
	enemyScript = "Assets/Enemy.cs"
	orc, troll  = "Assets/Orc.prefab", "Assets/Troll.prefab"
	level       = "Assets/Level.unity"
)

func enemy(name string, fields ...string) string {
	return strings.Replace(u.File(u.Node(1, name, 0), u.Script(3, 1, enemyScript, fields...)), "m_Name:", "m_IsActive: 1\n  m_Name:", 1)
}

func placed(source string, overrides ...u.Override) string {
	return u.File(u.Instance{ID: 64, Source: source, Overrides: append(overrides, u.Override{Target: 1, Path: "m_Name", Value: "Boss"})}.Document())
}

func dungeon() u.Files {
	return u.Files{
		"unity2data.yaml": "version: 1\ntables:\n  enemies:\n    each: Enemy\n    in: Assets/Orc.prefab\n    where: self.rank > 0\n" +
			"    fields: {speed: self.speed, luck: self.luck * self.missing}",
		enemyScript:            "class Enemy : UnityEngine.MonoBehaviour { public int rank = 1, speed, health, luck; public UnityEngine.GameObject drop; }",
		orc:                    enemy("Orc", "rank: 1", "speed: 2", "health: 3", "luck: 4", "drop: "+u.Null),
		troll:                  enemy("Troll", "rank: 1", "speed: 20", "health: 30"),
		level:                  placed(troll),
		"Assets/Sparks.prefab": u.File(u.Node(1, "Sparks", 0)),
	}
}

func written(t *testing.T, files u.Files) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, files.FS()); err != nil {
		t.Fatal(err)
	}
	return dir
}

// compared edits the dungeon. Each edit is a file with a text in it and what replaces that, or with "" and its whole text.
func compared(t *testing.T, edits ...[3]string) *diff.Report {
	t.Helper()
	before, after := dungeon(), dungeon()
	for _, edit := range edits {
		if edit[1] == "" {
			after[edit[0]] = edit[2]
		} else if after[edit[0]] = strings.Replace(after[edit[0]], edit[1], edit[2], 1); after[edit[0]] == before[edit[0]] {
			t.Fatalf("%s lacks %q", edit[0], edit[1])
		}
	}
	maps.DeleteFunc(after, func(_, text string) bool { return text == "" })
	report, err := Compare(Request{Old: written(t, before), New: written(t, after)})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestUncoveredEditsAreListedWhereTheyWereMade(t *testing.T) {
	for name, c := range map[string]struct {
		edits [][3]string
		want  []string
	}{
		"a measured field":        {edits: [][3]string{{orc, "speed: 2", "speed: 5"}}},
		"a field beside it":       {[][3]string{{orc, "health: 3", "health: 5"}}, []string{orc + " health"}},
		"an input of an unknown":  {[][3]string{{orc, "luck: 4", "luck: 5"}}, []string{orc + " luck"}},
		"the same field, no row":  {[][3]string{{troll, "speed: 20", "speed: 5"}}, []string{troll + " speed"}},
		"a base and its instance": {[][3]string{{troll, "health: 30", "health: 5"}, {level, "Boss", "Chief"}}, []string{troll + " health"}},
		"a scene's override":      {[][3]string{{level, "", placed(troll, u.Override{Target: 3, Path: "health", Value: "9"})}}, []string{level + " health"}},
		"another prefab in its place": {
			[][3]string{{level, "", placed("Assets/Giant.prefab")}, {"Assets/Giant.prefab", "", enemy("Giant", "speed: 20", "health: 99")}},
			[]string{"Assets/Giant.prefab (object)", level + " health"},
		},
		"a removed enemy":     {[][3]string{{level, "", u.File(u.Node(1, "Rock", 0))}}, []string{level + " (object)"}},
		"a switched-off one":  {[][3]string{{level, "", placed(troll, u.Override{Target: 1, Path: "m_IsActive", Value: "0"})}}, []string{level + " m_IsActive"}},
		"a drop":              {[][3]string{{orc, "drop: " + u.Null, "drop: " + u.Ref(troll, 1)}}, []string{orc + " drop"}},
		"a drop of mere art":  {edits: [][3]string{{orc, "drop: " + u.Null, "drop: " + u.Ref("Assets/Sparks.prefab", 1)}}},
		"new scenery":         {edits: [][3]string{{"Assets/Rock.prefab", "", u.File(u.Node(1, "Rock", 0))}}},
		"an unreadable scene": {edits: [][3]string{{level, "", "version https://git-lfs.github.com/spec/v1\n"}}}, // it is a gap
		"a rename that loses a value": {
			[][3]string{{enemyScript, "health", "life"}}, []string{enemyScript + " health"},
		},
	} {
		var got []string
		for _, entry := range compared(t, c.edits...).Uncovered {
			for _, edit := range entry.Edits {
				got = append(got, entry.File+" "+edit.Field)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestOnlyTheValuesReadFromADataFileAreCovered(t *testing.T) {
	const data = "Assets/Resources/stats.json"
	side := func(text string) string {
		return written(t, u.Files{
			"unity2data.yaml": "version: 1\ntables: {enemies: {each: Enemy, fields: {health: self.Health}}}",
			enemyScript: `using UnityEngine; [System.Serializable] class Stats { public int hp; } [System.Serializable] class File { public Stats orc; }
				class Enemy : MonoBehaviour { int Health => JsonUtility.FromJson<File>(Resources.Load<TextAsset>("stats").text).orc.hp; }`,
			orc: enemy("Orc"), data: text,
		})
	}
	report, err := Compare(Request{Old: side(`{"orc": {"hp": 10}, "elf": {"hp": 10}}`), New: side(`{"orc": {"hp": 20}, "elf": {"hp": 30}}`)})
	if err != nil {
		t.Fatal(err)
	}
	if len(report.Changes) != 1 || len(report.Changes[0].Causes) != 1 || report.Changes[0].Causes[0].New.Int() != 20 {
		t.Errorf("got the changes %+v", report.Changes)
	}
	if len(report.Uncovered) != 1 || len(report.Uncovered[0].Edits) != 1 || report.Uncovered[0].Edits[0].Field != "elf.hp" {
		t.Errorf("got %+v as uncovered", report.Uncovered)
	}
}

func TestARecordThatGoesNamesTheEdit(t *testing.T) {
	for want, edit := range map[string][3]string{
		orc + " rank":     {orc, "rank: 1", "rank: 0"},
		orc + " (file)":   {orc, "", ""},
		orc + " (object)": {orc, "", u.File(u.Node(1, "Orc", 0))},
		orc + " (script)": {orc, u.GUID(enemyScript), u.GUID("Assets/Other.cs")},
	} {
		report := compared(t, edit)
		if len(report.Changes) != 1 || report.Changes[0].Kind != diff.Removed || len(report.Changes[0].Causes) != 1 {
			t.Errorf("%s: got %+v", want, report.Changes)
		} else if cause := report.Changes[0].Causes[0]; fmt.Sprint(cause.File, " ", cause.Field) != want {
			t.Errorf("%s: got %+v", want, cause)
		}
	}
}
