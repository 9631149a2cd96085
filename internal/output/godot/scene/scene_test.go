package scene_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"

	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/output/godot/scene"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/test/fbxtest"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const (
	prefab   = "Assets/A.prefab"
	circle   = "CircleCollider2D; m_Offset: {x: 0, y: 0}; m_Radius: 1"
	sphere   = "SphereCollider; m_Center: {x: 0, y: 0, z: 0}; m_Radius: 1"
	cube     = "MeshFilter; m_Mesh: {fileID: 10202, guid: 0000000000000000e000000000000000, type: 0}"
	polygon  = "PolygonCollider2D; m_Offset: {x: 0, y: 0}; m_Points:;   m_Paths:"
	tilted   = "0.7071068 0 0 0.7071068"
	turned30 = "0 0 0.25881904 0.9659258"
)

func builderOf(t testing.TB, files u.Files, options recipe.GodotOptions) (*scene.Builder, *project.Object) {
	t.Helper()
	tree, err := source.FromFS(files.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	asset, err := p.Asset(prefab)
	if err != nil {
		t.Fatal(err)
	}
	return scene.NewBuilder(p, options), asset.Objects[0]
}

// lines returns the scene's text, and then its notes as "node: what: why".
func lines(t *testing.T, files u.Files, options recipe.GodotOptions) []string {
	t.Helper()
	builder, root := builderOf(t, files, options)
	built := builder.Build(root)
	lines := strings.Split(string(built.Text), "\n")
	for _, note := range built.Notes {
		lines = append(lines, note.Node+": "+note.What+": "+note.Why)
	}
	return lines
}

// check wants a line that starts with each text, in order, and none for a text after a "!".
func check(t *testing.T, got []string, want ...string) {
	t.Helper()
	rest := got
	for _, text := range want {
		text, unwanted := strings.CutPrefix(text, "!")
		starts := func(line string) bool { return strings.HasPrefix(line, text) }
		switch i := slices.IndexFunc(rest, starts); {
		case unwanted && slices.ContainsFunc(got, starts), !unwanted && i < 0:
			t.Errorf("%s (unwanted: %v) in:\n%s", text, unwanted, strings.Join(got, "\n"))
		case !unwanted:
			rest = rest[i+1:]
		}
	}
}

func root(components ...string) u.GameObject { return u.GameObject{Name: "A", Components: components} }

func above(parent u.GameObject, child u.GameObject) u.GameObject {
	child.Name, parent.Name = "B", "A"
	parent.Children = append(parent.Children, child)
	return parent
}

func path(points ...string) string {
	text := ""
	for _, point := range points {
		text += ";     - " + u.Vector(point)
	}
	return strings.Replace(text, "    - ", "  - - ", 1)
}

type sceneCase struct {
	prefab u.GameObject
	want   []string
}

func run(t *testing.T, options recipe.GodotOptions, cases map[string]sceneCase) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) { check(t, lines(t, u.Files{prefab: u.Prefab(c.prefab)}, options), c.want...) })
	}
}

func TestTransforms2D(t *testing.T) {
	child := func(position, rotation, scale string) u.GameObject {
		return above(root(), u.GameObject{Position: position, Rotation: rotation, Scale: scale})
	}
	run(t, recipe.GodotOptions{DefaultDimension: recipe.Dimension2D, PixelsPerUnit: 16}, map[string]sceneCase{
		"y down, clockwise":    {child("1 2 3", turned30, ""), []string{"position = Vector2(16, -32)", "rotation = -0.5235988", "!scale", "!skew"}},
		"a mirror keeps its x": {child("", turned30, "-2 1 1"), []string{"rotation = -0.5235988", "scale = Vector2(-2, 1)"}},
		"a mirror keeps its y": {child("", "", "2 -1 1"), []string{"scale = Vector2(2, -1)", "!rotation"}},
		"two mirrors":          {child("", "", "-1 -1 1"), []string{"scale = Vector2(-1, -1)", "!rotation"}},
		"half a turn about y":  {child("", "0 1 0 0", ""), []string{"scale = Vector2(-1, 1)", "!rotation", "!A/B: rotation"}},
		"edge on":              {child("", tilted, "2 3 1"), []string{"scale = Vector2(2, 3)", "A/B: rotation: it is turned out of the XY plane"}},
		"no scale":             {child("", "", "0 0 0"), []string{"scale = Vector2(0.00001, 0.00001)"}},
		"past 32 bits":         {child("1e+39 1 1", "", "2 2 2"), []string{"scale = Vector2(2, 2)", "A/B: position: it is not finite", "!position"}},
		"too far":              {child("3e+38 0 0", "", ""), []string{"A/B: transform: it is out of the range", "!position"}},
		"the root stays put": {
			u.GameObject{Name: "A", Position: "5 5 5", Rotation: turned30, Scale: "2 2 2"},
			[]string{"metadata/unity_rotation = -0.5235988", "scale = Vector2(2, 2)", "!position", "!rotation"},
		},
		"a body passes its scale on": {
			above(u.GameObject{Scale: "2 3 1", Components: []string{"Rigidbody2D"}}, u.GameObject{Position: "1 1 0"}),
			[]string{"metadata/unity_scale = Vector2(2, 3)", `[node name="B"`, "position = Vector2(32, -48)", "scale = Vector2(2, 3)"},
		},
		"no scale above a body": {
			above(u.GameObject{Scale: "0 0 0"}, root("Rigidbody2D")), []string{"metadata/unity_scale", `[node name="B"`, "!scale"},
		},
	})
}

