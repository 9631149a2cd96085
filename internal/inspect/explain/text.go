package explain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// valueWidth bounds a struct or list, whose parts have lines of their own where they matter.
const valueWidth = 80

// Text returns the explanation as trees for a terminal.
func (e *Explanation) Text() string {
	p := &printer{}
	heading := e.Table + "/" + e.Record
	if o := e.Object; o != nil {
		heading += ": " + o.Type + on(o.Node) + " in " + o.Path
	}
	p.line(heading)
	for _, field := range e.Fields {
		p.line("")
		p.node(field, "", "")
	}
	return p.String()
}

func on(node string) string {
	if node == "" {
		return ""
	}
	return " on " + node
}

type printer struct{ strings.Builder }

func (p *printer) line(text string) {
	p.WriteString(diag.Printable(strings.TrimRight(text, " ")) + "\n")
}

// node writes n after branch, and what is below it after trunk.
func (p *printer) node(n *Node, branch, trunk string) {
	if n.Role == codeRole {
		p.line(branch + n.Formula + "  # " + n.Name + ", " + diag.Position(n.File, n.Line))
		return
	}
	p.line(branch + n.heading() + "  # " + n.place())
	bar := "   "
	if len(n.From) > 0 {
		bar = "│  "
	}
	for _, detail := range n.details(branch == "") {
		p.line(trunk + bar + detail)
	}
	for i, inner := range n.From {
		if i < len(n.From)-1 {
			p.node(inner, trunk+"├─ ", trunk+"│  ")
		} else {
			p.node(inner, trunk+"└─ ", trunk+"   ")
		}
	}
}

func (n *Node) heading() string {
	name, text := n.Name, n.text
	if n.Object != nil {
		name = n.Object.Type + "." + name
	}
	if n.Role != table.FieldRole {
		text = wording.Shorten(text, valueWidth)
	}
	if n.Unit != "" && n.Unresolved == "" && n.Value.Kind() != value.None {
		text += " " + n.Unit
	}
	return name + " = " + text
}

// place says what sort of value n is, and where it is written.
func (n *Node) place() string {
	position := diag.Position(n.File, n.Line)
	switch {
	case n.Repeated && n.Role == table.FieldRole:
		return "field, see its own entry"
	case n.Repeated:
		return string(n.Role) + ", see above"
	case n.Role == table.AssumptionRole && n.Default != nil:
		return "assumed by --set, in place of " + display(*n.Default) + " at " + position
	case n.Role == table.AssumptionRole:
		return "assumed, " + position
	case n.Role != inputRole:
		return string(n.Role) + ", " + position
	}
	text := strings.TrimSuffix(cmp.Or(describe.Via(n.via), n.Via)+", "+position, ", ")
	if n.Object == nil {
		return text
	}
	if n.Object.Path != n.File {
		text += ", for " + n.Object.Path
	}
	if strings.Contains(n.Object.Node, "/") { // else it is the file's root
		text += "," + on(n.Object.Node)
	}
	return text
}

func (n *Node) details(isRoot bool) []string {
	var lines []string
	for _, step := range []string{n.Formula, n.Filled} {
		if step != "" && step != n.text && !slices.Contains(lines, "= "+step) {
			lines = append(lines, "= "+step)
		}
	}
	if n.Unresolved != "" {
		passedOn := n.Repeated || slices.ContainsFunc(n.From, func(inner *Node) bool { return inner.Unresolved == n.Unresolved })
		if isRoot || !passedOn {
			lines = append(lines, "because: "+n.Unresolved)
		}
	}
	for _, o := range n.Overrides {
		lines = append(lines, "but a scene sets "+o.Field+" to "+display(o.Value)+on(o.Node)+"  # "+diag.Position(o.File, o.Line))
	}
	return lines
}
