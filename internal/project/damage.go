package project

import (
	"slices"

	"github.com/unity2data/unity2data/internal/diag"
	"github.com/unity2data/unity2data/unityyaml"
)

// A file that is cut off between two values is still good YAML. What gives it
// away is a last object that stops short, or links to objects that are not there.

// checkEnding refuses a file whose last object lacks keys that Unity would have written.
func (r *resolver) checkEnding() {
	last := &r.file.documents[len(r.file.documents)-1]
	line := last.Line
	for child := range last.Body.Children() {
		line = child.Line()
	}
	if lacking := closingKey(last); lacking != "" {
		r.refuse(diag.TruncatedAsset, line,
			"the file is truncated: its last object has no %s; restore it from version control", lacking)
	} else if lacking := r.lastDeclaredKey(last); lacking != "" {
		r.refuse(diag.TruncatedAsset, line, "the file seems truncated: it ends inside a line, before the field %s; "+
			"restore it from version control, or add a final line break if it is whole", lacking)
	}
}

// closingKey returns the key that every version of Unity writes late in doc, if doc lacks it.
func closingKey(doc *unityyaml.Document) string {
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
	default:
		return ""
	}
	if either(doc.Body, key, legacyKey).Kind() == unityyaml.Absent && doc.Body.Get("m_RootGameObject").Kind() == unityyaml.Absent {
		return key
	}
	return ""
}

// lastDeclaredKey returns the last field of doc's class if the file stops in
// mid-line without it. With a final line break the file is merely older than the field.
func (r *resolver) lastDeclaredKey(doc *unityyaml.Document) string {
	if !r.file.unterminated || doc.Stripped {
		return ""
	}
	class := r.project.kindOfDocument(doc).class
	if class == nil {
		return ""
	}
	for _, field := range slices.Backward(class.Fields) {
		stored := slices.ContainsFunc(append([]string{field.Key}, field.FormerKeys...), func(key string) bool {
			return doc.Body.Get(key).Kind() != unityyaml.Absent
		})
		if stored {
			break
		}
		if !field.Conditional {
			return field.Name
		}
	}
	return ""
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