func TestTransforms3D(t *testing.T) {
	run(t, recipe.GodotOptions{}, map[string]sceneCase{
		"forward is -z": {
			above(root(), u.GameObject{Position: "1 2 3", Rotation: "0 0.7071068 0 0.7071068", Scale: "1 1 2"}),
			[]string{"transform = Transform3D(0, 0, -2, 0, 1, 0, 1, 0, 0, 1, 2, -3)"},
		},
		"a body below a scale": {
			above(u.GameObject{Scale: "2 2 2"}, root(sphere)),
			[]string{"radius = 2.0", `[node name="B" type="StaticBody3D"`, "metadata/unity_scale = Vector3(2, 2, 2)", "transform = Transform3D(0.5, 0, 0, 0, 0.5,"},
		},
	})
}

func TestBodies(t *testing.T) {
	run(t, recipe.GodotOptions{}, map[string]sceneCase{
		"dynamic 2D": {
			root("Rigidbody2D; m_BodyType: 0; m_Mass: 2; m_LinearDrag: 0.5; m_AngularDrag: 0.05; m_GravityScale: 3; m_CollisionDetection: 1; m_SleepingMode: 0; m_Constraints: 4"),
			[]string{
				`[node name="A" type="RigidBody2D"]`, "mass = 2.0", "linear_damp_mode = 1", "linear_damp = 0.5", "angular_damp = 0.05", "gravity_scale = 3.0",
				"continuous_cd = 2", "can_sleep = false", "lock_rotation = true", "A: collision_mask: Unity stores no mask", "!freeze",
			},
		},
		"Unity 6's names":  {root("Rigidbody; m_LinearDamping: 2; m_AngularDamping: 3"), []string{"linear_damp = 2.0", "angular_damp = 3.0"}},
		"kinematic":        {root("Rigidbody; m_IsKinematic: 1; m_Mass: 5"), []string{"mass = 5.0", "freeze = true", "freeze_mode = 1"}},
		"static":           {root("Rigidbody2D; m_BodyType: 2; m_Mass: 1"), []string{`[node name="A" type="StaticBody2D"]`, "!mass"}},
		"not simulated":    {root("Rigidbody2D; m_Simulated: 0", circle), []string{"freeze = true", "disabled = true"}},
		"automatic mass":   {root("Rigidbody2D; m_UseAutoMass: 1; m_Mass: 7"), []string{"A: mass: Unity works it out", "!mass"}},
		"no mass":          {root("Rigidbody; m_Mass: 0"), []string{"A: mass: m_Mass is not above zero", "!mass"}},
		"endless drag":     {root("Rigidbody; m_Drag: Infinity"), []string{"A: linear_damp: m_LinearDamping is not a finite number", "!linear_damp"}},
		"one axis frozen":  {root("Rigidbody2D; m_Constraints: 1"), []string{"A: Rigidbody2D: its frozen position", "!freeze"}},
		"all axes frozen":  {root("Rigidbody2D; m_Constraints: 7"), []string{"freeze = true", "!A: Rigidbody2D"}},
		"3D constraints":   {root("Rigidbody; m_UseGravity: 0; m_Constraints: 84"), []string{"gravity_scale = 0.0", "axis_lock_linear_y", "axis_lock_angular_x", "axis_lock_angular_z", "!axis_lock_angular_y"}},
		"a centre of mass": {root("Rigidbody; m_ImplicitCom: 0; m_CenterOfMass: {x: 1, y: 2, z: 3}"), []string{"center_of_mass = Vector3(1, 2, -3)"}},
		"a controller wins": {
			root("Rigidbody", "CharacterController; m_Center: {x: 0, y: 1, z: 0}; m_Radius: 0.5; m_Height: 2; m_SlopeLimit: 45; m_IsTrigger: 1"),
			[]string{`[node name="A" type="CharacterBody3D"]`, "floor_max_angle = 0.7853982", `[node name="Shape" type="CollisionShape3D" parent="."]`, "A: Rigidbody: the node is already"},
		},
		"a trigger alone":   {root(circle + "; m_IsTrigger: 1"), []string{`[node name="A" type="Area2D"]`, `[node name="Shape" type="CollisionShape2D" parent="."]`}},
		"solid and trigger": {root(sphere, sphere+"; m_IsTrigger: 1"), []string{`[node name="A" type="StaticBody3D"]`, `[node name="Trigger" type="Area3D"`}},
		"a child's collider": {
			above(root("Rigidbody2D"), u.GameObject{Position: "1 0 0", Components: []string{circle + "; m_Enabled: 0"}}),
			[]string{`[node name="BShape" type="CollisionShape2D" parent="."]`, "position = Vector2(100, 0)", "disabled = true", `[node name="B" type="Node2D"`},
		},
		"a composite's trigger": {
			above(root("Rigidbody2D", "CompositeCollider2D; m_IsTrigger: 1"), root(circle+"; m_UsedByComposite: 1", circle+"; m_CompositeOperation: 3")),
			[]string{`[node name="B" type="Area2D"`, "A: CompositeCollider2D: its colliders are kept", "A/B: CircleCollider2D: it only cuts", `![node name="Shape_2"`},
		},
		"the other physics": {root("Rigidbody2D", circle, sphere), []string{"A: SphereCollider: it is of the 3D physics, and the scene is 2D"}},
	})
}

