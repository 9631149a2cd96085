package cli

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/base/pathname"
	"github.com/unity2data/unity2data/internal/compute/lookup"
	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/inspect/refs"
	"github.com/unity2data/unity2data/internal/inspect/show"
	"github.com/unity2data/unity2data/internal/source"
	ut "github.com/unity2data/unity2data/internal/test/unitytest"
)

// readCounter counts the reads of each prefab and asset.
type readCounter struct {
	fstest.MapFS
	mu    sync.Mutex
	reads map[string]int
}

func (c *readCounter) ReadFile(name string) ([]byte, error) {
	if pathname.HoldsYAML(name) {
		c.mu.Lock()
		c.reads[strings.TrimPrefix(name, "Assets/")]++
		c.mu.Unlock()
	}
	return fs.ReadFile(c.MapFS, name)
}

const crates = 50

// openCrowded opens a project of a gun, its variant and its ammo, among many crates.
func openCrowded(t *testing.T) (*workspace.Workspace, map[string]int) {
	t.Helper()
	files := ut.Files{
		"Assets/Gun.cs":   "class Gun : MonoBehaviour { public Ammo ammo; }",
		"Assets/Ammo.cs":  "class Ammo : ScriptableObject { public int damage; }",
		"Assets/Crate.cs": "class Crate : MonoBehaviour { public int size; }",
		"Assets/Gun.prefab": ut.File(ut.Node(10, "Gun", 0),
			ut.Script(12, 10, "Assets/Gun.cs", "ammo: "+ut.Ref("Assets/Shell.asset", 11400000))),
		"Assets/Big.prefab":  ut.File(ut.Instance{ID: 500, Source: "Assets/Gun.prefab"}.Document()),
		"Assets/Shell.asset": ut.File(ut.Script(11400000, 0, "Assets/Ammo.cs", "damage: 7")),
		"unity2data.yaml": "version: 1\ntables:\n  guns: {each: Gun, fields: {damage: self.ammo.damage}}\n" +
			"  crates: {each: Crate, fields: {size: self.size}}\n",
	}
	for i := range crates {
		files[fmt.Sprintf("Assets/Crate%d.prefab", i)] = ut.File(ut.Node(10, "Crate", 0), ut.Script(12, 10, "Assets/Crate.cs", "size: 1"))
	}
	counter := &readCounter{MapFS: files.FS(), reads: map[string]int{}}
	w, err := workspace.Open(func(options source.Options) (*source.Tree, error) { return source.FromFS(counter, options) }, workspace.Flags{})
	if err != nil {
		t.Fatal(err)
	}
	return w, counter.reads
}

func TestShowReadsOnlyWhatItNeeds(t *testing.T) {
	w, reads := openCrowded(t)
	name, err := lookup.Asset(w.Project, "big", pathname.HoldsYAML)
	if err != nil {
		t.Fatal(err)
	}
	asset, err := w.Project.Asset(name)
	if err != nil {
		t.Fatal(err)
	}
	if err := show.WriteText(io.Discard, asset, show.View{}); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]string{"Big.prefab", "Gun.prefab", "Shell.asset"}, slices.Sorted(maps.Keys(reads))); diff != "" {
		t.Error(diff)
	}
}

// A text search reads a file once. Resolving it would be a second read.
func wantCratesOnlySearched(t *testing.T, reads map[string]int) {
	t.Helper()
	for i := range crates {
		if name := fmt.Sprintf("Crate%d.prefab", i); reads[name] > 1 {
			t.Errorf("%s was read %d times", name, reads[name])
		}
	}
	if reads["Gun.prefab"] < 2 {
		t.Errorf("Gun.prefab was resolved in %d reads, so the count proves nothing", reads["Gun.prefab"])
	}
}

func TestExplainResolvesOnlyItsTable(t *testing.T) {
	w, reads := openCrowded(t)
	found, _, err := computeRecord(w, "guns/Big.prefab")
	if err != nil || found.Record.Cells[0].Value.Int() != 7 {
		t.Fatalf("got %v, %v", found.Record, err)
	}
	wantCratesOnlySearched(t, reads)
}

func TestRefsResolvesOnlyTheUsers(t *testing.T) {
	w, reads := openCrowded(t)
	if usage := refs.UsageOf(w.Project, "Assets/Shell.asset", ut.GUID("Assets/Shell.asset")); len(usage.UsedBy) != 1 {
		t.Fatalf("used by %v", usage.UsedBy)
	}
	wantCratesOnlySearched(t, reads)
}
