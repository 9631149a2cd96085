package schema

// Variants and nested prefabs repeat the same objects many times over, and the
// validator is slow. So an asset is first skimmed, and only the objects that no
// valid asset has had yet are built and checked. On any doubt the whole file
// is checked in the ordinary way, which is also what words every fault.

import (
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/unity2data/unity2data/internal/base/jsonfile"
	"github.com/unity2data/unity2data/internal/base/textfile"
)

// skimmer reads an asset, leaving out the objects that are known to be valid.
type skimmer struct {
	jsonReader
	*validator
	ids     map[string]bool
	novel   map[uint64]bool
	keys    []string // of the JSON objects that are open
	doubted bool
}

// skimmedAsset reports whether it found an asset valid, and has counted it.
func (v *validator) skimmedAsset(name string, data []byte) bool {
	start, problem := jsonfile.Scan(data)
	if problem != nil || start.Peek() != '{' || textfile.LineNotUnicode(data) > 0 {
		return false
	}
	s := skimmer{jsonReader: jsonReader{Scanner: start}, validator: v, ids: map[string]bool{}, novel: map[uint64]bool{}}
	doc := &document{root: s.asset()}
	if s.doubted || len(s.faults) > 0 || !v.check(doc, assetFormat, "") || len(doc.faults) > 0 || misplaced(doc.root, assetFormat, name) != nil {
		return false
	}
	for hash := range s.novel {
		v.vetted.Store(hash, true)
	}
	v.finish(v.export.display(name), doc)
	return true
}

func (s *skimmer) asset() map[string]any {
	root := map[string]any{}
	for s.Open(); s.More(); {
		key := s.Quoted()
		if _, repeated := root[key]; repeated {
			s.doubted = true
		}
		if key != "objects" || s.Peek() != '[' {
			root[key] = s.value(nil)
			continue
		}
		objects := []any{}
		for s.Open(); s.More(); {
			start := s.Scanner
			if s.Peek() != '{' || s.isNovel() {
				s.Scanner = start
				object := s.value(nil)
				if members, ok := object.(map[string]any); ok {
					delete(members, "parent") // which isNovel has checked, and may be left out here
				}
				objects = append(objects, object)
			}
		}
		root[key] = objects
	}
	return root
}

// isNovel passes over an object, and reports whether it differs from every
// valid one in more than its place and, if no class types them, its fields.
func (s *skimmer) isNovel() bool {
	var shape xxhash.Digest
	shape.Reset()
	var id, fields string
	typed, unresolved := false, false
	for s.Open(); s.More(); {
		key := s.Quoted()
		_, _ = shape.WriteString(key) // a hash never fails
		switch first := s.Peek(); {
		case key == "id" && first == '"':
			id = s.Quoted()
		case key == "parent":
			s.doubted = s.doubted || first != '"' || !s.ids[s.Quoted()]
		case (key == "node" || key == "name") && first == '"':
			s.Quoted()
		case key == "fields" && first == '{':
			fields = s.Raw(s.pass)
		default:
			typed, unresolved = typed || key == "class", unresolved || key == "unresolved"
			_, _ = shape.WriteString(s.Raw(s.pass))
		}
		if s.doubted {
			return true
		}
	}
	digits := strings.TrimPrefix(id, "-")
	s.doubted = s.ids[id] || digits == "" || strings.Trim(digits, "0123456789") != ""
	if s.ids[id] = true; typed {
		_, _ = shape.WriteString(fields)
	}
	hash := shape.Sum64()
	if _, vetted := s.vetted.Load(hash); (vetted || s.novel[hash]) && !unresolved {
		return false
	}
	s.novel[hash] = true
	return true
}

// pass goes over a value without building it, and doubts what jsonReader would fault.
func (s *skimmer) pass() {
	switch s.Peek() {
	case '{':
		from := len(s.keys)
		for s.Open(); s.More(); s.pass() {
			s.keys = append(s.keys, s.Quoted())
		}
		s.doubted = s.doubted || hasRepeat(s.keys[from:])
		s.keys = s.keys[:from]
	case '[':
		for s.Open(); s.More(); {
			s.pass()
		}
	case '"':
		s.Quoted()
	default:
		s.doubted = tooLarge(s.Word()) || s.doubted
	}
}

func hasRepeat(keys []string) bool {
	const few = 12
	if len(keys) > few {
		slices.Sort(keys)
		return len(slices.Compact(keys)) < len(keys)
	}
	for i, key := range keys {
		if slices.Contains(keys[:i], key) {
			return true
		}
	}
	return false
}
