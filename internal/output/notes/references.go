package notes

import (
	"slices"

	"github.com/unity2data/unity2data/guid"
	"github.com/unity2data/unity2data/internal/base/markdown"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout/describe"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// recordHolders returns, for each file that records come from, the first table that has one.
func recordHolders(tables []*table.Table) map[string]string {
	holders := map[string]string{}
	for _, t := range slices.Backward(tables) {
		for i := range t.Records {
			holders[t.Records[i].Source] = t.Name
		}
	}
	return holders
}

// objectKey is an object, or with no id a GameObject and all its components.
type objectKey struct {
	path, node string
	id         int64
}

func objectKeyOf(path, node string, id int64) objectKey {
	if node != "" {
		id = 0
	}
	return objectKey{path, node, id}
}

// unfollowed lists the references of a record's objects that lead to something
// that no formula read. They are the loose ends of a port.
func (c *chapter) unfollowed(r *table.Record) {
	visited := map[objectKey]bool{objectKeyOf(r.Source, r.Object.Node, r.Object.ID): true}
	for in := range r.AllReads() {
		visited[objectKeyOf(in.Object.Path, in.Object.Node, in.Object.ID)] = true
	}
	var rows [][]string
	for _, o := range c.objectsOf(r) {
		o.Fields().Find(value.Ref, func(field string, ref value.Value) {
			if to := ref.Target(); !visited[objectKeyOf(to.Path, to.Node, to.ID)] && !guid.IsBuiltin(to.GUID) {
				target, id := markdown.Code(describe.Target(to)), markdown.Code(to.GUID)
				if to.Path == r.Source && to.Node != "" {
					target, id = markdown.Code(to.Node)+", in the record's own file", ""
				}
				rows = append(rows, []string{markdown.Code(o.Type() + "." + field), target, id, c.remark(r, ref)})
			}
		})
	}
	if len(rows) > 0 {
		c.paragraph("No formula of this record looks inside these direct references:")
		c.table([]string{"Reference", "Points at", "GUID", "Remark"}, rows)
	}
}

// objectsOf returns the record's object, the other components beside it, and the objects that its formulas read.
func (c *chapter) objectsOf(r *table.Record) []*project.Object {
	var objects []*project.Object
	seen := map[objectKey]bool{}
	add := func(path string, id int64) {
		if key := (objectKey{path: path, id: id}); path != "" && !seen[key] && len(objects) < listedRows {
			seen[key] = true
			if o := c.objectAt(path, id); o != nil {
				objects = append(objects, o)
			}
		}
	}
	if add(r.Source, r.Object.ID); len(objects) > 0 {
		for _, component := range objects[0].Components() {
			add(r.Source, component.ID())
		}
	}
	for in := range r.AllReads() {
		add(in.Object.Path, in.Object.ID)
	}
	return objects
}

// objectAt returns an object of a file that the recipe has already read, or nil.
func (c *chapter) objectAt(path string, id int64) *project.Object {
	o, _ := c.project.Follow(&value.Target{Path: path, ID: id}) // the recipe has reported why there is none
	return o
}

// remark says where else in the export a reference's target shows up.
func (c *chapter) remark(r *table.Record, ref value.Value) string {
	var remarks []string
	for i := range r.Cells {
		if value.Equal(r.Cells[i].Value, ref) {
			remarks = append(remarks, "exported as "+markdown.Code(c.Columns[i].Name))
			break
		}
	}
	if path := ref.Target().Path; path != r.Source && c.holders[path] != "" {
		remarks = append(remarks, "has a record in "+markdown.Code(c.holders[path]))
	}
	return describe.List(remarks, len(remarks))
}
