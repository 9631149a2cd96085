package scripts

import (
	"slices"
	"testing"

	"github.com/unity2data/unity2data/internal/source"
	ut "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const gunFile = "Assets/Gun.cs"

// open returns a project with a Gun of the given members, and other declarations.
func open(t *testing.T, shared *project.Shared, members, others string) *project.Project {
	t.Helper()
	files := ut.Files{gunFile: "using UnityEngine; class Gun : MonoBehaviour { " + members + " }", "Assets/Others.cs": others}
	tree, err := source.FromFS(files.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{Shared: shared})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestChanged(t *testing.T) {
	for name, c := range map[string]struct {
		members, before, after string
		changed                bool
	}{
		"an unused class":    {"public int n;", "", "class K { public int x; }", false},
		"a constant":         {"public int n = K.N;", "class K { public const int N = 1; }", "class K { public const int N = 2; }", true},
		"an unused constant": {"public int n;", "class K { public const int N = 1; }", "class K { public const int N = 2; }", false},
		"an enum's order":    {"public E[] e;", "enum E { A, B }", "enum E { B, A }", true},
		"an enum's width":    {"public E[] e;", "enum E { A }", "enum E : byte { A }", true},
		"a managed subclass": {
			"[SerializeReference] public I i;", "interface I {} class K : I { public int x = 1; }", "interface I {} class K : I { public int x = 2; }", true,
		},
		"a class that holds itself": {
			"public K k;", "[System.Serializable] class K { public K[] more; }", "[System.Serializable] class K { public K[] more; void F() {} }", false,
		},
	} {
		if got := Changed(open(t, nil, c.members, c.before), open(t, nil, c.members, c.after))[ut.GUID(gunFile)]; got != c.changed {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func fieldNames(p *project.Project) (names []string) {
	for _, field := range p.ScriptClasses()[ut.GUID(gunFile)].Fields {
		names = append(names, field.Name)
	}
	return names
}

func TestUnifyNames(t *testing.T) {
	const former, renamed = "public int a;", `[FormerlySerializedAs("a")] public int b;`
	for name, c := range map[string]struct {
		before, after, recipe string
		old, new              []string
		renames               []Rename
	}{
		"the new name":        {former, renamed, "self.b", []string{"b"}, []string{"b"}, []Rename{{"a", "b"}}},
		"a recipe behind":     {former, renamed, "self.a", []string{"a"}, []string{"a"}, []Rename{{"b", "a"}}},
		"backwards":           {renamed, former, "", []string{"a"}, []string{"a"}, []Rename{{"b", "a"}}},
		"the old name reused": {former, renamed + former, "self.b", []string{"a"}, []string{"b", "a"}, nil},
		"no attribute":        {former, "public int b;", "self.b", []string{"a"}, []string{"b"}, nil},
	} {
		before, after := open(t, nil, c.before, ""), open(t, nil, c.after, "")
		renames := UnifyNames(before, after, c.recipe)
		if !slices.Equal(fieldNames(before), c.old) || !slices.Equal(fieldNames(after), c.new) || !slices.Equal(renames, c.renames) {
			t.Errorf("%s: got %q and %q, renaming %v", name, fieldNames(before), fieldNames(after), renames)
		}
	}
}

func TestVersionsThatShareAScriptShareNoRenames(t *testing.T) {
	shared := &project.Shared{}
	before, bystander := open(t, shared, "public int a;", ""), open(t, shared, "public int a;", "class K {}")
	UnifyNames(before, open(t, shared, `[FormerlySerializedAs("a")] public int b;`, ""), "")
	if got := fieldNames(bystander); !slices.Equal(got, []string{"a"}) {
		t.Errorf("got %q", got)
	}
}
