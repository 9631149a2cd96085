package draft_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/draft"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// games holds model-labelled figures, read from each game's assets and C#.
var games = []struct {
	example string
	marker  string // a file that only this game has
	figures figures
}{
	{"vampire-survivors-clone", "Assets/Scripts/Character/Abilities/MachineGunAbility.cs", figures{
		"Machine Gun Ability": "damage=5 fire_interval=0.14285715 projectile_speed=5",
		"Dagger Ability":      "delivery=melee damage=10 projectile_speed=null",
	}},
	{"scriptable-object-based-guns", "Assets/Scripts/Guns/GunScriptableObject.cs", figures{
		"Glock":           "delivery=hitscan damage=5 fire_interval=0.25 magazine=20 projectile_speed=null",
		"Rocket Launcher": "delivery=projectile damage=50 projectile_speed=40",
	}},
	{"multiplayer-fps-tutorial", "Assets/Scripts/WeaponGraphics.cs", figures{
		"Blaster": "delivery=hitscan damage=5 fire_interval=0.1 reload_time=1 magazine=20 dps=50 range=100",
	}},
	{"top-down", "Assets/Scripts/bulletBIg.cs", figures{
		"Pistol":                   "damage=20 fire_interval=1.5384616 projectile_speed=10",
		"Automatic in SampleScene": "damage=15 fire_interval=0.25 magazine=30 reload_time=1.5",
		"Sword":                    "delivery=melee damage=25 fire_interval=0.4 magazine=null",
	}},
}

func TestGames(t *testing.T) {
	for _, game := range games {
		t.Run(game.example, func(t *testing.T) {
			text, err := os.ReadFile(filepath.Join("../../docs/examples", game.example+".yaml"))
			if err != nil {
				t.Fatal(err)
			}
			if _, err := recipe.Parse(game.example, text); err != nil {
				t.Fatal(err)
			}
			p := findGame(t, "*", game.marker)
			game.figures.check(t, run(t, p, text).Tables[0])
			game.figures.check(t, run(t, p, draft.Write(p).Text).Tables[0])
		})
	}
}

// findGame opens the matching folder in $UNITY2DATA_GAMES that holds the marker, at its top or one level down.
func findGame(t *testing.T, folder, marker string) *project.Project {
	t.Helper()
	dir := os.Getenv("UNITY2DATA_GAMES")
	if dir == "" {
		t.Skip("the recipe parses; set UNITY2DATA_GAMES to a folder of projects to run it")
	}
	top, _ := filepath.Glob(filepath.Join(dir, folder, marker))
	below, _ := filepath.Glob(filepath.Join(dir, folder, "*", marker))
	found := slices.Concat(top, below)
	if len(found) == 0 {
		t.Skipf("no project in UNITY2DATA_GAMES has %s", marker)
	}
	return openFolder(t, strings.TrimSuffix(found[0], filepath.FromSlash(marker)))
}

func openFolder(t *testing.T, dir string) *project.Project {
	t.Helper()
	tree, err := source.Open(dir, source.Options{})
	return openTree(t, tree, err)
}

func TestFixtures(t *testing.T) {
	for name, want := range map[string]figures{
		"soldier": {"Soldier_Gun": "delivery=projectile damage=10 fire_interval=0.6666667 reload_time=2.5 magazine=10 " +
			"projectile_speed=25 muzzle_offset=unknown"},
		"armory": {
			"Rifle_primary":   "delivery=hitscan damage=24 fire_interval=0.125 projectile_speed=null",
			"Rifle_alternate": "delivery=projectile damage=60 projectile_speed=880",
			// Its ammunition scales the damage, and its volley adds to the cooldown.
			"Carbine_primary": "damage=12 fire_interval=0.5",
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := openFolder(t, filepath.Join("../../fixtures", name, "project"))
			want.check(t, run(t, p, draft.Write(p).Text).Tables[0])
		})
	}
}

func TestEveryCaseDrafts(t *testing.T) {
	cases, err := filepath.Glob("../../fixtures/cases/*/Assets")
	if err != nil || len(cases) == 0 {
		t.Fatal("no cases", err)
	}
	for _, assets := range cases {
		p := openFolder(t, filepath.Dir(assets))
		run(t, p, uncomment(draft.Write(p).Text))
	}
}
