package formula_test

import (
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/formula"
)

// gunCode goes into the fixture's Gun.
const gunCode = `
  float heat = 1, speed; int level = 1; Stats stats = new Stats(2);
  public float Dps => damage * rate;
  public float Speed => speed;
  public Gun Self => this;
  public Vector3 Reach => offset * 2;
  public AnimationCurve Curve => falloff;
  public IEnumerable<int> Counts => levels.Select(l => l.count);
  public Dictionary<string, int> Prices => new Dictionary<string, int> { ["low"] = 1, ["high"] = 9 };
  public Dictionary<Mode, Stats> ByMode => new Dictionary<Mode, Stats> { [Mode.Auto] = stats };
  public int Chance => UnityEngine.Random.Range(0, 3);
  public Gun Rival => FindObjectOfType<Gun>();
  public Meter meter;
  void Awake() { speed = 2 * rate; spread += 5; transform.localScale *= 2; }
  void Heat(float by = 1) { heat *= 1 + by; }
  void LevelUp() { level++; burst.count++; }
  void Break() { throw new InvalidOperationException(); }
  string Pick(int x) => "int";
  string Pick(float x) => "float";
  string Pick(string x) => "string";
  string Pick(Weapon x) => "Weapon";
  string Pick(Gun x) => "Gun";
  string Pick(Vector2 x) => "Vector2";
  string Twin(Burst x) => "Burst";
  string Twin(Stats x) => "Stats";
  long Wide(byte a, long b, double c) => a + b + (long)c;
  int Sum(int first, params int[] rest) => first + rest.Sum();
  float Mean(IEnumerable<float> values) => values.Average();
  bool Has(Element e) => (elements & e) == e;
  T Larger<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) > 0 ? a : b;
  bool TryCost(int i, out int cost) { cost = costs[i]; return true; }
  int Shots(Burst b) => b.count + (b == burst ? 100 : 0);
  float Against(Stats target) => damage - target.armour;
  void Hurt(float amount, int times) { }
  float Aim() {
#if UNITY_ANDROID
    return 2;
#else
    return 1;
#endif
  }
  System.Collections.IEnumerator Fire(Weapon target) {
    for (int i = 1; i <= burst.count; i++) { float wait = i * 0.5f; Hurt(damage, i); yield return new WaitForSeconds(wait); }
  }
`

const moreCode = `
public class Stats { public float armour; public Stats(float armour) { this.armour = armour; } public void Add(float x) { armour += x; } }
[Serializable] public struct Meter { public int n; public void Bump() { n++; } public int Next => n + 1; }
public abstract class Shape { }
public static class Takes {
  public static int Maybe(int? n) => n ?? -1; public static int Letter(char c) => c; public static int Whole(int n) => n;
  public static int Mask(LayerMask m) => m.value; public static string Class(Type t) => t.Name; public static string Boxed(object o) => o.GetType().Name;
  public static T Last<T>(T[] items) => items[items.Length - 1]; public static int Count<T>(IEnumerable<T> items) => items.Count();
  public static int Cell(Vector2Int v) => v.x * v.y; public static string Named(UnityEngine.Object o) => o.name;
  public static int Half(int n) => n / 2; public static float Half(float n) => n / 2; public static int Bump(Burst b) => ++b.count;
}
public interface IHeld { }
public class Arm : IHeld {
  public string Carry(IHeld h) => "IHeld"; public string Carry(Arm a) => "Arm"; public string Drop(object o) => "object"; public string Drop(IHeld h) => "IHeld";
  public string Kind() => "hidden"; public string Power(int n) => "Arm int"; public virtual string Reach(int n) => "Arm int";
  public string Hold(object o) => "object"; public string Hold(Arm a) => "Arm"; public string Hold(Bow b) => "Bow";
}
public class Bow : Arm {
  public new string Kind() => "hides"; public string Power(float n) => "Bow float";
  public override string Reach(int n) => "Bow int"; public string Reach(float n) => "Bow float";
}
public class LongBow : Bow { }
public static class Rules {
  public const int Cap = 99; static int calls;
  public static int Next() => ++calls;
  public static int Calls => calls;
  public static float Doubled(this Gun gun) => 2 * gun.Dps;
}`

