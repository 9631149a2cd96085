package bind

import (
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/ir"
)

const typingFrame = `enum E : byte { A } class B {} class D : B {} struct Meters { public static implicit operator float(Meters m) => 0; }
	class T : MonoBehaviour { const int K = 1 + 2; byte b; short s; char c; int i; uint u; long l; ulong ul; float f; double d; int? n; E e; bool ok;
	Meters m; B based; D derived; List<(int id, string name)> pairs; Dictionary<string, float> map; Color Color; LayerMask mask;
	static U Id<U>(U u) => u; static U Either<U>(U a, U b) => a; static int Parse(string s) => 0; async System.Threading.Tasks.Task<int> Load() => 1;
	async void Test() { var x = `

// typingCases holds an expression and its type.
var typingCases = [][2]string{
	{"b + b", "int"}, {"c + 1", "int"}, {"u + 1", "uint"}, {"u + K", "uint"}, {"u + -1", "long"}, {"u + i", "long"}, {"u + b", "uint"}, {"ul + 1", "ulong"},
	{"l * f", "float"}, {"f * d", "double"}, {"-u", "long"}, {"~b", "int"}, {"l << i", "long"}, {"b << 1", "int"}, {"b += 1", "byte"}, {"c++", "char"},
	{"e | e", "E"}, {"e - e", "byte"}, {"e + 1", "E"}, {"e == 0", "bool"}, {"~e", "E"}, {`"a" + e`, "string"}, {"m * 2", "float"}, {"mask & 4", "int"},
	{"n + f", "float?"}, {"-n", "int?"}, {"n > 1", "bool"}, {"n ?? 1", "int"}, {"n ?? n", "int?"}, {"n ?? 1L", "long"}, {"derived ?? based", "B"}, {"n ??= 2", "int"},
	{"ok ? 1 : 2f", "float"}, {"ok ? b : 1", "int"}, {"ok ? derived : null", "D"}, {"ok ? derived : based", "B"}, {"ok ? f : throw null", "float"},
	{"i switch { 1 => 1, _ => 2.0 }", "double"}, {"pairs?.Count", "int?"}, {"pairs?[0].name", "string"}, {"new[] { 1, 2L }", "long[]"},
	{"new[,] { { derived }, { null } }", "D[,]"}, {"(i, f).f", "float"}, {"new { i, Twice = f * 2 }.Twice", "float"}, {"Color.red", "Color"}, {"Color.r", "float"},
	{"Vector2.one * 2", "Vector2"}, {"Mathf.Max(1, b)", "int"}, {"Mathf.Max(1, f)", "float"}, {"Math.Abs(s)", "short"}, {"Math.Round(f)", "double"},
	{"Id(pairs)[0].id", "int"}, {"Either(1, f)", "float"}, {"Either(derived, based)", "B"}, {`Either(null, "")`, "string"}, {"GetComponent<T>()", "T"},
	{"pairs.Sum(p => p.id)", "int"}, {"pairs.Sum(p => p.id * f)", "float"}, {"pairs.Max(p => p.name)", "string"}, {"pairs.Average(p => p.id)", "double"},
	{"pairs.Select(p => p.name).Select(Parse).ToList()", "List<int>"}, {"map.ToDictionary(p => p.Value, p => p.Key)", "Dictionary<float, string>"},
	{"pairs.Aggregate(0f, (sum, p) => sum + p.id)", "float"}, {"pairs.GroupBy(p => p.id).Select(g => g.Count()).ToArray()", "int[]"},
	{"pairs.Select(p => { if (ok) return 1; return 2L; }).First()", "long"}, {"(from p in pairs let k = p.id * 2 where k > 1 select k / f).First()", "float"},
	{"map.TryGetValue(\"\", out var found) ? found : 0", "float"}, {"based is D narrow ? narrow : null", "D"}, {"await Load()", "int"},
	{`"abc"[^1]`, "char"}, {`"abc"[1..]`, "string"}, {"sizeof(long)", "int"}, {"nameof(map)", "string"}, {"typeof(List<>)", "Type"},
}

func TestTypesOfExpressions(t *testing.T) {
	for _, c := range typingCases {
		x := lastValue(bound(t, typingFrame+c[0]+"; } }"))
		if got := x.Type().String(); got != c[1] {
			t.Errorf("%s: got %s, want %s", c[0], got, c[1])
		}
		for _, opaque := range nodesOf[*ir.Opaque](x) {
			t.Errorf("%s: %s %s is opaque", c[0], opaque.Name, opaque.Detail)
		}
	}
}

