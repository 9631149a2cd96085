package interp

import (
	"fmt"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Cause is the sort of thing that makes a value unknown.
type Cause uint8

// The causes.
const (
	Outside      Cause = iota // the clock, input, random numbers, saves or physics
	NoSource                  // a type or member that the project has no C# for
	NotStarted                // a field that Awake, OnEnable or Start writes
	SetElsewhere              // a field that some other method sets, such as a singleton's
	Thrown                    // an exception that nothing catches
	Limit                     // too many steps, or calls too deep
	Order                     // the order of two scripts' Awake or Start
	NotReached                // no path gets to the place that a Probe names
	Disagree                  // the place is reached with different values
	Unsupported               // C# that cannot be read or run
	Argument                  // an argument that the recipe left out
	Undecided                 // an #if that only Unity can decide
	Stored                    // the host's own, in Data; it stays last
)

// Unknown says why a value cannot be known.
type Unknown struct {
	Code    Cause
	Subject string // the member at fault: "Random.value"
	File    string
	Line    int
	Reason  string      // a sentence that names the subject and its line
	Given   string      // the `given` key that would settle it, or ""
	Data    value.Value // for Stored

	root  string // the Reason that this one follows from, if any
	alias alias
}

func (*Unknown) payload() {}

// alias is what an unknown reference may be, for when code writes through it.
type alias struct {
	field    *types.Field // whatever this field holds
	known    bool         // any known object of its type, whose identity was lost
	holds    bool         // a new array, into which known objects may have been put
	closures []*closure   // one of these delegates
}

// Text returns the reason, and the `given` entry that would settle it.
func (u *Unknown) Text() string {
	if u.Given == "" {
		return u.Reason
	}
	return u.Reason + "; a `given` entry for " + u.Given + " would settle it"
}

// through returns u as the reason for a member of an unknown object.
func (u *Unknown) through(member *types.Symbol, field *types.Field) *Unknown {
	derived := *u
	derived.alias = alias{field: field, known: u.alias.known || u.alias.holds}
	if !member.Owner.Library && u.Code != Stored && u.Code != NotStarted {
		derived.Given = member.String()
	}
	return &derived
}

// lost returns u as the reason for a reference that may be to any known object.
func (u *Unknown) lost() *Unknown {
	if u.alias.known {
		return u
	}
	derived := *u
	derived.alias.known = true
	return &derived
}

// ofItem returns u as the reason for an item of an unknown array.
func (u *Unknown) ofItem() *Unknown {
	if u.alias.holds {
		return u.lost()
	}
	return u
}

// OrAnyKnown returns v, which if it is unknown may now be any known object of its type.
func (v Value) OrAnyKnown() Value {
	if why := v.Unknown(); why != nil {
		v.ref = why.lost()
	}
	return v
}

// unknownHere returns a reason at the game's current line. The format takes the subject and that position.
func (m *Machine) unknownHere(code Cause, subject, format string) *Unknown {
	m.steps += reasonSteps
	file, line := m.position()
	where := "in the recipe"
	if file != "" {
		where = "at " + diag.Position(file, line)
	}
	return &Unknown{Code: code, Subject: subject, File: file, Line: line, Reason: fmt.Sprintf(format, subject, where)}
}

// outside returns the reason for a member that only the running game can answer.
func (m *Machine) outside(subject string) *Unknown {
	why := m.unknownHere(Outside, subject, "%s, %s, is known only while the game runs")
	why.Given = subject
	return why
}

func (m *Machine) noSource(subject string) *Unknown {
	why := m.unknownHere(NoSource, subject, "%s, %s, has no source in the project")
	why.Given = subject
	return why
}

func (m *Machine) unsupported(what string) *Unknown {
	return m.unknownHere(Unsupported, what, "%s, %s, cannot be run")
}

// firstUnknown returns the first reason among the values, or nil.
func firstUnknown(values ...Value) *Unknown {
	for _, v := range values {
		if why := v.AnyUnknown(); why != nil {
			return why
		}
	}
	return nil
}

// unaliased returns u as the reason for something new, which is no known object.
func (u *Unknown) unaliased() *Unknown {
	if u.alias.equal(alias{}) {
		return u
	}
	derived := *u
	derived.alias = alias{}
	return &derived
}

// since returns u as what happens on only some of the paths that cause parted.
func (u *Unknown) since(cause *Unknown) *Unknown {
	if cause == nil || cause == u {
		return u
	}
	derived := *u
	derived.Reason, derived.root = u.Reason+", or may, since "+cause.rootReason(), cause.rootReason()
	derived.Given = cause.Given
	return &derived
}
