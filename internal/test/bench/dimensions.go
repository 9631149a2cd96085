package bench

import (
	"fmt"
	"maps"
	"os"
	"strings"

	u "github.com/unity2data/unity2data/internal/test/unitytest"
)

// Dimension is one way in which a project can be large.
type Dimension struct {
	Name string
	size int // at scale 1
	grow func(files u.Files, n int)
}

// Write creates a project of one gun that has grown in this way. If edited, the gun's damage differs, and so does tunable code.
func (d Dimension) Write(dir string, scale int, edited bool) error {
	files := Shape{Guns: 1}.files()
	d.grow(files, d.size*scale)
	if edited {
		files[firstGun] = strings.Replace(files[firstGun], "damage: 1\n", "damage: 2\n", 1)
		for name, text := range files {
			files[name] = strings.ReplaceAll(text, tunable, "gun.damage = 2;")
		}
	}
	return os.CopyFS(dir, files.FS())
}

const (
	firstGun = "Assets/Guns/0/Gun0.prefab"
	tunable  = "gun.damage = 1;"
)

// repeated joins n texts, in each of which # is its number.
func repeated(n int, pattern string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.ReplaceAll(pattern, "#", fmt.Sprint(i)))
	}
	return text.String()
}

// addData adds a ScriptableObject with the given members, and one asset of it.
func addData(files u.Files, members string, fields ...string) {
	const script = "Assets/Scripts/Data.cs"
	files[script] = "using System.Collections.Generic; using UnityEngine; public class Data : ScriptableObject { " + members + " }"
	files["Assets/Data.asset"] = u.File(u.Script(mainID, 0, script, append([]string{"m_Name: Data"}, fields...)...))
}

// Dimensions returns those that BenchmarkScaling tries.
func Dimensions() []Dimension {
	return []Dimension{
		{"guns", 1000, func(files u.Files, n int) { copyInto(files, Shape{Guns: n}) }},
		{"items", 2000, func(files u.Files, n int) { copyInto(files, Shape{Items: n}) }},
		{"variants", 1000, func(files u.Files, n int) {
			copyInto(files, Shape{Guns: 50, Variants: n, ChainDepth: 20, Overrides: 10})
		}},
		{"chain-depth", 100, func(files u.Files, n int) {
			copyInto(files, Shape{Guns: 5, Variants: 5 * n, ChainDepth: n, Overrides: 10})
		}},
		{"overrides", 5000, func(files u.Files, n int) {
			copyInto(files, Shape{Guns: 10, Variants: 10, ChainDepth: 1, Overrides: n})
		}},
		{"metas", 2000, func(files u.Files, n int) { copyInto(files, Shape{Textures: n}) }},
		{"classes", 500, func(files u.Files, n int) {
			for i := range n {
				files[inFolder("Script", i, "cs")] = strings.ReplaceAll(
					"class C# : UnityEngine.MonoBehaviour { public Gun gun; public float damage; void Update() { damage = gun.damage; } }", "#", fmt.Sprint(i))
			}
		}},
		// To read a static, an initializer asks who sets it: every constructor, and every method of one name.
		{"callers", 300, func(files u.Files, n int) {
			addData(files, "public int level = Rules.Level;")
			files["Assets/Scripts/Rules.cs"] = "static class Rules { public static int Level = 1; public static void Raise() { Level = 2; } }" +
				repeated(n, "class C# { public C#() { Init(); } public virtual void Init() { Rules.Raise(); } static C# Make() => new C#(); }\n")
		}},
		{"edited-scripts", 500, func(files u.Files, n int) {
			for i := range n {
				files[inFolder("Buff", i, "cs")] = fmt.Sprintf("class Buff%d : UnityEngine.MonoBehaviour { public Gun gun; void OnEnable() { %s } }", i, tunable)
			}
		}},
		{"switch-cases", 1000, func(files u.Files, n int) {
			addData(files, "public int id; public float Cost() { switch (id) { "+repeated(n, "case #: return #;\n")+"} return 0; }")
		}},
		{"used-classes", 300, func(files u.Files, n int) {
			for i := range n {
				script := inFolder("Data", i, "cs")
				files[script] = fmt.Sprintf("public class Data%d : UnityEngine.ScriptableObject { public Gun gun; public float damage; }", i)
				files[inFolder("Data", i, "asset")] = u.File(u.Script(mainID, 0, script, fmt.Sprint("m_Name: Data", i), "damage: 3"))
			}
		}},
		{"enum-members", 3000, func(files u.Files, n int) {
			addData(files, "public enum Id { "+repeated(n, "M#, ")+"} public Entry[] all; [System.Serializable] public struct Entry { public Id id; }",
				"all:"+repeated(n, "\n- id: #"))
		}},
		{"fields", 1000, func(files u.Files, n int) {
			addData(files, repeated(n, "public int f# = #; "), strings.TrimSpace(repeated(n, "f#: #\n")))
		}},
		{"methods", 1000, func(files u.Files, n int) {
			addData(files, "public Gun gun; "+repeated(n, "public float M#() => gun.damage * #; "), "gun: "+u.Ref(firstGun, gunID))
		}},
		{"references", 3000, func(files u.Files, n int) {
			addData(files, "public Gun[] guns;", "guns:"+repeated(n, "\n- "+u.Ref(firstGun, gunID)))
		}},
		{"children", 1000, func(files u.Files, n int) {
			var nodes strings.Builder
			for i := range int64(n) {
				nodes.WriteString(u.Node(10_000+2*i, "Part", gunRoot+1))
			}
			files[firstGun] += nodes.String()
		}},
		{"nested-prefabs", 200, func(files u.Files, n int) {
			documents := []string{u.Node(2, "Rack", 0)}
			for i := range int64(n) {
				documents = append(documents, u.Instance{ID: (i + 1) << 24, Source: firstGun, Parent: 3}.Document())
			}
			files["Assets/Rack.prefab"] = u.File(documents...)
		}},
		{"packed-overrides", 2000, func(files u.Files, n int) {
			files["Assets/Raw.prefab"] = u.File(u.Node(2, "Raw", 0), u.Script(4, 2, "Assets/Absent.cs", "cells: "+strings.Repeat("0a", 4*n+1)))
			variant := u.Instance{ID: 1 << 24, Source: "Assets/Raw.prefab"}
			for i := range n {
				variant.Overrides = append(variant.Overrides, u.Override{Target: 4, Path: fmt.Sprintf("cells.Array.data[%d]", i), Value: "7"})
			}
			files["Assets/Patched.prefab"] = u.File(variant.Document())
		}},
		{"columns", 100, func(files u.Files, n int) { files["unity2data.yaml"] += repeated(n, "      c#: self.damage * #\n") }},
	}
}

func copyInto(files u.Files, s Shape) { maps.Copy(files, s.files()) }
