package notes

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/base/markdown"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout"
	"github.com/unity2data/unity2data/internal/layout/describe"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// glanceColumns is how many fields fit beside the names in the list of records.
const glanceColumns = 6

// chapter is the part of the notes about one table.
type chapter struct {
	*page
	*table.Table
	project *project.Project
	holders map[string]string // see recordHolders
	// stated marks the columns that the recipe fixes alike for every record.
	stated []bool
}

func (c *chapter) write() {
	c.paragraph("## %s", markdown.Text(c.Name))
	if len(c.Records) == 0 {
		c.paragraph("%s This table searched for %s, and found no record.", prose(c.Doc), codeList(c.Each))
	} else {
		c.paragraph("%s The data is in %s.", prose(c.Doc), markdown.Code(layout.Table(c.Name)))
	}
	c.notes("### For the porter", c.Notes)
	c.overrides()
	c.gaps()
	if len(c.Records) == 0 {
		return
	}
	c.statedFields()
	c.unresolved()
	c.glance()
	for i := range min(len(c.Records), tracedRecords) {
		c.record(&c.Records[i], i == 0)
	}
	if rest := len(c.Records) - tracedRecords; rest > 0 {
		c.paragraph("### The other records")
		c.paragraph("%s has the same evidence for the remaining %d, and `unity2data explain PROJECT %s/RECORD` prints it for one.",
			markdown.Code(layout.Provenance(c.Name)), rest, c.Name)
	}
}

func codeList(names []string) string {
	spans := make([]string, len(names))
	for i, name := range names {
		spans[i] = markdown.Code(name)
	}
	return describe.List(spans, namedInline)
}

func (c *chapter) gaps() {
	if len(c.Gaps) == 0 {
		return
	}
	items := make([]string, len(c.Gaps))
	for i, gap := range c.Gaps {
		items[i] = markdown.Code(gap.Path) + ": " + markdown.Text(gap.Reason)
	}
	c.paragraph("### Where records may be missing")
	c.list(items)
}

func (c *chapter) statedFields() {
	c.stated = make([]bool, len(c.Columns))
	var rows [][]string
	for i := range c.Columns {
		column, first := &c.Columns[i], &c.Records[0].Cells[i]
		c.stated[i] = first.Unresolved() == "" && len(first.Uses) == 0 && !c.varies(i) &&
			!slices.ContainsFunc(c.Records, func(r table.Record) bool { return !r.Cells[i].Stated() })
		if c.stated[i] {
			rows = append(rows, []string{
				markdown.Code(column.Name), cellQuantity(column, first.Value), prose(column.Doc), place(c.Recipe, column.Line),
			})
		}
	}
	if len(rows) > 0 {
		c.paragraph("### Stated by the recipe")
		c.paragraph("These are the same for every record and are read from no asset, so they are only as good as the recipe.")
		c.table([]string{"Field", "Value", "Meaning", "Stated at"}, rows)
	}
}

func (c *chapter) varies(column int) bool {
	first := c.Records[0].Cells[column].Value
	return slices.ContainsFunc(c.Records, func(r table.Record) bool { return !value.Equal(r.Cells[column].Value, first) })
}

// glance lists the records beside the numbers that tell them apart.
func (c *chapter) glance() {
	if len(c.Records) < 2 {
		return
	}
	titles, columns := []string{"Record"}, []int(nil)
	for i, column := range c.Columns {
		if k := column.Type.Kind; (k == kind.Int || k == kind.Float) && len(columns) < glanceColumns && c.varies(i) {
			titles, columns = append(titles, markdown.Code(column.Name)), append(columns, i)
		}
	}
	rows := make([][]string, len(c.Records))
	for r := range min(len(rows), listedRows) {
		record := &c.Records[r]
		rows[r] = []string{recordName(record)}
		for _, i := range columns {
			rows[r] = append(rows[r], c.value(record, i))
		}
		rows[r] = append(rows[r], markdown.Code(record.Source))
	}
	c.paragraph("### The %d records at a glance", len(c.Records))
	c.table(append(titles, "Source"), rows)
}

// value returns a cell with its unit, and a warning if a scene replaces it.
func (c *chapter) value(r *table.Record, column int) string {
	text := cellQuantity(&c.Columns[column], r.Cells[column].Value)
	if isOverridden(r, c.Columns[column].Name) {
		return fmt.Sprintf("%s (a scene overrides it)", text)
	}
	return text
}
