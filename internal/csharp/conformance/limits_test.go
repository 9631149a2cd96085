package conformance

import (
	"runtime"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

const runawayFrame = usings + `
class Grow<T> { public static int Deeper() => Grow<Grow<T>>.Deeper(); }
class Loop { public Loop Next = new Loop(); }
class Echo { public override string ToString() => $"{this}"; public override bool Equals(object o) => Equals(o, new Echo()); public int P => P; }
record Chain(Chain Left, Chain Right);
static class A {
	static bool Coin => new Random().Next() > 0;
	static int Wide<T>() => Wide<(T, T)>();
	static IEnumerable<int> Nest() { foreach (int n in Nest()) yield return n; }
	static int Fib(int n) => n < 2 ? n : Fib(n - 1) + Fib(n - 2);
	static object Run() { BODY }
}`

func runaways() []string {
	return []string{
		"while (true) { }",
		"again: goto again;",
		"for (long n = 0; n >= 0; n++) { } return 0;",
		"while (true) try { throw new Exception(); } catch { }",
		"while (true) if (Coin) continue;",
		"again: if (Coin) goto again; else goto again;",
		"return Run();",
		"return Fib(60);",
		"try { return Run(); } finally { Run(); }",
		"return Nest().First();",
		"return new Loop();",
		"return new Echo().P;",
		"return new Echo().ToString();",
		"return new Echo().Equals(new Echo());",
		"return Grow<int>.Deeper();",
		"return Wide<int>();",
		"return new long[int.MaxValue];",
		"return new int[100000, 100000, 100000];",
		"return new List<int>(2000000000);",
		"return new string('x', int.MaxValue);",
		"return \"\".PadLeft(int.MaxValue);",
		"return $\"{1,2000000000}\";",
		"return 1.ToString(\"D999999999\");",
		"var s = \"ab\"; while (true) s += s;",
		"var s = \"aaaa\"; while (true) s = s.Replace(\"a\", s);",
		"var s = \"{0}{0}\"; while (true) s = string.Format(s, s);",
		"var s = new string('é', 1000000); while (true) s.ToUpper().Split('x').Length.CompareTo(s[s.Length - 1]);",
		"var all = new List<int[]>(); while (true) all.Add(new int[1000]);",
		"var all = new List<int> { 1 }; while (true) all.AddRange(all);",
		"var all = new Dictionary<long, int>(); for (long n = 0; ; n++) all[n << 32] = 0;",
		"return Enumerable.Range(0, int.MaxValue).ToList();",
		"Action a = () => { }; while (true) a += a;",
		"Chain a = null, b = null; for (int i = 0; i < 99; i++) { a = new Chain(a, a); b = new Chain(b, b); } return a == b;",
		"object a = 1, b = 1; for (int i = 0; i < 100000; i++) { a = (a, 1); b = (b, 1); } return a.Equals(b);",
	}
}

// What is allocated in all bounds both the memory in use and, with no clock, the time.
func TestRunawayCodeEndsInAnUnknown(t *testing.T) {
	const mostBytes = 1 << 30
	for _, body := range runaways() {
		t.Run(body, func(t *testing.T) {
			program := load(t, map[string]string{"A.cs": strings.Replace(runawayFrame, "BODY", body, 1)})
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			got := program.NewMachine(interp.Options{}).Run(interp.Request{Member: member(program, "A", "Run")}).Value
			runtime.ReadMemStats(&after)
			if got.Unknown() == nil || after.TotalAlloc-before.TotalAlloc > mostBytes {
				t.Errorf("unknown is %v, after allocating %d MB", got.Unknown(), (after.TotalAlloc-before.TotalAlloc)>>20)
			}
		})
	}
}

// FuzzRun runs every method of any source, which need not compile, with unknown arguments. Nothing may panic.
func FuzzRun(f *testing.F) {
	tables, _ := readTables(f)
	for _, table := range tables {
		declarations, _, _ := strings.Cut(strings.Join(table.lines, "\n"), "-- cases --")
		for i := 0; i < len(table.cases); i += 8 {
			f.Add(usings + declarations + "static class Cases { static Func<object> run = () => " + table.cases[i].code + "; static object Run() => run(); }")
		}
	}
	f.Fuzz(func(_ *testing.T, source string) { runEverything(newProgram(syntax.Parse("A.cs", []byte(source)))) })
}

func runEverything(program *interp.Program) {
	for _, class := range program.Universe().Types() {
		for _, method := range class.AllMethods() {
			request := interp.Request{Member: method}
			if !method.Static && method.Kind != types.Constructor {
				request.Object = interp.OfUnknown(class, &interp.Unknown{Reason: "it is hidden"})
			}
			program.NewMachine(interp.Options{}).Run(request)
		}
	}
}
