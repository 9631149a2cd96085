package godot_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/test/godottest"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
)

const (
	quarterAboutZ = "0 0 0.7071068 0.7071068"
	centred2D     = "; m_Offset: {x: 0, y: 0}; "
	centred3D     = "; m_Center: {x: 0, y: 0, z: 0}; "
	trigger       = "; m_IsTrigger: 1"
	// spawn starts each script of these tests.
	spawn = `
	var spawn := func(name: String) -> Node:
		var instance: Node = load("res://data/scenes/Assets/%s.prefab.tscn" % name).instantiate()
		root.add_child(instance)
		return instance`
)

func sceneGame(t *testing.T, files u.Files, options recipe.GodotOptions) *game {
	t.Helper()
	g := newGame(t)
	g.add(t, "data", convertFS(t, files.FS(), options))
	return g
}

func TestExampleGameInEngine(t *testing.T) {
	g := newGame(t)
	files, _ := filepath.Glob("../../../docs/examples/soldier-game/[^.]*.*") // not the folders left from playing it
	for _, file := range files {
		g.write(t, filepath.Base(file), readFile(t, file))
	}
	g.add(t, "data", convertFolder(t, soldier, recipe.GodotOptions{}))
	godottest.Run(t, g.dir, "--import")
	g.expect(t, readFile(t, "testdata/example_game.txt"),
		"muzzle (68.4, -3.4)", "radius 19.5", "mask unknown true",
		"10 shots at 1.5 a second", "each from the muzzle true", "speed 25.0 units a second", "each hit takes [10.0]", "hits 10",
		"reload 2.5 s", "fires again true")
}

// Each point lies just inside or outside a collider, where Unity's rules put it.
func TestShapesInEngine2D(t *testing.T) {
	square := func(half string) string {
		return fmt.Sprintf(";   - - {x: -%[1]s, y: -%[1]s};     - {x: %[1]s, y: -%[1]s};     - {x: %[1]s, y: %[1]s};     - {x: -%[1]s, y: %[1]s}", half)
	}
	ship := u.GameObject{Name: "Ship", Scale: "-2 1 1", Components: []string{
		"Rigidbody2D; m_BodyType: 1; m_Mass: 3", "CircleCollider2D; m_Offset: {x: 1, y: 1}; m_Radius: 0.25",
	}, Children: []u.GameObject{
		{Name: "Wing", Position: "0 5 0", Rotation: quarterAboutZ, Components: []string{"BoxCollider2D" + centred2D + "m_Size: {x: 2, y: 1}"}},
		{Name: "Radar", Position: "5 0 0", Components: []string{"CapsuleCollider2D" + centred2D + "m_Size: {x: 2, y: 1}; m_Direction: 1" + trigger}},
		{Name: "Spare", Position: "0 -5 0", Fields: []string{"m_IsActive: 0"}, Components: []string{"CircleCollider2D" + centred2D + "m_Radius: 1"}},
		{Name: "Turret", Position: "-5 0 0", Rotation: "0 1 0 0", Components: []string{"Rigidbody2D; m_BodyType: 1"}, Children: []u.GameObject{
			{Name: "Fin", Components: []string{"PolygonCollider2D" + centred2D + "m_Points:;   m_Paths:;   - - {x: 0, y: 0};     - {x: 1, y: 0};     - {x: 0, y: 1}"}},
		}},
	}}
	level := u.GameObject{Name: "Level", Children: []u.GameObject{
		{Name: "Round", Position: "20 0 0", Components: []string{"BoxCollider2D" + centred2D + "m_Size: {x: 2, y: 2}; m_EdgeRadius: 1"}},
		{Name: "Ring", Position: "30 0 0", Components: []string{"PolygonCollider2D" + centred2D + "m_Points:;   m_Paths:" + square("2") + square("1")}},
		{Name: "Floor", Position: "40 0 0", Components: []string{"EdgeCollider2D" + centred2D + "m_Points:; - {x: -1, y: 0}; - {x: 1, y: 2}"}},
		{Name: "Hidden", Position: "50 0 0", Fields: []string{"m_IsActive: 0"}, Components: []string{"CircleCollider2D" + centred2D + "m_Radius: 1"}},
	}}
	g := sceneGame(t, u.Files{"Assets/Ship.prefab": u.Prefab(ship), "Assets/Level.prefab": u.Prefab(level)}, recipe.GodotOptions{PixelsPerUnit: 10})
	g.expect(t, spawn+`
	spawn.call("Ship")
	spawn.call("Level")
	await physics_frame
	await physics_frame
	var query := PhysicsShapeQueryParameters2D.new()
	query.collide_with_areas = true
	query.shape = CircleShape2D.new()
	query.shape.radius = 0.1
	for points: Array in [
		[-2.45, 1, -2.55, 1, -2, 1.45, 2, 1], [0.95, 5.95, 1.05, 5, 0, 6.05], [-11.95, 0, -12.05, 0, -10, 0.55, -11.9, 0.45], [0, -5],
		[11.8, 0.05, 9.9, 0.5, 11.2, 0.5], [21.95, 0, 21.65, 1.65, 21.8, 1.8], [30, 0, 31, 0, 32, 0], [40, 1, 40, 0], [50, 0],
	]:
		var hits := []
		for i in range(0, points.size(), 2):
			query.transform.origin = Vector2(points[i], -points[i + 1]) * 10
			var found := root.world_2d.direct_space_state.intersect_shape(query)
			hits.append("-" if found.is_empty() else "%s:%s" % [found[0].collider.get_class(), found[0].collider.name])
		print("> ", " ".join(hits))`,
		"RigidBody2D:Ship - RigidBody2D:Ship -", "RigidBody2D:Ship - -", "Area2D:Radar - - -", "-",
		"RigidBody2D:Turret - -", "StaticBody2D:Round StaticBody2D:Round -", "- StaticBody2D:Ring StaticBody2D:Ring", "StaticBody2D:Floor -", "-")
}

