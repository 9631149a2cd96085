package export_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/export"
)

// A reference has a line of its own in an asset's JSON, and a node if its object was found.
var referenceIntoPrefab = regexp.MustCompile(`\{"path": "([^"]*\.prefab)", "guid": "\w+", "id": "(-?\d+)"(, "n)?`)

// TestGames gives the figures in docs/unity-support.md. Unity wrote the ids in
// references, so nearly all of them should find their object.
func TestGames(t *testing.T) {
	root := os.Getenv("UNITY2DATA_GAMES")
	if root == "" {
		t.Skip("set UNITY2DATA_GAMES to a folder of Unity projects")
	}
	games, err := os.ReadDir(root)
	if err != nil {
		t.Fatal(err)
	}
	for _, game := range games {
		t.Run(game.Name(), func(t *testing.T) {
			dir, result := convert(t, filepath.Join(root, game.Name()), export.Options{Emit: []string{"assets"}, Scenes: true})
			warnings := map[string]int{}
			for _, d := range result.Diagnostics {
				if warnings[d.Code]++; d.Severity == "error" {
					t.Error(d)
				}
			}
			files := readTree(t, filepath.Join(dir, "assets"))
			references, lost := countReferences(files)
			t.Logf("%d files; %d references into prefabs, of which %d find no object; warnings %v", len(files), references, lost, warnings)
			if lost*50 > references {
				t.Errorf("%d of %d references into prefabs find no object", lost, references)
			}
			wantValid(t, dir)
		})
	}
}

// countReferences counts each file's distinct targets in other prefabs.
func countReferences(files map[string]string) (references, lost int) {
	const wholePrefab = "100100000"
	for name, text := range files {
		seen := map[string]bool{}
		for _, match := range referenceIntoPrefab.FindAllStringSubmatch(text, -1) {
			if match[1] == strings.TrimSuffix(name, ".json") || match[2] == wholePrefab || seen[match[0]] {
				continue
			}
			seen[match[0]] = true
			if references++; match[3] == "" {
				lost++
			}
		}
	}
	return references, lost
}
