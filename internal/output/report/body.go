package report

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/parallel"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/unity/engine"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Past these a drawing shows nothing more, and a table of every object in a level would be slow.
const (
	prefabsDrawn   = 4   // of those that a record refers to
	collidersDrawn = 24  // in one drawing
	nodesSearched  = 400 // below one object
)

// body is the colliders at and below one GameObject.
type body struct {
	path      string
	colliders []collider
}

type objectID struct {
	path string
	id   int64
}

// bodyFinder measures each object once, however many records refer to it.
type bodyFinder struct {
	project  *project.Project
	selected []string // sorted
	bodies   parallel.Memo[objectID, *body]
}

// ofRecords returns, for each record, its own body and those of the prefabs that its formulas refer to.
func (f *bodyFinder) ofRecords(records []table.Record) [][]*body {
	return parallel.Map(records, func(r table.Record) []*body {
		var bodies []*body
		for _, id := range f.objectsOf(&r) {
			if b := f.bodies.Get(id, func() *body { return f.measure(id) }); b != nil && len(bodies) <= prefabsDrawn {
				bodies = append(bodies, b)
			}
		}
		return bodies
	})
}

func (f *bodyFinder) objectsOf(r *table.Record) []objectID {
	var ids []objectID
	if r.Object.Node != "" {
		ids = append(ids, objectID{r.Source, r.Object.ID})
	}
	seen := map[string]bool{r.Source: true}
	add := func(_ string, v value.Value) {
		// Reading a file that was left out could fail the run, which a drawing must not do.
		to := v.Target()
		if _, selected := slices.BinarySearch(f.selected, to.Path); selected && project.IsPrefab(to.Path) && !seen[to.Path] {
			seen[to.Path], ids = true, append(ids, objectID{to.Path, to.ID})
		}
	}
	for i := range r.Cells {
		r.Cells[i].Value.Find(value.Ref, add)
	}
	for in := range r.AllReads() {
		in.Value.Find(value.Ref, add)
	}
	return ids
}

// measure returns nil for an object with no colliders.
func (f *bodyFinder) measure(id objectID) *body {
	o, _ := f.project.Follow(&value.Target{Path: id.path, ID: id.id}) // what dangles has its diagnostic
	if o == nil || o.GameObject() == nil {
		return nil
	}
	var colliders []collider
	reader := engine.NewIndex(f.project, nil).NewOutputReader()
	nodes, complete := []*project.Object{o.GameObject()}, true
	for i := 0; i < len(nodes) && complete; i++ {
		for _, c := range nodes[i].Components() {
			if c.IsScript() || !c.Is("Collider") && !c.Is("Collider2D") {
				continue
			}
			if complete = len(colliders) < collidersDrawn; complete {
				colliders = append(colliders, colliderOf(reader, c))
			}
		}
		nodes = append(nodes, nodes[i].Children()...)
		complete = complete && (i+1 < nodesSearched || i+1 == len(nodes))
	}
	if len(colliders) == 0 {
		return nil
	}
	if !complete {
		colliders = append(colliders, collider{label: "Any others", caption: "not drawn: the prefab is too large"})
	}
	return &body{path: id.path, colliders: colliders}
}

func labelOf(c *project.Object) string {
	if c.Parent() == nil {
		return strings.Clone(c.Type())
	}
	return c.Type() + " on " + c.Name()
}
