package bind

import (
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/ir"
)

var opaqueKinds = map[ir.OpaqueKind]string{
	ir.OpaqueMember: "member", ir.OpaqueCall: "call", ir.OpaqueNew: "new", ir.OpaqueOperator: "operator", ir.Undecided: "undecided", ir.Unsupported: "unsupported",
}

// opaqueCases holds members of T, the body of a method, and its opaque nodes as kind, name, number of arguments and type.
var opaqueCases = [][3]string{
	{"", "float x = Vendor.Rate;", "member Vendor.Rate/0 float"},
	{"", "var x = Vendor.Tools.Rate;", "member Tools.Rate/0 ?; member Vendor.Tools/0 ?"},
	{"Absent a;", "a.Hit(1, out var b); b.x = 2;", "call Absent.Hit/2 ?; member x/0 ?"},
	{"", "Spawn(health); photonView.Send();", "call T.Spawn/1 ?; member T.health/0 ?; call photonView.Send/0 ?; member T.photonView/0 ?"},
	{"", "var a = new Absent(1) { x = 2 };", "new Absent/1 Absent; member Absent.x/0 ?"},
	{"Absent a;", "int n = a; bool b = a > 1 || a == null;", "operator conversion from Absent to int/1 int; operator operator >/2 bool"},
	{"Absent a;", `string s = "n" + a; object o = a; foreach (int n in a) { }`, ""},
	{"Absent a;", "a.Each(x => x.Go());", "call Absent.Each/1 ?; call Go/0 ?"},
	{"", "var x = Mathf.Max(Vendor.Rate, 1);", "call Mathf.Max/2 ?; member Vendor.Rate/0 ?"},
	{"void F(int a) {} void F(float a) {}", "F(Vendor.Rate);", "unsupported T.F/1 void; member Vendor.Rate/0 ?"},
	{"void F(float a) {}", "F(Vendor.Rate);", "member Vendor.Rate/0 float"},
	{"int n; ref int R() => ref n;", "R() = 1;", "unsupported /1 int"},
	{"", "int x = = 1;", "unsupported /0 ?"},
	{"int broken broken;", "broken = 1;", "unsupported /0 ?"},
	{"", "\n#if STEAM\nint a = 1;\n#endif\n", "undecided /0 bool"},
	{"\n#if STEAM\nint a = 1;\n#else\nint a = 2;\n#endif\n", "", ""},
	{`[System.Diagnostics.Conditional("UNITY_EDITOR")] void Log(int a) {}`, "Log(Vendor.Rate);", ""},
	{`[System.Diagnostics.Conditional("STEAM")] void Log() {}`, "Log();", "undecided /0 bool"},
}

func TestWhatHasNoSourceIsOpaque(t *testing.T) {
	for _, c := range opaqueCases {
		var found []string
		for _, x := range nodesOf[*ir.Opaque](bound(t, "class T : Networked { void Test() { "+c[1]+" } "+c[0]+" }").Body) {
			found = append(found, fmt.Sprintf("%s %s/%d %s", opaqueKinds[x.Kind], x.Name, len(x.Args), x.Of))
		}
		if got := strings.Join(found, "; "); got != c[2] {
			t.Errorf("%s\ngot  %s\nwant %s", c[1], got, c[2])
		}
	}
}

func TestAMemberUnderASymbolMayBeAbsent(t *testing.T) {
	for source, wantCalls := range map[string]int{
		"class B { public virtual int Test() => 1; } class T : B {\n#if STEAM\npublic override int Test() => 2;\n#endif\n}": 1,
		"class T {\n#if STEAM\nint Test() => 1;\n#else\nint Test() => 2;\n#endif\n}":                                        0,
	} {
		body := bound(t, source).Body
		if len(nodesOf[*ir.Opaque](body)) != 1 || len(nodesOf[*ir.Return](body)) != 2 || len(nodesOf[*ir.Call](body)) != wantCalls {
			t.Errorf("want an undecided choice of two results in %s", source)
		}
	}
}

func TestNestedOverloadsEnd(t *testing.T) {
	code := "0"
	for n := range 40 {
		code = fmt.Sprintf("F(x%d => %s)", n, code)
	}
	body := bound(t, "class T { int F(Func<int, int> f) => 0; int F(Func<long, int> f) => 0; void Test() { "+code+"; } }").Body
	if len(nodesOf[*ir.Opaque](body)) == 0 {
		t.Error("2^40 meanings cannot all have been tried")
	}
}

func FuzzBind(f *testing.F) {
	for _, c := range typingCases {
		f.Add(typingFrame + c[0] + "; } }")
	}
	for _, c := range overloadCases {
		f.Add(overloadFrame + c[0] + " void Test() { " + c[1] + "; } }")
	}
	for _, c := range opaqueCases {
		f.Add("class T : Networked { void Test() { " + c[1] + " } " + c[0] + " }")
	}
	f.Fuzz(func(t *testing.T, source string) {
		b := binderOf(source)
		for _, function := range functionsOf(b, b.universe.Types()) {
			for _, x := range nodesOf[ir.Expr](function.Body) {
				if isProvisional(x) || x.Type() == nil {
					t.Errorf("a %T is left in line %d", x, x.Line())
				}
			}
		}
	})
}
