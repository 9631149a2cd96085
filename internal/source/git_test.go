package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func git(t *testing.T, dir string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil && os.Getenv("UNITY2DATA_REQUIRE_TOOLS") == "" {
		t.Skip("git is not installed")
	}
	cmd := (&Repository{Dir: dir}).command(args...)
	cmd.Env = append(cmd.Env, "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1", "GIT_ALLOW_PROTOCOL=file", "GIT_NO_LAZY_FETCH=0",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func commit(t *testing.T, dir, tag string) {
	t.Helper()
	git(t, dir, "add", "-A")
	git(t, dir, "commit", "-qm", "Release "+tag)
	git(t, dir, "tag", "-am", tag, tag)
}

const gun = "Assets/Guns/Gün.prefab"

// history returns a repository whose project, in Game, changes gun from v1 to v2.
func history(t *testing.T) string {
	t.Helper()
	dir := writeFiles(t, "Game/"+versionFile, "Game/Assets/Same.asset", "Game/Library/PackageCache/p/A.asset")
	git(t, dir, "init", "-q")
	for _, version := range []string{"v1", "v2"} {
		writeFile(t, dir, "Game/"+gun, version)
		commit(t, dir, version)
	}
	return dir
}

func mustRepository(t *testing.T, dir string) *Repository {
	t.Helper()
	repo, err := OpenRepository(dir)
	must(t, err)
	t.Cleanup(func() { must(t, repo.Close()) })
	return repo
}

func mustTree(t *testing.T, repo *Repository, revision string) *Tree {
	t.Helper()
	tree, err := repo.Tree(revision, Options{})
	must(t, err)
	return tree
}

func cloneOf(t *testing.T, dir string, args ...string) string {
	t.Helper()
	clone := t.TempDir()
	git(t, clone, append([]string{"clone", "-q", "file://" + filepath.ToSlash(dir), "."}, args...)...)
	return clone
}

func TestRevisions(t *testing.T) {
	dir := history(t)
	worktree := filepath.Join(t.TempDir(), "linked")
	git(t, dir, "worktree", "add", "-q", worktree, "v1")
	for start, focus := range map[string]string{dir: "", dir + "/Game": "", dir + "/Game/Assets/Guns": "Assets/Guns/", worktree: ""} {
		repo := mustRepository(t, start)
		old, current := mustTree(t, repo, "v1"), mustTree(t, repo, ":/Release v2")
		wantList(t, old.Files, gun, "Assets/Same.asset", versionFile)
		wantContent(t, old, gun, "v1")
		wantContent(t, current, gun, "v2")
		if old.Focus != focus || old.RepositoryPath != "Game" {
			t.Errorf("%s: focus %q in %q", start, old.Focus, old.RepositoryPath)
		}
		if got, want := old.ContentID(gun), git(t, dir, "rev-parse", "v1:Game/"+gun); got != want {
			t.Errorf("content id %q, want %q", got, want)
		}
	}
}

func TestResolve(t *testing.T) {
	dir := history(t)
	repo := mustRepository(t, dir)
	base, err := repo.MergeBase("v2", "v1")
	if want := git(t, dir, "rev-parse", "HEAD~"); err != nil || base != want {
		t.Errorf("got %s, %v; want %s", base, err, want)
	}
	for _, word := range []string{"", "v3", "--all", "--git-dir", "^v1", "v1..v2", "v1:Game", "Game", strings.Repeat("a", 40)} {
		if _, err := repo.Tree(word, Options{}); !errors.Is(err, ErrUnknownRevision) {
			t.Errorf("%q: got %v", word, err)
		}
	}
	_, err = mustRepository(t, cloneOf(t, dir, "--depth=1")).Resolve("HEAD~")
	wantError(t, err, "git fetch --unshallow")

	plain := t.TempDir()
	t.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(plain))
	if _, err := OpenRepository(plain); !errors.Is(err, ErrNoRepository) {
		t.Errorf("got %v", err)
	}
}

func TestAbsentBlobs(t *testing.T) {
	dir := history(t)
	git(t, dir, "config", "uploadpack.allowFilter", "true")
	partial := cloneOf(t, dir, "--filter=blob:none")
	pruned := history(t)
	id := git(t, pruned, "rev-parse", "v1:Game/"+gun)
	must(t, os.Remove(filepath.Join(pruned, ".git", "objects", id[:2], id[2:])))

	for _, clone := range []string{partial, pruned} {
		tree := mustTree(t, mustRepository(t, clone), "v1")
		tree.Prefetch(tree.Files)
		if _, err := fs.ReadFile(tree.FS, gun); !errors.Is(err, ErrAbsentBlob) {
			t.Errorf("got %v", err)
		}
		wantContent(t, tree, "Assets/Same.asset", "Game/Assets/Same.asset")
	}
}

func TestRevisionLinksAndSubmodules(t *testing.T) {
	dir := history(t)
	writeFile(t, dir, "Shared/B.prefab", "shared")
	symlink(t, dir, "Game/Assets/Lib", "../../Shared")
	symlink(t, dir, "Game/Assets/Out", "../../..")
	symlink(t, dir, "Game/Assets/Self", "Self")
	git(t, dir, "add", "-A")
	git(t, dir, "update-index", "--add", "--cacheinfo", "160000,"+strings.Repeat("1", 40)+",Game/Assets/Module")
	git(t, dir, "commit", "-qm", "Link")

	tree := mustTree(t, mustRepository(t, dir), "HEAD")
	wantContent(t, tree, "Assets/Lib/B.prefab", "shared")
	wantList(t, tree.Skipped, "Assets/Module", "Assets/Out", "Assets/Self")
}

func TestConcurrentReadsWithASmallCache(t *testing.T) {
	dir := history(t)
	content := func(name string) string { return strings.Repeat(name, 40) }
	var names []string
	for i := range 300 {
		names = append(names, fmt.Sprintf("Assets/%d.meta", i))
		writeFile(t, dir, "Game/"+names[i], content(names[i]))
	}
	commit(t, dir, "v3")
	repo := mustRepository(t, dir)
	repo.blobs.cache.generationBytes = 16 << 10
	tree := mustTree(t, repo, "v3")

	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			tree.Prefetch(names)
			for _, name := range names {
				wantContent(t, tree, name, content(name))
			}
		})
	}
	readers.Wait()
	if cached := len(repo.blobs.cache.young) + len(repo.blobs.cache.old); cached > 60 {
		t.Errorf("%d blobs are cached", cached)
	}
}

func BenchmarkRevisionMetas(b *testing.B) {
	eachGame(b, func(b *testing.B, dir string) {
		for b.Loop() {
			repo, err := OpenRepository(dir)
			must(b, err)
			tree, err := repo.Tree("HEAD", Options{})
			must(b, err)
			var metas []string
			for _, name := range tree.Files {
				if strings.HasSuffix(name, ".meta") {
					metas = append(metas, name)
				}
			}
			tree.Prefetch(metas)
			for _, name := range metas {
				if _, err := fs.ReadFile(tree.FS, name); !errors.Is(err, ErrAbsentBlob) {
					must(b, err)
				}
			}
			b.ReportMetric(float64(len(metas)), "metas")
			must(b, repo.Close())
		}
	})
}
