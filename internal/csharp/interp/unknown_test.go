package interp

import "testing"

func TestUnknownConditions(t *testing.T) {
	runBodies(t, []bodyCase{
		{"sides differ", `int n = 1; if (U.B) n = 2; return n;`, ``, "? a `given` entry for Random.value"},
		{"sides agree", `int n; if (U.B) n = damage; else n = 10; return n;`, ``, "10"},
		{"untouched survives", `int n = 1, k = 2; if (U.B) k = 3; return n;`, ``, "1"},
		{"early return differs", `if (U.B) return 1; return 2;`, ``, "? Random.value"},
		{"early return agrees", `if (U.B) return damage; damage = 3; return 10;`, ``, "10"},
		{"callee returns early", `F(); return damage;`, `void F() { if (U.B) return; damage = 3; }`, "? Random.value"},
		{"and false", `return U.B && damage < 0;`, ``, "false"},
		{"right side may run", `bool b = U.B || ++damage > 0; return damage;`, ``, "?"},
		{"switch", `int n = 0, k = 0; switch (U.I) { case 1: n = 1; k = 4; break; default: k = 4; break; } return new[] { k };`, ``, "[4]"},
		{"struct by field", `var v = new Vector2(1, 2); if (U.B) v.x = 5; return v.y;`, ``, "2"},
		{"objects made alike", `var p = U.B ? new P { x = 1, y = 2 } : new P { x = 1, y = 3 }; return p.x;`, `class P { public int x, y; }`, "1"},
		{"objects made unlike", `var p = U.B ? new P { x = 1, y = 2 } : new P { x = 1, y = 3 }; return p.y;`, `class P { public int x, y; }`, "?"},
		{"one object for two", `P a, b; if (U.B) a = b = new P(); else { a = new P(); b = new P(); } a.x = 1; b.x = 2; return a.x;`, `class P { public int x; }`, "?"},
		{"may throw", `if (U.B) throw new Exception(); return 1;`, ``, "? throws Exception"},
		{"may be caught", `try { int n = 1 / U.I; return 1; } catch { return 2; }`, ``, "?"},
		{"finally on every path", `try { if (U.B) return F(); } finally { damage = 4; } return 1;`, `int F() => 1;`, "1"},
		{"runaway recursion", `F(U.I); return damage;`, `int F(int n) => n < 1 ? 0 : F(n - 1) + F(n - 2);`, "10"},
	})
}

func TestEveryCauseHasACodeForExports(t *testing.T) {
	for cause := range Stored {
		if (&Unknown{Code: cause}).Why().Code == "" {
			t.Errorf("cause %d has no code", cause)
		}
	}
}

func TestUnknownLoops(t *testing.T) {
	runBodies(t, []bodyCase{
		{"count", `int n = 0; for (int i = 0; i < U.I; i++) n++; return n;`, ``, "? Random.Range"},
		{"invariant", `int n = 5; while (U.B) n = 5; return n;`, ``, "5"},
		{"change arrives late", `int a = 0, b = 0, c = 0; while (U.B) { c = b; b = a; a = 1; } return c;`, ``, "?"},
		{"break", `int n = 0; for (int i = 0; i < 3; i++) { if (U.B) break; n++; } return n;`, ``, "?"},
		{"continue", `int n = 0; for (int i = 0; i < 3; i++) { n++; if (U.B) continue; damage = 0; } return n;`, ``, "3"},
		{"endless until break", `int n = 0; while (true) { if (U.B) break; n++; } return damage;`, ``, "10"},
		{"late in an endless loop", `int n = 0; while (true) { if (U.B) break; if (++n == 500) damage = 0; } return damage;`, ``, "?"},
		{"new object forgotten on each turn", `while (U.B) Vendor.Fill(new int[1]); return damage;`, ``, "10"},
		{"filter", `return list.Where(n => U.B).Sum();`, ``, "?"},
		{"list survives a filter", `list.Where(n => U.B).ToList(); return list.Sum();`, ``, "6"},
		{"sorting an unknown array", `Array.Sort(U.B ? new[] { 1 } : new[] { 3, 2 }, (a, b) => a - b); return damage;`, ``, "10"},
		{"ordering a list of unknown length", `if (U.B) list.Add(4); list.OrderBy(n => -n).ToList(); return damage;`, ``, "10"},
		{"sorting a list of unknown length", `if (U.B) list.Add(4); list.Sort(); return damage;`, ``, "10"},
		{"first of a sorted list of unknown length", `if (U.B) list.Add(0); list.Sort(); return list[0];`, ``, "?"},
		{"maybe added", `if (U.B) list.Add(4); return list.Count;`, ``, "?"},
	})
}

