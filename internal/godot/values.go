package godot

import (
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/godot/literal"
	"github.com/unity2data/unity2data/internal/value"
)

// absentReason is for a property that other objects of the class have.
const absentReason = "the file has no value for it, and no C# gives one"

// reason is an entry of a resource's unresolved dictionary.
type reason struct{ property, text string }

// place is the property whose value is being written.
type place struct {
	*property
	indexAt    int // where its list indices start in the writer's fieldPath
	unresolved []reason
}

// properties appends every property of a class, since Godot gives one that a
// file lacks the script's default.
func (w *writer) properties(body []byte, c *class, members []value.Member, unresolved []reason) []byte {
	at := place{unresolved: unresolved}
	parent := len(w.fieldPath)
	for i := range members {
		m := &members[i]
		if at.property = c.property(m.Name); at.property == nil {
			w.surprised = true
			continue
		}
		if parent > 0 {
			w.fieldPath = append(w.fieldPath, '.')
		}
		w.fieldPath = append(w.fieldPath, m.Name...)
		at.indexAt = len(w.fieldPath)
		body = append(w.value(appendKey(body, at.stored), &at, &at.slot, &m.Value), '\n')
		w.fieldPath = w.fieldPath[:parent]
	}
	for _, p := range absentProperties(c, members) {
		body = append(appendKey(body, p.stored), "null\n"...)
		at.unresolved = append(at.unresolved, reason{p.name, absentReason})
	}
	if len(at.unresolved) == 0 {
		return body
	}
	var entries []byte
	for _, r := range at.unresolved {
		entries = literal.AppendString(appendEntryKey(entries, r.property), r.text)
	}
	return appendDictionary(body, "unresolved", entries)
}

func absentProperties(c *class, members []value.Member) []*property {
	var absent []*property
	for ; c != nil; c = c.base {
		for _, p := range c.own {
			if p.count < c.count && !slices.ContainsFunc(members, func(m value.Member) bool { return m.Name == p.key }) {
				absent = append(absent, p)
			}
		}
	}
	return absent
}

func (w *writer) value(out []byte, at *place, s *slot, v *value.Value) []byte {
	switch v.Kind() {
	case value.Bool:
		return strconv.AppendBool(out, v.Bool())
	case value.Int:
		if s.widens() {
			return literal.AppendNumber(out, *v)
		}
		return strconv.AppendInt(out, v.Int(), 10)
	case value.Uint, value.Enum: // a ulong past Godot's range keeps its bits
		return strconv.AppendInt(out, v.Int(), 10)
	case value.Float, value.Double:
		return literal.AppendNumber(out, *v)
	case value.String:
		return literal.AppendString(out, v.Text())
	case value.List:
		return w.list(out, at, s, v)
	case value.Struct:
		return w.structure(out, at, v)
	case value.Ref:
		return appendSubResource(out, w.reference(v.Target()))
	case value.Cycle:
		return appendSubResource(out, w.cycle(v.Text()))
	case value.Unknown:
		at.unresolved = append(at.unresolved, reason{at.name + string(w.fieldPath[at.indexAt:]), v.Reason()})
	default:
	}
	return append(out, "null"...)
}

func (w *writer) list(out []byte, at *place, s *slot, list *value.Value) []byte {
	if isBytes(*list) {
		out = append(out, packedBytes+"("...)
		for i, item := range list.Items() {
			out = strconv.AppendInt(appendComma(out, i), item.Int(), 10)
		}
		return append(out, ')')
	}
	if s.elem == nil {
		w.surprised = true
		return out
	}
	out = append(out, '[')
	parent := len(w.fieldPath)
	for i := range list.Len() {
		item := list.Index(i)
		w.fieldPath = append(strconv.AppendInt(append(w.fieldPath, '['), int64(i), 10), ']')
		out = w.value(appendComma(out, i), at, s.elem, &item)
		w.fieldPath = w.fieldPath[:parent]
	}
	return append(out, ']')
}

func (w *writer) structure(out []byte, at *place, v *value.Value) []byte {
	if native := literal.NativeOf(*v); native != nil {
		if unknown := unknownPart(v); unknown != nil {
			return w.value(out, at, nil, unknown)
		}
		if native.IsResource {
			return appendSubResource(out, w.addSubResource(native.Type, w.nextID(), native.Append(w.buffer(), *v)))
		}
		return native.Append(out, *v)
	}
	c, id := w.classOf(w.keyOf(*v, at.property)), w.nextID()
	w.addSubResource(resource, id, w.properties(w.begin(c), c, v.Members(), nil))
	if w.cycles[string(w.fieldPath)] {
		delete(w.cycles, string(w.fieldPath))
		w.addPart(w.cyclePart(string(w.fieldPath)), id)
	}
	return appendSubResource(out, id)
}
