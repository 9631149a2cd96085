package interp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/flow"
)

// Start runs Awake and OnEnable, and then Start, of the scripts that start together with o.
func (m *Machine) Start(from State, o *Object) Result {
	defer m.begin(from)()
	g, merged := m.groupOf(o), false
	if g != nil {
		merged = m.runBatches(g, m.batchesOf(g, start))
	}
	if failure := m.outcome(); failure != nil {
		return m.result(OfUnknown(o.Type, failure), failure)
	}
	result := m.result(OfObject(o), nil)
	if merged {
		result.State.orders = &orders{find: func() []State { return m.startInEachOrder(from, g) }}
	}
	return result
}

// batch is the turns of scripts that the engine may take in any order. A turn is one script's steps.
type batch [][]step

// batchesOf returns the steps up to a phase that have yet to run, lower execution orders first.
func (m *Machine) batchesOf(g *group, last phase) []batch {
	var batches []batch
	for _, phases := range [][2]phase{{awake, onEnable}, {start, last}} {
		for rest := g.scripts; len(rest) > 0; {
			var turns batch
			for order := rest[0].Order; len(rest) > 0 && rest[0].Order == order; rest = rest[1:] {
				if steps := slices.DeleteFunc(m.stepsOf(rest[:1], phases[0], phases[1]), m.hasRun); len(steps) > 0 {
					turns = append(turns, steps)
				}
			}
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

// runStep sends a script one message. The engine goes on after an exception,
// but the game may not meet the same one, so what follows it is unknown. It
// returns the effects of whatever could not be followed to its end.
func (m *Machine) runStep(s step, g *group, reads map[*slot]bool) []*flow.Effects {
	outer, mark := m.starting, len(m.parked)
	m.starting = &starting{step: s, group: g, reads: reads}
	defer func() { m.starting = outer }()
	if m.markRun(s); s.object.resident {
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
	return m.starting.lost
}
