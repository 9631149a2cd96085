package recipe

import (
	"bytes"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func armory(t *testing.T) (game, *Recipe) {
	t.Helper()
	g := loadGame(t, "armory")
	return g, mustParse(t, g.text(FileName))
}

// oneTable parses a recipe with the table t, whose keys start on line 4.
func oneTable(t *testing.T, lines ...string) *Recipe {
	t.Helper()
	return mustParse(t, "version: 1\ntables:\n  t:\n    "+strings.Join(lines, "\n    "))
}

func TestArmory(t *testing.T) {
	g, r := armory(t)
	o := g.run(r)
	o.wantFixture("armory")
	o.wantDiagnostics()
	o.wantNames("Carbine_primary", "Carbine_alternate", "Marksman_primary", "Rifle_primary", "Rifle_alternate")
	o.wantValues("weapons/Rifle_primary", "spread_degrees", "2.862405", "projectile", "null", "travel_per_tick", "null")
	o.wantValues("weapons/Rifle_alternate", "travel_per_tick", "88", "spread_degrees", "null")
	if _, record := o.record("weapons/Rifle_alternate"); !strings.HasSuffix(record.ID, ":alternate") {
		t.Errorf("the id is %s", record.ID)
	}
}

func TestSuppressionSlowsOnlyBursts(t *testing.T) {
	for suppression, rate := range map[string]string{"0": "6", "0.5": "3.9999998", "1": "3"} { // as the C# rounds it
		g, r := armory(t)
		if err := r.Set("suppression", suppression); err != nil {
			t.Fatal(err)
		}
		o := g.run(r)
		o.wantValues("weapons/Carbine_primary", "fire_rate", rate)
		o.wantValues("weapons/Rifle_primary", "fire_rate", "8")
	}
}

func TestSameBytesOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var first []byte
	for _, cores := range []int{1, 8, 3} {
		runtime.GOMAXPROCS(cores)
		g, r := armory(t)
		weapons := g.run(r).Tables[0]
		provenance, err := weapons.Provenance()
		if err != nil {
			t.Fatal(err)
		}
		if got := append(weapons.JSON(), provenance...); first == nil {
			first = got
		} else if !bytes.Equal(got, first) {
			t.Errorf("%d cores give other bytes than 1", cores)
		}
	}
}

func TestWhichObjectsGiveRecords(t *testing.T) {
	for _, c := range []struct {
		keys    []string
		names   []string
		warning string
	}{
		{[]string{"each: Armory.BurstWeapon"}, []string{"Carbine"}, ""},
		{[]string{"each: Weapon", "nested: true"}, []string{"Carbine", "Marksman", "Display Rifle", "Rifle"}, ""},
		{[]string{"each: Weapon", "in: '**/R*'", "where: self.magazine > 10"}, []string{"Rifle"}, ""},
		{[]string{"each: AmmoType", "where: unresolved('why')", "in: '**/Ball*'"}, []string{"Ball"}, "`where` is unknown: why"},
		{[]string{"each: AmmoType", "where: self.label", "in: '**/Ball*'"}, []string{"Ball"}, "must be true or false"},
		{[]string{"each: Waepon"}, nil, "r.yaml:4:11: the table t has no records: the project's C# has no class Waepon"},
		{[]string{"each: Waepon"}, nil, "did you mean Weapon?"},
		{[]string{"each: Weapon", "in: Nowhere"}, nil, "no asset matches"},
		{[]string{"each: Weapon", "in: '**/Rack.prefab'"}, nil, "add `nested: true`"},
	} {
		o := loadGame(t, "armory").run(oneTable(t, append(c.keys, "fields: {a: 1}")...))
		o.wantNames(c.names...)
		o.wantDiagnostics(slices.DeleteFunc([]string{c.warning}, func(s string) bool { return s == "" })...)
	}
}

func TestSelectionNeverChangesAValue(t *testing.T) {
	g, r := soldier(t)
	r.Options.Exclude = []string{"Assets/Resources", bulletFile}
	o := g.run(r)
	o.wantValues(gun, "crit_damage", "15")
	o.wantDiagnostics("the table projectiles has no records")
}

