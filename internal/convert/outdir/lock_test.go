package outdir

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOneRunAtATime(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "out")
	first, err := Open(dir, Options{Manifest: manifestName})
	must(t, err)
	must(t, first.Put("a", []byte("first")))
	if _, err := export(dir, false, files{"a": "second"}, nil); !errors.Is(err, ErrBusy) {
		t.Errorf("a second run got %v", err)
	}
	_, err = first.Commit(nil, render)
	must(t, err)
	summary, err := export(dir, false, files{"a": "first"}, nil)
	if entries, _ := os.ReadDir(dir); err != nil || !summary.UpToDate() || len(entries) != 2 {
		t.Errorf("a later run got %+v, %v, and left %v", summary, err, entries)
	}
}

func TestAFileInUseStopsEveryChange(t *testing.T) {
	dir := t.TempDir()
	_, err := export(dir, false, files{"a.json": "old", "b.csv": "old"}, nil)
	must(t, err)
	folder, err := Open(dir, Options{Manifest: manifestName})
	must(t, err)
	folder.inUse = func(file string) bool { return filepath.Base(file) == "b.csv" }
	must(t, errors.Join(folder.Put("a.json", []byte("new")), folder.Put("b.csv", []byte("new"))))
	if _, err := folder.Commit(nil, render); err == nil || !strings.Contains(err.Error(), "b.csv: is open in another program") {
		t.Errorf("got %v", err)
	}
	if summary, err := export(dir, true, files{"a.json": "old", "b.csv": "old"}, nil); err != nil || !summary.UpToDate() {
		t.Errorf("the export has changed: %+v, %v", summary, err)
	}
}