func TestWhatUnfollowedCodeChanges(t *testing.T) {
	const other = `static T Other => FindObjectOfType<T>();`
	runBodies(t, []bodyCase{
		{"may be this object", `Other.damage = 3; return damage;`, other, "? T.damage may be changed"},
		{"written again", `Other.damage = 3; damage = 4; return damage;`, other, "4"},
		{"made afterwards", `P p = U.B ? new P() : null; p.x = 3; return new P().x;`, `class P { public int x; }`, "0"},
		{"either list", `var a = new List<int>(); (U.B ? a : list).Add(1); return a.Count;`, ``, "?"},
		{"its list", `Other.list.Clear(); return list.Count;`, other, "?"},
		{"its list, held in a local", `var held = list; Other.list.Clear(); return held.Count;`, other, "?"},
		{"in an array of unknown length", `new[] { list }.Where(_ => U.B).ToArray()[0].Add(1); return list.Count;`, ``, "?"},
		{"unknown index", `var a = new[] { 1, 2 }; a[U.I] = 5; return a[0];`, ``, "?"},
		{"either delegate", `Action a = () => damage = 1, b = () => { }; (U.B ? a : b)(); return damage;`, ``, "?"},
		{"delegate set elsewhere", `act(); return damage;`, `Action act; void Arm() { act = () => damage *= 2; }`, "?"},
		{"no source, handed a list", `Vendor.Shuffle(list); return list[0];`, ``, "? Vendor.Shuffle"},
		{"no source, handed this", `Vendor.Load(this); return damage;`, ``, "? Vendor.Load"},
		{"no source, handed a lambda", `Vendor.Tween(() => damage++); return damage;`, ``, "?"},
		{"no source, handed a number", `Vendor.Log(damage); return damage;`, ``, "10"},
		{"no source, as a type argument", `IEnumerable<float> all = list.Select(n => Vendor.Half(n)); return all.Count();`, ``, "3"},
		{"no source, tested as a type argument", `object all = list.Select(n => Vendor.Half(n)); return all is IEnumerable<float>;`, ``, "? has no source"},
		{"no source, gives it back", `var t = Vendor.Pool.Next; t.damage *= 2; return damage;`, ``, "? T.damage may be changed"},
		{"no source, a namesake", `VendorGun gun = Vendor.Next(); gun.damage = 2; return damage;`, ``, "10"},
		{"assigned as dynamic", `dynamic d = this; d.damage = 3; return damage;`, ``, "?"},
		{"called as dynamic", `dynamic d = this; d.Zero(); return damage;`, `public void Zero() => damage = 0;`, "?"},
		{"a struct's own method", `aim = new Vector2(3, 4); Other.aim.Normalize(); return aim.x;`, other + `public Vector2 aim;`, "? T.aim may be changed"},
		{"no source, out", `int n = 1; Vendor.Get(out n); return n;`, ``, "?"},
		{"a message", `Other.SendMessage("Zero"); return damage;`, other + `void Zero() => damage = 0;`, "? T.Zero"},
		{"a call by name", `Other.Invoke("Zero", 1); return damage;`, other + `void Zero() => damage = 0;`, "? T.Zero"},
		{"logging", `Debug.Log(list, this); return list.Count + damage;`, ``, "13"},
		{"too long a detour", `Other.Spin(); return damage;`, other + `void Spin() { for (int i = 0; i < 1e6; i++) { } damage = 1; }`, "? T.Spin"},
		{"harmless detour", `Other.Spin(); return damage;`, other + `void Spin() { for (int i = 0; i < 1e6; i++) { } }`, "10"},
		{"coroutine", `StartCoroutine(Later()); return damage;`, `IEnumerator Later() { yield return null; damage = 1; }`, "?"},
	})
}

