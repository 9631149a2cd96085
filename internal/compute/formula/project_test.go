package formula_test

import (
	"testing"
	"testing/fstest"
)

func TestMembers(t *testing.T) {
	open(t, files()).expect(t, `
		[self.burst.count, self["damage"], self.spread, self.hits.value, self.effect.ticks] => [3, 10, 4, 768, 6]
		self.damge => warning: Gun Gun (Assets/Gun.prefab) has no field damge; did you mean damage?
		self.burst.cuont => warning: burst has no field cuont; did you mean count?
		self.bullet.m_Radius => warning: component(x, CircleCollider2D).m_Radius
		[self.gameObject.name, self.tag, self.transform.m_LocalScale.x, name(self.sound)] => ["Gun", "Player", 2, "Shot"]
		[is(self, Weapon), is(self, "Hero"), is(self.effect, Effect), is(self.spare, Gun)] => [true, false, true, false]
		[type(self), self.effect["$type"], has(self, "rate"), has(self.burst, "rate")] => ["Gun", "Burn", true, false]
		let body = component(self.bullet, Rigidbody2D); [body.m_LinearDamping, body.m_Drag, body.m_IsKinematic] => [0.25, 0.25, 0]
		component(self.bullet, Collider2D).m_Center => [1, 2]
		bool(component(self.bullet, Collider2D).m_IsTrigger) => true
	`)
}

func TestSearches(t *testing.T) {
	open(t, files()).expect(t, `
		component(self.transform, Weapon) == self => true
		component(self, Gnu) => warning: has no component Gnu
		component(self, Component) => warning: there are 2 Component components
		try_component(self, Hero) => null
		map(components_in_children(self, Transform), path(#)) => ["Gun", "Gun/Arm", "Gun/Arm/Muzzle", "Gun/Arm/Twin", "Gun/Twin"]
		components_in_parents(find(self, "Muzzle"), Gun) == [self] => true
		[name(parent(find(self, "Muzzle"))), name(root(find(self, "Muzzle"))), parent(self), len(children(self))] => ["Arm", "Gun", null, 2]
		find(self, "Gun") == self.gameObject => true
		find(self, "Muzle") => warning: did you mean Muzzle?
		find(self, "Twin") => warning: there are 2 objects named Twin
		[path(find(self, "Arm/Twin")), path(find(self, "Gun/Twin"))] => ["Gun/Arm/Twin", "Gun/Twin"]
		find(find(self, "Muzzle"), "Arm/Muzzle") => warning: nothing named
		referrer(self, Hero).power => 7
		referrer(self.bullet, Gun) => warning: there are 2 Gun objects
		map(referrers(sparks, Weapon), asset_name(#)) => ["Gun", "Variant"]
		map(referrers(sparks, Weapon), nested(#)) => [false, false]
		map(referrers(sparks, Weapon), asset_path(#)) => ["Assets/Gun.prefab", "Assets/Variant.prefab"]
		referrer(self, Herro) => warning: did you mean Hero?
		len(objects(Hero)) => 1
		asset("abc00000000000000000000000000004") == self.bullet => true
		asset("Assets/Gum.prefab") => warning: did you mean Assets/Gun.prefab?
	`)
}

func TestSearchesPastAModel(t *testing.T) {
	open(t, files()).expect(t, `
		position(find(asset("Assets/Rifle.prefab"), "Muzzle")) => [0, 0, 2]
		components_in_children(asset("Assets/Rifle.prefab"), Gun) => []
		components_in_children(asset("Assets/Rifle.prefab"), Renderer) => unknown: Rifle.fbx
		find(asset("Assets/Rifle.prefab"), "Bone") => unknown: Rifle.fbx
		position(find(asset("Assets/Rifle.prefab"), "Mesh")) => unknown: Rifle.fbx
	`)
}

func TestSearchesPastAMissingPrefab(t *testing.T) {
	fsys := files()
	fsys["Assets/Broken.prefab.meta"] = &fstest.MapFile{Data: []byte("guid: " + guidOf(brokenPrefab) + "\n")}
	fsys["Assets/Broken.prefab"] = &fstest.MapFile{Data: []byte(header + plainNode(10, 0, "Broken") + plainNode(20, 11, "Muzzle") +
		instance(11, absentPrefab, override(11, absentPrefab, "m_RootOrder", "1")))}
	open(t, fsys).expect(t, `
		components_in_children(asset("Assets/Broken.prefab"), Gun) => unknown: abc00000000000000000000000000013
		components(asset("Assets/Broken.prefab"), Gun) => []
		path(find(asset("Assets/Broken.prefab"), "Muzzle")) => "Broken/Muzzle"
		name(children(asset("Assets/Broken.prefab"))[1]) => unknown: abc00000000000000000000000000013
		referrer(self, Hero) => unknown: Assets/Broken.prefab may hide a Hero
		objects(Hero) => unknown: Assets/Broken.prefab may hide a Hero
	`)
}

