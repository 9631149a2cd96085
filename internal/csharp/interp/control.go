package interp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
)

// One path runs at a time. At an unknown condition both sides run, one after
// the other. A side that leaves early is parked with its state, and the
// statement or call that it was heading for merges it back in.

// course is where the present path is heading.
type course uint8

const (
	onward course = iota
	breaking
	continuing
	jumping
	returning
	yielding // an iterator hands an item to its caller
	throwing
	pausing // a coroutine waits; only ever parked, as the path itself goes on
	looping // an endless loop; only ever parked
	ended   // there is no present path: every one is parked
	aborted // the evaluation is given up, for the reason in Machine.failure
)

// exit is a path that has left the statement being run.
type exit struct {
	course    course
	state     *segment
	cause     *Unknown // what parted it from the other paths
	label     *ir.Label
	exception *exception
}

func (m *Machine) live() bool { return m.course == onward }

// abort gives up the evaluation.
func (m *Machine) abort(why *Unknown) Value {
	if m.course != aborted {
		m.course, m.failure = aborted, why
	}
	return Value{}
}

// park sets the present path aside.
func (m *Machine) park(cause *Unknown) {
	if m.course != ended && m.course != aborted {
		m.parked = append(m.parked, exit{m.course, m.capture(), firstOf(cause, m.doubt), m.label, m.exception})
		m.course = ended
	}
}

// parkCopy parks a path that takes the given course from here, while the present one goes on.
func (m *Machine) parkCopy(c course, cause *Unknown, thrown *exception) {
	m.doubt = cause
	m.parked = append(m.parked, exit{course: c, state: m.capture(), cause: cause, exception: thrown})
}

// resume makes a parked path the present one.
func (m *Machine) resume(e exit) {
	m.restore(e.state)
	m.course, m.label, m.exception = e.course, e.label, e.exception
}

// take removes and returns the exits since mark that match.
func (m *Machine) take(mark int, match func(exit) bool) []exit {
	var taken []exit
	m.steps += (len(m.parked) - mark) / swapsPerStep
	kept := slices.DeleteFunc(m.parked[mark:], func(e exit) bool {
		if !match(e) {
			return false
		}
		taken = append(taken, e)
		return true
	})
	m.parked = m.parked[:mark+len(kept)]
	return taken
}

// arrive lets the paths that took course c since mark go on from here, as one.
func (m *Machine) arrive(mark int, c course) {
	if m.course == c {
		m.course = onward
	}
	if len(m.parked) > mark && m.course != aborted {
		m.gather(m.take(mark, func(e exit) bool { return e.course == c }))
	}
}

// gather merges exits with the present path, if that goes onward.
func (m *Machine) gather(exits []exit) {
	if len(exits) == 0 || m.course == aborted {
		return
	}
	last := exits[len(exits)-1].cause
	if m.live() {
		exits = append(exits, exit{state: m.capture(), cause: last})
	} else {
		m.park(last)
	}
	// Earliest first, so that each merge spans only the way from one exit to the next.
	m.course = onward
	m.restore(exits[0].state)
	for i, e := range exits[1:] {
		earlier := m.capture()
		m.restore(e.state)
		if m.join(earlier, firstOf(exits[i].cause, m.doubt)); !m.spend(1) {
			return
		}
	}
}

// fork runs each side from the present state, and merges those that go onward.
func (m *Machine) fork(cause *Unknown, sides ...func()) {
	m.forks++
	m.doubt = cause
	start := m.capture()
	var onwards []exit
	mark := len(m.parked)
	for i, side := range sides {
		if i > 0 {
			m.restore(start)
			m.course = onward
		}
		if side(); m.course == aborted {
			return
		}
		if m.live() {
			onwards = append(onwards, exit{state: m.capture(), cause: cause})
			m.course = ended
		}
		if m.course == throwing && m.frame.library { // a bounds check, like an array's own
			m.exception = &exception{value: m.exception.value, why: m.exception.why, supposed: true}
		}
		m.park(cause)
	}
	if m.handlers == 0 && len(onwards) > 0 {
		m.take(mark, isSupposed)
	}
	m.gather(onwards)
}

// maybe runs code that may or may not happen.
func (m *Machine) maybe(cause *Unknown, run func()) { m.fork(cause, func() {}, run) }

// choose is fork for sides that give a value.
func (m *Machine) choose(cause *Unknown, sides ...func() Value) Value {
	result := new(m.newSlot())
	runs := make([]func(), len(sides))
	for i, side := range sides {
		runs[i] = func() {
			if v := side(); m.live() {
				m.write(result, v)
			}
		}
	}
	m.fork(cause, runs...)
	result.born = gone
	return result.value
}

// decide returns a condition's truth, or why it has none. All that the call does from here on depends on it.
func (m *Machine) decide(condition Value) (bool, *Unknown) {
	if condition.trace != nil {
		m.frame.control = m.passing(condition, m.frame.control).trace
	}
	return m.truth(condition)
}

func (m *Machine) truth(condition Value) (bool, *Unknown) {
	why := condition.Unknown()
	if why == nil && m.relaxed && condition.trace.changes() && !m.frame.library {
		why = m.unknownHere(SetElsewhere, "the condition", "%s %s depends on a field that changes as the game runs")
		m.forgetZeros(condition.trace, why)
	}
	return condition.Bool(), why
}

// forgetZeros makes unknown the empty counters that a relaxed condition read, as a path that gets past it has them filled.
func (m *Machine) forgetZeros(condition *trace, why *Unknown) {
	seen := map[*trace]bool{}
	for pending := []*trace{condition}; len(pending) > 0 && m.spend(1); {
		t := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; !t.changes() || seen[t] {
			continue
		}
		seen[t], pending = true, append(pending, t.left, t.right)
		if s := m.probe.changing[t]; s != nil && s.value.ref == nil && s.value.bits == 0 {
			m.write(s, OfUnknown(s.value.Type, why))
		}
	}
}

// attempt runs code within a budget of its own. If that is not enough, or the
// code cannot be run, it undoes all that the code did and returns why.
func (m *Machine) attempt(budget int, run func()) *Unknown {
	before, mark, limit := m.capture(), len(m.parked), m.limit
	m.limit = min(limit, m.steps+budget)
	run()
	if m.limit = limit; m.course != aborted || m.steps > limit {
		return nil
	}
	m.restore(before)
	m.course, m.parked, m.seeking = onward, m.parked[:mark], nil
	return m.failure
}
