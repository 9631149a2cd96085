package csharp

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
)

const initializerFrame = `using static K; using System.Linq;
class K { public const int Ten = 10; public static readonly Vector2 V = new(1, 2); public static int Changing = 1, Steady = 2; void Grow() => Changing++; public const int Loop = Loop; }
enum E : byte { A, B = 4, C, D = B | C << 1 }
[Flags] enum F { None, X, Y, All = ~None }
[Serializable] class P { public int n = 7; public string s; public P() {} public P(int n, string s = "d") { this.n = n; this.s = s; } }
class A { public %s a = %s; }`

// initializerCases holds a type, an initializer and its value.
var initializerCases = [][3]string{
	{"int", "7 / 2 + -7 % 4", "0"}, {"float", "7 / 2", "3"}, {"float", "1f / 3", "0.33333334"}, {"float", ".5e1F", "5"},
	{"double", "0.1f", "0.10000000149011612"}, {"double", "0.1 + 0.2", "0.30000000000000004"},
	{"int", "(int)-2.9f", "-2"}, {"int", "(Ten) - 1", "9"}, {"int", "1 << 33 | 0b100 ^ 0x1_0", "22"}, {"int", "-8 >> 1", "-4"},
	{"int", "-8 >>> 28", "15"}, {"uint", "~0u", "4294967295"}, {"int", "unchecked((int)0xFFFFFFFF)", "-1"},
	{"ulong", "ulong.MaxValue", "18446744073709551615"}, {"long", "long.MinValue", "-9223372036854775808"}, {"int", "-2147483648", "-2147483648"},
	{"char", `'\n'`, "10"}, {"int", "'a' + 1", "98"}, {"bool", "Ten >= 10 && !false", "true"}, {"float", "(Ten > 3 ? 1 : 2f) / 2", "0.5"},
	{"float", "float.MaxValue", "3.4028235e+38"}, {"float", "-Mathf.Infinity", `"-Infinity"`}, {"float", "Mathf.Deg2Rad", "0.017453292"},
	{"float", "Mathf.Rad2Deg", "57.29578"}, {"float", "Mathf.Sqrt(4)", "2"}, {"float", "K.V.y", "2"},
	{"string", `"a\t\u00e9\x41\uD83D\uDE80" + Ten + 'c'`, `"a\téA🚀10c"`}, {"string", `@"a\""b"`, `"a\\\"b"`}, {"string", "nameof(K.Ten)", `"Ten"`},
	{"string", `$"{{{Ten}}}"`, `"{10}"`}, {"string", "\"\"\"\n  a\n   b\n  \"\"\"", `"a\n b"`}, {"string", "null", `""`}, {"string", "string.Empty", `""`},
	{"E", "E.C", "C"}, {"int", "(int)E.D", "14"}, {"E", "(E)9", "9"}, {"E", "default", "A"}, {"F", "F.All & ~F.X & (F)3", `["Y"]`},
	{"KeyCode", "(KeyCode)119", "W"}, {"int", "(int)KeyCode.LeftShift", "304"}, {"int", "(int)KeyCode.Joystick8Button19", "509"},
	{"KeyCode", "KeyCode.LeftMeta", "LeftCommand"}, {"UnityEngine.AddressableAssets.AssetReferenceSprite", `new("ab")`, `{"m_AssetGUID": "ab"}`},
	{"Vector3", "Vector3.up * 2 + new Vector3(1, 0)", `{"x": 1, "y": 2, "z": 0}`}, {"Vector3", "V", `{"x": 1, "y": 2, "z": 0}`},
	{"Vector2", "0.5f * Vector3.one", `{"x": 0.5, "y": 0.5}`}, {"Vector2", "new(y: 1, x: 2)", `{"x": 2, "y": 1}`},
	{"Quaternion", "Quaternion.identity", `{"x": 0, "y": 0, "z": 0, "w": 1}`}, {"Color", "new Color32(255, 0, 51, 255)", `{"r": 1, "g": 0, "b": 0.2, "a": 1}`},
	{"Color32", "Color.red", `{"serializedVersion": 2, "rgba": 4278190335}`}, {"LayerMask", "~0", `{"serializedVersion": 2, "m_Bits": 4294967295}`},
	{"int[]", "new int[3]", "[0, 0, 0]"}, {"float[]", "{ 1, 2.5f, }", "[1, 2.5]"}, {"string[]", "new string[1]", `[""]`}, {"int[]", "new[] { 1 }", "[1]"},
	{"List<int>", "new List<int>()", "[]"}, {"List<int>", "new()", "[]"}, {"List<int>", "new List<int>() { 3 }", "[3]"},
	{"List<int>", "new List<int>(8)", "[]"}, {"List<E>", "new() { E.A }", `["A"]`}, {"List<int>", "null", "[]"}, {"int[]", "[1, 2]", "[1, 2]"},
	{"int[]", "Array.Empty<int>()", "[]"}, {"int[]", "{ 1, F(2, 3), 4 }", "[1, null, 4]"},
	{"P", "null", `{"n": 7, "s": ""}`}, {"P", `new P { s = "x" }`, `{"n": 7, "s": "x"}`}, {"P[]", "{ new(1), null }", `[{"n": 1, "s": "d"}, {"n": 7, "s": ""}]`},
	{"int", "Steady", "2"}, {"int", "Changing", "unknown"}, {"int", "Loop", "unknown"}, {"int", "1 / 0", "unknown"}, {"float", "Random.value", "unknown"},
	{"string", `"a".ToUpper() + 1.5f`, `"A1.5"`}, {"int", "Enumerable.Range(1, Ten).Sum(n => n * n)", "385"},
	{"int[]", "new int[2000000000]", "unknown"},
	{"Vector2", "new Vector2(1, Time.time)", `{"x": 1, "y": null}`}, {"LayerMask", `LayerMask.GetMask("a")`, `{"serializedVersion": 2, "m_Bits": null}`},
}