func TestCollidersThatGodotCannotHold(t *testing.T) {
	square := path("0 0", "4 0", "4 4", "0 4")
	run(t, recipe.GodotOptions{PixelsPerUnit: 1}, map[string]sceneCase{
		"a repeated point": {root(polygon + path("0 0", "1 0", "1 0", "0 1", "0 0")), []string{"polygon = PackedVector2Array(0, 0, 1, 0, 0, -1)", "!build_mode"}},
		"two islands":      {root(polygon + square + path("5 0", "6 0", "6 1")), []string{`[node name="Shape_2"`, "!build_mode"}},
		"a hole":           {root(polygon + square + path("1 1", "2 1", "2 2")), []string{"build_mode = 1", "build_mode = 1", "A: PolygonCollider2D: its inside"}},
		"a crossing":       {root(polygon + path("0 0", "2 2", "2 0", "0 1")), []string{"build_mode = 1"}},
		"a line":           {root(polygon + path("0 0", "1 1", "2 2")), []string{"build_mode = 1"}},
		"two points":       {root(polygon + path("0 0", "1 1")), []string{`[node name="A" type="Node2D"]`, "A: PolygonCollider2D: it has no path of three"}},
		"a sheared box": {
			above(u.GameObject{Scale: "2 1 1"}, u.GameObject{Rotation: turned30, Components: []string{"BoxCollider2D; m_Offset: {x: 0, y: 0}; m_Size: {x: 1, y: 1}"}}),
			[]string{`[sub_resource type="ConvexPolygonShape2D"`},
		},
		"no radius":       {root(strings.Replace(sphere, "m_Radius: 1", "m_Radius: 0", 1)), []string{"A: SphereCollider: it has no size"}},
		"a bad radius":    {root(strings.Replace(circle, "m_Radius: 1", "m_Radius: wide", 1)), []string{"A: CircleCollider2D: m_Radius is not a finite number"}},
		"a thick edge":    {root("EdgeCollider2D; m_Offset: {x: 0, y: 0}; m_EdgeRadius: 1; m_Points:; - {x: 0, y: 0}; - {x: 1, y: 0}"), []string{"segments", "A: EdgeCollider2D: its edge radius"}},
		"a wheel":         {root("WheelCollider"), []string{"A: WheelCollider: a wheel is a ray"}},
		"a lost mesh":     {root("MeshCollider; m_Mesh: " + u.Ref("Assets/Lost.fbx", 1)), []string{"A: MeshCollider: Godot cannot load the mesh, which is in a file that the project lacks"}},
		"an empty mesh":   {root("MeshCollider; m_Mesh: {fileID: 0}"), []string{"A: MeshCollider: it has no mesh"}},
		"with a material": {root(sphere + "; m_Material: " + u.Ref("Assets/Ice.physicMaterial", 1)), []string{"A: physics_material_override: friction and bounce"}},
	})
}

