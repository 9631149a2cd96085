package schema_test

import (
	"fmt"
	"log"

	"github.com/unity2data/unity2data/schema"
)

func Example() {
	balance, err := schema.Compile([]byte(`{"properties": {"records": {"items": {"properties": {
		"values": {"properties": {"damage": {"maximum": 100}}}}}}}}`))
	if err != nil {
		log.Fatal(err)
	}
	table := []byte(`{"records": [
		{"name": "Pistol", "values": {"damage": 10}},
		{"name": "Railgun", "values": {"damage": 250}}]}`)
	for _, problem := range balance.Validate(table) {
		fmt.Println(problem)
	}
	// Output:
	// line 3: $.records[1].values.damage (Railgun): wanted at most 100, found 250
}
