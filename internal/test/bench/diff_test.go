package bench

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// cost is the time of a process, with that of the git processes it waited for.
type cost struct{ wall, cpu time.Duration }

func (c *cost) run(b *testing.B, dir, program string, args ...string) []byte {
	b.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	start := time.Now()
	out, err := cmd.CombinedOutput()
	if err != nil {
		b.Fatalf("%s %v: %v: %s", program, args, err, out)
	}
	c.wall += time.Since(start)
	c.cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return out
}

func git(b *testing.B, dir string, args ...string) {
	b.Helper()
	settings := []string{"-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "commit.gpgsign=false", "-c", "gc.auto=0"}
	new(cost).run(b, dir, "git", append(settings, args...)...)
}

// scratchRepository commits a copy of a game, packed as in a clone.
func scratchRepository(b *testing.B, game string) string {
	b.Helper()
	dir := b.TempDir()
	for _, part := range []string{"Assets", "ProjectSettings"} {
		if err := os.CopyFS(filepath.Join(dir, part), os.DirFS(filepath.Join(game, part))); err != nil {
			b.Fatal(err)
		}
	}
	git(b, dir, "init", "--quiet")
	git(b, dir, "add", "--all")
	git(b, dir, "commit", "--quiet", "--message", "Start")
	git(b, dir, "repack", "-a", "-d", "--quiet")
	return dir
}

// editOne changes a number in the first script that has one, among the files with an extension.
func editOne(b *testing.B, dir, extension string) {
	b.Helper()
	number := regexp.MustCompile(`(?m)^  [a-z][A-Za-z]+: [2-9][0-9]*`)
	err := filepath.WalkDir(filepath.Join(dir, "Assets"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != extension {
			return err
		}
		data, err := os.ReadFile(path)
		_, script, _ := bytes.Cut(data, []byte("m_Script:"))
		script, _, _ = bytes.Cut(script, []byte("\n---"))
		line := number.Find(script)
		if err != nil || line == nil || bytes.Count(data, line) != 1 {
			return err
		}
		if err := os.WriteFile(path, bytes.Replace(data, line, []byte(string(line)+"1"), 1), 0o600); err != nil {
			return err
		}
		return fs.SkipAll
	})
	if err != nil {
		b.Fatal(err)
	}
}

// BenchmarkDiff reports the time of a one-asset diff as a share of that of
// `convert --emit assets`. The aim is at most 0.25.
func BenchmarkDiff(b *testing.B) {
	dir, binary := scratchRepository(b, largeGame(b)), string(build(b))
	measure := func(name string, args ...string) {
		b.Run(name, func(b *testing.B) {
			var converting, diffing cost
			for b.Loop() {
				converting.run(b, dir, binary, "convert", ".", "--emit", "assets", "--quiet", "-o", b.TempDir())
				if out := diffing.run(b, dir, binary, args...); !strings.Contains(string(out), " changed, in ") {
					b.Fatalf("the edit was not found: %s", out)
				}
			}
			b.ReportMetric(diffing.wall.Seconds()/float64(b.N), "diff-s")
			b.ReportMetric(converting.wall.Seconds()/float64(b.N), "convert-s")
			b.ReportMetric(diffing.wall.Seconds()/converting.wall.Seconds(), "diff/convert")
			b.ReportMetric(diffing.cpu.Seconds()/converting.cpu.Seconds(), "diff/convert-cpu")
		})
	}
	for _, kind := range []string{"asset", "prefab"} {
		editOne(b, dir, "."+kind)
		measure(kind+"/working-tree", "diff", "HEAD")
		git(b, dir, "commit", "--quiet", "--all", "--message", "Edit")
		measure(kind+"/commits", "diff", "HEAD~1", "HEAD")
	}
}
