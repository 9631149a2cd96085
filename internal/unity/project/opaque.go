package project

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

// unknownPart is a part of an asset whose contents are not known.
type unknownPart struct {
	why   value.Why
	model bool // a model holds no scripts
	// hierarchyKnown is set for a model that was read, which hides only components.
	hierarchyKnown bool
}

// Opaque returns why the object is only partly known, or nil. It stands in for a
// part of a model or of an unreadable prefab: fields that no override sets are
// unknown, and a GameObject may have more children and components than it lists.
func (o *Object) Opaque() *value.Why {
	if part := o.findUnknownPart(); part != nil {
		return &part.why
	}
	return nil
}

// MayHide reports whether the part that Opaque describes could hold an object
// of the class. A model holds only a few engine types, and never a script.
func (o *Object) MayHide(class string) bool {
	part := o.findUnknownPart()
	return part != nil && part.mayHold(class)
}

// HiddenChildren returns why a GameObject may have more children than it lists, or nil.
func (o *Object) HiddenChildren() *value.Why {
	if !o.MayHide(gameObject) {
		return nil
	}
	return o.Opaque()
}

// HasKnownName reports whether Name is the real name, and not a placeholder
// for that of a part of a model or of an unreadable prefab.
func (o *Object) HasKnownName() bool { return o.Opaque() == nil || o.Name() != unknownName }

func (o *Object) findUnknownPart() *unknownPart {
	if o.unknownPart == nil && o.node != nil && o.node.gameObject == o {
		return o.node.partial
	}
	return o.unknownPart
}

// UnknownParent returns why the real parent of the object's GameObject is not known, or nil.
func (o *Object) UnknownParent() *value.Why {
	if o.node == nil {
		return nil
	}
	return o.node.unknownParent
}

func (part *unknownPart) mayHold(class string) bool {
	if !part.model {
		return true
	}
	imported := []string{"MeshFilter", "MeshRenderer", "SkinnedMeshRenderer", "MeshCollider", "Animator", "Animation", "LODGroup", "Camera", "Light"}
	if !part.hierarchyKnown {
		imported = append(imported, gameObject, transform)
	}
	return slices.ContainsFunc(imported, func(engineType string) bool {
		return (&kind{engineType: engineType, name: engineType}).is(class, true)
	})
}
