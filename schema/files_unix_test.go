//go:build unix

package schema_test

import (
	"cmp"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/unity2data/unity2data/schema"
)

func TestLinksAreFollowedOnlyInsideTheExport(t *testing.T) {
	files := validExport()
	files["kept/gun.json"] = strings.Replace(files[asset], `6`, `"six"`, 1)
	files["../gun.json"] = files[asset]
	delete(files, asset)
	for target, want := range map[string]string{
		"../kept/gun.json": "out/" + asset + `:4: $.objects[1].fields.ammo (Gun on Gun): wanted an integer, found the string "six"`,
		"../../gun.json":   "out/manifest.json:2: $.files[0]: wanted the file " + asset + ", but cannot read it: path escapes from parent",
	} {
		enter(t, files)
		if err := cmp.Or(os.Mkdir("out/assets", 0o755), os.Symlink(target, "out/"+asset)); err != nil {
			t.Fatal(err)
		}
		expect(t, "out", schema.Options{}, want)
	}
}

func TestPipesAreNotWaitedOn(t *testing.T) {
	const name = "csv/guns.csv"
	for pipe, why := range map[string]string{name: "not a regular file", "csv": "not a directory"} {
		enter(t, with(map[string]string{name: "name\n"}))
		if err := cmp.Or(os.RemoveAll("out/"+pipe), syscall.Mkfifo("out/"+pipe, 0o644)); err != nil {
			t.Fatal(err)
		}
		expect(t, "out", schema.Options{}, "out/manifest.json:1: $.files[0]: wanted the file "+name+", but cannot read it: "+why)
	}
}
