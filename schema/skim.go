package schema

// Building an asset's tree for the library is slow, and so is the library. So an
// asset is first skimmed where it lies, and the library is asked only about the
// keys and scalars that it has not accepted yet. On any doubt the whole file is
// checked in the ordinary way, which is also what words every fault.

import (
	"encoding/json"
	"hash/maphash"

	"github.com/unity2data/unity2data/internal/base/textfile"
)

// skimmer checks JSON against guides.
type skimmer struct {
	cursor
	verdicts *verdicts
	names    [][]byte // the keys of the guided objects that are open
}

func newSkimmer(text []byte, known *verdicts) *skimmer {
	return &skimmer{cursor: cursor{text: text, seed: known.seed}, verdicts: known}
}

// value goes over a value, doubts it unless g accepts it, and returns its text.
func (s *skimmer) value(g *guide) []byte {
	first := s.peek()
	start := s.at
	switch {
	case g == nil:
		s.pass()
	case g.split && first == '{':
		s.object(g, func(_ []byte, below *guide) { s.value(below) })
	case g.split && first == '[':
		s.list(g, func(below *guide) { s.value(below) })
	default:
		s.pass()
		s.askOf(g, s.text[start:s.at])
	}
	return s.text[start:s.at]
}

// object checks an object's keys against a split guide, and has visit go over each member.
func (s *skimmer) object(g *guide, visit func(key []byte, below *guide)) {
	if s.peek() != '{' || g == nil || !g.split {
		s.doubt()
		return
	}
	fromKey, fromName := len(s.keys), len(s.names)
	for more := s.open('}'); more; more = s.more('}') {
		key := s.key()
		s.names = append(s.names, key)
		visit(key, g.member(key))
	}
	hash := uint64(1) // a sum, as order means nothing; from 0, the key 7 would hash as the number does
	for _, key := range s.keys[fromKey:] {
		hash += key
	}
	s.dropKeys(fromKey)
	s.ask(g, hash, func() any {
		keys := make(map[string]any, len(s.names)-fromName)
		for _, name := range s.names[fromName:] {
			keys[string(name)] = nil
		}
		return keys
	})
	s.names = s.names[:fromName]
}

// list checks that a split guide takes a list, and has visit go over each item.
func (s *skimmer) list(g *guide, visit func(below *guide)) {
	if s.peek() != '[' || g == nil || !g.split {
		s.doubt()
		return
	}
	for more := s.open(']'); more; more = s.more(']') {
		visit(g.items)
	}
	s.askOf(g, []byte("[]"))
}

func (s *skimmer) askOf(g *guide, text []byte) {
	s.ask(g, maphash.Bytes(s.seed, text), func() any { return decode(text) })
}

func (s *skimmer) ask(g *guide, hash uint64, build func() any) {
	if !s.doubted && !s.verdicts.accepts(g, hash, build) {
		s.doubt()
	}
}

// decode builds a value that a cursor has gone over without doubt.
func decode(text []byte) any {
	switch first := text[0]; {
	case first == '"':
		return unquote(text)
	case first == '-' || '0' <= first && first <= '9':
		return json.Number(text)
	}
	return parseJSON(text).root
}

// unquote returns the string that text is, or "" if it is none.
func unquote(text []byte) string {
	if c := (cursor{text: text}); c.peek() == '"' {
		return string(c.quoted())
	}
	return ""
}

// skimmedObject is the text of an object that has a class or unknown values.
type skimmedObject struct {
	text, fields []byte
	class        string
	unresolved   bool
}

// skimmedAsset reports whether it found an asset valid, and has counted it.
func (v *validator) skimmedAsset(name string, data []byte) bool {
	if textfile.LineNotUnicode(data) > 0 {
		return false
	}
	s := newSkimmer(textfile.Decode(data), v.verdicts())
	path, objects := s.asset(formatSchemas()[assetFormat]().guide())
	if s.doubted || misplaced(map[string]any{"path": path}, assetFormat, name) != nil {
		return false
	}
	// Only the ordinary check can match a null with its reason.
	var rest []any
	for _, object := range objects {
		if object.unresolved {
			rest = append(rest, decode(object.text))
		} else if own := v.classSchema(object.class); own != nil {
			s.text, s.at = object.fields, 0
			if s.value(own.guide()); s.doubted {
				return false
			}
		}
	}
	doc := &document{root: map[string]any{"objects": rest}}
	v.classFields(doc)
	if v.unresolved(doc, "objects", "fields"); len(doc.faults) > 0 {
		return false
	}
	v.finish(v.export.display(name), doc)
	return true
}

// asset checks the format of an asset, and the ids and parents of its objects.
func (s *skimmer) asset(format *guide) (path string, objects []skimmedObject) {
	earlier := map[string]bool{}
	s.object(format, func(key []byte, below *guide) {
		switch string(key) {
		case "path":
			path = unquote(s.value(below))
		case "objects":
			s.list(below, func(item *guide) {
				if object := s.assetObject(item, earlier); object.class != "" || object.unresolved {
					objects = append(objects, object)
				}
			})
		default:
			s.value(below)
		}
	})
	s.end()
	return path, objects
}

func (s *skimmer) assetObject(format *guide, earlier map[string]bool) (object skimmedObject) {
	start, id := s.at, ""
	s.object(format, func(key []byte, below *guide) {
		switch text := s.value(below); string(key) {
		case "id":
			id = unquote(text)
		case "parent":
			if !earlier[unquote(text)] {
				s.doubt()
			}
		case "class":
			object.class = unquote(text)
		case "fields":
			object.fields = text
		case "unresolved":
			object.unresolved = true
		}
	})
	if earlier[id] {
		s.doubt()
	}
	earlier[id], object.text = true, s.text[start:s.at]
	return object
}
