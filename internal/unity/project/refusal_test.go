package project_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/parallel"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
)

func refusalOf(err error) string {
	d, ok := errors.AsType[diag.Diagnostic](err)
	if !ok {
		return "read"
	}
	return fmt.Sprint(d.Severity, " ", d.Code)
}

func upTo(text, end string) string {
	before, _, _ := strings.Cut(text, end)
	return before
}

func TestRefusals(t *testing.T) {
	root := u.Node(1, "Gun", 0)
	tower := root
	for i := range int64(1001) {
		tower += u.Node(10+2*i, "Link", max(2, (9+2*i)*min(i, 1)))
	}
	tests := map[string]struct{ text, want string }{
		"plain text":              {"name: x\n", "error malformed-asset"},
		"cut after a GameObject":  {u.File(upTo(root, "--- !u!4")), "error truncated-asset"},
		"cut inside a Transform":  {u.File(upTo(root, "  m_Father")), "error truncated-asset"},
		"cut before the root":     {u.File(u.Node(4, "Child", 2)), "error truncated-asset"},
		"cut inside a number":     {strings.TrimSuffix(u.File(root, u.Script(3, 1, gunScript, "a: 1")), "\n"), "error truncated-asset"},
		"cut after a type name":   {u.File(root, "--- !u!65 &3\nBoxCollider:\n"), "error truncated-asset"},
		"cut before the source":   {upTo(variant(), "{fileID: 100100000"), "error truncated-asset"},
		"older than a field":      {u.File(root, u.Script(3, 1, gunScript, "a: 1")), "read"},
		"no final line break":     {strings.TrimSuffix(u.File(root, u.Script(3, 1, gunScript, "a: 1", "b: 2")), "\n"), "read"},
		"two objects with one id": {u.File(root, u.Script(2, 1, gunScript)), "error malformed-asset"},
		"one object twice":        {u.File(root, root), "read"},
		"parents in a cycle":      {u.File(root, u.Node(4, "A", 7), u.Node(6, "B", 5)), "error malformed-asset"},
		"deep hierarchy":          {u.File(tower), "error limit-exceeded"},
		"variant of itself":       {u.File(u.Instance{ID: 9, Source: outer}.Document()), "error prefab-cycle"},
		"huge array":              {variant("a.Array.size=1000001"), "error limit-exceeded"},
		"absurd array":            {variant("a.Array.size=" + strings.Repeat("9", 30)), "error limit-exceeded"},
	}
	for name, c := range tests {
		files := gunProject("public int a, b;")
		files[outer] = c.text
		_, err := open(t, files).Asset(outer)
		expect(t, name, refusalOf(err), c.want)
	}
}

// A cut in mid-line is refused wherever it costs a field. Only the digits of the very last value can go unnoticed.
func TestCutInsideNestedValues(t *testing.T) {
	const members = "[Serializable] public class D { public int n = 1; public float m = 2; } [SerializeReference] public D main; public D[] all;"
	const entry = "type: {class: Gun/D, ns: , asm: A}\n    data:\n      n: 7\n      m: 8"
	for _, ending := range []string{
		"main: {rid: -2}\nall:\n- n: 3\n  m: 4",
		"main: {rid: 5}\nall: []\nreferences:\n  version: 2\n  RefIds:\n  - rid: 5\n    " + entry,
		"main: {id: 0}\nall: []\nreferences:\n  version: 1\n  00000000:\n    " + entry,
	} {
		files := gunProject(members, ending)
		whole := strings.TrimSuffix(files[gunPrefab], "\n")
		for end := max(strings.Index(whole, "- n: "), strings.Index(whole, "RefIds"), strings.Index(whole, "00000000:")) + 2; end <= len(whole); end++ {
			if whole[end-1] == '\n' {
				continue
			}
			want := "error truncated-asset"
			if end == len(whole) {
				want = "read"
			}
			files[gunPrefab] = whole[:end]
			_, err := open(t, files).Asset(gunPrefab)
			expect(t, "cut after "+whole[end-12:end], refusalOf(err), want)
		}
	}
}

func TestAWholeFileWithNoFinalLineBreak(t *testing.T) {
	const members = "public GameObject boss; public bool on; public string text; public int count; public int added = 5;"
	for _, test := range []struct{ ending, sibling, want string }{
		{"boss: {fileID: 0}", "", "read"},
		{"on: 1", "", "read"},
		{`text: "a b"`, "", "read"},
		{"count: 3", "", "error truncated-asset"},
		{"text: a", "", "error truncated-asset"},
		{"count: 3", "count: 40", "read"},
		{"count: 3", "count: 40\nadded: 1", "error truncated-asset"},
	} {
		files := gunProject(members, test.ending)
		files[gunPrefab] = strings.TrimSuffix(files[gunPrefab], "\n")
		if test.sibling != "" {
			files[outer] = gunProject(members, test.sibling)[gunPrefab]
		}
		_, err := open(t, files).Asset(gunPrefab)
		expect(t, test.ending+" beside "+test.sibling, refusalOf(err), test.want)
	}
}

