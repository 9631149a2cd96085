package syntax

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

var statementCases = [][2]string{
	{"A<B> c = d, e; a < b;", "(LocalDecl A<B> [(Variable c d) (Variable e)]) (Binary < a b)"},
	{"const int[] a = { 1 }; ref readonly A b = ref c; using var d = e;", "(LocalDecl int[] Const [(Variable a (InitList [1]))]) (LocalDecl A Ref [(Variable b (Unary ref c))]) (LocalDecl var Using [(Variable d e)])"},
	{"(int, int) a; (a, b) = c; a?.F(); await b;", "(LocalDecl (int, int) [(Variable a)]) (Assign (Tuple [a b]) c) (NullConditional a (Call (Selector (Receiver) F))) (Unary await b)"},
	{"if (a) if (b) ; else c();", "(If a (If b (Block) (Call c)))"},
	{"do a(); while (b); for (;;) break;", "(While b (Call a) Do) (For (Jump))"},
	{"for (a = 0, b = 1; c; d(), e()) continue;", "(For [(Assign a 0) (Assign b 1)] c [(Call d) (Call e)] (Jump 1))"},
	{"foreach (var (a, b) in c) ; foreach ((int a, B b) in c) ;", "(Foreach (Tuple [(DeclExpr var a) (DeclExpr var b)]) c (Block)) (Foreach (Tuple [(DeclExpr int a) (DeclExpr B b)]) c (Block))"},
	{"switch (a, b) { case A.B: case C c when d: goto default; default: goto case 1; }", "(Switch (Tuple [a b]) [(Section [(Case (ConstantPattern (Selector A B) A.B)) (Case (TypePattern C c) d)] [(Jump 7)]) (Section [(Case)] [(Jump 6 1)])])"},
	{"try { } catch (A a) when (b) { throw; } catch { } finally { }", "(Try (Block) [(Catch A a b (Block [(Throw)])) (Catch (Block))] (Block))"},
	{"using (A a = b) lock (c) checked { }", "(Guarded using (LocalDecl A [(Variable a b)]) (Guarded lock c (CheckedBlock Checked (Block))))"},
	{"a: goto a;", "(Labeled a (Jump 5 a))"},
	{"T G<T>(int a = 1 + 2) where T : new() => b; void H() => c();", "(LocalFunc G T [(TypeParam T New)] [(Param a int 1 + 2)] (Block [(Jump 2 b)])) (LocalFunc H void (Block [(Call c)]))"},
	{"IEnumerable G() { yield break; }", "(LocalFunc G IEnumerable (Block [(Jump 4)]) Iterator)"},
	{"#if UNITY_EDITOR || DEBUG\na();\n#elif X && false\nb();\n#else\nc();\n#endif", "(Call c)"},
	{"#if X\n// nothing\n#endif\na();", "(Call a)"},
	{"#if UNITY_EDITOR\n#if X\nit's\n#endif\n#endif\na();", "(Call a)"},
	{"#if X || Y\na();\n#endif\nb();", "(If (Undecided X) (Block [(Call b)]) (Block [(Call a) (Call b)]))"},
	{"#if X\nif (a) {\n#endif\nb();\n#if X\n}\n#endif", "(If (Undecided X) (Block [(If a (Block [(Call b)]))]) (Block [(Call b)]))"},
}

func TestStatements(t *testing.T) {
	for _, c := range statementCases {
		f, code, err := parseStatements(c[0])
		if err != nil {
			t.Errorf("%s: %v", c[0], err)
		} else if got := outline(code.Block.Stmts, f.Source); got != "["+c[1]+"]" || code.Iterator {
			t.Errorf("%s\ngot  %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestBodiesThatCannotBeRead(t *testing.T) {
	var manySymbols strings.Builder
	for i := range 30 {
		fmt.Fprintf(&manySymbols, "#if S%d\na();\n#endif\n", i)
	}
	for code, want := range map[string]string{
		"a();\nb c d;":                    "line 3: `c` was not expected",
		"#if X\na(\n#endif\n":             "line 6: `}` was not expected",
		"#if X\nyield break;\n#endif":     "line 1: whether the code is an iterator depends on #if X",
		manySymbols.String():              "line 1: the code depends on too many #if symbols, such as S0",
		"await foreach (var a in b) c();": "line 2: await foreach is not supported",
	} {
		if f, _, err := parseStatements(code); err == nil || err.Error() != want || f.Diagnostics != nil {
			t.Errorf("%.40q: got %v and %v", code, err, f.Diagnostics)
		}
	}
}

func TestDeepCodeCostsItsMember(t *testing.T) {
	for _, c := range [][2]string{
		{"", "("}, {"", "-"}, {"a", "+a"}, {"a", ".a"}, {"a", "?.a"}, {"a", "??a"}, {"", "a="}, {"", "if(a)"}, {"", "a=>"}, {"a is ", "not "},
		{"a is 1", " or 1"}, {"a is ", "("}, {"var", "("}, {"from a in b", " where a"}, {"", "(int)"}, {"new ", "A<"},
		{strings.Repeat("(", 100) + "a", strings.Repeat("+a", 500) + ")"},
	} {
		code := c[0] + strings.Repeat(c[1], 100_000/len(c[1]))
		if _, _, err := parseStatements(code); err == nil || !strings.Contains(err.Message, "nested more than") {
			t.Errorf("%.20s: got %v", c[1], err)
		}
	}
	if _, _, err := parseStatements("F(" + strings.Repeat("a < b, ", 2000) + "c);"); err != nil {
		t.Errorf("a long list of comparisons: %v", err)
	}
}

func TestDefinesReachBodies(t *testing.T) {
	const source = "#define ON\n#if UNITY_EDITOR\n#define CHEAT\n#else\n#undef CHEAT\n#endif\n#if X\n#define DEBUG\n#endif\nclass A { }"
	f := Parse("A.cs", []byte(source))
	for symbol, want := range map[string][2]bool{"ON": {true, true}, "CHEAT": {false, true}, "DEBUG": {}, "UNITY_EDITOR": {false, true}, "UNITY_IOS": {}} {
		if on, decided := f.PlayerSymbol(symbol); [2]bool{on, decided} != want {
			t.Errorf("%s: on is %v and decided is %v", symbol, on, decided)
		}
	}
}

func TestNodesKnowTheirPlace(t *testing.T) {
	f, code, _ := parseStatements("return a\n.B(1)\n+ $@\"\n{c}\";")
	var got []string
	inspect(code.Block.Stmts[0], func(n Node) bool {
		got = append(got, fmt.Sprint(n.Position().Line, " ", strings.ReplaceAll(f.Text(n.Position()), "\n", "")))
		_, isArgument := n.(*Argument)
		return !isArgument
	})
	want := []string{`2 return a.B(1)+ $@"{c}";`, `4 a.B(1)+ $@"{c}"`, "3 a.B(1)", "3 a.B", "2 a", "3 1", `4 $@"{c}"`, "4 ", "5 {c}", "5 c"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
