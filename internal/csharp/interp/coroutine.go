package interp

// A coroutine or an async method is run straight through. Each wait parks a
// copy of the path, since other code sees the game as it is there.

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
)

// pause is a coroutine's yield. One that yields another runs it first.
func (m *Machine) pause(awaited Value) {
	if o := awaited.Object(); o != nil && o.iterator != nil {
		m.runThrough(o)
	}
	if m.live() {
		m.parkCopy(pausing, m.unknownHere(Outside, m.runningMember(), "%s waits %s, and goes on at a later time"), nil)
	}
}

// startedRoutine returns X for StartCoroutine(X) on this script, since to yield either waits for X's end. Otherwise it returns e.
func startedRoutine(e ir.Expr) ir.Expr {
	inner := e
	if converted, ok := e.(*ir.Convert); ok {
		inner = converted.X
	}
	if call, ok := inner.(*ir.Call); ok && call.Method.Owner.Library && call.Method.Name == "StartCoroutine" && len(call.Args) == 1 {
		if _, own := call.Object.(*ir.This); own {
			return call.Args[0]
		}
	}
	return e
}

func (m *Machine) await(n *ir.Await) Value {
	m.pause(m.eval(n.X))
	return m.unknownResult(n.Type(), firstOf(m.doubt, m.unsupported("await")))
}

// runThrough runs an iterator's body from start to end.
func (m *Machine) runThrough(o *Object) {
	it := o.iterator
	if m.isRunaway(it.function) || m.isRestarted(it.function) {
		m.giveUp(m.flow.FunctionEffects(it.function), m.unknownHere(Outside, memberName(it.function), "%s starts itself again %s"))
		return
	}
	points := o.slots[positionSlot].value.ref.(*resumePoints).points
	if len(points) != 1 || points[0].yield != nil {
		m.abort(m.unsupported("a coroutine that has already begun"))
	}
	if points[0].done || !m.live() {
		return
	}
	m.stopAt(o, resumePoint{done: true})
	f := m.newFrame(it.function, it.captured)
	f.this = it.this
	m.run(f, it.args)
}

// isRestarted reports whether a coroutine is one that starts itself as its way of looping.
func (m *Machine) isRestarted(function *ir.Function) bool {
	calls := 0
	for f := m.frame; f != nil; f = f.caller {
		if f.function == function {
			calls++
		}
	}
	return calls > 1
}

// runCoroutine is StartCoroutine.
func (m *Machine) runCoroutine(v Value) {
	o := m.dereference(v).Object()
	if why := v.Unknown(); why != nil {
		m.mayRun(why.alias.closures, why)
	}
	if o == nil || o.iterator == nil || !m.live() {
		return
	}
	mark := len(m.parked)
	failure := m.attempt(asideSteps, func() {
		m.runThrough(o)
		m.overlap(mark)
	})
	if failure != nil {
		m.giveUp(m.flow.FunctionEffects(o.iterator.function), failure)
	}
}

// overlap goes on while a coroutine begun at mark may be at any of its waits, or done.
func (m *Machine) overlap(mark int) {
	m.arrive(mark, looping)
	seen, finished := m.observed(), m.live()
	if m.arrive(mark, pausing); finished && m.live() && seen != nil {
		m.write(&m.probe.slot, Value{Type: m.objectType, ref: seen})
	}
}

// finish goes on once a coroutine begun at mark is done. One that never is, is taken at any of its waits.
func (m *Machine) finish(mark int) {
	if m.live() && m.probe == nil {
		m.take(mark, func(e exit) bool { return e.course == pausing || e.course == looping })
		return
	}
	if m.probe != nil || m.hasParked(mark, pausing) {
		m.overlap(mark)
	}
}

func (m *Machine) hasParked(mark int, c course) bool {
	return slices.ContainsFunc(m.parked[mark:], func(e exit) bool { return e.course == c })
}
