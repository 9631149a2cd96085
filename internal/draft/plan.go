package draft

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/draft/words"
)

// plan is a recipe that has yet to be written.
type plan struct {
	weapons  *tablePlan // nil if there are none
	given    []givenEntry
	offers   []*tablePlan
	excludes []string
	prefix   classPrefix
}

type tablePlan struct {
	name       string
	comments   []string
	each, in   []string
	lists      []namedChoice // of `for`
	weapon     choice        // the `let`, where weapons are structs inside an object
	nested     bool
	where      string
	recordName choice
	columns    []column
}

type namedChoice struct {
	name    string
	formula choice
}

type column struct {
	name, typ, unit, better, doc string
	formula                      choice
	comments                     []string
}

const preamble = `# yaml-language-server: $schema=unity2data-out/schema/recipe.schema.json
# Every export holds that schema. Point the line above at yours, and an editor completes this file.
#
# Drafted by ` + "`unity2data init`" + `, and yours to edit. Stats are at level 1, with modifiers neutral.
# Above each is the C# that it comes from. What is unresolved is exported as null, with the reason.
version: 1
`

func (p *plan) yaml() []byte {
	lines := []string{preamble}
	lines = append(lines, optionLines(p.prefix, p.excludes)...)
	if len(p.given) > 0 {
		lines = append(lines, "# What neutral means where a formula calls the C#: no bonus, no crit, and the clock at zero.", "given:")
		for _, entry := range p.given {
			lines = append(lines, "  "+scalar(entry.Member)+": "+entry.Formula)
		}
		lines = append(lines, "")
	}
	if p.weapons != nil {
		lines = append(append(lines, "tables:"), indent("  ", p.weapons.lines())...)
	} else {
		lines = append(lines, "# No weapons were found: no stored object has code that fires or hurts on a timer.", "tables:")
	}
	for i, t := range p.offers {
		if lines = append(lines, ""); i == 0 {
			lines = append(lines, "  # Other data in the project. Uncomment a table to export it.", "")
		}
		lines = append(lines, indent("  # ", t.lines())...)
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}

func (t *tablePlan) lines() []string {
	body := commentLines(t.comments)
	body = append(body, sequence("each", t.each)...)
	body = append(body, sequence("in", t.in)...)
	if t.nested {
		body = append(body, "nested: true")
	}
	for i, list := range t.lists {
		if i == 0 {
			body = append(body, "for:")
		}
		body = append(body, indent("  ", formulaLines(list.name, list.formula))...)
	}
	if t.weapon != nil {
		body = append(append(body, "let:"), indent("  ", formulaLines("weapon", t.weapon))...)
	}
	if t.where != "" {
		body = append(body, formulaLines("where", always(t.where))...)
	}
	if t.recordName != nil {
		body = append(body, formulaLines("name", t.recordName)...)
	}
	body = append(body, "fields:")
	for i, c := range t.columns {
		if i > 0 && t.name == WeaponsTable {
			body = append(body, "")
		}
		body = append(body, indent("  ", c.lines())...)
	}
	return append([]string{scalar(t.name) + ":"}, indent("  ", body)...)
}

func (c column) lines() []string {
	body := formulaLines("value", c.formula)
	reason, isUnresolved := c.formula.reason()
	if isUnresolved {
		body = []string{"unresolved: " + scalar(reason)}
	}
	described := false
	for _, key := range [][2]string{{"type", c.typ}, {"unit", c.unit}, {"better", c.better}, {"doc", c.doc}} {
		if key[1] != "" {
			body, described = append(body, key[0]+": "+scalar(key[1])), true
		}
	}
	if !described && !isUnresolved {
		return append(commentLines(c.comments), formulaLines(scalar(c.name), c.formula)...)
	}
	return append(append(commentLines(c.comments), scalar(c.name)+":"), indent("  ", body)...)
}

func sequence(key string, items []string) []string {
	if len(items) == 1 {
		return []string{key + ": " + scalar(items[0])}
	}
	var lines []string
	for _, item := range items {
		if lines == nil {
			lines = []string{key + ":"}
		}
		lines = append(lines, "  - "+scalar(item))
	}
	return lines
}

// formulaLines gives a long choice a line for each branch. Formulas hold names
// only as escaped text, so they are safe in a block.
func formulaLines(key string, formula choice) []string {
	const width = 80
	if len(formula) == 1 || len(formula.String()) <= width {
		return []string{key + ": " + scalar(formula.String())}
	}
	return append([]string{key + ": >-"}, indent("  ", formula.lines())...)
}

var plainScalar = regexp.MustCompile(`^[A-Za-z0-9_(][A-Za-z0-9_ .,()\[\]"=!<>/*+?'-]*$`)

// scalar writes text so that YAML reads it back unchanged.
func scalar(text string) string {
	const keywords words.Set = "null true false"
	switch {
	case plainScalar.MatchString(text) && !strings.HasSuffix(text, " ") && !keywords.Has(strings.ToLower(text)):
		return text
	case printable(text) == text:
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	default:
		return strconv.Quote(strings.ToValidUTF8(text, "\uFFFD"))
	}
}

// printable blanks whatever could end a comment or that YAML refuses.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !strconv.IsPrint(r) {
			return ' '
		}
		return r
	}, text)
}

func commentLines(comments []string) []string {
	lines := make([]string, len(comments))
	for i, comment := range comments {
		lines[i] = strings.TrimSpace("# " + printable(comment))
	}
	return lines
}

func indent(prefix string, lines []string) []string {
	indented := make([]string, len(lines))
	for i, line := range lines {
		if line != "" {
			indented[i] = prefix + line
		}
	}
	return indented
}
