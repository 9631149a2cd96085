package bind

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/library"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// gameSources returns the C# of each project in UNITY2DATA_GAMES, but for that of the editor.
func gameSources(tb testing.TB) map[string][]types.Source {
	tb.Helper()
	root := os.Getenv("UNITY2DATA_GAMES")
	if root == "" {
		tb.Skip("set UNITY2DATA_GAMES to a folder of Unity projects")
	}
	games, sources := os.DirFS(root), map[string][]types.Source{}
	err := fs.WalkDir(games, ".", func(path string, _ fs.DirEntry, err error) error {
		game, _, inAssets := strings.Cut(path, "/Assets/")
		if err != nil || !inAssets || !strings.HasSuffix(path, ".cs") || strings.Contains(path, "/Editor/") {
			return err
		}
		data, err := fs.ReadFile(games, path)
		sources[game] = append(sources[game], types.Source{File: syntax.Parse(path, data)})
		return err
	})
	if err != nil || len(sources) == 0 {
		tb.Fatalf("no C# was read from %s: %v", root, err)
	}
	return sources
}

func TestRealGamesBindToSoundTrees(t *testing.T) {
	var functions, expressions, opaque, unsupported int
	causes := map[string][]string{}
	for game, sources := range gameSources(t) {
		b := New(types.NewUniverse(sources, library.Files()))
		for _, f := range functionsOf(b, b.universe.Types()) {
			for _, fault := range faultsOf(b, f) {
				t.Error(fault)
			}
			functions++
			ir.Inspect(f.Body, func(n ir.Node) bool {
				if _, ok := n.(ir.Expr); ok {
					expressions++
				}
				if x, ok := n.(*ir.Opaque); ok {
					if opaque++; x.Kind == ir.Unsupported {
						unsupported++
						t.Logf("%s:%d: %s", f.Path, x.At, x.Detail)
					} else if !slices.Contains(causes[x.Name], game) {
						causes[x.Name] = append(causes[x.Name], game)
					}
				}
				return true
			})
		}
	}
	t.Logf("%d members, %d expressions, of which %d are opaque and %d of those unsupported", functions, expressions, opaque, unsupported)
	names := slices.SortedFunc(maps.Keys(causes), func(a, b string) int { return cmp.Or(len(causes[b])-len(causes[a]), cmp.Compare(a, b)) })
	t.Logf("opaque in most games: %s", strings.Join(names[:min(len(names), 150)], ", "))
}

func BenchmarkBindGames(b *testing.B) {
	games := gameSources(b)
	for b.Loop() {
		for _, sources := range games {
			binder := New(types.NewUniverse(sources, library.Files()))
			functionsOf(binder, binder.universe.Types())
		}
	}
}
