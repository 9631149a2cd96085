package project_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	u "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

const partPrefab = "Assets/Part.prefab"

// drawDocuments draws a prefab: a random tree of GameObjects, scripts that point
// at one another, and instances of a second prefab.
func drawDocuments(t *rapid.T) []string {
	ids := rapid.SliceOfNDistinct(rapid.Int64Range(-1<<58, 1<<58).Filter(func(id int64) bool { return id != 0 }), 1, 8, rapid.ID).Draw(t, "ids")
	var documents []string
	for i := range ids {
		id, parent := 8*ids[i], int64(0)
		if i > 0 {
			parent = 8*rapid.SampledFrom(ids[:i]).Draw(t, "parent") + 1
		}
		node := u.Node(id, fmt.Sprint("N", i), parent)
		cut := strings.Index(node, "--- !u!4")
		documents = append(documents, node[:cut], node[cut:], u.Script(id+2, id, gunScript,
			fmt.Sprint("a: ", rapid.Int32().Draw(t, "a")), fmt.Sprintf("to: {fileID: %d}", 8*rapid.SampledFrom(ids).Draw(t, "to"))))
		if rapid.Bool().Draw(t, "nests") {
			documents = append(documents, u.Instance{ID: id + 4, Source: partPrefab, Parent: id + 1,
				Overrides: []u.Override{{Target: 1<<62 + 2, Path: "to", Value: fmt.Sprintf("{fileID: %d}", id)}}}.Document())
		}
	}
	return documents
}

func projectWith(documents []string) u.Files {
	files := gunProject("public int a; public GameObject to;")
	files[gunPrefab] = u.File(documents...)
	files[partPrefab] = u.File(u.Node(1<<62, "Part", 0), u.Script(1<<62+2, 1<<62, gunScript, "a: 1"))
	return files
}

// contents describes an asset without naming it or, unless asked, its ids.
func contents(asset *project.Asset, withIDs bool) string {
	var text strings.Builder
	for _, o := range asset.Objects {
		fmt.Fprintln(&text, o.Node(), o.Type(), strings.ReplaceAll(brief(o.Fields()), asset.Path, "self"), brief(o.Stale()))
		if withIDs {
			fmt.Fprintln(&text, o.ID())
		}
	}
	return text.String()
}

func TestInstanceWithNoOverridesEqualsItsSource(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		files := projectWith(drawDocuments(t))
		files[outer] = u.File(u.Instance{ID: rapid.Int64Min(1).Draw(t, "instance"), Source: gunPrefab}.Document())
		p := open(t, files)
		if source, copied := contents(load(t, p, gunPrefab), false), contents(load(t, p, outer), false); source != copied {
			t.Fatalf("source:\n%s\ninstance:\n%s", source, copied)
		}
	})
}

func TestDocumentOrderChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		documents := drawDocuments(t)
		before := contents(load(t, open(t, projectWith(documents)), gunPrefab), true)
		after := contents(load(t, open(t, projectWith(rapid.Permutation(documents).Draw(t, "order"))), gunPrefab), true)
		if before != after {
			t.Fatalf("in order:\n%s\nshuffled:\n%s", before, after)
		}
	})
}

// FuzzResolve wants no panic from any pair of a prefab and a file that uses it,
// and unique ids in whatever is accepted.
func FuzzResolve(f *testing.F) {
	in := u.Instance{ID: 100, Source: gunPrefab, Parent: 11, Extra: "m_RemovedGameObjects:\n- " + u.Ref(gunPrefab, 4) +
		"\nm_AddedGameObjects:\n- insertIndex: 0\n  addedObject: {fileID: 21}"}
	base := u.File(u.Node(1, "Gun", 0), u.Node(4, "Tip", 2), u.Script(3, 1, gunScript, "a: 01000000", "to: {fileID: 4}", "main:\n  rid: 1", managed("heat: 1")))
	f.Add(base, variant("a.Array.size=2", "a.Array.data[1]=4", "managedReferences[1].heat=2", "m_Script="+u.Null))
	f.Add(base, u.File(u.Node(10, "Hero", 0), in.Document(), in.Stub(9, "Transform", 2), in.Stub(8, "GameObject", 1), u.Node(20, "Added", 9), u.Script(22, 8, gunScript)))
	f.Add("", u.File(u.Node(10, "Hero", 0), in.Document(), in.Stub(9, "Transform", 2), in.Stub(8, "GameObject", 1), u.Node(20, "Added", 9)))
	f.Fuzz(func(t *testing.T, base, user string) {
		files := gunProject(effects + "public int[] a; public GameObject to;")
		files[gunPrefab], files[outer], files["Assets/S.unity"] = base, user, user
		files["Assets/Top.prefab"] = u.File(u.Instance{ID: 1 << 30, Source: outer}.Document())
		p := open(t, files)
		guns, _ := p.Objects("Gun", func(string) bool { return true })
		for _, gun := range guns {
			p.SceneOverrides(gun)
		}
		for _, path := range p.Paths() {
			asset, err := p.Asset(path)
			if err != nil {
				continue
			}
			contents(asset, true)
			for _, o := range asset.Objects {
				if asset.Object(o.ID()) != o {
					t.Errorf("%s: the id %d names another object", path, o.ID())
				}
			}
		}
	})
}
