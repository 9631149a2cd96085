package bench

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// tool is the real binary, so that start-up and peak memory count as users see them.
type tool string

func build(b *testing.B) tool {
	b.Helper()
	binary := filepath.Join(b.TempDir(), "unity2data")
	if out, err := exec.Command("go", "build", "-o", binary, "../../../cmd/unity2data").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return tool(binary)
}

type usage struct {
	wall   time.Duration
	peakMB float64
}

func (u *usage) add(other usage) {
	u.wall += other.wall
	u.peakMB = max(u.peakMB, other.peakMB)
}

// timeCommand flushes the disk first, so that what an earlier step wrote does not count against this one.
func timeCommand(b *testing.B, program string, args ...string) time.Duration {
	b.Helper()
	if err := exec.Command("sync").Run(); err != nil {
		b.Fatal(err)
	}
	start := time.Now()
	if out, err := exec.Command(program, args...).CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return time.Since(start)
}

// convert exports into an empty folder. GNU time measures the memory: a child's
// own peak would include that of this process, from before the exec.
func (t tool) convert(b *testing.B, project string, flags ...string) usage {
	b.Helper()
	timer, err := exec.LookPath("time")
	if err != nil {
		b.Skip("install GNU time")
	}
	scratch := b.TempDir()
	defer os.RemoveAll(scratch) // at once, so that one run's files do not slow the next
	report := filepath.Join(scratch, "peak")
	args := []string{"-f", "%M", "-o", report, string(t), "convert", project, "-o", filepath.Join(scratch, "out"), "--quiet"}
	wall := timeCommand(b, timer, append(args, flags...)...)
	text, err := os.ReadFile(report)
	if err != nil {
		b.Fatal(err)
	}
	kilobytes, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	if err != nil {
		b.Fatal(err)
	}
	return usage{wall: wall, peakMB: kilobytes * 1024 / 1e6}
}