func TestInitializers(t *testing.T) {
	for _, c := range initializerCases {
		got := indexOf(t, "A.cs", fmt.Sprintf(initializerFrame, c[0], c[1])).Script("A.cs").Field("a").Absent()
		if got.String() != c[2] {
			t.Errorf("%s a = %s: got %s, want %s", c[0], c[1], got, c[2])
		}
		if got.Kind() == value.Unknown && !strings.Contains(got.Reason(), c[1]) {
			t.Errorf("the reason %q does not quote %s", got.Reason(), c[1])
		}
	}
}

func TestDoublingInitializersAreCutOff(t *testing.T) {
	source := `[Serializable] class N { public N[] n; } class A { const string S0 = "x"; static readonly N N0 = new N();`
	for n := range 60 {
		source += fmt.Sprintf("const string S%d = S%d + S%[2]d; static readonly N N%[1]d = new N { n = new[] { N%[2]d, N%[2]d } };", n+1, n)
	}
	class := indexOf(t, "A.cs", source+"public string s = S60; public N n = N60; public int after = 1; }").Script("A.cs")
	unknowns := 0
	class.Field("n").Absent().Find(value.Unknown, func(string, value.Value) { unknowns++ })
	if class.Field("s").Absent().Kind() != value.Unknown || unknowns == 0 || class.Field("after").Absent().Int() != 1 {
		t.Error("want the two doubling fields unknown, and the next one read")
	}
}

// numbersIn lists the numbers under the given names, at any depth.
func numbersIn(v value.Value, names string) string {
	if v.Kind() == value.Unknown {
		return "unknown "
	}
	var text strings.Builder
	for _, m := range v.Members() {
		if m.Value.IsNumber() && slices.Contains(strings.Fields(names), m.Name) {
			text.WriteString(m.Value.String() + " ")
		}
		text.WriteString(numbersIn(m.Value, names))
	}
	return text.String()
}

func TestCurveInitializers(t *testing.T) {
	const curve, minMax = "AnimationCurve", "ParticleSystem.MinMaxCurve"
	const slopes, modes = "time value inSlope outSlope", "m_Mode m_CurveMultiplier value m_ConstantMin m_ConstantMax"
	for _, c := range [][4]string{
		{curve, "AnimationCurve.Linear(0, 1, 2, 0)", slopes, "0 1 0 -0.5 2 0 -0.5 0"},
		{curve, "AnimationCurve.Linear(1, 2, 1, 3)", slopes, "1 2 0 0"},
		{curve, "AnimationCurve.Constant(0, 2, 5)", slopes, "0 5 0 0 2 5 0 0"},
		{curve, "AnimationCurve.EaseInOut(0, 1, 2, 3)", slopes, "0 1 0 0 2 3 0 0"},
		{curve, "new(new Keyframe(0, 1), new Keyframe(.5f, 2, 3, 4))", slopes, "0 1 0 0 0.5 2 3 4"},
		{curve, "new AnimationCurve(new Keyframe[] { new(1, 2) })", slopes, "1 2 0 0"},
		{curve, "new AnimationCurve(new Keyframe(0, 1, 0, 0, .1f, .2f))", "weightedMode inWeight outWeight", "3 0.1 0.2"},
		{curve, "new AnimationCurve()", "time m_PostInfinity", "2"},
		{curve, "new AnimationCurve(new Keyframe(Now(), 1))", slopes, "unknown 1 0 0"},
		{curve, "new AnimationCurve(new Keyframe(1, 5), new Keyframe(0, 7))", "time value", "0 7 1 5"},
		{curve, "new AnimationCurve(new Keyframe(0, 1)) { postWrapMode = WrapMode.Loop }", "m_PostInfinity", "1"},
		{minMax, "5", modes, "0 0 0 5"},
		{minMax, "new(1, 2)", modes, "3 0 1 2"},
		{minMax, "new(2, AnimationCurve.Constant(0, 1, 7))", modes, "1 2 7 7 0 0"},
		{minMax, "new(2, Curve())", modes, "unknown"},
	} {
		got := indexOf(t, "A.cs", fmt.Sprintf(initializerFrame, c[0], c[1])).Script("A.cs").Field("a").Absent()
		if text := strings.TrimSpace(numbersIn(got, c[2])); text != c[3] {
			t.Errorf("%s: got %s, want %s", c[1], text, c[3])
		}
	}
}

func TestVastDefaultsAreUnknown(t *testing.T) {
	var source strings.Builder
	for n := range 9 {
		fmt.Fprintf(&source, "[Serializable] class C%d { public C%d a, b, c, d, e, f, g, h; }", n, n+1)
	}
	class := indexOf(t, "A.cs", source.String()+"[Serializable] class C9 {} class A { public C0 vast; public C8 small; }").Script("A.cs")
	if class.Field("vast").Absent().Kind() != value.Unknown || class.Field("small").Absent().Len() != 8 {
		t.Error("want only the first field unknown")
	}
}

func TestAttributeAliases(t *testing.T) {
	class := indexOf(t, "A.cs", `using SF = UnityEngine.SerializeField; using WasAttribute = UnityEngine.Serialization.FormerlySerializedAsAttribute;
		class A { [SF, Was("old")] int a; }`).Script("A.cs")
	if a := class.Field("a"); a == nil || !slices.Equal(a.FormerKeys, []string{"old"}) {
		t.Errorf("got %+v", a)
	}
}
