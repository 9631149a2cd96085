package recipe

import (
	"testing"

	"github.com/unity2data/unity2data/internal/compute/table"
)

func TestOnlyWhatIgnoresTheProjectIsStated(t *testing.T) {
	g := loadGame(t, "armory")
	for text, want := range map[string]string{
		`is(self, "Weapon") ? "projectile" : "melee"`: table.FromStructure,
		"path(self)":              table.FromStructure,
		"type(self)":              table.FromStructure,
		"self.$type":              table.FromStructure,
		"asset_name(self)":        table.FromStructure,
		`has(self, "nothing")`:    table.FromStructure,
		"len(children(self))":     table.FromStructure,
		"len(objects(AmmoType))":  table.FromStructure,
		"kinds + 1":               table.FromStructure,
		"classOf(self)":           table.FromStructure,
		"name(self)":              "", // m_Name is an input
		"two * 3":                 table.StatedByRecipe,
		`has({a: 1}, "a")`:        table.StatedByRecipe,
		`true ? "a" : path(self)`: table.StatedByRecipe,
	} {
		r := oneTable(t, "each: Weapon", "let: {two: 2, kinds: len(objects(AmmoType))}", "fields: {f: '"+text+"'}\nfunctions: {classOf(x): type(x)}")
		if cell := g.run(r).cell("t/Rifle", "f"); cell.Basis() != want || cell.Stated() != (want == table.StatedByRecipe) {
			t.Errorf("%s is %q, want %q", text, cell.Basis(), want)
		}
	}
}
