package value

import (
	"iter"
	"math"
	"strconv"
	"sync/atomic"
)

// OfStruct returns a struct that keeps the given members, in order.
func OfStruct(members []Member) Value { return Value{kind: Struct, members: members} }

// OfList returns a list of the given items.
func OfList(items ...Value) Value {
	members := make([]Member, len(items))
	for i, item := range items {
		members[i].Value = item
	}
	return OfItems(members)
}

// OfItems returns a list that keeps the given unnamed members.
func OfItems(members []Member) Value { return Value{kind: List, members: members} }

// OfPacked returns the list of type t that Unity wrote as one hex string. It
// reports false if hex is not a whole number of elements. Items are decoded on
// demand, since byte arrays run to megabytes.
func OfPacked(t *Type, hex string) (Value, bool) {
	width := t.Elem.PackedBytes()
	if width == 0 || len(hex)%(2*width) != 0 {
		return Value{}, false
	}
	for i := range len(hex) {
		if c := hex[i]; (c < '0' || c > '9') && (c|0x20 < 'a' || c|0x20 > 'f') {
			return Value{}, false
		}
	}
	return Value{kind: List, typ: t, text: hex}, true
}

type lazyList struct {
	length int
	item   func(i int) Value
	// allKnown is set once writing the list has met no unknown, which spares a search the making of every item again.
	allKnown atomic.Bool
}

// OfLazy returns a list whose items are made anew each time they are asked
// for, so that one as long as a tile map is never in memory whole.
func OfLazy(length int, item func(i int) Value) Value {
	return Value{kind: List, lazy: &lazyList{length: length, item: item}}
}

// IsLazy reports whether v came from OfLazy.
func (v Value) IsLazy() bool { return v.lazy != nil }

// AsManaged returns the struct v marked as a SerializeReference object of the
// class with the given short name.
func (v Value) AsManaged(class string) Value {
	v.text = class
	return v
}

// ManagedClass returns the short class name of a SerializeReference object, or
// "" for any other value.
func (v Value) ManagedClass() string {
	if v.kind != Struct {
		return ""
	}
	return v.text
}

// IsPacked reports whether v is a list still held as hex, and so of scalars only.
func (v Value) IsPacked() bool { return v.kind == List && v.text != "" }

// Len returns the number of items in a list or members in a struct.
func (v Value) Len() int {
	switch {
	case v.lazy != nil:
		return v.lazy.length
	case v.IsPacked():
		return len(v.text) / (2 * v.typ.Elem.PackedBytes())
	default:
		return len(v.members)
	}
}

// Index returns item i of a list.
func (v Value) Index(i int) Value {
	if v.lazy != nil {
		return v.lazy.item(i)
	}
	if !v.IsPacked() {
		return v.members[i].Value
	}
	width := v.typ.Elem.PackedBytes()
	var bits uint64
	for b := range width {
		at := 2 * (i*width + b)
		octet, _ := strconv.ParseUint(v.text[at:at+2], 16, 8) // OfPacked checked the digits
		bits |= octet << (8 * b)
	}
	return v.typ.Elem.FromBits(bits).From(v)
}

// Items iterates over a list.
func (v Value) Items() iter.Seq2[int, Value] {
	return func(yield func(int, Value) bool) {
		for i := range v.Len() {
			if !yield(i, v.Index(i)) {
				return
			}
		}
	}
}

// Members returns the members of a struct, or the unnamed items of a list.
// The slice is v's own, except for a packed or lazy list.
func (v Value) Members() []Member {
	if v.members != nil || v.kind != List {
		return v.members
	}
	return v.expand()
}

func (v Value) expand() []Member {
	members := make([]Member, v.Len())
	for i := range members {
		members[i].Value = v.Index(i)
	}
	return members
}

// WithMembers returns the struct or list v holding other members.
func (v Value) WithMembers(members []Member) Value {
	if v.kind == List {
		v.text, v.lazy = "", nil
	}
	v.members = members
	return v
}

// Field returns the named member of a struct.
func (v Value) Field(name string) (Value, bool) {
	if v.kind == Struct {
		for i := range v.members {
			if v.members[i].Name == name {
				return v.members[i].Value, true
			}
		}
	}
	return Value{}, false
}

// Clone returns a copy of v that shares no members with it.
func (v Value) Clone() Value {
	if v.members != nil {
		members := make([]Member, len(v.members))
		for i, m := range v.members {
			members[i] = Member{Name: m.Name, Value: m.Value.Clone()}
		}
		v.members = members
	}
	return v
}

// Equal reports whether a and b would be exported alike. Origins do not count,
// references compare by GUID and id, and any two unknowns are equal.
func Equal(a, b Value) bool {
	if a.IsNumber() && b.IsNumber() {
		return equalNumbers(a, b)
	}
	if a.kind != b.kind {
		return false
	}
	switch a.kind {
	case None, Unknown:
		return true
	case Ref:
		return a.target.GUID == b.target.GUID && a.target.ID == b.target.ID
	case List, Struct:
		return a.ManagedClass() == b.ManagedClass() && equalMembers(a.Members(), b.Members())
	default:
		return a.bits == b.bits && a.text == b.text
	}
}

func equalMembers(a, b []Member) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if a[i].Name != b[i].Name || !Equal(a[i].Value, b[i].Value) {
			return false
		}
	}
	return true
}

func equalNumbers(a, b Value) bool {
	if a.kind <= Uint && b.kind <= Uint {
		return a.kind == b.kind && a.bits == b.bits
	}
	x, y := a.Rounded(), b.Rounded()
	return x == y || math.IsNaN(x) && math.IsNaN(y)
}
