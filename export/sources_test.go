package export_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/unity2data/unity2data/export"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	trailingSpace := regexp.MustCompile(`(?m)([:-]) +(\r?)$`)
	forms := map[string]func(name, text string) string{
		"Windows": func(_, text string) string {
			return "\ufeff" + strings.ReplaceAll(strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n"), "\n", "\r\n")
		},
		"trimmed": func(_, text string) string { return trailingSpace.ReplaceAllString(text, "$1$2") },
		"UTF-16 code and recipe": func(name, text string) string {
			if extension := path.Ext(name); extension != ".cs" && extension != ".yaml" {
				return text
			}
			wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.TrimPrefix(text, "\ufeff"))
			return wide
		},
	}
	eachFixture(t, func(t *testing.T, project string, want expectation) {
		if path.Ext(want.Project) == ".zip" {
			return // no editor saves an archive again
		}
		clean, _ := convert(t, project, export.Options{})
		for form, save := range forms {
			t.Run(form, func(t *testing.T) {
				files := readTree(t, project)
				for name, text := range files {
					if !strings.Contains(text, "\x00") { // nor a binary file
						files[name] = save(name, text)
					}
				}
				saved, _ := convert(t, writeTree(t, files), export.Options{})
				wantSameTree(t, clean, saved)
			})
		}
	})
}

func TestEverySourceGivesTheSameExport(t *testing.T) {
	options := export.Options{Emit: []string{"tables", "assets", "godot", "csv"}}
	want, _ := convert(t, soldier, options)
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	if err := errors.Join(archive.AddFS(os.DirFS(path.Dir(soldier))), archive.Close()); err != nil {
		t.Fatal(err)
	}
	for name, project := range map[string]string{
		"repository":  path.Dir(soldier),
		"Assets":      soldier + "/Assets",
		"backslashes": strings.ReplaceAll(soldier, "/", `\`),
		"zip":         filepath.Join(writeTree(t, map[string]string{"game.zip": zipped.String()}), "game.zip"),
	} {
		t.Run(name, func(t *testing.T) {
			got, _ := convert(t, project, options)
			wantSameTree(t, want, got)
		})
	}
	t.Run("unitypackage", func(t *testing.T) { // which has no project settings, so only assets can match
		got, _ := convert(t, unityPackage(t, readTree(t, soldier)), options)
		wantSameTree(t, filepath.Join(want, "assets"), filepath.Join(got, "assets"))
	})
}

func unityPackage(t *testing.T, files map[string]string) string {
	t.Helper()
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	for name, text := range files {
		meta, ok := files[name+".meta"]
		if !ok {
			continue
		}
		folder := regexp.MustCompile(`[0-9a-f]{32}`).FindString(meta)
		for entry, content := range map[string]string{"pathname": name, "asset": text, "asset.meta": meta} {
			err := archive.WriteHeader(&tar.Header{Name: folder + "/" + entry, Mode: 0o644, Size: int64(len(content))})
			if _, writeErr := archive.Write([]byte(content)); err != nil || writeErr != nil {
				t.Fatal(err, writeErr)
			}
		}
	}
	if err := errors.Join(archive.Close(), compressor.Close()); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(writeTree(t, map[string]string{"game.unitypackage": packed.String()}), "game.unitypackage")
}

func TestNonASCIIAndLongPaths(t *testing.T) {
	folder := "Assets/武器 é/" + strings.Repeat("a long folder name/", 20)
	files := map[string]string{}
	for name, text := range readTree(t, soldier) {
		files[strings.Replace(name, "Assets/Prefab/", folder, 1)] = text
	}
	dir, result := convert(t, writeTree(t, files), export.Options{})
	records := readJSON[struct{ Records []struct{ Source string } }](t, dir, "tables/weapons.json").Records
	if len(result.Diagnostics) > 0 || len(records) != 1 || records[0].Source != folder+"Player/Soldier/Soldier_Gun.prefab" {
		t.Errorf("got %v with %v", records, result.Diagnostics)
	}
	wantValid(t, dir)
}

func TestCancelledRunLeavesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	dir := filepath.Join(t.TempDir(), "out")
	_, err := export.Convert(ctx, soldier, dir, export.Options{})
	if _, statErr := os.Stat(dir); !errors.Is(err, context.Canceled) || !errors.Is(statErr, fs.ErrNotExist) {
		t.Errorf("got %v, and the folder gives %v", err, statErr)
	}
}