func builtinMesh(id int) string {
	return fmt.Sprintf("m_Mesh: {fileID: %d, guid: 0000000000000000e000000000000000, type: 0}", id)
}

func TestShapesInEngine3D(t *testing.T) {
	yard := u.GameObject{Name: "Yard", Scale: "1 1 2", Children: []u.GameObject{
		{Name: "Crate", Position: "0 5 1", Rotation: "0 0.7071068 0 0.7071068", Components: []string{"BoxCollider; m_Center: {x: 0, y: 0, z: 3}; m_Size: {x: 1, y: 1, z: 4}"}},
		{Name: "Ball", Position: "10 5 0", Components: []string{"SphereCollider" + centred3D + "m_Radius: 1" + trigger}},
		{Name: "Log", Position: "20 5 0", Components: []string{"CapsuleCollider" + centred3D + "m_Radius: 0.5; m_Height: 3; m_Direction: 2"}},
		{Name: "Hero", Position: "30 5 0", Components: []string{"CharacterController" + centred3D + "m_Radius: 0.25; m_Height: 2"}},
		{Name: "Barrel", Position: "40 5 0", Components: []string{"MeshCollider; m_Convex: 1; " + builtinMesh(10206)}},
		{Name: "Floor", Components: []string{"MeshCollider; " + builtinMesh(10209)}},
		{Name: "Stone", Position: "-2 2 0", Components: []string{"Rigidbody; m_Mass: 4; m_Drag: 0; m_UseGravity: 1", "SphereCollider" + centred3D + "m_Radius: 0.25"}},
	}}
	for physics, maker := range map[string]string{"GodotPhysics3D": "Godot", "Jolt Physics": "Jolt"} {
		g := sceneGame(t, u.Files{"Assets/Yard.prefab": u.Prefab(yard)}, recipe.GodotOptions{})
		g.write(t, "project.godot", "config_version=5\n[physics]\n3d/physics_engine=\""+physics+"\"\n")
		g.expect(t, spawn+`
	var stone: RigidBody3D = spawn.call("Yard").get_node("Stone")
	for tick in 120:
		await physics_frame
	print("> ", root.world_3d.direct_space_state.get_class().get_slice("Physics", 0))
	print("> the stone of %s kg rests at %.1f" % [stone.mass, stone.global_position.y])
	var query := PhysicsPointQueryParameters3D.new()
	query.collide_with_areas = true
	for points: Array in [
		[4.9, 5, 2.9, 5.1, 5, 2, 3, 5, 3.1, 3, 5, -2], [11.9, 5, 0, 12.1, 5, 0], [20, 5, 2.9, 20, 5, 3.1, 20.6, 5, 0],
		[30.45, 5, 0, 30, 5.9, 0, 30, 6.1, 0], [40, 5.9, 0.9, 40.6, 5, 0],
	]:
		var hits := []
		for i in range(0, points.size(), 3):
			query.position = Vector3(points[i], points[i + 1], -points[i + 2])
			var found := root.world_3d.direct_space_state.intersect_point(query)
			hits.append("-" if found.is_empty() else "%s:%s" % [found[0].collider.get_class(), found[0].collider.name])
		print("> ", " ".join(hits))`,
			maker, "the stone of 4.0 kg rests at 0.5", "StaticBody3D:Crate - - -", "Area3D:Ball -", "StaticBody3D:Log - -",
			"CharacterBody3D:Hero CharacterBody3D:Hero -", "StaticBody3D:Barrel -")
	}
}

