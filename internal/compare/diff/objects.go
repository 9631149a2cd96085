package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// ComparableFields returns an object's fields with its class, which gives their
// defaults and former names. References to other files may have only GUID and id.
func ComparableFields(o *project.Object) value.Value {
	return o.BareFields().WithType(&value.Type{Kind: value.Struct, Class: o.Class()})
}

// ObjectEdits returns the differences between two versions of an object's fields.
func ObjectEdits(before, after *project.Object) []Cause {
	edits := Edits(ComparableFields(before), ComparableFields(after), !before.IsScript() && !after.IsScript())
	for i := range edits {
		edit := &edits[i]
		if edit.Old != nil {
			edit.Old = new(before.Asset().Project().Complete(*edit.Old))
		}
		if edit.New != nil {
			edit.New = new(after.Asset().Project().Complete(*edit.New))
		}
		if edit.File == "" {
			edit.Origin = after.Origin()
		}
		if edit.File == after.Asset().Path {
			edit.Node = after.Node()
		}
	}
	// A filled-in reference may show that two ids name one object.
	return slices.DeleteFunc(edits, func(edit Cause) bool { return edit.Old != nil && edit.New != nil && Same(*edit.Old, *edit.New) })
}

// ObjectEdit returns the edit that gives an object to one side only.
func ObjectEdit(o *project.Object, on Side) Cause {
	label := o.Type()
	if name := cmp.Or(o.Node(), o.Name()); name != "" && name != label {
		label += " on " + name
	}
	return oneSided(Cause{Origin: o.Origin(), Node: o.Node(), Field: ObjectField}, label, on)
}

// FileEdit returns the edit that gives a file to one side only.
func FileEdit(path string, on Side) Cause {
	return oneSided(Cause{Origin: value.Origin{File: path, Via: value.Stored}, Field: FileField}, "file", on)
}

func oneSided(cause Cause, what string, on Side) Cause {
	if on == NewSide {
		cause.New = new(value.OfString(what))
	} else {
		cause.Old, cause.Line = new(value.OfString(what)), 0
	}
	return cause
}

// Touches reports whether an edit bears on a path that one side read: it is to
// that value, to a part of it, or to what holds it. The size of a list is
// touched by the items that came or went.
func (c *Cause) Touches(path string, on Side) bool {
	if list, isSize := strings.CutSuffix(path, sizeSuffix); isSize && (c.Old == nil || c.New == nil) {
		if index, isItem := strings.CutPrefix(c.Field, list+"["); isItem && strings.IndexByte(index, ']') == len(index)-1 {
			return true
		}
	}
	// The position of an item that came is no position of the old list, and the other way round.
	if on == OldSide && c.Old == nil || on == NewSide && c.New == nil {
		return false
	}
	return isWithin(path, c.Field) || isWithin(c.Field, path)
}

func isWithin(path, parent string) bool {
	rest, ok := strings.CutPrefix(path, parent)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}
