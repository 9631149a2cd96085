// Package odin reads the data of the Odin serializer, as nodes or as bytes, into a
// tree. It knows nothing of the C# types that give the tree its meaning.
package odin

import (
	"errors"
	"fmt"

	"github.com/unity2data/unity2data/internal/formats/cursor"
)

const (
	maxDepth  = 1000
	maxValues = 2_000_000
)

// Kind says what a Value is. The numbers are those that a node's Entry has.
type Kind uint8

// The kinds of value, and the entries that end one.
const (
	String      Kind = 1 // also a char
	GUID        Kind = 2
	Integer     Kind = 3 // also an enum
	Float       Kind = 4
	Bool        Kind = 5
	Null        Kind = 6
	Object      Kind = 7 // a class instance or struct, with Members
	endOfObject Kind = 8
	Earlier     Kind = 9  // the instance in Same
	UnityObject Kind = 10 // Text is an index in the list of referenced objects
	External    Kind = 11 // an object that only the game can look up
	Array       Kind = 12 // with Members
	endOfArray  Kind = 13
	Packed      Kind = 14 // an array of numbers in Bytes
	endOfStream Kind = 15
	externalKey Kind = 16
	Decimal     Kind = 17 // in a binary form that is not read; no node has this number
)

// Value is a field, or an item of an array.
type Value struct {
	Kind    Kind
	Name    string // empty for an item, and for the members of some structs
	Text    string // of a scalar, in C#'s invariant form
	Type    string // of an Object, as .NET names it; may be empty for a struct
	Members []*Value
	Same    *Value
	Bytes   []byte // little-endian
	Width   int    // of each number in Bytes
	// Index counts the entries before this one, which for nodes is its place in their list.
	Index int
	// IsInstance tells a class instance from a struct, and IsShared is set if an Earlier names it.
	IsInstance, IsShared bool

	id int64 // of an instance or an Earlier
}

// builder assembles the one stream of entries that both forms hold.
type builder struct {
	open      []*Value
	instances map[int64]*Value
	count     int
}

func newBuilder() *builder {
	return &builder{open: []*Value{{}}, instances: map[int64]*Value{}}
}

func (b *builder) add(v *Value) error {
	parent := b.open[len(b.open)-1]
	v.Index = b.count
	switch b.count++; {
	case b.count > maxValues:
		return fmt.Errorf("it has more than the %w of %d entries", cursor.ErrLimit, maxValues)
	case v.Kind == endOfObject && parent.Kind == Object, v.Kind == endOfArray && parent.Kind == Array:
		b.open = b.open[:len(b.open)-1]
		return nil
	case v.Kind == endOfObject || v.Kind == endOfArray:
		return errors.New("something ends that has not begun")
	case v.Kind == Earlier:
		if v.Same = b.instances[v.id]; v.Same == nil {
			return fmt.Errorf("no earlier object has the id %d", v.id)
		}
		v.Same.IsShared = true
	case v.Kind == Object || v.Kind == Array:
		if b.open = append(b.open, v); len(b.open) > maxDepth {
			return fmt.Errorf("it nests more than the %w of %d deep", cursor.ErrLimit, maxDepth)
		}
		if v.IsInstance {
			b.instances[v.id] = v
		}
	}
	parent.Members = append(parent.Members, v)
	return nil
}

func (b *builder) finish() ([]*Value, error) {
	if len(b.open) > 1 {
		return nil, errors.New("it is truncated inside an object")
	}
	return b.open[0].Members, nil
}
