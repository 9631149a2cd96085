package source

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

// writeFiles creates each file, holding its own name, in a new folder.
func writeFiles(t *testing.T, names ...string) string {
	t.Helper()
	dir := t.TempDir()
	for _, name := range names {
		writeFile(t, dir, name, name)
	}
	return dir
}

func writeFile(t *testing.T, dir, name, content string) {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(content), 0o666))
}

func symlink(t *testing.T, dir, name, target string) {
	t.Helper()
	if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
		t.Skip("no symbolic links here:", err)
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func mustOpen(t *testing.T, path string) *Tree {
	t.Helper()
	tree, err := Open(path, Options{})
	must(t, err)
	t.Cleanup(func() { must(t, tree.Close()) })
	return tree
}

func wantList(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func wantContent(t *testing.T, tree *Tree, name, want string) {
	t.Helper()
	if got, err := fs.ReadFile(tree.FS, name); err != nil || string(got) != want {
		t.Errorf("%s: got %.80q, %v; want %.80q", name, got, err, want)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
}

func exported(tree *Tree) []string {
	return slices.DeleteFunc(slices.Clone(tree.Files), func(name string) bool { return !tree.Exported(name) })
}

const versionFile = "ProjectSettings/ProjectVersion.txt"

func TestProjectListsWhatUnitySees(t *testing.T) {
	seen := []string{
		"Assets/Gun.prefab", "Assets/Épée/剣.asset", "Library/PackageCache/p@1/A.cs", "Local/tool/B.cs",
		"Packages/manifest.json", "Packages/own/C.asset", versionFile, RecipeFile,
	}
	dir := writeFiles(t, append([]string{
		"Assets/.hidden/a.prefab", "Assets/Samples~/a.prefab", "Assets/CVS/a.prefab", "Assets/a.tmp",
		"Library/Other/a.asset", "Temp/a.prefab", "Local/unnamed/a.cs", "README.md",
	}, seen...)...)
	writeFile(t, dir, "Packages/manifest.json", "\ufeff"+`{"dependencies": {"a": "file:..\\Local\\tool",
		"b": "file:own", "c": "file:../../outside", "d": "1.0.0", "e": "file:..", "f": "file:../absent"}}`)
	tree := mustOpen(t, dir)
	wantList(t, tree.Files, seen...)
	wantList(t, exported(tree), "Assets/Gun.prefab", "Assets/Épée/剣.asset", "Local/tool/B.cs", "Packages/manifest.json", "Packages/own/C.asset")
	wantContent(t, tree, "Assets/Épée/剣.asset", "Assets/Épée/剣.asset")
	must(t, fstest.TestFS(tree.FS, seen...))
	if !tree.PackageCache || tree.Loose || len(tree.Diagnostics) > 0 || tree.ContentID(seen[0]) != "" {
		t.Errorf("got %+v", tree)
	}

	tree, err := Open(dir, Options{NoPackageCache: true})
	must(t, err)
	if tree.PackageCache || len(tree.Files) != len(seen)-1 {
		t.Errorf("the package cache is still listed: %v", tree.Files)
	}
}

func TestOpenFindsTheProject(t *testing.T) {
	game := []string{"G/Assets/Guns/Assets/A.prefab", "G/Assets/Guns2/B.prefab", "G/Packages/p/C.asset", "G/" + versionFile}
	whole := []string{"Assets/Guns/Assets/A.prefab", "Assets/Guns2/B.prefab", "Packages/p/C.asset"}
	export := []string{"out/manifest.json", "out/diagnostics.json", "out/schema/a.json", "out/assets/Assets/A.prefab.json"}
	for name, test := range map[string]struct {
		files      []string
		open, root string
		exported   []string
	}{
		"repository":         {game, ".", "G", whole},
		"images named alike": {append([]string{"Assets/logo.png"}, game...), ".", "G", whole},
		"Assets":             {game, "G/Assets", "G", whole},
		"inside Assets":      {game, `G\Assets\Guns\`, "G", whole[:1]},
		"inner Assets":       {game, "G/Assets/Guns/Assets", "G", whole[:1]},
		"package":            {game, "G/Packages/p", "G", whole[2:]},
		"no settings":        {[]string{"a/b/Assets/A.prefab"}, ".", "a/b", []string{"Assets/A.prefab"}},
		"ignored samples":    {append([]string{"G/Assets/S~/D.prefab"}, game...), "G/Assets/S~", "G/Assets/S~", []string{"D.prefab"}},
		"loose":              {append([]string{"A.prefab", "Art/Assets/B.asset"}, export...), ".", ".", []string{"A.prefab", "Art/Assets/B.asset"}},
		"loose in downloads": {[]string{"Assets/pack/A.prefab"}, "Assets/pack", "Assets/pack", []string{"A.prefab"}},
	} {
		t.Run(name, func(t *testing.T) {
			dir := writeFiles(t, test.files...)
			tree := mustOpen(t, dir+"/"+test.open)
			wantList(t, exported(tree), test.exported...)
			if want, _ := filepath.EvalSymlinks(filepath.Join(dir, test.root)); tree.Dir != want {
				t.Errorf("root is %s, want %s", tree.Dir, want)
			}
		})
	}
}

func TestOpenRefusesClearly(t *testing.T) {
	dir := writeFiles(t, "two/a/Assets/A.prefab", "two/a/"+versionFile, "two/x/b/Assets/B.prefab", "two/x/b/"+versionFile,
		"web/Assets/logo.png", "notes.txt", "empty.zip", "text.unitypackage")
	for path, want := range map[string]string{
		"absent":            "no such folder or file",
		"two":               "holds 2 Unity projects (a, x/b)",
		"web":               "not a Unity project",
		"notes.txt":         "not a Unity project",
		"empty.zip":         "truncated or damaged",
		"text.unitypackage": "truncated or damaged",
	} {
		_, err := Open(filepath.Join(dir, path), Options{})
		wantError(t, err, path+": ")
		wantError(t, err, want)
	}
}

func TestLinksAreFollowedOnce(t *testing.T) {
	dir := writeFiles(t, "G/Assets/Real/A.prefab", "Shared/B.prefab")
	for name, target := range map[string]string{
		"G/Assets/Alias": "Real", "G/Assets/Broken": "nowhere", "G/Assets/C.prefab": "Real/A.prefab",
		"G/Assets/Lib": "../../Shared", "G/Assets/Lib2": "../../Shared", "G/Assets/Self": "Self",
		"G/Assets/Up": "../..", "Shared/Back": "../G/Assets",
	} {
		symlink(t, dir, name, target)
	}
	fromFS, err := FromFS(os.DirFS(dir+"/G"), Options{})
	must(t, err)
	wantList(t, fromFS.Files, "Assets/C.prefab", "Assets/Real/A.prefab")

	tree := mustOpen(t, dir+"/G")
	wantList(t, tree.Files, "Assets/C.prefab", "Assets/Lib/B.prefab", "Assets/Real/A.prefab")
	wantList(t, tree.Skipped, "Assets/Alias", "Assets/Broken", "Assets/Lib/Back", "Assets/Lib2", "Assets/Self", "Assets/Up")
	wantContent(t, tree, "Assets/Lib/B.prefab", "Shared/B.prefab")
	if strings.Contains(tree.Diagnostics.Error(), dir) {
		t.Errorf("diagnostics hold an absolute path: %v", tree.Diagnostics)
	}
}

func TestLargeFileIsRefusedUnread(t *testing.T) {
	dir := writeFiles(t, "Assets/Big.asset")
	must(t, os.Truncate(filepath.Join(dir, "Assets/Big.asset"), maxFileBytes+1))
	if _, err := fs.ReadFile(mustOpen(t, dir).FS, "Assets/Big.asset"); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestFromFS(t *testing.T) {
	tree, err := FromFS(fstest.MapFS{"Game/Assets/A.prefab": {Data: []byte("a")}, "Game/Temp/B.prefab": {}}, Options{})
	must(t, err)
	wantList(t, tree.Files, "Assets/A.prefab")
	wantContent(t, tree, "Assets/A.prefab", "a")
	if _, err := FromFS(fstest.MapFS{}, Options{}); !errors.Is(err, ErrNoProject) {
		t.Errorf("got %v", err)
	}
}

// eachGame runs a benchmark on each project in UNITY2DATA_GAMES.
func eachGame(b *testing.B, run func(b *testing.B, dir string)) {
	games := os.Getenv("UNITY2DATA_GAMES")
	if games == "" {
		b.Skip("set UNITY2DATA_GAMES to a folder of projects")
	}
	entries, err := os.ReadDir(games)
	must(b, err)
	for _, entry := range entries {
		b.Run(entry.Name(), func(b *testing.B) { run(b, filepath.Join(games, entry.Name())) })
	}
}

func BenchmarkOpen(b *testing.B) {
	eachGame(b, func(b *testing.B, dir string) {
		for b.Loop() {
			tree, err := Open(dir, Options{})
			must(b, err)
			b.ReportMetric(float64(len(tree.Files)), "files")
		}
	})
}
