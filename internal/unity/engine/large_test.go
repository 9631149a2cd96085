package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/source"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
	"github.com/unity2data/unity2data/internal/unity/project"
)

func TestReadersShareOnlyTheLastFewLargeObjects(t *testing.T) {
	const small, first = 100, 1
	documents := []string{u.Script(small, 0, "Assets/Table.cs", "rows:\n- 1")}
	for id := range int64(mostLargeKept + 1) {
		documents = append(documents, u.Script(first+id, 0, "Assets/Table.cs", "rows:"+strings.Repeat(fmt.Sprint("\n- ", id), leastLargeItems)))
	}
	tree, err := source.FromFS(u.Files{"Assets/Tables.asset": u.File(documents...)}.FS(), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.Open(tree, project.Options{})
	if err != nil {
		t.Fatal(err)
	}
	asset, err := p.Asset("Assets/Tables.asset")
	if err != nil {
		t.Fatal(err)
	}
	index := NewIndex(p, nil)
	read := func(id int64) *Object {
		o := index.NewOutputReader().Object(asset.Object(id))
		o.Stored()
		return o
	}
	if once := read(small); once == read(small) {
		t.Error("a small object was kept")
	}
	large := read(first)
	if large != read(first) {
		t.Error("a large object was decoded twice")
	}
	for id := range int64(mostLargeKept) {
		read(first + 1 + id)
	}
	if large == read(first) {
		t.Errorf("more than %d were kept", mostLargeKept)
	}
}
