package host_test

import (
	"strings"
	"testing"

	ut "github.com/unity2data/unity2data/internal/test/unitytest"
)

// withKit gives the gun's ammunition a class with the members, and stores the fields in it.
func withKit(members string, fields ...string) ut.Files {
	return ut.Files{
		"Assets/Ammo.cs":                   usings + "public class Ammo : ScriptableObject { " + members + " }",
		"Assets/Resources/Ammo/Ball.asset": ut.File(ut.Script(1, 0, "Assets/Ammo.cs", append([]string{"m_Name: Ball"}, fields...)...)),
	}
}

func TestStoredDictionaries(t *testing.T) {
	kit := withKit("[SerializeField] public Dictionary<string, int> prices; [SerializeField] public Dictionary<Mode, Range> spans;",
		"prices:\n- key: low\n  value: 1\n- key: high\n  value: 9", "spans:\n- key: 1\n  value: {low: 2, high: 4}")
	expect(t, kit, false, `
		(ammo.prices["high"], ammo.prices.Count, ammo.prices.ContainsKey("none"), ammo.spans[Mode.Burst].high, ammo.prices.Keys.ToArray()) ==> 9 2 false 4 ["low" "high"]
		for (int i = 0; i < 9; i++) ammo.prices["k" + i] = i; ammo.prices.Remove("low"); return (ammo.prices.Count, ammo.prices["high"], ammo.prices["k8"], ammo.prices.Values.Sum()); ==> 10 9 8 45
		var copy = Instantiate(ammo); copy.prices["low"] = 5; return (ammo.prices["low"], copy.prices["high"]); ==> 1 9
		ammo.prices["low"] = 3; var copy = Instantiate(ammo); copy.prices["low"]++; return (ammo.prices["low"], copy.prices["low"]); ==> 3 4
	`)
}

func TestListenersSetInTheInspector(t *testing.T) {
	listener := func(name, mode, arguments string) ut.Files {
		return ut.Files{"Assets/Gun.prefab": strings.NewReplacer("m_MethodName: Count", "m_MethodName: "+name, "m_Mode: 3", "m_Mode: "+mode,
			"m_IntArgument: 5", arguments).Replace(gun())}
	}
	expect(t, listener("set_Rate", "4", "m_FloatArgument: 8"), false, "fired.Invoke(); return Rate; ==> 8")
	expect(t, listener("set_enabled", "6", "m_BoolArgument: 0"), false, "fired.Invoke(); return enabled; ==> false")
	expect(t, listener("Once", "1", "m_IntArgument: 5"), false, "fired.Invoke(); fired.Invoke(); return shots; ==> 2")
}

func TestCallsByAnUnknownName(t *testing.T) {
	expect(t, nil, false, `
		SendMessage(PlayerPrefs.GetString("")); return shots; ==> unknown: may change
		Invoke(PlayerPrefs.GetString(""), 1); return shots; ==> unknown: may change
		SendMessage("Twice"); return damage; ==> unknown: later
		StartCoroutine(PlayerPrefs.GetString("")); return damage; ==> unknown: may change
	`)
}

func TestCopiesOfWhatIsSerialized(t *testing.T) {
	kit := withKit("[Serializable] public struct Meter { public int n; } public Meter meter; public Level level; public Level[] levels;"+
		"[SerializeReference] public Effect effect;", "meter: {n: 2}", "level: {cost: 3, steps: 01000000}", "levels:\n- cost: 4")
	expect(t, kit, false, `
		ammo.meter.n = 5; var copy = Instantiate(ammo); ammo.meter.n++; return copy.meter.n; ==> 5
		ammo.level.cost = 5; ammo.level.cached = 1; var copy = Instantiate(ammo); ammo.level.steps.Add(2); ammo.level.cost = 6; return (copy.level.cost, copy.level.cached, copy.level.steps); ==> 5 7 [1]
		var copy = Instantiate(ammo); copy.levels[0].cost = 9; copy.level.steps[0] = 9; return (ammo.levels[0].cost, ammo.level.steps); ==> 4 [1]
		ammo.levels[0].cost = 5; var copy = Instantiate(ammo); copy.levels[0].cost++; return (ammo.levels[0].cost, copy.levels[0].cost); ==> 5 6
		ammo.effect = new Burn { ticks = 2 }; var copy = Instantiate(ammo); ((Burn)ammo.effect).ticks = 9; return copy.effect.Power; ==> 4
		falloff.Evaluate(0); var copy = Instantiate(this); falloff.AddKey(2, 0); return (copy.falloff.Evaluate(0.25f), copy.falloff.length); ==> 12.5 2
		fired.AddListener(Once); var copy = Instantiate(this); copy.fired.Invoke(); return (copy.shots, shots); ==> 5 0
		var used = (effect, sameEffect); var copy = Instantiate(this); return (copy.effect == copy.sameEffect, copy.effect == effect); ==> true false
		gameObject.AddComponent<Part>().weight = 8; return Instantiate(gameObject).GetComponent<Part>().weight; ==> 8
	`)
}