func TestForCombinations(t *testing.T) {
	o := loadGame(t, "armory").run(oneTable(t,
		"each: BurstWeapon", "for:", "  level: [1, 2]", "  shot: 1..level", "name: join([level, shot], '.')",
		"fields: {level: level * 10, at: shot_index, sum: level + shot}"))
	o.wantNames("1.1", "2.1", "2.2")
	o.wantValues("t/2.2", "level", "20", "at", "1", "sum", "4")
	if _, r := o.record("t/2.1"); r.Key != "2:1" || r.Variable("shot").Value.Int() != 1 {
		t.Errorf("got key %q and variables %+v", r.Key, r.Variables)
	}
}

func TestRecordsThatCannotBeToldApart(t *testing.T) {
	for _, c := range []struct {
		keys          []string
		records, gaps int
		said          []string
	}{
		{[]string{"for: {x: [1, 2]}"}, 2, 0, []string{"[duplicate-name]"}},
		{[]string{"for: {x: [1, 1]}"}, 1, 1, []string{"[missing-records]", "[duplicate-id]"}},
		{[]string{"for: {x: [self.primary, self.alternate]}", "name: x.delivery"}, 2, 0, []string{"[unstable-key]"}},
		{[]string{"for: {x: [self.primary, self.alternate]}", "name: x.delivery", "key: x.delivery"}, 2, 0, nil},
		{[]string{"for: {x: unresolved('why')}"}, 0, 1, []string{"the list for x is unknown: why"}},
		{[]string{"for: {x: nil}"}, 0, 0, nil},
		{[]string{"for: {x: 3}"}, 0, 1, []string{"[missing-records]", "needs a list"}},
		{[]string{"key: unresolved('why')"}, 0, 1, []string{"key is unknown: why"}},
		{[]string{"for: {x: 1..999, y: 1..999}", "where: false"}, 0, 1, []string{"[missing-records]", "[limit-exceeded]"}},
	} {
		o := loadGame(t, "armory").run(oneTable(t, append(c.keys, "each: BurstWeapon", "fields: {a: 1}")...))
		o.wantDiagnostics(c.said...)
		if got := o.Tables[0]; len(got.Records) != c.records || len(got.Gaps) != c.gaps {
			t.Errorf("%q gives %d records and the gaps %v", c.keys, len(got.Records), got.Gaps)
		}
	}
}

func TestCopiedMetaDoesNotRepeatAnID(t *testing.T) {
	g, _ := soldier(t)
	g.put("Assets/Z.prefab", g.text(gunFile))
	g.put("Assets/Z.prefab.meta", g.text(gunFile+".meta"))
	o := g.run(oneTable(t, "each: PlayerWeapon", "fields: {a: 1}"))
	o.wantNames("Soldier_Gun", "Soldier_Gun")
	o.wantDiagnostics("[duplicate-name]")
}

func TestColumnTypes(t *testing.T) {
	for field, want := range map[string][2]string{
		"'x == 1 ? 1 : 0.5'":                          {"float"},
		"'x == 1 ? nil : [x]'":                        {"int[]"},
		"nil":                                         {"null"},
		"xy(unresolved('why'))":                       {"vec2"},
		"self.primary.delivery":                       {"Delivery"},
		"{value: x - 1, type: Delivery}":              {"Delivery"},
		"{value: [x - 1], type: 'List<bool>'}":        {"bool[]"},
		`'x == 1 ? 1 : "a"'`:                          {"int", "is of type string here but int for t/1"},
		"{value: x / 2, type: int}":                   {"int", "t/1 (Assets/Weapons/Carbine.prefab): a must be of type int, but is 0.5"},
		"'x == 1 ? self.primary : nil'":               {"null", "is a struct"},
		"{value: self.magazine * x, min: 0, max: 30}": {"int", "a is 60, but must be from 0 to 30; magazine is 30 at Assets/Weapons/Carbine.prefab:"},
	} {
		o := loadGame(t, "armory").run(oneTable(t, "each: BurstWeapon", "for: {x: [1, 2]}", "name: x", "fields:", "  a: "+field))
		if got := o.Tables[0].Columns[0].Type.String(); got != want[0] {
			t.Errorf("%s is of type %s, want %s", field, got, want[0])
		}
		o.wantDiagnostics(slices.DeleteFunc(want[1:], func(s string) bool { return s == "" })...)
	}
}