func TestMediaInEngine(t *testing.T) {
	sprite := func(texture, more string) []string {
		return []string{"SpriteRenderer; m_Sprite: " + u.Ref("Assets/"+texture, 21300000) + more}
	}
	mesh := "m_Mesh: " + u.Ref("Assets/Wedge.obj", 4300000)
	files := u.Files{
		"Assets/Flat.prefab": u.Prefab(u.GameObject{Name: "Flat", Scale: "2 2 1", Components: []string{"Rigidbody2D"}, Children: []u.GameObject{
			{Name: "Plain", Components: sprite("Hero.png", "")}, {Name: "Flipped", Components: sprite("Hero.png", "; m_FlipX: 1")},
			{Name: "Sliced", Components: sprite("Hero.png", "; m_DrawMode: 1; m_Size: {x: 3, y: 1}")}, {Name: "Absent", Components: sprite("Lost.png", "")},
		}}),
		"Assets/Solid.prefab": u.Prefab(u.GameObject{Name: "Solid", Scale: "2 1 1", Components: []string{"MeshFilter; " + mesh, "MeshRenderer", "MeshCollider; " + mesh},
			Children: []u.GameObject{{Name: "Sign", Components: sprite("Hero.png", "")}}}),
		"Assets/Whole.prefab": u.File(u.Instance{ID: 1, Source: "Assets/Wedge.obj"}.Document()),
		"Assets/Wedge.obj":    "",
	}
	for _, texture := range []string{"Assets/Hero.png", "Assets/Lost.png"} {
		files[texture+".meta"] = u.Meta(texture) + "TextureImporter:\n  spriteMode: 1\n  alignment: 6\n  spritePixelsToUnits: 16\n"
	}
	g := sceneGame(t, files, recipe.GodotOptions{MediaRoot: "art"})
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 32, 16))))
	g.write(t, "art/Hero.png", picture.String())
	g.write(t, "art/Wedge.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 3\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n")
	godottest.Run(t, g.dir, "--import")
	g.expect(t, spawn+`
	var flat: Node = spawn.call("Flat")
	for name: String in ["Plain", "Flipped", "Sliced", "Absent"]:
		var shown: Sprite2D = flat.get_node(name + "/Sprite")
		print("> ", shown.global_transform * shown.get_rect() if shown.texture != null else "no texture")
	var solid: Node = spawn.call("Solid")
	var whole: Node3D = spawn.call("Whole").get_node("Model").get_child(0)
	for shown: VisualInstance3D in [solid.get_node("Mesh"), whole]:
		print("> ", shown.global_transform * shown.get_aabb())
	print("> ", Array(solid.get_node("Shape").shape.get_faces()).min().snappedf(0.01), " ", solid.get_node("Sign/Sprite").get_item_rect())
	var saved := PackedScene.new()
	saved.pack(flat)
	ResourceSaver.save(saved, "res://saved.tscn")
	print("> the saved scene needs the texture: ", "res://art" in FileAccess.get_file_as_string("res://saved.tscn"))`,
		"[P: (0.0, -200.0), S: (400.0, 200.0)]", "[P: (-400.0, -200.0), S: (400.0, 200.0)]", "[P: (0.0, -200.0), S: (600.0, 200.0)]", "no texture",
		// Unity mirrors a model's x, and the scene its z.
		"[P: (-2.0, 0.0, -3.0), S: (2.0, 2.0, 3.0)]", "[P: (-1.0, 0.0, -3.0), S: (1.0, 2.0, 3.0)]",
		"(-2.0, 0.0, 0.0) [P: (0.0, 0.0), S: (32.0, 16.0)]", "the saved scene needs the texture: false")

	// The editor runs the same scripts when it opens a scene.
	godottest.Run(t, g.dir, "--editor", "--quit-after", "20", "res://data/scenes/Assets/Flat.prefab.tscn")
}

