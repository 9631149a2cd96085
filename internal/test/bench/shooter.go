package bench

import (
	"embed"
	"fmt"
	"os"
	"strings"

	u "github.com/unity2data/unity2data/internal/test/unitytest"
)

// In a script's template, _N is the number of its class and _M that of the next.
//
//go:embed shooter/*.cs
var templates embed.FS

// Shooter is a game whose code is what init has to read: weapons, enemies, items, props, menus and managers that
// call each other.
type Shooter struct {
	Economies int // each the classes of an item, a manager, a panel and a prop
	Items     int // of each economy
	Arsenals  int // each the classes of two weapons, a missile and three enemies
}

const (
	economiesPerScene = 11
	enemiesPerArsenal = 3  // classes
	propsPerClass     = 12 // and as many variants
	panelsPerClass    = 5
	fightersPerClass  = 3 // weapons or enemies
)

// The ids that u.Prefab gives, where the root has two components.
const (
	rootID   = 1
	scriptID = 3
	muzzleID = 6
)

// Write creates the project in dir.
func (s Shooter) Write(dir string) error {
	g := shooterFiles{s, u.Files{}}
	for _, name := range []string{"Core", "Health", "WeaponConfig", "Weapon", "Player"} {
		g.Files[sharedScript(name)] = template(name)
	}
	g.Files["Assets/Player.prefab"] = body("Player", sharedScript("Player"), sharedScript("Health"))
	for n := range s.Economies {
		g.addEconomy(n, (n+1)%s.Economies)
	}
	for n := range s.Arsenals * enemiesPerArsenal {
		g.addEnemies(n)
	}
	for n := range s.Arsenals {
		g.addWeapons(n)
	}
	for n := range s.Economies / economiesPerScene {
		g.addScene(n)
	}
	return os.CopyFS(dir, g.FS())
}

type shooterFiles struct {
	Shooter
	u.Files
}

func template(name string) string {
	text, _ := templates.ReadFile("shooter/" + name + ".cs") // it is embedded
	return string(text)
}

func sharedScript(name string) string { return "Assets/Scripts/" + name + ".cs" }

// addScript returns the path of a new class.
func (g shooterFiles) addScript(sort string, n, next int) string {
	path := fmt.Sprintf("Assets/Scripts/%s/%s%d.cs", sort, sort, n)
	g.Files[path] = strings.NewReplacer("_N", fmt.Sprint(n), "_M", fmt.Sprint(next)).Replace(template(sort))
	return path
}

// component returns a script with its fields, as u.GameObject takes it.
func component(script string, fields ...string) string {
	return strings.Join(append([]string{script}, fields...), "; ")
}

// body returns a prefab with two components at its root, a muzzle and some meshes.
func body(name, first, second string) string {
	mesh := u.GameObject{Name: "Mesh", Position: "0 0.5 0", Components: []string{
		"MeshFilter; m_Mesh: {fileID: 10202, guid: 0000000000000000e000000000000000, type: 0}",
		"MeshRenderer; m_Enabled: 1; m_CastShadows: 1; m_ReceiveShadows: 1; m_LightProbeUsage: 1; m_Materials: []; m_SortingOrder: 0",
	}}
	return u.Prefab(u.GameObject{Name: name, Components: []string{first, second}, Children: []u.GameObject{{Name: "Muzzle", Position: "0 0 1"}, mesh, mesh}})
}

const trigger = "BoxCollider; m_IsTrigger: 1; m_Size: {x: 1, y: 1, z: 1}; m_Center: {x: 0, y: 0, z: 0}"

func (g shooterFiles) addVariant(source, field string, number int) {
	g.Files[strings.TrimSuffix(source, ".prefab")+"Elite.prefab"] = u.File(u.Instance{ID: 1 << 24, Source: source, Overrides: []u.Override{
		{Target: rootID, Path: "m_Name", Value: "Elite"}, {Target: scriptID, Path: field, Value: fmt.Sprint(number)},
	}}.Document())
}

