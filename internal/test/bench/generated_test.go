package bench

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/unity2data/unity2data/export"
)

func generate(tb testing.TB, shape Shape) string {
	tb.Helper()
	dir := tb.TempDir()
	if err := shape.Write(dir); err != nil {
		tb.Fatal(err)
	}
	return dir
}

// BenchmarkLargeProject has 35,000 assets, of which 5,000 are variants, and 65,000 metas.
func BenchmarkLargeProject(b *testing.B) {
	tool := build(b)
	project := generate(b, Shape{Guns: 5000, Items: 20_000, Variants: 5000, ChainDepth: 50, Overrides: 10, Textures: 30_000})
	var all usage
	for b.Loop() {
		all.add(tool.convert(b, project))
	}
	b.ReportMetric(all.peakMB, "peak-MB")
}

func BenchmarkHugePrefab(b *testing.B) {
	const megabytes = 100
	tool := build(b)
	for _, name := range []string{"many-objects", "one-object"} {
		b.Run(name, func(b *testing.B) {
			project := b.TempDir()
			if err := WriteHugePrefab(project, megabytes*1e6, name == "one-object"); err != nil {
				b.Fatal(err)
			}
			var all usage
			for b.Loop() {
				all.add(tool.convert(b, project))
			}
			b.ReportMetric(all.peakMB/megabytes, "x-file")
		})
	}
}

func TestOutputIsTheSameAtAnyCoreCount(t *testing.T) {
	project := generate(t, Shape{Guns: 20, Items: 40, Variants: 60, ChainDepth: 20, Overrides: 3, Textures: 2})
	exportOn := func(cores int) map[string]string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		out := t.TempDir()
		result, err := export.Convert(t.Context(), project, out, export.Options{})
		if err != nil || len(result.Diagnostics) > 0 {
			t.Fatal(result, err)
		}
		files := map[string]string{}
		err = fs.WalkDir(os.DirFS(out), ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := os.ReadFile(filepath.Join(out, path))
			files[path] = string(data)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		return files
	}
	one, many := exportOn(1), exportOn(8)
	if len(one) < 140 || !maps.Equal(one, many) {
		t.Errorf("one core wrote %d files and eight wrote %d, and they should be the same", len(one), len(many))
	}
}
