package source

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

type stored struct{ name, content string }

func zipOf(t *testing.T, files ...stored) []byte {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, file := range files {
		entry, err := w.Create(file.name)
		must(t, err)
		_, err = io.WriteString(entry, file.content)
		must(t, err)
	}
	must(t, w.Close())
	return data.Bytes()
}

// zipClaiming returns a zip of assets that hold four bytes each, whatever size they state.
func zipClaiming(t *testing.T, sizes ...uint64) []byte {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for i, size := range sizes {
		entry, err := w.CreateRaw(&zip.FileHeader{Name: fmt.Sprintf("Assets/%d.asset", i), UncompressedSize64: size, CompressedSize64: 4})
		must(t, err)
		_, err = io.WriteString(entry, "four")
		must(t, err)
	}
	must(t, w.Close())
	return data.Bytes()
}

func packageOf(t *testing.T, files ...stored) []byte {
	t.Helper()
	var data bytes.Buffer
	zipped, err := gzip.NewWriterLevel(&data, gzip.BestSpeed)
	must(t, err)
	w := tar.NewWriter(zipped)
	for _, file := range files {
		must(t, w.WriteHeader(&tar.Header{Name: file.name, Size: int64(len(file.content)), Mode: 0o644}))
		_, err := io.WriteString(w, file.content)
		must(t, err)
	}
	must(t, errors.Join(w.Close(), zipped.Close()))
	return data.Bytes()
}

func saved(t *testing.T, data []byte) string {
	t.Helper()
	dir := t.TempDir()
	writeFile(t, dir, "download", string(data))
	return filepath.Join(dir, "download")
}

func warnedFiles(tree *Tree) (files []string) {
	for _, d := range tree.Diagnostics {
		files = append(files, d.File)
	}
	return files
}

func TestZip(t *testing.T) {
	tree := mustOpen(t, saved(t, zipOf(t,
		stored{"game-main/", ""},
		stored{`game-main\Assets\`, ""},
		stored{`game-main\Assets\Gun.prefab`, "gun"},
		stored{"game-main/Assets/Gun.prefab", "again"},
		stored{"game-main/Assets/\x95\x90\x8a\xed\x95\x5c.asset", "table"},
		stored{"game-main/Assets/Gun.png", "pixels"},
		stored{"game-main/Library/a.asset", ""},
		stored{"__MACOSX/game-main/Assets/._Gun.prefab", ""},
		stored{"../Up.prefab", ""}, stored{"/Root.prefab", ""}, stored{`C:\Drive.prefab`, ""},
	)))
	wantList(t, tree.Files, "Assets/Gun.png", "Assets/Gun.prefab", "Assets/武器表.asset")
	wantList(t, warnedFiles(tree), "../Up.prefab", "/Root.prefab", `C:\Drive.prefab`, "game-main/Assets/Gun.prefab")
	wantContent(t, tree, "Assets/Gun.prefab", "gun")
	if _, err := fs.ReadFile(tree.FS, "Assets/Gun.png"); !errors.Is(err, errNotHeld) {
		t.Errorf("got %v", err)
	}
}

func TestZipLimits(t *testing.T) {
	tree := mustOpen(t, saved(t, zipClaiming(t, maxFileBytes+1, 2, 8)))
	for name, want := range map[string]string{"0": "limit of 1 GiB", "1": "damaged", "2": "damaged"} {
		_, err := fs.ReadFile(tree.FS, "Assets/"+name+".asset")
		wantError(t, err, want)
	}
	const g = maxFileBytes
	_, err := Open(saved(t, zipClaiming(t, g, g, g, g, g, g, g, g, 1)), Options{})
	wantError(t, err, "limit of 8 GiB")
}

func TestUnityPackage(t *testing.T) {
	scene := strings.Repeat("scene\n", maxPlainFileBytes/5) // needs the second pass, and is held compressed
	tree := mustOpen(t, saved(t, packageOf(t,
		stored{"./a/asset", "gun"},
		stored{"b/pathname", "Assets/Guns"}, stored{"b/asset.meta", "folder"},
		stored{"./a/._asset", "litter"}, stored{"./a/preview.png", ""},
		stored{"./a/asset.meta", "meta"}, stored{"./a/pathname", "Assets/Guns/Gun.prefab\r\n00"},
		stored{"c/asset", scene}, stored{"c/pathname", `Assets\Big.unity`},
		stored{"d/pathname", "Assets/../../Up.prefab"}, stored{"d/asset", ""},
		stored{"e/pathname", "/Root.prefab"}, stored{"e/asset", ""},
		stored{"f/asset", "nameless"},
		stored{"g/asset", "pixels"}, stored{"g/pathname", "Assets/Gun.png"},
	)))
	wantList(t, tree.Files, "Assets/Big.unity", "Assets/Gun.png", "Assets/Guns.meta", "Assets/Guns/Gun.prefab", "Assets/Guns/Gun.prefab.meta")
	wantList(t, warnedFiles(tree), "/Root.prefab", "Assets/../../Up.prefab", "f")
	wantContent(t, tree, "Assets/Big.unity", scene)
	wantContent(t, tree, "Assets/Guns/Gun.prefab", "gun")
	guns, err := fs.Sub(tree.FS, "Assets/Guns")
	must(t, err)
	must(t, fstest.TestFS(guns, "Gun.prefab", "Gun.prefab.meta"))
}

func TestUnityPackageLimitComesBeforeHolding(t *testing.T) {
	r := packageReader{assets: map[string]*packagedAsset{}}
	var err error
	for i := 0; i < 9 && err == nil; i++ {
		folder := fmt.Sprint(i)
		must(t, r.firstPass(part{folder, "asset", maxFileBytes, nil}))
		err = r.firstPass(part{folder, "pathname", 7, strings.NewReader("A.asset")})
	}
	if !errors.Is(err, errUnpackedLimit) {
		t.Errorf("got %v", err)
	}
}

func TestTruncatedArchives(t *testing.T) {
	for _, whole := range [][]byte{
		zipOf(t, stored{"Assets/A.prefab", "a"}),
		packageOf(t, stored{"a/asset", "a"}, stored{"a/pathname", "Assets/A.prefab"}),
	} {
		for size := 2; size < len(whole); size += 3 {
			_, err := Open(saved(t, whole[:size]), Options{})
			wantError(t, err, "truncated or damaged")
		}
	}
}
