package project_test

import (
	"fmt"
	"strings"
	"testing"

	u "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func TestStubWhoseIDIsNotDerived(t *testing.T) {
	in := u.Instance{ID: 100, Source: gunPrefab, Parent: 11}
	files := gunProject("public Gun other;")
	files[outer] = u.File(u.Node(10, "Hero", 0), in.Document(), in.Stub(101, "MonoBehaviour", 3), u.Script(12, 10, gunScript, "other: {fileID: 101}"))
	files["Assets/Top.prefab"] = u.File(u.Instance{ID: 1 << 40, Source: outer, Overrides: []u.Override{
		{Target: u.Derived(3, 100), Path: "other", Value: fmt.Sprintf("{fileID: %d}", u.Derived(12, 1<<40))},
	}}.Document())
	p := open(t, files)
	hero := load(t, p, outer)
	if nested := hero.Object(101); nested == nil || nested != hero.Object(u.Derived(3, 100)) || nested.ID() != 101 || !nested.Nested() {
		t.Errorf("both ids should name the nested gun, by the stub's; got %v", nested)
	}
	top := load(t, p, "Assets/Top.prefab")
	expect(t, "hero", brief(top.Objects[2].Fields()), "{other=->Assets/Top.prefab:Hero/Gun}")
	expect(t, "gun", brief(top.Objects[5].Fields()), "{other=->Assets/Top.prefab:Hero}")
	if top.Objects[2].Nested() || !top.Objects[5].Nested() {
		t.Error("a variant inherits its base's objects, and only the gun inside stays nested")
	}
}

func TestDerivedIDsThatCollideStayUnique(t *testing.T) {
	files := gunProject("")
	files["Assets/S.unity"] = u.File(u.Instance{ID: 100, Source: gunPrefab}.Document(), u.Instance{ID: 102, Source: gunPrefab}.Document())
	scene := load(t, open(t, files), "Assets/S.unity")
	for _, o := range scene.Objects {
		if scene.Object(o.ID()) != o {
			t.Errorf("the id %d names another object", o.ID())
		}
	}
	expect(t, "layout", layoutOf(scene), "Gun +Gun Gun +Gun")
}

func TestOrderOfAddedObjects(t *testing.T) {
	added := "m_AddedGameObjects:\n- insertIndex: -1\n  addedObject: {fileID: 31}\n- insertIndex: 0\n  addedObject: {fileID: 21}"
	tests := []struct{ name, extra, firstOrder, want string }{
		{"new form", added, "", "Gun Gun/First Gun/B Gun/A Gun/Last"},
		{"old form", "", "m_RootOrder: 3", "Gun Gun/B Gun/A Gun/Last Gun/First"},
	}
	for _, c := range tests {
		in := u.Instance{ID: 1000, Source: gunPrefab, Extra: c.extra}
		files := u.Files{
			gunPrefab: u.File(u.Node(1, "Gun", 0, "m_Children:\n- {fileID: 7}\n- {fileID: 5}"), u.Node(4, "A", 2), u.Node(6, "B", 2)),
			outer:     u.File(in.Document(), in.Stub(9, "Transform", 2), u.Node(20, "First", 9, c.firstOrder), u.Node(30, "Last", 9, "m_RootOrder: 2")),
		}
		expect(t, c.name, layoutOf(load(t, open(t, files), outer)), c.want)
	}
}

func TestAdditionsToVanishedObjects(t *testing.T) {
	in := u.Instance{ID: 1000, Source: gunPrefab}
	files := gunProject("")
	files[outer] = u.File(in.Document(), in.Stub(8, "GameObject", 77), in.Stub(9, "Transform", 78), u.Node(20, "Sight", 9), u.Script(22, 8, gunScript))
	p := open(t, files)
	asset := load(t, p, outer)
	expect(t, "layout", layoutOf(asset), "Gun +Gun Gun/Sight")
	expect(t, "unknown parent", asset.Object(20).UnknownParent().Text, "it was added under a GameObject that Assets/Gun.prefab no longer has")
	expect(t, "diagnostics", codes(p), "Outer.prefab missing-object")
}

func TestOldSceneThatStoresItsInstance(t *testing.T) {
	files := gunProject("")
	files["Assets/S.unity"] = u.File(u.Instance{ID: 100, Source: gunPrefab}.Document(),
		u.Node(10, "Gun", 0, "m_PrefabParentObject: "+u.Ref(gunPrefab, 2), "m_PrefabInternal: {fileID: 100}"))
	expect(t, "layout", layoutOf(load(t, open(t, files), "Assets/S.unity")), "Gun")
}

func TestModelSource(t *testing.T) {
	const model, rootTransform, rootRenderer = "Assets/Arm.fbx", -8679921383154817045, -7511558181221131132
	in := u.Instance{ID: 1000, Source: model, Overrides: []u.Override{{Target: rootTransform, Path: "m_LocalPosition.y", Value: "2"}}}
	through := u.Instance{ID: 2000, Source: gunPrefab}
	p := open(t, u.Files{
		model: "",
		gunPrefab: u.File(in.Document(), in.Stub(7, "MeshRenderer", rootRenderer), in.Stub(8, "Transform", rootTransform),
			in.Stub(9, "Transform", 555), u.Node(20, "OnRoot", 8), u.Node(30, "OnBone", 9)),
		outer: u.File(through.Document(), through.Stub(9, "Transform", 666), u.Node(40, "Deeper", 9)),
	})
	asset := load(t, p, gunPrefab)
	expect(t, "layout", layoutOf(asset), "Arm +MeshRenderer Arm/? Arm/?/OnBone Arm/OnRoot")
	position, _ := asset.Object(8).Fields().Field("m_LocalPosition")
	expect(t, "position", brief(position), "{x=unknown y=2 z=unknown}")
	if asset.Object(20).Parent().UnknownParent() != nil || asset.Object(30).Parent().UnknownParent() == nil || asset.Objects[0].MayHide("MonoBehaviour") {
		t.Error("only what hangs under an inner node has an unknown parent, and a model hides no scripts")
	}
	if deeper := load(t, p, outer).Object(40); deeper.Node() != "Arm/?/Deeper" || deeper.Parent().UnknownParent() == nil {
		t.Errorf("a stub that reaches into the model through a prefab gave %s", deeper.Node())
	}
}

