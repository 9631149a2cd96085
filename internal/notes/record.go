package notes

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/markup"
	"github.com/unity2data/unity2data/internal/readable"
	"github.com/unity2data/unity2data/internal/table"
	"github.com/unity2data/unity2data/internal/value"
)

// record traces one record. The first of a table also carries what they all
// share, which is each field's meaning and formula.
func (c *chapter) record(r *table.Record, first bool) {
	s := newSources(r)
	c.paragraph("### %s", markup.Text(r.Name))
	where := "in " + place(r.Source, r.Object.Line)
	if r.Object.Node != "" {
		where = "on " + markup.Code(r.Object.Node) + " " + where
	}
	text := fmt.Sprintf("The %s %s, with the id %s.", markup.Code(r.Object.Type), where, markup.Code(r.ID))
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

func (c *chapter) sourceFiles(s *sources) {
	rows := make([][]string, len(s.files))
	for i, file := range s.files {
		id, _ := c.project.GUIDOf(file)
		rows[i] = []string{markup.Code(file), markup.Code(id)}
	}
	c.table([]string{"Source", "GUID"}, rows)
}

func (c *chapter) workedInFull(r *table.Record, s *sources) {
	for i := range c.Columns {
		column, cell := &c.Columns[i], &r.Cells[i]
		if c.stated[i] || !c.varies(i) && cell.Unresolved() != "" {
			continue
		}
		heading := fmt.Sprintf("- **%s**: %s. %s", markup.Code(column.Name), c.value(r, i), prose(column.Doc))
		c.WriteString(strings.TrimSpace(heading) + "\n")
		c.working(&cell.Trace, cell.Value, s)
		if reason := cell.Unresolved(); reason != "" {
			c.WriteString("  - " + markup.Text(reason) + "\n")
		}
	}
	c.WriteByte('\n')
	if len(r.Variables) == 0 {
		return
	}
	c.paragraph("The formulas use these names:")
	for i := range r.Variables {
		v := &r.Variables[i]
		fmt.Fprintf(c, "- %s: %s.\n", markup.Code(v.Name), c.variable(v.Value, s))
		c.working(&v.Trace, v.Value, s)
	}
	c.WriteByte('\n')
}

// variable names an object by its type too, since a file's components all have its name.
func (c *chapter) variable(v value.Value, s *sources) string {
	if v.Kind() == value.Ref && slices.Contains(s.files, v.Target().Path) {
		if o := c.objectAt(v.Target().Path, v.Target().ID); o != nil {
			return "the " + markup.Code(o.Type()) + " in " + quantity(v, "")
		}
	}
	return quantity(v, "")
}

// working writes a formula, the same with its numbers, and where they came from.
func (c *chapter) working(trace *table.Trace, v value.Value, s *sources) {
	var parts []string
	if trace.Formula != "" {
		formula := markup.Code(strings.Join(strings.Fields(trace.Formula), " "))
		if filled := arithmetic(trace, v); filled != "" {
			formula += " = " + filled
		}
		parts = append(parts, formula)
	}
	if evidence := s.evidence(trace); evidence != table.StatedByRecipe {
		parts = append(parts, "from "+evidence)
	} else if v.Kind() != value.Ref && v.Kind() != value.Unknown { // these come of a search, which reads no field
		parts = append(parts, evidence)
	}
	for _, part := range parts {
		c.WriteString("  - " + part + "\n")
	}
}

// arithmetic returns the filled-in formula, unless it only repeats the formula or its value.
func arithmetic(trace *table.Trace, v value.Value) string {
	formula := strings.Join(strings.Fields(trace.Formula), " ")
	if slices.Contains([]string{formula, v.String(), readable.Value(v)}, trace.Filled) || v.Kind() == value.Unknown {
		return ""
	}
	return markup.Code(trace.Filled)
}

func (c *chapter) workedBriefly(r *table.Record, s *sources) {
	var rows [][]string
	for i := range c.Columns {
		if cell := &r.Cells[i]; !c.stated[i] && cell.Unresolved() == "" {
			rows = append(rows, []string{markup.Code(c.Columns[i].Name), c.value(r, i), arithmetic(&cell.Trace, cell.Value), s.evidence(&cell.Trace)})
		} else if !c.stated[i] && c.varies(i) {
			rows = append(rows, []string{markup.Code(c.Columns[i].Name), c.value(r, i), "", markup.Text(cell.Unresolved())})
		}
	}
	c.table([]string{"Field", "Value", "Worked out", "Evidence"}, rows)
}

// sources are the files that a record's values come from.
type sources struct {
	record *table.Record
	files  []string       // the record's own first
	bases  map[string]int // how many of files have each base name
}

func newSources(r *table.Record) *sources {
	s := &sources{record: r, files: []string{r.Source}, bases: map[string]int{path.Base(r.Source): 1}}
	seen := map[string]bool{"": true, r.Source: true}
	for in := range r.AllReads() {
		for _, file := range []string{in.Object.Path, in.Origin.File} {
			if !seen[file] {
				seen[file], s.files = true, append(s.files, file)
				s.bases[path.Base(file)]++
			}
		}
	}
	slices.Sort(s.files[1:])
	return s
}

// evidence names each input with its value, file and line. The references that
// only lead to a number are left out, where there are numbers.
func (s *sources) evidence(trace *table.Trace) string {
	inputs := slices.DeleteFunc(slices.Clone(trace.Inputs), func(in table.Input) bool { return in.Value.Kind() == value.Ref })
	if len(inputs) == 0 {
		inputs = trace.Inputs
	}
	if len(inputs) == 0 {
		return table.StatedByRecipe
	}
	items := make([]string, len(inputs))
	for i := range min(len(inputs), inputsInline) {
		items[i] = s.input(&inputs[i])
	}
	return readable.List(items, inputsInline)
}

func (s *sources) input(in *table.Input) string {
	text := markup.Code(in.Field) + " " + quantity(in.Value, "")
	if own := s.record.Object; in.Object.Node != "" && (in.Object.Node != own.Node || in.Object.Path != own.Path) {
		text += " on " + markup.Text(path.Base(in.Object.Node))
	}
	file := cmp.Or(in.Origin.File, in.Object.Path)
	if s.bases[path.Base(file)] == 1 {
		file = path.Base(file)
	}
	where := place(file, in.Origin.Line)
	if via := readable.Via(in.Origin.Via); via != "" {
		where += ", " + via
	}
	return text + " (" + where + ")"
}
