// Package refs finds the references between a project's files: what uses an
// asset, what it uses, and which references are broken.
//
// A reference belongs to the file and line that store it. A variant therefore
// uses its base and what it overrides, and is not blamed for what it inherits.
package refs

import (
	"cmp"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

// Role says how a file uses what a reference points at.
type Role string

// The roles.
const (
	Field    Role = "field"
	Script   Role = "script"
	Variant  Role = "variant"  // the base of a variant
	Instance Role = "instance" // the source of a nested prefab, or of an instance in a scene
	Override Role = "override"
	Import   Role = "import" // a setting in a .meta
	Text     Role = "text"   // a GUID kept as a string, as by Addressables and the build settings
	Link     Role = "link"   // a name or id, in a field that the recipe lists under links
)

// Reference is one stored reference.
type Reference struct {
	File  string `json:"file"`
	Line  int    `json:"line"`
	Role  Role   `json:"role"`
	Type  string `json:"type,omitempty"` // of the object that holds it
	Node  string `json:"node,omitempty"` // that object's GameObject path, or its name
	Field string `json:"field,omitempty"`
	// Stale marks a reference that Unity ignores: it is under a key that the
	// class no longer declares, or overrides something that is gone.
	Stale  bool   `json:"stale,omitempty"`
	Target Target `json:"target"`
	// Key is what a link stores. An Ambiguous one is listed once for each object that has it.
	Key       *value.Value `json:"key,omitempty"`
	Ambiguous bool         `json:"ambiguous,omitempty"`

	holder holder
}

// Target is what a reference points at.
type Target struct {
	Path string `json:"path,omitempty"` // empty if no meta has the GUID
	GUID string `json:"guid"`
	ID   int64  `json:"id,string"`
}

// holder is what a file's text says of the object that holds a reference.
type holder struct {
	document int64
	// overridden is the id, in the instance's source, of the object that an override is for.
	overridden int64
	// owner is the script's class if it is of a common package, or the assembly of a SerializeReference object.
	owner      string
	identifier string // m_EditorClassIdentifier
	style      fieldStyle
	sourceless bool   // it is a script whose source is not in the project
	ownType    string // the field's class, if that is one of the project's own
	local      bool   // the target is in the same file
	stub       bool   // and is a stripped document there
}

// Gap is a file whose references could not be read.
type Gap struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

func sortByPlace(references []Reference) {
	slices.SortStableFunc(references, func(a, b Reference) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
}

// orEmpty keeps an empty list from being written as null.
func orEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
