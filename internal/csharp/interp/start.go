package interp

import (
	"fmt"
	"slices"
)

// Start runs Awake and OnEnable, and then Start, of the scripts that start together with o.
func (m *Machine) Start(from State, o *Object) Result {
	defer m.begin(from)()
	if g := m.groupOf(o); g != nil {
		m.startPhases(g, awake, onEnable)
		m.startPhases(g, start, start)
	}
	failure := m.outcome()
	if failure != nil {
		return m.result(OfUnknown(o.Type, failure), failure)
	}
	return m.result(OfObject(o), nil)
}

// startPhases gives each script its messages of the given phases, lower execution orders first.
func (m *Machine) startPhases(g *group, from, to phase) {
	for rest := g.scripts; len(rest) > 0 && m.live(); {
		var turns [][]step
		for order := rest[0].Order; len(rest) > 0 && rest[0].Order == order; rest = rest[1:] {
			if steps := slices.DeleteFunc(m.stepsOf(rest[:1], from, to), m.hasRun); len(steps) > 0 {
				turns = append(turns, steps)
			}
		}
		m.runInAnyOrder(g, turns)
	}
}

// runStep sends a script one message. The engine goes on after an exception,
// but the game may not meet the same one, so what follows it is unknown. It
// reports whether the step could be followed to its end.
func (m *Machine) runStep(s step, g *group, reads map[*slot]bool) bool {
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
		m.forgetEffects(s.method, failure)
	}
	return failure == nil
}

// access is what one script read and wrote on its turn.
type access struct {
	reads, writes map[*slot]bool
	marks         bool // it changed something that it could not name
}

func (a access) disturbs(b access) bool {
	for s := range a.writes {
		if b.reads[s] || b.writes[s] {
			return true
		}
	}
	return false
}

// runInAnyOrder runs scripts whose order the project does not set. Where one
// touches what another writes, other orders are run too, and all are merged.
func (m *Machine) runInAnyOrder(g *group, turns [][]step) {
	runAll := func(order []int) {
		for _, i := range order {
			for _, s := range turns[i] {
				m.runStep(s, g, nil)
			}
		}
	}
	if len(turns) < 2 {
		runAll(make([]int, len(turns)))
		return
	}
	before := m.capture()
	accesses := make([]access, len(turns))
	for i, steps := range turns {
		accesses[i] = m.recordAccess(g, steps, before)
	}
	orders, why := otherOrders(turns, accesses)
	for _, order := range orders {
		if !m.live() {
			return
		}
		merged := m.capture()
		m.restore(before)
		m.limit += asideSteps / 10 // so that the many orders of a large prefab do not use up what one would leave
		if runAll(order); m.live() {
			m.join(merged, why)
		}
	}
}

func (m *Machine) recordAccess(g *group, steps []step, shared *segment) access {
	a, from := access{reads: map[*slot]bool{}, writes: map[*slot]bool{}}, m.capture()
	for _, s := range steps {
		m.runStep(s, g, a.reads)
	}
	m.open.changedSince(from, func(s *slot) {
		if _, isMark := s.value.ref.(*mark); isMark {
			a.marks = true
		} else if s.born <= shared.id {
			a.writes[s] = true
		}
	})
	return a
}

// mostPermuted is how many scripts that depend on each other are run in every
// order. Of more, each is run first and last, which puts every pair both ways round.
const mostPermuted = 4

// otherOrders returns the orders worth trying besides the plain one, and the reason for what they leave different.
func otherOrders(turns [][]step, accesses []access) (orders [][]int, why *Unknown) {
	plain := make([]int, len(turns))
	var involved []int
	pair := [2]step{turns[0][0], turns[1][0]}
	for i, a := range accesses {
		plain[i] = i
		for j, b := range accesses {
			if i != j && (a.disturbs(b) || b.disturbs(a)) {
				if involved = append(involved, i); len(involved) == 1 {
					pair = [2]step{turns[i][0], turns[j][0]}
				}
				break
			}
		}
	}
	if len(involved) <= mostPermuted {
		for _, permuted := range permutations(involved)[1:] {
			order := slices.Clone(plain)
			for i, at := range involved {
				order[at] = permuted[i]
			}
			orders = append(orders, order)
		}
	} else {
		for _, i := range involved {
			others := slices.Delete(slices.Clone(plain), i, i+1)
			orders = append(orders, slices.Concat([]int{i}, others), slices.Concat(others, []int{i}))
		}
	}
	if slices.ContainsFunc(accesses, func(a access) bool { return a.marks }) {
		slices.Reverse(plain)
		orders = append(orders, plain)
	}
	first := pair[0].method
	return orders, &Unknown{
		Code: Order, Subject: first.String(), File: first.File.Path, Line: first.Line,
		Reason: fmt.Sprintf("it depends on the order in which scripts such as %s and %s run, and the project does not set that order", first, pair[1].method),
	}
}

// permutations returns every order of items, their own first.
func permutations(items []int) [][]int {
	if len(items) < 2 {
		return [][]int{items}
	}
	var all [][]int
	for i, first := range items {
		for _, rest := range permutations(slices.Delete(slices.Clone(items), i, i+1)) {
			all = append(all, append([]int{first}, rest...))
		}
	}
	return all
}
