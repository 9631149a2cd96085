// Package trace works out what a term of the game's code comes to for one stored
// object: a value, and a formula that gives it.
//
// It follows a value backwards, from its use to the fields and calls that supply
// it, and so needs no way to run the game from its start. Where the code picks an
// object at run time (from a pool, an inventory, a collision) and the record has
// one of that class, it is taken to be that one. What play changes is at its first
// value, and a modifier from outside the record is neutral.
package trace

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/draft/summary"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// Kind says what a Value holds.
type Kind uint8

// The kinds of value.
const (
	Unknown Kind = iota
	Number       // also a bool, an enum, or the length of a vector
	Text
	Null
	Objects // one of them
	List    // a stored one
)

// Flags are what is known of how a value came about. A result has those of its operands.
type Flags uint16

// The flags.
const (
	Own        Flags = 1 << iota // it depends on the record's data or code
	Outer                        // it depends on something else in the game
	Varies                       // play changes it
	Random                       //
	Computed                     // the C# does arithmetic for it, or holds it as a literal
	Contested                    // unknown, since code replaces a stored value
	Opaque                       // unknown only since it passes through a collection or a loop, which the interpreter can follow
	Handed                       // other code gives it to the object, so that no call on the stored object gets it
	Tiered                       // a branch on the level chose it
	Positional                   // a vector with a length that depends on where things are
	Replaced                     // it is read from a struct that play replaces as a whole
)

// Value is the outcome of a term. It never changes once it is returned.
type Value struct {
	// The small members stand together, since values are copied by the million.
	Kind    Kind
	IsPause bool // a WaitForSeconds, whose seconds the value is
	Flags   Flags
	fresh   bool       // an empty collection that the code has made
	share   bool       // a factor from outside was left out, of which nothing says that it is 1 when neutral
	scaled  bool       // a vector that was given a length, known or not
	rank    precedence // of Formula's outermost operator

	Number  float64
	Text    string
	Objects []*Object
	Why     string // of an Unknown
	// Frames is how many times the frame time is a factor, which Number and Formula leave out.
	Frames     int
	PositionOf *Value // for a position, the object that has it

	// Formula gives the value from stored fields, with any arithmetic spelled out.
	Formula string
	// Calls are formulas that may get the same from the C#, the most faithful first. They are yet to be tried.
	Calls []string
	// Givens are what the Calls need in order to be neutral.
	Givens []Given

	Name     string            // of the member that it was last read from
	Names    []string          // of all the members behind it
	Sources  []*Object         // whose stored numbers it comes from
	Evidence []*summary.Effect // the writes that it came through
	Levels   string            // a formula for the number of levels, where a list is read by level

	items *storedList
	bases []string      // the formulas that it scales or adds to
	later func() *Value // what play puts in a field that starts empty
}

// storedList is what a List holds.
type storedList struct {
	value.Value
	holder *Object
	path   string // from the formula of its holder
}

// Given is an entry of a recipe's `given`.
type Given struct{ Member, Formula string }

// Has reports whether v has one of the flags.
func (v *Value) Has(flags Flags) bool { return v.Flags&flags != 0 }

// IsForeign reports whether v comes from elsewhere in the game, and in no part from the record.
func (v *Value) IsForeign() bool { return v.Has(Outer) && !v.Has(Own) }

// Words returns the words of the members behind v.
func (v *Value) Words() words.Name { return words.English(v.Names...) }

// Mentions reports whether one of those is in the set.
func (v *Value) Mentions(set words.Set) bool { return words.Mention(set, v.Names...) }

// Equals reports whether two values are known and alike, but for rounding.
func (v *Value) Equals(other *Value) bool {
	return v.Kind == other.Kind && v.Kind != Unknown && Near(v.Number, other.Number) && v.Text == other.Text && v.Frames == other.Frames &&
		slices.Equal(v.Objects, other.Objects) && (v.Kind != List || value.Equal(v.items.Value, other.items.Value))
}

// Near reports whether two numbers differ by no more than a few roundings to 32 bits.
func Near(a, b float64) bool { return a == b || math.Abs(a-b) <= 2e-6*math.Abs(b) }

