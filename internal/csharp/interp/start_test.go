package interp

import "testing"

func TestStarting(t *testing.T) {
	const writer = `class B : MonoBehaviour { public int factor = 2; void Awake() { factor = 3; } }`
	for _, c := range []struct {
		name, members, other string
		order                int
		before, after        string
	}{
		{"Awake", `int n; int V => n; void Awake() => Init(); void Init() => n = damage * 2;`, ``, 0, "? written by T.Awake", "20"},
		{"a stored field", `int V => damage; void Start() => damage *= 2;`, ``, 0, "? started()", "20"},
		{"a list", `int V => list.Count; void OnEnable() { var same = list; same.Add(1); }`, ``, 0, "? T.OnEnable", "4"},
		{"untouched", `int n; int V => damage; void Awake() => n = 1;`, ``, 0, "10", "10"},
		{"Awake reads what Start changes", `int n; int V => n; void Awake() => n = damage; void Start() => damage = 0;`, ``, 0, "?", "10"},
		{"a coroutine", `int V => damage; IEnumerator Start() { yield return null; damage = 0; }`, ``, 0, "?", "? waits"},
		{"a coroutine too long to follow", `int V => damage; void Start() => StartCoroutine(R()); IEnumerator R() { for (int i = 0; i < 1e6; i++) { } damage = 0; yield break; }`,
			``, 0, "? T.Start", "? limit"},
		{"first of its kind", `static T one; int V => damage; void Awake() { if (one is object) return; one = this; damage = 1; }`, ``, 0, "?", "1"},
		{"after an exception", `B none; int V => damage; void Awake() { none.factor = 1; damage = 1; }`, writer, 0, "?", "? NullReferenceException"},
		{"before an exception", `B none; int V => damage; void Awake() { damage = 1; none.factor = 1; }`, writer, 0, "?", "1"},
		{"order not set", `int V => damage; void Awake() => damage *= b.factor;`, writer, 0, "?", "? order"},
		{"order set", `int V => damage; void Awake() => damage *= b.factor;`, writer, -1, "?", "30"},
		{"Start follows every Awake", `int V => damage; void Start() => damage *= b.factor;`, writer, 0, "?", "30"},
		{"order does not matter", `int[] n; int V => n[0]; void Awake() { n = new[] { damage }; b.factor++; }`, writer, 0, "?", "10"},
		{"given its own value", `int V => damage; void Start() => Use(damage); void Use(int n) => damage = n;`, ``, 0, "10", "10"},
		{"built in either order", `public List<int> all = new List<int>(); int V => all.Sum(); void Awake() => all.Add(damage);`,
			`class B : MonoBehaviour { public T t; void Awake() => t.all.Add(5); }`, 0, "?", "15"},
		{"read in one order", `public List<int> all = new List<int>(); int V => all[0]; void Awake() => all.Add(damage);`,
			`class B : MonoBehaviour { public T t; void Awake() => t.all.Add(5); }`, 0, "?", "? order"},
		{"another script's field", `int V => b.factor;`, writer, 0, "? B.Awake", "3"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.other == "" {
				c.other = `class B : MonoBehaviour { }`
			}
			g := newGame(t, `class T : MonoBehaviour { public int damage; public List<int> list; public B b; `+c.members+` } `+c.other, nil)
			g.stored = map[string]float64{"damage": 10, "list": 1, "b": 0, "t": 0}
			o := g.add("T", 0)
			g.add("B", c.order)
			g.expect(g.Run(g.request(State{}, o, "V")), c.before)
			g.expect(g.Run(g.request(g.Start(State{}, o).State, o, "V")), c.after)
			g.expect(g.Run(g.request(State{}, o, "V")), c.before)
		})
	}
}

func TestStatesStayApart(t *testing.T) {
	g := newGame(t, `class T : MonoBehaviour { static int count; float rate = 1; float V => rate + count;
		void Double() { rate *= 2; count++; } void Fail() { rate = 0; throw new Exception(); }
		float cached; float Cached => cached; void Awake() => cached = rate; }`, nil)
	o := g.add("T", 0)
	once := g.Run(g.request(State{}, o, "Double")).State
	twice := g.Run(g.request(once, o, "Double")).State
	failed := g.Run(g.request(once, o, "Fail")).State
	g.expect(g.Run(g.request(twice, o, "V")), "6")
	g.expect(g.Run(g.request(State{}, o, "V")), "1")
	g.expect(g.Run(g.request(failed, o, "V")), "? throws Exception")
	g.expect(g.Run(g.request(once, o, "V")), "3")
	g.expect(g.Run(g.request(g.Run(g.request(twice, o, "Awake")).State, o, "Cached")), "4")
}
