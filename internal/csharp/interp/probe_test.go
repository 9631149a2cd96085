package interp

import (
	"fmt"
	"slices"
	"testing"
)

func TestProbes(t *testing.T) {
	hit, wait := Probe{Kind: Passed, Name: "Hit"}, Probe{Kind: Passed, Name: "WaitForSeconds"}
	waits, n := Probe{Kind: Passed, Name: "WaitForSeconds", All: true}, Probe{Kind: Assigned, Name: "n"}
	for _, c := range []struct {
		name, members string
		probe         Probe
		want          string
	}{
		{"behind guards", `void Go(I i) { if (i == null || U.B) return; i.Hit(damage * 2); }`, hit, "20"},
		{"at depth", `void Go(I i) => F(i, 3); void F(I i, int k) => i.Hit(k + damage);`, hit, "13"},
		{"by name", `void Go(I i) => i.Hit(1, 7);`, Probe{Kind: Passed, Name: "I.Hit", Param: "force"}, "7"},
		{"no such argument", `void Go(I i) => i.Hit(1);`, Probe{Kind: Passed, Name: "Hit", Position: 5}, "? [amount force]"},
		{"paths disagree", `void Go(I i) { if (U.B) i.Hit(1); else i.Hit(2); }`, hit, "? Random.value"},
		{"calls disagree", `void Go(I i) { i.Hit(1); i.Hit(2); }`, hit, "? different values"},
		{"not inside the callee", `void Go() => Hit(5); void Hit(int k) { if (k > 0) Hit(k - 1); }`, hit, "5"},
		{"never reached", `void Go(I i) { if (damage < 0) i.Hit(1); }`, hit, "? no path through T.Go calls Hit"},
		{"needs ammunition", `int ammo; void Load() => ammo += 5; void Go(I i) { if (ammo > 0) i.Hit(damage); }`, hit, "10"},
		{"ruled out by its guard", `int ammo; void Load() => ammo += 5; void Go(I i) { if (ammo > 0) i.Hit(damage * ammo); }`, hit, "? changes as the game runs"},
		{"for each item of an array that is filled later", `int[] all = { }; void Arm() => all = new int[2]; void Go(I i) { foreach (var k in all) i.Hit(damage); }`, hit, "10"},
		{"an item that is added later", `int[] all = { }; void Arm() => all = new int[2]; void Go(I i) { foreach (var k in all) i.Hit(k); }`, hit, "? is added as the game runs"},
		{"to a local function", `void Go() { void Hit(int k) { } Hit(damage + 1); }`, hit, "11"},
		{"to an event", `event Action<int> Hit; void Go() => Hit?.Invoke(damage); void Listen(Action<int> a) => Hit += a;`, hit, "10"},
		{"to a delegate", `Action<int> Hit = k => { }; void Go() => Hit(damage);`, hit, "10"},
		{"after an await", `async void Go(I i) { damage *= 2; await System.Threading.Tasks.Task.Delay(5); i.Hit(damage); }`, hit, "20"},
		{"in a coroutine that starts itself", `IEnumerator Go() { yield return new WaitForSeconds(damage); StartCoroutine(Go()); }`, wait, "10"},
		{"an optional argument left out", `void Go(I i, int k = 2) => i.Hit(k);`, hit, "? nothing for k"},
		{"by a message", `void Go(Collider other) => other.SendMessage("Hit", damage);`, hit, "10"},
		{"after another coroutine", `IEnumerator Go(I i) { yield return StartCoroutine(R()); i.Hit(damage); } IEnumerator R() { damage *= 2; yield return null; damage++; }`, hit, "21"},
		{"with no source", `void Go() => Vendor.Hit(damage);`, hit, "10"},
		{"falls off per target", `void Go(I[] all) { int k = damage; foreach (var i in all) i.Hit(k--); }`, hit, "?"},
		{"coroutine", `void Go() => StartCoroutine(R()); IEnumerator R() { yield return null; yield return new WaitForSeconds(damage); }`, wait, "10"},
		{"first turn", `IEnumerator Go() { float k = 2; while (true) { yield return new WaitForSeconds(k); k *= 0.9f; } }`, wait, "2"},
		{"first turn without a wait", `void Go(I i) { for (int k = 1; ; ) i.Hit(k++); }`, hit, "1"},
		{"a burst is not endless", `IEnumerator Go() { for (int k = 1; k < 4; k++) yield return new WaitForSeconds(k); }`, wait, "? different values"},
		{"every wait", `IEnumerator Go() { while (true) { yield return new WaitForSeconds(1); yield return new WaitForSeconds(2); } }`, waits, "[1 2]"},
		{"an optional wait", `IEnumerator Go() { if (U.B) yield return new WaitForSeconds(1); yield return new WaitForSeconds(2); }`, waits, "? how often"},
		{"last assignment", `void Go() { int n = damage; n *= 2; }`, n, "20"},
		{"assignment on some paths", `int n; void Go() { if (U.B) n = damage; }`, n, "10"},
		{"assignment in a loop", `void Go() { for (int i = 0; i < 3; i++) { int n = i; } }`, n, "? different values"},
		{"two variables of a name", `void Go() { int n = 1; F(); } void F() { int n = 2; }`, n, "? different values"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := newGame(t, `interface I { void Hit(int amount, int force = 0); } class T : MonoBehaviour { public int damage; `+c.members+` }`, nil)
			g.stored = map[string]float64{"damage": 10}
			g.expect(g.Observe(g.request(State{}, g.add("T", 0), "Go"), c.probe), c.want)
		})
	}
}

func TestEvidence(t *testing.T) {
	g := newGame(t, `class T : MonoBehaviour { public int damage, tier, volume; int bonus; const int Scale = 2;
		int V() {
			Debug.Log(volume);
			int total = damage + bonus;
			if (tier > 5) total = 0;
			return Scaled(total);
		}
		int Scaled(int n) => n * Scale;
		void Buff() => bonus++; }`, nil)
	g.stored = map[string]float64{"damage": 10, "tier": 1, "volume": 3}
	evidence := g.Run(g.request(State{}, g.add("T", 0), "V")).Evidence
	var sources, read, ran []string
	for _, s := range evidence.Sources {
		sources = append(sources, fmt.Sprint([...]string{"input", "line", "given", "neutral", "constant"}[s.Kind], " ", s.Member, " ", s.Line))
	}
	for _, s := range evidence.Read {
		read = append(read, s.Member)
	}
	for _, member := range evidence.Ran {
		ran = append(ran, member.Common().String())
	}
	for _, c := range [][2][]string{
		{sources, {"input damage 0", "neutral T.bonus 1", "line T.V 4", "line T.V 6", "line T.Scale 1", "constant T.Scale 1", "line T.Scaled 8", "input tier 0", "line T.V 5"}},
		{read, {"volume", "damage", "tier"}},
		{ran, {"T.V", "T.Scaled", "T.Scale"}},
	} {
		if !slices.Equal(c[0], c[1]) {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
