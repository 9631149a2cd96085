package source

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

const sharedGun = "Assets/Shared/Gun.prefab"

// withSubmodule returns a project whose submodule changes sharedGun from v1 to v2.
func withSubmodule(t *testing.T) string {
	t.Helper()
	inner := writeFiles(t, "Gun.prefab")
	git(t, inner, "init", "-q")
	writeFile(t, inner, "Gun.prefab", "v1")
	commit(t, inner, "v1")
	dir := writeFiles(t, versionFile, "Assets/Own.asset")
	git(t, dir, "init", "-q")
	git(t, dir, "submodule", "add", "-q", "file://"+filepath.ToSlash(inner), "Assets/Shared")
	commit(t, dir, "v1")
	writeFile(t, dir, sharedGun, "v2")
	commit(t, filepath.Join(dir, "Assets/Shared"), "v2")
	commit(t, dir, "v2")
	return dir
}

func wantGun(t *testing.T, tree *Tree, want string) {
	t.Helper()
	if data, err := fs.ReadFile(tree.FS, sharedGun); string(data) != want || len(tree.Skipped) > 0 {
		t.Errorf("%s: got %q (%v), skipping %q; want %q", tree.Name, data, err, tree.Skipped, want)
	}
}

func TestSubmodulesAreReadAtTheirCommits(t *testing.T) {
	dir := withSubmodule(t)
	repo := mustRepository(t, dir)
	wantGun(t, mustTree(t, repo, "v1"), "v1")
	wantGun(t, mustTree(t, repo, "v2"), "v2")

	writeFile(t, dir, sharedGun, "edited")
	working, err := repo.WorkingTree(Options{})
	must(t, err)
	wantGun(t, working, "edited")

	git(t, dir, "rm", "-qf", "Assets/Shared")
	wantGun(t, mustTree(t, mustRepository(t, dir), "v1"), "v1")
}

func TestASubmoduleThatWasNeverClonedIsAbsent(t *testing.T) {
	repo := mustRepository(t, cloneOf(t, withSubmodule(t)))
	working, err := repo.WorkingTree(Options{})
	must(t, err)
	before, after := mustTree(t, repo, "v1").Submodules["Assets/Shared"], working.Submodules["Assets/Shared"]
	if !before.Absent || !after.Absent || before.Commit == after.Commit || len(working.Skipped) != 1 {
		t.Errorf("got %v and %v, skipping %q", before, after, working.Skipped)
	}
}

func TestAToolsExampleProjectIsNotOurs(t *testing.T) {
	dir := history(t)
	git(t, dir, "submodule", "add", "-q", "file://"+filepath.ToSlash(history(t)), "tools/one")
	commit(t, dir, "v3")
	if tree := mustTree(t, mustRepository(t, dir), "v3"); tree.RepositoryPath != "Game" {
		t.Errorf("the project is at %q", tree.RepositoryPath)
	}
}

func TestFileAt(t *testing.T) {
	dir := history(t)
	repo := mustRepository(t, filepath.Join(dir, "Game"))
	if data, ok := repo.FileAt("v1", filepath.Join(dir, "Game", gun)); !ok || string(data) != "v1" {
		t.Errorf("got %q, %v", data, ok)
	}
	for _, file := range []string{filepath.Join(dir, "new.yaml"), filepath.Join(os.TempDir(), "outside.yaml")} {
		if _, ok := repo.FileAt("v1", file); ok {
			t.Errorf("v1 has %s", file)
		}
	}
}