func openCode(t *testing.T) *bench {
	t.Helper()
	fsys := files()
	source := strings.Replace(gunSource, "public int spread = 4;", "public int spread = 4;"+gunCode, 1)
	source = strings.Replace(source, "public float gap;", "public float gap; public float Length => count * gap;", 1)
	fsys["Assets/Gun.cs"].Data = []byte("using System.Linq; " + source + moreCode)
	return open(t, fsys)
}

func TestMembersOfTheCode(t *testing.T) {
	openCode(t).expect(t, `
		[self.Dps, self.heat, self.Self.damage, self.levels[1].Length, self.meter.Next, self.stats.armour] => [15, 1, 10, 0.5, 1, 2]
		[self.Reach, self.offset.normalized.x > 0, evaluate(self.Curve, 0.5), self.falloff.Evaluate(0.5)] => [[2, 4, 6], true, 15, 15]
		[self.Counts, sum(self.Counts), self.Prices["high"], self.Prices.Keys, self.ByMode["Auto"].armour] => [[1, 2], 3, 9, ["low", "high"], 2]
		[self.Self == self, self.stats == self.ByMode[2], self.stats == new(Stats, 2), is(self.stats, Stats), type(self.stats)] => [true, true, false, true, "Stats"]
		[component(self.bullet, Rigidbody2D).drag, self.transform.childCount, self.name.ToUpper()] => [0.25, 2, "GUN"]
		self.Chance => unknown: a `+"`given`"+` entry for Random.Range
		self.Dsp => warning: has no field Dsp; did you mean Dps?
		self.stats.armor => warning: did you mean armour?
		or_else(self.Dsp, 0) => 0 with a warning: Gun Gun (Assets/Gun.prefab) has no field Dsp; did you mean Dps?
		or_else(self.Calls, 0) => 0
		self.m_Destroyed => warning: has no field m_Destroyed
		self.Heat => warning: Gun.Heat is a method, so write Heat()
		self.Dps() => warning: Gun.Dps is not a method
		self.Prices["none"] => unknown: KeyNotFoundException
	`)
}

func TestAResultThatDependsOnTheBuildIsConditional(t *testing.T) {
	if why := openCode(t).eval(t, "self.Aim()").Value.Why(); why.Code != value.Conditional || !strings.Contains(why.Text, "UNITY_ANDROID") {
		t.Errorf("got %+v, want the code %s and the symbol", why, value.Conditional)
	}
}

func TestArgumentsTakeTheTypesOfTheCode(t *testing.T) {
	openCode(t).expect(t, `
		[static(Takes).Maybe(2), static(Takes).Maybe(none), static(Takes).Letter("a"), static(Takes).Letter(98)] => [2, -1, 97, 98]
		[static(Takes).Mask(256), static(Takes).Mask(self.hits), static(Takes).Whole(self.hits), static(Takes).Whole(self.mode)] => [256, 768, 768, 1]
		[static(Takes).Class("Gun"), static(Takes).Class(static(Bow))] => ["Gun", "Bow"]
		map([1, 1.5, "a", true, self.mode, self.offset, self, self.burst], static(Takes).Boxed(#)) => ["Int32", "Single", "String", "Boolean", "Mode", "Vector3", "Gun", "Burst"]
		[static(Takes).Last([1, 2]), static(Takes).Last(self.costs), static(Takes).Count(self.levels), static(Takes).Count([1.5])] => [2, 7, 2, 1]
		[static(Takes).Cell(vec2(2, 3)), static(Takes).Named(self.bullet), static(Takes).Named(self.sound)] => [6, "Bullet", "Shot"]
		[static(Takes).Half(3), static(Takes).Half(3.0), static(Takes).Half(self.damage), static(Takes).Half(self.rate), static(Takes).Half(6 / 2)] => [1, 1.5, 5, 0.75, 1.5]
		[new(Meter).Next, static(Takes).Bump(self.burst), self.burst.count] => [1, 4, 3]
		static(Takes).Cell(vec2(2.5, 3)) => warning: cannot take
		static(Takes).Whole(none) => warning: cannot take
		static(Takes).Whole(2.5) => warning: cannot take
		static(Takes).Whole(5000000000) => warning: cannot take
		static(Takes).Letter("ab") => warning: cannot take
		static(Takes).Last([]) => warning: cannot take
		static(Takes).Maybe(self.Chance) => unknown: Random.Range
		static(Takes).Named(self.lost) => unknown: dangles
	`)
}

