package schema

import (
	"os"
	"regexp"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/unity2data/unity2data/internal/layout"
)

const (
	skimmedName = "assets/Gun.prefab.json"
	skimmedText = `{"format_version": 1, "path": "Gun.prefab", "guid": null, "variant_of": {"path": "A", "guid": null}, "incomplete": ["why"], "objects": [
		{"id": "1", "type": "GameObject", "node": "Gun", "fields": {"a": [1, {"b": 2, "c": 3}]}},
		{"id": "2", "type": "Gun", "parent": "1", "fields": {"ammo": 6, "mode": "Auto", "parts": [{"size": 1.5}, {"size": 2}]}, "class": "Gun"},
		{"id": "3", "type": "Gun", "parent": "2", "class": "Gun", "script": {"path": null, "guid": null, "id": "4"}, "stale": {"a": 1},
			"fields": {"ammo": null, "mode": 1, "parts": []}, "unresolved": {"ammo": "no source"}, "unresolved_codes": {"ammo": "missing-field"}}]}`
	skimmedClass = `{"type": ["object"], "required": ["ammo", "mode"], "additionalProperties": false, "properties": {
		"ammo": {"type": ["integer", "null"], "minimum": 0, "x-wanted": "an integer", "x-null": "unresolved"},
		"mode": {"type": ["string", "integer"], "if": {"type": "string"}, "then": {"enum": ["Auto"]}},
		"parts": {"type": "array", "items": {"$ref": "#/$defs/Part"}}},
		"$defs": {"Part": {"type": "object", "required": ["size"], "properties": {"size": {"type": "number"}}}}}`
)

// skimAgainstOrdinary returns a check that skimming accepts just the assets that
// the ordinary way does, and counts as it does. It reports the verdict.
func skimAgainstOrdinary(tb testing.TB) func(*testing.T, []byte) bool {
	tb.Helper()
	dir := tb.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{layout.ClassSchema("Gun"): {Data: []byte(skimmedClass)}}); err != nil {
		tb.Fatal(err)
	}
	export, err := openExport(dir)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { export.root.Close() })
	v := &validator{export: export, verdicts: sync.OnceValue(newVerdicts)}
	if !v.skimmedAsset(skimmedName, []byte(skimmedText)) { // so that each later one meets remembered verdicts
		tb.Fatal("the valid asset was doubted")
	}
	return func(t *testing.T, data []byte) bool {
		t.Helper()
		before := v.report.Unresolved
		accepted := v.skimmedAsset(skimmedName, data)
		doc := parseJSON(data)
		if v.check(doc, assetFormat, "") {
			doc.add(misplaced(doc.root, assetFormat, skimmedName))
		}
		if counted := v.report.Unresolved - before; accepted != (len(doc.faults) == 0) || accepted && counted != doc.unknowns {
			t.Fatalf("%s\naccepted is %v with %d unknown, but there are %d, and the problems %v", data, accepted, counted, doc.unknowns, doc.problems(""))
		}
		return accepted
	}
}

func TestSkimAgreesAfterAnyEditOfOneToken(t *testing.T) {
	agrees := skimAgainstOrdinary(t)
	tokens := regexp.MustCompile(`"[^"]*"|[\w.]+|\S`)
	replacements := map[string]bool{"": true, "{}": true, "[]": true, `""`: true, "-1": true, "1e9999": true, `"\u0031"`: true, `"\u0069d"`: true, "\"\xff\"": true, "}}": true}
	for _, token := range tokens.FindAllString(skimmedText, -1) {
		replacements[token] = true
	}
	verdicts := map[bool]int{}
	for _, at := range tokens.FindAllStringIndex(skimmedText, -1) {
		for replacement := range replacements {
			verdicts[agrees(t, []byte(skimmedText[:at[0]]+replacement+skimmedText[at[1]:]))]++
		}
	}
	if verdicts[true] == 0 || verdicts[false] == 0 {
		t.Errorf("the edits were all of one kind: %v", verdicts)
	}
}

func FuzzSkim(f *testing.F) {
	agrees := skimAgainstOrdinary(f)
	f.Add([]byte(skimmedText))
	f.Add([]byte("\ufeff" + skimmedText))
	f.Fuzz(func(t *testing.T, data []byte) { agrees(t, data) })
}
