package guid

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/unityyaml"
)

const metaHead = "fileFormatVersion: 2\nguid: 0123456789ABCDEF0123456789abcdef\ntimeCreated: 1\n"

type metaCase struct {
	text string
	want Meta
}

func metaCases() map[string]metaCase {
	return map[string]metaCase{
		"script": {"", Meta{}},
		"asset":  {"NativeFormatImporter:\n  mainObjectFileID: 11400000\n", Meta{Importer: "NativeFormatImporter", MainObjectID: 11400000}},
		"model": {`ModelImporter:
  fileIDToRecycleName:
    100000: //RootNode
    4300002: 007
    2186277476908879412: ImportLogs
  internalIDToNameTable:
  - first:
      74: -8091027984389603180
    second: open
`, Meta{Importer: "ModelImporter", SubAssets: []SubAsset{
			{ID: -8091027984389603180, Class: 74, Name: "open"}, {ID: 100000, Class: 1, Name: "//RootNode"},
			{ID: 4300002, Class: 43, Name: "007"}, {ID: 2186277476908879412, Name: "ImportLogs"},
		}}},
		"single sprite": {`TextureImporter:
  spriteMode: 1
  alignment: 7
  spritePivot: {x: 0.5, y: 0.5}
  spritePixelsToUnits: 16
`, Meta{Importer: "TextureImporter", PixelsPerUnit: 16, SubAssets: []SubAsset{
			{21300000, 213, "Hero.idle", &Sprite{Whole: true, PivotX: 0.5}},
		}}},
		"sheet": {`TextureImporter:
  fileIDToRecycleName:
    21300002: old
  spriteMode: 2
  spriteSheet:
    sprites:
    - name: old
      rect: {x: 1, y: 2, width: 3, height: 4}
      alignment: 9
      pivot: {x: .100000001, y: 1}
    - name: new
      rect: {x: 0, y: 0, width: 8, height: 8}
      alignment: 0
      pivot: {x: 0, y: 0}
      internalID: -5
    nameFileIdTable:
      listed: 7
`, Meta{Importer: "TextureImporter", SubAssets: []SubAsset{
			{-5, 213, "new", &Sprite{Width: 8, Height: 8, PivotX: 0.5, PivotY: 0.5}},
			{7, 213, "listed", nil},
			{21300002, 213, "old", &Sprite{X: 1, Y: 2, Width: 3, Height: 4, PivotX: 0.1, PivotY: 1}},
		}}},
	}
}

func TestParseMeta(t *testing.T) {
	for name, test := range metaCases() {
		test.want.GUID = "0123456789abcdef0123456789abcdef"
		text := metaHead + test.text
		for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
			got, err := ParseMeta("Assets/Hero.idle.png.meta", []byte(saved))
			if diff := cmp.Diff(&test.want, got); err != nil || diff != "" {
				t.Errorf("%s: %v\n%s", name, err, diff)
			}
		}
	}
}

func TestParseMetaErrors(t *testing.T) {
	for text, want := range map[string]unityyaml.Cause{
		"":                         unityyaml.Truncated,
		"fileFormatVersion: 2\n":   unityyaml.Malformed,
		metaHead + "<<<<<<< our\n": unityyaml.Conflict,
	} {
		_, err := ParseMeta("A.meta", []byte(text))
		if got, ok := errors.AsType[*unityyaml.Error](err); !ok || got.Cause != want || got.File != "A.meta" {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestCorpusMetasParse(t *testing.T) {
	corpus := os.Getenv("UNITY2DATA_CORPUS")
	if corpus == "" {
		t.Skip("set UNITY2DATA_CORPUS to a folder of Unity files")
	}
	parsed := 0
	err := filepath.WalkDir(corpus, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, metaSuffix) {
			return err
		}
		data, err := os.ReadFile(path)
		if text := searchMeta(data); err == nil && text.conflictLine == 0 && len(text.guids) > 0 {
			parsed++
			_, err = ParseMeta(path, data)
		}
		return err
	})
	if err != nil || parsed == 0 {
		t.Errorf("parsed %d metas: %v", parsed, err)
	}
}

func FuzzMeta(f *testing.F) {
	for _, test := range metaCases() {
		f.Add([]byte(metaHead + test.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		index := mustScan(t, fstest.MapFS{"A.meta": {Data: data}})
		indexed, ok := index.GUID("A")
		if !ok && len(index.Problems()) == 0 {
			t.Error("no GUID and no problem")
		}
		if meta, err := ParseMeta("A.meta", data); err == nil && meta.GUID != indexed {
			t.Errorf("parsed %q, indexed %q", meta.GUID, indexed)
		}
	})
}
