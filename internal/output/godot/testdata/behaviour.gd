extends SceneTree
# Uses the exports as a game would, with their static types. Each failure is an error on stderr.

const NAMES := "res://exports/Names/godot/"

var checks := 0


func _initialize() -> void:
	await process_frame
	for part: Callable in [
		check_types, check_references, check_long_chain, check_index, check_options,
		check_axes_3d, check_axes_2d, check_manual,
	]:
		part.call()
	print("checked ", checks)
	quit()


func expect(what: String, got: Variant, want: Variant) -> void:
	checks += 1
	var close: bool = typeof(got) == typeof(want) and (got is Vector2 or got is Vector3) and got.distance_to(want) < 1e-4
	if not close and not (typeof(got) == typeof(want) and got == want):
		push_error("%s: got %s, want %s" % [what, got, want])


func info(object: Object, name: String) -> Dictionary:
	return object.get_property_list().filter(func(p: Dictionary) -> bool: return p.name == name)[0]


func check_types() -> void:
	var clock: NamesTimer = load(NAMES + "assets/Assets/Data/Clock.asset.tres")
	expect("enum", clock.key, NamesUnityEnums.KeyEnum.BELOW)
	expect("flags", clock.damage, NamesUnityEnums.Damage.FIRE | NamesUnityEnums.Damage.ICE)
	expect("enum hint", info(clock, "tier").hint_string, "First:1,Second:2")
	expect("flags hint", info(clock, "damage").hint, PROPERTY_HINT_FLAGS)
	expect("range hint", info(clock, "func_").hint, PROPERTY_HINT_RANGE)
	expect("header", info(clock, "Say \"hi\"\nfunc _init(): pass").usage, PROPERTY_USAGE_GROUP)
	expect("hidden", info(clock, "secret").usage & PROPERTY_USAGE_EDITOR, 0)
	expect("a tooltip is no code", &"injected" in clock, false)
	expect("a stored zero beats the initializer", [clock.range, NamesTimer.new().range], [0, 7])
	var hat: NamesGoodsRecord = load(NAMES + "tables/goods.tres").find('a/b: "c"?')
	expect("known everywhere", info(hat, "bulkPrice").type, TYPE_INT)
	expect("unknown elsewhere", [info(hat, "stock").type, hat.stock], [TYPE_NIL, 5])
	expect("by id", load(NAMES + "tables/goods.tres").find(hat.record_id).record_name, hat.record_name)
	var timer: NamesTimersRecord = load(NAMES + "tables/timers/Clock.tres")
	expect("enum in a table", info(timer, "key").hint, PROPERTY_HINT_ENUM)
	var sourceless := load(NAMES + "assets/Assets/Data/Sourceless A.asset.tres")
	expect("inferred float", [info(sourceless, "speed").type, sourceless.speed], [TYPE_FLOAT, 1.0])


func check_references() -> void:
	var intro: NamesQuest = load(NAMES + "assets/Assets/Resources/Quests/Intro.asset.tres")
	expect("subclass", intro.next is NamesBossQuest, true)
	expect("cycle", intro.next.next, intro)
	expect("sub-asset", intro.unlocks[1].next, intro)
	expect("prefab", intro.prefab.find(NamesTurret, "Barrel").turn_speed, 30.0)
	expect("component", intro.turret.twin.twin, intro.prefab.find("NamesTurret"))
	expect("variant", intro.next.turret.turn_speed, 360.0)
	expect("inner GameObject", [intro.muzzle.node, intro.muzzle.data()], ["Turret/Base/Barrel/Muzzle", intro.prefab])
	for copy: NamesQuest in [intro.duplicate(), intro.duplicate(true)]:
		expect("in a copy", copy.next.next, intro)
		copy.next = copy.unlocks[1]
		expect("assigned in a copy", [copy.next.reward, intro.next.reward], [1, 500])
	var extremes: NamesExtremes = load(NAMES + "assets/Assets/Data/Extremes.asset.tres")
	expect("SerializeReference", [extremes.first.next is NamesWait, extremes.first.next.next], [true, extremes.first])


func check_long_chain() -> void:
	var first: ChainRing = load("res://exports/Chain/godot/assets/Assets/0.asset.tres")
	var length := 1
	var ring := first.next
	while ring != first and ring.number == length:
		ring = ring.next
		length += 1
	expect("rings", length, 3000)


