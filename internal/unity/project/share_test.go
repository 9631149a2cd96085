package project

import (
	"io/fs"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/unity2data/unity2data/internal/source"
	"github.com/unity2data/unity2data/internal/test/unitytest"
)

// assetMetaCounter counts the reads of the metas of .asset files.
type assetMetaCounter struct {
	fs.FS
	reads atomic.Int64
}

func (c *assetMetaCounter) ReadFile(name string) ([]byte, error) {
	if strings.HasSuffix(name, ".asset.meta") {
		c.reads.Add(1)
	}
	return fs.ReadFile(c.FS, name)
}

func (c *assetMetaCounter) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(c.FS, name) }

func openVersion(t *testing.T, shared *Shared, size string) (*Project, *assetMetaCounter) {
	t.Helper()
	tree, err := source.FromFS(unitytest.Files{
		"Assets/Ammo.cs":    "class Ammo : UnityEngine.ScriptableObject { public int size; public Ammo next; }",
		"Assets/Same.asset": unitytest.File(unitytest.Script(1, 0, "Assets/Ammo.cs")),
		"Assets/Edited.asset": unitytest.File(unitytest.Script(1, 0, "Assets/Ammo.cs",
			"size: "+size, "next: "+unitytest.Ref("Assets/Same.asset", 1))),
	}.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	counter := &assetMetaCounter{FS: tree.FS}
	tree.FS = counter
	p, err := Open(tree, Options{Shared: shared})
	if err != nil {
		t.Fatal(err)
	}
	return p, counter
}

func TestVersionsShareWhatIsUnchanged(t *testing.T) {
	shared := &Shared{}
	first, _ := openVersion(t, shared, "1")
	second, _ := openVersion(t, shared, "2")
	parsedOnce := func(name string) bool {
		a, _ := first.parse(name)
		shared.Age()
		b, _ := second.parse(name)
		return a != nil && a == b
	}
	if first.Code() != second.Code() || !parsedOnce("Assets/Same.asset") || parsedOnce("Assets/Edited.asset") {
		t.Error("want the C# and Same.asset parsed once, and Edited.asset twice")
	}
	shared.Age()
	if third, _ := openVersion(t, shared, "1"); third.Code() == first.Code() {
		t.Error("what was not used for two generations is still kept")
	}
}

func TestBareFieldsReadNoOtherAssetsMeta(t *testing.T) {
	p, counter := openVersion(t, &Shared{}, "1")
	asset, err := p.Asset("Assets/Edited.asset")
	if err != nil {
		t.Fatal(err)
	}
	next, _ := asset.Objects[0].BareFields().Field("next")
	if reads := counter.reads.Load(); reads != 1 {
		t.Errorf("read %d metas of assets, want only its own", reads)
	}
	if got := p.Complete(next).Target().Path; got != "Assets/Same.asset" {
		t.Errorf("the completed reference has the path %q", got)
	}
}
