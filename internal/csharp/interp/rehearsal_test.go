package interp

import (
	"cmp"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/types"
)

func TestScriptsThatOutlastTheRehearsalAreNotTakenToWriteNothing(t *testing.T) {
	g := newGame(t, `class Slow : MonoBehaviour { void Awake() { for (int i = 0; i < 1e6; i++) { } } }
		class T : MonoBehaviour { public int damage; int V => damage; void Start() => damage = 0; }`, nil)
	g.stored = map[string]float64{"damage": 10}
	for range maxSteps/asideSteps + 1 {
		g.add("Slow", 0)
	}
	g.expect(g.Run(g.request(State{}, g.add("T", 0), "V")), "? T.Start")
}

// chain is an endless row of scripts, each of which starts alone and refers to the next.
type chain struct{ root *Object }

func (chain) Field(m *Machine, o *Object, f *types.Field) (Value, bool) {
	if f.Name == "next" {
		return OfObject(m.Stored(o.Type, nil)), true
	}
	return number(f.Type, 7), !f.Owner.Library
}

func (c chain) Company(_ *Machine, o *Object) *Company {
	return &Company{Root: cmp.Or(c.root, o), Scripts: []Script{{Object: o, Enabled: true}}}
}

func TestRehearsalsWithinRehearsalsShareABudget(t *testing.T) {
	g := newGame(t, `class T : MonoBehaviour { public T next; public int damage, cached;
		void Awake() { for (int i = 0; i < 20000; i++) { } cached = next.damage + 1; } }`, nil)
	g.host = chain{}
	first := g.Stored(g.class("T"), nil)
	damage := g.Run(g.request(State{}, first, "damage"))
	if g.expect(damage, "7"); damage.Steps > prefabSteps+asideSteps {
		t.Errorf("it took %d steps", damage.Steps)
	}
	g.expect(g.Run(g.request(State{}, first, "cached")), "? T.Awake")
}

func TestBranchesOfOnePrefabShareABudget(t *testing.T) {
	g := newGame(t, `class T : MonoBehaviour { public int damage, cached;
		void Awake() { for (int i = 0; i < 40000; i++) { } cached = damage + 1; } }`, nil)
	g.host = chain{root: g.Stored(g.class("T"), nil)}
	steps := 0
	for range 50 {
		branch := g.Stored(g.class("T"), nil)
		damage := g.Run(g.request(State{}, branch, "damage"))
		g.expect(damage, "7")
		g.expect(g.Run(g.request(State{}, branch, "cached")), "? T.Awake")
		steps += damage.Steps
	}
	if steps < prefabSteps || steps > prefabSteps+asideSteps {
		t.Errorf("they took %d steps", steps)
	}
}
