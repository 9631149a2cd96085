package project

import (
	"path"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/unityyaml"
)

// A file that is cut off between two values is still good YAML. What gives it
// away is a last object that stops short, or links to objects that are not there.

// checkEnding refuses a file whose last object lacks keys that Unity would have written.
func (r *resolver) checkEnding() {
	last := &r.file.documents[len(r.file.documents)-1]
	line := last.Line
	for n := lastChild(last.Body); n.Kind() != unityyaml.Absent; n = lastChild(n) {
		line = n.Line()
	}
	if lacking := closingKey(last, IsPrefab(r.asset.Path)); lacking != "" {
		r.refuse(diag.TruncatedAsset, line,
			"the file is truncated: its last object has no %s; restore it from version control", lacking)
	} else if lacking := r.lostEnding(last); lacking != "" {
		r.refuse(diag.TruncatedAsset, line, "the file seems truncated: it ends inside a line, before %s; "+
			"restore it from version control, or add a final line break if it is whole", lacking)
	}
}

// closingKey returns the key that every version of Unity writes late in doc, if doc lacks it.
func closingKey(doc *unityyaml.Document, inPrefab bool) string {
	var key, legacyKey string
	switch {
	case doc.Stripped:
		key, legacyKey = "m_PrefabInstance", "m_PrefabInternal"
	case doc.ClassID == prefabInstanceClass:
		key, legacyKey = "m_SourcePrefab", "m_ParentPrefab"
	case doc.Type == gameObject:
		key = "m_Name"
	case doc.Type == transform, doc.Type == rectTransform:
		key = "m_Father"
	case doc.Type == monoBehaviour:
		key = "m_Script"
	case inPrefab && (doc.Body.Len() == 0 || lastChild(doc.Body).Key() == "m_GameObject"):
		key = "m_GameObject"
	default:
		return ""
	}
	found := either(doc.Body, key, legacyKey)
	isWhole := found.Kind() == unityyaml.Mapping || key == "m_Name" && found.Kind() != unityyaml.Absent
	if !isWhole && doc.Body.Get("m_RootGameObject").Kind() == unityyaml.Absent {
		return key
	}
	return ""
}

// lostEnding names what the C# says should come next, if the file stops in
// mid-line without it. With a final line break the file is merely older than the field.
func (r *resolver) lostEnding(doc *unityyaml.Document) string {
	if !r.file.unterminated || doc.Stripped {
		return ""
	}
	class := r.project.kindOfDocument(doc).class
	if class == nil {
		return ""
	}
	last := lastChild(doc.Body)
	if last.Key() != "references" || class.Field(last.Key()) != nil {
		if lacking := r.lostField(doc.Body, class); lacking != "" && !r.predatesFields(doc, class) {
			return lacking
		}
		return ""
	}
	if managedTable(doc) != last {
		return "the end of its SerializeReference objects"
	}
	entry := lastChild(last)
	if entry.Key() == "RefIds" {
		if entry = lastChild(entry); entry.Kind() == unityyaml.Absent && lastChild(last).Kind() == unityyaml.Sequence {
			return ""
		}
	}
	name := entry.Get("type")
	if entry.Key() != "version" && name.Kind() != unityyaml.Mapping {
		return "the type of a SerializeReference object"
	}
	if t := r.project.entryType(name); t != nil {
		return r.lostField(entry.Get("data"), t.Class)
	}
	return ""
}

// predatesFields tells a file that was written by hand or by a tool, before its class's last
// fields, from one that was cut: its last value is whole, and cannot have lost an end.
func (r *resolver) predatesFields(doc *unityyaml.Document, class *value.Class) bool {
	last := lastChild(doc.Body)
	slot, declared := r.project.layoutOf(class)[last.Key()]
	if !declared {
		return r.file.closed || r.hasSiblingThatEndsAlike(doc)
	}
	field := class.Fields[slot.index]
	return r.lostPart(last, field.Type, field.Name) == "" && (r.file.closed || field.Type.Kind == value.Bool || r.hasSiblingThatEndsAlike(doc))
}

// hasSiblingThatEndsAlike reports whether another file of the folder ends in an
// object of the same script and with the same key, which no cut would be likely to hit.
func (r *resolver) hasSiblingThatEndsAlike(doc *unityyaml.Document) bool {
	const mostSiblings = 20
	folder, _ := path.Split(r.asset.Path)
	first, _ := slices.BinarySearch(r.project.paths, folder)
	tried := 0
	for _, name := range r.project.paths[first:] {
		if !strings.HasPrefix(name, folder) || tried == mostSiblings {
			break
		}
		if name == r.asset.Path || path.Ext(name) != path.Ext(r.asset.Path) || path.Dir(name) != path.Dir(r.asset.Path) {
			continue
		}
		tried++
		if file, refusal := r.project.parse(name); refusal == nil {
			other := &file.documents[len(file.documents)-1]
			if sameNodes(other.Body.Get("m_Script"), doc.Body.Get("m_Script")) && lastChild(other.Body).Key() == lastChild(doc.Body).Key() {
				return true
			}
		}
	}
	return false
}

// lostField follows the last stored field of class down to the end of the file.
func (r *resolver) lostField(n unityyaml.Node, class *value.Class) string {
	for _, field := range slices.Backward(class.Fields) {
		for _, key := range append([]string{field.Key}, field.FormerKeys...) {
			if stored := n.Get(key); stored == lastChild(n) && stored.Kind() != unityyaml.Absent {
				return r.lostPart(stored, field.Type, field.Name)
			} else if stored.Kind() != unityyaml.Absent {
				return ""
			}
		}
		if !field.Conditional {
			return "the field " + field.Name
		}
	}
	return ""
}

func (r *resolver) lostPart(n unityyaml.Node, t *value.Type, name string) string {
	isBlank := n.Kind() == unityyaml.Scalar && n.Text() == ""
	switch t.Kind {
	case value.List:
		if n.Kind() == unityyaml.Sequence && n.Len() > 0 {
			return r.lostPart(lastChild(n), t.Elem, name)
		}
	case value.Struct:
		if !t.Managed && t.Class != nil && t.Class.Role != value.EngineStruct {
			return r.lostField(n, t.Class)
		}
		fallthrough
	case value.Bool, value.Int, value.Enum, value.Float, value.Double, value.Ref:
		if isBlank {
			return "the value of " + name
		}
	default:
	}
	return ""
}

func lastChild(n unityyaml.Node) (last unityyaml.Node) {
	for child := range n.Children() {
		last = child
	}
	return last
}

// brokenLink reports a hierarchy link to an object that the file lacks. Bad
// merges leave these in projects that still work, so alone it is only a warning.
func (r *resolver) brokenLink(line int, what string, id int64) {
	if r.file.unterminated {
		r.refuseBrokenLink(line, what, id)
		return
	}
	r.warn(diag.MissingObject, line, "the %s %d is not in the file; save it again in Unity, or restore it", what, id)
}

func (r *resolver) refuseBrokenLink(line int, what string, id int64) {
	r.refuse(diag.TruncatedAsset, line,
		"the file is truncated or damaged: the %s %d is not in it; restore it from version control", what, id)
}
