package interp

import "cmp"

// Join returns a state with the changes of both a and b. It reports false if
// they changed one thing, since neither is then the later.
func (m *Machine) Join(a, b State) (State, bool) {
	first, second := cmp.Or(a.at, m.root), cmp.Or(b.at, m.root)
	base := commonAncestor(first, second)
	switch base {
	case first:
		return b, true
	case second:
		return a, true
	}
	defer m.begin(b)()
	var changed []*slot
	contents := map[*slot]content{}
	second.changedSince(base, func(s *slot) {
		if _, seen := contents[s]; !seen && s.born != gone {
			changed, contents[s] = append(changed, s), s.content
		}
	})
	if changed == nil {
		return a, true
	}
	apart := true
	first.changedSince(base, func(s *slot) {
		if _, both := contents[s]; both {
			apart = false
		}
	})
	m.restore(first)
	for _, s := range changed {
		m.replace(s, contents[s])
	}
	return State{at: m.capture()}, apart
}
