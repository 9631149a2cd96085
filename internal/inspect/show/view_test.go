package show

import (
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/source"
	ut "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func variant(t *testing.T) *project.Asset {
	t.Helper()
	files := ut.Files{
		"Assets/Gun.cs": "class Weapon : UnityEngine.MonoBehaviour {} class Gun : Weapon { public int damage; }",
		"Assets/Base.prefab": ut.File(ut.Node(10, "Root", 0), ut.Node(20, "Arm", 11), ut.Node(30, "Hand", 21), ut.Node(40, "Armour", 11),
			ut.Script(32, 30, "Assets/Gun.cs", "damage: 1")),
		"Assets/Variant.prefab": ut.File(ut.Instance{
			ID: 500, Source: "Assets/Base.prefab", Overrides: []ut.Override{{Target: 32, Path: "damage", Value: "2"}},
		}.Document()),
	}
	tree, err := source.FromFS(files.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	asset, err := p.Asset("Assets/Variant.prefab")
	if err != nil {
		t.Fatal(err)
	}
	return asset
}

func TestViewsChooseObjects(t *testing.T) {
	asset := variant(t)
	for name, c := range map[string]struct {
		view View
		want []string
	}{
		"a node, by its whole name": {View{Nodes: []string{"arm"}, Types: []string{"gameobject"}}, []string{"Root/Arm", "Root/Arm/Hand"}},
		"a base class":              {View{Types: []string{"Weapon"}}, []string{"Root/Arm/Hand"}},
		"overrides":                 {View{Overrides: true}, []string{"Root/Arm/Hand"}},
	} {
		var got []string
		for _, o := range c.view.objects(asset) {
			got = append(got, o.Node())
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
	if err := (View{Nodes: []string{"Hend"}}).Check(asset); err == nil || !strings.Contains(err.Error(), "Hand") {
		t.Errorf("got %v", err)
	}
}
