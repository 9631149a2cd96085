package export_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/unity2data/unity2data/export"
)

func ExampleConvert() {
	dir, err := os.MkdirTemp("", "export")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	options := export.Options{Emit: []string{"tables"}}
	if _, err := export.Convert(context.Background(), "../fixtures/soldier/project", dir, options); err != nil {
		fmt.Println(err)
		return
	}

	// Which files would a damage bonus change?
	options.Set, options.Check = map[string]string{"bonus_damage": "5"}, true
	result, err := export.Convert(context.Background(), "../fixtures/soldier/project", dir, options)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(result.Changed, len(result.Diagnostics))
	// Output: [tables/weapons.json] 0
}

func ExampleOpen() {
	game, err := export.Open("../fixtures/armory/project", export.Options{With: []string{"Rifle.prefab:primary.damage=36"}})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()

	marksman, _ := game.Asset("Marksman.prefab") // a variant, with all that it inherits
	for _, o := range marksman.Objects {
		if o.Type == "Weapon" {
			fmt.Println(o.Node, o.Fields["magazine"])
		}
	}
	tables, _ := game.Tables()
	for _, r := range tables[0].Records {
		fmt.Println(r.Name, r.Values["dps"])
	}
	// Output:
	// Marksman 8
	// Carbine_primary 72
	// Carbine_alternate 45
	// Marksman_primary 90
	// Rifle_primary 288
	// Rifle_alternate 75
}
