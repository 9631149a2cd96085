package notes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/markdown"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// record traces one record. The first of a table also carries what they all
// share, which is each field's meaning and formula.
func (c *chapter) record(r *table.Record, first bool) {
	s := newSources(r)
	c.paragraph("### %s", recordName(r))
	where := "in " + place(r.Source, r.Object.Line)
	if r.Object.Node != "" {
		where = "on " + markdown.Code(r.Object.Node) + " " + where
	}
	text := fmt.Sprintf("The %s %s, with the id %s.", markdown.Code(r.Object.Type), where, markdown.Code(r.ID))
	if first && len(c.Records) > 1 {
		text += " Each field's meaning and formula is given here, once for the table."
	}
	c.paragraph("%s", text)
	c.sourceFiles(s)
	if first {
		c.workedInFull(r, s)
	} else {
		c.workedBriefly(r, s)
	}
	c.unfollowed(r)
}

// recordName falls back on the id, for a name that Markdown would not show.
func recordName(r *table.Record) string { return cmp.Or(markdown.Text(r.Name), markdown.Code(r.ID)) }

func (c *chapter) sourceFiles(s *sources) {
	rows := make([][]string, len(s.files))
	for i, file := range s.files {
		id, _ := c.project.GUIDOf(file)
		rows[i] = []string{markdown.Code(file), markdown.Code(id)}
	}
	c.table([]string{"Source", "GUID"}, rows)
}

func (c *chapter) workedInFull(r *table.Record, s *sources) {
	for i := range c.Columns {
		column, cell := &c.Columns[i], &r.Cells[i]
		if c.stated[i] || !c.varies(i) && cell.Unresolved() != "" {
			continue
		}
		heading := fmt.Sprintf("- **%s**: %s. %s", markdown.Code(column.Name), c.value(r, i), prose(column.Doc))
		c.WriteString(strings.TrimSpace(heading) + "\n")
		c.working(&cell.Trace, cell.Value, s)
		if reason := cell.Unresolved(); reason != "" {
			c.WriteString("  - " + markdown.Text(reason) + "\n")
		}
	}
	c.WriteByte('\n')
	if len(r.Variables) == 0 {
		return
	}
	c.paragraph("The formulas use these names:")
	for i := range r.Variables {
		v := &r.Variables[i]
		fmt.Fprintf(c, "- %s: %s.\n", markdown.Code(v.Name), c.variable(v.Value, s))
		c.working(&v.Trace, v.Value, s)
	}
	c.WriteByte('\n')
}

// variable names an object by its type too, since a file's components all have its name.
func (c *chapter) variable(v value.Value, s *sources) string {
	if v.Kind() == value.Ref && slices.Contains(s.files, v.Target().Path) {
		if o := c.objectAt(v.Target().Path, v.Target().ID); o != nil {
			return "the " + markdown.Code(o.Type()) + " in " + quantity(v, "")
		}
	}
	return quantity(v, "")
}

// working writes a formula, the same with its numbers, and where they came from.
func (c *chapter) working(trace *table.Trace, v value.Value, s *sources) {
	var parts []string
	if trace.Formula != "" {
		formula := markdown.Code(strings.Join(strings.Fields(trace.Formula), " "))
		if filled := arithmetic(trace, v); filled != "" {
			formula += " = " + filled
		}
		parts = append(parts, formula)
	}
	if evidence := s.evidence(trace); len(trace.Inputs) > 0 {
		parts = append(parts, "from "+evidence)
	} else if v.Kind() != value.Ref && v.Kind() != value.Unknown { // these come of a search, which reads no field
		parts = append(parts, evidence)
	}
	for _, part := range parts {
		c.WriteString("  - " + part + "\n")
	}
	c.quoteCode(trace.Lines)
}

// arithmetic returns the filled-in formula, unless it only repeats the formula or its value.
func arithmetic(trace *table.Trace, v value.Value) string {
	formula := strings.Join(strings.Fields(trace.Formula), " ")
	if slices.Contains([]string{formula, v.String(), describe.Value(v)}, trace.Filled) || v.Kind() == value.Unknown {
		return ""
	}
	return markdown.Code(trace.Filled)
}

func (c *chapter) workedBriefly(r *table.Record, s *sources) {
	var rows [][]string
	for i := range c.Columns {
		if cell := &r.Cells[i]; !c.stated[i] && cell.Unresolved() == "" {
			rows = append(rows, []string{markdown.Code(c.Columns[i].Name), c.value(r, i), arithmetic(&cell.Trace, cell.Value), s.evidence(&cell.Trace) + throughCode(cell.Code)})
		} else if !c.stated[i] && c.varies(i) {
			rows = append(rows, []string{markdown.Code(c.Columns[i].Name), c.value(r, i), "", markdown.Text(cell.Unresolved())})
		}
	}
	c.table([]string{"Field", "Value", "Worked out", "Evidence"}, rows)
}
