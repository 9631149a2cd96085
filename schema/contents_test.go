package schema_test

import (
	"strings"
	"testing"

	"github.com/unity2data/unity2data/schema"
)

// with returns a valid export, with further files listed in its manifest.
func with(more map[string]string) map[string]string {
	files := validExport()
	for name, text := range more {
		files[name] = text
		files[manifest] = strings.Replace(files[manifest], `"files": [`, `"files": ["`+name+`",`, 1)
	}
	return files
}

func TestManifestListsTheWholeExport(t *testing.T) {
	files := validExport()
	files[manifest] = `{"format_version": 1.0, "unity_version": null, "options": {}, "assumptions": {}, "files": []}`
	enter(t, files)
	expect(t, "out", schema.Options{}, "out/manifest.json:1: $.files: wanted every file of the export, found 2 left out, "+
		"such as tables/guns.json; run convert again, or delete what is left over")

	enter(t, map[string]string{manifest: files[manifest], diagnostics: files[diagnostics]})
	expect(t, "out", schema.Options{}, "out/manifest.json:1: $.files: wanted the files of the export, found none; run convert again")

	files = validExport()
	files["tables/backup.json"] = files[table]
	enter(t, files)
	expect(t, "out", schema.Options{}, "")
}

func TestNullInAColumnThatHasNoNone(t *testing.T) {
	files := validExport()
	files[tableSchema] = strings.Replace(files[tableSchema], `"minimum": 0`, `"x-none": false`, 1)
	enter(t, files)
	expect(t, "out", schema.Options{}, "out/"+table+":3: $.records[1].values.damage (Rifle): wanted a value, found null with no reason in unresolved")
}

func TestOneAssetCopiedOverAnother(t *testing.T) {
	enter(t, with(map[string]string{"assets/Bow.prefab.json": validExport()[asset]}))
	expect(t, "out", schema.Options{}, `out/assets/Bow.prefab.json:1: $.path: wanted this file's own path, found "Gun.prefab", `+
		"which belongs in assets/Gun.prefab.json; run convert again")
}

// What has been found valid is not checked again, so each of these differs from a valid object in a single way.
func TestFaultsInObjectsLikeValidOnes(t *testing.T) {
	const valid = `{"id": "1", "type": "Gun", "class": "Arms.Gun", "node": "A", "fields": {"ammo": 6}}, {"id": "2", "type": "T", "parent": "1", "fields": {"x": 1}}`
	again := strings.NewReplacer(`"id": "1"`, `"id": "3"`, `"id": "2"`, `"id": "4"`).Replace(valid)
	for _, edit := range [][2]string{
		{`"3"`, `"x"`}, {`"3"`, `"1"`}, {`"3"`, `"-"`}, {`"A"`, `7`}, {`6`, `"six"`}, {`"parent": "1"`, `"parent": "9"`},
		{`"x": 1`, `"x": 1, "x": 2`}, {`"x": 1`, `"x": 1e99999`}, {`"T"`, `""`}, {`{"x": 1}`, `[]`}, {`"node": "A"`, `"node": "A", "node": "A"`},
		{"", ""},
	} {
		objects := valid + ", " + strings.Replace(again, edit[0], edit[1], 1)
		enter(t, with(map[string]string{"assets/B.json": `{"format_version": 1, "path": "B", "guid": null, "variant_of": null, "objects": [` + objects + `]}`}))
		report, err := schema.ValidatePath("out", schema.Options{})
		if err != nil || (len(report.Problems) == 0) != (edit[0] == "") {
			t.Errorf("%q: got %v, %v", edit, report.Problems, err)
		}
	}
}

func TestDamagedTextFiles(t *testing.T) {
	const conflict = "<<<<<<< HEAD\na = 1\n=======\na = 2\n>>>>>>> theirs\n"
	enter(t, with(map[string]string{
		"csv/fine.csv":       "name\n\"\n" + conflict + "\"\n",
		"csv/merged.csv":     "name\n" + conflict,
		"godot/empty.tres":   "\n",
		"godot/fine.tres":    "[gd_resource]\ntext = \"<<<<<<< \"\n",
		"godot/merged.tres":  "[gd_resource]\n\n" + conflict,
		"godot/pointer.tscn": "version 1\n",
	}))
	expect(t, "out", schema.Options{}, `out/csv/merged.csv:2: wanted a generated file, found merge conflict markers; run convert again
out/godot/empty.tres: wanted a generated file, found an empty one; run convert again
out/godot/merged.tres:3: wanted a generated file, found merge conflict markers; run convert again
out/godot/pointer.tscn:1: wanted a file that starts with [gd_scene, found other text; run convert again`)
}