func TestTransforms(t *testing.T) {
	open(t, files()).expect(t, `
		[position(self), rotation(self), scale(self)] => [[0, 0, 0], [0, 0, 0, 1], [2, 2, 2]]
		position(find(self, "Muzzle")) => [1, 1.5, 0]
		position(find(self, "Muzzle"), find(self, "Arm")) => [0.5, 0, 0]
		position(self, find(self, "Arm")) => warning: is not below
		rotation(find(self, "Muzzle")) => [0, 0, 1, 0]
		scale(find(self, "Muzzle")) => [2, 6, 2]
		world_radius(find(self, "Muzzle")) => 3
		world_radius(component(self.bullet, CircleCollider2D)) => 0.195
		world_radius(self) => warning: needs a circle
		position(find(asset("Assets/Menu.prefab"), "Corner")) => [105, 56, 3]
		position(find(asset("Assets/Menu.prefab"), "Bar")) => unknown: size of the screen
		position(find(asset("Assets/Menu.prefab"), "Cell")) => unknown: lays out its children
	`)
}

func TestCurves(t *testing.T) {
	open(t, files()).expect(t, `
		[evaluate(self.falloff, 0.25), evaluate(self.falloff, 5)] => [12.5, 20]
		evaluate(self.falloff) => warning: evaluate(curve, t)
		evaluate(self.burst, 0) => warning: needs an AnimationCurve
		[evaluate(sparks.fixed, 0.5), least(sparks.fixed), evaluate(sparks.scripted, 0.5)] => [5, 5, 3]
		evaluate(sparks.random, 0) => unknown: between 2 and 5
		[least(sparks.random), greatest(sparks.random), evaluate(sparks.random, 0, 0.5)] => [2, 5, 3.5]
		[least(sparks.curves, 0.5), greatest(sparks.curves, 0.5)] => [1, 6]
		[least(sparks.old), greatest(sparks.old)] => [2, 8]
	`)
}

func TestSettings(t *testing.T) {
	open(t, files()).expect(t, `
		constant("Gun.Gravity") * 2 => 19
		constant("Gun.Gravty") => warning: Gravty
		[25 * fixed_timestep, fixed_timestep()] => [0.5, 0.02]
		setting("Physics2DSettings", "m_Gravity").y => -9.81
		setting("Physics2DSettings", "m_Gravty") => warning: did you mean m_Gravity?
		[layer(self), layer_name(self), layer_name(9), layer_number("Wall")] => [8, "Shot", "Enemy", 10]
		layer_name(3) => unknown: has no name
		layer_names(self.hits) => ["Shot", "Enemy"]
		["Enemy" in self.hits, 10 in self.hits] => [true, false]
		[colliding_layers(self.bullet), colliding_layers("Shot", "2d")] => [["Default", "Wall"], ["Default", "Wall"]]
		colliding_layers("Shot") => ["Default", "Wall"]
		colliding_layers(8, "4d") => warning: say which physics
		colliding_layers(find(self, "Muzzle")) => unknown: DynamicsManager
		[godot_mask(0), godot_mask(self), godot_mask(["Enemy", 0]), godot_mask(self.hits), godot_mask([])] => [1, 256, 513, 768, 0]
		godot_mask(32) => warning: from 0 to 31
		godot_mask("Enemi") => warning: did you mean Enemy?
	`)
}

func TestFixedTimestepForms(t *testing.T) {
	const name = "ProjectSettings/TimeManager.asset"
	fsys := files()
	fsys[name].Data = []byte(header + document(5, 1, "TimeManager",
		"Fixed Timestep:", "  m_Count: 2822399", "  m_Rate:", "    m_Denominator: 1", "    m_Numerator: 141120000"))
	open(t, fsys).expect(t, "fixed_timestep => 0.019999992")
	delete(fsys, name)
	open(t, fsys).expect(t, "fixed_timestep => unknown: the project has no "+name)
}
