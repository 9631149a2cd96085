package interp

import (
	"maps"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/flow"
)

// Start runs Awake and OnEnable, and then Start, of the scripts that start together with o.
func (m *Machine) Start(from State, o *Object) Result {
	defer m.begin(from)()
	g, merged := m.groupOf(o), false
	if g != nil {
		m.beginLaunch(o, g)
		merged = m.runBatches(g, m.batchesOf(g, awake, onEnable))
		merged = m.runStarts(g.scripts) || merged
	}
	if failure := m.outcome(); failure != nil {
		return m.result(OfUnknown(o.Type, failure), failure)
	}
	result := m.result(OfObject(o), nil)
	if merged && !m.launch.grew {
		result.State.orders = &orders{find: func() []State { return m.startInEachOrder(from, o, g) }}
	}
	return result
}

// batch is the turns of scripts that the engine may take in any order. A turn is one script's steps.
type batch [][]step

// batchesOf returns the steps from one phase to another that have yet to run.
func (m *Machine) batchesOf(g *group, from, to phase) []batch {
	return inBatches(g.scripts, func(s Script) []step { return m.awaitedSteps(s, from, to) })
}

func (m *Machine) awaitedSteps(s Script, from, to phase) []step {
	return slices.DeleteFunc(m.stepsOf([]Script{s}, from, to), m.hasRun)
}

// inBatches returns a batch for each execution order, by which the scripts are sorted.
func inBatches(scripts []Script, stepsOf func(Script) []step) []batch {
	var batches []batch
	for rest := scripts; len(rest) > 0; {
		var turns batch
		for order := rest[0].Order; len(rest) > 0 && rest[0].Order == order; rest = rest[1:] {
			if steps := stepsOf(rest[0]); len(steps) > 0 {
				turns = append(turns, steps)
			}
		}
		if len(turns) > 0 {
			batches = append(batches, turns)
		}
	}
	return batches
}

// runBatches merges the orders that a batch may take, and reports whether there were several.
func (m *Machine) runBatches(g *group, batches []batch) (merged bool) {
	for _, turns := range batches {
		var sofar *segment
		m.inEachOrder(g, turns, func(why *Unknown) {
			if sofar != nil {
				m.join(sofar, why)
				merged = true
			}
			sofar = m.capture()
		})
	}
	return merged
}

// runStep sends a script one message, if it is due. It returns the effects of whatever could not be followed to its end.
func (m *Machine) runStep(s step, g *group, reads map[*slot]bool) []*flow.Effects {
	outer, now := m.starting, &starting{step: s, group: g, reads: reads}
	m.starting = now
	if g.has(s.object) {
		m.markRun(s) // sent or not, it is no longer awaited
	}
	due := m.isDue(s)
	if s.doubt != nil {
		due = m.both(due, OfUnknown(m.boolType, s.doubt))
	}
	m.when(due, func() { m.deliver(s) })
	if m.starting = outer; outer != nil {
		if outer.lost = append(outer.lost, now.lost...); outer.reads != nil {
			maps.Copy(outer.reads, reads)
		}
	} else if m.launch != nil && !slices.Contains(g.steps, s) {
		m.launch.lost = append(m.launch.lost, now.lost...)
	}
	return now.lost
}

// deliver runs a step. The engine goes on after an exception, but the game may not meet the same one, so what follows it is unknown.
func (m *Machine) deliver(s step) {
	mark := len(m.parked)
	if s.phase <= lastPhase && !s.repeated {
		m.markRun(s)
		m.setFlag(s.object, flag(s.phase), true)
	}
	if s.object.resident {
		m.touch(s.object)
	}
	failure := m.attempt(asideSteps, func() {
		if v := m.invoke(invocation{method: s.method, this: OfObject(s.object), implicit: true}); v.Object() != nil {
			m.runCoroutine(v)
		}
		if m.overlap(mark); m.course == throwing {
			m.abort(m.exception.why)
		}
		thrown := m.take(mark, func(e exit) bool { return e.course == throwing })
		if !m.live() && len(thrown) > 0 {
			m.abort(thrown[0].exception.why)
		}
		for i, e := range thrown {
			thrown[i].cause = e.exception.why.since(e.cause)
		}
		m.gather(slices.DeleteFunc(thrown, isSupposed))
	})
	if failure != nil {
		m.giveUp(m.flow.Effects(s.method), failure)
	}
}
