package interp

import "testing"

func TestArithmetic(t *testing.T) {
	runBodies(t, []bodyCase{
		{"float rounds at each step", `float a = 0.1f; a += 0.2f; return a * 3;`, ``, "0.90000004"},
		{"integer division", `return -damage / 4 + damage % 4;`, ``, "0"},
		{"overflow wraps", `int n = int.MaxValue; return n + damage;`, ``, "-2.147483639e+09"},
		{"checked overflow", `int n = int.MaxValue; return checked(n + damage);`, ``, "? OverflowException"},
		{"cast toward zero", `float f = -damage * 0.39f; return (int)f;`, ``, "-3"},
		{"cast out of range", `float f = damage * 1e20f; return (int)f;`, ``, "? out of its range"},
		{"shift counts wrap", `return damage << 33;`, ``, "20"},
		{"narrow compound", `byte b = 250; b += (byte)damage; return b;`, ``, "4"},
		{"division by zero", `return 1 / (damage - 10);`, ``, "? DivideByZeroException at Game.cs:1"},
		{"nullable", `int? a = null, b = damage; return (a + b ?? -1) + b.Value + a.GetValueOrDefault();`, ``, "9"},
		{"unboxing is exact", `object o = damage; return (long)o;`, ``, "? InvalidCastException"},
	})
}

func TestLanguage(t *testing.T) {
	runBodies(t, []bodyCase{
		{"structs copy", `var a = new P { x = 1 }; var b = a; b.Grow(); return a.x * 10 + b.x;`, `struct P { public int x; public void Grow() => x++; }`, "12"},
		{"struct in an array", `var a = new P[2]; a[1].x = 3; a[1].Grow(); return a[1].x;`, `struct P { public int x; public void Grow() => x++; }`, "4"},
		{"boxed struct keeps changes", `I i = new P(); i.Grow(); i.Grow(); return ((P)i).x;`, `interface I { void Grow(); } struct P : I { public int x; public void Grow() => x++; }`, "2"},
		{"ref and out", `int a = 1; Swap(ref a, out int b); return a * 10 + b;`, `void Swap(ref int a, out int b) { b = a; a = 7; }`, "71"},
		{"virtual and base", `A a = new B(); return a.F();`, `class A { public virtual int F() => 1; } class B : A { public override int F() => base.F() + 5; }`, "6"},
		{"closures per turn", `var fs = new List<Func<int>>(); for (int i = 0; i < 3; i++) { int j = i; fs.Add(() => i * 10 + j); } return fs.Select(f => f());`, ``, "[30 31 32]"},
		{"local recursion", `int F(int n) => n < 2 ? 1 : n * F(n - 1); return F(5);`, ``, "120"},
		{"events", `int n = 0; Action a = () => n++; E += a; E += a; E += () => n *= 10; E -= a; E(); return n;`, `event Action E;`, "10"},
		{"iterators are lazy", `return Count().Where(n => n % 2 == 1).Take(3);`, `IEnumerable<int> Count() { for (int i = 0; ; i++) yield return i; }`, "[1 3 5]"},
		{"leaving foreach disposes", `foreach (var n in G()) break; return damage;`, `IEnumerable<int> G() { try { yield return 1; damage = 1; } finally { damage += 5; } }`, "15"},
		{"catch and finally", `int n = 0; try { try { n = list[7]; } finally { n += 1; } } catch (ArgumentException) { n += 10; } return n;`, ``, "11"},
		{"goto", `int n = 0; again: switch (n) { case 0: n = 5; goto case 1; case 1: n++; goto again; } return n;`, ``, "6"},
		{"two dimensions", `var a = new[,] { { 1, 2, 3 }, { 4, 5, 6 } }; return a[1, 0] + a.GetLength(1);`, ``, "7"},
		{"tuples", `var (a, b) = (1, 2); (a, b) = (b, a); return a * 10 + b;`, ``, "21"},
		{"dictionary", `var d = new Dictionary<string, int> { ["a"] = 1, ["b"] = 2 }; d["a"] += 5; return d.Values;`, ``, "[6 2]"},
		{"statics in order", `return S.a * 100 + S.c;`, `static class S { public static int a = b + 1, b = 2, c = 3; static S() { c *= 2; } }`, "106"},
	})
}

func TestLimits(t *testing.T) {
	runBodies(t, []bodyCase{
		{"endless loop", `int n = 0; while (damage > 0) n++; return n;`, ``, "? limit on steps"},
		{"endless recursion", `return Test();`, ``, "? limit on nested calls"},
		{"huge array", `return new long[int.MaxValue].Length;`, ``, "? limit on steps"},
		{"doubling text", `var s = "ab"; while (true) s += s;`, ``, "? limit on steps"},
		{"endless with doubt", `int n = 0; while (true) if (U.B) n++;`, ``, "? limit on steps"},
		{"unparsed body", `return F();`, `int F() { return 1 +* ; }`, "? cannot be run"},
	})
}