func TestTypesThatOnlyTheProjectCanCheck(t *testing.T) {
	r := oneTable(t, "each: Weapon", "fields: {a: {value: 0, type: Delivry}}")
	_, err := r.Run(loadGame(t, "armory").open(r), Selection{})
	if err == nil || !strings.Contains(err.Error(), "r.yaml:5:34: there is no column type called Delivry; did you mean Delivery?") {
		t.Errorf("got %v", err)
	}
}

func TestDeclaredTypes(t *testing.T) {
	const script = "8d3fbb35e853bab008023090892dcc3f"
	g, _ := soldier(t)
	delete(g.files, "Assets/Scripts/PlayerAttack.cs")
	delete(g.files, "Assets/Scripts/PlayerAttack.cs.meta")
	r := mustParse(t, "version: 1\ntypes: {"+script+": {isFlip: bool}}\ntables: {t: {each: "+script+", fields: {flip: self.isFlip}}}")
	g.run(r).wantValues("t/Soldier_Bullet", "flip", "true")
}

func TestWarningsPointIntoTheFormula(t *testing.T) {
	o := loadGame(t, "armory").run(oneTable(t,
		"each: BurstWeapon", "let: {unread: 1 / 0}", "fields:", "  a: 1 + self.magazin", "  b: a * 2"))
	o.wantValues("t/Carbine", "b", "unknown")
	o.wantDiagnostics("r.yaml:7:19: t/Carbine (Assets/Weapons/Carbine.prefab): ")
}

