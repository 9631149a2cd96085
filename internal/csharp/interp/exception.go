package interp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// exception is one that has been thrown.
type exception struct {
	value Value
	why   *Unknown // the reason, should nothing catch it
	// supposed is set for one that an operation on an unknown only might throw.
	// It matters to a catch clause, and is dropped where there is none.
	supposed bool
	unwound  bool // a finally block has run since it was thrown
}

func (m *Machine) throw(v Value, line int) Value {
	if m.frame.line = line; v.IsNull() {
		return m.throwNew("System.NullReferenceException")
	}
	if m.live() {
		m.course, m.exception = throwing, m.thrown(v)
	}
	return Value{}
}

func (m *Machine) thrown(v Value) *exception {
	return &exception{value: v, why: m.unknownHere(Thrown, v.Type.Name, "the code throws %s %s")}
}

// newException returns one of the runtime's own. Its message differs between runtimes.
func (m *Machine) newException(name string) *exception {
	t := m.universe.Library(name)
	message := m.outside(t.Name + ".Message")
	fields := make([]Value, len(t.InstanceFields()))
	for i, f := range t.InstanceFields() {
		fields[i] = OfUnknown(f.Type, message)
	}
	return m.thrown(OfObject(m.newFilled(t, fields)))
}

func (m *Machine) throwNew(name string) Value {
	if m.live() {
		m.course, m.exception = throwing, m.newException(name)
	}
	return Value{}
}

// mayThrow is for an operation that an unknown operand could make throw.
func (m *Machine) mayThrow(why *Unknown) {
	if m.handlers > 0 && m.live() {
		value := OfUnknown(m.universe.Library("System.Exception"), why.unaliased())
		m.parkCopy(throwing, why, &exception{value: value, why: why, supposed: true})
	}
}

func isSupposed(e exit) bool { return e.course == throwing && e.exception.supposed }

func (m *Machine) try(s *ir.Try) {
	mark := len(m.parked)
	if len(s.Catches) == 0 {
		m.exec(s.Body)
	} else {
		m.handlers++
		m.exec(s.Body)
		m.handlers--
		m.catch(mark, s.Catches)
	}
	if s.Finally != nil {
		m.finally(mark, func() { m.exec(s.Finally) })
	}
}

func (m *Machine) catch(mark int, clauses []*ir.Catch) {
	if m.course == aborted || m.course != throwing && len(m.parked) == mark {
		return
	}
	m.park(nil)
	if supposed := m.take(mark, isSupposed); len(supposed) > 0 {
		m.gather(supposed)
		if m.live() {
			m.course, m.exception = throwing, supposed[0].exception
			m.park(supposed[0].cause)
		}
	}
	for _, e := range m.take(mark, func(e exit) bool { return e.course == throwing }) {
		if m.course == aborted {
			return
		}
		m.resume(e)
		m.course = onward
		m.handle(e.exception, clauses)
		m.park(e.cause)
	}
	if m.handlers == 0 {
		m.take(mark, isSupposed)
	}
	m.arrive(mark, onward)
}

// handle runs the first clause that takes the exception, or throws it on.
func (m *Machine) handle(thrown *exception, clauses []*ir.Catch) {
	if len(clauses) == 0 {
		m.course, m.exception = throwing, thrown
		return
	}
	clause, next := clauses[0], func() { m.handle(thrown, clauses[1:]) }
	fits := m.ofBool(true)
	if !takesAll(clause.Type) {
		fits = m.is(thrown.value, clause.Type)
	}
	m.either(fits, func() {
		m.declare([]*ir.Local{clause.Local})
		m.write(m.variable(clause.Local), thrown.value)
		if clause.Filter == nil {
			m.exec(clause.Body)
		} else {
			m.either(m.filter(thrown, clause.Filter), func() { m.exec(clause.Body) }, next)
		}
	}, next)
}

// filter evaluates a when clause. The runtime does that before any finally block
// on the way, and takes one that throws for false. Neither is followed.
func (m *Machine) filter(thrown *exception, when ir.Expr) Value {
	mark := len(m.parked)
	holds := m.eval(when)
	if thrown.unwound || m.course == throwing || slices.ContainsFunc(m.parked[mark:], func(e exit) bool { return !isSupposed(e) }) {
		return m.abort(m.unsupported("a catch filter that throws or comes after a finally block"))
	}
	return holds
}

func takesAll(t *types.Type) bool { return t == nil || t.Is("System.Exception") }

// finally runs code on every path that has left since mark, and lets each go on its way.
func (m *Machine) finally(mark int, run func()) {
	leaves := func(e exit) bool {
		return e.course != yielding && e.course != pausing && e.course != looping && e.course != ended && e.course != aborted
	}
	pass := func() {
		course, label, thrown := m.course, m.label, m.exception
		if course == throwing {
			thrown.unwound = true
		}
		m.course = onward
		if run(); m.live() {
			m.course, m.label, m.exception = course, label, thrown
		}
	}
	others := m.take(mark, leaves)
	if leaves(exit{course: m.course}) {
		pass()
	}
	for _, e := range others {
		if m.course == aborted {
			return
		}
		m.park(e.cause)
		m.resume(e)
		pass()
	}
	if len(others) > 0 {
		m.park(others[len(others)-1].cause)
		m.arrive(mark, onward)
	}
}

// outcome says why the evaluation has no result, or returns nil if its path goes onward and no other has thrown.
func (m *Machine) outcome() *Unknown {
	switch m.course {
	case aborted:
		return m.failure
	case throwing:
		return m.exception.why
	}
	for _, e := range m.parked {
		if e.course == throwing && (!e.exception.supposed || !m.live()) {
			return e.exception.why.since(e.cause)
		}
	}
	if !m.live() {
		return m.unknownHere(Limit, "a loop", "%s of the code called %s never ends")
	}
	return nil
}
