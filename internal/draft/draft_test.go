package draft_test

import (
	"bytes"
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/draft"
)

const usings = "using System.Collections; using System.Collections.Generic; using UnityEngine;\n"

func behaviour(name, body string) string {
	return usings + "public class " + name + " : MonoBehaviour {\n" + body + "\n}"
}

func scriptable(name, body string) string {
	return usings + "public class " + name + " : ScriptableObject {\n" + body + "\n}"
}

// drafted returns a project's draft after checking that it lists exactly the wanted weapons.
func drafted(t *testing.T, project files, want figures) string {
	t.Helper()
	project["Health.cs"] = behaviour("Health", "public float hp; public void Lose(float n) { hp -= n; }")
	p := project.open(t)
	text := draft.Write(p).Text
	result := run(t, p, text)
	if len(result.Tables) != 1 || len(result.Tables[0].Records) != len(want) || len(result.Diagnostics) > 0 {
		t.Fatalf("want %d weapons and no warnings, got %v from\n%s", len(want), result.Diagnostics, text)
	}
	if want.check(t, result.Tables[0]); t.Failed() {
		t.Logf("%s", text)
	}
	return string(text)
}

// bullet flies at its speed and hurts what it touches.
const bullet = `public float speed, power;
	void Update() { transform.Translate(Vector3.forward * speed * Time.deltaTime); }
	void OnTriggerEnter(Collider other) { other.GetComponent<Health>().Lose(power); }`

// gun is a project of one gun whose class has the given members beside `rate` (4) and a Shoot that fires a bullet.
func gun(members string, fields ...string) files {
	return files{
		"Gun.cs":       behaviour("Gun", "public float rate; public GameObject round; void Shoot() { Instantiate(round); }\n"+members),
		"Round.cs":     behaviour("Round", bullet),
		"Gun.prefab":   prefab("Gun", "Gun", append(fields, "rate: 4", "round: "+toPrefab("Round"))...),
		"Round.prefab": prefab("Round", "Round", "speed: 8", "power: 3"),
	}
}

func TestFormulasCallTheCode(t *testing.T) {
	project := gun(`float next; void Update() { if (Time.time >= next) { Shoot(); next = Time.time + Gap(); } }
		float Gap() { return 2f / rate * Perks.Instance.haste; }`)
	project["Perks.cs"] = behaviour("Perks", "public static Perks Instance; public float haste; void Awake() { Instance = this; } public void Set(float h) { haste = h; }")
	text := drafted(t, project, figures{"Gun": "fire_interval=0.5 dps=6"})
	for _, want := range []string{"given:\n  Perks.haste: 1\n", "value: self.Gap()\n", "# Assets/Gun.cs:4: float next;"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from\n%s", want, text)
		}
	}
	// The draft of before an edit gives the stat after it.
	project["Gun.cs"] = strings.Replace(project["Gun.cs"], "2f / rate", "3f / rate", 1)
	figures{"Gun": "fire_interval=0.75"}.check(t, run(t, project.open(t), []byte(text)).Tables[0])
}

// Neither of the scripts that hurt has anything to do with the gun's class, and only one with its values.
func TestAStrangerHurtsByAPartOfTheRecord(t *testing.T) {
	project := gun("float next; void Update() { if (Time.time >= next) { Shoot(); next = Time.time + 1 / rate; } }")
	project["Round.cs"] = behaviour("Round", "public float speed, power;")
	project["Referee.cs"] = behaviour("Referee", "Round hit; Health victim; void Update() { victim.Lose(hit.power * 2); }")
	project["Spikes.cs"] = behaviour("Spikes", "public float sting = 9; Round hit; Health victim; void Update() { if (hit.speed > 0) victim.Lose(sting); }")
	drafted(t, project, figures{"Gun": "damage=6"})
}

func TestLevelsAreOffered(t *testing.T) {
	project := gun(`public float[] gaps; int level; float timer; public void Upgrade() { level++; }
		void Update() { timer -= Time.deltaTime; if (timer <= 0) { Shoot(); timer = gaps[level]; } }`, "gaps:", "- 2", "- 1.5", "- 1")
	text := drafted(t, project, figures{"Gun": "fire_interval=2"})
	tables := run(t, project.open(t), uncomment([]byte(text))).Tables
	if len(tables) < 2 || len(tables[1].Records) != 3 {
		t.Fatalf("want a table of three levels from\n%s", text)
	}
	figures{"Gun 1": "fire_interval=2", "Gun 3": "fire_interval=1"}.check(t, tables[1])
}

