package recipe

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const (
	gunFile    = "Assets/Prefab/Player/Soldier/Soldier_Gun.prefab"
	bulletFile = "Assets/Prefab/Player/Soldier/Soldier_Bullet.prefab"
	heroFile   = "Assets/Resources/Character/Soldier.asset"
	gunGUID    = "52b0d040dc8b2bf478cadb6aea14369c"
	gunObject  = "6082013978393825764"
	gunScript  = "438727839769624414"
	gun        = "weapons/Soldier_Gun"
	bullet     = "projectiles/Soldier_Bullet"
)

func soldier(t *testing.T) (game, *Recipe) {
	t.Helper()
	r, err := Builtin("soldier")
	if err != nil {
		t.Fatal(err)
	}
	return loadGame(t, "soldier"), r
}

func (g game) addRanger(edits ...string) {
	g.add("Assets/Ranger.asset", "b", g.text(heroFile))
	g.edit("Assets/Ranger.asset", append(edits, "character: 0", "character: 1", "criticalDamage: 50", "criticalDamage: 100")...)
}

func TestSoldier(t *testing.T) {
	g, r := soldier(t)
	o := g.run(r)
	o.wantFixture("soldier")
	o.wantDiagnostics()
	if _, record := o.record(gun); record.ID != gunGUID+":"+gunScript {
		t.Errorf("the id is %s", record.ID)
	}
	if layers := o.cell(bullet, "matrix_layers").Value.String(); !strings.Contains(layers, `"Water"`) {
		t.Errorf("matrix_layers is %s", layers)
	}
}

func TestSoldierProvenance(t *testing.T) {
	g, r := soldier(t)
	o := g.run(r)
	crit := o.cell(gun, "crit_damage")
	var stored []string
	for _, in := range crit.Inputs {
		if in.Value.IsNumber() {
			stored = append(stored, strings.TrimSpace(strings.Split(g.text(in.Origin.File), "\n")[in.Origin.Line-1]))
		}
	}
	if want := []string{"criticalDamage: 50", "weaponDamage: 10"}; !slices.Equal(stored, want) {
		t.Errorf("the inputs' lines are %q, want %q", stored, want)
	}
	got := fmt.Sprint(crit.Filled, crit.Uses, crit.Assumes)
	if want := "10 + 10 * 50 / 100[{field damage} {let hero}] [bonus_damage damage_multiplier shop_damage]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if line := strings.Split(r.Text, "\n")[crit.Line-1]; !strings.Contains(line, crit.Formula) {
		t.Errorf("line %d of the recipe is %q", crit.Line, line)
	}
	if crit.Stated() || !o.cell(gun, "automatic").Stated() || !o.cell(bullet, "release_delay").Stated() {
		t.Error("only what the game's code fixes should be stated by the recipe")
	}
}

func TestSoldierFitsOnlyItsOwnClasses(t *testing.T) {
	g, r := soldier(t)
	if !r.Fits(g.open(r)) || r.Fits(loadGame(t, "armory").open(r)) {
		t.Error("the recipe should fit the Soldier and not the armory")
	}
	g.edit("Assets/Scripts/PlayerWeapon.cs", "weaponAmmo", "rounds")
	if r.Fits(g.open(r)) {
		t.Error("the recipe fits a class that lacks one of its fields")
	}
	if said := g.run(r).Diagnostics.Error(); !strings.Contains(said, "requires the field PlayerWeapon.weaponAmmo") {
		t.Errorf("the run said:\n%s", said)
	}
}

func TestSoldierWithOtherNumbers(t *testing.T) {
	g, r := soldier(t)
	g.edit(gunFile, "weaponDamage: 10", "weaponDamage: 7.5", "attackSpeed: 1.5", "attackSpeed: 4", "reloadTime: 0.4", "reloadTime: 2")
	g.edit(bulletFile, "{x: 0.65, y: 0.65, z: 0.65}", "{x: 0.5, y: -2, z: 9}", "maxEnemyHit: 1", "maxEnemyHit: 3", "isFlip: 1", "isFlip: 0",
		"m_BodyType: 0", "m_BodyType: 1", "m_CollisionDetection: 0", "m_CollisionDetection: 1", "m_Layer: 0", "m_Layer: 4")
	for name, text := range map[string]string{"bonus_damage": "1", "shop_damage": "1.5", "damage_multiplier": "2", "enemy_resistance": "25"} {
		if err := r.Set(name, text); err != nil {
			t.Fatal(err)
		}
	}
	o := g.run(r)
	o.wantValues(gun, "damage", "20", "expected_neutral_hit_damage", "15", "crit_damage", "30",
		"fire_interval", "0.25", "reload_time", "0.5", "dps", "80", "sustained_dps", "66.666664")
	o.wantValues(bullet, "world_radius", "0.6", "pierces", "2", "sprite_rotation_degrees", "0",
		"body", `"kinematic"`, "collision_detection", `"continuous"`, "layer_name", `"Water"`)
	o.wantDiagnostics()
}

func TestSoldierCritChanceCountsWholeRolls(t *testing.T) {
	for stored, want := range map[string]string{"0": "0", "0.1": "0.01", "2.5": "0.03", "99": "0.99", "99.5": "1", "250": "1", "-3": "0"} {
		g, r := soldier(t)
		g.edit(heroFile, "criticalChance: 1", "criticalChance: "+stored)
		g.run(r).wantValues(gun, "crit_chance", want)
	}
}

