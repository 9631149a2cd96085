package recipe

import (
	"encoding/json"
	"maps"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"gopkg.in/yaml.v3"

	"github.com/unity2data/unity2data/schema"
)

const schemaFile = "../../../schema/formats/recipe.schema.json"

func readFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// exampleRecipes returns the recipes that ship, and those in the manual.
func exampleRecipes(t testing.TB) []string {
	t.Helper()
	texts := []string{readFile(t, "builtin/soldier.yaml"), readFile(t, "../../../fixtures/armory/project/"+FileName)}
	for _, match := range regexp.MustCompile("(?s)```yaml\r?\n(.*?)```").FindAllStringSubmatch(readFile(t, "../../../docs/recipes.md"), -1) {
		texts = append(texts, match[1])
	}
	return texts
}

func TestSchemaAgreesWithTheParser(t *testing.T) {
	compiled, err := schema.Compile([]byte(readFile(t, schemaFile)))
	if err != nil {
		t.Fatal(err)
	}
	bad := []string{
		"tables: {}", "version: 1\noptions: {emit: [tabels]}", "version: 1\noptions: {ignore: [{files: a}]}",
		"version: 1\nassume: {a: {doc: b}}", "version: 1\ntables: {a/b: {each: A, fields: {a: 1}}}",
		withFields + "      a: {value: 1, unresolved: b}", withFields + "      a: {value: 1, better: more}", withFields + "      1a: 1",
	}
	for _, text := range append(exampleRecipes(t), bad...) {
		var data any
		if err := yaml.Unmarshal([]byte(text), &data); err != nil {
			t.Fatal(err)
		}
		document, err := json.Marshal(data)
		if err != nil {
			t.Fatal(err)
		}
		problems := compiled.Validate(document)
		_, mistakes := Parse("r.yaml", []byte(text))
		if isBad := slices.Contains(bad, text); (len(problems) > 0) != isBad || (mistakes != nil) != isBad {
			t.Errorf("%.200s\nschema: %v\nparser: %v", text, problems, mistakes)
		}
	}
}

func TestSchemaDescribesTheParsersKeys(t *testing.T) {
	type object struct {
		Properties map[string]struct {
			Description string
			Ref         string `json:"$ref"`
		}
		Defs map[string]object `json:"$defs"`
	}
	var root object
	if err := json.Unmarshal([]byte(readFile(t, schemaFile)), &root); err != nil {
		t.Fatal(err)
	}
	root.Defs["recipe"] = root
	for name, keys := range map[string][]string{
		"recipe": recipeKeys(), "options": optionKeys(), "ignore": ignoreKeys(), "accept": acceptKeys(), "godot": godotKeys(),
		"assumption": assumptionKeys(), "function": functionKeys(), "table": tableKeys(), "field": fieldKeys(), "link": linkKeys(),
	} {
		properties := root.Defs[name].Properties
		if diff := cmp.Diff(slices.Sorted(slices.Values(keys)), slices.Sorted(maps.Keys(properties))); diff != "" {
			t.Errorf("%s (-parser +schema):\n%s", name, diff)
		}
		for key, property := range properties {
			if property.Description == "" && property.Ref == "" {
				t.Errorf("%s.%s has no description", name, key)
			}
		}
	}
}