func TestFieldsThatAreNotStored(t *testing.T) {
	runBodies(t, []bodyCase{
		{"set elsewhere", `return level;`, `int level; void SetLevel(int n) => level = n;`, "? by T.SetLevel at Game.cs:1"},
		{"set through a property", `return level;`, `int level; int Level { set => level = value; } void Load() => Level = 3;`, "? by T.Load"},
		{"only added to", `return bonus;`, `int bonus; int Bonus { get => bonus; set => bonus = value; } void Buff() => Bonus += 2;`, "0"},
		{"only reset", `return bonus;`, `int bonus; void Clear() => bonus = 0;`, "0"},
		{"has an initializer", `return factor;`, `float factor = 1.5f; void Set(float f) => factor = f;`, "1.5"},
		{"from the constructor", `return size;`, `int size; T() { size = 4; }`, "4"},
		{"made on first use", `if (cache == null) cache = new[] { damage }; return cache[0];`, `int[] cache;`, "10"},
		{"singleton", `return M.Instance.Factor;`, `class M : MonoBehaviour { public static M Instance; public float Factor { get; set; } void Awake() => Instance = this; }`, "? `given` entry for M.Factor"},
		{"plain singleton", `return M.Instance.gold;`, `class M { public static readonly M Instance = new M(); public int gold; void Load(int n) => gold = n; }`, "? by M.Load"},
		{"static that a script starts", `return M.Level;`, `class M : MonoBehaviour { public static int Level = 1; void Start() => Level = U.I; }`, "? by M.Start"},
		{"static that a script loads", `return M.Level;`, `class M : MonoBehaviour { public static int Level = 1; void Awake() => Load(); void Load() => Level = U.I; }`, "? by M.Load"},
		{"static that a handler sets", `return M.Level;`, `class M : MonoBehaviour { public static int Level = 1; Action a; void Awake() => a = Up; void Up() => Level = 2; }`, "1"},
		{"set when another script starts", `return factor;`, `float factor = 1; void Set(float f) => factor = f; class M : MonoBehaviour { T t; void Start() => t.Set(2); }`, "? by T.Set"},
		{"set only in a subclass", `return level;`, `int level; class Sub : T { void Up() => level = 2; }`, "0"},
		{"static that a script fills", `return M.All.Count;`, `class M : MonoBehaviour { public static readonly List<int> All = new List<int>(); void Awake() => All.Add(2); }`, "? by M.Awake"},
		{"static set on loading", `return M.F;`, `class M { public static float F = 1; [RuntimeInitializeOnLoadMethod] static void Init() => F = 4; }`, "? by M.Init"},
		{"rebuilt on loading", `return total;`, `int total; public void OnAfterDeserialize() => total = list.Sum();`, "6"},
	})
}

func TestGiven(t *testing.T) {
	const source = `class One<T> : MonoBehaviour { public static T Instance; void Awake() => Instance = default; void Set(T t) => Instance = t; }
		class Stats : One<Stats> { public float factor; public float Doubled => factor * 2; }
		class T : MonoBehaviour { const int Base = 2, Twice = Base * 2;
			float Field => Stats.Instance.Doubled; float Method => Random.Range(1f, 2f); bool Absent => Stats.Instance is null;
			float Foreign { get { float n = 2 * Vendor.Config.Speed; n *= Vendor.Config.Speed; return n; } } int Constant => Twice; }`
	for _, c := range []struct{ member, key, want string }{
		{"Field", "Stats.factor", "6"}, {"Field", "Stats.Doubled", "3"}, {"Field", "Other.factor", "? Stats.Doubled"},
		{"Method", "UnityEngine.Random.Range", "3"}, {"Absent", "Stats.Instance", "true"}, {"Constant", "T.Twice", "3"},
		{"Foreign", "Config.Speed", "18"},
	} {
		g := newGame(t, source, map[string]float64{c.key: 3})
		g.expect(g.Run(g.request(State{}, g.add("T", 0), c.member)), c.want)
	}
}
