package bench

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/unity2data/unity2data/unityyaml"
)

// Each benchmark measures both sides of its ratio in the same run, so that the
// ratio holds on any machine.

func largeGame(b *testing.B) string {
	b.Helper()
	games := os.Getenv("UNITY2DATA_GAMES")
	if games == "" {
		b.Skip("set UNITY2DATA_GAMES to a folder that has AnyRPGCore in anyrpg/")
	}
	return filepath.Join(games, "anyrpg")
}

// textAssets returns the contents of a game's prefabs and assets that are text.
func textAssets(b *testing.B, game string) (files [][]byte, total int64) {
	b.Helper()
	err := filepath.WalkDir(filepath.Join(game, "Assets"), func(path string, _ fs.DirEntry, err error) error {
		if extension := filepath.Ext(path); err != nil || extension != ".prefab" && extension != ".asset" {
			return err
		}
		data, err := os.ReadFile(path)
		if bytes.HasPrefix(data, []byte("%YAML")) {
			files, total = append(files, data), total+int64(len(data))
		}
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	return files, total
}

func timeOnOneCore(work func()) time.Duration {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	runtime.GC()
	start := time.Now()
	work()
	return time.Since(start)
}

// baseline splits each file at its object headers, and decodes each document to a yaml.Node.
func baseline(b *testing.B, files [][]byte) time.Duration {
	b.Helper()
	return timeOnOneCore(func() {
		for _, data := range files {
			for _, document := range bytes.Split(data, []byte("\n--- !u!"))[1:] {
				_, body, _ := bytes.Cut(document, []byte("\n"))
				var node yaml.Node
				if err := yaml.Unmarshal(body, &node); err != nil {
					b.Fatal(err)
				}
			}
		}
	})
}

func BenchmarkParse(b *testing.B) {
	files, total := textAssets(b, largeGame(b))
	theirs := baseline(b, files)
	var ours time.Duration
	for b.Loop() {
		ours += timeOnOneCore(func() {
			for _, data := range files {
				if _, err := unityyaml.Parse("", data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	ours /= time.Duration(b.N)
	b.ReportMetric(float64(total)/1e6/theirs.Seconds(), "baseline-MB/s")
	b.ReportMetric(float64(total)/1e6/ours.Seconds(), "MB/s")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "x-faster")
}

func timeCopy(b *testing.B, dir string) time.Duration {
	b.Helper()
	scratch := b.TempDir()
	defer os.RemoveAll(scratch)
	return timeCommand(b, "cp", "-r", dir, scratch)
}

func BenchmarkConvert(b *testing.B) {
	game, tool := largeGame(b), build(b)
	files, _ := textAssets(b, game)
	theirs := baseline(b, files)
	var assets, all usage
	var copying time.Duration
	for b.Loop() {
		assets.add(tool.convert(b, game, "--emit", "assets"))
		all.add(tool.convert(b, game))
		copying += timeCopy(b, filepath.Join(game, "Assets"))
	}
	b.ReportMetric(assets.wall.Seconds()/float64(b.N), "assets-s")
	b.ReportMetric(theirs.Seconds()*float64(b.N)/assets.wall.Seconds(), "x-faster-than-baseline")
	b.ReportMetric(assets.wall.Seconds()/copying.Seconds(), "x-copy")
	b.ReportMetric(all.wall.Seconds()/assets.wall.Seconds(), "all/assets")
	b.ReportMetric(max(assets.peakMB, all.peakMB), "peak-MB")
}
