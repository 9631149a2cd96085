package syntax

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/diag"
)

// names lists declarations, each with its presence in the editor and in a player unless both are Always.
func names(f *File) string {
	var words []string
	for m := range f.Members() {
		d := m.Declaration()
		word := d.Name
		if d.InEditor != Always || d.InPlayer != Always {
			word += fmt.Sprintf(":%c%c", "-?+"[d.InEditor], "-?+"[d.InPlayer])
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

var declarationCases = []struct{ name, source, want string }{
	{"braces in text", "class A { void F() { var s = \"}\\\"\" + @\"\\\"\"}\" + '}' + '\\'' + $\"{{{(x ? \"}\" : y)} {d:h'h}\"; /* } */ // }\n} int a; }", "A F a"},
	{"every kind of member", `class A : I { event Action E, F; event Action G { add {} remove {} } int this[int i] => i; A() : base(1) {} ~A() {}
		static A operator >>(A a, int b) => a; static bool operator true(A a) => true; static implicit operator int(A a) => 1;
		int I<int>.P { get; } T M<[X] T>(this T t, params int[] p) where T : class, I<T>, new() => t; (int a, int b) Pair() => (1, 2);
		delegate ref int D<in T>(T t); delegate*<int, void> p; int Q { get; private set; } = 3; fixed int b[4]; async async; }`,
		"A E F G this A A >> true implicit P M Pair D p Q b async"},
	{"commas in initializers", "class A { object a = new D<int, string>(), b = 1 < 2, c = 2 > 1, d = from x in y orderby x, x select x, e; }", "A a b c d e"},
	{"records and namespaces", "global using X; [assembly: Y] namespace N.M; record B(int X); record struct R(int X) : B(X) { int a; }", "B R a"},
	{"old Mac line ends", "class A { // one\rint a;\r}", "A a"},
	{"mixed line ends", "class A {\r\n// one\rint a; // two\u2029int b; // three\u2028int c; // four\u0085int d;\n}", "A a b c d"},
	{"editor and player", "class A {\n#if UNITY_EDITOR\nint a;\n#else\nint b;\n#endif\n#if DEBUG\nint c;\n#endif\n}", "A a:+- b:-+ c:?-"},
	{"undecided symbols", "class A {\n#if X\nint a;\n#elif !UNITY_EDITOR\nint b;\n#endif\nint c; }", "A a:?? b:-? c"},
	{"presence is within the type", "#if X\nclass A { int a; }\n#endif", "A:?? a"},
	{"define and undef", "#define X\n#undef Y\nclass A {\n#if X && !(Y || false) // note\nint a;\n#elif Z\nint b;\n#endif\n}", "A a"},
	{"a branch in an initializer", "class A { int a, b =\n#if X\n1;\n#else\n2;\n#endif\n}", "A a b:?? b:??"},
	{"a branch in a body", "class A { void F() {\n#if X\nif (a) {\n#else\nif (b) {\n#endif\n} } int a; }", "A F a"},
	{"counting that differs", "enum E { A,\n#if X\nB,\n#endif\nC, D = 5, F }", "E A B:?? C:?? C:?? D F"},
}

func TestDeclarations(t *testing.T) {
	for _, c := range declarationCases {
		t.Run(c.name, func(t *testing.T) {
			f := Parse("A.cs", []byte(c.source))
			if _, errs := parseAll(f); names(f) != c.want || f.Diagnostics != nil || errs != nil {
				t.Errorf("got %s with %v %v\nwant %s", names(f), f.Diagnostics, errs, c.want)
			}
		})
	}
}

func TestWhatADeclarationHolds(t *testing.T) {
	f := Parse("A.cs", []byte("using T = X.TooltipAttribute;\nnamespace N.M { class A {\n/// Hi\n[field: T( \"x\" /* y */ )]\npublic static int P { get; } = 1; } }"))
	p := f.Types[0].Members[0].(*Property)
	got := fmt.Sprintln(p.Owner.Scope.Namespace, p.Line, f.LineAt(p.Start), p.Doc, p.Modifiers == Public|Static, p.Attributes[0].Target,
		p.Attributes.Find("Tooltip").Args.Text(), p.Init.Text(), p.Get.Body == nil, p.Set == nil, f.LineText(3))
	if want := "N.M 5 4 /// Hi true field ( \"x\" ) 1 true true /// Hi\n"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestUnknownSyntaxCostsOneDeclaration(t *testing.T) {
	for _, bad := range []string{"public int x y;", "public int x = 1", "?? what { ; }", "public void F(int a", "int P { get; what { } }", "int P => 1"} {
		f := Parse("A.cs", []byte("class A {\npublic int a;\n"+bad+"\npublic int b;\n}"))
		if d := f.Diagnostics; len(d) != 1 || d[0].Code != diag.CSharpSyntax || d[0].Line != 3 || names(f) != "A a b" || !f.Types[0].Damaged {
			t.Errorf("%s: got %s with %v", bad, names(f), d)
		}
	}
}

func TestCountingStopsAtALostEnumMember(t *testing.T) {
	members := Parse("A.cs", []byte("enum E { A, B C; D, F = 1 }")).Types[0].Members
	_, lost := members[1].(*Field).Init.Parse()
	if _, err := members[2].(*Field).Init.Parse(); lost == nil || err != nil {
		t.Errorf("D gives %v, and F %v", lost, err)
	}
}

func TestTruncatedFileKeepsItsMembers(t *testing.T) {
	if f := Parse("A.cs", []byte("class A { int a; void F() { /*")); names(f) != "A a F" || len(f.Diagnostics) != 1 {
		t.Errorf("got %s with %v", names(f), f.Diagnostics)
	}
}

func TestDeepDeclarationsAreRefused(t *testing.T) {
	for _, c := range [][2]string{
		{"", "class A {"}, {"", "namespace A {"}, {"namespace A", ".A"}, {"class A { void F() ", "{"}, {"class A { int a = ", "("},
		{"class A { ", "List<"}, {"class A { int", "[]"}, {"class A { string a = ", `$"{`},
	} {
		f := Parse("A.cs", []byte(c[0]+strings.Repeat(c[1], 100_000)))
		if len(f.Diagnostics) != 1 || f.Diagnostics[0].Code != diag.LimitExceeded || f.Types != nil {
			t.Errorf("%s: diagnostics are %v", c[1], f.Diagnostics)
		}
	}
}

func TestTokensIgnoreLayoutAndWhatNoPlayerCompiles(t *testing.T) {
	texts := func(code string) (all []string) {
		f, _, _ := parseStatements(code)
		for _, token := range f.Tokens(f.Types[0].Members[0].Position()) {
			all = append(all, token.Text)
		}
		return all
	}
	const base = "a(1);\n#if X\nb();\n#endif"
	for code, same := range map[string]bool{
		"a( 1 ) ; // note\r\n#region r\n  #if  X\n/* */b();\n#endif\n#endregion": true,
		"#if UNITY_EDITOR\nit's\n#else\na(1);\n#endif\n#if X\nb();\n#endif":      true,
		"a(2);\n#if X\nb();\n#endif":                                             false,
		"a(1);\n#if X\nc();\n#endif":                                             false,
		"a(1);\n#if Y\nb();\n#endif":                                             false,
		"#if X\na(1);\nb();\n#endif":                                             false,
		"a(1);\n#if X\n#elif true\nb();\n#endif":                                 false,
	} {
		if slices.Equal(texts(code), texts(base)) != same {
			t.Errorf("%q: same should be %v", code, same)
		}
	}
}

func TestMentions(t *testing.T) {
	f := Parse("A.cs", []byte("class A { int speeds; void F() { maxspeed = @speed; } void G() { speed2++; } }"))
	members := f.Types[0].Members
	got := []bool{f.Mentions("speed"), f.Mentions("spee"), members[1].(*Method).Body.Mentions("speed"), members[2].(*Method).Body.Mentions("speed")}
	if !slices.Equal(got, []bool{true, false, true, false}) {
		t.Errorf("got %v", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range declarationCases {
		f.Add(c.source)
	}
	for _, c := range expressionCases {
		f.Add("class A { int a = " + c[0] + "; }")
	}
	for _, c := range statementCases {
		f.Add("class A { void F() {\n" + c[0] + "\n} }")
	}
	f.Fuzz(func(t *testing.T, source string) {
		file := Parse("A.cs", []byte(source))
		for m := range file.Members() {
			file.Tokens(m.Position())
		}
		trees, _ := parseAll(file)
		for _, tree := range trees {
			inspect(tree, func(n Node) bool {
				at := n.Position()
				if at.Start > at.End || int(at.End) > len(file.Source) || int(at.Line) < file.LineAt(at.Start) || int(at.Line) > file.LineAt(at.End) {
					t.Fatalf("%T has the span %v", n, at)
				}
				return true
			})
		}
	})
}