func TestSecondHeroWithItsOwnGun(t *testing.T) {
	g, r := soldier(t)
	g.addRanger(gunGUID, g.add("Assets/Bow.prefab", "a", g.text(gunFile)))
	g.edit("Assets/Bow.prefab", "m_Name: Soldier_Gun", "m_Name: Bow", "weaponDamage: 10", "weaponDamage: 4")
	o := g.run(r)
	o.wantFixture("soldier")
	o.wantValues("weapons/Bow", "character", "RANGER", "crit_damage", "8")
	o.wantDiagnostics()
}

func TestGunWithoutExactlyOneHero(t *testing.T) {
	for name, change := range map[string]func(game){
		"two heroes": func(g game) { g.addRanger() },
		"no hero":    func(g game) { delete(g.files, heroFile) },
	} {
		t.Run(name, func(t *testing.T) {
			g, r := soldier(t)
			change(g)
			o := g.run(r)
			o.wantValues(gun, "damage", "10", "dps", "15", "crit_damage", "unknown", "range", "unknown", "character", "unknown")
			o.wantDiagnostics("CharacterData")
			o.wantValidTables()
		})
	}
}

func TestGunThatIsAVariant(t *testing.T) {
	g, r := soldier(t)
	guid := g.add("Assets/Fast.prefab", "a", instance(gunGUID, gunObject, "m_Name", "Fast", gunScript, "attackSpeed", "2"))
	g.addRanger(gunGUID, guid, gunObject, "6082013978393825765") // the base's id XOR the instance's
	o := g.run(r)
	o.wantFixture("soldier")
	o.wantValues("weapons/Fast", "fire_interval", "0.5", "crit_damage", "20", "muzzle_offset", "[0.684, 0.034]")
	for field, file := range map[string]string{"fire_interval": "Assets/Fast.prefab", "reload_time": gunFile} {
		if got := o.cell("weapons/Fast", field).Inputs[0].Origin.File; got != file {
			t.Errorf("%s comes from %s, want %s", field, got, file)
		}
	}
}

func TestRotatedAndScaledMuzzleParent(t *testing.T) {
	g, r := soldier(t)
	g.edit(gunFile,
		"{x: 0, y: 0, z: 0, w: 1}\n  m_LocalPosition: {x: 0.188, y: 0, z: 0}\n  m_LocalScale: {x: 1, y: 1, z: 1}",
		"{x: 0, y: 0, z: 0.7071068, w: 0.7071068}\n  m_LocalPosition: {x: 0.188, y: 0, z: 0}\n  m_LocalScale: {x: 2, y: 3, z: 1}",
		"m_LocalPosition: {x: 0, y: 0, z: 0}", "m_LocalPosition: {x: 7, y: 7, z: 0}")
	g.run(r).wantValues(gun,
		"muzzle_offset", "[0.086, 0.992]", "muzzle_offset_aiming_left", "[-0.086, 0.992]", "muzzle_offset_px", "[8.6, -99.2]")
}

func TestSecondaryProjectile(t *testing.T) {
	g, r := soldier(t)
	guid := g.add("Assets/Shell.prefab", "a", g.text(bulletFile))
	g.edit("Assets/Shell.prefab", "m_Name: Soldier_Bullet", "m_Name: Shell")
	g.edit(gunFile, "secondaryProjectile: {fileID: 0}", "secondaryProjectile: {fileID: 1514044967172090404, guid: "+guid+", type: 3}")
	o := g.run(r)
	if got := o.cell(gun, "secondary_projectile").Value.String(); !strings.Contains(got, "Assets/Shell.prefab") {
		t.Errorf("secondary_projectile is %s", got)
	}
	o.wantValues("projectiles/Shell", "pool_key", `"Shell"`)
}

func TestPhysicsOfOtherUnityVersions(t *testing.T) {
	const masks = "  m_IncludeLayers:\n    serializedVersion: 2\n    m_Bits: 0\n  m_ExcludeLayers:\n    serializedVersion: 2\n    m_Bits: 0\n"
	for _, edits := range [][]string{
		{"m_LinearDrag: 0", "m_LinearDamping: 0.25", "m_AngularDrag", "m_AngularDamping"},
		{"m_LinearDrag: 0", "m_LinearDrag: 0.25", "m_BodyType", "m_IsKinematic", masks, "", masks, ""},
	} {
		g, r := soldier(t)
		g.edit(bulletFile, edits...)
		o := g.run(r)
		o.wantValues(bullet, "linear_damping", "0.25", "body", `"dynamic"`)
		o.wantDiagnostics()
	}
}

func TestLayerMaskReasonStaysTrue(t *testing.T) {
	const include = "m_Density: 1\n  m_Material: {fileID: 0}\n  m_IncludeLayers:\n    serializedVersion: 2\n    m_Bits: "
	for want, edits := range map[string][]string{
		"overrides are zero":            nil,
		": 48, 0, 0, 0)":                {include + "0", include + "48"},
		"no component CircleCollider2D": {"!u!58", "!u!61", "CircleCollider2D", "BoxCollider2D"},
	} {
		g, r := soldier(t)
		g.edit(bulletFile, edits...)
		if reason := g.run(r).cell(bullet, "layer_mask").Unresolved(); !strings.Contains(reason, want) {
			t.Errorf("the reason is %q, want %q in it", reason, want)
		}
	}
}
