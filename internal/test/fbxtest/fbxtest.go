// Package fbxtest writes FBX files for tests, in either syntax.
package fbxtest

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"math"
	"strings"
)

// Record is a name with values and children. A value is a string, int, float64,
// []int64 or []float32.
type Record struct {
	Name     string
	Values   []any
	Children []Record
}

// R returns a record, taking any Record among its parts as a child.
func R(name string, parts ...any) Record {
	r := Record{Name: name}
	for _, part := range parts {
		if child, ok := part.(Record); ok {
			r.Children = append(r.Children, child)
		} else {
			r.Values = append(r.Values, part)
		}
	}
	return r
}

// P returns a property of version 7.
func P(name string, values ...any) Record {
	return R("P", append([]any{name, "", "", "A"}, values...)...)
}

// File is a scene of version 7, built up by its methods.
type File struct{ Settings, Objects, Connections []Record }

// Object adds an object, connected to a parent or to one property of it. The scene's id is 0.
func (f *File) Object(object Record, parent int, property ...any) *File {
	kind := "OO"
	if len(property) > 0 {
		kind = "OP"
	}
	f.Objects = append(f.Objects, object)
	f.Connections = append(f.Connections, R("C", append([]any{kind, object.Values[0], parent}, property...)...))
	return f
}

// Node adds a model.
func (f *File) Node(id, parent int, name, kind string, properties ...Record) *File {
	return f.Object(R("Model", id, "Model::"+name, kind, Record{Name: "Properties70", Children: properties}), parent)
}

// Animate adds a take with a curve for the x of one property. It can be called once.
func (f *File) Animate(node int, property string, start int, times []int64, values []float32) *File {
	const stack, layer, group, curve = 9001, 9002, 9003, 9004
	f.Objects = append(f.Objects, R("AnimationStack", stack, "AnimStack::Take", "", R("Properties70", P("LocalStart", start))))
	f.Object(R("AnimationLayer", layer), stack).Object(R("AnimationCurveNode", group), layer)
	f.Connections = append(f.Connections, R("C", "OP", group, node, property))
	return f.Object(R("AnimationCurve", curve, R("KeyTime", times), R("KeyValueFloat", values)), group, "d|X")
}

// Records returns the sections of the file.
func (f *File) Records(version int) []Record {
	return []Record{
		R("FBXHeaderExtension", R("FBXVersion", version)),
		R("GlobalSettings", Record{Name: "Properties70", Children: f.Settings}),
		{Name: "Objects", Children: f.Objects}, {Name: "Connections", Children: f.Connections},
	}
}

// ASCII writes records as text.
func ASCII(records []Record) []byte {
	var out []byte
	for _, r := range records {
		var values []string
		for _, v := range r.Values {
			switch v.(type) {
			case string:
				values = append(values, fmt.Sprintf("%q", v))
			case []int64, []float32:
				items := strings.Fields(strings.Trim(fmt.Sprint(v), "[]"))
				values = append(values, fmt.Sprintf("*%d {\na: %s\n}", len(items), strings.Join(items, "\n,")))
			default:
				values = append(values, fmt.Sprint(v))
			}
		}
		if out = fmt.Appendf(out, "%s: %s", r.Name, strings.Join(values, ", ")); len(r.Values) == 0 || len(r.Children) > 0 {
			out = fmt.Appendf(out, " {\n%s}", ASCII(r.Children))
		}
		out = append(out, '\n')
	}
	return out
}

// Binary writes records in the binary syntax, with arrays compressed.
func Binary(version int, records []Record) []byte {
	width := 4
	if version >= 7500 {
		width = 8
	}
	return appendRecords(binary.LittleEndian.AppendUint32([]byte("Kaydara FBX Binary  \x00\x1a\x00"), uint32(version)), records, width)
}

func appendRecords(out []byte, records []Record, width int) []byte {
	for _, r := range records {
		start := len(out)
		out = append(append(append(out, make([]byte, 3*width)...), byte(len(r.Name))), r.Name...)
		valuesAt := len(out)
		for _, v := range r.Values {
			out = appendValue(out, v)
		}
		size := len(out) - valuesAt
		if len(r.Children) > 0 {
			out = appendRecords(out, r.Children, width)
		}
		for i, n := range []int{len(out), len(r.Values), size} {
			binary.LittleEndian.PutUint32(out[start+i*width:], uint32(n))
		}
	}
	return append(out, make([]byte, 3*width+1)...)
}

func appendValue(out []byte, v any) []byte {
	order := binary.LittleEndian
	switch v := v.(type) {
	case string:
		if class, name, ok := strings.Cut(v, "::"); ok {
			v = name + "\x00\x01" + class
		}
		return append(order.AppendUint32(append(out, 'S'), uint32(len(v))), v...)
	case int:
		return order.AppendUint64(append(out, 'L'), uint64(v))
	case float64:
		return order.AppendUint64(append(out, 'D'), math.Float64bits(v))
	case []int64:
		return appendArray(append(out, 'l'), v)
	default:
		return appendArray(append(out, 'f'), v.([]float32))
	}
}

func appendArray[T int64 | float32](out []byte, items []T) []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = binary.Write(w, binary.LittleEndian, items), w.Close() // memory does not fail
	for _, n := range []int{len(items), 1, packed.Len()} {
		out = binary.LittleEndian.AppendUint32(out, uint32(n))
	}
	return append(out, packed.Bytes()...)
}
