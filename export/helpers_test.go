package export_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/export"
	"github.com/unity2data/unity2data/schema"
)

const soldier = "../fixtures/soldier/project"

func convert(t *testing.T, project string, options export.Options) (dir string, result *export.Result) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "out")
	result, err := export.Convert(t.Context(), project, dir, options)
	if err != nil {
		t.Fatal(err)
	}
	return dir, result
}

func readTree(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, path))
		files[path] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func writeTree(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for path, text := range files {
		path = filepath.Join(dir, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// readJSON keeps numbers as text, so that no digit is lost in comparing them.
func readJSON[T any](t *testing.T, path ...string) T {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var decoded T
	if err := decoder.Decode(&decoded); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return decoded
}

func wantValid(t *testing.T, dir string) {
	t.Helper()
	report, err := schema.ValidatePath(dir, schema.Options{})
	if err != nil || len(report.Problems) > 0 {
		t.Errorf("the export is not valid: %v %v", err, report.Problems)
	}
}

func wantSameTree(t *testing.T, wantDir, gotDir string) {
	t.Helper()
	if diff := cmp.Diff(readTree(t, wantDir), readTree(t, gotDir)); diff != "" {
		t.Errorf("the exports differ (-want +got):\n%.3000s", diff)
	}
}
