package project_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	u "github.com/unity2data/unity2data/internal/test/unitytest"
)

// odinNodes writes "name:entry:data" items, which semicolons separate.
func odinNodes(nodes string) string {
	text := "serializationData:\n  SerializedFormat: 2\n  ReferencedUnityObjects:\n  - {fileID: 1}\n  PrefabModifications: []\n  SerializationNodes:"
	for node := range strings.SplitSeq(nodes, ";") {
		parts := append(strings.SplitN(node, ":", 3), "")
		text += fmt.Sprintf("\n  - Name: %s\n    Entry: %s\n    Data: %s", parts[0], parts[1], parts[2])
	}
	return text
}

func odinProject(members string, fields ...string) u.Files {
	files := gunProject("", fields...)
	files[gunScript] = `using System; using System.Collections.Generic; using UnityEngine; using Sirenix.Serialization;
		enum Hit { Back = -1, Blunt, Fire }
		abstract class Effect { public bool on; }
		class Burn : Effect { [PreviouslySerializedAs("old")] public Hit hit; public Effect next; }
		class Table : Dictionary<Hit, float> {}
		class Gun : Sirenix.OdinInspector.SerializedMonoBehaviour {` + members + "}"
	return files
}

func odinField(t *testing.T, files u.Files, path string) (field, diagnostics string) {
	t.Helper()
	p := open(t, files)
	v, ok := firstScript(t, load(t, p, path)).Fields().Field("f")
	if !ok {
		return "absent", codes(p)
	}
	return brief(v), codes(p)
}

func TestOdinFields(t *testing.T) {
	const list, burn = "f:7:0|System.Collections.Generic.List`1[[Effect, Old]], mscorlib;:12:2;", ":7:1|Burn, Old;"
	const end = ";:13;:8"
	for _, test := range [][3]string{
		{"[OdinSerialize] string f;", "f:1:800", `"800"`},
		{"[OdinSerialize] Hit f { get; set; }", "f:3:18446744073709551615", "Back"},
		{"[OdinSerialize] char f;", "f:1:A", "65"},
		{"[OdinSerialize] int f;", "f:1:800", "unknown"},
		{"public float? f;", "f:7;:4:0.5;:8", "0.5"},
		{"public object f;", "f:7:0|Hit, Game;:3:1;:8", "Fire"},
		{"public object f;", "f:7:UnityEngine.Vector2, UnityEngine.CoreModule;:4:1.5;:4:2;:8", "{x=1.5 y=2}"},
		{"[OdinSerialize] LayerMask f;", "f:7;:3:-1;:8", "{serializedVersion=2 m_Bits=4294967295}"},
		{"[OdinSerialize] AnimationCurve f;", "f:7:0|UnityEngine.AnimationCurve, UnityEngine;:7:1|UnityEngine.Keyframe[], UnityEngine;:12:0;:13;:8;:3:1;:3:1;:8", "unknown"},
		{"[OdinSerialize] GameObject f;", "f:10:0", "->Assets/Gun.prefab:Gun"},
		{"[OdinSerialize] GameObject f;", "f:10:1", "unknown"},
		{"public List<Effect> f;", list + burn + "on:5:true;old:3:1;gone:3:0;next:6;:8;:6" + end, "[Burn{on=true hit=Fire next=none} none]"},
		{"public List<Effect> f;", list + burn + "next:9:1;:8;:9:1" + end, `[Burn{next={"$cycle": "f[0]"} on=unknown hit=unknown} Burn{next={"$cycle": "f[1]"} on=unknown hit=unknown}]`},
		{"public List<Effect> f;", list + ":7:1|Vendor.Stun, Dll;turns:3:2;:8" + end, "[Stun{turns=2}]"},
		{"public Table f;", "f:7:0|Table, Game;comparer:7:1|C, A;:8;:12:1;:7;$k:3:1;$v:4:0.1;:8" + end, "[{key=Fire value=0.1}]"},
		{"public Vendor.Map f;", "f:7:0|Vendor.Map, A;comparer:6;:12:1;:7;:1:7;:3:7;:8" + end, `[{key="7" value=7}]`},
		{"public int[,] f;", "f:7:0|System.Int32[,], mscorlib;ranks:1:2|1;:12:2;:3:5;:3:6" + end, "[[5] [6]]"},
		{"public int[,] f;", "f:7:0|System.Int32[,], mscorlib;ranks:1:2|2;:12:2;:3:5;:3:6" + end, "unknown"},
		{"[OdinSerialize] byte[] f;", "f:7:0|System.Byte[], mscorlib;:14:10ff;:8", "[16 255]"},
	} {
		field, diagnostics := odinField(t, odinProject(test[0], odinNodes(test[1])), gunPrefab)
		expect(t, test[0]+" "+test[1], strings.ReplaceAll(field, "null", "none")+diagnostics, test[2])
	}
}

func TestOdinBytes(t *testing.T) {
	const named = "\x00\x01\x00\x00\x00f"
	floats := "\x03" + named + "\x2e\x08\x01\x00\x00\x00\x04\x00\x00\x00\x9a\x99\x19\x3e\x05"
	for block, want := range map[string]string{
		"SerializedBytesString: " + base64.StdEncoding.EncodeToString([]byte(floats)): "[0.15]",
		fmt.Sprintf("SerializedBytes: %x", floats):                                    "[0.15]",
		fmt.Sprintf("SerializedBytes: %x", floats[:12]):                               "unknown Gun.prefab odin-data",
		"SerializedBytesString: '!'":                                                  "unknown Gun.prefab odin-data",
		"SerializedFormat: 1\n  SerializedBytesString: e30=":                          "unknown Gun.prefab odin-data",
		"SerializedBytes: ":                                                           "absent",
	} {
		field, diagnostics := odinField(t, odinProject("[OdinSerialize] float[] f;", "serializationData:\n  "+block), gunPrefab)
		expect(t, block, strings.TrimSpace(field+" "+diagnostics), want)
	}
}

func TestOdinWinsOverUnityAndFollowsOverrides(t *testing.T) {
	const modifications = "serializationData.PrefabModifications.Array."
	for want, overrides := range map[string][]string{
		"2":       {"f=5"},
		"3":       {"serializationData.SerializationNodes.Array.data[0].Data=3"},
		"unknown": {modifications + "size=1", modifications + `data[0]='"path":"f","value":9'`},
	} {
		files := odinProject("[OdinSerialize] public int f;", odinNodes("f:3:2"), "f: 1")
		files[outer] = variant(overrides...)
		field, _ := odinField(t, files, outer)
		expect(t, overrides[0], field, want)
	}
}