func levelPath(level int) string { return fmt.Sprintf("Assets/L%d.prefab", level) }

func TestCycleRefusesOnlyItsMembers(t *testing.T) {
	files := u.Files{levelPath(9): u.File(u.Node(1, "User", 0), u.Instance{ID: 100, Source: levelPath(0), Parent: 2}.Document())}
	for level := range 3 {
		files[levelPath(level)] = u.File(u.Instance{ID: 100, Source: levelPath((level + 1) % 3)}.Document())
	}
	for range 50 { // the verdict must not depend on which goroutine gets there first
		p := open(t, files)
		got := parallel.Map(p.Paths(), func(path string) string {
			_, err := p.Asset(path)
			return refusalOf(err)
		})
		expect(t, "verdicts", strings.Join(got, ", "), "error prefab-cycle, error prefab-cycle, error prefab-cycle, read")
	}
}

func TestDoublingPrefabsAreRefusedUnexpanded(t *testing.T) {
	files := u.Files{levelPath(0): u.File(u.Node(1, "Leaf", 0))}
	for level := 1; level <= 40; level++ {
		files[levelPath(level)] = u.File(u.Node(1, "Fork", 0),
			u.Instance{ID: 1 << (level + 4), Source: levelPath(level - 1), Parent: 2}.Document(),
			u.Instance{ID: 3 << (level + 4), Source: levelPath(level - 1), Parent: 2}.Document())
	}
	p := open(t, files)
	for _, level := range []int{40, 19} {
		_, err := p.Asset(levelPath(level))
		expect(t, levelPath(level), refusalOf(err), "error limit-exceeded")
	}
	if count := len(load(t, p, levelPath(8)).Objects); count != 1<<10-2 {
		t.Errorf("level 8 has %d objects", count)
	}
}

func TestVariantChainUpToTheLimit(t *testing.T) {
	files := gunProject("public int a, b;", "a: 0", "b: 7")
	source, id := gunPrefab, int64(3)
	for level := 1; level <= 1001; level++ {
		in := u.Instance{ID: int64(level) << 20, Source: source, Overrides: []u.Override{{Target: id, Path: "a", Value: fmt.Sprint(level)}}}
		source, id = levelPath(level), u.Derived(id, in.ID)
		files[source] = u.File(in.Document())
	}
	p := open(t, files)
	for _, level := range []int{1000, 16, 17, 1000} {
		expect(t, levelPath(level), brief(firstScript(t, load(t, p, levelPath(level))).Fields()), fmt.Sprintf("{a=%d b=7}", level))
	}
	_, err := p.Asset(levelPath(1001))
	expect(t, "past the limit", refusalOf(err), "error limit-exceeded")
}

func TestValuesThatExplodeBecomeUnknown(t *testing.T) {
	const members = `[Serializable] public class Burn { [SerializeReference] public Burn l, r; }
		[SerializeReference] public Burn main; public int fine = 1;`
	links := func(count int, both bool) u.Files {
		entries := make([]string, count)
		for i := range count - 1 {
			if entries[i] = fmt.Sprintf("l:\n  rid: %d", i+2); both {
				entries[i] += fmt.Sprintf("\nr:\n  rid: %d", i+2)
			}
		}
		return gunProject(members, "main:\n  rid: 1", managed(entries...))
	}
	p := open(t, links(1500, false))
	expect(t, "long chain", brief(firstScript(t, load(t, p, gunPrefab)).Fields()), "{main=unknown fine=1}")
	expect(t, "long chain", codes(p), "Gun.prefab limit-exceeded")
	// Doubling is inlined while it is small, and past that each object is written once.
	for count, want := range map[int]int{3: 7, 40: 40} {
		text := brief(firstScript(t, load(t, open(t, links(count, true)), gunPrefab)).Fields())
		if got := strings.Count(text, "Burn{"); got != want || count == 40 && !strings.HasSuffix(text, `r={"$cycle": "main.l"}} fine=1}`) {
			t.Errorf("%d objects are written %d times: %s", count, got, text)
		}
	}

	files := gunProject("public Vector3[] a;")
	files[outer] = variant("a.Array.size=1000000")
	p = open(t, files)
	expect(t, "grown list", brief(firstScript(t, load(t, p, outer)).Fields()), "{a=unknown}")
	expect(t, "grown list", codes(p), "Outer.prefab limit-exceeded")
}
