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
