package outdir

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"
	"pgregory.net/rapid"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
)

const manifestName = "manifest.json"

// files maps paths to contents. In a snapshot, an empty folder is its path with a final slash.
type files map[string]string

func render(paths []string) []byte {
	data, _ := json.MarshalIndent(fileList{jsonfile.FormatVersion, paths}, "", "  ")
	return append(data, '\n')
}

func manifestOf(paths ...string) string { return string(render(append([]string{}, paths...))) }

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func export(dir string, check bool, outputs files, keep func(string) bool) (Summary, error) {
	folder, err := Open(dir, Options{Manifest: manifestName, Check: check})
	if err != nil {
		return Summary{}, err
	}
	defer folder.Discard()
	var writers errgroup.Group
	writers.SetLimit(4)
	for path, content := range outputs {
		writers.Go(func() error { return folder.Put(path, []byte(content)) })
	}
	if err := writers.Wait(); err != nil {
		return Summary{}, err
	}
	return folder.Commit(keep, render)
}

func mustExport(t *testing.T, dir string, outputs files) Summary {
	t.Helper()
	summary, err := export(dir, false, outputs, nil)
	must(t, err)
	return summary
}

func folderOf(t *testing.T, content files) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range content {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte(text), 0o666))
	}
	return dir
}

func snapshot(t *testing.T, dir string) files {
	t.Helper()
	found, fsys := files{}, os.DirFS(dir)
	must(t, fs.WalkDir(fsys, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		if !entry.IsDir() {
			data, _ := fs.ReadFile(fsys, path)
			found[path] = string(data)
		} else if inside, _ := fs.ReadDir(fsys, path); len(inside) == 0 {
			found[path+"/"] = ""
		}
		return nil
	}))
	return found
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// wantRefusal checks that an export fails with the given text and changes nothing.
func wantRefusal(t *testing.T, dir string, outputs files, text string) {
	t.Helper()
	before := snapshot(t, dir)
	if _, err := export(dir, false, outputs, nil); err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
	same(t, snapshot(t, dir), before)
}

func TestRerunTouchesOnlyWhatChanged(t *testing.T) {
	dir := folderOf(t, files{"shared/mine.txt": "mine"})
	mustExport(t, dir, files{"same": "1", "edit": "1", "old/deep/a": "1", "shared/a": "1", "csv/kept": "1", "csv/deleted": "1"})
	must(t, os.Remove(filepath.Join(dir, "csv/deleted")))
	past := time.Unix(1e9, 0)
	must(t, os.Chtimes(filepath.Join(dir, "same"), past, past))

	summary, err := export(dir, false, files{"same": "1", "edit": "12", "new/a": ""},
		func(path string) bool { return strings.HasPrefix(path, "csv/") })
	must(t, err)
	same(t, summary, Summary{[]string{"new/a"}, []string{"edit", manifestName}, []string{"old/deep/a", "shared/a"}, 1})
	same(t, snapshot(t, dir), files{"same": "1", "edit": "12", "new/a": "", "csv/kept": "1", "shared/mine.txt": "mine",
		manifestName: manifestOf("csv/kept", "edit", "new/a", "same")})
	info, err := os.Stat(filepath.Join(dir, "same"))
	must(t, err)
	same(t, info.ModTime().Unix(), past.Unix())
}

func TestFilesAndFoldersSwap(t *testing.T) {
	dir := t.TempDir()
	mustExport(t, dir, files{"a": "1", "b/c/d": "1"})
	mustExport(t, dir, files{"a/x": "2", "b": "2"})
	same(t, snapshot(t, dir), files{"a/x": "2", "b": "2", manifestName: manifestOf("a/x", "b")})
}

func TestRefusals(t *testing.T) {
	outputs := files{"first": "new", "tables/a": "new"}
	ours := manifestOf("first")
	for want, existing := range map[string]files{
		"tables/a (a file)":       {manifestName: ours, "first": "old", "tables/a": "new"},
		"tables/a (a folder)":     {manifestName: manifestOf("tables/a"), "tables/a/mine": ""},
		"tables (a file where":    {"tables": "mine"},
		"is not the manifest":     {manifestName: `{"name": "web app", "files": ["first"]}`, "first": "mine"},
		"restore the manifest":    {manifestName: ours[:len(ours)/2]},
		"from a newer unity2data": {manifestName: `{"format_version": 2}`},
	} {
		wantRefusal(t, folderOf(t, existing), outputs, want)
	}
	for _, path := range []string{"../a", "a/../../b", `..\a`, "/a", `C:\a`, ".git/config", ""} {
		wantRefusal(t, folderOf(t, files{manifestName: manifestOf(path)}), outputs, "outside the export")
		wantRefusal(t, t.TempDir(), files{path: ""}, "cannot be the path")
	}
	wantRefusal(t, t.TempDir(), files{"a": "", "a/b": ""}, "both a file and a folder")
}

func TestLinksAreNeverWrittenThrough(t *testing.T) {
	for link, target := range map[string]string{"tables": "", "a": "a"} {
		outside := folderOf(t, files{"a": "theirs"})
		dir := folderOf(t, files{manifestName: manifestOf("a", "tables/a")})
		if err := os.Symlink(filepath.Join(outside, target), filepath.Join(dir, link)); err != nil {
			t.Skip("no symbolic links here:", err)
		}
		wantRefusal(t, dir, files{"a": "new", "tables/a": "new"}, link+" (a link")
		wantRefusal(t, dir, files{"a": "new"}, link+" (a link")
		same(t, snapshot(t, outside), files{"a": "theirs"})
	}
}

