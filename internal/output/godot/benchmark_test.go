package godot_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/convert"
)

// BenchmarkGames converts each project in $UNITY2DATA_GAMES to Godot alone, into an empty folder.
func BenchmarkGames(b *testing.B) {
	folder := os.Getenv("UNITY2DATA_GAMES")
	if folder == "" {
		b.Skip("set UNITY2DATA_GAMES to a folder of Unity projects")
	}
	games, err := os.ReadDir(folder)
	must(b, err)
	for _, game := range games {
		b.Run(game.Name(), func(b *testing.B) {
			for b.Loop() {
				w, err := workspace.OpenPath(filepath.Join(folder, game.Name()), "", workspace.Flags{Emit: []string{"godot"}})
				must(b, err)
				_, err = convert.Run(b.Context(), w, convert.Options{Dir: b.TempDir()})
				must(b, err)
				must(b, w.Close())
			}
		})
	}
}
