package recipe_test

import (
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout/describe"
	"github.com/unity2data/unity2data/internal/source"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func lootGame() u.Files {
	files := u.Files{
		"Assets/Item.cs": `namespace Shop { public class Item : UnityEngine.ScriptableObject { public string title; public int id, price; } }`,
		"Assets/Chest.cs": `[System.Serializable] public class Loot { public string item; public float chance; public UnityEngine.Vector2 at; }
			public class Chest : UnityEngine.ScriptableObject { public Loot[] drops; public Loot best; public int[] ids; public string key, blank; }`,
		"Assets/Big.cs": `public class Big : Chest { public bool locked; }`,
	}
	add := func(path, class string, fields ...string) {
		name := path[strings.LastIndexByte(path, '/')+1:]
		files["Assets/"+path+".asset"] = u.File(u.Script(11400000, 0, "Assets/"+class+".cs", append([]string{"m_Name: " + name}, fields...)...))
	}
	add("A/Bag", "Item", "title: Old Bag", "id: 1", "price: 5")
	add("A/Gem", "Item", "title: Gem", "id: 2", "price: 70")
	add("B/Gem", "Item", "title: Gem", "id: 3", "price: 80")
	add("A/Chest", "Chest", "drops:\n- item: Old Bag\n  chance: 0.5", "best:\n  item: Gem", "ids: 02000000ffffffff", "key: oldbag")
	add("C/Big", "Big", "locked: 1")
	return files
}

func runOnLoot(t *testing.T, text string) *recipe.Result {
	t.Helper()
	r, err := recipe.Parse("r.yaml", []byte("version: 1\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	tree, err := source.FromFS(lootGame().FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p.SetKeyRules(r.KeyRules(p))
	result, err := r.Run(p, recipe.Selection{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func cellOnChest(t *testing.T, links, formula string) table.Cell {
	t.Helper()
	return runOnLoot(t, "links: {"+links+"}\ntables: {t: {each: Chest, fields: {x: '"+formula+"'}}}").Tables[0].Records[0].Cells[0]
}

func TestFormulasFollowLinks(t *testing.T) {
	const byTitle = "Loot.item: Item.title"
	for _, c := range [][3]string{
		{byTitle, "self.drops[0].item", "Old Bag"},
		{byTitle, "self.drops[0].item.price", "5"},
		{byTitle, "sum(self.drops, #.item.price * #.chance)", "2.5"},
		{byTitle, "let k = self.drops[0].item; linked(k)", "Bag.asset"},
		{byTitle, `referrers(asset("Assets/A/Bag.asset"), Chest)`, "[Chest.asset]"},
		{byTitle, "self.best.item.price", "conflicting-values"},
		{byTitle, `referrers(asset("Assets/B/Gem.asset"), Chest)`, "conflicting-values"},
		{byTitle, "linked(self.key)", "formula-error"},
		{byTitle, `linked(self.drops[0].item + "")`, "formula-error"},
		{"Loot.item: {to: Item.title, nearest: true}", "self.best.item.price", "70"},
		{"Loot.item: {to: Shop.Item.title, in: Assets/B}", "self.best.item.price", "80"},
		{"Chest.drops.item: Item.title", "self.drops[0].item.price", "5"},
		{"Chest.drops.item: Item.title", "linked(self.best.item)", "formula-error"},
		{"Chest.best.item: {to: Shop.Item, nearest: true}", "self.best.item.price", "70"},
		{"Chest.ids: {to: Item.id, none: -1}", "map(self.ids, #?.price)", "[70, none]"},
		{"Chest.ids: Item.id", "self.ids[1].price", "dangling-reference"},
		{"Chest.key: Item.title", "self.key.price", "dangling-reference"},
		{"Chest.key: {to: Item.title, loose: true}", "self.key.price", "5"},
		{"Chest.blank: Item.title", "self.blank?.price ?? 0", "0"},
	} {
		v := cellOnChest(t, c[0], c[1]).Value
		got := string(v.Why().Code)
		if got == "" {
			got = describe.Value(v)
		}
		if got != c[2] {
			t.Errorf("with %s, %s is %s %s, want %s", c[0], c[1], got, v.Reason(), c[2])
		}
	}
}

func TestBothEndsOfALinkAreInputs(t *testing.T) {
	var got []string
	for _, in := range cellOnChest(t, "Loot.item: Item.title", "self.drops[0].item.price").Inputs {
		got = append(got, in.Field)
	}
	if text := strings.Join(got, " "); !strings.HasSuffix(text, "drops[0].item title price") {
		t.Errorf("the inputs are %s", text)
	}
}

func TestAMisspeltLinkWarns(t *testing.T) {
	for link, want := range map[string]string{
		"Lot.item: Item":          "no class Lot,",
		"Loot.itme: Item":         "no stored field Loot.itme,",
		"Chest.drops.itme: Item":  "no stored field Chest.drops.itme,",
		"Loot.item: Item.caption": "no stored field Item.caption,",
	} {
		if found := runOnLoot(t, "links: {"+link+"}").Diagnostics; len(found) != 1 || !strings.Contains(found[0].Message, want) {
			t.Errorf("%s: got %v", link, found)
		}
	}
	if _, err := recipe.Parse("r.yaml", []byte("version: 1\nlinks: {item: Item}")); err == nil {
		t.Error("a link with no class is accepted")
	}
}
