package csharp

import (
	"slices"
	"testing"
)

func TestANameMeansWhatItsAssemblySees(t *testing.T) {
	const user, asEnum, asClass = "class A : MonoBehaviour { public K k; }", "public enum K { X }", "[Serializable] public class K {}"
	for _, c := range []struct {
		name, script, want string
		others             []string
	}{
		{"the editor's is hidden", "Assets/S/A.cs", "k:enum", []string{"Assets/S/Editor/K.cs", asClass, "Assets/Z/K.cs", asEnum}},
		{"the editor prefers its own", "Assets/Editor/A.cs", "k:struct", []string{"Assets/S/editor/K.cs", asClass, "Assets/K.cs", asEnum}},
		{"the editor sees the game", "Assets/Editor/A.cs", "k:enum", []string{"Assets/K.cs", asEnum}},
		{"the game sees plugins", "Assets/A.cs", "k:enum", []string{"Assets/Plugins/K.cs", asEnum}},
		{"plugins do not see the game", "Assets/Plugins/A.cs", "k:unknown", []string{"Assets/K.cs", asEnum}},
		{"only the top Plugins is special", "Assets/X/Plugins/A.cs", "k:enum", []string{"Assets/K.cs", asEnum}},
		{"the game prefers its own to a plugin's", "Assets/A.cs", "k:enum", []string{"Assets/Standard Assets/K.cs", asClass, "Assets/Z/K.cs", asEnum}},
		{"a definition is referenced by default", "Assets/A.cs", "k:enum", []string{"Assets/L/L.asmdef", `{"name": "L"}`, "Assets/L/Editor/K.cs", asEnum}},
		{"or not", "Assets/A.cs", "k:unknown", []string{"Assets/L/L.asmdef", "\ufeff" + `{"name": "L", "autoReferenced": false}`, "Assets/L/K.cs", asEnum}},
		{"a definition does not see the game", "Assets/G/A.cs", "k:unknown", []string{"Assets/G/G.asmdef", `{"name": "G"}`, "Assets/K.cs", asEnum}},
		{"a reference by name", "Assets/G/A.cs", "k:enum", []string{
			"Assets/G/G.asmdef", `{"name": "G", "references": ["Lib", "Absent"]}`, "Assets/L/L.asmdef", `{"name": "Lib"}`, "Assets/L/K.cs", asEnum,
			"Assets/M/M.asmdef", `{"name": "M"}`, "Assets/M/K.cs", asClass}},
		{"a reference by GUID", "Assets/G/A.cs", "k:enum", []string{
			"Assets/G/G.asmdef", `{"name": "G", "references": ["GUID:L-guid"]}`, "Assets/L/L.asmdef", `{"name": "Lib"}`, "Assets/L/K.cs", asEnum}},
		{"references are not transitive", "Assets/G/A.cs", "k:unknown", []string{
			"Assets/G/G.asmdef", `{"name": "G", "references": ["M"]}`, "Assets/M/M.asmdef", `{"name": "M", "references": ["L"]}`,
			"Assets/L/L.asmdef", `{"name": "L"}`, "Assets/L/K.cs", asEnum}},
		{"an asmref joins", "Assets/G/A.cs", "k:enum", []string{
			"Assets/G/G.asmdef", `{"name": "G"}`, "Assets/More/More.asmref", `{"reference": "G"}`, "Assets/More/K.cs", asEnum, "Assets/K.cs", asClass}},
		{"a damaged definition sees all others", "Assets/G/A.cs", "k:enum", []string{"Assets/G/G.asmdef", `{"na`, "Assets/L/L.asmdef", `{"name": "L"}`, "Assets/L/K.cs", asEnum}},
		{"public before internal", "Assets/A.cs", "k:struct", []string{
			"Assets/L/L.asmdef", `{"name": "L"}`, "Assets/L/K.cs", "enum K { X }", "Assets/M/M.asmdef", `{"name": "M"}`, "Assets/M/K.cs", asClass}},
		{"two that it references", "Assets/A.cs", "k:unknown", []string{
			"Assets/L/L.asmdef", `{"name": "L"}`, "Assets/L/K.cs", asEnum, "Assets/M/M.asmdef", `{"name": "M"}`, "Assets/M/K.cs", asClass}},
		{"two of its own", "Assets/One/A.cs", "k:unknown", []string{"Assets/One/K.cs", asEnum, "Assets/Two/K.cs", asClass}},
	} {
		if got := outline(indexOf(t, slices.Concat([]string{c.script, user}, c.others)...).Script(c.script)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestPartialClassesStayInTheirAssembly(t *testing.T) {
	x := indexOf(t, "Assets/A.cs", "partial class A : MonoBehaviour { public int a; }", "Assets/Editor/A.cs", "partial class A { public int b; }")
	if got := outline(x.Script("Assets/A.cs")); got != "a:int" {
		t.Errorf("got %s", got)
	}
}

func TestIsCompiled(t *testing.T) {
	for path, want := range map[string]bool{
		"Assets/A.cs": true, "Assets/StreamingAssets/Mods/A.cs": false, "Assets/WebGLTemplates/T/A.cs": false, "Assets/StreamingAssets.cs": true,
	} {
		if IsCompiled(path) != want {
			t.Errorf("%s: want %v", path, want)
		}
	}
}

func TestManagedGoesByAssemblyAndFormerNames(t *testing.T) {
	x := indexOf(t,
		"Assets/L/L.asmdef", `{"name": "L"}`, "Assets/L/K.cs", "class Twin { public int l; } class Reused { public int fresh; }",
		"Assets/M/M.asmdef", `{"name": "M"}`, "Assets/M/K.cs", "class Twin { public int m; }",
		"Assets/K.cs", `namespace N {
			[MovedFrom("Old")] class Rehoused { public int a; }
			[MovedFrom("")] class FromGlobal { public int b; }
			[MovedFrom(false, null, null, "Was")] class Renamed { public int c; }
			[MovedFrom(true, sourceClassName: "Reused", sourceNamespace: "", sourceAssembly: "Gone")] class Heir { public int d; }
			[MovedFrom(false, "Old", null, "Box`+"`"+`1")] class Crate<T> { public T e; }
			class Outer { [MovedFrom(false, null, null, "Shell/Core")] class Inner { public int f; } }
		}`)
	for _, c := range [][4]string{
		{"", "Twin", "L", "l:int"}, {"", "Twin", "M", "m:int"}, {"", "Twin", "Other", "no class"}, {"", "Twin", "", "no class"},
		{"N", "Renamed", "Outdated", "c:int"}, {"Old", "Rehoused", "Assembly-CSharp", "a:int"}, {"", "FromGlobal", "", "b:int"},
		{"N", "Was", "Assembly-CSharp", "c:int"}, {"", "Was", "Assembly-CSharp", "no class"},
		{"", "Reused", "Gone", "d:int"}, {"", "Reused", "L", "fresh:int"},
		{"Old", "Box`1[[System.Boolean, mscorlib]]", "Assembly-CSharp", "e:bool"}, {"N", "Shell/Core", "Assembly-CSharp", "f:int"},
	} {
		got := "no class"
		if stored := x.Managed(c[0], c[1], c[2]); stored != nil {
			got = outline(stored.Class)
		}
		if got != c[3] {
			t.Errorf("%v: got %s", c, got)
		}
	}
}
