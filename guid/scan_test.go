package guid

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func id(digit string) string { return strings.Repeat(digit, guidLength) }

func file(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

func meta(digit string) *fstest.MapFile {
	return file("fileFormatVersion: 2\nguid: " + id(digit) + "\n")
}

func mustScan(t *testing.T, fsys fs.FS) *Index {
	t.Helper()
	index, err := Scan(fsys)
	if err != nil {
		t.Fatal(err)
	}
	return index
}

func TestScanReadsMetasAsSaved(t *testing.T) {
	index := mustScan(t, fstest.MapFS{
		"Assets/Windows.meta":            file("\ufeffguid: " + id("A") + " \r\nfileFormatVersion: 2\r\n"),
		"Assets/Merged.meta":             file("fileFormatVersion: 2\n<<<<<<<< ours\nguid: " + id("1") + "\n========\nguid: " + id("2") + "\n>>>>>>>> theirs\n"),
		"Assets/Refers.meta":             file("guid: " + id("3") + "\nMonoImporter:\n  icon: {fileID: 1,\n    guid: " + id("4") + "\n"),
		"Assets/Short.meta":              file("fileFormatVersion: 2\nguid: 12\n"),
		"Assets/Empty.meta":              file(""),
		"Assets/Samples~/Copy.meta":      meta("3"),
		"Assets/Samples~.meta":           meta("3"),
		"Assets/.git/Copy.meta":          meta("3"),
		"Temp/Copy.meta":                 meta("3"),
		"Library/Other/Copy.meta":        meta("3"),
		"Library/PackageCache/p/In.meta": meta("5"),
	})
	for digit, want := range map[string]string{
		"a": "Assets/Windows", "A": "Assets/Windows", "1": "Assets/Merged", "2": "Assets/Merged",
		"3": "Assets/Refers", "4": "", "5": "Library/PackageCache/p/In",
	} {
		if got, ok := index.Path(id(digit)); got != want || ok != (want != "") {
			t.Errorf("Path(%s) = %q, %v; want %q", digit, got, ok, want)
		}
	}
	if got, _ := index.GUID("Assets/Windows"); got != id("a") {
		t.Errorf("GUID = %q", got)
	}
	want := []Problem{
		{Kind: Malformed, File: "Assets/Empty.meta"},
		{Kind: Conflict, File: "Assets/Merged.meta", Line: 2},
		{Kind: Malformed, File: "Assets/Short.meta", Line: 2},
	}
	got := index.Problems()
	for i := range got {
		got[i].Message = ""
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestDuplicatesHaveOneWinner(t *testing.T) {
	strongestFirst := []string{"Assets/B", "Assets/C", "Packages/p/A", "Library/PackageCache/p/A", "Assets/Absent"}
	for first, winner := range strongestFirst {
		fsys := fstest.MapFS{}
		for _, path := range strongestFirst[first:] {
			fsys[path], fsys[path+".meta"] = file(""), meta("1")
		}
		delete(fsys, "Assets/Absent")
		index := mustScan(t, fsys)
		if got, _ := index.Path(id("1")); got != winner || len(index.Problems()) != len(strongestFirst)-first-1 {
			t.Errorf("got %s, want %s; problems %v", got, winner, index.Problems())
		}
		for _, p := range index.Problems() {
			if p.Kind != Duplicate || !strings.Contains(p.Message, winner) || !strings.Contains(p.Message, strings.TrimSuffix(p.File, ".meta")) {
				t.Errorf("got %+v", p)
			}
		}
	}
}

func TestConflictedMetaLosesToCleanOne(t *testing.T) {
	merged := file("<<<<<<< ours\nguid: " + id("1") + "\n=======\nguid: " + id("2") + "\n>>>>>>> theirs\n")
	index := mustScan(t, fstest.MapFS{
		"Assets/Merged": file(""), "Assets/Merged.meta": merged,
		"Packages/p/Clean": file(""), "Packages/p/Clean.meta": meta("1"),
		"Assets/Absent.meta": meta("2"),
	})
	for digit, want := range map[string]string{"1": "Packages/p/Clean", "2": "Assets/Merged"} {
		if got, _ := index.Path(id(digit)); got != want {
			t.Errorf("Path(%s) = %q, want %q", digit, got, want)
		}
	}
}

// prefetchOnly refuses any file that was not announced, and one that was.
type prefetchOnly struct {
	fstest.MapFS
	announced map[string]bool
}

func (p prefetchOnly) Prefetch(names []string) {
	for _, name := range names {
		p.announced[name] = name != "0.meta"
	}
}

func (p prefetchOnly) ReadFile(name string) ([]byte, error) {
	if !p.announced[name] {
		return nil, fs.ErrPermission
	}
	return p.MapFS.ReadFile(name)
}

func TestScanPrefetchesAndSurvivesAnUnreadableMeta(t *testing.T) {
	fsys := prefetchOnly{fstest.MapFS{}, map[string]bool{}}
	for i := range 3 {
		fsys.MapFS[fmt.Sprint(i, ".meta")] = meta(fmt.Sprint(i))
	}
	if p := mustScan(t, fsys).Problems(); len(p) != 1 || p[0].Kind != Unreadable || !errors.Is(p[0].Err, fs.ErrPermission) {
		t.Errorf("got %+v", p)
	}
}

func TestIsBuiltin(t *testing.T) {
	for middle, want := range map[string]bool{"d0": true, "e0": true, "F0": true, "00": false, "e1": false, "e": false} {
		if guid := "0000000000000000" + middle + "00000000000000"; IsBuiltin(guid) != want {
			t.Errorf("IsBuiltin(%s) is not %v", guid, want)
		}
	}
}
