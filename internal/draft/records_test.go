package draft_test

import (
	"strings"
	"testing"
)

const wielding = "float next; void Update() { if (Time.time > next) { next = Time.time + held.gap; FindObjectOfType<Health>().Lose(held.power); } }"

func TestAssetsThatAreSwappedAreTheRecords(t *testing.T) {
	drafted(t, files{
		"Kit.cs":      scriptable("Kit", "public float gap, power;"),
		"Hero.cs":     behaviour("Hero", "public Kit held; public void Take(Kit k) { held = k; } "+wielding),
		"A.asset":     asset("A", "Kit", "gap: 1", "power: 2"),
		"B.asset":     asset("B", "Kit", "gap: 3", "power: 4"),
		"Hero.prefab": prefab("Hero", "Hero", "held: "+toAsset("A")),
	}, figures{"A": "damage=2 fire_interval=1", "B": "damage=4 fire_interval=3"})
}

func TestAPrefabAndItsAssetAreOneRecord(t *testing.T) {
	drafted(t, files{
		"Kit.cs":       scriptable("Kit", "public float gap, power;"),
		"Tower.cs":     behaviour("Tower", "public Kit held; "+wielding),
		"A.asset":      asset("A", "Kit", "gap: 1", "power: 2"),
		"B.asset":      asset("B", "Kit", "gap: 3", "power: 4"),
		"Wall.asset":   asset("Wall", "Kit", "gap: 0", "power: 0"),
		"Bow.prefab":   prefab("Bow", "Tower", "held: "+toAsset("A")),
		"Sling.prefab": prefab("Sling", "Tower", "held: "+toAsset("B")),
		"Wall.prefab":  prefab("Wall", "Tower", "held: "+toAsset("Wall")),
	}, figures{"Bow": "damage=2 fire_interval=1", "Sling": "damage=4 fire_interval=3"})
}

func TestWeaponsInAList(t *testing.T) {
	drafted(t, files{
		"Gun.cs":      "[System.Serializable] public class Gun { public string name; public float gap, power; }",
		"Hero.cs":     behaviour("Hero", "public List<Gun> rack; int hand; Gun held => rack[hand]; "+wielding),
		"Hero.prefab": prefab("Hero", "Hero", "rack:", "- {name: Pea, gap: 1, power: 2}", "- {name: Big, gap: 3, power: 4}"),
	}, figures{"Pea": "damage=2 fire_interval=1", "Big": "damage=4 fire_interval=3"})
}

func TestEffectsInAList(t *testing.T) {
	drafted(t, files{
		"Effect.cs": usings + "public abstract class Effect : ScriptableObject { public abstract void Apply(Health h); }",
		"Sting.cs":  usings + "public class Sting : Effect { public int n; public override void Apply(Health h) { h.Lose(n * 2); } }",
		"Chill.cs":  usings + "public class Chill : Effect { public int n; public override void Apply(Health h) {} }",
		"Tower.cs": behaviour("Tower", `public List<Effect> effects; public float gap; Health target; float t;
			void Update() { t += Time.deltaTime; if (t < gap) return; t = 0; foreach (var e in effects) e.Apply(target); }`),
		"Sting.asset": asset("Sting", "Sting", "n: 3"), "Chill.asset": asset("Chill", "Chill", "n: 50"),
		"Ice.prefab": prefab("Ice", "Tower", "gap: 2", "effects:", "- "+toAsset("Chill"), "- "+toAsset("Sting")),
	}, figures{"Ice": "damage=6 fire_interval=2"})
}

func TestARewriterCountsOnlyWhereItIs(t *testing.T) {
	project := firing("", "")
	project["Doubler.cs"] = behaviour("Doubler", "void Start() { GetComponent<Round>().power *= 2; }")
	project["Heavy.prefab"] = strings.Replace(prefab("Heavy", "Round", "speed: 1", "power: 5"), "  m_Component:\n", "  m_Component:\n  - component: {fileID: 19}\n", 1) +
		script(19, 10, "Doubler", nil)
	project["Cannon.prefab"] = prefab("Cannon", "Gun", "rate: 1", "round: "+toPrefab("Heavy"))
	drafted(t, project, figures{"Gun": "damage=3", "Cannon": "damage=10"})
}

func TestCopiesAndTestScenes(t *testing.T) {
	project := firing("", "public int skin;")
	project["Hero.prefab"] = prefab("Hero", "") + instance(1000, 10, "Gun", "Slow", "rate", "9") + instance(2000, 10, "Gun", "Gilded", "skin", "2")
	project["Level.unity"] = project["Gun.prefab"]
	project["Test Range.unity"] = prefab("Cheat", "Gun", "rate: 0.01", "round: "+toPrefab("Round"))
	drafted(t, project, figures{"Gun": "fire_interval=4", "Slow in Hero": "fire_interval=9"})
}
