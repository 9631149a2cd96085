package bench

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/unity2data/unity2data/internal/draft"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func writeShooter(tb testing.TB, game Shooter) string {
	tb.Helper()
	dir := tb.TempDir()
	if err := game.Write(dir); err != nil {
		tb.Fatal(err)
	}
	return dir
}

// BenchmarkInit reports the CPU time of init against that of convert --emit assets, for the large
// game and for two generated ones of 2,500 scripts and 35,000 assets.
func BenchmarkInit(b *testing.B) {
	tool := build(b)
	compare := func(b *testing.B, game string) {
		b.Helper()
		var drafting, converting time.Duration
		for b.Loop() {
			scratch := b.TempDir()
			drafting += tool.cpuTime(b, "init", game, "-o", filepath.Join(scratch, "draft.yaml"))
			converting += tool.cpuTime(b, "convert", game, "--emit", "assets", "-o", filepath.Join(scratch, "out"))
			os.RemoveAll(scratch) // at once, so that one run's files do not slow the next
		}
		b.ReportMetric(drafting.Seconds()/float64(b.N), "init-s")
		b.ReportMetric(drafting.Seconds()/converting.Seconds(), "x-convert")
	}
	b.Run("50-classes-fight", func(b *testing.B) { compare(b, writeShooter(b, Shooter{Economies: 610, Items: 27, Arsenals: 10})) })
	b.Run("250-classes-fight", func(b *testing.B) { compare(b, writeShooter(b, Shooter{Economies: 550, Items: 31, Arsenals: 50})) })
	b.Run("large-game", func(b *testing.B) { compare(b, largeGame(b)) })
}

// The benchmark would flatter init if it found nothing to follow.
func TestEveryFighterOfTheShooterIsDrafted(t *testing.T) {
	tree, err := source.Open(writeShooter(t, Shooter{Economies: 22, Items: 2, Arsenals: 2}), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer tree.Close()
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const weapons, enemies = 2 * 2 * fightersPerClass, 2 * 2 * enemiesPerArsenal * fightersPerClass
	want := map[string]int{"dps": weapons + enemies, "range": weapons + enemies, "reload_time": weapons, "projectile_speed": weapons / 2}
	got := map[string]int{}
	for _, c := range draft.Write(p).Coverage() {
		got[c.Stat] = c.Known
	}
	for stat, records := range want {
		if got[stat] != records {
			t.Errorf("%d records have %s, want %d", got[stat], stat, records)
		}
	}
}
