package dotnet_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/convert"
	"github.com/unity2data/unity2data/internal/source"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
)

const soldier = "../../../fixtures/soldier/project"

// converted is an export on disk.
type converted struct {
	name, dir   string
	sources     map[string]string // by path within csharp/
	diagnostics diag.List
}

func convertFolder(t testing.TB, project string) *converted {
	t.Helper()
	return convertTree(t, project, func(o source.Options) (*source.Tree, error) { return source.Open(project, o) })
}

func convertFS(t testing.TB, files fs.FS) *converted {
	t.Helper()
	return convertTree(t, "generated", func(o source.Options) (*source.Tree, error) { return source.FromFS(files, o) })
}

func convertTree(t testing.TB, name string, open workspace.Opener) *converted {
	t.Helper()
	w, err := workspace.Open(open, workspace.Flags{Emit: []string{"csharp"}})
	must(t, err)
	defer w.Close()
	export := &converted{name: name, dir: t.TempDir(), sources: map[string]string{}}
	result, err := convert.Run(t.Context(), w, convert.Options{Dir: export.dir})
	must(t, err)
	export.diagnostics = result.Diagnostics
	for _, path := range result.Files.Added {
		if file, ok := strings.CutPrefix(path, "csharp/"); ok {
			export.sources[file] = readFile(t, filepath.Join(export.dir, path))
		}
	}
	return export
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func asset(script string, fields ...string) string {
	return u.File(u.Script(11400000, 0, "Assets/"+script+".cs", append([]string{"m_Name: Data"}, fields...)...))
}

func assetRef(name string) string { return u.Ref("Assets/"+name+".asset", 11400000) }

// dialogue is a list of lines that each lead to the next two, which the JSON writes once each, with markers.
func dialogue(lines int) fs.FS {
	list, objects := []string{"lines:"}, []string{"references:", "  version: 2", "  RefIds:"}
	for i := 1; i <= lines; i++ {
		list = append(list, fmt.Sprint("- rid: ", i))
		objects = append(objects, fmt.Sprintf("  - rid: %d\n    type: {class: %s, ns: , asm: Assembly-CSharp}\n    data:\n"+
			"      next: {rid: %d}\n      others:\n      - rid: %d", i, []string{"Line", "Question"}[i%2], i%lines+1, (i+1)%lines+1))
	}
	return u.Files{
		"Assets/Talk.cs": `using UnityEngine; public class Talk : ScriptableObject { [SerializeReference] public Line[] lines; }
			[System.Serializable] public class Line { [SerializeReference] public Line next; [SerializeReference] public object[] others; }
			[System.Serializable] public class Question : Line { }`,
		"Assets/Talk.asset": asset("Talk", append(list, objects...)...),
	}.FS()
}

// awkward has names that C# or the generated code would trip over, and references that lead nowhere.
func awkward() fs.FS {
	const head = "using System; using System.Collections.Generic; using UnityEngine;\n"
	files := u.Files{
		"Assets/GameData.cs": head + `
			/// <summary>Ends */ </summary> & "more"</summary>
			public class GameData : ScriptableObject {
				[Tooltip("a\u2028public int Injected;\u0085<b>\uffff")] public int gameData;
				public int toString, clone, unresolved, stored, item, m_speed, speed, _speed, 𝒳, nameof;
				public Mode mode; public Big big; public char letter; public sbyte tiny; public ulong huge;
				public Convert convert; public List<Row> rows; public Vector3 offset = Random.onUnitSphere;
			}
			public enum Mode : byte { @class, @event = 200, value, 𝒴 }
			[Flags] public enum Big : ulong { One = 1, Top = 1UL << 63 }
			[Serializable] public class Convert { public Enum kind; public Array.Inner inner; }
			public enum Enum { A }
			public class Array { [Serializable] public struct Inner { public float x; } }
			[Serializable] public class Row { public int[] cells; public int roll = Random.Range(1, 6); }`,
		"Assets/Game.asset": asset("GameData", "mode: 200", "big: 9223372036854775811", "letter: 65", "tiny: -3", "huge: 18446744073709551615",
			"rows:", "- cells: 01000000", "  roll: 2", "- cells: "),
		"Assets/Health.cs": head + "public class Health : Stat { public float health; public Health next; public Stat[] others; public GameObject prefab; }",
		"Assets/Stat.cs":   head + "public abstract class Stat : ScriptableObject { public int level; }",
		"Assets/Odd.cs":    "public class Odd : SourcelessBase { }", "Assets/Odd.asset": asset("Odd", "inherited: 1"),
		"Assets/Odder.cs": "public class Odder : Odd { }", "Assets/Odder.asset": asset("Odder", "inherited: 0.5", "own: "+assetRef("Full")),
		"Assets/Stored.cs":  head + "public class Stored : ScriptableObject { }",
		"Assets/Path.cs":    head + "public class Path : ScriptableObject { } public class File : ScriptableObject { } public class path : ScriptableObject { }",
		"Assets/Con.cs":     head + "public class Con : ScriptableObject { } namespace My { public class System : ScriptableObject { } }",
		"Assets/Full.asset": asset("Health", "health: 10", "level: 2", "next: "+assetRef("Half \"é\""), "prefab: "+u.Ref("Assets/Hero.prefab", 1)),
		"Assets/Half \"é\".asset": asset("Health", "health: 5", "next: "+assetRef("Full"),
			"others:", "- "+assetRef("Absent"), "- "+assetRef("Deleted"), "- "+assetRef("Game"), "- "+u.Null),
		"Assets/Absent.asset": "",
		"Assets/Gun.cs":       head + "public class Gun : MonoBehaviour { public int number; }",
		"Assets/Hero.prefab": u.Prefab(u.GameObject{Name: "Hero", Children: []u.GameObject{
			{Name: "Holster", Fields: []string{"m_IsActive: 0"}, Children: []u.GameObject{{Name: "Spare", Components: []string{"Assets/Gun.cs; number: 1"}}}},
			{Name: "Hand", Components: []string{"Assets/Gun.cs; m_Enabled: 0; number: 2", "Assets/Lost.cs; m_EditorClassIdentifier: UI::Button; loose: 3; at: {x: 1, y: 2}; inner: {deep: [1, a]}"}},
		}}),
		"unity2data.yaml": `version: 1
tables:
  all:
    each: Health
    name: '"twin"'
    fields:
      next: self.next
      big: 5000000000
      tint: {type: color, unresolved: "it is <chosen> at run time"}
      spots: '[vec2(1, 2)]'
      nothing: nil
`,
	}.FS()
	delete(files, "Assets/Absent.asset")
	return files
}
