package sheet

import (
	"bytes"
	"cmp"
	"iter"
	"strconv"
	"strings"
	"sync"
	"unique"

	"github.com/unity2data/unity2data/internal/base/value"
)

const (
	// spreadItems is how many items of a list of structs get columns of their own.
	spreadItems = 16
	// deepestColumn is how many names a header joins before the rest shares a cell.
	deepestColumn   = 8
	reasonSeparator = "; "
	headerEnd       = "\x00"
)

// headers are a row's column titles, each ended by headerEnd. Most rows of a
// sheet have the same ones, so they are interned.
type headers unique.Handle[string]

func (h headers) all() iter.Seq[string] {
	return strings.SplitSeq(strings.TrimSuffix(unique.Handle[string](h).Value(), headerEnd), headerEnd)
}

// row is a line of a sheet, already encoded. It shares no memory with the asset that it came from.
type row struct {
	headers headers
	cells   string
	ends    []int32 // of each cell in cells
	reasons string
}

// rowBuilder flattens values into a row.
type rowBuilder struct {
	path                    []byte // of the value being added
	headers, cells, reasons []byte
	ends                    []int32
}

var builders = sync.Pool{New: func() any { return new(rowBuilder) }}

// newRow starts a row with the columns that identify it.
func newRow(id, name, source string) *rowBuilder {
	b := builders.Get().(*rowBuilder)
	*b = rowBuilder{path: b.path, headers: b.headers[:0], cells: b.cells[:0], reasons: b.reasons[:0], ends: b.ends[:0]}
	b.field("id", value.OfString(id))
	b.field("name", value.OfString(name))
	b.field("source", value.OfString(source))
	return b
}

// finish returns the row. The builder must not be used again.
func (b *rowBuilder) finish() row {
	defer builders.Put(b)
	return row{
		headers: headers(unique.Make(string(b.headers))), cells: string(b.cells),
		ends: append([]int32(nil), b.ends...), reasons: string(b.reasons),
	}
}

// field adds a value, under as many columns as it needs.
func (b *rowBuilder) field(name string, v value.Value) {
	b.path = append(b.path[:0], cmp.Or(name, `""`)...)
	b.spread(&v, 1, false)
}

func (b *rowBuilder) spread(v *value.Value, depth int, inList bool) {
	switch {
	case v.Kind() == value.Struct && depth < deepestColumn:
		if class := v.ManagedClass(); class != "" {
			b.member("$type", new(value.OfString(class)), depth, inList)
		}
		members := v.Members()
		for i := range members {
			b.member(members[i].Name, &members[i].Value, depth, inList)
		}
	case v.Kind() == value.List && !inList && holdsStructs(v):
		b.spreadList(v, depth)
	default:
		b.cell(v)
	}
}

func (b *rowBuilder) member(name string, v *value.Value, depth int, inList bool) {
	parent := len(b.path)
	b.path = append(append(b.path, '.'), name...)
	b.spread(v, depth+1, inList)
	b.path = b.path[:parent]
}

func holdsStructs(list *value.Value) bool {
	if t := list.Type(); t != nil && t.Elem != nil && t.Elem.Kind != value.Unknown {
		return t.Elem.Kind == value.Struct
	}
	return list.Len() > 0 && list.Index(0).Kind() == value.Struct
}

func (b *rowBuilder) spreadList(list *value.Value, depth int) {
	b.member("length", new(value.OfInt(int64(list.Len()))), depth, true)
	parent, items := len(b.path), list.Members()
	for i := range min(len(items), spreadItems+1) {
		b.path = strconv.AppendInt(append(b.path[:parent], '['), int64(i), 10)
		if i < spreadItems {
			b.path = append(b.path, ']')
			b.spread(&items[i].Value, depth+1, true)
		} else {
			b.path = append(b.path, ":]"...)
			b.cell(new(value.OfItems(items[i:])))
		}
	}
	b.path = b.path[:parent]
}

// cell adds one column, titled by the current path.
func (b *rowBuilder) cell(v *value.Value) {
	title := b.path
	if bytes.IndexByte(title, headerEnd[0]) >= 0 {
		title = bytes.ReplaceAll(title, []byte(headerEnd), []byte(`\0`))
	}
	b.headers = append(append(b.headers, title...), headerEnd...)
	b.cells = appendValue(b.cells, v)
	b.ends = append(b.ends, int32(len(b.cells)))
	if kind := v.Kind(); kind == value.Unknown || kind == value.List || kind == value.Struct {
		v.Find(value.Unknown, b.explain)
	}
}

// explain notes why the value at a path below the current one is unknown.
func (b *rowBuilder) explain(below string, unknown value.Value) {
	if len(b.reasons) > 4*maxCellUnits { // past what a cell can show, however it is encoded
		return
	}
	if len(b.reasons) > 0 {
		b.reasons = append(b.reasons, reasonSeparator...)
	}
	b.reasons = append(b.reasons, b.path...)
	if below != "" && below[0] != '[' {
		b.reasons = append(b.reasons, '.')
	}
	b.reasons = append(b.reasons, below+": "+cmp.Or(unknown.Reason(), "unknown")...)
}
