package formula

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/csharp/interp"
	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/unity/host"
)

// Given is what a recipe puts in place of members of the game's C#.
type Given struct {
	Formulas  map[string]*Formula // by "Class.member"
	Variables func(name string) (Value, bool)
}

// Session evaluates formulas that may hand one another the game's C# objects, as
// those of one record do. No evaluation changes what another sees. It is for one goroutine.
type Session struct {
	*Evaluator
	host    *host.Host // made when C# is first needed
	sharing bool       // it is computing a shared part
	started map[startKey]interp.Result
}

type startKey struct {
	state  interp.State
	object *interp.Object
}

// NewSession returns a session, which costs nothing until a formula calls C#.
func (e *Evaluator) NewSession() *Session { return &Session{Evaluator: e} }

func (s *Session) code() *host.Host {
	if s.host == nil {
		given := make(map[string]func(*types.Type) interp.Value, len(s.given.Formulas))
		for key, f := range s.given.Formulas {
			given[key] = func(want *types.Type) interp.Value { return s.givenValue(key, f, want) }
		}
		s.host = s.game().NewHost(given)
	}
	return s.host
}

func (s *Session) givenValue(key string, f *Formula, want *types.Type) interp.Value {
	v := s.Eval(f, s.given.Variables).Value
	if converted, cost := s.toCode(v, want); cost != misfit {
		return converted
	}
	text := "the `given` entry for " + key + " is " + v.describe() + ", but the code needs a " + want.String()
	return host.Unknown(want, value.Why{Code: value.TypeMismatch, Subject: key, Text: text})
}

// live ties a Value to the game's C#.
type live struct {
	session *Session
	state   interp.State // the heap as the calls that led to it left it
	value   interp.Value // zero for a stored value that has only been reached in that state
	class   *types.Type  // for static("Class")
}

// reachedIn marks the objects in v as seen in the state of from, which may be nil.
func (v Value) reachedIn(from *live) Value {
	switch {
	case from == nil || v.live != nil:
	case v.kind == kind.Ref:
		v.live = &live{session: from.session, state: from.state}
	case v.kind == kind.List && v.built != nil && v.built.items != nil:
		copied := *v.built
		copied.items = slices.Clone(copied.items)
		for i, item := range copied.items {
			copied.items[i] = item.reachedIn(from)
		}
		v.built = &copied
	}
	return v
}

// moment is where a call takes place.
type moment struct {
	*Session
	state interp.State
}

// momentOf returns the session and the state that hold all of the operands, or else an unknown.
func momentOf(e *env, operands ...Value) (at moment, problem Value) {
	if e.sequence != nil {
		at = *e.sequence
	}
	for len(operands) > 0 {
		v := operands[0]
		if operands = operands[1:]; v.live == nil && v.built != nil {
			operands = slices.Concat(v.built.items, operands)
		}
		if v.live == nil {
			continue
		}
		if at.Session == nil {
			at = moment{v.live.session, v.live.state}
			continue
		}
		joined := at.Session == v.live.session
		if joined {
			at.state, joined = at.code().Machine.Join(at.state, v.live.state)
		}
		if !joined {
			return at, e.fail("these values come from calls that change the same thing in different ways; make them in one after(...)")
		}
	}
	if at.Session == nil {
		at.Session = e.Session
	}
	return at, Value{}
}

// isCodeObject reports whether v is an object or struct whose members only the C# has.
func (v Value) isCodeObject() bool { return v.kind == kind.Struct && v.live != nil }

// hasTextKeys reports whether x["key"], which reads like a member, could be meant for an indexer.
func (l *live) hasTextKeys() bool {
	return l.value.Type != nil && slices.ContainsFunc(l.value.Type.Lookup(types.IndexerName), func(m types.Member) bool {
		p, ok := m.(*types.Property)
		return ok && len(p.Params) == 1 && (p.Params[0].Type.Kind == types.String || p.Params[0].Type.Kind == types.Enum)
	})
}

func sameObject(e *env, a, b Value) Value {
	x, problem, _ := receiverOf(e, a, b)
	y, _, _ := receiverOf(e, b, a)
	switch {
	case problem.kind == kind.Unknown:
		return problem.expecting(kind.Bool)
	case x.object.Object() == nil || y.object.Object() == nil:
		return e.fail("cannot compare %s with %s; compare their members", a.describe(), b.describe()).expecting(kind.Bool)
	default:
		return ofBool(x.object.Object() == y.object.Object())
	}
}
