package unityyaml_test

import (
	"fmt"
	"log"

	"github.com/unity2data/unity2data/unityyaml"
)

func ExampleParse() {
	file, err := unityyaml.Parse("Gun.asset", []byte(`%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &11400000
MonoBehaviour:
  m_Name: Gun #2
  muzzle: {x: 0.684, y: 0.034}
`))
	if err != nil {
		log.Fatal(err)
	}
	gun := file.Documents[0]
	x := gun.Body.Get("muzzle").Get("x")
	fmt.Println(gun.Type, gun.FileID, gun.Body.Get("m_Name").Text())
	fmt.Println(x.Text(), "on line", x.Line())
	// Output:
	// MonoBehaviour 11400000 Gun #2
	// 0.684 on line 6
}