func TestUnreadableFileIsAGap(t *testing.T) {
	g, r := soldier(t)
	g.add("Assets/Big.prefab", "a", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n")
	o := g.run(r)
	o.wantValues(gun, "damage", "10")
	if gaps := o.Tables[0].Gaps; len(gaps) != 1 || gaps[0].Path != "Assets/Big.prefab" {
		t.Errorf("the gaps are %v", gaps)
	}
	if said := o.Diagnostics.Error(); !strings.Contains(said, "Assets/Big.prefab: the table weapons may lack records") {
		t.Errorf("the run said:\n%s", said)
	}
}

func TestScenes(t *testing.T) {
	const scene, muzzle = "Assets/Main.unity", "1014498759978633823"
	g, r := soldier(t)
	g.add(scene, "a", instance(gunGUID, gunScript, "attackSpeed", "6", gunScript, "weaponAmmo", "10", gunObject, "m_Name", "Held",
		muzzle, "m_LocalPosition.y", "1", "6996137144967990829", "m_LocalPosition.x", "40"))
	o := g.run(r)
	o.wantFixture("soldier")
	o.wantDiagnostics(
		"Assets/Main.unity:10: the scene sets PlayerWeapon.attackSpeed of Held to 6, but weapons/Soldier_Gun "+
			"(fire_interval, attacks_per_second, dps, sustained_dps) uses the prefab's 1.5 from "+gunFile+":81",
		"Transform.m_LocalPosition.y of Held/Weapon/BulletSpawnPoint to 1")
	if _, record := o.record(gun); len(record.Overrides) != 2 {
		t.Errorf("the overrides are %+v", record.Overrides)
	}

	g.run(oneTable(t, "each: PlayerWeapon", "in: Assets/**", "fields: {a: 1}")).wantNames("Soldier_Gun")
	inScene := g.run(oneTable(t, "each: PlayerWeapon", "in: Assets/*.unity", "fields: {speed: self.attackSpeed}"))
	inScene.wantValues("t/Held", "speed", "6")
	inScene.wantDiagnostics()
}

func TestReached(t *testing.T) {
	o := loadGame(t, "armory").run(oneTable(t,
		"each: Weapon", "in: '**/Marksman.prefab'", "fields: {label: self.ammo.label, shot: self.alternate.projectile}"))
	want := []string{"Assets/Ammo/Ball.asset", "Assets/Parts/Slug.prefab", "Assets/Weapons/Marksman.prefab", "Assets/Weapons/Rifle.prefab"}
	if !slices.Equal(o.Reached, want) {
		t.Errorf("reached %q, want %q", o.Reached, want)
	}
}

func TestOnly(t *testing.T) {
	_, r := soldier(t)
	if got := r.Only("projectiles").TableNames(); !slices.Equal(got, []string{"projectiles"}) || len(r.TableNames()) != 2 || r.Only("x") != nil {
		t.Errorf("got %q from %q", got, r.TableNames())
	}
}

func TestItemsKeepOnlyTheirOwnEvidence(t *testing.T) {
	o := loadGame(t, "armory").run(oneTable(t,
		"each: BurstWeapon", "for: {ammo: 'filter(objects(AmmoType), #.damageScale > 0)'}", "name: name(ammo)", "fields: {label: ammo.label}"))
	o.wantNames("Ball", "Light")
	for _, name := range []string{"Ball", "Light"} {
		var read []string
		for _, in := range o.cell("t/"+name, "label").Inputs {
			read = append(read, in.Origin.File+" "+in.Field)
		}
		if file := "Assets/Ammo/" + name + ".asset "; !slices.Equal(read, []string{file + "label", file + "damageScale"}) {
			t.Errorf("%s rests on %q", name, read)
		}
	}
}

func TestNamesThatMatchNothingWarn(t *testing.T) {
	g := loadGame(t, "armory")
	g.edit("Assets/Parts/Slug.prefab", "m_EditorClassIdentifier:", "m_EditorClassIdentifier: Vendor::Vendor.Tracer")
	delete(g.files, "Assets/Scripts/Projectile.cs")
	delete(g.files, "Assets/Scripts/Projectile.cs.meta")
	o := g.run(mustParse(t, `version: 1
options: {ignore: [odin-data, mising-script]}
types: {Tracer: {lit: bool}, Traser: {lit: bool}}
functions:
  bodies(x): len(components(x, "Rigidbdy"))
tables:
  t:
    each: BurstWeapon
    let: {wanted: '"Weapon"'}
    fields:
      a: is(self, BurstWepon)
      b: len(objects(wanted)) + len(objects("Vendor.Tracer")) + len(components(self, Cloth))
      c: is(self, Armory.Weapon)
`))
	o.wantValues("t/Carbine", "a", "false", "c", "true")
	o.wantDiagnostics("did you mean missing-script?", "3:30: Traser is no class", "did you mean Rigidbody?", "11:19: BurstWepon is no class")
}

func TestForOverMappings(t *testing.T) {
	o := loadGame(t, "armory").run(oneTable(t, "each: BurstWeapon",
		"for:", "  tier:", `    - {label: "low", shots: 1}`, `    - label: "high"`, "      shots: self.burstCount * 0 + 5",
		"key: tier.label", "name: tier.label", "fields: {shots: tier.shots}"))
	o.wantValues("t/low", "shots", "1")
	o.wantValues("t/high", "shots", "5")
	o.wantDiagnostics()
}

func TestSceneResizesAList(t *testing.T) {
	g, _ := soldier(t)
	g.edit("Assets/Scripts/PlayerWeapon.cs", "public int weaponAmmo;", "public int weaponAmmo; public float[] steps;")
	g.edit(gunFile, "  weaponAmmo:", "  steps:\n  - 1\n  - 2\n  weaponAmmo:")
	for _, test := range []struct{ size, formula, want string }{
		{"3", "len(self.steps)", "steps.length of Soldier_Gun to 3"},
		{"1", "sum(self.steps)", "steps.length of Soldier_Gun to 1"},
		{"1", "self.steps[1]", "steps.length of Soldier_Gun to 1, but t/Soldier_Gun (a) uses the prefab's 2"},
		{"3", "self.steps[0]", ""},
		{"2", "len(self.steps)", ""},
	} {
		t.Run(test.formula+" at "+test.size, func(t *testing.T) {
			g := game{t, g.files}
			g.add("Assets/Main.unity", "a", instance(gunGUID, gunScript, "steps.Array.size", test.size))
			o := g.run(oneTable(t, "each: PlayerWeapon", "fields:", "  a: "+test.formula))
			if test.want == "" {
				o.wantDiagnostics()
			} else {
				o.wantDiagnostics(test.want)
			}
		})
	}
}
