package serialized

import (
	"slices"
	"strings"
)

// shape says how a field is read and written. It is settled once for each type,
// and promises that the field has the children which that shape needs.
type shape uint8

const (
	structShape   shape = iota
	signedShape         // an integer of the field's size
	unsignedShape       // also a bool or char
	floatShape
	unknownShape  // a leaf that is no number
	arrayShape    // children: the size, and an item
	textShape     // an array of bytes in UTF-8
	rawShape      // an array of bytes that the text form gives two keys
	mapShape      // an array of pairs that the text form makes one mapping
	pairsShape    // a map whose keys are too complex for that
	wrapperShape  // stands for its only child, as a vector does for its array
	pairShape     // two children, of which the first serves as a key
	pointerShape  // children: the file's index, and the object's id
	guidShape     // 16 bytes
	hashShape     // 16 bytes
	registryShape // the SerializeReference objects of a script
	managedShape  // one of those: perhaps an id, then its class and its data
)

func (f *field) classify() {
	for _, child := range f.children {
		child.classify()
	}
	f.shape = f.ownShape()
	if f.shape != wrapperShape || f.children[0].shape != arrayShape {
		return
	}
	switch array := f.children[0]; {
	case f.typeName == "string" && array.item().isInteger() && array.item().size == 1:
		array.shape = textShape
	case f.typeName != "map" || isMaterialProperties(f.name):
	case array.item().shape == pairShape:
		array.shape = mapShape
	default:
		array.shape = pairsShape
	}
}

func (f *field) ownShape() shape {
	switch count := len(f.children); {
	case count == 0:
		return f.leafShape()
	case f.flags&arrayFlag != 0 && count == 2 && f.typeName == "TypelessData":
		return rawShape
	case f.flags&arrayFlag != 0 && count == 2:
		return arrayShape
	case f.flags&registryFlag != 0 || f.typeName == "ManagedReferencesRegistry":
		return registryShape
	case f.typeName == "ReferencedObject" && count >= 2 && f.children[count-2].namesClass():
		return managedShape
	case count == 1 && (f.children[0].flags&arrayFlag != 0 || f.typeName == "string" || f.typeName == "PropertyName"):
		return wrapperShape
	default:
		return f.namedShape()
	}
}

// namedShape knows the small structs that the text form writes in a way of their own.
func (f *field) namedShape() shape {
	switch count := len(f.children); {
	case count == 2 && f.typeName == "pair" && (f.children[0].isInteger() || f.children[0].isText()):
		return pairShape
	case count == 2 && strings.HasPrefix(f.typeName, "PPtr<") && f.children[0].isInteger() && f.children[1].isInteger():
		return pointerShape
	case f.typeName == "GUID" && count == 4 && f.size == hashBytes:
		return guidShape
	case f.typeName == "Hash128" && count == hashBytes && f.size == hashBytes:
		return hashShape
	default:
		return structShape
	}
}

func (f *field) leafShape() shape {
	if f.size <= 0 { // a class with no fields
		return structShape
	}
	if !slices.Contains([]int{1, 2, 4, 8}, f.size) {
		return unknownShape
	}
	switch f.typeName {
	case "SInt8", "SInt16", "short", "SInt32", "int", "SInt64", "long long", "Type*":
		return signedShape
	case "bool", "char", "UInt8", "UInt16", "unsigned short", "UInt32", "unsigned int", "UInt64", "unsigned long long", "FileSize":
		return unsignedShape
	case "float", "double":
		if f.size >= 4 {
			return floatShape
		}
	}
	return unknownShape
}

// isMaterialProperties knows the maps that the text form lists, one key to an item.
func isMaterialProperties(name string) bool {
	return name == "m_TexEnvs" || name == "m_Floats" || name == "m_Colors" || name == "m_Ints"
}

func (f *field) item() *field { return f.children[1] }

func (f *field) isInteger() bool { return f.shape == signedShape || f.shape == unsignedShape }

func (f *field) isText() bool {
	return f.shape == textShape || f.shape == wrapperShape && f.children[0].isText()
}

func (f *field) namesClass() bool {
	return len(f.children) == 3 && !slices.ContainsFunc(f.children, func(part *field) bool { return !part.isText() })
}
