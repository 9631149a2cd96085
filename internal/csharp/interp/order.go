package interp

import (
	"fmt"
	"maps"
	"slices"
)

// Unity starts scripts in no set order unless the project sets one.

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

// touched returns the slots that were read or written, each once.
func (a access) touched() []*slot {
	slots := slices.Collect(maps.Keys(a.writes))
	for s := range a.reads {
		if !a.writes[s] {
			slots = append(slots, s)
		}
	}
	return slots
}

// entangled returns the turns that disturb another, or that another disturbs.
func entangled(accesses []access) (turns []int) {
	written, users := map[*slot]bool{}, map[*slot]int{}
	for _, a := range accesses {
		maps.Copy(written, a.writes)
		for _, s := range a.touched() {
			users[s]++
		}
	}
	for i, a := range accesses {
		if slices.ContainsFunc(a.touched(), func(s *slot) bool { return written[s] && users[s] > 1 }) {
			turns = append(turns, i)
		}
	}
	return turns
}

// inEachOrder runs a batch, and calls done at its end. Where one script touches
// what another writes, it does so for other orders too, each from the present state.
func (m *Machine) inEachOrder(g *group, turns batch, done func(why *Unknown)) {
	before := m.capture()
	accesses := make([]access, len(turns))
	for i, steps := range turns {
		accesses[i] = m.recordAccess(g, steps, before)
	}
	if done(nil); len(turns) < 2 {
		return
	}
	others, why := otherOrders(turns, accesses)
	for _, order := range others {
		if !m.live() {
			return
		}
		m.restore(before)
		// The many orders of a large prefab should not use up what one would leave, but a loop of Instantiate must end.
		m.limit = min(m.limit+asideSteps/10, m.ceiling)
		for _, i := range order {
			for _, s := range turns[i] {
				m.runStep(s, g, nil)
			}
		}
		if m.live() {
			done(why)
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
func otherOrders(turns batch, accesses []access) (orders [][]int, why *Unknown) {
	plain := make([]int, len(turns))
	for i := range plain {
		plain[i] = i
	}
	involved, pair := entangled(accesses), [2]step{turns[0][0], turns[1][0]}
	for _, j := range involved[min(1, len(involved)):] {
		if a, b := accesses[involved[0]], accesses[j]; a.disturbs(b) || b.disturbs(a) {
			pair = [2]step{turns[involved[0]][0], turns[j][0]}
			break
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
