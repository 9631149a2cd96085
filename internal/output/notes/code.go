package notes

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/markdown"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// linesQuoted is how much C# is quoted below one formula.
const linesQuoted = 12

// givens lists what the recipe put in place of members of the C#.
func (p *page) givens(e *Export) {
	users := assumptionUsers(e.Tables)
	var rows [][]string
	for _, a := range table.Givens(e.Tables) {
		rows = append(rows, []string{markdown.Code(a.Name), quantity(a.Value, a.Unit), prose(a.Doc), describe.List(users[a.Name], namedInline)})
	}
	if len(rows) > 0 {
		p.paragraph("## Given to the game's code")
		p.paragraph("The C# was run with these values in place of what only the running game knows.")
		p.table([]string{"Member", "Value", "Meaning", "Affects"}, rows)
	}
}

// quoteCode lists the lines that a formula's own calls passed a value through.
func (c *chapter) quoteCode(lines []table.CodeLine) {
	if len(lines) == 0 {
		return
	}
	c.WriteString("  - through this C#:\n")
	for _, line := range lines[:min(len(lines), linesQuoted)] {
		fmt.Fprintf(c, "    - %s (%s)\n", markdown.Code(line.Text), place(path.Base(line.File), line.Line))
	}
	if more := len(lines) - linesQuoted; more > 0 {
		fmt.Fprintf(c, "    - and %d more, which `explain` shows\n", more)
	}
}

// throughCode ends a value's evidence with its lines of C#, file by file.
func throughCode(code []table.CodeLine) string {
	var files []string
	lines := map[string][]int{}
	for _, line := range code {
		if lines[line.File] == nil {
			files = append(files, line.File)
		}
		lines[line.File] = append(lines[line.File], line.Line)
	}
	if files == nil {
		return ""
	}
	for i, file := range files {
		var numbers []string
		for _, n := range slices.Sorted(slices.Values(lines[file])) {
			numbers = append(numbers, strconv.Itoa(n))
		}
		files[i] = markdown.Code(path.Base(file) + ":" + strings.Join(numbers, ","))
	}
	return "; through " + describe.List(files, namedInline)
}
