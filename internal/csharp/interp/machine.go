// Package interp runs C# over values that may be unknown.
//
// It reaches nothing outside its own heap: stored data comes from a Host, and
// the engine and System from C# in package library and from Externs.
// docs/code.md states the rules by which a value is unknown.
package interp

import (
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// The limits that make every evaluation end quickly, in bounded memory.
const (
	maxSteps = 3_000_000
	maxCalls = 250
	// asideSteps is for work that an evaluation can do without: one initializer, or one script's Awake.
	asideSteps    = 500_000
	maxAsideSteps = 12 * asideSteps
	// prefabSteps is for all the rehearsals of one prefab.
	prefabSteps = maxSteps
	// mostOrderSteps is for an evaluation that tries several orders of scripts.
	mostOrderSteps = 2 * maxSteps
	// detourSteps is for a method of an unknown object, which may lead through the whole game.
	detourSteps = 20_000
)

// What costs more time or memory than one step of code.
const (
	itemSteps    = 2  // an array's item
	segmentSteps = 4  // a state of the heap
	fieldSteps   = 16 // a field compared by Equals
	reasonSteps  = 20
	bytesPerStep = 16 // of a string
)

// Host gives a machine the stored project.
type Host interface {
	// Field returns the stored value of a field of an object from Machine.Stored or
	// Call.New, or false if it is not stored. It is asked once, in any state.
	Field(m *Machine, o *Object, f *types.Field) (Value, bool)
	// Company returns the active scripts that start together with o, or nil: those of
	// its prefab, or a ScriptableObject itself. An inline object has its holder's.
	Company(m *Machine, o *Object) *Company
}

// Company is scripts that start together. A host saves work by giving the same one again.
type Company struct {
	// Root is shared by the companies of one prefab, which has another for each inactive branch.
	Root    *Object
	Scripts []Script

	group *group
}

// Script is a MonoBehaviour or ScriptableObject that the engine starts.
type Script struct {
	Object  *Object
	Order   int  // its script execution order
	Enabled bool // a disabled script gets only Awake
}

// Options configure a machine. Both may be nil.
type Options struct {
	Host Host
	// Given holds what stands for a member wherever the code uses it, by "Class.member".
	Given map[string]func(want *types.Type) Value
}

// Machine is a heap, and the states that it has been in. It is for one
// goroutine, and its values and states mean nothing to another machine.
type Machine struct {
	*Program
	host   Host
	givens map[string][]*given // by the member's name

	root, open *segment
	segments   uint32
	path       []*segment // scratch for restore
	swaps      int
	objects    int

	statics    map[*types.Type]*statics
	prefabs    map[*Object]*prefab // by root
	forgotten  forgotten
	tick       uint32
	spentAside int // since the entry point began
	nesting    int // how many entry points are under way

	evaluation
}

// evaluation is the state of one entry point, or of work set aside from it.
type evaluation struct {
	frame     *frame
	course    course
	label     *ir.Label  // while jumping
	exception *exception // while throwing
	failure   *Unknown   // once aborted
	parked    []exit
	doubt     *Unknown // what last made two paths of one
	seeking   route    // while an iterator finds its way back to a yield

	steps, limit int
	ceiling      int // how far the limit may be raised
	forks        int
	handlers     int        // how many try blocks with a catch are open
	supposing    []*closure // those that mayRun is running
	unfollowed   map[*types.Method]*Unknown

	journal    *journal
	settling   *settlement
	starting   *starting
	launch     *launch
	touched    []*group
	probe      *probe
	relaxed    bool
	rehearsing bool
}

// NewMachine returns a machine whose heap is the stored project.
func (p *Program) NewMachine(options Options) *Machine {
	m := &Machine{Program: p, host: options.Host, givens: parseGivens(options.Given), root: &segment{}}
	m.openBelow(m.root)
	m.evaluation = newEvaluation(maxSteps)
	return m
}

func newEvaluation(budget int) evaluation {
	return evaluation{frame: &frame{library: true}, limit: budget, ceiling: budget, journal: &journal{}}
}

// Host returns the host that the machine was given.
func (m *Machine) Host() Host { return m.host }

// spend charges for work, and reports whether the path goes on.
func (m *Machine) spend(steps int) bool {
	if m.steps += min(steps, m.limit+1); m.steps > m.limit && m.course != aborted {
		m.abort(m.unknownHere(Limit, m.runningMember(), "%s reaches the limit on steps %s"))
	}
	return m.course == onward
}

// gameFrame returns the innermost call of the game's own code, or nil.
func (m *Machine) gameFrame() *frame {
	f := m.frame
	for f != nil && f.library {
		f = f.caller
	}
	return f
}

func (m *Machine) position() (file string, line int) {
	if f := m.gameFrame(); f != nil {
		return f.function.Path, f.line
	}
	return "", 0
}

func (m *Machine) runningMember() string {
	if f := m.gameFrame(); f != nil {
		return memberName(f.function)
	}
	return "the code"
}

func (m *Machine) ofBool(b bool) Value     { return OfBool(m.boolType, b) }
func (m *Machine) ofInt(n int) Value       { return OfInt(m.intType, int64(n)) }
func (m *Machine) ofString(s string) Value { return OfString(m.stringType, s) }
