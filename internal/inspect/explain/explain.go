// Package explain builds the tree behind a record's values: each formula with
// its numbers filled in, down to the file and line of every input.
package explain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/table"
	"github.com/unity2data/unity2data/internal/layout/describe"
)

// Explanation is the trees of some of a record's fields.
type Explanation struct {
	FormatVersion int     `json:"format_version"`
	Table         string  `json:"table"`
	ID            string  `json:"id"`
	Record        string  `json:"record"`
	Object        *Object `json:"object"`
	Fields        []*Node `json:"fields"`
}

const (
	inputRole table.Role = "input" // a value read from the project
	codeRole  table.Role = "code"  // a line of C#, whose text is the node's Formula
)

// Node is a name of the recipe, a line of C#, or an input from the project.
type Node struct {
	Role       table.Role  `json:"role"`
	Name       string      `json:"name"`
	Value      value.Value `json:"value"`
	Unit       string      `json:"unit,omitempty"`
	Unresolved string      `json:"unresolved,omitempty"`
	Formula    string      `json:"formula,omitempty"`
	Filled     string      `json:"filled,omitempty"`
	File       string      `json:"file"`
	Line       int         `json:"line"`
	// Repeated marks a name whose tree stands elsewhere in the explanation.
	Repeated bool `json:"repeated,omitempty"`
	// Default is the recipe's own value for an assumption that --set replaced.
	Default *value.Value `json:"default,omitempty"`

	Via       string          `json:"via,omitempty"` // of an input
	Object    *Object         `json:"object,omitempty"`
	Overrides []SceneOverride `json:"scene_overrides,omitempty"`

	From []*Node `json:"from,omitempty"`

	text string    // Value, for people
	via  value.Via // Via, likewise
}

// Object is the Unity object that a record or input belongs to.
type Object struct {
	Path string `json:"path"`
	GUID string `json:"guid,omitempty"`
	ID   string `json:"id"`
	Type string `json:"type"`
	Node string `json:"node,omitempty"`
}

// SceneOverride is what a scene puts in place of an input, or of a part of it.
type SceneOverride struct {
	File  string      `json:"file"`
	Line  int         `json:"line"`
	Node  string      `json:"node"`
	Field string      `json:"field"`
	Value value.Value `json:"value"`
}

type builder struct {
	table  *table.Table
	record *table.Record
	// claimed holds the names whose trees have a place already.
	claimed map[table.Use]bool
}

// Of explains the named field or variable of a record, or every field if name is empty.
func Of(t *table.Table, r *table.Record, name string) *Explanation {
	var roots []table.Use
	for _, column := range t.Columns {
		if name == "" || name == column.Name {
			roots = append(roots, table.Use{Role: table.FieldRole, Name: column.Name})
		}
	}
	if variable := r.Variable(name); variable != nil && roots == nil {
		roots = append(roots, table.Use{Role: variable.Role, Name: name})
	}
	b := &builder{table: t, record: r, claimed: map[table.Use]bool{}}
	for _, root := range roots {
		b.claimed[root] = true
	}
	e := &Explanation{FormatVersion: jsonfile.FormatVersion, Table: t.Name, ID: r.ID, Record: r.Name, Object: objectOf(r.Object)}
	for _, root := range roots {
		e.Fields = append(e.Fields, b.named(root, true))
	}
	return e
}

// UnreadableFiles returns the files whose being unreadable makes something in the explanation unknown.
func (e *Explanation) UnreadableFiles() []string {
	var files []string
	for pending := slices.Clone(e.Fields); len(pending) > 0; pending = append(pending[1:], pending[0].From...) {
		if why := pending[0].Value.Why(); why.Code == value.UnreadableFile {
			files = append(files, why.Subject)
		}
	}
	return files
}

func newNode(role table.Role, name string, v value.Value) *Node {
	return &Node{Role: role, Name: name, Value: v, Unresolved: (&table.Cell{Value: v}).Unresolved(), text: display(v)}
}

func display(v value.Value) string {
	if v.Kind() == value.String && v.Text() != "" {
		return strconv.Quote(describe.Value(v))
	}
	return describe.Value(v)
}

func (b *builder) named(use table.Use, isRoot bool) *Node {
	n, trace := b.definition(use)
	n.File, n.Line = b.table.Recipe, trace.Line
	if n.Repeated = b.claimed[use] && !isRoot && len(trace.Uses)+len(trace.Lines)+len(trace.Reads) > 0; n.Repeated {
		return n
	}
	b.claimed[use] = true
	n.Formula, n.Filled = trace.Formula, trace.Filled
	for _, inner := range trace.Uses {
		n.From = append(n.From, b.named(inner, false))
	}
	for _, line := range trace.Lines {
		if slices.ContainsFunc(trace.Reads, func(in table.Input) bool { return in.Origin.File == line.File && in.Origin.Line == line.Line }) {
			continue // a constant's own line, which its input shows
		}
		n.From = append(n.From, &Node{Role: codeRole, Name: line.Member, Formula: line.Text, File: line.File, Line: line.Line})
	}
	for _, in := range trace.Reads {
		n.From = append(n.From, b.input(in))
	}
	return n
}

func (b *builder) definition(use table.Use) (*Node, table.Trace) {
	if i := b.table.ColumnIndex(use.Name); use.Role == table.FieldRole && i >= 0 {
		column, cell := b.table.Columns[i], b.record.Cells[i]
		n := newNode(use.Role, use.Name, cell.Value)
		n.Value, n.Unit = column.Type.Exported(cell.Value), column.Unit
		if cell.Value.Kind() == value.List {
			n.text = describe.Cell(column.Type, cell.Value)
		}
		return n, cell.Trace
	}
	for _, a := range b.table.Assumptions {
		if (use.Role == table.AssumptionRole || use.Role == table.GivenRole) && a.Name == use.Name {
			n := newNode(use.Role, use.Name, a.Value)
			if n.Unit = a.Unit; !value.Equal(a.Value, a.Default) {
				n.Default = &a.Default
			}
			return n, table.Trace{Line: a.Line}
		}
	}
	if variable := b.record.Variable(use.Name); variable != nil {
		return newNode(use.Role, use.Name, variable.Value), variable.Trace
	}
	return newNode(use.Role, use.Name, value.OfUnknown(value.Unspecified, "", "the table keeps no trace of it")), table.Trace{}
}

func (b *builder) input(in table.Input) *Node {
	n := newNode(inputRole, in.Field, in.Value)
	n.File, n.Line, n.Object = in.Origin.File, in.Origin.Line, objectOf(in.Object)
	n.Via, n.via = in.Origin.Via.String(), in.Origin.Via
	for _, o := range b.record.Overrides {
		found := SceneOverride{File: o.Scene, Line: o.Line, Node: o.Node, Field: o.Input.Field, Value: o.Value}
		repeat := slices.ContainsFunc(n.Overrides, func(other SceneOverride) bool {
			return other.File == found.File && other.Line == found.Line && other.Node == found.Node && other.Field == found.Field
		})
		if o.Input.Object == in.Object && isWithin(o.Input.Field, in.Field) && !repeat {
			n.Overrides = append(n.Overrides, found)
		}
	}
	return n
}

// isWithin reports whether a field path is outer, or a part of it.
func isWithin(path, outer string) bool {
	rest, ok := strings.CutPrefix(path, outer)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

func objectOf(o table.Object) *Object {
	if o.Path == "" {
		return nil
	}
	return &Object{Path: o.Path, GUID: o.GUID, ID: strconv.FormatInt(o.ID, 10), Type: o.Type, Node: o.Node}
}
