package recipe_test

import (
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/layout/describe"
)

func TestAllFields(t *testing.T) {
	for keys, want := range map[string]string{
		"each: Item, in: Assets/B, all_fields: true": "title string Gem, id int 3, price int 80",
		"each: Chest, all_fields: self": `drops_item string[] ["Old Bag"], drops_chance float[] [0.5], drops_at vec2[] [[0, 0]], ` +
			`best_item string Gem, best_chance float 0, best_at vec2 [0, 0], ids int[] [2, -1], key string oldbag, blank string "", locked bool none`,
		"each: Big, all_fields: self, fields: {KEY: 1, extra: 2}": `drops_item null[] [], drops_chance null[] [], drops_at null[] [], ` +
			`best_item string "", best_chance float 0, best_at vec2 [0, 0], ids int[] [], KEY int 1, blank string "", locked bool true, extra int 2`,
		"each: Chest, for: {d: self.drops}, key: d.item, all_fields: d": "item string Old Bag, chance float 0.5, at vec2 [0, 0]",
		`each: Big, all_fields: 'asset("Assets/A/Bag.asset")'`:          "title string Old Bag, id int 1, price int 5",
		`each: Big, all_fields: '{a: 1, A: 2, "2 b": {"in": true}}'`:    "a int 1, A_2 int 2, _2_b_in bool true",
		`each: Item, all_fields: 'self.id == 1 ? {x: 1} : {x: "text"}'`: "x string 1",
	} {
		result := runOnLoot(t, "tables: {t: {name: self.name + asset_path(self), "+keys+"}}")
		var cells []string
		for i, column := range result.Tables[0].Columns {
			cells = append(cells, column.Name+" "+column.Type.String()+" "+describe.Value(result.Tables[0].Records[0].Cells[i].Value))
		}
		if got := strings.Join(cells, ", "); got != want || len(result.Diagnostics) > 0 {
			t.Errorf("%s:\n got %s %v\nwant %s", keys, got, result.Diagnostics, want)
		}
	}
}

func TestAllFieldsKeepsProvenanceAndRefusesPlainValues(t *testing.T) {
	cell := runOnLoot(t, "tables: {t: {each: Item, all_fields: self}}").Tables[0].Records[0].Cells[2]
	if cell.Formula != "self.price" || len(cell.Inputs) != 1 || cell.Inputs[0].Origin.File != "Assets/A/Bag.asset" {
		t.Errorf("got %+v", cell)
	}
	found := runOnLoot(t, "tables: {t: {each: Big, all_fields: self.locked}}").Diagnostics
	if len(found) != 1 || !strings.Contains(found[0].Message, "must be an object") {
		t.Errorf("got %v", found)
	}
}
