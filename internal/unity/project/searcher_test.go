package project_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func fixtures(t *testing.T) []string {
	t.Helper()
	return append(unitytest.Projects(t, "../../../fixtures/cases/*"), unitytest.Projects(t, "../../../fixtures/*/project")...)
}

func openFixture(t *testing.T, dir string) *project.Project {
	t.Helper()
	tree, err := source.Open(dir, source.Options{})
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

func searchResult(found []*project.Object, gaps []project.Gap) string {
	text := ""
	for _, o := range found {
		text += fmt.Sprintln(o.Asset().Path, o.ID())
	}
	for _, gap := range gaps {
		text += fmt.Sprintln(gap.Path, gap.Why.Text)
	}
	return text
}

func TestSearcherFindsWhatObjectsDoes(t *testing.T) {
	for _, dir := range fixtures(t) {
		p := openFixture(t, dir)
		classes := []string{"Transform", "MonoBehaviour", "ScriptableObject", "Absent"}
		for guid, class := range p.ScriptClasses() {
			classes = append(append(classes, guid, class.Name, class.FullName), class.Ancestors...)
		}
		slices.Sort(classes)
		// The second leaves out prefabs that the others are made of.
		for _, in := range []func(string) bool{func(string) bool { return true }, func(path string) bool { return len(path)%2 == 0 }} {
			searcher := p.NewSearcher(in)
			for _, class := range slices.Compact(slices.Clone(classes)) {
				if got, want := searchResult(searcher.Objects(class)), searchResult(p.Objects(class, in)); got != want {
					t.Errorf("%s: %s: got\n%swant\n%s", dir, class, got, want)
				}
			}
		}
	}
}

func TestUsesOfEachIsUses(t *testing.T) {
	for _, dir := range fixtures(t) {
		skimmed, read := openFixture(t, dir), openFixture(t, dir)
		for i, got := range skimmed.UsesOfEach(read.Paths()) {
			if want, _ := read.Uses(read.Paths()[i]); !slices.Equal(got, want) {
				t.Errorf("%s: %s: got %q, want %q", dir, read.Paths()[i], got, want)
			}
		}
	}
}
