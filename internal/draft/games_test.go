package draft_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/draft"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// games holds model-labelled figures, read from each game's assets and C#.
var games = []struct {
	example           string
	marker            string // a file that only this game has
	drafted, finished figures
}{
	{
		"vampire-survivors-clone", "Assets/Scripts/Character/Abilities/MachineGunAbility.cs",
		figures{
			"Machine Gun Ability": "damage=5 fire_interval=0.14285715 cooldown=2 magazine=20 projectile_speed=5 muzzle_offset=[0.315,0.063]",
			"Dagger Ability":      "delivery=melee damage=10 fire_interval=0.5 projectile_speed=null",
			"Book Ability":        "damage=10 fire_interval=unknown projectile_speed=null",
		},
		figures{"Machine Gun Ability": "fire_interval=0.14285715 magazine=20 reload_time=2 muzzle_offset=[0.315,0.063]"},
	},
	{
		"scriptable-object-based-guns", "Assets/Scripts/Guns/GunScriptableObject.cs",
		figures{
			"Glock":           "delivery=hitscan damage=5 fire_interval=0.25 magazine=20 projectile_speed=null",
			"Rocket Launcher": "delivery=projectile damage=50 projectile_speed=unknown raw_bullet_spawn_force=2000",
		},
		figures{
			"Glock":           "delivery=hitscan damage=5 fire_interval=0.25 projectile_speed=null",
			"Rocket Launcher": "delivery=projectile projectile_speed=40",
		},
	},
	{
		"multiplayer-fps-tutorial", "Assets/Scripts/WeaponGraphics.cs",
		figures{"Blaster": "delivery=hitscan damage=5 fire_interval=0.1 reload_time=1 magazine=20 muzzle_offset=[0,-0.434,0.062]"},
		figures{"Blaster": "damage=5 fire_interval=0.1 dps=50 range=100"},
	},
	{
		"top-down", "Assets/Scripts/bulletBIg.cs",
		figures{
			"Pistol":                "damage=20 fire_interval=1.5384616 projectile_speed=10",
			"Pistol in SampleScene": "damage=20 fire_interval=0.6666667 magazine=10",
			"RPG":                   "damage=50 projectile_speed=5",
			"Sword":                 "delivery=melee damage=25 fire_interval=0.4",
		},
		figures{
			"Automatic": "damage=15 fire_interval=0.25 magazine=30 reload_time=1.5",
			"RPG":       "damage=50 fire_interval=2 magazine=5 projectile_speed=5",
			"Sword":     "damage=25 magazine=null",
		},
	},
}

func TestGames(t *testing.T) {
	for _, game := range games {
		t.Run(game.example, func(t *testing.T) {
			text, err := os.ReadFile(filepath.Join("../../docs/examples", game.example+".yaml"))
			if err != nil {
				t.Fatal(err)
			}
			finished, err := recipe.Parse(game.example, text)
			if err != nil {
				t.Fatal(err)
			}
			p := findGame(t, game.marker)
			result, err := finished.Run(p, finished.Options.Selection)
			if err != nil {
				t.Fatal(err)
			}
			for _, d := range result.Diagnostics {
				if d.Severity == diag.Error || d.Code == diag.UnknownValue {
					t.Errorf("the finished recipe gives %v", d)
				}
			}
			game.finished.check(t, result.Tables[0])
			game.drafted.check(t, run(t, p, draft.Write(p).Text).Tables[0])
		})
	}
}

// findGame opens the folder in $UNITY2DATA_GAMES that holds the marker, at its top or one level down.
func findGame(t *testing.T, marker string) *project.Project {
	t.Helper()
	dir := os.Getenv("UNITY2DATA_GAMES")
	if dir == "" {
		t.Skip("the recipe parses; set UNITY2DATA_GAMES to a folder of projects to run it")
	}
	top, _ := filepath.Glob(filepath.Join(dir, "*", marker))
	below, _ := filepath.Glob(filepath.Join(dir, "*", "*", marker))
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
			"projectile_speed=25 muzzle_offset=[0.684,0.034]"},
		"armory": {
			"Rifle_primary":                 "delivery=hitscan damage=24 fire_interval=0.125 magazine=20 projectile_speed=null muzzle_offset=[0,0.12,1]",
			"Display Rifle_primary in Rack": "magazine=0 muzzle_offset=[0,0.12,1]",
			"Rifle_alternate":               "delivery=projectile damage=60 projectile_speed=880",
			// A burst weapon overrides the method that waits for the cooldown alone.
			"Carbine_primary": "damage=16 fire_interval=unknown raw_cooldown=0.4",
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