func TestCopiesOfWhatAClassSerializesByItself(t *testing.T) {
	const table = `[Serializable] public class Prices : Dictionary<int, int>, ISerializationCallbackReceiver { public List<int> all;
		public void OnBeforeSerialize() { all = Values.ToList(); }
		public void OnAfterDeserialize() { Clear(); foreach (int n in all) this[Count] = n; } } public Prices prices;`
	expect(t, withKit(table, "prices:\n  all: 0400000005000000"), false, `
		ammo.prices[1] = 9; var copy = Instantiate(ammo); copy.prices[0]++; return (copy.prices[0], copy.prices[1], ammo.prices[0]); ==> 5 9 4
	`)
	whole := withKit("public int stored; [NonSerialized] public int live; public void OnBeforeSerialize() { stored = live; } public void OnAfterDeserialize() { live = stored; }", "stored: 2")
	whole["Assets/Ammo.cs"] = strings.Replace(whole["Assets/Ammo.cs"], "ScriptableObject", "ScriptableObject, ISerializationCallbackReceiver", 1)
	expect(t, whole, false, `
		Instantiate(ammo).live ==> 2
		ammo.live += 3; return Instantiate(ammo).live; ==> 5
	`)
}

func TestCopiesOfWhatOdinStores(t *testing.T) {
	const nodes = "serializationData:\n  SerializedFormat: 2\n  SerializationNodes:\n  - {Name: bonus, Entry: 3, Data: 4}\n" +
		"  - {Name: boost, Entry: 7, Data: '0|Boost, Game'}\n  - {Name: n, Entry: 3, Data: 6}\n  - {Name: '', Entry: 8, Data: ''}"
	kit := withKit("", nodes)
	kit["Assets/Ammo.cs"] = "public class Boost { public int n; } public class Ammo : Sirenix.OdinInspector.SerializedScriptableObject { " +
		"[Sirenix.Serialization.OdinSerialize, System.NonSerialized] public int bonus; public Boost boost; }"
	expect(t, kit, false, `
		(ammo.bonus, ammo.boost.n) ==> 4 6
		ammo.bonus++; ammo.boost.n++; var copy = Instantiate(ammo); ammo.boost.n = 0; return (copy.bonus, copy.boost.n); ==> 5 7
	`)
}

func TestAReferenceToTheObjectAroundIt(t *testing.T) {
	kit := withKit("[Serializable] public class Link { public int n; [SerializeReference] public Link next; } [SerializeReference] public Link ring;",
		"ring: {rid: 1}", "references:\n  version: 2\n  RefIds:\n"+strings.ReplaceAll(
			"  - rid: 1\n@      n: 1\n      next: {rid: 2}\n  - rid: 2\n@      n: 2\n      next: {rid: 1}",
			"@", "    type: {class: Ammo/Link, ns: , asm: Assembly-CSharp}\n    data:\n"))
	expect(t, kit, false, `
		(ammo.ring.next.next == ammo.ring, ammo.ring.next.next.next.n) ==> true 2
		ammo.ring.n = 5; return ammo.ring.next.next.n; ==> 5
		var copy = Instantiate(ammo); copy.ring.n = 5; return (copy.ring.next.next.n, ammo.ring.next.next.n); ==> 5 1
		ammo.ring.n = 3; var copy = Instantiate(ammo); copy.ring.n++; return (copy.ring.next.next.n, ammo.ring.next.next.n); ==> 4 3
		for (int i = 0; i < 5000; i++) ammo.ring = new Ammo.Link { next = ammo.ring }; var link = Instantiate(ammo).ring; for (int i = 0; i < 4000; i++) link = link.next; return link.n; ==> unknown: copies a Link
	`)
}
