package syntax

import (
	"io/fs"
	"os"
	"strings"
	"testing"
)

// gameSources returns the C# that Unity compiles of all projects in UNITY2DATA_GAMES, by path.
func gameSources(tb testing.TB) map[string][]byte {
	tb.Helper()
	root := os.Getenv("UNITY2DATA_GAMES")
	if root == "" {
		tb.Skip("set UNITY2DATA_GAMES to a folder of Unity projects")
	}
	games, sources := os.DirFS(root), map[string][]byte{}
	err := fs.WalkDir(games, ".", func(path string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && strings.HasSuffix(path, ".cs") && (strings.Contains(path, "/Assets/") || strings.Contains(path, "/Packages/")) {
			sources[path], err = fs.ReadFile(games, path)
		}
		return err
	})
	if err != nil || len(sources) == 0 {
		tb.Fatalf("read %d scripts under %s: %v", len(sources), root, err)
	}
	return sources
}

// parseAll parses every piece of Lazy code in a file, and returns the trees and the errors.
func parseAll(f *File) (trees []Node, errs []*Error) {
	add := func(n Node, err *Error) {
		if err != nil {
			errs = append(errs, err)
		} else {
			trees = append(trees, n)
		}
	}
	body := func(b *Body) {
		if b != nil {
			code, err := b.Parse()
			add(code.Block, err)
		}
	}
	value := func(x *Initializer) {
		if x != nil {
			add(x.Parse())
		}
	}
	arguments := func(a *Arguments) {
		if a != nil {
			args, err := a.Parse()
			add(&Tuple{Span: a.Span, Elements: args}, err)
		}
	}
	for m := range f.Members() {
		for _, a := range m.Declaration().Attributes {
			arguments(a.Args)
		}
		switch m := m.(type) {
		case *Field:
			value(m.Init)
			value(m.Size)
		case *Property:
			value(m.Init)
			for _, a := range []*Accessor{m.Get, m.Set} {
				if a != nil {
					body(a.Body)
				}
			}
		case *Method:
			body(m.Body)
			arguments(m.Chain)
			for _, param := range m.Params {
				value(param.Default)
			}
		}
	}
	return trees, errs
}

func TestAllCodeOfRealGamesParses(t *testing.T) {
	sources, pieces := gameSources(t), 0
	for path, data := range sources {
		f := Parse(path, data)
		trees, errs := parseAll(f)
		if len(f.Diagnostics) > 0 || len(errs) > 0 {
			t.Errorf("%s: %v %v", path, f.Diagnostics, errs)
		}
		pieces += len(trees)
	}
	t.Logf("%d bodies, initializers and argument lists in %d files", pieces, len(sources))
}

func BenchmarkParseGames(b *testing.B) {
	sources, size := gameSources(b), 0
	for _, data := range sources {
		size += len(data)
	}
	for _, name := range []string{"declarations", "everything"} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(size))
			for b.Loop() {
				for path, data := range sources {
					if f := Parse(path, data); name == "everything" {
						parseAll(f)
					}
				}
			}
		})
	}
}
