package project_test

import (
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/test/fbxtest"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const gunModel = "Assets/Rig.fbx"

func modelID(engineType, path string) int64 {
	if engineType != "GameObject" {
		path += "/" + engineType
	}
	return int64(xxhash.Sum64String("Type:" + engineType + "->//RootNode/root" + path + "0"))
}

// rigProject has a prefab made of a model, with the given further documents.
func rigProject(in u.Instance, documents ...string) u.Files {
	rig := new(fbxtest.File).
		Node(1, 0, "Arm", "LimbNode", fbxtest.P("Lcl Translation", 100.0, 0.0, 0.0), fbxtest.P("Lcl Rotation", 90.0, 0.0, 0.0)).
		Node(2, 1, "Hand", "Mesh").Node(3, 0, "Twin", "Null").Node(4, 0, "Twin", "Null")
	return u.Files{
		gunModel:  string(fbxtest.Binary(7400, rig.Records(7400))),
		gunPrefab: u.File(append(documents, in.Document())...),
	}
}

func fieldAt(t *testing.T, asset *project.Asset, node, field string) string {
	t.Helper()
	for _, o := range asset.Objects {
		if o.Node() == node && o.Type() == "Transform" {
			v, _ := o.Fields().Field(field)
			return brief(v)
		}
	}
	t.Fatal("no", node, "in", layoutOf(asset))
	return ""
}

func TestPartsHangFromTheNodesOfAModel(t *testing.T) {
	in := u.Instance{ID: 100, Source: gunModel, Overrides: []u.Override{{Target: modelID("Transform", "/Arm"), Path: "m_LocalPosition.y", Value: "2"}}}
	files := rigProject(in, in.Stub(5, "Transform", modelID("Transform", "/Arm/Hand")), u.Node(10, "Muzzle", 5),
		in.Stub(6, "Transform", modelID("Transform", "/Gone")), u.Node(20, "Stray", 6))
	above := u.Instance{ID: 200, Source: gunPrefab}
	files[outer] = u.File(above.Document(), above.Stub(7, "MeshRenderer", u.Derived(modelID("MeshRenderer", "/Arm/Hand"), 100)))
	p := open(t, files)
	asset := load(t, p, outer)
	expect(t, "layout", layoutOf(asset), "Rig Rig/Arm Rig/Arm/Hand +MeshRenderer Rig/Arm/Hand/Muzzle Rig/Twin Rig/Twin Rig/? Rig/?/Stray")
	expect(t, "the arm", fieldAt(t, asset, "Rig/Arm", "m_LocalPosition"), "{x=-1 y=2 z=0}")
	expect(t, "diagnostics", codes(p), "")
	root := asset.Objects[0]
	if path, ok := root.ModelRoot(); !ok || path != gunModel || root.HiddenChildren() != nil || !root.MayHide("Renderer") || root.MayHide("Gun") {
		t.Errorf("the root is of %q, and hides %v", path, root.HiddenChildren())
	}
	if hand, why := p.Follow(&value.Target{Path: gunModel, ID: modelID("GameObject", "/Arm/Hand")}); why != nil || hand.Node() != "Rig/Arm/Hand" {
		t.Errorf("a reference into the model gives %v", why)
	}
}

func TestOverridesThatLeaveAModelInDoubt(t *testing.T) {
	arm := modelID("Transform", "/Arm")
	for _, test := range []struct {
		override          u.Override
		node, field, want string
	}{
		{u.Override{Target: 9, Path: "m_LocalScale.x", Value: "2"}, "Rig/Twin", "m_LocalScale", "{x=unknown y=unknown z=unknown}"},
		{u.Override{Target: 9, Path: "m_LocalScale.x", Value: "2"}, "Rig/Arm", "m_LocalScale", "{x=1 y=1 z=1}"},
		{u.Override{Target: 9, Path: "m_Layer", Value: "2"}, "Rig/Twin", "m_LocalScale", "{x=1 y=1 z=1}"},
		{u.Override{Target: arm, Path: "m_LocalRotation.y", Value: "-0"}, "Rig/Arm", "m_LocalRotation", "{x=0.70710677 y=-0 z=0 w=0.70710677}"},
		{u.Override{Target: arm, Path: "m_LocalRotation.x", Value: "-0.7071"}, "Rig/Arm", "m_LocalRotation", "{x=-0.7071 y=0 z=0 w=-0.70710677}"},
		{u.Override{Target: arm, Path: "m_LocalRotation.x", Value: "0.5"}, "Rig/Arm", "m_LocalRotation", "{x=0.5 y=0 z=0 w=unknown}"},
	} {
		asset := load(t, open(t, rigProject(u.Instance{ID: 100, Source: gunModel, Overrides: []u.Override{test.override}})), gunPrefab)
		expect(t, test.override.Path+" on "+test.node, strings.ReplaceAll(fieldAt(t, asset, test.node, test.field), "-0.0", "-0"), test.want)
	}
}

func TestAModelThatIsNotReadGetsAStandIn(t *testing.T) {
	otherRoot := []u.Override{{Target: 9, Path: "m_LocalPosition.x", Value: "1"}, {Target: 9, Path: "m_LocalRotation.w", Value: "1"}}
	for _, test := range []struct {
		overrides   []u.Override
		model, want string
	}{
		{otherRoot, "", "Gun.prefab model-source, Outer.prefab model-source"},
		{nil, "version https://git-lfs.github.com/spec/v1\n", "Gun.prefab model-source, Outer.prefab model-source"},
		{nil, "Kaydara FBX Binary  \x00", "Rig.fbx model-source"},
	} {
		files := rigProject(u.Instance{ID: 100, Source: gunModel, Overrides: test.overrides})
		if files[outer] = files[gunPrefab]; test.model != "" {
			files[gunModel] = test.model
		}
		p := open(t, files)
		expect(t, "layout", layoutOf(load(t, p, gunPrefab))+" "+layoutOf(load(t, p, outer)), "Rig Rig")
		expect(t, "diagnostics", codes(p), test.want)
	}
}
