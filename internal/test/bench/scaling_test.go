package bench

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// commands are run on every dimension. GAME is the project, EDITED a copy with one stat changed, and OUT a new folder.
var commands = []struct{ name, args string }{
	{"convert", "convert GAME -o OUT"},
	{"validate", "validate OUT"},
	{"port", "convert GAME -o OUT --emit tscn,csharp,xlsx"},
	{"init", "init GAME -o OUT/draft.yaml"},
	{"query", "query GAME Gun --where damage>0 --sort -damage"},
	{"explain", "explain GAME weapons/Gun0"},
	{"show", "show GAME Gun0.prefab"},
	{"refs", "refs GAME --broken"},
	{"diff", "diff GAME EDITED --assets"},
}

// cpuTime runs a command that may have findings.
func (t tool) cpuTime(b *testing.B, args ...string) time.Duration {
	b.Helper()
	command := exec.Command(string(t), args...)
	out, err := command.CombinedOutput()
	if command.ProcessState == nil || command.ProcessState.ExitCode() > 1 {
		b.Fatalf("%v: %v: %.500s", args, err, out)
	}
	return command.ProcessState.UserTime() + command.ProcessState.SystemTime()
}

func (t tool) timeCommands(b *testing.B, d Dimension, scale int) []time.Duration {
	b.Helper()
	dir := b.TempDir()
	defer os.RemoveAll(dir)
	game, edited := filepath.Join(dir, "game"), filepath.Join(dir, "edited")
	if err := cmp.Or(d.Write(game, scale, false), d.Write(edited, scale, true)); err != nil {
		b.Fatal(err)
	}
	places := strings.NewReplacer("GAME", game, "EDITED", edited, "OUT", filepath.Join(dir, "out"))
	times := make([]time.Duration, len(commands))
	for i, c := range commands {
		args := strings.Fields(c.args)
		for j := range args {
			args[j] = places.Replace(args[j])
		}
		times[i] = t.cpuTime(b, args...)
	}
	return times
}

// BenchmarkScaling reports how much more CPU time each command takes at ten times each dimension of a project.
func BenchmarkScaling(b *testing.B) {
	tool := build(b)
	for _, d := range Dimensions() {
		b.Run(d.Name, func(b *testing.B) {
			once, tenfold := make([]float64, len(commands)), make([]float64, len(commands))
			for b.Loop() {
				for sums, scale := range map[*[]float64]int{&once: 1, &tenfold: 10} {
					for i, spent := range tool.timeCommands(b, d, scale) {
						(*sums)[i] += spent.Seconds()
					}
				}
			}
			for i, c := range commands {
				b.ReportMetric(tenfold[i]/once[i], "x-"+c.name)
			}
		})
	}
}
