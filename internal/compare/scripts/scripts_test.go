package scripts

import (
	"strings"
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

const (
	named   = "public int a;"
	renamed = `[FormerlySerializedAs("a")] public int b;`
)

// found returns the field of Gun that each name finds, or "-".
func found(p *project.Project, names ...string) string {
	var fields string
	for _, name := range names {
		if field := p.Field(p.ScriptClasses()[ut.GUID(gunFile)], name); field != nil {
			fields += field.Name
		} else {
			fields += "-"
		}
	}
	return fields
}

func label(p *project.Project) string {
	for _, names := range p.Aliases() {
		return names[0]
	}
	return ""
}

func reads(names string) func(string) bool {
	return func(member string) bool { return strings.Contains(names, member) }
}

func TestLink(t *testing.T) {
	for name, c := range map[string]struct{ before, after, reads, old, new, label string }{
		"the new name":        {named, renamed, "b", "aa", "bb", "b"},
		"a recipe behind":     {named, renamed, "a", "aa", "bb", "a"},
		"both names":          {named, renamed, "ab", "aa", "bb", "b"},
		"backwards":           {renamed, named, "", "bb", "aa", "a"},
		"the old name reused": {named, renamed + named, "b", "a-", "ab", ""},
		"no attribute":        {named, "public int b;", "b", "a-", "-b", ""},
	} {
		before, after := open(t, nil, c.before, ""), open(t, nil, c.after, "")
		Link(before, after, reads(c.reads))
		if was, is := found(before, "a", "b"), found(after, "a", "b"); was != c.old || is != c.new || label(before) != c.label || label(after) != c.label {
			t.Errorf("%s: a and b find %s and %s, labelled %q", name, was, is, label(after))
		}
	}
}

func TestLinkCarriesNamesBackAlongAHistory(t *testing.T) {
	shared := &project.Shared{}
	newer := open(t, shared, `[FormerlySerializedAs("b")] public int c;`, "")
	for _, members := range []string{renamed, renamed, named, named + "void F() {}"} {
		older := open(t, shared, members, "")
		Link(older, newer, reads("c"))
		if newer = older; found(older, "c") == "-" || label(older) != "c" {
			t.Errorf("%s: c finds %s, labelled %q", members, found(older, "c"), label(older))
		}
	}
}

func TestLinkLeavesSharedClassesAlone(t *testing.T) {
	shared := &project.Shared{}
	before, bystander := open(t, shared, named, ""), open(t, shared, named, "")
	Link(before, open(t, shared, renamed, ""), reads("b"))
	if before.Code() != bystander.Code() {
		t.Fatal("the versions share no classes")
	}
	if got := found(bystander, "a", "b"); got != "a-" {
		t.Errorf("a and b find %s", got)
	}
}
