package interp

import "testing"

func TestCodeThatFinishesLater(t *testing.T) {
	const task = "System.Threading.Tasks.Task"
	runBodies(t, []bodyCase{
		{"before an await", `F(); return damage;`, `async void F() { damage = 1; await ` + task + `.Delay(5); }`, "1"},
		{"after an await", `F(); return damage;`, `async void F() { await ` + task + `.Delay(5); damage = 1; }`, "?"},
		{"an await with no source", `F().Forget(); return damage;`, `async UniTaskVoid F() { await UniTask.Yield(); damage = 1; }`, "?"},
		{"an async lambda", `Action a = async () => { await ` + task + `.Yield(); damage = 1; }; a(); return damage;`, ``, "?"},
		{"an endless async loop", `F(); return list.Count;`, `async void F() { while (true) { damage++; await ` + task + `.Yield(); } }`, "3"},
		{"an async call within another", `F(); return damage;`,
			`async void F() { await G(); damage = 1; } async ` + task + ` G() { await ` + task + `.Yield(); }`, "?"},
		{"a task's result", `return F().Result;`, `async ` + task + `<int> F() { await ` + task + `.Yield(); return 1; }`, "?"},
		{"a coroutine that starts itself", `StartCoroutine(R()); return damage;`, `IEnumerator R() { yield return null; damage++; StartCoroutine(R()); }`, "?"},
		{"which leaves the rest", `StartCoroutine(R()); return list.Count;`, `IEnumerator R() { yield return null; damage++; StartCoroutine(R()); }`, "3"},
		{"a coroutine that is stepped by hand", `var r = R(); r.MoveNext(); r.MoveNext(); return damage;`,
			`IEnumerator R() { damage++; yield return null; damage++; yield return null; damage++; }`, "12"},
		{"a struct's iterator", `var s = new S { n = 2 }; var all = s.All(); s.n = 5; return all.Sum();`,
			`struct S { public int n; public IEnumerable<int> All() { yield return n; } }`, "2"},
	})
}

func TestFirstValuesThatCannotBeHad(t *testing.T) {
	runBodies(t, []bodyCase{
		{"a static constructor that throws", `return M.A;`, `static class M { public static int A = 1; static M() { A = 2; throw new Exception(); } }`, "? Exception"},
		{"a constructor that throws", `return size;`, `int size = 1; T() { size = 4; throw new Exception(); }`, "? Exception"},
		{"a rebuild that throws", `return total;`, `int total; public void OnAfterDeserialize() { total = 1; total = list[9]; }`, "? ArgumentOutOfRange"},
		{"an initializer that captures", `Next(); return Next();`, `static readonly Func<int> Next = Counter(); static Func<int> Counter() { int n = 0; return () => ++n; }`, "2"},
		{"a property with only a getter", `return new P().N + P.M;`, `class P { public int N { get; } public static int M { get; } public P() { N = 3; } static P() { M = 4; } }`, "7"},
		{"a struct's property with only a getter", `return new S(3).N;`, `struct S { public int N { get; } public S(int n) { N = n; } }`, "3"},
		{"a struct that code sets", `return s.n;`, `struct S { internal int n; } S s; void Load() => s.n = 4;`, "? by T.Load"},
		{"a static that its own script starts", `return Level;`, `static int Level = 1; void Awake() => Level = 2;`, "? T.Awake"},
		{"a wider tuple", `(int, int) a = (1, 2); (long, float) b = a; return b.Item2 / 4;`, ``, "0.5"},
		{"a base with no source", `object o = new P(); return o is IDisposable;`, `class P : Vendor { }`, "? no source"},
		{"handed an unknown coroutine", `Vendor.Run(U.B ? R() : null); return damage;`, `IEnumerator R() { yield return null; damage = 1; }`, "?"},
		{"a lambda too long to follow", `int n = 1; Vendor.Run(() => { for (int i = 0; i < 1e6; i++) { } n = 2; }); return n;`, ``, "?"},
		{"a struct in a lambda too long to follow", `var a = new[] { 1 }; Vendor.Run(() => { for (int i = 0; i < 1e6; i++) { } a[0] = 2; }); return a[0];`, ``, "?"},
		{"a method too long to follow", `Vendor.Run(F); return damage;`, `void F() { for (int i = 0; i < 1e6; i++) { } damage = 2; }`, "?"},
	})
}

// Of more than four scripts that touch one field, each is tried first and last.
func TestManyScriptsOfUnsetOrder(t *testing.T) {
	for member, want := range map[string]string{"Sum": "6", "Last": "? order"} {
		g := newGame(t, `class T : MonoBehaviour { static int sum, last; int id; int Sum => sum; int Last => id; void Awake() { sum++; id = ++last; } }`, nil)
		var o *Object
		for range 6 {
			o = g.add("T", 0)
		}
		g.expect(g.Run(g.request(g.Start(State{}, o).State, o, member)), want)
	}
}
