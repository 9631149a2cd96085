package names

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/test/godottest"
)

var update = flag.Bool("update", false, "rewrite engine.txt from $GODOT")

// listNames prints what the API dump leaves out, and converts the words that it is given.
const listNames = `extends SceneTree
func _init() -> void:
	var names := ClassDB.get_class_list() + Engine.get_singleton_list() + ClassDB.class_get_enum_list("Resource")
	names += ClassDB.class_get_integer_constant_list("Resource")
	for member: Dictionary in ClassDB.class_get_method_list("Resource") + ClassDB.class_get_signal_list("Resource") + ClassDB.class_get_property_list("Resource"):
		names.append(member.name)
	var accepted := []
	var snake := {}
	Engine.print_error_messages = false
	for word in OS.get_cmdline_user_args():
		snake[word] = word.to_snake_case()
		var probe := GDScript.new()
		probe.source_code = "extends Resource\nvar %s: int\n" % word
		if probe.reload() == OK:
			accepted.append(word)
	FileAccess.open("names.json", FileAccess.WRITE).store_string(JSON.stringify({"names": names, "accepted": accepted, "snake": snake}))
	quit()
`

func readJSON(t *testing.T, path string, into any) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestAgainstEngine(t *testing.T) {
	godottest.Require(t)
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "list.gd"), []byte(listNames), 0o644); err != nil {
		t.Fatal(err)
	}
	ordinary := strings.Fields("criticalDamage maxHP HPRegen m_Speed _speed slot1 is2D level10boss a2b größeMax range name load print")
	godottest.Run(t, dir, "--dump-extension-api")
	godottest.Run(t, dir, slices.Concat([]string{"--script", "list.gd", "--"}, ordinary, strings.Fields(keywords))...)
	var engine struct {
		Names, Accepted []string
		Snake           map[string]string
		Builtins        []struct{ Name string } `json:"builtin_classes"`
		Enums           []struct{ Name string } `json:"global_enums"`
	}
	readJSON(t, filepath.Join(dir, "extension_api.json"), &engine)
	readJSON(t, filepath.Join(dir, "names.json"), &engine)
	for _, named := range slices.Concat(engine.Builtins, engine.Enums) {
		engine.Names = append(engine.Names, named.Name)
	}
	engine.Names = slices.DeleteFunc(engine.Names, func(name string) bool { return Identifier(name) != name })
	if slices.Sort(engine.Names); *update {
		if err := os.WriteFile("engine.txt", []byte(strings.Join(slices.Compact(engine.Names), "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	if missing := slices.DeleteFunc(engine.Names, InEngine); len(missing) > 0 {
		t.Errorf("engine.txt lacks %v; run this test with -update", missing)
	}
	for _, word := range ordinary {
		if Snake(word) != engine.Snake[word] || InEngine(word) || !slices.Contains(engine.Accepted, word) {
			t.Errorf("%s: Snake gives %s and the engine %s; both must accept it", word, Snake(word), engine.Snake[word])
		}
	}
	// These few can be declared, but not used everywhere.
	accepted := slices.DeleteFunc(engine.Accepted, func(word string) bool { return slices.Contains(ordinary, word) })
	if want := strings.Fields("match when INF NAN PI TAU"); !slices.Equal(accepted, want) {
		t.Errorf("of the keywords the engine accepts %v, want %v", accepted, want)
	}
}