func TestCallsGoToTheNearestClass(t *testing.T) {
	openCode(t).expect(t, `
		[new(Bow).Kind(), new(Bow).Power(2), new(Bow).Reach(2), new(Arm).Power(2)] => ["hides", "Bow float", "Bow float", "Arm int"]
		[new(Bow).Hold(new(LongBow)), new(Bow).Hold(new(Arm)), new(Bow).Hold(self)] => ["Bow", "Arm", "object"]
		[new(Bow).Carry(new(LongBow)), new(Bow).Drop(new(LongBow)), new(Bow).Drop(new(Arm))] => ["Arm", "IHeld", "IHeld"]
	`)
}

func TestCallsChooseTheirOverload(t *testing.T) {
	openCode(t).expect(t, `
		map([1, 1.5, "a", self, vec2(1, 2), vec3(1, 2, 3)], self.Pick(#)) => ["int", "float", "string", "Gun", "Vector2", "Vector2"]
		[self.Wide(1, 5000000000, 2), self.Wide(4 / 2, 0, 0), self.Sum(1), self.Sum(1, 2, 3), self.Sum(1, self.costs)] => [5000000003, 2, 1, 6, 13]
		[self.Mean([1, 2]), self.Has("Fire"), self.Has("Fire, Acid"), self.Has(2), self.Larger(1, 2.5), self.TryCost(0)] => [1.5, true, false, true, 2.5, true]
		[self.Shots(self.burst), self.Shots(self.levels[0]), self.Shots({count: 4}), self.Doubled(), self.spare?.GetInstanceID()] => [103, 1, 4, 30, null]
		self.Wide(256, 0, 0) => warning: Gun.Wide(byte a, long b, double c) cannot take the int 256
		self.Wide(1.5, 0, 0) => warning: cannot take the float 1.5
		self.Wide(1) => warning: cannot take the int 1
		self.Has("Fier") => warning: did you mean Fire?
		self.Twin(none) => warning: equally well
		self.Pick(lost) => unknown: it is lost
		self.Sum(1, lost) => unknown: it is lost
		self.Has(self.Chance) => unknown: Random.Range
		self.Pik(1) => warning: Gun has no method Pik; did you mean Pick?
		self.spare.GetInstanceID() => warning: write ?.GetInstanceID(...)
		lost.Anything() => unknown: it is lost
	`)
}

func TestStaticAndNew(t *testing.T) {
	openCode(t).expect(t, `
		[static(Rules).Cap, static("Rules").Next(), static(Rules).Next(), static("Mathf").Ceil(25 * 1.2000001)] => [99, 1, 1, 31]
		[self.Against(new(Stats, 3)), new(Meter).Next, new("Vector2", 3, 4).magnitude, new("List<int>", [1, 2]).Count] => [7, 1, 5, 2]
		static(Rulez).Cap => warning: did you mean Rules?
		static(Gun).damage => warning: has no field damage
		new(Shape) => warning: abstract
		new(Stats) => warning: new Stats(float armour) cannot take no arguments
	`)
}

