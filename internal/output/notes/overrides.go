package notes

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/markdown"
	"github.com/unity2data/unity2data/internal/compute/table"
)

func isOverridden(r *table.Record, column string) bool {
	return slices.ContainsFunc(r.Overrides, func(o table.Override) bool { return slices.Contains(o.Fields, column) })
}

// overrides lists what scenes replace, and the record of each instance that the table has too.
func (c *chapter) overrides() {
	instances := map[objectKey]string{}
	for r := range c.Records {
		record := &c.Records[r]
		instances[objectKey{path: record.Source, node: record.Object.Node}] = recordName(record)
	}
	var rows [][]string
	untabulated := false
	for r := range c.Records {
		for _, o := range c.Records[r].Overrides {
			own := instances[objectKey{path: o.Scene, node: o.Node}]
			untabulated = untabulated || own == ""
			rows = append(rows, []string{
				recordName(&c.Records[r]), markdown.Code(o.Input.Field),
				quantity(o.Input.Value, "") + " at " + place(o.Input.Origin.File, o.Input.Origin.Line),
				"**" + quantity(o.Value, "") + "** at " + place(o.Scene, o.Line), markdown.Code(o.Node), own, codeList(o.Fields),
			})
		}
	}
	if len(rows) == 0 {
		return
	}
	advice := "Each has a record of its own in this table, which is the one to port."
	if untabulated {
		advice = "To tabulate those, name the scene in the `in` of " + markdown.Code(c.Name) + " and set `nested: true`."
	}
	c.paragraph("### Overridden in scenes")
	c.paragraph("These records have what the prefabs store, which the game may never use: their instances have values "+
		"that exist only in the scene. %s", advice)
	c.table([]string{"Record", "Stored field", "In the prefab", "In the scene", "Instance", "Its record", "Affects"}, rows)
}