func TestOldModelNamesItsNodes(t *testing.T) {
	const model = "Assets/Arm.fbx"
	in := u.Instance{ID: 1000, Source: model, Overrides: []u.Override{{Target: 100002, Path: "m_Name", Value: "Rig"}}}
	p := open(t, u.Files{
		model: "",
		model + ".meta": u.Meta(model) + "ModelImporter:\n  fileIDToRecycleName:\n" +
			"    100000: Hand\n    100002: //RootNode\n    400000: Hand\n    400002: //RootNode\n",
		gunScript: "class Gun : MonoBehaviour {}",
		outer:     u.File(in.Document(), in.Stub(8, "Transform", 400000), in.Stub(9, "GameObject", 100000), u.Script(20, 9, gunScript), u.Node(30, "Grip", 8)),
	})
	expect(t, "layout", layoutOf(load(t, p, outer)), "Rig Rig/Hand +Gun Rig/Hand/Grip")
}

func TestVariantOfAnUnreadablePrefab(t *testing.T) {
	in := u.Instance{ID: 100, Source: gunPrefab, Overrides: []u.Override{
		{Target: 1, Path: "m_Name", Value: "Big"}, {Target: 2, Path: "m_LocalPosition.x", Value: "0"}, {Target: 3, Path: "a", Value: "5"},
	}}
	files := gunProject("public int a, b;")
	files[gunPrefab] += "<<<<<<< HEAD\n"
	files[outer] = u.File(in.Document(), in.Stub(9, "MonoBehaviour", 3)+"  m_Script: "+u.Ref(gunScript, 11500000)+"\n")
	p := open(t, files)
	asset := load(t, p, outer)
	fields := firstScript(t, asset).Fields()
	b, _ := fields.Field("b")
	expect(t, "fields", asset.Objects[0].Name()+brief(fields), "Big{a=5 b=unknown}")
	expect(t, "reason", b.Reason(), "the source prefab Assets/Gun.prefab cannot be read: it has merge conflict markers")
	expect(t, "diagnostics", codes(p), "Outer.prefab missing-source")
}

func TestSceneOverrides(t *testing.T) {
	files := gunProject("public int a, b;", "a: 1", "b: 2")
	files[outer] = u.File(u.Node(10, "Hero", 0), u.Instance{ID: 100, Source: gunPrefab, Parent: 11}.Document())
	files["Assets/S.unity"] = u.File(u.Instance{ID: 5000, Source: outer, Overrides: []u.Override{
		{Target: u.Derived(3, 100), Path: "a", Value: "7"}, {Target: u.Derived(3, 100), Path: "b", Value: "2"},
	}}.Document())
	p := open(t, files)
	var got []string
	for _, o := range p.SceneOverrides(firstScript(t, load(t, p, gunPrefab))) {
		got = append(got, fmt.Sprint(o.Scene, " ", o.Node, " ", o.Field, "=", o.Value))
	}
	expect(t, "overrides", strings.Join(got, "; "), "Assets/S.unity Hero/Gun a=7")
}

func TestSearch(t *testing.T) {
	const pointer = "version https://git-lfs.github.com/spec/v1\n"
	wholeBinary := "\x00\x00\x00\x00\x00\x00\x00\x28\x00\x00\x00\x15" + strings.Repeat("\x00", 28)
	files := gunProject("")
	for path, text := range map[string]string{
		"Assets/Rifle.cs":        "class Rifle : Gun {}",
		"Assets/Ammo.cs":         "class Ammo : ScriptableObject {}",
		"Assets/Rifle.prefab":    u.File(u.Node(1, "Rifle", 0), u.Script(3, 1, "Assets/Rifle.cs")),
		outer:                    variant(),
		"Assets/Holed.prefab":    u.File(u.Node(1, "Holed", 0), u.Instance{ID: 100, Source: "gone", Parent: 2}.Document()),
		"Assets/Other.prefab":    u.File(u.Node(1, "Broken, but no gun", 0)) + "  a: {\n",
		"Assets/Hidden.asset":    pointer,
		"Assets/Light.asset":     wholeBinary,
		"Assets/Mesh.asset":      pointer,
		"Assets/Mesh.asset.meta": u.Meta("Assets/Mesh.asset") + "NativeFormatImporter:\n  mainObjectFileID: 4300000\n",
	} {
		files[path] = text
	}
	p := open(t, files)
	search := func(class string) string {
		found, gaps := p.Objects(class, func(string) bool { return true })
		return fmt.Sprint(paths(found), gapPaths(gaps))
	}
	expect(t, "guns", search("Gun"), "[Assets/Gun.prefab Assets/Outer.prefab Assets/Rifle.prefab] [Assets/Holed.prefab]")
	expect(t, "ammo", search("Ammo"), "[] [Assets/Hidden.asset]")
	expect(t, "files that were read", codes(p), "Hidden.asset lfs-pointer, Holed.prefab missing-source")
}

func paths(objects []*project.Object) (list []string) {
	for _, o := range objects {
		list = append(list, o.Asset().Path)
	}
	return list
}

func gapPaths(gaps []project.Gap) (list []string) {
	for _, gap := range gaps {
		list = append(list, gap.Path)
	}
	return list
}