func TestGameObjectsAndVisuals(t *testing.T) {
	run(t, recipe.GodotOptions{}, map[string]sceneCase{
		"inactive, tagged, on a layer": {
			u.GameObject{Name: "A", Fields: []string{"m_IsActive: 0", "m_TagString: Enemy", "m_Layer: 6"}},
			[]string{`[node name="A" type="Node3D" groups=["Enemy"]]`, "process_mode = 4", "visible = false", "metadata/unity_layer = 6"},
		},
		"untagged":       {u.GameObject{Name: "A", Fields: []string{"m_TagString: Untagged"}}, []string{`[node name="A" type="Node3D"]`}},
		"a numbered tag": {u.GameObject{Name: "A", Fields: []string{"m_TagString: 7"}}, []string{`[node name="A" type="Node3D" groups=["7"]]`}},
		"a sprite": {
			root("SpriteRenderer; m_Enabled: 0; m_Color: {r: 1, g: 0, b: 0, a: 0.5}; m_FlipY: 1; m_SortingOrder: 9999; m_SortingLayerID: 5; m_Sprite: " + u.Ref("Assets/Lost.png", 1)),
			[]string{"visible = false", "modulate = Color(1, 0, 0, 0.5)", "flip_v = true", "z_index = 4096", "A: texture: no .meta", "A: SpriteRenderer: its sorting layer"},
		},
		"one mesh for all cubes": {
			above(root(cube, "MeshRenderer"), root(cube, "MeshRenderer")),
			[]string{`mesh = SubResource("BoxMesh_1")`, `mesh = SubResource("BoxMesh_1")`, `![sub_resource type="BoxMesh" id="BoxMesh_2"`},
		},
		"left out": {
			root("AudioSource", "HingeJoint", "Halo", "Halo"),
			[]string{`metadata/not_carried_over = {"AudioSource": "build it with an AudioStreamPlayer3D", "HingeJoint": "build it with a kind of Joint3D", "Halo": "it is not converted"}`},
		},
	})
}

func TestAMissingSourceIsListed(t *testing.T) {
	lost := u.Instance{ID: 5, Source: "Assets/Lost.prefab", Parent: 2, Overrides: []u.Override{{Target: 1, Path: "m_Name", Value: "B"}}}
	check(t, lines(t, u.Files{prefab: u.File(u.Node(1, "A", 0), lost.Document())}, recipe.GodotOptions{}),
		"A/B: scale: the source prefab", "A/B: position: the source prefab", "A/B: contents: the source prefab", "!transform", "!visible")
}

func TestDimension(t *testing.T) {
	game2D, game3D := u.Files{"Assets/B.prefab": u.Prefab(root(circle))}, u.Files{"Assets/B.prefab": u.Prefab(root(sphere))}
	mode2D := u.Files{"ProjectSettings/EditorSettings.asset": u.File(u.Document(159, 1, "EditorSettings", "m_DefaultBehaviorMode: 1"))}
	tiltedSprite := above(root(), u.GameObject{Rotation: tilted, Components: []string{"SpriteRenderer"}})
	for name, c := range map[string]struct {
		prefab u.GameObject
		others u.Files
		option recipe.Dimension
		want   string
	}{
		"physics beats meshes":       {root(cube, "Rigidbody2D"), game3D, recipe.Dimension3D, "2D"},
		"physics beats sprites":      {root("SpriteRenderer", "Rigidbody"), game2D, "", "3D"},
		"a mesh":                     {root(cube), game2D, "", "3D"},
		"text has no mesh":           {root("MeshFilter; m_Mesh: {fileID: 0}"), game2D, "", "2D"},
		"a sprite":                   {root("SpriteRenderer"), game3D, "", "2D"},
		"a tilted sprite in 3D":      {tiltedSprite, game3D, "", "3D"},
		"a tilted sprite in 2D":      {tiltedSprite, game2D, "", "2D"},
		"as the other prefabs":       {root(), game2D, "", "2D"},
		"as the editor's mode":       {root(), mode2D, "", "2D"},
		"as the other sprites":       {root(), u.Files{"Assets/B.prefab": u.Prefab(root("SpriteRenderer"))}, "", "2D"},
		"as the option":              {root(), game2D, recipe.Dimension3D, "3D"},
		"with nothing else to go by": {root(), u.Files{}, "", "3D"},
	} {
		t.Run(name, func(t *testing.T) {
			files := u.Files{prefab: u.Prefab(c.prefab)}
			maps.Copy(files, c.others)
			got := lines(t, files, recipe.GodotOptions{DefaultDimension: c.option})
			if root := got[slices.IndexFunc(got, func(line string) bool { return strings.HasPrefix(line, "[node") })]; !strings.Contains(root, c.want) {
				t.Errorf("got %s, want %s", root, c.want)
			}
		})
	}
}

