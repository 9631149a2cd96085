package draft_test

import (
	"bytes"
	"strconv"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/draft"
)

func behaviour(name, body string) string {
	return "using UnityEngine;\npublic class " + name + " : MonoBehaviour {\n" + body + "\n}"
}

func scriptable(name, body string) string {
	return "using UnityEngine;\npublic class " + name + " : ScriptableObject {\n" + body + "\n}"
}

// drafted returns a project's draft after checking that it lists exactly the wanted weapons.
func drafted(t *testing.T, project files, want figures) string {
	t.Helper()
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

func TestMeaningOfARate(t *testing.T) {
	const update = "float next, timer; void Update() { "
	for _, test := range []struct{ code, want string }{
		{update + "next = Time.time + fireRate; }", "4"},
		{update + "next = Time.time + 1f / fireRate; }", "0.25"},
		{update + "if (Time.time > 60f / fireRate + next) next = Time.time; }", "15"},
		{update + "next = Time.time + fireRate / 1000; }", "0.004"},
		{update + "if (Time.time - next < fireRate) return; }", "4"},
		{update + "timer += Time.deltaTime; if (timer >= fireRate) timer = 0; }", "4"},
		{update + "timer -= Time.deltaTime; if (timer <= 0) timer = 1 / (float)this.fireRate; }", "0.25"},
		{update + "timer += Time.deltaTime * fireRate; if (timer >= 1f) timer = 0; }", "0.25"},
		{update + "timer += Time.deltaTime / fireRate; while (timer < 1) {} }", "4"},
		{update + `InvokeRepeating("Fire", 0f, 1f / fireRate); }`, "0.25"},
		{update + `Invoke(nameof(Ready), fireRate); }`, "4"},
		{update + "var wait = 1f / Mathf.Max(fireRate, 0.01f); next = Time.time + wait; }", "0.25"},
		{update + "next = Time.time + 1 / (fireRate * rateMultiplier); }", "0.25"},
		{"const float Minute = 60; float Gap => Minute / fireRate; IEnumerator Go() { yield return new WaitForSeconds(Gap); }", "15"},
		{"float Gap() { return 1 / fireRate; } void Go() { Rest(Gap()); } IEnumerator Rest(float s) { yield return new WaitForSeconds(s); }", "0.25"},
		{update + "next = Time.time + Mathf.Max(5, fireRate); }", "5"},
		{update + "next = Time.time + Mathf.Max(1f / fireRate, 0.5f); }", "0.5"},
		{update + "next = Time.time + 1f / Mathf.Clamp(fireRate, 1, 2); }", "0.5"},
		{update + "next = Time.time + Mathf.Min(60 / fireRate, 20); }", "15"},
		// An animation's speed and a figure for the HUD are reciprocals, but no waits.
		{update + `animator.SetFloat("speed", 1 / fireRate); next = Time.time + fireRate; }`, "4"},
		{"void Show() { float shotsPerSecond = 1 / fireRate; }", "unknown"},

		{"", "unknown"},
		{update + "/* next = Time.time + fireRate; */ Log(\"Time.time + fireRate\"); // 1 / fireRate\n }", "unknown"},
		{"\n#if false\n" + update + "next = Time.time + fireRate; }\n#endif", "unknown"},
		{"void Rest(float fireRate) { float next = Time.time + fireRate; }", "unknown"},
		{"Spawner other; void Go() { float next = Time.time + other.fireRate; }", "unknown"},
		{update + "next = Time.time + fireRate; } void Other() { next = Time.time + 1 / fireRate; }", "unknown"},
		{update + "next = Time.time + fireRate * heat; } float heat;", "unknown"},
		{update + "next = Time.time + fireRate + 0.5f; }", "unknown"},
		{update + "next = Time.time + 7 / fireRate; }", "unknown"},
		{update + "next = Time.time + fireRate; } void Awake() { fireRate = 1 / fireRate; }", "unknown"},
		{update + "next = Time.time + 1 / fireRate; } void OnEnable() { fireRate /= 60; }", "unknown"},
		{update + "next = Time.time + fireRate; } void Start() { SetUp(); } void SetUp() { fireRate = 60 / fireRate; }", "unknown"},
	} {
		t.Run(test.code, func(t *testing.T) {
			want := "fire_interval=" + test.want
			if test.want == "unknown" {
				want += " raw_fire_rate=4"
			}
			drafted(t, files{
				"Gun.cs":     behaviour("Gun", "public float fireRate;\n"+test.code),
				"Spawner.cs": behaviour("Spawner", "public float fireRate; void Update() { float next = Time.time + 60 / fireRate; }"),
				"Gun.prefab": prefab("Gun", "Gun", "fireRate: 4"),
			}, figures{"Gun": want})
		})
	}
}

func TestIntegerDivisionIsNotARate(t *testing.T) {
	for wait, want := range map[string]string{"60 / rpm": "unknown", "60f / rpm": "0.1", "60 / (float)rpm": "0.1"} {
		drafted(t, files{
			"Gun.cs":     behaviour("Gun", "public int rpm; float next; void Update() { next = Time.time + "+wait+"; }"),
			"Gun.prefab": prefab("Gun", "Gun", "rpm: 600"),
		}, figures{"Gun": "fire_interval=" + want})
	}
}

func TestMeaningOfASpeed(t *testing.T) {
	for code, want := range map[string]string{
		"": "8",
		"body.velocity = transform.forward * shotSpeed;":             "8",
		"body.AddForce(aim * shotSpeed, ForceMode.VelocityChange);":  "8",
		"shot.Translate(Vector3.up * Time.deltaTime * shotSpeed);":   "8",
		"body.AddForce(aim * shotSpeed, ForceMode.Impulse);":         "unknown raw_shot_speed=8",
		"body.velocity = aim * shotSpeed * Time.deltaTime;":          "unknown raw_shot_speed=8",
		"shot.Rotate(Vector3.up * Time.deltaTime * shotSpeed);":      "unknown raw_shot_speed=8",
		"body.velocity = aim * Mathf.Min(shotSpeed, 6);":             "6",
		"body.velocity = aim * 10 * shotSpeed;":                      "unknown raw_shot_speed=8",
		"shot.position += aim * shotSpeed; /* once in each frame */": "unknown raw_shot_speed=8",
	} {
		t.Run(code, func(t *testing.T) {
			drafted(t, files{
				"Gun.cs":       behaviour("Gun", "public GameObject bullet; public float shotSpeed; void Fire(Vector3 aim) { "+code+" }"),
				"Gun.prefab":   prefab("Gun", "Gun", "shotSpeed: 8", "bullet: "+toPrefab("Round")),
				"Round.prefab": prefab("Round", ""),
			}, figures{"Gun": "delivery=projectile projectile_speed=" + want})
		})
	}
}

func TestEvidenceIsQuoted(t *testing.T) {
	text := drafted(t, files{
		"Gun.cs":     behaviour("Gun", "public float fireRate, reloadTime;"),
		"Hands.cs":   behaviour("Hands", "void Use() {\nvar gun = GetComponent<Gun>();\n\tready = Time.time + 1f / gun.fireRate;\n}"),
		"Gun.prefab": prefab("Gun", "Gun", "fireRate: 4", "reloadTime: 2"),
	}, figures{"Gun": "fire_interval=0.25 reload_time=unknown raw_reload_time=2"})
	for _, want := range []string{
		"#   Assets/Hands.cs:5: ready = Time.time + 1f / gun.fireRate;\n      fire_interval:",
		"if it is in seconds: self.reloadTime\n", "if it is per second: 1 / self.reloadTime\n",
		"# yaml-language-server: $schema=",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from\n%s", want, text)
		}
	}
}

