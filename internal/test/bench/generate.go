// Package bench generates large Unity projects, and holds the benchmarks that
// docs/performance.md reports.
package bench

import (
	"fmt"
	"os"
	"strings"

	u "github.com/unity2data/unity2data/internal/test/unitytest"
)

// Shape sizes a generated project.
type Shape struct {
	Guns       int // prefabs, each with a hero asset that refers to it
	Items      int // plain ScriptableObject assets
	Variants   int // of the guns, in chains
	ChainDepth int
	Overrides  int // per variant
	Textures   int // files of which only the .meta matters
}

const (
	gunScript  = "Assets/Scripts/Gun.cs"
	heroScript = "Assets/Scripts/Hero.cs"
	itemScript = "Assets/Scripts/Item.cs"
	gunRoot    = 1000
	gunID      = 1002
	mainID     = 11400000
)

const recipe = `version: 1
tables:
  weapons:
    each: Gun
    let:
      heroes: referrers(self, "Hero")
    fields:
      damage: self.damage
      interval: 1 / self.rate
      bonus: or_else(referrer(self, "Hero").bonus, 0)
      users: len(heroes)
      muzzle: position(find(self, "Muzzle"))
`

// Write creates the project in dir.
func (s Shape) Write(dir string) error { return os.CopyFS(dir, s.files().FS()) }

// inFolder spreads files over folders of a realistic size.
func inFolder(kind string, i int, extension string) string {
	return fmt.Sprintf("Assets/%ss/%d/%s%d.%s", kind, i/200, kind, i, extension)
}

func (s Shape) files() u.Files {
	files := u.Files{
		"unity2data.yaml": recipe,
		gunScript:         "public class Gun : MonoBehaviour { public float damage, rate = 2; public float[] curve; public Sprite icon; }",
		heroScript:        "public class Hero : ScriptableObject { public Gun gun; public int bonus; }",
		itemScript: "public class Item : ScriptableObject { public string title; public int price; public Item next; public Drop[] drops; }\n" +
			"[System.Serializable] public struct Drop { public string what; public float odds; public Vector3 at; }",
	}
	for i := range s.Textures {
		files[inFolder("Texture", i, "png")] = ""
	}
	for i := range s.Guns {
		path := inFolder("Gun", i, "prefab")
		files[path] = gunPrefab(i, max(s.Overrides, 4))
		files[inFolder("Hero", i, "asset")] = u.File(u.Script(mainID, 0, heroScript,
			fmt.Sprint("m_Name: Hero", i), "gun: "+u.Ref(path, gunID), fmt.Sprint("bonus: ", i%7)))
	}
	for i := range s.Items {
		files[inFolder("Item", i, "asset")] = u.File(u.Script(mainID, 0, itemScript,
			fmt.Sprint("m_Name: Item", i), fmt.Sprint("title: The item numbered ", i), fmt.Sprint("price: ", i%500),
			"next: "+u.Ref(inFolder("Item", (i+1)%s.Items, "asset"), mainID),
			"drops:"+strings.Repeat("\n- what: Coin\n  odds: 0.125\n  at: {x: 0.5, y: 1.25, z: -3}", 20)))
	}
	s.addVariants(files)
	return files
}

func gunPrefab(i, curvePoints int) string {
	documents := []string{
		u.Node(gunRoot, fmt.Sprint("Gun", i), 0),
		u.Script(gunID, gunRoot, gunScript, fmt.Sprint("damage: ", i%90+1), "rate: 1.5", "curve:"+strings.Repeat("\n- 0.5", curvePoints)),
		u.Node(2000, "Muzzle", gunRoot+1),
	}
	for part := range int64(8) {
		documents = append(documents, u.Node(3000+2*part, fmt.Sprint("Part", part), gunRoot+1))
	}
	return u.File(documents...)
}

func (s Shape) addVariants(files u.Files) {
	var source string
	var root, script int64
	for i := range s.Variants {
		if i%s.ChainDepth == 0 {
			source, root, script = inFolder("Gun", i/s.ChainDepth%s.Guns, "prefab"), gunRoot, gunID
		}
		in := u.Instance{ID: int64(i+1) << 24, Source: source, Overrides: []u.Override{
			{Target: root, Path: "m_Name", Value: fmt.Sprint("Variant", i)},
			{Target: script, Path: "damage", Value: fmt.Sprint(i%90 + 1)},
		}}
		for n := range s.Overrides {
			in.Overrides = append(in.Overrides, u.Override{Target: script, Path: fmt.Sprintf("curve.Array.data[%d]", n), Value: "0.75"})
		}
		source, root, script = inFolder("Variant", i, "prefab"), u.Derived(root, in.ID), u.Derived(script, in.ID)
		files[source] = u.File(in.Document())
	}
}

// WriteHugePrefab creates a project with one prefab of about the given size. Its
// bulk is many small objects or, if oneObject is set, a single long list.
func WriteHugePrefab(dir string, bytes int, oneObject bool) error {
	var text strings.Builder
	text.WriteString(u.File(u.Node(2, "Level", 0)))
	if oneObject {
		text.WriteString(u.Script(4, 2, "Assets/Level.cs", "points:"))
	}
	for id := int64(10); text.Len() < bytes; id += 3 {
		if oneObject {
			fmt.Fprintf(&text, "  - what: Coin%d\n    odds: 0.125\n    at: {x: 0.5, y: 1.25, z: -3}\n", id)
		} else {
			text.WriteString(u.Node(id, fmt.Sprint("Rock", id), 3) + u.Script(id+2, id, gunScript, "damage: 3", "rate: 0.25"))
		}
	}
	files := Shape{}.files()
	delete(files, "unity2data.yaml")
	files["Assets/Level.cs"] = "public class Level : MonoBehaviour { public Drop[] points; }"
	files["Assets/Level.prefab"] = text.String()
	return os.CopyFS(dir, files.FS())
}
