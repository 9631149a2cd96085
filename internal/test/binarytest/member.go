// Package binarytest writes binary assets for tests, in any format and byte order.
package binarytest

import (
	"math"
	"slices"
)

// Member is a node of a type tree, together with its value.
type Member struct {
	Type, Name string
	Size       int
	Version    int
	Flags      int
	Meta       uint32
	Children   []Member
	Bits       uint64 // of a leaf
	// Stored, if not nil, is written in place of the children: an array's size and items.
	Stored []Member
}

const aligned = 0x4000

// Leaf returns a number of any type.
func Leaf(typeName, name string, size int, bits uint64) Member {
	return Member{Type: typeName, Name: name, Size: size, Bits: bits}
}

// Int returns an int.
func Int(name string, n int) Member { return Leaf("int", name, 4, uint64(n)) }

// Float returns a float.
func Float(name string, f float32) Member { return Leaf("float", name, 4, uint64(math.Float32bits(f))) }

// Bool returns a script's bool, which is padded to four bytes.
func Bool(name string, b bool) Member {
	m := Member{Type: "UInt8", Name: name, Size: 1, Meta: aligned}
	if b {
		m.Bits = 1
	}
	return m
}

// Struct returns a class or struct.
func Struct(typeName, name string, members ...Member) Member {
	return Member{Type: typeName, Name: name, Size: -1, Children: members}
}

// Vector returns a Vector3.
func Vector(name string, x, y, z float32) Member {
	m := Struct("Vector3f", name, Float("x", x), Float("y", y), Float("z", z))
	m.Meta = 0x200000
	return m
}

// Pointer returns a reference to an object in this file (0) or in an external one (from 1).
func Pointer(name string, file, id int) Member {
	return Struct("PPtr<Object>", name, Int("m_FileID", file), Leaf("SInt64", "m_PathID", 8, uint64(id)))
}

// List returns a vector, map or string of items that are all shaped like the example.
func List(typeName, name string, example Member, items ...Member) Member {
	array := Struct("Array", "Array", Int("size", 0), example)
	array.Flags, array.Meta, array.Stored = 1, aligned, slices.Insert(items, 0, Int("size", len(items)))
	return Struct(typeName, name, array)
}

// Text returns a string.
func Text(name, text string) Member {
	var bytes []Member
	for _, c := range []byte(text) {
		bytes = append(bytes, Leaf("char", "data", 1, uint64(c)))
	}
	return List("string", name, Leaf("char", "data", 1, 0), bytes...)
}

// Node returns a GameObject with the given id and its Transform, whose id is one more.
func Node(id int, name string, parent int, position Member) []Object {
	component := Struct("ComponentPair", "data", Pointer("component", 0, id+1))
	position.Name = "m_LocalPosition"
	return []Object{
		{ID: id, Class: 1, Body: Struct("GameObject", "Base", List("vector", "m_Component", component, component), Text("m_Name", name))},
		{ID: id + 1, Class: 4, Body: Struct("Transform", "Base", Pointer("m_GameObject", 0, id),
			Struct("Quaternionf", "m_LocalRotation", Float("x", 0), Float("y", 0), Float("z", 0), Float("w", 1)),
			position, Vector("m_LocalScale", 1, 1, 1), Pointer("m_Father", 0, parent))},
	}
}

// Script returns a MonoBehaviour whose script is the first external file.
func Script(id, owner int, fields ...Member) Object {
	heading := []Member{Pointer("m_GameObject", 0, owner), Pointer("m_Script", 1, 11500000)}
	return Object{ID: id, Class: 114, Body: Struct("MonoBehaviour", "Base", append(heading, fields...)...)}
}
