// Package table holds what a recipe computes: typed columns, records, and the
// trace behind each value. Writers and comparisons read this model and need
// know nothing of recipes or formulas.
package table

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

// Table is the result of one table of a recipe.
type Table struct {
	Name   string // safe as a file name and as an identifier
	Doc    string
	Notes  []string // for the porter
	Each   []string // the classes that the records come from
	Recipe string   // the recipe's file, which every Line of a Column or Trace is in
	Line   int

	Columns     []Column
	Records     []Record     // in the order of Sort
	Assumptions []Assumption // all of the recipe's, whether or not this table uses them
	// Gaps are the places that may hold records that are not listed. A table
	// with gaps cannot prove that nothing changed.
	Gaps []Gap
}

// Gap is a place that could not be searched for records.
type Gap struct {
	Path   string
	Reason string
	Code   value.Code
}

// Better says which way a change to a column helps the player.
type Better string

// The directions. The zero Better is neither.
const (
	Higher Better = "higher"
	Lower  Better = "lower"
)

// Column describes one field of every record.
type Column struct {
	Name      string
	Type      Type
	Unit, Doc string
	Min, Max  *float64 // apply to each number of a vector or list
	Better    Better
	MaxChange *float64 // in percent
	Formula   string   // empty for a field that the recipe declares unresolved
	Line      int
}

// Record is one row.
type Record struct {
	ID     string // guid:fileID, then :key if there is one
	Name   string
	Source string // the path of the asset
	Key    string // tells apart the records of one object
	Object Object

	Cells []Cell // one per column
	// Variables are the `for` items and then the `let` values that some
	// formula read, in the recipe's order.
	Variables []Variable
	Overrides []Override
	// Conditions are the traces of `where` and `key`, which with the `for` items decide that the record exists.
	Conditions []Trace
}

// Object identifies a Unity object. It is zero for an input that belongs to
// none, such as a setting or a C# constant.
type Object struct {
	Path string
	GUID string // empty for a file with no meta
	ID   int64
	Type string // the short class name, or the engine type
	Node string // the GameObject's path; empty for an object with no GameObject
	Line int    // where the object is declared in Path; 0 if it is inherited from another file
}

// Cell is one value of a record.
type Cell struct {
	// Value fits the column's type, or is of kind None or Unknown; nothing
	// inside it is unknown. Vectors, quaternions and colours are lists of floats.
	Value value.Value
	Trace
}

// Unresolved says why the cell is unknown, or returns "" if it is known.
func (c *Cell) Unresolved() string {
	if c.Value.Kind() != value.Unknown {
		return ""
	}
	return cmp.Or(c.Value.Reason(), "unknown")
}

// Assumption is a value that the recipe takes as given.
type Assumption struct {
	Name      string
	Value     value.Value
	Default   value.Value // what the recipe says; Value differs after --set
	Unit, Doc string
	Line      int
	// Given marks an entry of `given`, whose Name is a member of the C# such as "Random.value".
	Given bool
}

// Givens returns the entries of `given` that the tables of one recipe were computed with.
func Givens(tables []*Table) []Assumption {
	if len(tables) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(tables[0].Assumptions), func(a Assumption) bool { return !a.Given })
}

// ColumnIndex returns the position of the named column, or -1.
func (t *Table) ColumnIndex(name string) int {
	return slices.IndexFunc(t.Columns, func(c Column) bool { return c.Name == name })
}

// Find returns the record with the given id, or else all with the given name.
func (t *Table) Find(nameOrID string) []*Record {
	var named []*Record
	for i := range t.Records {
		switch r := &t.Records[i]; nameOrID {
		case r.ID:
			return []*Record{r}
		case r.Name:
			named = append(named, r)
		}
	}
	return named
}

// Sort orders records by asset path, then node and object id. The records of
// one object keep their order, which is that of the recipe's `for` lists.
func (t *Table) Sort() {
	slices.SortStableFunc(t.Records, func(a, b Record) int { return a.Compare(&b) })
}

// Compare gives the order of Sort.
func (r *Record) Compare(other *Record) int {
	return cmp.Or(
		cmp.Compare(r.Source, other.Source), cmp.Compare(r.Object.Node, other.Object.Node), cmp.Compare(r.Object.ID, other.Object.ID))
}
