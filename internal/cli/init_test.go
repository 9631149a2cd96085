package cli

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestInitOfAnArchiveNeedsAFileName(t *testing.T) {
	dir := t.TempDir()
	archive, out := filepath.Join(dir, "game.zip"), filepath.Join(dir, "game.yaml")
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	err := errors.Join(w.AddFS(os.DirFS("../../fixtures/soldier/project")), w.Close())
	if err := errors.Join(err, os.WriteFile(archive, packed.Bytes(), 0o666)); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"init", archive}, statusCouldNotRun, "name a file with -o"},
		{[]string{"init", archive, "-o", out}, statusDone, "1 weapon"},
		{[]string{"convert", archive, "--recipe", out, "--emit", "tables", "-o", filepath.Join(dir, "out")}, statusDone, "1 record"},
	} {
		var output bytes.Buffer
		if status := Main(test.args, &output, &output); status != test.status || !strings.Contains(output.String(), test.says) {
			t.Errorf("%v: status %d and %q, want %d and %q", test.args, status, &output, test.status, test.says)
		}
	}
}
