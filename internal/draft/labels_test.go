package draft_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/draft"
)

// label is a weapon's stats, model-labelled from a public game's assets and C#.
type label struct {
	Name, Source string
	Also         []string
	Stats        map[string]float64
}

func (l label) records(weapons *table.Table) []*table.Record {
	var found []*table.Record
	for _, name := range append([]string{l.Name}, l.Also...) {
		found = append(found, weapons.Find(name)...)
	}
	return found
}

// TestLabelledGames wants no stat wrong, and at least four in five found.
func TestLabelledGames(t *testing.T) {
	paths, _ := filepath.Glob("testdata/games/*.json")
	right, total := 0, 0
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".json")
		t.Run(name, func(t *testing.T) {
			var game struct{ Weapons []label }
			if data, err := os.ReadFile(path); err != nil || json.Unmarshal(data, &game) != nil {
				t.Fatalf("%s cannot be read: %v", path, err)
			}
			weapons := draft.Write(findGame(t, name, game.Weapons[0].Source)).Weapons
			if weapons == nil {
				t.Fatal("no weapons were found")
			}
			for _, l := range game.Weapons {
				for stat, want := range l.Stats {
					found := false
					for _, record := range l.records(weapons) {
						if i := weapons.ColumnIndex(stat); i >= 0 && record.Cells[i].Value.IsNumber() {
							if found = true; math.Abs(record.Cells[i].Value.Float()-want) > 1e-5*want {
								t.Errorf("%s: %s is %v, want %v", l.Name, stat, record.Cells[i].Value, want)
							}
						}
					}
					if total++; found {
						right++
					}
				}
			}
		})
	}
	if 5*right < 4*total {
		t.Errorf("%d of %d stats were found", right, total)
	}
}

// BenchmarkWrite drafts games in which one class in ten is a gun. Its time should grow as the classes do.
func BenchmarkWrite(b *testing.B) {
	for _, classes := range []int{1000, 10_000} {
		game := gun("")
		game["Health.cs"] = behaviour("Health", "public float hp; public void Lose(float n) { hp -= n; }")
		for i := range classes {
			name, members := fmt.Sprint("Prop", i), "public float rate; float t; void Update() { t += Time.deltaTime; if (t > rate) t = 0; }"
			if i%10 == 0 {
				name, members = fmt.Sprint("Gun", i), "public float rate; public GameObject round; float t; void Update() { if (Time.time > t) { Instantiate(round); t = Time.time + 1 / rate; } }"
			}
			game[name+".cs"], game[name+".prefab"] = behaviour(name, members), prefab(name, name, "rate: 2", "round: "+toPrefab("Round"))
		}
		b.Run(fmt.Sprint(classes), func(b *testing.B) {
			for b.Loop() {
				draft.Write(game.open(b))
			}
		})
	}
}
