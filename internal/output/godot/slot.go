package godot

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

// The GDScript types that have a meaning of their own here.
const (
	variant     = "Variant"
	integer     = "int"
	float       = "float"
	resource    = "Resource"
	array       = "Array"
	packedBytes = "PackedByteArray"
)

// slot gathers what a property, or the items of a list, can hold. Everything
// in it is a set, so the order in which assets are seen does not matter.
type slot struct {
	builtins []string
	enums    []*enum
	classes  []*class
	elem     *slot
	// targets are references to files that may be exported, which is known only after the survey.
	targets map[objectKey]struct{}

	null, unknown bool
	linked        bool // it may hold a link
	hugeInt       bool // it holds an integer that a float cannot
}

func builtinOf(kind value.Kind) string {
	switch kind {
	case value.Bool:
		return "bool"
	case value.Int, value.Uint:
		return integer
	case value.Float, value.Double:
		return float
	default:
		return "String"
	}
}

func isByteList(t *value.Type) bool {
	return t != nil && t.Elem != nil && t.Elem.Kind == value.Int && t.Elem.Bytes == 1 && t.Elem.Unsigned
}

// isBytes reports whether a list is written as a PackedByteArray.
func isBytes(list value.Value) bool {
	return isByteList(list.Type()) &&
		(list.IsPacked() || !slices.ContainsFunc(list.Members(), func(m value.Member) bool { return m.Value.Kind() != value.Int }))
}

func addOnce[T comparable](set *[]T, item T) {
	if !slices.Contains(*set, item) {
		*set = append(*set, item)
	}
}

func (s *slot) addBuiltin(name string) { addOnce(&s.builtins, name) }
func (s *slot) addEnum(e *enum)        { addOnce(&s.enums, e) }
func (s *slot) addClass(c *class)      { addOnce(&s.classes, c) }

func (s *slot) items() *slot {
	if s.elem == nil {
		s.elem = &slot{}
	}
	return s.elem
}

// widens reports whether the slot's integers are floats. With no C#, Unity's
// `1` is a float wherever another asset has `1.5`.
func (s *slot) widens() bool { return !s.hugeInt && slices.Contains(s.builtins, float) }

// lazy reports whether the slot holds links at any depth.
func (s *slot) lazy() bool { return s != nil && (s.linked || s.elem.lazy()) }

// scriptType is the static type of a slot.
type scriptType struct {
	builtin string // or else one of the others
	enum    *enum
	class   *class
	elem    *scriptType // of a typed Array
}

// staticType returns the narrowest type that holds every value of the slot.
func (s *slot) staticType() scriptType {
	t := s.knownType()
	holdsNull := t.class != nil || t.builtin == resource || t.builtin == "Curve" || t.builtin == "Gradient"
	// Godot would turn null into 0 in any other type.
	if s.unknown || s.null && !holdsNull {
		return scriptType{builtin: variant}
	}
	return t
}

// knownType returns the type of the slot's values other than null.
func (s *slot) knownType() scriptType {
	var found []scriptType
	for _, name := range s.builtins {
		if name != integer || !s.widens() {
			found = append(found, scriptType{builtin: name})
		}
	}
	for _, e := range s.enums {
		found = append(found, scriptType{enum: e})
	}
	if len(s.classes) > 0 {
		found = append(found, commonType(s.classes))
	}
	if s.elem != nil {
		found = append(found, arrayOf(s.elem.staticType()))
	}
	switch {
	case len(found) == 1:
		return found[0]
	case len(found) == 0 && s.null: // only a reference is ever stored as null
		return scriptType{builtin: resource}
	default:
		return scriptType{builtin: variant}
	}
}

func arrayOf(elem scriptType) scriptType {
	if elem.builtin == variant {
		return scriptType{builtin: array}
	}
	if elem.elem != nil { // GDScript has no typed arrays of typed arrays
		elem = scriptType{builtin: array}
	}
	return scriptType{builtin: array, elem: &elem}
}

func commonType(classes []*class) scriptType {
	for common := classes[0]; common != nil; common = common.base {
		if !slices.ContainsFunc(classes, func(c *class) bool { return !c.extends(common) }) {
			return scriptType{class: common}
		}
	}
	return scriptType{builtin: resource}
}

// innermost returns the type of a typed Array's items, or else t.
func (t scriptType) innermost() scriptType {
	if t.elem != nil {
		return *t.elem
	}
	return t
}

// settleTypes completes each slot with what only the whole survey shows.
func (e *Export) settleTypes() {
	for _, c := range e.classOrder {
		for _, p := range c.own {
			p.slot.unknown = p.slot.unknown || p.count < c.count
			for s := &p.slot; s != nil; s = s.elem {
				for target := range s.targets {
					if object, ok := e.objects[target]; ok {
						s.addClass(object.class)
						s.linked = true
					} else {
						s.addClass(e.support.reference)
					}
				}
				s.targets = nil
			}
		}
	}
}
