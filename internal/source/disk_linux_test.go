package source

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestPipesDoNotBlock(t *testing.T) {
	dir := writeFiles(t, "Assets/A.prefab")
	must(t, syscall.Mkfifo(dir+"/Assets/Pipe.prefab", 0o666))
	symlink(t, dir, "Assets/Link.prefab", "Pipe.prefab")
	must(t, os.Mkdir(dir+"/Packages", 0o777))
	must(t, syscall.Mkfifo(dir+"/Packages/manifest.json", 0o666))
	tree := mustOpen(t, dir)
	wantList(t, tree.Skipped, "Assets/Link.prefab", "Assets/Pipe.prefab", "Packages/manifest.json")

	_, err := Open(dir+"/Assets/Pipe.prefab", Options{})
	wantError(t, err, "not a Unity project")

	must(t, os.Rename(dir+"/Assets/Pipe.prefab", dir+"/Assets/A.prefab"))
	if _, err := fs.ReadFile(tree.FS, "Assets/A.prefab"); !errors.Is(err, errSpecialFile) {
		t.Errorf("got %v", err)
	}
}

func TestLegacyAndLongNames(t *testing.T) {
	dir := writeFiles(t, "Assets/Caf\xe9/A.prefab")
	root, err := os.OpenRoot(dir)
	must(t, err)
	defer root.Close()
	deep := "Assets" + strings.Repeat("/"+strings.Repeat("d", 200), 25)
	must(t, root.MkdirAll(deep, 0o777))
	must(t, root.WriteFile(deep+"/B.prefab", []byte("deep"), 0o666))

	tree := mustOpen(t, dir)
	wantContent(t, tree, "Assets/Café/A.prefab", "Assets/Caf\xe9/A.prefab")
	wantContent(t, tree, deep+"/B.prefab", "deep")
}
