package interp

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// SourceKind says what a Source is.
type SourceKind uint8

// The kinds of source.
const (
	Input    SourceKind = iota // a stored value
	Line                       // a line of the game's C#
	Given                      // a `given` entry
	Neutral                    // the initial value of a field that changes as the game runs
	Constant                   // a constant, or the initial value of a field that nothing changes
)

// Source is one thing that a value came from.
type Source struct {
	Kind   SourceKind
	Member string // "Gun.Damage"
	File   string
	Line   int
	Value  Value // of a Given, Neutral or Constant
	Data   any   // the host's, for an Input
}

// Evidence says what an evaluation rests on.
type Evidence struct {
	// Sources are what the value depends on, by data or by a branch taken. Each comes before what uses it.
	Sources []*Source
	Read    []*Source      // every Input that was read, whether or not it mattered
	Ran     []types.Member // the game's methods and initializers that ran, as definitions
	// Relaxed is set when a Probe's place was reached only by taking conditions on changing fields as unknown.
	Relaxed bool
}

// trace is a graph of sources that values share. A node is a source or a line,
// on top of up to two earlier traces.
type trace struct {
	left, right *trace
	source      *Source
	function    *ir.Function
	line        int32
	changing    bool // it rests on a field that the running game changes
}

// From returns v marked as coming from source.
func (v Value) From(source *Source) Value {
	v.trace = &trace{left: v.trace, source: source, changing: v.trace.changes()}
	return v
}

func (v Value) with(t *trace) Value {
	v.trace = union(v.trace, t)
	return v
}

func (t *trace) changes() bool { return t != nil && t.changing }

func union(a, b *trace) *trace {
	switch {
	case a == nil || a == b:
		return b
	case b == nil || a.left == b || a.right == b:
		return a
	default:
		return &trace{left: a, right: b, changing: a.changing || b.changing}
	}
}

// wholeTrace includes the traces of a struct's fields.
func (v Value) wholeTrace() *trace {
	t := v.trace
	if s, ok := v.ref.(*structure); ok {
		for _, field := range s.fields {
			t = union(t, field.wholeTrace())
		}
	}
	return t
}

// passing marks v as having passed through the current line, under the given conditions.
func (m *Machine) passing(v Value, control *trace) Value {
	f := m.frame
	if t := v.trace; f.library || t != nil && t.function == f.function && int(t.line) == f.line {
		return v.with(control)
	}
	v.trace = &trace{
		left: v.trace, right: control, function: f.function, line: int32(f.line), changing: v.trace.changes() || control.changes(),
	}
	return v
}

// sources lists a trace without recursion, since a loop makes it as deep as its turns.
func (t *trace) sources() []*Source {
	if t == nil {
		return nil
	}
	type line struct {
		path   string
		number int32
	}
	var found []*Source
	const usual = 48 // nodes, room for which spares most of the growing
	expanded, lines, listed := make(map[*trace]bool, usual), map[line]bool{}, map[*Source]bool{}
	type visit struct {
		*trace
		leaving bool
	}
	for stack := append(make([]visit, 0, usual), visit{t, false}); len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		switch {
		case at.trace == nil || !at.leaving && expanded[at.trace]:
		case !at.leaving:
			expanded[at.trace] = true
			stack = append(stack, visit{at.trace, true}, visit{at.right, false}, visit{at.left, false})
		case at.source != nil && !listed[at.source]:
			listed[at.source] = true
			found = append(found, at.source)
		case at.function != nil && !lines[line{at.function.Path, at.line}]:
			lines[line{at.function.Path, at.line}] = true
			found = append(found, &Source{Kind: Line, Member: memberName(at.function), File: at.function.Path, Line: int(at.line)})
		}
	}
	return found
}

// journal gathers what one evaluation read and ran, once each and in order.
type journal struct {
	read     []*Source
	ran      []types.Member
	wasRead  map[*Source]bool
	hasRun   map[types.Member]bool
	included map[*journal]int // how long each was
}

func (j *journal) noteRead(source *Source) {
	if j.wasRead == nil {
		j.wasRead = map[*Source]bool{}
	}
	if !j.wasRead[source] {
		j.wasRead[source] = true
		j.read = append(j.read, source)
	}
}

// noteStored notes the inputs of a value as the host gave it.
func (j *journal) noteStored(v Value) {
	for t := v.trace; t != nil && t.source != nil; t = t.left {
		if t.source.Kind == Input {
			j.noteRead(t.source)
		}
	}
	if s, ok := v.ref.(*structure); ok {
		for _, field := range s.fields {
			j.noteStored(field)
		}
	}
}

func (j *journal) noteRan(member types.Member) {
	if j.hasRun == nil {
		j.hasRun = map[types.Member]bool{}
	}
	if !j.hasRun[member] {
		j.hasRun[member] = true
		j.ran = append(j.ran, member)
	}
}

// include adds the journal of work that was done once for many evaluations.
func (j *journal) include(other *journal) {
	if other == nil || other == j || j.included[other] == len(other.read)+len(other.ran) {
		return
	}
	if j.included == nil {
		j.included = map[*journal]int{}
	}
	j.included[other] = len(other.read) + len(other.ran)
	for _, source := range other.read {
		j.noteRead(source)
	}
	for _, member := range other.ran {
		j.noteRan(member)
	}
}