func TestSubclassesAndProjectiles(t *testing.T) {
	drafted(t, files{
		"Weapon.cs": behaviour("Weapon", "public float cooldown, damageMultiplier; public int[] damageUpgrades; "+
			"void Use() { ready = Time.time + cooldown; }"),
		"Launcher.cs": "class Launcher : Weapon { public UnityEngine.GameObject ammoPrefab, bulletHole; public UnityEngine.Transform firePoint; }",
		"Sword.cs":    "class Sword : Weapon { public int damage; }",
		"Laser.cs": "class Laser : Weapon { public int damage; public float bulletSpeed; " +
			"void Go() { if (Physics.Raycast(a, b, out var hit)) Hurt(hit, damage); } }",
		"Rocket.cs": behaviour("Rocket", "public int damage, explosionDamage; public float speed; void Hit() { Hurt(damage); }"),
		"Arrow.cs":  behaviour("Arrow", "public int dmg; public float speed; public void Aim(float charge) { speed = charge; Hurt(dmg); }"),

		"Rocket.prefab": prefab("Rocket", "Rocket", "damage: 80", "explosionDamage: 30", "speed: 12"),
		"Arrow.prefab":  prefab("Arrow", "Arrow", "dmg: 9", "speed: 3"),
		"Hero.prefab": prefab("Hero", "") +
			node(20, 10, "Tube", 1, "Launcher", "cooldown: 2", "damageMultiplier: 3", "ammoPrefab: "+toPrefab("Rocket"), "firePoint: {fileID: 31}") +
			node(30, 20, "End", 0.5, "") +
			node(40, 10, "Bow", 0, "Launcher", "cooldown: 1", "ammoPrefab: "+toPrefab("Arrow")) +
			node(50, 10, "Empty", 0, "Launcher", "cooldown: 1"),
		"Beam.prefab": prefab("Beam", "Laser", "cooldown: 0.1", "damage: 2", "bulletSpeed: 99"),
		"Level.unity": prefab("Blade", "Sword", "cooldown: 0.5", "damage: 25"),
	}, figures{
		"Tube":  "delivery=projectile damage=80 fire_interval=2 projectile_speed=12 muzzle_offset=[1.5,0,0]",
		"Bow":   "damage=9 projectile_speed=unknown",
		"Empty": "delivery=unknown damage=unknown projectile=null projectile_speed=null",
		"Beam":  "delivery=hitscan damage=2 projectile_speed=null",
		"Blade": "delivery=melee damage=25 fire_interval=0.5 magazine=null muzzle_offset=null",
	})
}

