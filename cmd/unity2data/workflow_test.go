package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestDocumentedWorkflowPassesActionlint(t *testing.T) {
	linter, err := exec.LookPath("actionlint")
	if err != nil && os.Getenv("UNITY2DATA_REQUIRE_TOOLS") != "" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip("put actionlint on PATH to check the workflow in docs/ci.md")
	}
	page, err := os.ReadFile("../../docs/ci.md")
	if err != nil {
		t.Fatal(err)
	}
	workflow := regexp.MustCompile("(?ms)^```yaml\n(name: .*?)^```").FindStringSubmatch(string(page))
	if workflow == nil {
		t.Fatal("docs/ci.md has no workflow")
	}
	cmd := exec.CommandContext(t.Context(), linter, "-")
	cmd.Dir, cmd.Stdin = t.TempDir(), strings.NewReader(workflow[1])
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}
