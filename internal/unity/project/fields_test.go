package project_test

import (
	"fmt"
	"strings"
	"testing"

	u "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const effects = `[Serializable] public class Burn { public int heat = 3; [SerializeReference] public Burn then; }
	[SerializeReference] public Burn main;`

func managed(entries ...string) string {
	table := "references:\n  version: 2\n  RefIds:"
	for i, data := range entries {
		table += fmt.Sprintf("\n  - rid: %d\n    type: {class: Gun/Burn, ns: , asm: A}\n    data:\n      %s", i+1, strings.ReplaceAll(data, "\n", "\n      "))
	}
	return table
}

func TestFields(t *testing.T) {
	tests := []struct {
		name, members string
		stored        []string
		overrides     []string
		want, codes   string
	}{
		{name: "declared order", members: "public int a, b;", stored: []string{"b: 2", "a: 1"}, want: "{a=1 b=2}"},
		{name: "current name wins", members: `[FormerlySerializedAs("old")] public int a;`, stored: []string{"a: 1", "old: 2"}, want: "{a=1}"},
		{name: "initializer that cannot be evaluated", members: "public int a = Roll();", want: "{a=unknown}"},
		{name: "changed type", members: "public int a; public Vector2 b; public float[] c;", stored: []string{"a: 1.5", "b: 3", "c: 01000000"},
			want: "{a=unknown b=unknown c=unknown}", codes: "Gun.prefab type-mismatch, Gun.prefab type-mismatch, Gun.prefab type-mismatch"},
		{name: "doubled key", members: "public int a;", stored: []string{"a: 1", "a: 2"}, want: "{a=unknown}", codes: "Gun.prefab duplicate-key"},
		{name: "float forms", members: "public float a, b, c; public uint d;", stored: []string{"a: .0199999996", "b: 0x3f800000(1)", "c: 1e+39", "d: -1"},
			want: `{a=0.02 b=1 c="Infinity" d=4294967295}`},
		{name: "own field named references", members: "public string[] references;", stored: []string{"references:\n- a"}, want: `{references=["a"]}`},
		{name: "own m_Name", members: "public string m_Name;", stored: []string{"m_Name: ", "m_Name: 7"}, want: `{m_Name="7"}`},
		{name: "packed element", members: "public short[] a;", stored: []string{"a: 01000200"},
			overrides: []string{"a.Array.size=3", "a.Array.data[1]=-5", "a.Array.data[7]=9"}, want: "{a=[1 -5 0]}"},
		{name: "grown items are zero", members: "[Serializable] public class D { public int n = 5, m = 6; } public D[] a;",
			overrides: []string{"a.Array.size=1", "a.Array.data[0].n=2"}, want: "{a=[{n=2 m=0}]}"},
		{name: "last override wins", members: "public int a;", overrides: []string{"a=1", "a=2", "a.x=3", "gone=4"}, want: "{a=2}"},
		{name: "override mends an unknown", members: "public int a = Roll();", overrides: []string{"a=4"}, want: "{a=4}"},
		{name: "override mends part of an unknown", members: "public Vector2 a = Roll();", overrides: []string{"a.y=4"}, want: "{a={x=unknown y=4}}"},
		{name: "managed cycle", members: effects, stored: []string{"main:\n  rid: 1", managed("heat: 1\nthen:\n  rid: 2", "heat: 2\nthen:\n  rid: 1")},
			want: `{main=Burn{heat=1 then=Burn{heat=2 then={"$cycle": "main"}}}}`},
		{name: "managed object missing", members: effects, stored: []string{"main:\n  rid: 9", managed("heat: 1")}, want: "{main=unknown}"},
		{name: "managed member override", members: effects, stored: []string{"main:\n  rid: 1", managed("heat: 1")},
			overrides: []string{"managedReferences[1].heat=8"}, want: "{main=Burn{heat=8 then=null}}"},
		{name: "managed object created in any order", members: effects,
			overrides: []string{"managedReferences[7].then=-2", "managedReferences[7]=A Gun/Burn", "main=7", "managedReferences[-2]="},
			want:      "{main=Burn{heat=3 then=null}}"},
		{name: "local reference follows the copy", members: "public GameObject a, b;", stored: []string{"a: {fileID: 1}", "b: {fileID: 77}"},
			overrides: []string{"x=1"}, want: "{a=->Assets/Outer.prefab:Gun b=->:}", codes: "Gun.prefab missing-object"},
		{name: "each dangling GUID is reported once", members: "public Mesh a, b, c;",
			stored: []string{"a: " + u.Ref("gone", 5), "b: " + u.Ref("gone", 6), "c: " + u.Ref("lost", 5)},
			want:   "{a=->: b=->: c=->:}", codes: "Gun.prefab dangling-reference, Gun.prefab dangling-reference"},
		{name: "dangling and built-in references", members: "public Mesh a, b;",
			stored: []string{"a: " + u.Ref("gone", 5), "b: {fileID: 10202, guid: 0000000000000000e000000000000000, type: 0}"},
			want:   "{a=->: b=->:}", codes: "Gun.prefab dangling-reference"},
	}
	for _, c := range tests {
		t.Run(c.name, func(t *testing.T) {
			files, path := gunProject(c.members, c.stored...), gunPrefab
			if c.overrides != nil {
				files[outer], path = variant(c.overrides...), outer
			}
			p := open(t, files)
			expect(t, "fields", brief(firstScript(t, load(t, p, path)).Fields()), c.want)
			expect(t, "diagnostics", codes(p), c.codes)
		})
	}
}

func TestFieldsWithNoSource(t *testing.T) {
	tests := []struct {
		name              string
		stored, overrides []string
		want              string
	}{
		{name: "numbers as Unity writes them", stored: []string{"a: -0", "b: .25", "c: 1e-10", "d: .300000012", "e: 0.123456789012345", "f: 18446744073709551615"},
			want: "{a=-0 b=0.25 c=1e-10 d=0.3 e=0.123456789012345 f=18446744073709551615}"},
		{name: "anything else is text", stored: []string{"a: 1e000000", "b: 1.0", "c: 1.", "d: -", "e: 1e5", "name: 12"},
			want: `{a="1e000000" b="1.0" c="1." d="-" e="1e5" name="12"}`},
		{name: "backing field", stored: []string{"<A>k__BackingField: 1"}, overrides: []string{"<A>k__BackingField=2"}, want: "{A=2}"},
		{name: "field that only an override names", overrides: []string{"a.b=1"}, want: "{a={b=1}}"},
		{name: "emptied reference and text", stored: []string{"a: {fileID: 1}", "b: x"}, overrides: []string{"a=", "b="}, want: `{a=null b=""}`},
		{name: "list grows like its first item", stored: []string{"a:\n- n: 4\n  s: x"}, overrides: []string{"a.Array.size=2"}, want: `{a=[{n=4 s="x"} {n=0 s=""}]}`},
		{name: "packed with one possible width", stored: []string{"a: 0100000002000000", "b: 00000000"},
			overrides: []string{"a.Array.data[0]=5", "b.Array.data[0]=1801810542"}, want: `{a=unknown b="6e72656b"}`},
		{name: "packed with many overrides", stored: []string{"a: 0a0b0c", "b: 0a0b0c", "c: 0a0b0c"},
			overrides: []string{"a.Array.data[0]=1", "a.Array.data[9]=4", "a.Array.data[2]=255", "b.Array.data[1]=2", "a.Array.data[1]=3",
				"c.Array.data[0]=1", "c.Array.data[1]=256", "c.Array.data[2]=1"}, want: `{a="0103ff" b="0a020c" c=unknown}`},
		{name: "version 2 links", stored: []string{"a:\n  rid: 1", managed("heat: 007")}, want: `{a=Burn{heat="007"}}`},
	}
	for _, c := range tests {
		t.Run(c.name, func(t *testing.T) {
			files := gunProject("", c.stored...)
			delete(files, gunScript)
			files[outer] = variant(c.overrides...)
			expect(t, "fields", brief(firstScript(t, load(t, open(t, files), outer)).Fields()), c.want)
		})
	}
}

func TestScriptWithNoSourceIsNamedAndTyped(t *testing.T) {
	files := gunProject("", "m_EditorClassIdentifier: Game::Arms.Rifle", "auto: 1", "ammo: 0a000000", "other: 1")
	delete(files, gunScript)
	p := open(t, files)
	expect(t, "type", firstScript(t, load(t, p, gunPrefab)).Type(), "Rifle")
	expect(t, "diagnostics", codes(p), "Gun.prefab missing-script")

	p = openWith(t, files, project.Options{Types: map[string][]project.DeclaredField{
		"Rifle": {{Name: "auto", Type: "bool"}, {Name: "ammo", Type: "int[]"}, {Name: "absent", Type: "int"}},
	}})
	expect(t, "fields", brief(firstScript(t, load(t, p, gunPrefab)).Fields()), "{other=1 auto=true ammo=[10]}")
	expect(t, "diagnostics", codes(p), "")
}

func TestStaleKeys(t *testing.T) {
	files := gunProject("[Serializable] public class D { public int n; } public D[] a;", "m_Enabled: 1", "gone: 5", "a:\n- n: 1\n- n: 2\n  old: x")
	gun := firstScript(t, load(t, open(t, files), gunPrefab))
	expect(t, "fields", brief(gun.Fields()), "{m_Enabled=1 a=[{n=1} {n=2}]}")
	expect(t, "stale", brief(gun.Stale()), `{gone=5 a=[{} {old="x"}]}`)
}

func TestOriginsSurviveOverrides(t *testing.T) {
	files := gunProject("public int a, b;\npublic int c = 3;", "a: 1", "b: 2")
	files[outer] = variant("b=5")
	var got []string
	for _, m := range firstScript(t, load(t, open(t, files), outer)).Fields().Members() {
		origin := m.Value.Origin()
		line := strings.Split(files[origin.File], "\n")[origin.Line-1]
		got = append(got, fmt.Sprint(origin.Via, " ", origin.File, " ", strings.TrimSpace(line)))
	}
	expect(t, "origins", strings.Join(got, "; "),
		"stored Assets/Gun.prefab a: 1; override Assets/Outer.prefab value: 5; default Assets/Gun.cs public int c = 3;")
}

func TestDampingOverrideUsesEitherSpelling(t *testing.T) {
	files := u.Files{
		gunPrefab: u.File(u.Node(1, "Gun", 0), u.Document(50, 3, "Rigidbody2D", "m_GameObject: {fileID: 1}", "m_LinearDrag: 1")),
		outer:     variant("m_LinearDamping=4"),
	}
	expect(t, "fields", brief(load(t, open(t, files), outer).Objects[2].Fields()), "{m_LinearDrag=4}")
}

func TestFileNameAlsoNamesItsClass(t *testing.T) {
	p := open(t, u.Files{
		"Assets/bigShot.cs": "class BigShot : UnityEngine.MonoBehaviour {}",
		"Assets/Light.cs":   "class Tracer : BigShot {}",
		gunPrefab:           u.File(u.Node(1, "Gun", 0), u.Script(3, 1, "Assets/bigShot.cs"), u.Script(4, 1, "Assets/Light.cs")),
	})
	for class, want := range map[string]string{"bigShot": "BigShot Tracer", "BigShot": "BigShot Tracer", "Light": ""} {
		found, _ := p.Objects(class, func(string) bool { return true })
		var types []string
		for _, o := range found {
			types = append(types, o.Type())
		}
		expect(t, class, strings.Join(types, " "), want)
	}
}

func TestOverridesOfAWideObject(t *testing.T) {
	var stored, overrides []string
	for i := range 400 {
		if overrides = append(overrides, fmt.Sprintf("f%d=1", i), fmt.Sprintf("f%d=%d", i, i)); i < 200 {
			stored = append(stored, fmt.Sprintf("f%d: 0", i))
		}
	}
	files := gunProject("", stored...)
	delete(files, gunScript)
	files[outer] = variant(overrides...)
	members := firstScript(t, load(t, open(t, files), outer)).Fields().Members()
	for i := range 400 {
		expect(t, "member", members[i].Name+"="+members[i].Value.String(), fmt.Sprintf("f%d=%d", i, i))
	}
}