// overloadCases holds the members of T, a call, and the method that C# chooses.
var overloadCases = [][3]string{
	{"void F(long a) {} void F(float a) {}", "F(1)", "T.F(long)"},
	{"void F(double a) {} void F(float a) {}", "F(1L)", "T.F(float)"},
	{"void F(uint a) {} void F(int a) {}", "F((byte)1)", "T.F(int)"},
	{"void F(byte a) {} void F(long a) {}", "F(200)", "T.F(byte)"},
	{"void F(byte a) {} void F(long a) {}", "F(300)", "T.F(long)"},
	{"void F(int? a) {} void F(object a) {}", "F(1)", "T.F(int?)"},
	{"void F(string a) {} void F(object a) {}", "F(null)", "T.F(string)"},
	{"void F(DayOfWeek a) {} void F(object a) {}", "F(0)", "T.F(DayOfWeek)"},
	{"void F(DayOfWeek a) {} void F(object a) {}", "F(1)", "T.F(object)"},
	{"void F(int a) {} void F<U>(U a) {}", "F(1)", "T.F(int)"},
	{"void F(int a) {} void F<U>(U a) {}", "F((short)1)", "T.F<U>(U)"},
	{"void F<U>(List<U> a) {} void F<U>(U a) {}", "F(new List<int>())", "T.F<U>(List<U>)"},
	{"void F<U>(U a) where U : class {} void F(long a) {}", "F(1)", "T.F(long)"},
	{"void F(int a) {} void F(int a, int b = 0) {}", "F(1)", "T.F(int)"},
	{"void F(params int[] a) {} void F(int a, int b = 0) {}", "F(1)", "T.F(int, int)"},
	{"void F(params int[] a) {} void F(int a, params int[] b) {}", "F(1, 2)", "T.F(int, int[])"},
	{"void F(int a, float b) {} void F(int a, int c) {}", "F(b: 1, a: 2)", "T.F(int, float)"},
	{"void F(int a) {} void F(ref int a) {} int n;", "F(ref n)", "T.F(ref int)"},
	{"void F(Func<int> a) {} void F(Func<float> a) {}", "F(() => 1f)", "T.F(Func<float>)"},
	{"void F(Func<long> a) {} void F(Func<float> a) {}", "F(() => 1)", "T.F(Func<long>)"},
	{"void F(Action a) {} void F(Func<int> a) {} int G() => 1;", "F(() => G())", "T.F(Func<int>)"},
	{"void F(Action a) {} void F(Func<int> a) {} void G() {}", "F(G)", "T.F(Action)"},
	{"void F(Vector3 a) {} void F(object a) {}", "F(Vector2.one)", "T.F(Vector3)"},
	{"void Near(double a) {}", "Near(1)", "T.Near(double)"},
	{"public override void Far(double a) {}", "Far(1)", "B.Far(int)"},
	{"public override void Far(double a) {}", "base.Far(1.0)", "B.Far(double)"},
	{"class Inner { public int name; }", "new Hider().Shown()", "B.Shown()"},
	{"void Extended(long a) {}", "this.Extended(1)", "T.Extended(long)"},
	{"void Extended(string a) {}", "this.Extended(1)", "X.Extended(B, int)"},
	{"List<int> list;", "list.Count()", "System.Linq.Enumerable.Count<T>(IEnumerable<T>)"},
	{"void F(Absent a) {} void F(int a) {} Absent x;", "F(x)", "T.F(Absent)"},
	{"void F(int a, string b) {} void F(float a, int b) {}", `F(Absent.Member, "")`, "T.F(int, string)"},
}

const overloadFrame = `class B { public void Near(int a) {} public void Far(int a) {} public virtual void Far(double a) {} public void Shown() {} }
	class Hider : B { new void Shown() {} } static class X { public static void Extended(this B b, int a) {} } class T : B { `

func TestOverloadResolution(t *testing.T) {
	for _, c := range overloadCases {
		x := lastValue(bound(t, overloadFrame+c[0]+" void Test() { "+c[1]+"; } }"))
		if chosen, ok := x.(*ir.Call); !ok || chosen.Method.Signature() != c[2] {
			t.Errorf("%s among %s: got %+v, want %s", c[1], c[0], x, c[2])
		}
	}
}

func TestUserConversionsTakeTheNearestOperator(t *testing.T) {
	const frame = `struct S { public static implicit operator S(long a) => default; public static implicit operator S(double a) => default;
		public static implicit operator int(S s) => 0; public static explicit operator byte(S s) => 0; } class T { void Test(S s) { `
	for statement, want := range map[string]string{
		"S x = 1": "long to S", "S x = 1f": "double to S", "S? x = 1": "long to S", "float x = s": "S to int", "var x = (byte)s": "S to byte",
		"var x = (short)s": "S to byte", "var x = (sbyte)s": "S to int",
	} {
		calls := nodesOf[*ir.Call](bound(t, frame+statement+"; } }").Body)
		if len(calls) != 1 || calls[0].Method.Params[0].Type.String()+" to "+calls[0].Of.String() != want {
			t.Errorf("%s: got %+v, want %s", statement, calls, want)
		}
	}
}
