package draft_test

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/compute/recipe"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// files is a project below Assets. In an asset, @Name@ is the GUID of the file Name.
type files map[string]string

const header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"

func guidOf(name string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(name)))[:32] }

func (f files) open(t testing.TB) *project.Project {
	t.Helper()
	fsys := fstest.MapFS{}
	for name, text := range f {
		if !strings.HasSuffix(name, ".cs") {
			text = header + regexp.MustCompile(`@[^@]+@`).ReplaceAllStringFunc(text, func(file string) string { return guidOf(strings.Trim(file, "@")) })
		}
		fsys["Assets/"+name] = &fstest.MapFile{Data: []byte(text)}
		fsys["Assets/"+name+".meta"] = &fstest.MapFile{Data: []byte("fileFormatVersion: 2\nguid: " + guidOf(name) + "\n")}
	}
	tree, err := source.FromFS(fsys, source.Options{})
	return openTree(t, tree, err)
}

func openTree(t testing.TB, tree *source.Tree, err error) *project.Project {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tree.Close() })
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func script(id, gameObject int, class string, fields []string) string {
	text := fmt.Sprintf("--- !u!114 &%d\nMonoBehaviour:\n  m_GameObject: {fileID: %d}\n  m_Script: {fileID: 11500000, guid: @%s.cs@, type: 3}\n", id, gameObject, class)
	for _, field := range fields {
		text += "  " + field + "\n"
	}
	return text
}

// node is a GameObject with the given id at x, whose Transform and script have the next two ids.
func node(id, parent int, name string, x float64, class string, fields ...string) string {
	text := fmt.Sprintf("--- !u!1 &%d\nGameObject:\n  m_Name: %s\n  m_Component:\n  - component: {fileID: %d}\n", id, name, id+1)
	if class != "" {
		text += fmt.Sprintf("  - component: {fileID: %d}\n", id+2) + script(id+2, id, class, fields)
	}
	if parent != 0 {
		parent++
	}
	return text + fmt.Sprintf("--- !u!4 &%d\nTransform:\n  m_GameObject: {fileID: %d}\n  m_LocalRotation: {x: 0, y: 0, z: 0, w: 1}\n"+
		"  m_LocalPosition: {x: %v, y: 0, z: 0}\n  m_LocalScale: {x: 1, y: 1, z: 1}\n  m_Father: {fileID: %d}\n", id+1, id, x, parent)
}

func prefab(name, class string, fields ...string) string {
	return node(10, 0, name, 0, class, fields...)
}

// instance places a prefab made by the function prefab below parent, and sets its name and one field.
func instance(id, parent int, source, name, field, text string) string {
	const override = "    - target: {fileID: %d, guid: @%s.prefab@, type: 3}\n      propertyPath: %s\n      value: %s\n      objectReference: {fileID: 0}\n"
	return fmt.Sprintf("--- !u!1001 &%d\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {fileID: %d}\n    m_Modifications:\n", id, parent+1) +
		fmt.Sprintf(override, 10, source, "m_Name", name) + fmt.Sprintf(override, 12, source, field, text) +
		"  m_SourcePrefab: {fileID: 100100000, guid: @" + source + ".prefab@, type: 3}\n"
}

func asset(name, class string, fields ...string) string {
	return script(11400000, 0, class, append([]string{"m_Name: " + name}, fields...))
}

func toPrefab(name string) string { return "{fileID: 10, guid: @" + name + ".prefab@, type: 3}" }
func toAsset(name string) string  { return "{fileID: 11400000, guid: @" + name + ".asset@, type: 2}" }

// run computes a recipe that must have no errors.
func run(t *testing.T, p *project.Project, text []byte) *recipe.Result {
	t.Helper()
	r, err := recipe.Parse("draft.yaml", text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	result, err := r.Run(p, r.Options.Selection)
	if err != nil || result.Diagnostics.Count(diag.Error) > 0 {
		t.Fatalf("%v %v\n%s", err, result, text)
	}
	return result
}

// uncomment switches on the excludes and tables that a draft offers.
func uncomment(text []byte) []byte {
	text = regexp.MustCompile(`(?m)^# (options:|  )`).ReplaceAll(text, []byte("$1"))
	return regexp.MustCompile(`(?m)^  # (\S+:$|  )`).ReplaceAll(text, []byte("  $1"))
}

// figures holds, by record, words such as "damage=5". A field that the table lacks counts as null.
type figures map[string]string

func (f figures) check(t *testing.T, weapons *table.Table) {
	t.Helper()
	for name, fields := range f {
		records := weapons.Find(name)
		if len(records) != 1 {
			t.Errorf("%d records are named %q in\n%s", len(records), name, weapons.JSON())
			continue
		}
		for pair := range strings.FieldsSeq(fields) {
			field, want, _ := strings.Cut(pair, "=")
			got := "null"
			if i := weapons.ColumnIndex(field); i >= 0 {
				got = strings.NewReplacer(" ", "", `"`, "").Replace(records[0].Cells[i].Value.String())
			}
			if got != want {
				t.Errorf("%s: %s is %s, want %s", name, field, got, want)
			}
		}
	}
}
