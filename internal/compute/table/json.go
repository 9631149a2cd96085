package table

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/value"
)

// JSON returns the table's data. Each field has a line of its own, so that a
// committed export diffs well.
func (t *Table) JSON() []byte {
	out := fmt.Appendf(nil, "{\n  \"format_version\": %d,\n  \"table\": ", jsonfile.FormatVersion)
	out = value.AppendString(out, t.Name)
	if len(t.Gaps) > 0 {
		out = t.appendGaps(append(out, ",\n  \"gaps\": "...))
	}
	out = append(out, ",\n  \"records\": ["...)
	for i := range t.Records {
		if i > 0 {
			out = append(out, ',')
		}
		out = t.appendRecord(out, &t.Records[i])
	}
	if len(t.Records) > 0 {
		out = append(out, "\n  "...)
	}
	return append(out, "]\n}\n"...)
}

func (t *Table) appendGaps(out []byte) []byte {
	gaps := make([]value.Value, len(t.Gaps))
	for i, gap := range t.Gaps {
		gaps[i] = value.OfStruct([]value.Member{
			{Name: "file", Value: value.OfString(gap.Path)},
			{Name: "reason", Value: value.OfString(gap.Reason)},
			{Name: "code", Value: value.OfString(string(gap.Code))},
		})
	}
	return new(value.OfList(gaps...)).AppendJSON(out, 1)
}

func (t *Table) appendRecord(out []byte, r *Record) []byte {
	var values, unresolved, codes []value.Member
	for i := range t.Columns {
		column, cell := &t.Columns[i], &r.Cells[i]
		values = append(values, value.Member{Name: column.Name, Value: column.Type.Exported(cell.Value)})
		if reason := cell.Unresolved(); reason != "" {
			unresolved = append(unresolved, value.Member{Name: column.Name, Value: value.OfString(reason)})
			codes = append(codes, value.Member{Name: column.Name, Value: value.OfString(string(cell.Value.Why().Code))})
		}
	}
	out = value.AppendString(append(out, "\n    {\n      \"id\": "...), r.ID)
	out = value.AppendString(append(out, ",\n      \"name\": "...), r.Name)
	out = value.AppendString(append(out, ",\n      \"source\": "...), r.Source)
	out = appendMembers(append(out, ",\n      \"values\": "...), values)
	out = appendMembers(append(out, ",\n      \"unresolved\": "...), unresolved)
	if len(codes) > 0 {
		out = appendMembers(append(out, ",\n      \"unresolved_codes\": "...), codes)
	}
	return append(out, "\n    }"...)
}

func appendMembers(out []byte, members []value.Member) []byte {
	if len(members) == 0 {
		return append(out, "{}"...)
	}
	separator := "{"
	for i := range members {
		out = value.AppendString(append(append(out, separator...), "\n        "...), members[i].Name)
		out = members[i].Value.AppendJSON(append(out, ": "...), value.OneLine)
		separator = ","
	}
	return append(out, "\n      }"...)
}

// Exported returns a cell's value as JSON holds it, where an unknown vector
// keeps its shape.
func (t Type) Exported(v value.Value) value.Value {
	if axes := t.Axes(); axes != nil && v.Kind() == value.Unknown {
		return value.OfItems(make([]value.Member, len(axes)))
	}
	return v
}

// ordered is a JSON object that keeps the order of its keys.
type ordered[T any] []keyed[T]

type keyed[T any] struct {
	key   string
	value T
}

func (o ordered[T]) MarshalJSON() ([]byte, error) {
	out := bytes.NewBufferString("{")
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for i, entry := range o {
		if i > 0 {
			out.WriteByte(',')
		}
		out.Write(append(value.AppendString(nil, entry.key), ':'))
		if err := encoder.Encode(entry.value); err != nil {
			return nil, err
		}
	}
	return append(out.Bytes(), '}'), nil
}