func TestFailureLeavesNoFolder(t *testing.T) {
	parent := t.TempDir()
	_, err := export(filepath.Join(parent, "new", "out"), false, files{"a": "", strings.Repeat("n", 256): ""}, nil)
	if !errors.Is(err, ErrNameTooLong) {
		t.Errorf("got %v", err)
	}
	same(t, snapshot(t, parent), files{})
}

func TestManifestAsMergedOnWindows(t *testing.T) {
	manifest := "\ufeff" + strings.ReplaceAll(`{
  "format_version": 1,
  "files": [
    "both"
<<<<<<< HEAD
    "ours",
||||||| base
    "base"
=======
    "theirs"
>>>>>>> branch
  ]
}
`, "\n", "\r\n")
	dir := folderOf(t, files{manifestName: manifest, "both": "", "ours": "", "theirs": "", "base": "mine"})
	mustExport(t, dir, files{"theirs": "new"})
	same(t, snapshot(t, dir), files{manifestName: manifestOf("theirs"), "theirs": "new", "base": "mine"})
}

func TestRerunCompletesAnInterruptedRun(t *testing.T) {
	dir := t.TempDir()
	folder, err := Open(dir, Options{Manifest: manifestName})
	must(t, err)
	for _, path := range []string{"a", "b", "c"} {
		must(t, folder.Put(path, []byte("1")))
	}
	must(t, os.Remove(folder.outputs["c"].staged))
	if _, err := folder.Commit(nil, render); err == nil {
		t.Fatal("the commit was not interrupted")
	}
	killed, err := Open(dir, Options{Manifest: manifestName})
	must(t, err)
	must(t, killed.Put("staged", nil))
	must(t, killed.staging.held.Unlock()) // as the system does for a process that dies

	same(t, mustExport(t, dir, files{"a": "2", "c": "2"}).Removed, []string{"b"})
	same(t, snapshot(t, dir), files{"a": "2", "c": "2", manifestName: manifestOf("a", "c")})
}

func TestPathsThatDifferInCase(t *testing.T) {
	dir := t.TempDir()
	mustExport(t, dir, files{"guns/rifle": "1"})
	mustExport(t, dir, files{"Guns/Rifle": "1"})
	same(t, snapshot(t, dir), files{"Guns/Rifle": "1", manifestName: manifestOf("Guns/Rifle")})

	twins := files{"Guns/Rifle": "1", "Guns/RIFLE": "2"}
	// A hard link makes two names one file, as a case-insensitive disk does.
	if os.Link(filepath.Join(dir, "Guns/Rifle"), filepath.Join(dir, "Guns/rifle")) != nil {
		wantRefusal(t, dir, twins, "as one file")
		return
	}
	mustExport(t, dir, files{"Guns/rifle": "3"})
	same(t, snapshot(t, dir), files{"Guns/rifle": "3", manifestName: manifestOf("Guns/rifle")})
	mustExport(t, dir, twins)
	twins[manifestName] = manifestOf("Guns/RIFLE", "Guns/Rifle")
	same(t, snapshot(t, dir), twins)
}

func TestCheck(t *testing.T) {
	existing := files{"a": "1\r\n2\r\n", "b": "1\n", manifestName: strings.ReplaceAll(manifestOf("a", "b", "report"), "\n", "\r\n")}
	dir := folderOf(t, existing)
	keepReport := func(path string) bool { return path == "report" }
	summary, err := export(dir, true, files{"a": "1\n2\n", "b": "1\n"}, keepReport)
	must(t, err)
	same(t, summary.UpToDate(), true)

	summary, err = export(dir, true, files{"a": "1\n", "c": ""}, keepReport)
	must(t, err)
	same(t, summary, Summary{Added: []string{"c"}, Changed: []string{"a", manifestName}, Removed: []string{"b"}})

	summary, err = export(filepath.Join(dir, "absent"), true, files{"a": ""}, nil)
	must(t, err)
	same(t, summary.Added, []string{"a", manifestName})
	same(t, snapshot(t, dir), existing)
}

func TestCreateReplacesAnyContent(t *testing.T) {
	dir := t.TempDir()
	mustExport(t, dir, files{"a": ""})
	blocks := rapid.SliceOfN(rapid.SampledFrom([]string{"x", "y", strings.Repeat("x", bufferBytes)}), 0, 4)
	old := ""
	rapid.Check(t, func(rt *rapid.T) {
		folder, err := Open(dir, Options{Manifest: manifestName})
		must(t, err)
		w, err := folder.Create("a")
		must(t, err)
		parts := blocks.Draw(rt, "parts")
		for _, part := range parts {
			_, err := io.WriteString(w, part)
			must(t, err)
		}
		must(t, w.Close())
		summary, err := folder.Commit(nil, render)
		must(t, err)
		want := strings.Join(parts, "")
		if got := snapshot(t, dir)["a"]; got != want || summary.UpToDate() != (old == want) {
			rt.Fatalf("got %d bytes, want %d; %+v", len(got), len(want), summary)
		}
		old = want
	})
}

func TestCommitRefusesAnUnclosedFile(t *testing.T) {
	folder, err := Open(t.TempDir(), Options{Manifest: manifestName})
	must(t, err)
	_, err = folder.Create("a")
	must(t, err)
	if _, err := folder.Commit(nil, render); err == nil {
		t.Error("a half-written file was committed")
	}
}

func BenchmarkFirstExport(b *testing.B) {
	outputs := files{}
	for i := range 7000 {
		outputs[fmt.Sprintf("assets/%d/%d.json", i/10, i)] = strings.Repeat("x", 4096)
	}
	for b.Loop() {
		_, err := export(b.TempDir(), false, outputs, nil)
		must(b, err)
	}
}
