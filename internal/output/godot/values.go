package godot

import (
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/output/godot/literal"
)

// absentReason is for a property that other objects of the class have.
const absentReason = "the file has no value for it, and no C# gives one"

// place is the property whose value is being written.
type place struct {
	*property
	indexAt    int    // where its list indices start in the writer's fieldPath
	unresolved []byte // the entries of its resource's dictionary
}

func appendReason(entries []byte, property, reason string) []byte {
	return literal.AppendString(appendEntryKey(entries, property), reason)
}

// resource returns the body of the draft's next resource. It has every property,
// since Godot gives one that a file lacks the script's default. head and
// unresolved are for those of the support class.
func (w *writer) resource(head string, unresolved []byte) (*class, []byte) {
	c := w.classList[w.draft.number()]
	body := append(w.begin(c), head...)
	at := place{unresolved: unresolved}
	parent, outer := len(w.fieldPath), len(w.written)
	for range w.draft.number() {
		at.property = w.properties[w.draft.number()]
		if parent > 0 {
			w.fieldPath = append(w.fieldPath, '.')
		}
		w.fieldPath = append(w.fieldPath, at.key...)
		at.indexAt = len(w.fieldPath)
		body = append(w.value(appendKey(body, at.stored), &at, &at.slot), '\n')
		w.fieldPath, w.written = w.fieldPath[:parent], append(w.written, at.property)
	}
	for _, p := range absentProperties(c, w.written[outer:]) {
		body = append(appendKey(body, p.stored), "null\n"...)
		at.unresolved = appendReason(at.unresolved, p.name, absentReason)
	}
	if w.written = w.written[:outer]; len(at.unresolved) > 0 {
		body = appendDictionary(body, "unresolved", at.unresolved)
	}
	return c, body
}

func absentProperties(c *class, written []*property) []*property {
	var absent []*property
	for ; c != nil; c = c.base {
		for _, p := range c.own {
			if p.count < c.count && !slices.Contains(written, p) {
				absent = append(absent, p)
			}
		}
	}
	return absent
}

func (w *writer) value(out []byte, at *place, s *slot) []byte {
	d := &w.draft
	switch d.mark() {
	case markInt:
		if out = append(out, d.text()...); s.widens() {
			out = append(out, ".0"...)
		}
		return out
	case markUnknown:
		at.unresolved = appendReason(at.unresolved, at.name+string(w.fieldPath[at.indexAt:]), d.text())
		return append(out, "null"...)
	case markList:
		return w.list(out, at, s.elem)
	case markResource:
		return appendSubResource(out, w.subResource())
	case markNative:
		body := append(w.buffer(), d.text()...)
		return appendSubResource(out, w.addSubResource(d.text(), w.nextID(), body))
	case markReference:
		target := value.Target{Path: d.text(), GUID: d.text(), Node: d.text(), Name: d.text(), Missing: d.text(), ID: d.id()}
		return appendSubResource(out, w.reference(&target))
	case markCycle:
		return appendSubResource(out, w.cycle(d.text()))
	default:
		return append(out, d.text()...)
	}
}

func (w *writer) list(out []byte, at *place, elem *slot) []byte {
	out = append(out, '[')
	parent := len(w.fieldPath)
	for i := range w.draft.number() {
		w.fieldPath = append(strconv.AppendInt(append(w.fieldPath, '['), int64(i), 10), ']')
		out = w.value(appendComma(out, i), at, elem)
		w.fieldPath = w.fieldPath[:parent]
	}
	return append(out, ']')
}

// subResource writes the draft's next resource, and returns its id.
func (w *writer) subResource() string {
	id := w.nextID()
	_, body := w.resource("", nil)
	if len(w.markedParts) > 0 {
		if part := markedPart(w.objectID, string(w.fieldPath)); w.markedParts[part] {
			w.addPart(part, id)
		}
	}
	return w.addSubResource(resource, id, body)
}
