// Package assetjson writes a resolved asset in its exported form.
package assetjson

import (
	"io"
	"strconv"
	"sync"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// flushBytes is how much is gathered before a write, so that a huge asset is
// streamed and never held whole.
const flushBytes = 256 << 10

// fieldsDepth is how deep an object's fields stand in the document.
const fieldsDepth = 3

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// Write writes the asset as JSON, one object at a time.
func Write(w io.Writer, asset *project.Asset) error {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	var failure error
	drain := func(out []byte) []byte {
		if len(out) < flushBytes {
			return out
		}
		if failure == nil {
			_, failure = w.Write(out)
		}
		return out[:0]
	}
	out := appendHeader((*buffer)[:0], asset)
	for i, o := range asset.Objects {
		if i > 0 {
			out = append(out, ',')
		}
		if out = drain(appendObject(out, o, drain)); failure != nil {
			return failure
		}
	}
	out = append(out, "\n  ]\n}\n"...)
	*buffer = out
	_, err := w.Write(out)
	return err
}

func appendHeader(out []byte, asset *project.Asset) []byte {
	out = strconv.AppendInt(append(out, "{\n  \"format_version\": "...), jsonfile.FormatVersion, 10)
	out = value.AppendString(append(out, ",\n  \"path\": "...), asset.Path)
	out = value.AppendStringOrNull(append(out, ",\n  \"guid\": "...), asset.GUID)
	out = append(out, ",\n  \"variant_of\": "...)
	if path, guid := asset.VariantOf(); guid != "" {
		out = value.AppendStringOrNull(append(out, `{"path": `...), path)
		out = append(value.AppendString(append(out, `, "guid": `...), guid), '}')
	} else {
		out = append(out, "null"...)
	}
	if causes := asset.Incomplete(); len(causes) > 0 {
		var reasons, codes []value.Value
		for _, why := range causes {
			reasons, codes = append(reasons, value.OfString(why.Text)), append(codes, value.OfString(string(why.Code)))
		}
		out = new(value.OfList(reasons...)).AppendJSON(append(out, ",\n  \"incomplete\": "...), 1)
		out = new(value.OfList(codes...)).AppendJSON(append(out, ",\n  \"incomplete_codes\": "...), 1)
	}
	return append(out, ",\n  \"objects\": ["...)
}

func appendKey(out []byte, key string) []byte {
	return append(append(append(out, ",\n      \""...), key...), `": `...)
}

func appendID(out []byte, o *project.Object) []byte {
	return append(strconv.AppendInt(append(out, '"'), o.ID(), 10), '"')
}

func appendObject(out []byte, o *project.Object, drain func([]byte) []byte) []byte {
	out = appendID(append(out, "\n    {\n      \"id\": "...), o)
	out = value.AppendString(appendKey(out, "type"), o.Type())
	if o.GameObject() == nil {
		out = value.AppendString(appendKey(out, "name"), o.Name())
	} else {
		out = value.AppendString(appendKey(out, "node"), o.Node())
	}
	if parent := o.Parent(); parent != nil && o.GameObject() == o {
		out = appendID(appendKey(out, "parent"), parent)
	}
	if class := o.Class(); class != nil {
		out = value.AppendString(appendKey(out, "class"), class.FullName)
	}
	if script := o.Script(); script != nil {
		out = new(value.OfRef(script)).AppendJSON(appendKey(out, "script"), value.OneLine)
	}
	return o.AppendRendered(out, fieldsDepth, func(out []byte, fields value.Value, kept bool) []byte {
		if kept {
			return appendData(out, o, fields, nil)
		}
		return appendData(out, o, fields, drain)
	})
}

func appendData(out []byte, o *project.Object, fields value.Value, drain func([]byte) []byte) []byte {
	out = fields.StreamJSON(appendKey(out, "fields"), fieldsDepth, drain)
	if reasons, codes := Unresolved(fields); reasons.Len() > 0 {
		out = reasons.AppendJSON(appendKey(out, "unresolved"), fieldsDepth)
		out = codes.AppendJSON(appendKey(out, "unresolved_codes"), fieldsDepth)
	}
	if stale := o.Stale(); stale.Kind() != value.None {
		out = stale.AppendJSON(appendKey(out, "stale"), fieldsDepth)
	}
	return append(out, "\n    }"...)
}

// Unresolved returns structs that map the path of each unknown in fields to its reason, and to its code.
func Unresolved(fields value.Value) (reasons, codes value.Value) {
	var texts, names []value.Member
	fields.Find(value.Unknown, func(path string, unknown value.Value) {
		why := unknown.Why()
		texts = append(texts, value.Member{Name: path, Value: value.OfString(why.Text)})
		names = append(names, value.Member{Name: path, Value: value.OfString(string(why.Code))})
	})
	return value.OfStruct(texts), value.OfStruct(names)
}