func (g shooterFiles) addEconomy(n, next int) {
	item, stock := g.addScript("Item", n, next), "items:"
	itemRef := func(i int) string { return u.Ref(inFolder("Item", n*g.Items+i%g.Items, "asset"), mainID) }
	for i := range g.Items {
		g.Files[inFolder("Item", n*g.Items+i, "asset")] = u.File(u.Script(mainID, 0, item,
			fmt.Sprint("m_Name: Item", i), fmt.Sprint("title: The item numbered ", i), "description: Found in the ruins, and worth a little.",
			fmt.Sprint("rarity: ", i%3), fmt.Sprint("price: ", 10+i), "growth: 1.5", fmt.Sprint("healing: ", i%5), "icon: "+u.Null, "next: "+itemRef(i+1),
			"drops:"+strings.Repeat("\n- what: Coin\n  odds: 0.125\n  at: {x: 0.5, y: 1.25, z: -3}", 4)))
		stock += "\n- " + itemRef(i)
	}
	g.Files[inFolder("Manager", n, "prefab")] = u.Prefab(u.GameObject{Name: "Manager", Components: []string{component(g.addScript("Manager", n, next), stock)}})
	panel, prop := g.addScript("Panel", n, next), g.addScript("Prop", n, next)
	for i := range panelsPerClass {
		g.Files[inFolder("Panel", n*panelsPerClass+i, "prefab")] = body("Panel", component(panel, "fadeTime: 0.5"), "CanvasGroup; m_Alpha: 1")
	}
	for i := range propsPerClass {
		path := inFolder("Prop", n*propsPerClass+i, "prefab")
		g.Files[path] = body("Prop", component(prop, fmt.Sprint("turnSpeed: ", 10*i), "worth: 1", "contents: "+itemRef(i)), trigger)
		g.addVariant(path, "worth", 5)
	}
}

func (g shooterFiles) addEnemies(n int) {
	enemy := g.addScript("Enemy", n, n)
	for i := range fightersPerClass {
		path := inFolder("Enemy", n*fightersPerClass+i, "prefab")
		g.Files[path] = body(fmt.Sprint("Enemy", n, "-", i), component(enemy, fmt.Sprint("damage: ", 5+i), "attackCooldown: 1.5", "attackRange: 2"), sharedScript("Health"))
		g.addVariant(path, "damage", 20+i)
	}
}

func (g shooterFiles) addWeapons(n int) {
	missile := inFolder("Missile", n, "prefab")
	g.Files[missile] = body("Missile", component(g.addScript("Missile", n, n), "lifetime: 3"), trigger)
	for _, sort := range [][2]string{{"Launcher", "missile: " + u.Ref(missile, scriptID)}, {"Rifle", "critChance: 0.2"}} {
		script := g.addScript(sort[0], n, n)
		for i := range fightersPerClass {
			number := n*fightersPerClass + i
			name, config := fmt.Sprint(sort[0], number), inFolder(sort[0], number, "asset")
			g.Files[config] = u.File(u.Script(mainID, 0, sharedScript("WeaponConfig"), "m_Name: "+name, fmt.Sprint("damage: ", 10+number%40),
				fmt.Sprint("fireRate: ", 2+i), "reloadTime: 1.5", "range: 60", "spread: 2", "magazineSize: 20", "pellets: 1"))
			g.Files[inFolder(sort[0], number, "prefab")] = body(name,
				component(script, "config: "+u.Ref(config, mainID), fmt.Sprintf("muzzle: {fileID: %d}", muzzleID), sort[1]), trigger)
		}
	}
}

// addScene places the player, some managers and props, and one arsenal's enemies.
func (g shooterFiles) addScene(n int) {
	var documents []string
	place := func(source string) {
		at := u.Override{Target: rootID + 1, Path: "m_LocalPosition.x", Value: fmt.Sprint(len(documents))}
		documents = append(documents, u.Instance{ID: int64(len(documents)+1) << 32, Source: source, Overrides: []u.Override{at}}.Document())
	}
	place("Assets/Player.prefab")
	for _, sort := range []struct {
		name         string
		batch, count int
	}{{"Manager", n, economiesPerScene}, {"Prop", n, economiesPerScene * propsPerClass}, {"Enemy", n % g.Arsenals, enemiesPerArsenal * fightersPerClass}} {
		for i := range sort.count {
			place(inFolder(sort.name, sort.batch*sort.count+i, "prefab"))
		}
	}
	g.Files[inFolder("Scene", n, "unity")] = u.File(documents...)
}