func TestSummaryIsTheSameInAnyOrderAndKeepsTextAsText(t *testing.T) {
	note := func(node string) []scene.Note { return []scene.Note{{Node: node, What: "Halo", Why: "a | b"}} }
	var first, second scene.Summary
	first.Add("A.prefab", note("<b>"))
	first.Add("B.prefab", note("B"))
	second.Add("B.prefab", note("B"))
	second.Add("A.prefab", note("<b>"))
	page := string(first.Markdown(""))
	if page != string(second.Markdown("")) || !strings.HasSuffix(page, "|\n| `Halo` | a \\| b | 2 | A.prefab: \\<b\\> |\n") {
		t.Errorf("got:\n%s", page)
	}
}

// BenchmarkBuild should take ten times as long for ten times the colliders, all of one name.
func BenchmarkBuild(b *testing.B) {
	for _, count := range []int{1000, 10000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			body := root("Rigidbody")
			body.Children = slices.Repeat([]u.GameObject{root(sphere, cube, "MeshRenderer")}, count)
			builder, top := builderOf(b, u.Files{prefab: u.Prefab(body)}, recipe.GodotOptions{})
			for b.Loop() {
				builder.Build(top)
			}
		})
	}
}

func TestModels(t *testing.T) {
	const model = "Assets/Rig.fbx"
	rig := new(fbxtest.File).Node(1, 0, "Arm", "Mesh").Node(2, 0, "Hat", "Mesh")
	hat := int64(xxhash.Sum64String("Type:GameObject->//RootNode/root/Hat0"))
	instance := u.Instance{ID: 1, Source: model, Overrides: []u.Override{{Target: hat, Path: "m_IsActive", Value: "0"}}}
	meta := func(useFileScale string) string {
		return u.Meta(model) + "ModelImporter:\n  meshes:\n    fileIdsGeneration: 2\n    globalScale: 3\n    useFileScale: " + useFileScale + "\n"
	}
	read := string(fbxtest.Binary(7400, rig.Records(7400)))
	for name, c := range map[string]struct {
		data, meta string
		want       []string
	}{
		"its parts are nodes": {read, meta("1"), []string{
			`[node name="Model"`, "transform = Transform3D(-3, 0, 0, 0, 3, 0, 0, 0, -3,", `hidden_parts = PackedStringArray("Hat")`,
			`[node name="Arm"`, "Rig: contents: the renderers", "!Rig/Arm: contents",
		}},
		"centimetres taken as units": {read, meta("0"), []string{"transform = Transform3D(-300,", "!Rig: size"}},
		"unreadable":                 {"", meta("1"), []string{"transform = Transform3D(-3,", "!Rig: size"}},
		"an unknown unit":            {"", meta("0"), []string{"Rig: size: it depends on the unit of Assets/Rig.fbx"}},
	} {
		t.Run(name, func(t *testing.T) {
			check(t, lines(t, u.Files{prefab: u.File(instance.Document()), model: c.data, model + ".meta": c.meta}, recipe.GodotOptions{}), c.want...)
		})
	}
}

func TestAMeshIsShiftedByAPivotThatGodotIgnores(t *testing.T) {
	instance := u.Instance{ID: 1, Source: "Assets/Gun.fbx"}
	for turningX, origin := range map[float64]string{100: "0, 0, 0", 100.5: "1, -2, 3"} {
		file := new(fbxtest.File).Node(1, 0, "Barrel", "Mesh", fbxtest.P("RotationPivot", turningX, 200.0, 300.0), fbxtest.P("ScalingPivot", 100.0, 200.0, 300.0))
		for _, text := range []string{u.Prefab(root("MeshFilter; m_Mesh: "+u.Ref(instance.Source, 1), "MeshRenderer")), u.File(instance.Document())} {
			files := u.Files{prefab: text, instance.Source: string(fbxtest.Binary(7400, file.Records(7400)))}
			check(t, lines(t, files, recipe.GodotOptions{}), "transform = Transform3D(-1, 0, 0, 0, 1, 0, 0, 0, -1, "+origin+")")
		}
	}
}