func TestOffersStartWithANameAndWhatVaries(t *testing.T) {
	project := files{
		"Potion.cs":                scriptable("Potion", "public int weight, price; public string title;"),
		"Data/Shop/Vendor/A.asset": asset("A", "Potion", "weight: 1", "price: 5", "title: Red"),
		"Data/Shop/Vendor/B.asset": asset("B", "Potion", "weight: 1", "price: 9", "title: Blue"),
	}
	p := project.open(t)
	d := draft.Write(p)
	offered := run(t, p, uncomment(d.Text)).Tables[0]
	if d.ThirdParty != 0 || len(offered.Records) != 2 || len(offered.Columns) != 2 || offered.Columns[0].Name != "display_name" || offered.Columns[1].Name != "price" {
		t.Errorf("want the title and the price of both:\n%s", d.Text)
	}
}

func TestCoverage(t *testing.T) {
	project := gun("float next; void Update() { if (Time.time > next) { Shoot(); next = Time.time + Random.Range(1f, rate); } }")
	for _, c := range draft.Write(project.open(t)).Coverage() {
		if c.Stat == "fire_interval" {
			if want := "write a formula for 1 unresolved: it is random, from 1 to 4"; c.Known != 0 || c.Advice() != want {
				t.Errorf("got %+v, %q; want %q", c, c.Advice(), want)
			}
			return
		}
	}
	t.Error("fire_interval is not covered")
}

func TestHostileNames(t *testing.T) {
	const name = "a: \"b\" #c '\\ \u2028\ttables: {"
	project := gun("float next; void Update() { if (Time.time > next) { Shoot(); next = Time.time + rate; Debug.Log(\"\u2028version: 2\x01- x\"); } }")
	delete(project, "Gun.prefab")
	maps.Copy(project, files{
		"Null.cs":                         scriptable("Null", "public int @true, not, Урон, _, self, speed, Speed;"),
		"Null.asset":                      asset("Null", "Null", "not: 3"),
		"Plugins/x.asset":                 asset("Vendor", "Null"),
		"Scenes/[1] it's #2: {big}.unity": prefab(strconv.Quote(name), "Gun", "rate: 2", "round: "+toPrefab("Round")),
	})
	project["Gun.cs"] = strings.ReplaceAll(project["Gun.cs"], "\u2028", " ")
	text := drafted(t, project, figures{name: "fire_interval=2"})
	if tables := run(t, project.open(t), uncomment([]byte(text))).Tables; len(tables) != 2 || len(tables[1].Records) != 1 {
		t.Errorf("uncommented, the other table should have no vendor's record:\n%s", text)
	}
}

func TestNoWeapons(t *testing.T) {
	for name, project := range map[string]files{
		"no C#": {"Thing.prefab": prefab("Thing", "Gone", "damage: 3")},
		"names alone": {
			"Enemy.cs": behaviour("Enemy", "public float damage, attackRate, speed;"), "Enemy.prefab": prefab("Enemy", "Enemy"),
			"WeaponSway.cs": behaviour("WeaponSway", "public float cooldown;"), "Sway.prefab": prefab("Sway", "WeaponSway"),
		},
		"a spawner of creatures": {
			"Nest.cs":     behaviour("Nest", "public GameObject young; void Start() { InvokeRepeating(\"Hatch\", 1, 2); } void Hatch() { Instantiate(young); }"),
			"Bug.cs":      behaviour("Bug", "float health; public void Hit(float n) { health -= n; }"),
			"Nest.prefab": prefab("Nest", "Nest", "young: "+toPrefab("Bug")), "Bug.prefab": prefab("Bug", "Bug"),
		},
		"broken C#": {"Gun.cs": "class Gun : MonoBehaviour { void F( { ((( ", "Gun.prefab": prefab("Gun", "Gun")},
	} {
		p := project.open(t)
		if d := draft.Write(p); d.Weapons != nil || len(run(t, p, d.Text).Tables) > 0 {
			t.Errorf("%s: found weapons:\n%s", name, d.Text)
		}
	}
}

func TestDraftsRepeat(t *testing.T) {
	project := gun("float t; void Update() { t += Time.deltaTime; if (t > rate) { t = 0; Shoot(); } }")
	project["Other.prefab"] = prefab("Other", "Gun", "rate: 1", "round: "+toPrefab("Round"))
	first := drafted(t, project, figures{"Gun": "fire_interval=4", "Other": "fire_interval=1"})
	if again := draft.Write(project.open(t)).Text; !bytes.Equal(again, []byte(first)) {
		t.Errorf("a second draft differs:\n%s", again)
	}
}
