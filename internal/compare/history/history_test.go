package history

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/diag"
	ut "github.com/unity2data/unity2data/internal/test/unitytest"
)

const (
	script = "Assets/Gun.cs"
	asset  = "Assets/Gun [{v2}].asset" // which must not be taken for a glob
)

// repository commits each set of files on top of the last, with its index as the subject. An empty file is deleted.
func repository(t *testing.T, commits []ut.Files) string {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil && os.Getenv("UNITY2DATA_REQUIRE_TOOLS") == "" {
		t.Skip("needs git")
	}
	dir := t.TempDir()
	git := func(args ...string) {
		cmd := exec.CommandContext(t.Context(), "git", append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL="+os.DevNull)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("git %s: %v\n%s", args[0], err, out)
		}
	}
	git("init", "-q")
	if err := os.Mkdir(filepath.Join(dir, "Assets"), 0o755); err != nil {
		t.Fatal(err)
	}
	for i, files := range commits {
		for name, file := range files.FS() {
			err := os.WriteFile(filepath.Join(dir, name), file.Data, 0o644)
			if err == nil && files[strings.TrimSuffix(name, ".meta")] == "" {
				err = os.Remove(filepath.Join(dir, name))
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		git("add", "-A")
		git("commit", "-qm", fmt.Sprint(i))
	}
	return dir
}

func class(members string) string {
	return "class Gun : UnityEngine.ScriptableObject { " + members + " }"
}

func gun(field string) string { return ut.File(ut.Script(1, 0, script, "m_Name: Gun", field)) }

func recipeFor(field string) string {
	return "version: 1\ntables:\n  guns: {each: Gun, fields: {power: self." + field + "}}\n"
}

func follow(t *testing.T, commits ...ut.Files) (entries []string, found diag.List) {
	t.Helper()
	h, err := Follow(Request{Dir: repository(t, commits), Record: "guns/Gun"})
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range h.Entries {
		entries = append(entries, fmt.Sprint(entry.Subject, " ", entry.Kind, " ", entry.Values))
	}
	return entries, h.Diagnostics
}

func TestAFieldIsFollowedThroughRenamesAndBack(t *testing.T) {
	const first, second = "public int a;", `[FormerlySerializedAs("a")] public int b;`
	got, _ := follow(t,
		ut.Files{script: class(first), asset: gun("a: 1")},
		ut.Files{script: class(second)},
		ut.Files{script: class(first), asset: gun("a: 2")},
		ut.Files{script: class(second), asset: gun("b: 3")},
		ut.Files{script: class(`[FormerlySerializedAs("b")] public int c;`), "unity2data.yaml": recipeFor("c")},
	)
	if want := []string{"0 added [1]", "2 changed [2]", "3 changed [3]"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnUnreadableCommitIsLeftOut(t *testing.T) {
	got, found := follow(t,
		ut.Files{script: class("public int a = 1;"), asset: gun("old: 0"), "unity2data.yaml": recipeFor("a")},
		ut.Files{asset: gun("a: 5") + "<<<<<<< ours\n  a: 6\n=======\n>>>>>>> theirs\n"},
		ut.Files{asset: gun("old: 0"), script: class("public int a = 7;")},
	)
	if want := []string{"0 added [1]", "2 changed [7]"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if len(found) != 1 || found[0].Code != diag.UnknownVersion {
		t.Errorf("got %v", found)
	}
}
