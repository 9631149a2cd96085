package csharp

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// gameSources returns the C# of each project in UNITY2DATA_GAMES, by project and path.
func gameSources(tb testing.TB) map[string]map[string][]byte {
	tb.Helper()
	root := os.Getenv("UNITY2DATA_GAMES")
	if root == "" {
		tb.Skip("set UNITY2DATA_GAMES to a folder of Unity projects")
	}
	entries, err := os.ReadDir(root)
	if err != nil {
		tb.Fatal(err)
	}
	games := map[string]map[string][]byte{}
	for _, entry := range entries {
		project, sources := os.DirFS(filepath.Join(root, entry.Name())), map[string][]byte{}
		err := fs.WalkDir(project, ".", func(path string, d fs.DirEntry, err error) error {
			if err == nil && !d.IsDir() && strings.HasSuffix(path, ".cs") {
				sources[path], err = fs.ReadFile(project, path)
			}
			return err
		})
		if err != nil {
			tb.Fatal(err)
		}
		games[entry.Name()] = sources
	}
	return games
}

func TestRealGamesGiveNoDiagnostics(t *testing.T) {
	for game, sources := range gameSources(t) {
		var files []*syntax.File
		for path, data := range sources {
			file := syntax.Parse(path, data)
			if files = append(files, file); len(file.Diagnostics) > 0 {
				t.Errorf("%s: %v", game, file.Diagnostics)
			}
		}
		t.Logf("%s: %d files, %d classes", game, len(files), len(NewIndex(InAssemblies(files, nil)).Classes()))
	}
}

func BenchmarkDescribeGames(b *testing.B) {
	games := gameSources(b)
	for b.Loop() {
		for _, sources := range games {
			var files []*syntax.File
			for path, data := range sources {
				files = append(files, syntax.Parse(path, data))
			}
			NewIndex(InAssemblies(files, nil)).Classes()
		}
	}
}
