package whatif_test

import (
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/whatif"
	"github.com/unity2data/unity2data/internal/layout/describe"
	"github.com/unity2data/unity2data/internal/source"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const gun = "Assets/Gun.prefab"

func open(t *testing.T) *project.Project {
	t.Helper()
	body := func(id int64, owner, mass string) string {
		return u.Document(54, id, "Rigidbody", "m_GameObject: {fileID: "+owner+"}", "m_Mass: "+mass, "m_UseGravity: 1")
	}
	files := u.Files{
		"Assets/Gun.cs": `using UnityEngine;
			public enum Mode { Single, Burst } [System.Flags] public enum Element { Fire = 1, Ice = 2 }
			[System.Serializable] public class Drop { public float chance = 0.5f; }
			public class Gun : MonoBehaviour {
				public int damage; public byte pellets; public float rate; public bool silent; public string label; public Mode mode;
				public Element elements; public Vector2 offset; public int[] costs; public Drop[] drops; public Drop spare = new Drop();
				public Gun next; [SerializeReference] public Drop effect; public float stale;
			}`,
		gun: u.File(u.Node(1, "Gun", 0), u.Node(3, "Barrel", 2), body(7, "1", "2"), body(8, "3", "3"), u.Script(5, 1, "Assets/Gun.cs",
			"damage: 24", "rate: 2", "costs: 0100000002000000", "drops:\n- chance: 0.1", "stale: [1]", "effect:\n  rid: 1",
			"references:\n  version: 2\n  RefIds:\n  - rid: 1\n    type: {class: Drop, ns: , asm: Assembly-CSharp}\n    data:\n      chance: 0.2")),
		"Assets/Plain.prefab":  u.File(u.Instance{ID: 100, Source: gun}.Document()),
		"Assets/Deeper.prefab": u.File(u.Instance{ID: 200, Source: "Assets/Plain.prefab"}.Document()),
		"Assets/Own.prefab":    u.File(u.Instance{ID: 100, Source: gun, Overrides: []u.Override{{Target: 5, Path: "damage", Value: "50"}}}.Document()),
		"Assets/Other.prefab":  u.File(u.Node(1, "Other", 0), u.Script(5, 1, "Assets/Gun.cs")),
		"Assets/Empty.prefab":  u.File(u.Node(1, "Empty", 0)),
	}
	tree, err := source.FromFS(files.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// read returns a field of the last object in a prefab that has it.
func read(t *testing.T, p *project.Project, prefab, path string) (found value.Value) {
	t.Helper()
	asset, err := p.Asset("Assets/" + prefab + ".prefab")
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range asset.Objects {
		if v, ok := o.Fields().Lookup(path); ok {
			found = v
		}
	}
	return found
}

func TestAChangeIsTypedAndInherited(t *testing.T) {
	for _, c := range [][3]string{
		{"damage=36", "damage", "36"},
		{"Gun.damage = -3", "damage", "-3"},
		{"damage*=1.1", "damage", "26"},
		{"damage+=50%", "damage", "36"},
		{"rate/=8", "rate", "0.25"},
		{"rate=0.1f", "rate", "0.1"},
		{"silent=true", "silent", "true"},
		{"label=a:b=007", "label", "a:b=007"},
		{"mode=Burst", "mode", "Burst"},
		{"elements=Fire|Ice", "elements", `["Fire", "Ice"]`},
		{"offset=(1, 2.5)", "offset", "(1, 2.5)"},
		{"offset.y=3", "offset", "(0, 3)"},
		{"costs[1]=9", "costs", "[1, 9]"},
		{"costs=[4,5,6]", "costs", "[4, 5, 6]"},
		{"drops[0].chance=1", "drops", "[{chance: 1}]"},
		{"effect.chance=1", "effect", "Drop{chance: 1}"},
		{"next=Other", "next", "Other.prefab"},
		{"stale=4", "stale", "4"},
		{"Barrel:mass=0.5", "m_Mass", "0.5"},
		{"Barrel@Rigidbody:m_UseGravity=false", "m_UseGravity", "0"},
		{"8:m_Mass+=1", "m_Mass", "4"},
	} {
		p := open(t)
		if _, err := whatif.Apply(p, "Gun.prefab:"+c[0]); err != nil {
			t.Errorf("%s: %v", c[0], err)
			continue
		}
		for _, prefab := range []string{"Gun", "Deeper"} {
			if got := describe.Value(read(t, p, prefab, c[1])); got != c[2] {
				t.Errorf("%s: %s has %s, want %s", c[0], prefab, got, c[2])
			}
		}
	}
}

func TestAChangeReachesNoFurtherThanAnEditWould(t *testing.T) {
	p := open(t)
	for _, change := range []string{"Gun:damage=30", "Plain:damage*=2", "Gun:spare.chance=1"} {
		if _, err := whatif.Apply(p, change); err != nil {
			t.Fatal(err)
		}
	}
	for prefab, want := range map[string]int64{"Gun": 30, "Plain": 60, "Deeper": 60, "Own": 50, "Other": 0} {
		if got := read(t, p, prefab, "damage").Int(); got != want {
			t.Errorf("%s has %d, want %d", prefab, got, want)
		}
	}
	if got := read(t, p, "Other", "spare.chance").Float(); got != 0.5 {
		t.Errorf("the class's default became %v", got)
	}
	if got := read(t, p, "Deeper", "damage").Origin(); got.File != "Assets/Plain.prefab" || got.Via != value.Replaced {
		t.Errorf("the origin is %+v", got)
	}
}

func TestMistakes(t *testing.T) {
	for change, want := range map[string]string{
		"Gun:damage":          "write ASSET:FIELD=VALUE",
		"Gun:=1":              "write ASSET:FIELD=VALUE",
		"Gnu:damage=1":        `no asset is named "Gnu"`,
		"Gun.cs:damage=1":     "is no prefab",
		"Gun:damge=1":         "did you mean damage?",
		"Gun:chance=1":        "did you mean drops[0].chance?",
		"Gun:costs[2]=1":      "stores costs[2]",
		"Gun:Stock:mass=1":    `called "Stock"`,
		"Gun:mass=1":          "\n  Assets/Gun.prefab:Gun:m_Mass\n  Assets/Gun.prefab:Gun/Barrel:m_Mass",
		"Gun:damage=1.5":      "damage must be a whole number",
		"Gun:pellets=256":     "fits the type byte",
		"Gun:rate=fast":       "must be a number",
		"Gun:rate=1e39":       "must be a number",
		"Gun:rate/=0":         "finite",
		"Gun:label+=1":        "no known number",
		"Gun:silent=maybe":    "true or false",
		"Gun:mode=Auto":       "one of Single, Burst",
		"Gun:offset=(1)":      "2 numbers",
		"Gun:spare=1":         "such as chance",
		"Gun:drops=[1]":       "plain items",
		"Gun:next=Empty":      "no object of the field's type",
		"Gun:Barrel:m_Name=x": "name cannot be replaced",
	} {
		if _, err := whatif.Apply(open(t), change); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", change, err, want)
		}
	}
}
