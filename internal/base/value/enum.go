package value

import (
	"math/bits"
	"slices"
	"sync"
)

// Enumeration is a C# enum.
type Enumeration struct {
	Name     string
	FullName string // with namespace and enclosing types, joined by dots
	Flags    bool
	Members  []EnumMember // in declared order; those that cannot be evaluated are left out
	Doc      string
	File     string
	Line     int

	indexed sync.Once
	names   map[int64]string
	numbers map[string]int64
}

// EnumMember is a named number of an enum.
type EnumMember struct {
	Name   string
	Number int64
	Doc    string
}

// index is made on first use, by when Members is whole.
func (e *Enumeration) index() {
	e.indexed.Do(func() {
		e.names, e.numbers = make(map[int64]string, len(e.Members)), make(map[string]int64, len(e.Members))
		for _, m := range slices.Backward(e.Members) {
			e.names[m.Number], e.numbers[m.Name] = m.Name, m.Number
		}
	})
}

// NameOf returns the first member with the given number.
func (e *Enumeration) NameOf(number int64) (string, bool) {
	e.index()
	name, ok := e.names[number]
	return name, ok
}

// NumberOf returns the number of the first member with the given name.
func (e *Enumeration) NumberOf(name string) (int64, bool) {
	e.index()
	number, ok := e.numbers[name]
	return number, ok
}

// Names returns the members' names in declared order, each once.
func (e *Enumeration) Names() []string {
	var names []string
	seen := make(map[string]bool, len(e.Members))
	for _, m := range e.Members {
		if !seen[m.Name] {
			seen[m.Name] = true
			names = append(names, m.Name)
		}
	}
	return names
}

// FlagNames returns the members set in a flags value, and the bits that no
// member names. Combinations such as All appear only for bits that no single
// flag covers.
func (v Value) FlagNames() (names []string, unnamed int64) {
	mask := ^uint64(0) >> (64 - 8*v.typ.Bytes)
	set := v.bits & mask
	left := set
	for _, singleOnly := range []bool{true, false} {
		for _, m := range v.typ.Enum.Members {
			flag := uint64(m.Number) & mask
			if singleOnly && bits.OnesCount64(flag) != 1 || flag == mask {
				continue
			}
			if flag&set == flag && flag&left != 0 {
				names = append(names, m.Name)
				left &^= flag
			}
		}
	}
	if set == mask && len(names) > 0 { // the inspector's "Everything"
		left = 0
	}
	return names, v.typ.FromBits(left).Int()
}
