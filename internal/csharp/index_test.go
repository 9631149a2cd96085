package csharp

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
)

func TestEngineOutlinesAreSound(t *testing.T) {
	x := NewIndex(nil)
	for _, declared := range x.universe.LibraryTypes() {
		if declared.HasMissingBase() {
			t.Errorf("%s has a base that is not outlined", declared.FullName())
		}
		for _, f := range declared.Fields() {
			if f.Const && isPrimitive(f.Type.Underlying()) {
				if v, err := x.Constant(qualify(declared.Namespace, strings.ReplaceAll(declared.RuntimeName(), "/", ".")) + "." + f.Name); err != nil || v.Kind() == value.Unknown {
					t.Errorf("%s is %s, %v", f, v, err)
				}
			}
		}
	}
	if got := EngineStruct("LayerMask").Zero().String(); got != `{"serializedVersion": 2, "m_Bits": 0}` || EngineStruct("Sprite") != nil {
		t.Errorf("a zero LayerMask is %s", got)
	}
}

func TestAttributesAndDocs(t *testing.T) {
	class := indexOf(t, "A.cs", `class A : MonoBehaviour, IHit { const float Top = 0.1f; [Space]
		/// <summary>
		/// Speed of a <see cref="Shot"/> &amp; more.
		/// </summary>
		[Header("H"), Tooltip("a" + "b")] [Range(-1, Top)] [HideInInspector]
		[FormerlySerializedAs("x"), FormerlySerializedAs(nameof(Top))] public float a; }`).Script("A.cs")
	f := class.Field("a")
	got := fmt.Sprintln(f.Doc, f.Header, f.Tooltip, *f.Min, *f.Max, f.Hidden, f.FormerKeys, f.Line)
	if want := "Speed of a Shot & more. H ab -1 0.1 true [x Top] 6\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if class.Role != value.Behaviour || !class.Is("Component") || !class.Is("IHit") || class.Base != nil {
		t.Errorf("class is %+v", class)
	}
}

func TestScriptOfAFile(t *testing.T) {
	x := indexOf(t,
		"A.cs", "partial class A : MonoBehaviour { public int a = K; }", "A.More.cs", "partial class A { const int K = 2; public int b; }",
		"Renamed.cs", "class Data {} class B : ScriptableObject { public int c; }", "Several.cs", "class C : MonoBehaviour {} class D : MonoBehaviour {}")
	for path, want := range map[string]string{"A.cs": "b:int a:int=2", "Renamed.cs": "c:int", "Several.cs": "no class", "Absent.cs": "no class"} {
		if got := outline(x.Script(path)); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestEnumMembersUnderSymbolsAreNotGuessed(t *testing.T) {
	typ, err := indexOf(t, "E.cs", "enum E { A,\n#if X\nB,\n#endif\nC, D = 9,\n#if X\nF\n#endif\n}").ParseType("E")
	if err != nil {
		t.Fatal(err)
	}
	if want := []value.EnumMember{{Name: "A"}, {Name: "D", Number: 9}, {Name: "F", Number: 10}}; !slices.Equal(typ.Enum.Members, want) {
		t.Errorf("members are %v", typ.Enum.Members)
	}
}

func TestConstant(t *testing.T) {
	x := indexOf(t, "K.cs", "namespace N { class K {\npublic const float Rate = 0.1f;\nstatic int Lives = 3; int own; enum E { X = 2 } } }\nnamespace M { class K { const int Lives = 4; } }",
		"A.cs", "class A { public float a = N.K.Rate; }")
	for name, want := range map[string]string{
		"K.Rate": "0.1", "N.K.Lives": "3", "E.X": "X", "K.Lives": "ambiguous", "K.Rat": "did you mean Rate?", "K.own": "not const", "Q.x": "no type Q", "K": "Class.member",
	} {
		v, err := x.Constant(name)
		if err == nil && v.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %s, %v; want %s", name, v, err, want)
		}
	}
	if v, _ := x.Constant("K.Rate"); v.Float() != 0.1 || v.Origin() != (value.Origin{File: "K.cs", Line: 2, Via: value.Constant}) {
		t.Errorf("got %v from %v", v.Float(), v.Origin())
	}
	if origin := x.Script("A.cs").Field("a").Absent().Origin(); origin != (value.Origin{File: "K.cs", Line: 2, Via: value.Defaulted}) {
		t.Errorf("the field's origin is %v", origin)
	}
}

func TestParseType(t *testing.T) {
	x := indexOf(t, "A.cs", "namespace N { [Serializable] class Drop {} enum Twin {} } namespace M { enum Twin {} }")
	for text, want := range map[string]string{
		"bool": "bool", "int[]": "int[]", "List<Drop>": "struct[]", "Vector3": "struct", "M.Twin": "enum", "Image": "ref", "Object": "ref",
		"Twin": "ambiguous", "floot": "did you mean float?", "int[][]": "not a type that Unity stores", "a b": "not a C# type",
	} {
		typ, err := x.ParseType(text)
		if err == nil && kindOf(typ) != want || err != nil && (len(want) < 9 || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %v, %v; want %s", text, typ, err, want)
		}
	}
}

func TestManagedFromManyGoroutines(t *testing.T) {
	x := indexOf(t, "A.cs", "namespace N { class Outer { class Inner { public int a; } } class Pair<T, U> { public T a; public U b; } }")
	var group sync.WaitGroup
	for name, want := range map[string]string{
		"Outer/Inner": "a:int", "Absent": "no class",
		"Pair`2[[System.Single[], mscorlib],[UnityEngine.Sprite, UnityEngine.CoreModule]]": "a:float[] b:ref",
	} {
		group.Go(func() {
			var class *value.Class
			if typ := x.Managed("N", name, ""); typ != nil {
				class = typ.Class
			}
			if got := outline(class); got != want {
				t.Errorf("%s: got %s, want %s", name, got, want)
			}
		})
	}
	group.Wait()
}

func TestPackageScript(t *testing.T) {
	for _, c := range []struct {
		guid string
		id   int64
		want string
	}{
		{"fe87c0e1cc204ed48ad3b37840f39efc", 11500000, "UnityEngine.UI.Image"},
		{"f5f67c52d1564df4a8936ccd202a3bd8", -619905303, "UnityEngine.EventSystems.EventSystem"},
		{"f70555f144d8491a825f0804e09c671c", 708705254, "UnityEngine.UI.Text"},
		{"bfda56da833e2384a9677cd3c976a436", 11500000, "UnityEngine.Timeline.TimelineAsset"},
		{"0000000000000000e000000000000000", 13312, "UnityEngine.Tilemaps.Tile"},
		{"fe87c0e1cc204ed48ad3b37840f39efc", 1, ""},
		{"0123456789abcdef0123456789abcdef", 11500000, ""},
	} {
		if got, ok := PackageScript(c.guid, c.id); got != c.want || ok != (c.want != "") {
			t.Errorf("%s %d: got %q", c.guid, c.id, got)
		}
	}
}
