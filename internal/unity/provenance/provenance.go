// Package provenance records which stored values a computation read.
package provenance

import (
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// Place is a field path on an object, or in the settings or C# if Object is nil.
type Place struct {
	Object *project.Object
	// Path is such as "burst.count", or a constant's name. The size of a list is
	// its path plus ".length". For a whole vector it is the vector's path, so an
	// override of "offset.x" concerns the input "offset".
	Path string
}

// WholeText is the Path of an input that stands for all of a text file. Its value is the file's digest.
const WholeText = "TextAsset.text"

// Field returns the place of a member of what is at p.
func (p Place) Field(name string) Place { return Place{p.Object, value.FieldPath(p.Path, name)} }

// Item returns the place of an item of the list at p.
func (p Place) Item(i int) Place { return Place{p.Object, value.ItemPath(p.Path, i)} }

// Datum is a stored value with its place.
type Datum struct {
	Place Place
	Value value.Value
}

// Field returns the named member of a struct.
func (d Datum) Field(name string) (Datum, bool) {
	member, ok := d.Value.Field(name)
	if !ok {
		return Datum{}, false
	}
	return Datum{d.Place.Field(name), member}, true
}

// Item returns item i of a list.
func (d Datum) Item(i int) Datum { return Datum{d.Place.Item(i), d.Value.Index(i)} }

// Length returns the size of a list, which is an input like any other.
func (d Datum) Length() Datum {
	return Datum{d.Place.Field("length"), value.OfInt(int64(d.Value.Len())).From(d.Value)}
}

// Input is one stored value that was read: a scalar, a reference, or a whole
// vector, curve or packed list.
type Input struct {
	Datum
	Origin value.Origin
	// Incidental is set if it was read only on the way: the size of a list that
	// was gone through, or a part of an item that was tested and discarded.
	Incidental bool
}

// Line is a line of the game's C# that a value passed through.
type Line struct {
	File   string
	Number int
	Member string // such as "Gun.Damage"
	Text   string
}

// Log gathers the inputs of one evaluation. Its zero value is ready.
type Log struct {
	inputs []Input
	seen   map[inputKey]int // positions in inputs
	// pending holds the incidental inputs that the tests under way have read.
	pending []int
	tests   int

	lines  []Line
	passed map[Line]bool
}

type inputKey struct {
	object     project.Key
	file, path string
}

// Inputs returns what was read, once each and in order.
func (l *Log) Inputs() []Input { return l.inputs }

// Lines returns the C# that was passed through, once each and in order.
func (l *Log) Lines() []Line { return l.lines }

// Through records a line of C#.
func (l *Log) Through(line Line) {
	if l.passed == nil {
		l.passed = map[Line]bool{}
	}
	if !l.passed[line] {
		l.passed[line] = true
		l.lines = append(l.lines, line)
	}
}

// Read records d as an input, and returns its value.
func (l *Log) Read(d Datum) value.Value {
	origin := effectiveOrigin(d.Value)
	key := inputKey{file: origin.File, path: d.Place.Path}
	if o := d.Place.Object; o != nil {
		key.object = o.Key()
		if origin.File == "" {
			origin = o.Origin()
		}
	}
	at, seen := l.seen[key]
	if !seen {
		if l.seen == nil {
			l.seen, l.inputs = map[inputKey]int{}, make([]Input, 0, 4)
		}
		at, l.seen[key] = len(l.inputs), len(l.inputs)
		l.inputs = append(l.inputs, Input{Datum: d, Origin: origin, Incidental: true})
	}
	if l.tests == 0 {
		l.inputs[at].Incidental = false
	} else if l.inputs[at].Incidental {
		l.pending = append(l.pending, at)
	}
	return d.Value
}

// Test runs a test of one item. What it reads is incidental, unless it keeps the item.
func (l *Log) Test(keeps func() bool) {
	start := len(l.pending)
	l.tests++
	kept := keeps()
	if l.tests--; kept && l.tests > 0 {
		return // the test around it decides
	}
	for _, at := range l.pending[start:] {
		l.inputs[at].Incidental = l.inputs[at].Incidental && !kept
	}
	l.pending = l.pending[:start]
}

// Pass records d as an input that was read only on the way.
func (l *Log) Pass(d Datum) {
	l.Test(func() bool {
		l.Read(d)
		return false
	})
}

// effectiveOrigin places a vector or curve at its first override, if it has
// one, since that line and not the base's decides the value.
func effectiveOrigin(data value.Value) value.Origin {
	origin := data.Origin()
	if data.IsPacked() {
		return origin
	}
	for _, m := range data.Members() {
		inner := effectiveOrigin(m.Value)
		if inner.Via == value.Overridden {
			return inner
		}
		if origin.File == "" {
			origin = inner
		}
	}
	return origin
}