func check_index() -> void:
	var index: NamesUnityIndex = load(NAMES + "index.tres")
	var intro := index.by_resources_path("Quests/Intro")
	expect("by path", intro.unity_name, "Intro")
	expect("by GUID", index.by_guid(intro.unity_guid), intro)
	expect("absent", [index.by_guid("0"), index.by_resources_path("Quests"), index.table("x")], [null, null, null])
	expect("by folder", index.in_resources_folder("Quests").size(), 2)
	expect("by class", index.by_class(NamesQuest).map(func(q: Resource) -> int: return q.reward), [500, 10, 1])
	expect("components by name", index.by_class("NamesTurret").size(), 4)
	expect("table", index.table("goods").records.size(), 4)


func check_options() -> void:
	var intro: NamesQuest = load(NAMES + "assets/Assets/Resources/Quests/Intro.asset.tres")
	expect("own script", intro.call(&"doubled"), 20)
	expect("own script under a subclass", intro.next.call(&"doubled"), 1000)
	var index: NamesUnityIndex = load(NAMES + "index.tres")
	expect("by own script", index.by_class(intro.get_script()).size(), 3)
	expect("sprite", [intro.icon.name, intro.icon.pivot, intro.icon.pixels_per_unit], ["Scroll", Vector2(0.25, 1), 16.0])
	expect("media", intro.icon.load_media().resource_path, "res://media/Assets/Art/Icons.png")
	expect("region", (intro.icon.load_texture() as AtlasTexture).region, Rect2(16, 20, 16, 8))
	expect("absent media", intro.muzzle.load_media(), null)


func check_axes_3d() -> void:
	var joints: NamesTurretJointsTable = load(NAMES + "tables/turret_joints.tres")
	for for_models: bool in [false, true]:
		var parent: Node = root
		for name: String in ["Base", "Barrel", "Muzzle"]:
			var joint := joints.find(name)
			var node := Node3D.new()
			parent.add_child(node)
			node.position = joint.model_position if for_models else joint.local_position
			node.quaternion = (joint.model_rotation if for_models else joint.local_rotation).normalized()
			node.scale = joint.local_scale
			expect(name + " in 3D", node.global_position, joint.model_in_root if for_models else joint.in_root)
			parent = node
	# Base stands 2 ahead of the root, and Unity has turned it 60 degrees to the right.
	var base := joints.find("Base")
	expect("ahead", base.local_position, Vector3.RIGHT * 0.5 + Vector3.UP + Vector3.FORWARD * 2)
	expect("turned right", base.local_rotation.normalized() * Vector3.FORWARD, Vector3.RIGHT * sin(PI / 3) + Vector3.FORWARD * 0.5)


func check_axes_2d() -> void:
	var joints: NamesArmJointsTable = load(NAMES + "tables/arm_joints.tres")
	var parent: Node = root
	for name: String in ["Elbow", "Hand"]:
		var joint := joints.find(name)
		var node := Node2D.new()
		parent.add_child(node)
		node.transform = Transform2D(joint.local_angle, joint.local_scale, 0, joint.local_position)
		expect(name + " in 2D", node.global_position, joint.in_root)
		parent = node
	expect("up", joints.find("Elbow").in_root, Vector2.RIGHT * 100 + Vector2.UP * 50)
	var area := Area2D.new()
	root.add_child(area)
	area.collision_mask = load(NAMES + "tables/turrets/Base.tres").mask
	expect("layers 0 and 8", range(1, 33).filter(area.get_collision_mask_value), [1, 9])


func check_manual() -> void:
	var gun: Node2D = load("res://gun.gd").new()
	var shots: Array[Vector2] = []
	root.add_child(gun)
	gun.position = Vector2(200, 100)
	gun.connect(&"fired", func(from: Vector2, _direction: Vector2) -> void: shots.append(from))
	gun.set(&"trigger_held", true)
	for tick in 590:
		gun._physics_process(1.0 / 60)
	expect("shots in just under 10 s at 1.5 a second", shots.size(), 15)
	expect("muzzle", shots[0], Vector2(268.4, 96.6))
	expect("the manual's own script", load("res://data/tables/weapons/Soldier_Gun.tres").call(&"shots_per_minute"), 90)
	expect("the manual's look-ups", load("res://look_up.gd").new().call(&"damages"), [10.0, 10.0, 10.0])