func TestConfigurationAssets(t *testing.T) {
	drafted(t, files{
		"GunData.cs": scriptable("GunData", "public ShootConfig shooting; public TrailConfig trail; public ParticleSystem.MinMaxCurve damage; "+
			"[field: SerializeField] public int ClipSize { get; private set; } public int maxAmmo;"),
		"ShootConfig.cs": scriptable("ShootConfig", "public bool useRaycast; public float rpm, bulletSpeed; public GameObject bullet; "+
			"public float Gap { get { return 60f / rpm; } }"),
		"TrailConfig.cs": scriptable("TrailConfig", "public float bulletSpeed;"),
		"GunPickup.cs":   behaviour("GunPickup", "public GunData gun;"),
		"Trigger.cs":     behaviour("Trigger", "GunData[] guns; void Pull() { foreach (var gun in guns) next = Time.time + gun.shooting.Gap; }"),

		"Round.prefab":  prefab("Round", ""),
		"Pickup.prefab": prefab("Pickup", "GunPickup", "gun: "+toAsset("Smg")),
		"Trail.asset":   asset("Trail", "TrailConfig", "bulletSpeed: 500"),
		"Fast.asset":    asset("Fast", "ShootConfig", "useRaycast: 1", "rpm: 600", "bulletSpeed: 7", "bullet: "+toPrefab("Round")),
		"Slow.asset":    asset("Slow", "ShootConfig", "useRaycast: 0", "rpm: 30", "bulletSpeed: 20", "bullet: "+toPrefab("Round")),
		"Smg.asset": asset("Smg", "GunData", "shooting: "+toAsset("Fast"), "trail: "+toAsset("Trail"), "<ClipSize>k__BackingField: 25", "maxAmmo: 200",
			"damage: {m_Mode: 0, m_ConstantMin: 1, m_ConstantMax: 6}"),
		"Mortar.asset": asset("Mortar", "GunData", "shooting: "+toAsset("Slow"), "<ClipSize>k__BackingField: 1"),
	}, figures{
		"Smg":    "delivery=hitscan damage=6 fire_interval=0.1 magazine=25 projectile=null projectile_speed=null",
		"Mortar": "delivery=projectile fire_interval=2 magazine=1 projectile_speed=20",
	})
}

