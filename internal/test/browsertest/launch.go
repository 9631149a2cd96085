package browsertest

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"
)

func find(t *testing.T, variable string, names ...string) string {
	t.Helper()
	for _, name := range append([]string{os.Getenv(variable)}, names...) {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("UNITY2DATA_REQUIRE_TOOLS") != "" {
		t.Fatalf("no %s is on PATH or in %s", names[0], variable)
	}
	t.Skipf("put %s on PATH, or set %s, to test pages in it", names[0], variable)
	return ""
}

var announcement = regexp.MustCompile(`listening on (ws://127\.0\.0\.1:\S+)`)

// launch starts a browser, and connects to the local address that it announces.
// The test ends by sending it the command quit, so that it lets go of its profile.
func launch(t *testing.T, path, quit, program string, args ...string) *connection {
	t.Helper()
	ctx, kill := context.WithCancel(context.Background())
	cmd := exec.CommandContext(ctx, program, args...)
	log, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	watchdog := time.AfterFunc(patience, kill)
	var c *connection
	t.Cleanup(func() {
		if watchdog.Reset(patience); c == nil {
			kill()
		} else {
			c.close(quit)
		}
		_ = cmd.Wait() // how a browser exits says nothing of the page
		watchdog.Stop()
		kill()
	})
	var seen strings.Builder
	for lines := bufio.NewScanner(log); lines.Scan(); seen.WriteString(lines.Text() + "\n") {
		if match := announcement.FindStringSubmatch(lines.Text()); match != nil {
			watchdog.Stop()
			go func() { _, _ = io.Copy(io.Discard, log) }()
			if c, err = dial(match[1] + path); err != nil {
				t.Fatal(err)
			}
			return c
		}
	}
	t.Fatalf("%s gave no address:\n%s", program, &seen)
	return nil
}

// profileDir is not t.TempDir, which fails a test if the browser's helpers are still writing to it.
func profileDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "browser") //nolint:usetesting // see above
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}
