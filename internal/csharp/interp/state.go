package interp

// The heap is mutable, and its history is a tree of segments, each holding the
// other contents of the slots that it changed. Moving between two states swaps
// the contents along the path between them, so a fork costs only what its
// branches write.

// slot is one variable: a local, a field or an array's item.
type slot struct {
	content
	born   uint32 // the segment that made it; 0 if it is there in every state
	logged uint32 // the last segment that needs no further record of its old content
}

// gone is the birth of a local whose call has returned, which no merge need look at.
const gone = ^uint32(0)

type content struct {
	value  Value
	tick   uint32 // the machine's clock when it was written; see forget.go
	status status
}

// status says how a slot may have got its content. After a merge it can be several.
type status uint8

const (
	blank   status = 1 << iota // nothing has given it a value
	initial                    // it is stored, or was set by an initializer or constructor
	stored                     // with initial, for a field that the host gave
	written
)

type segment struct {
	parent  *segment
	id      uint32
	depth   int
	changes []change
}

type change struct {
	slot  *slot
	other content
}

// State is the heap at one moment of one machine. The zero State is the stored project.
type State struct {
	at     *segment
	orders *orders // set if at is a merge of several orders in which scripts may start
}

func (m *Machine) newSlot() slot { return slot{born: m.open.id, logged: m.open.id} }

func (m *Machine) write(s *slot, v Value) {
	m.replace(s, content{value: v, tick: m.tick, status: written})
}

func (m *Machine) replace(s *slot, c content) {
	if s.logged != m.open.id {
		s.logged = m.open.id
		m.open.changes = append(m.open.changes, change{s, s.content})
	}
	s.content = c
}

func (m *Machine) openBelow(parent *segment) {
	m.segments++
	m.steps += segmentSteps
	m.open = &segment{parent: parent, id: m.segments, depth: parent.depth + 1}
}

// capture returns the present state, which later writes leave as it is.
func (m *Machine) capture() *segment {
	sealed := m.open
	m.openBelow(sealed)
	return sealed
}

// restore makes target the present state.
func (m *Machine) restore(target *segment) {
	base := commonAncestor(m.open, target)
	for s := m.open; s != base; s = s.parent {
		m.swap(s)
	}
	start := len(m.path)
	for s := target; s != base; s = s.parent {
		m.path = append(m.path, s)
	}
	for i := len(m.path) - 1; i >= start; i-- {
		m.swap(m.path[i])
	}
	m.path = m.path[:start]
	m.openBelow(target)
}

// swapsPerStep prices moving between states against running code.
const swapsPerStep = 16

func (m *Machine) swap(s *segment) {
	m.swaps += 1 + len(s.changes)
	m.steps += m.swaps / swapsPerStep
	m.swaps %= swapsPerStep
	for i := range s.changes {
		c := &s.changes[i]
		c.slot.content, c.other = c.other, c.slot.content
	}
}

func commonAncestor(a, b *segment) *segment {
	for a != b {
		if a.depth > b.depth {
			a = a.parent
		} else {
			b = b.parent
		}
	}
	return a
}

// changedSince calls visit for each slot written between base and its descendant s, maybe more than once.
func (s *segment) changedSince(base *segment, visit func(*slot)) {
	for ; s != base; s = s.parent {
		for i := range s.changes {
			visit(s.changes[i].slot)
		}
	}
}