func TestInlineWeaponsAndWrappedStats(t *testing.T) {
	drafted(t, files{
		"Stat.cs":  "[System.Serializable] public struct Stat { public float value; public float[] upgrades; public float Value => value; }",
		"Count.cs": "[System.Serializable] public struct Count { public int value, step; public int Value => step * value; }",
		"Gun.cs":   "[System.Serializable] public class Gun { public string name; public Stat damage, fireRate; public Count magazine; }",
		"Arms.cs": behaviour("Arms", "public Gun sidearm, held; public System.Collections.Generic.List<Gun> rack; "+
			"void Start() { held = rack[0]; } void Use(int i) { next = Time.time + 1 / rack[i].fireRate.Value; }"),
		"Turret.cs": behaviour("Turret", "public float damage;"),
		"Player.prefab": prefab("Player", "Arms", "sidearm: {name: Pea, damage: {value: 1}, fireRate: {value: 2}}", "rack:",
			"- {name: Big, damage: {value: 7, upgrades: [1, 2]}, fireRate: {value: 8}, magazine: {value: 3, step: 10}}"),
		"Turret.prefab": prefab("Turret", "Turret", "damage: 3"),
	}, figures{"Pea": "damage=1 fire_interval=0.5", "Big": "damage=7 fire_interval=0.125 magazine=30", "Turret": "damage=3 fire_interval=unknown"})
}

func TestOnlyCopiesThatChangeAStatAreListed(t *testing.T) {
	drafted(t, files{
		"Gun.cs":     behaviour("Gun", "public int damage, skin;"),
		"Gun.prefab": prefab("Gun", "Gun", "damage: 1"),
		"Hero.prefab": prefab("Hero", "") + instance(1000, 10, "Gun", "Heavy", "damage", "9") +
			instance(2000, 10, "Gun", "Gilded", "skin", "2"),
	}, figures{"Gun": "damage=1", "Heavy in Hero": "damage=9"})
}

func TestEquallyLikelyFieldsAreLeftOpen(t *testing.T) {
	drafted(t, files{
		"Gun.cs":     behaviour("Gun", "public int hitDamage, shotDamage, minDamage, ammo;"),
		"Gun.prefab": prefab("Gun", "Gun", "hitDamage: 1", "shotDamage: 2", "minDamage: 3", "ammo: 50"),
	}, figures{"Gun": "damage=unknown raw_hit_damage=1 raw_shot_damage=2 magazine=null"})
}

func TestRayForAimingIsNoHitscan(t *testing.T) {
	drafted(t, files{
		"Gun.cs": behaviour("Gun", "public float fireRate, bulletSpeed; void Shoot() { Physics.Raycast(a, b); "+
			"Pool.Take().velocity = a * bulletSpeed; }"),
		"Gun.prefab": prefab("Gun", "Gun", "bulletSpeed: 15"),
	}, figures{"Gun": "delivery=projectile projectile_speed=15"})
}