func TestAfterAndStarted(t *testing.T) {
	openCode(t).expect(t, `
		[after(self, self.Heat(), self.Heat(self.heat)).heat, self.heat, after(self, map(1..3, self.LevelUp())).level] => [6, 1, 4]
		let next = after(self, self.LevelUp()); [next.burst.count, next.burst.Length > 0.39, next.Self.level, self.burst.count] => [4, true, 2, 3]
		[component(after(self, self.LevelUp()).gameObject, Gun).level, after(after(self, self.LevelUp()), self.LevelUp()).level] => [2, 3]
		[after(self.burst, self.LevelUp()).count, after(static(Rules), static(Rules).Next()).Calls] => [4, 1]
		let s = new(Stats, 1); [after(s, s.Add(2)).armour, s.armour, started(self).Against(after(s, s.Add(2)))] => [3, 1, 7]
		[started(self).Speed, started(self).spread, self.spread, started(self).transform.localScale.x, started(self).m_Enabled] => [3, 9, 4, 4, 1]
		after(self, self.Heat(self.Chance)).level => 1
		self.Speed => unknown: Awake
		scale(started(self)) => unknown: transform.lossyScale
		after(self, self.Break()).level => unknown: InvalidOperationException
		after(self, self.Rival.LevelUp()).level => unknown: FindObjectOfType
		after(self, self.Chance > 0 ? self.LevelUp() : none).level => unknown: Random.Range
		after(self, self.LevelUpp()).level => warning: did you mean LevelUp?
		after(self, self.meter.Bump()).meter.n => warning: would change only a copy
		after(self.meter, self.Heat()).n => warning: which C# copies
		after(self, self.LevelUp()).Pick(after(self, self.LevelUp(), self.LevelUp())) => warning: make them in one after
		started(3) => warning: started needs an object
	`)
}

func TestPassedAndAssigned(t *testing.T) {
	openCode(t).expect(t, `
		[passed(started(self).Fire(), "Hurt"), passed(started(self).Fire(), "Gun.Hurt", "amount")] => [10, 10]
		assigned(self.Fire(), "wait") => unknown: different values
		[passed_all(self.Fire(), "Hurt", 1), sum(passed_all(self.Fire(), "WaitForSeconds")), assigned_all(self.Fire(), "wait")] => [[1, 2, 3], 3, [0.5, 1, 1.5]]
		[assigned(new(Stats, 4), "armour"), passed(self.Chance, "Range", 1), assigned(self.Heat(1), "heat")] => [4, 3, 2]
		passed(self.Fire(), "Hurt", "times") => unknown: different
		passed(self.Fire(), "Hurtt") => warning: no path through Gun.Fire calls Hurtt
		passed(self.Fire(), "Hurt", -1) => warning: its name or its position
		passed(self.Pick(), "Hurt") => warning: equally well
		assigned(self.damge, "x") => warning: did you mean damage?
	`)
}

func TestGivenStandsForAMember(t *testing.T) {
	b := openCode(t)
	b.evaluator.Give(formula.Given{Variables: b.lookup, Formulas: map[string]*formula.Formula{
		"Random.Range": parse(t, "bonus + 4"), "Stats.armour": parse(t, `"thick"`), "Rules.Calls": parse(t, "static(Rules).Cap"),
	}})
	b.expect(t, `
		[self.Chance, static(Rules).Calls] => [2, 99]
		self.Against(self.stats) => unknown: is the string "thick", but the code needs a float
	`)
	if result := b.eval(t, "self.Chance + self.rate"); len(result.Given) != 1 || result.Given[0] != "Random.Range" || result.Filled != "2 + 1.5" {
		t.Errorf("it rests on %q, and reads %s", result.Given, result.Filled)
	}
}

func TestCallsOfCodeAreCheckedAndFilledIn(t *testing.T) {
	for text, want := range map[string]string{
		`passed(1 + 2, "F")`: "must be a call", `after(self, self.damage)`: "this calls nothing", `self.Pick(nobody)`: "unknown name nobody",
		`nobody.Pick(1)`: "unknown name nobody", `after(self)`: "cannot take 1 argument",
	} {
		if mistakes, _ := parse(t, text).Check(formula.Scope{Variables: []string{"self"}}); len(mistakes) != 1 || !strings.Contains(mistakes[0].Message, want) {
			t.Errorf("%s: got %v, want %s", text, mistakes, want)
		}
	}
	if got := openCode(t).eval(t, "self.Sum(1, 2) * started(self).Speed + len(self.Pick(1))").Filled; got != `3 * 3 + len("int")` {
		t.Errorf("filled in as %s", got)
	}
}
