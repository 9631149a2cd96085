package value

import (
	"slices"
	"strings"
)

// Type is a C# type as Unity's serializer sees it.
type Type struct {
	// Kind is Bool, Int, Float, Double, String, Enum, List, Struct or Ref; or
	// Unknown for a type whose source is absent.
	Kind Kind
	Name string // short, as in C#: "int", "Vector3", "Sprite", "List<Drop>"

	Bytes    int  // the width of an Int or Enum; char counts as a 2-byte Int
	Unsigned bool // of an Int or Enum

	Enum *Enumeration // of an Enum
	Elem *Type        // of a List
	// Class describes a Struct, or the target of a Ref where it has source. It
	// is nil for a Managed type with no class, such as an interface.
	Class *Class
	// Managed marks a Struct stored by SerializeReference, which may hold null
	// or any subclass. For a list it is set on Elem.
	Managed bool
}

// PackedBytes returns the width of t in a hex-packed array, or 0 if Unity
// writes arrays of t as lists.
func (t *Type) PackedBytes() int {
	switch t.Kind {
	case Bool:
		return 1
	case Int, Enum:
		return t.Bytes
	default:
		return 0
	}
}

// FromBits returns the Bool, Int or Enum whose low bytes are given.
func (t *Type) FromBits(low uint64) Value {
	if t.Kind == Bool {
		return OfBool(low != 0)
	}
	spare := 64 - 8*t.Bytes
	n := int64(low<<spare) >> spare
	if t.Unsigned {
		n = int64(low << spare >> spare)
	}
	switch {
	case t.Kind == Enum:
		return OfEnum(t, n)
	case t.Unsigned:
		return OfUint(uint64(n))
	default:
		return OfInt(n)
	}
}

// Role says what part a class plays in Unity.
type Role uint8

// The roles of a class.
const (
	Plain        Role = iota // stored inline or by SerializeReference
	Behaviour                // derives from MonoBehaviour
	Scriptable               // derives from ScriptableObject
	Undecided                // derives from a class with no source
	EngineStruct             // built into Unity, such as Vector3; its fields are the stored keys
)

// Class is a C# class or struct, with type arguments substituted. One pointer
// stands for each, and it is not changed once it is handed out.
type Class struct {
	Name     string // short, without type arguments
	FullName string // with namespace, enclosing types and type arguments: "Farm.Pair<bool>"
	Role     Role
	Abstract bool
	Base     *Class // nil if there is none, or it has no source
	// Ancestors holds the short and full names of every base class and
	// interface, including those with no source.
	Ancestors []string
	// Complete is false when the class may store more than Fields, because a
	// base has no source or a declaration could not be read.
	Complete bool
	Fields   []*Field // what Unity stores, inherited fields first
	Doc      string
	File     string
	Line     int
}

// Is reports whether c has the given short or full name, or derives from a type that has.
func (c *Class) Is(name string) bool {
	return c.Name == name || c.FullName == name || slices.Contains(c.Ancestors, name)
}

// OdinField is the field in which the Odin serializer keeps a script's other fields.
const OdinField = "serializationData"

// UsesOdin reports whether objects of c may have fields that only Odin stores, or stores in another shape.
func (c *Class) UsesOdin() bool {
	return c.Field(OdinField) != nil || !c.Complete && slices.ContainsFunc(c.Ancestors, func(name string) bool { return strings.HasPrefix(name, "Serialized") })
}

// Field returns the field with the given exported name, or nil.
func (c *Class) Field(name string) *Field {
	for _, f := range c.Fields {
		if f.Name == name {
			return f
		}
	}
	return nil
}

// Field is a member of a class that Unity stores.
type Field struct {
	Name       string   // as exported: "Arrows"
	Key        string   // as stored: "<Arrows>k__BackingField"
	FormerKeys []string // from FormerlySerializedAs
	Type       *Type
	Owner      *Class // the class that declares it
	// Initial is what the field holds when a file lacks it: its initializer, an
	// Unknown if that cannot be evaluated, or nil if there is no initializer.
	Initial *Value
	// Conditional marks a field under an #if that may be off, which counts only
	// where a file stores it.
	Conditional bool

	Header, Tooltip, Doc string
	Min, Max             *float64 // from [Range] or [Min]
	Hidden               bool     // [HideInInspector]
	File                 string
	Line                 int
}