func TestHostileNames(t *testing.T) {
	const name = "a: \"b\" #c '\\ \u2028\ttables: {"
	project := files{
		"Gun.cs": behaviour("Gun", "public float fireRate, @in, Урон; "+
			"void Go() { next = Time.time + fireRate; Log(\"\u2028version: 2\u0085\x01\r- x\"); }"),
		"Null.cs":                         scriptable("Null", "public int @true, not, Урон, _, self, name, speed, Speed;"),
		"Null.asset":                      asset("Null", "Null", "not: 3"),
		"Plugins/x.asset":                 asset("Vendor", "Null"),
		"[a] #b: {c}/ThirdParty/x.asset":  asset("Vendor", "Null"),
		"Scenes/[1] it's #2: {big}.unity": prefab(strconv.Quote(name), "Gun", "fireRate: 2") + node(20, 10, strconv.Quote("Muzzle #1: \"\\"), 1, ""),
	}
	text := drafted(t, project, figures{name: "fire_interval=2 muzzle_offset=[1,0,0]"})
	tables := run(t, project.open(t), uncomment([]byte(text))).Tables
	if len(tables) != 2 || len(tables[1].Records) != 1 || len(tables[1].Columns) != 8 {
		t.Errorf("uncommented, the other table should have every field and no vendor's record:\n%s", text)
	}
}

func TestNoWeapons(t *testing.T) {
	for name, project := range map[string]files{
		"no C#": {"Thing.prefab": prefab("Thing", "Gone", "damage: 3")},
		"other classes": {
			"Enemy.cs": behaviour("Enemy", "public float damage, attackRate, speed;"), "Enemy.prefab": prefab("Enemy", "Enemy"),
			"WeaponSway.cs": behaviour("WeaponSway", "public float cooldown;"), "Sway.prefab": prefab("Sway", "WeaponSway"),
		},
		"broken C#": {"Gun.cs": "class Gun : MonoBehaviour { void F( { ((( ", "Gun.prefab": prefab("Gun", "Gun")},
	} {
		p := project.open(t)
		if d := draft.Write(p); d.Weapons != nil || len(run(t, p, d.Text).Tables) > 0 {
			t.Errorf("%s: found weapons:\n%s", name, d.Text)
		}
	}
}

func TestSameNamesAreToldApartAndDraftsRepeat(t *testing.T) {
	project := files{"Gun.cs": behaviour("Gun", "public int damage;")}
	for _, file := range []string{"Red", "Blue"} {
		project[file+".prefab"] = prefab("Gun", "Gun", "damage: "+strconv.Itoa(len(file)))
	}
	first := drafted(t, project, figures{"Gun Red": "damage=3", "Gun Blue": "damage=4"})
	if again := draft.Write(project.open(t)).Text; !bytes.Equal(again, []byte(first)) {
		t.Errorf("a second draft differs:\n%s", again)
	}
}

func TestNumbersThatOnlyLookLikeStats(t *testing.T) {
	drafted(t, files{
		"Gun.cs": behaviour("Gun", `public GameObject bullet; public float damage, bulletSpeed, reloadDelay, reloadTimePerShell; public int maxAmmo;
			IEnumerator Reload() { yield return new WaitForSeconds(reloadDelay); maxAmmo -= 1; yield return new WaitForSeconds(reloadTimePerShell); }`),
		"Bullet.cs":    behaviour("Bullet", "public float speed; void Update() { transform.Translate(Vector3.up * speed * Time.deltaTime); }"),
		"Gun.prefab":   prefab("Gun", "Gun", "bulletSpeed: 99", "reloadDelay: 0.2", "reloadTimePerShell: 0.5", "maxAmmo: 90", "bullet: "+toPrefab("Round")),
		"Round.prefab": prefab("Round", "Bullet", "speed: 4"),
	}, figures{"Gun": "projectile_speed=4 reload_time=unknown magazine=unknown"})
}