func TestNamesTagsAndReferencesInScenesInEngine(t *testing.T) {
	names := []string{`"a/b.c:d@e%f"`, `"say \"hi\"]\n[node"`, "Twin", "Twin", "Twin_2", "剣 é", `""`, `back\slash`, `".."`, "Shape"}
	hero := u.GameObject{Name: "Hero", Fields: []string{`m_TagString: "Bad \"guy\" é"`}, Components: []string{
		gunScript + "; shot: " + u.Ref("Assets/Shot.prefab", 1) + "; twin: " + u.Ref("Assets/Hero.prefab", 3) + "; muzzle: {fileID: 15}",
		"CircleCollider2D" + centred2D + "m_Radius: 1", "Animator",
	}}
	for _, name := range names {
		hero.Children = append(hero.Children, u.GameObject{Name: name, Children: []u.GameObject{{Name: "Inner"}}})
	}
	g := sceneGame(t, u.Files{
		gunScript:            "using UnityEngine; class Gun : MonoBehaviour { public GameObject shot; public Gun twin; public Transform muzzle; }",
		"Assets/Hero.prefab": u.Prefab(hero), "Assets/Shot.prefab": u.Prefab(u.GameObject{Name: "Shot"}),
	}, recipe.GodotOptions{ClassPrefix: "Old"})
	godottest.Run(t, g.dir, "--import")
	g.expect(t, spawn+`
	var hero: Node = spawn.call("Hero")
	for child in hero.get_children():
		print("> ", child.name, " ", child.get_child_count(), " ", JSON.stringify(child.get_meta(&"unity_name", "same")))
	print("> ", hero.get_groups().slice(0, 1), " ", hero.get_meta(&"not_carried_over"))
	var gun: OldGun = OldUnityPrefab.script_on(hero, OldGun)
	var made: Array[Node] = [gun.shot.instantiate(), gun.twin.unity_instantiate(), load("res://data/assets/Assets/Hero.prefab.tres").instantiate()]
	print("> ", made.map(func(node: Node) -> String: return node.get_class()), " ", gun.muzzle.node_in(hero).name, " ", gun.unity_node_in(made[1]) == made[1])
	for node in made:
		node.free()`,
		`Shape_2 0 "same"`, `a_b_c_d_e_f 1 "a/b.c:d@e%f"`, `say _hi_]_[node 1 "say \"hi\"]\n[node"`, `Twin 1 "same"`, `Twin_3 1 "Twin"`, `Twin_2 1 "same"`,
		`剣 é 1 "same"`, `Unnamed 1 ""`, `back\slash 1 "same"`, `__ 1 ".."`, `Shape 1 "same"`,
		`[&"Bad \"guy\" é"] { "Animator": "build it with an AnimationPlayer" }`, `["Node2D", "StaticBody2D", "StaticBody2D"] Twin true`)
}

// Mirrors, shears, scales of zero and bodies within bodies, in any mixture.
func TestRandomHierarchiesInEngine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	var grow func(depth int, flat bool) u.GameObject
	grow = func(depth int, flat bool) u.GameObject {
		number := random.NormFloat64
		g := u.GameObject{
			Name: "Node", Position: fmt.Sprint(number(), number(), number()),
			Scale:    pick("", "", "2 2 2", "-1 1 1", "1 -1 1", "-1 -1 1", "0.5 3 1", "-2 1 0.25", "1 1 0"),
			Rotation: pick("", "0 1 0 0", "1 0 0 0", fmt.Sprint("0 0 ", number(), number()), fmt.Sprint(number(), number(), number(), number())),
		}
		if depth < 2 && random.IntN(20) == 0 {
			g.Scale = "0 0 0"
		}
		if flat {
			g.Components = []string{pick("Animator", "Animator", "Rigidbody2D", "BoxCollider2D"+centred2D+"m_Size: {x: 1, y: 2}"+pick("", trigger),
				"CapsuleCollider2D"+centred2D+"m_Size: {x: 1, y: 2}; m_Direction: "+pick("0", "1"))}
		} else {
			g.Components = []string{pick("Animator", "Animator", "Rigidbody", "BoxCollider"+centred3D+"m_Size: {x: 1, y: 2, z: 3}"+pick("", trigger),
				"CapsuleCollider"+centred3D+"m_Radius: 1; m_Height: 3; m_Direction: "+pick("0", "1", "2"))}
		}
		for range min(depth, 2) {
			g.Children = append(g.Children, grow(depth-1, flat))
		}
		return g
	}
	files := u.Files{}
	for i := range 200 {
		files[fmt.Sprintf("Assets/%d.prefab", i)] = u.Prefab(grow(4, i%2 == 0))
	}
	sceneGame(t, files, recipe.GodotOptions{}).compareScenes(t, nil)
}
