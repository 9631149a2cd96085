// Package godottest runs the real engine, named by $GODOT, for tests.
package godottest

import (
	"os"
	"os/exec"
	"regexp"
	"testing"
)

// Require skips the test if there is no engine, or fails it where every tool must be there.
func Require(t *testing.T) {
	t.Helper()
	switch {
	case os.Getenv("GODOT") != "":
	case os.Getenv("UNITY2DATA_REQUIRE_TOOLS") != "":
		t.Fatal("GODOT is not set, and UNITY2DATA_REQUIRE_TOOLS is")
	default:
		t.Skip("set GODOT to a Godot 4 editor binary; .ci/install-godot gets one")
	}
}

// Godot exits with 0 after most errors, so its output is what tells.
var complaint = regexp.MustCompile(`(?m)^.*(ERROR|WARNING):.*(\n\s+at: .*)?`)

// Run runs headless Godot in a folder and returns its output. Any error or warning fails the test.
func Run(t *testing.T, dir string, arguments ...string) string {
	t.Helper()
	const shown = 12
	command := exec.CommandContext(t.Context(), os.Getenv("GODOT"), append([]string{"--headless"}, arguments...)...)
	command.Dir = dir
	home := t.TempDir() // keeps the user's editor settings out of it
	command.Env = append(os.Environ(), "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_CACHE_HOME="+home, "GODOT_SILENCE_ROOT_WARNING=1")
	output, err := command.CombinedOutput()
	for _, found := range complaint.FindAll(output, shown) {
		t.Errorf("godot %v: %s", arguments, found)
	}
	if err != nil {
		t.Fatalf("godot %v: %v\n%s", arguments, err, output[max(0, len(output)-2000):])
	}
	return string(output)
}