// Settled returns what a field holds once the game has filled it, if it starts empty; else v.
func (v *Value) Settled() *Value {
	if v.later != nil {
		if filled := v.later(); filled != nil {
			return filled
		}
	}
	return v
}

// Detached returns v without what would keep its tracer in memory: its objects, and the means to settle it.
func (v *Value) Detached() *Value {
	alone := *v
	alone.Objects, alone.Sources, alone.PositionOf, alone.items, alone.later = nil, nil, nil, nil, nil
	return &alone
}

// Unresolved returns an unknown.
func Unresolved(why string, flags Flags) *Value { return &Value{Why: why, Flags: flags} }

// Literal returns a number that the code spells out.
func Literal(n float64) *Value {
	v := &Value{Kind: Number, Number: n, Formula: strconv.FormatFloat(n, 'f', -1, 64), Flags: Computed}
	if math.Abs(n) >= 1e15 {
		v.Formula = strings.NewReplacer("+Inf", "infinity", "Inf", "infinity").Replace(strconv.FormatFloat(n, 'g', -1, 64))
	}
	if n < 0 {
		v.rank = sum
	}
	return v
}

func truth(holds bool) *Value {
	if holds {
		return &Value{Kind: Number, Number: 1, Formula: "true"}
	}
	return &Value{Kind: Number, Formula: "false"}
}

func (v *Value) isEmpty() bool { return v.Kind == Null || v.Kind == Number && v.Number == 0 }

// with returns a copy of v that has more flags.
func (v *Value) with(flags Flags) *Value {
	marked := *v
	marked.Flags |= flags
	return &marked
}

// from notes that the new value v was made from others, and returns it.
func (v *Value) from(operands ...*Value) *Value {
	for _, o := range operands {
		v.Flags |= o.Flags
		v.Names, v.Sources = union(v.Names, o.Names), union(v.Sources, o.Sources)
		v.Evidence, v.Givens = union(v.Evidence, o.Evidence), union(v.Givens, o.Givens)
		if v.Levels == "" {
			v.Levels = o.Levels
		}
	}
	return v
}

// union leaves both of its arguments as they are.
func union[T comparable](a, b []T) []T {
	const most = 12 // past this, a list of origins says nothing more
	if len(a) == 0 {
		return b
	}
	a = slices.Clip(a)
	for _, item := range b {
		if len(a) < most && !slices.Contains(a, item) {
			a = append(a, item)
		}
	}
	return a
}

// A formula holds one of these where it depends on the level, counted from 0 or from 1.
const (
	levelFromZero = "\x00"
	levelFromOne  = "\x01"
)

// AtFirstLevel returns a formula for level 1.
func AtFirstLevel(formula string) string {
	return strings.ReplaceAll(strings.ReplaceAll(formula, levelFromZero, "0"), levelFromOne, "1")
}

// ByLevel returns a formula that reads the variable `level`.
func ByLevel(formula string) string {
	if !strings.ContainsAny(formula, levelFromZero+levelFromOne) {
		return formula
	}
	return strings.NewReplacer("["+levelFromZero+"]", "[level - 1]", "("+levelFromZero+")", "(level - 1)", levelFromZero, "(level - 1)", levelFromOne, "level").Replace(formula)
}

// OwnedBy returns a literal of an object's code as that object's value.
func (v *Value) OwnedBy(o *Object) *Value {
	owned := v.with(Own)
	owned.Sources = union(v.Sources, []*Object{o})
	return owned
}

// Doubted returns an unknown with v's origins.
func (v *Value) Doubted(why string) *Value {
	doubted := Unresolved(why, 0).from(v)
	doubted.Name = v.Name
	return doubted
}

// Count returns the number of a list's items.
func (v *Value) Count() *Value {
	if v.Kind == List && v.items.Len() == 0 {
		return Function("len", 0, v).with(Varies) // code may fill it
	} else if v.Kind == List {
		return Function("len", float64(v.items.Len()), v)
	}
	return v.Doubted("it depends on a collection that the game fills")
}
