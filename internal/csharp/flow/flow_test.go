package flow

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/bind"
	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

const armoury = `using System; using System.Collections.Generic; using UnityEngine; using Box = Crate;
interface IHit { void Hit(); }
class Gun : MonoBehaviour, IHit {
	public int damage, ammo, heat, shots, spare; public List<int> mods; public Vector2 aim; public event Action Fired;
	public int Ammo { get => ammo; set => ammo = value; }
	public int Level { get; set; }
	Gun() { spare = 3; }
	public virtual void Hit() { heat++; }
	void Fire() { Ammo -= 1; Fired?.Invoke(); Invoke("Count", 1); }
	void Count() { shots = damage; }
	void Reset() { heat = 0; }
	void Modify() { var same = mods; same.Add(1); aim.x = 2; }
	void Parse() { int.TryParse("1", out damage); }
	void Broken() { ) }
}
class Rifle : Gun { public override void Hit() { Level = 2; } }
class Pistol : Gun { }
class Shop {
	int sold;
	void Open(Gun gun) { gun.Fired += () => sold++; gun.Ammo = 5; }
	void Any(IHit target) { target.Hit(); }
	void Small(Pistol pistol) { pistol.Hit(); }
}
class Till {
	int sold, cash;
	public int Cash { get => cash; set => cash = value; }
	class Drawer { void Shut(Till till) { till.sold = 0; } }
}
class Thief { void Rob(Till till) { int sold = 1; till.Cash = sold; } }
class Crate { public Crate() { } }
class Chest : Crate { Chest() { } }
class Porter { Crate Named() => new Crate(); object Aliased() => new Box(); void Implied() => Take(new ()); void Take(Crate c) { } Till Other() => new Till(); }
class Clerk {
	int now, later; Action next;
	void Work() { Rest(); void Rest() { now = 1; } next = () => later = 1; next = Leave; }
	void Leave() { }
}`

type fixture struct {
	*Index
	universe *types.Universe
}

func newFixture() fixture {
	u := types.NewUniverse([]types.Source{{File: syntax.Parse("Game.cs", []byte(armoury))}}, library.Files())
	return fixture{New(bind.New(u)), u}
}

func (f fixture) field(name string) *types.Field {
	class, member, _ := strings.Cut(name, ".")
	return f.universe.Named(class)[0].Field(member)
}

func (f fixture) method(name string) *types.Method {
	class, member, _ := strings.Cut(name, ".")
	return f.universe.Named(class)[0].MethodsNamed(member)[0]
}

func listed(uses []Use) string {
	var words []string
	for _, use := range uses {
		words = append(words, fmt.Sprint([...]string{"read", "set", "update", "mutate", "ref", "call"}[use.Kind], " ", use.In.Method))
	}
	slices.Sort(words)
	return strings.Join(words, ", ")
}

func TestUses(t *testing.T) {
	f := newFixture()
	for _, c := range []struct {
		field, uses, setters string
		changes              bool
	}{
		{"Gun.damage", "read Gun.Count, ref Gun.Parse", "ref Gun.Parse", true},
		{"Gun.ammo", "read Gun.Fire, set Shop.Open, update Gun.Fire", "set Shop.Open", true},
		{"Gun.Level", "set Rifle.Hit", "set Rifle.Hit", true},
		{"Gun.heat", "read Gun.Hit, set Gun.Reset, update Gun.Hit", "", true},
		{"Gun.mods", "mutate Gun.Modify, read Gun.Modify", "", true},
		{"Gun.aim", "mutate Gun.Modify, read Gun.Modify", "", true},
		{"Gun.spare", "set Gun.Gun", "", false},
		{"Till.sold", "set Drawer.Shut", "", true},
		{"Till.cash", "set Thief.Rob", "set Thief.Rob", true},
	} {
		field := f.field(c.field)
		if uses, setters := listed(f.Uses(field)), listed(f.Setters(field)); uses != c.uses || setters != c.setters || f.Changes(field) != c.changes {
			t.Errorf("%s: uses %q, setters %q, changes %v", c.field, uses, setters, f.Changes(field))
		}
	}
}

func TestCallersGoThroughDispatch(t *testing.T) {
	f := newFixture()
	for method, want := range map[string]string{"Gun.Hit": "call Shop.Any, call Shop.Small", "Rifle.Hit": "call Shop.Any", "Gun.Count": "call Gun.Fire"} {
		if got := listed(f.Callers(f.method(method))); got != want {
			t.Errorf("%s: got %q, want %q", method, got, want)
		}
	}
}

func TestCallersOfAConstructorNeedNotNameIt(t *testing.T) {
	f := newFixture()
	const want = "call Chest.Chest, call Porter.Aliased, call Porter.Implied, call Porter.Named"
	if got := listed(f.Callers(f.binder.Universe().Named("Crate")[0].Constructors()[0])); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatALambdaOrDelegateDoesIsNotDirect(t *testing.T) {
	f := newFixture()
	now, later, leave := f.Uses(f.field("Clerk.now"))[0], f.Uses(f.field("Clerk.later"))[0], f.Callers(f.method("Clerk.Leave"))[0]
	if !now.IsDirect() || later.IsDirect() || leave.IsDirect() {
		t.Errorf("direct: a local function %v, a lambda %v, a delegate %v", now.IsDirect(), later.IsDirect(), leave.IsDirect())
	}
}

func TestEffects(t *testing.T) {
	f := newFixture()
	all := []string{"Gun.damage", "Gun.ammo", "Gun.heat", "Gun.shots", "Gun.Level", "Shop.sold"}
	for method, want := range map[string][]string{
		"Shop.Any":   {"Gun.heat", "Gun.Level"},
		"Shop.Small": {"Gun.heat"},
		"Gun.Fire":   {"Gun.ammo", "Gun.shots", "Shop.sold"},
		"Gun.Broken": all[:5],
	} {
		effects := f.Effects(f.method(method))
		if got := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !effects.Writes(f.field(name)) }); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", method, got, want)
		}
	}
}
