package guid_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/unity2data/unity2data/guid"
)

func ExampleScan() {
	// For a project on disk, pass os.DirFS(root).
	index, err := guid.Scan(fstest.MapFS{
		"Assets/Gun.prefab.meta": {Data: []byte("fileFormatVersion: 2\nguid: 52b0c1d2e3f405162738495a6b7c8d9e\n")},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(index.Path("52b0c1d2e3f405162738495a6b7c8d9e"))
	// Output: Assets/Gun.prefab true
}

func ExampleParseMeta() {
	meta, err := guid.ParseMeta("Assets/Coin.png.meta", []byte(`fileFormatVersion: 2
guid: 52b0c1d2e3f405162738495a6b7c8d9e
TextureImporter:
  spriteMode: 1
  alignment: 7
  spritePixelsToUnits: 32
`))
	if err != nil {
		log.Fatal(err)
	}
	coin := meta.SubAssets[0]
	fmt.Println(coin.Name, coin.ID, coin.Sprite.PivotX, coin.Sprite.PivotY, meta.PixelsPerUnit)
	// Output: Coin 21300000 0.5 0 32
}
