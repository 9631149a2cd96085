package interp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
)

func (m *Machine) exec(s ir.Stmt) {
	if s == nil || !m.spend(1) {
		return
	}
	f := m.frame
	f.line, f.statement = s.Line(), s.Line()
	switch s := s.(type) {
	case *ir.Block:
		m.block(s)
	case *ir.Do:
		m.eval(s.X)
	case *ir.If:
		m.branch(s)
	case *ir.Loop:
		m.loop(s)
	case *ir.ForEach:
		m.forEach(s)
	case *ir.Switch:
		m.choice(s)
	case *ir.Break:
		m.course = breaking
	case *ir.Continue:
		m.course = continuing
	case *ir.Goto:
		m.course, m.label = jumping, s.To
	case *ir.Return:
		m.leave(s)
	case *ir.Yield:
		m.yield(s)
	case *ir.Try:
		m.try(s)
	}
}

func (m *Machine) block(b *ir.Block) {
	start, mark := 0, len(m.parked)
	if m.seeking != nil {
		start = slices.IndexFunc(b.Stmts, func(s ir.Stmt) bool { return m.seeking[s] })
	} else {
		m.declare(b.Locals)
	}
	m.execAll(b.Stmts[start:])
	m.followJumps(mark, b)
}

func (m *Machine) execAll(list []ir.Stmt) {
	for _, s := range list {
		if m.exec(s); !m.live() {
			return
		}
	}
}

// followJumps runs each path that is heading for a label in one of the blocks, from there to that block's end.
func (m *Machine) followJumps(mark int, blocks ...*ir.Block) {
	if m.course != jumping && len(m.parked) == mark {
		return
	}
	rest := func(label *ir.Label) []ir.Stmt {
		for _, b := range blocks {
			if i := slices.Index(b.Stmts, ir.Stmt(label)); i >= 0 {
				return b.Stmts[i:]
			}
		}
		return nil
	}
	headsHere := func(e exit) bool { return e.course == jumping && rest(e.label) != nil }
	for m.course != aborted {
		if !headsHere(exit{course: m.course, label: m.label}) {
			i := slices.IndexFunc(m.parked[mark:], headsHere)
			if i < 0 {
				break
			}
			m.park(m.parked[mark+i].cause)
			m.course, m.label = ended, m.parked[mark+i].label
		} else {
			m.course = onward
		}
		label := m.label
		m.gather(m.take(mark, func(e exit) bool { return e.course == jumping && e.label == label }))
		m.execAll(rest(label))
	}
	m.arrive(mark, onward)
}

func (m *Machine) branch(s *ir.If) {
	if m.seeking != nil {
		if m.seeking[s.Then] {
			m.exec(s.Then)
		} else {
			m.exec(s.Else)
		}
		return
	}
	m.either(m.eval(s.Cond), func() { m.exec(s.Then) }, func() { m.exec(s.Else) })
}

// either runs the side that a condition picks, or both if it is unknown.
func (m *Machine) either(condition Value, then, otherwise func()) {
	if !m.live() {
		return
	}
	switch holds, why := m.decide(condition); {
	case why != nil:
		m.fork(why, then, otherwise)
	case holds:
		then()
	default:
		otherwise()
	}
}

func (m *Machine) choice(s *ir.Switch) {
	mark := len(m.parked)
	if m.seeking != nil {
		m.exec(s.Sections[slices.IndexFunc(s.Sections, func(c *ir.Section) bool { return m.seeking[c.Body] })].Body)
	} else {
		m.pick(s, 0)
	}
	if m.course == jumping || len(m.parked) > mark {
		bodies := make([]*ir.Block, len(s.Sections))
		for i, section := range s.Sections {
			bodies[i] = section.Body
		}
		m.followJumps(mark, bodies...)
	}
	m.arrive(mark, breaking)
}

// pick tries the sections from the given one on.
func (m *Machine) pick(s *ir.Switch, from int) {
	for i := from; i < len(s.Sections); i++ {
		if section := s.Sections[i]; section.Cond != nil {
			m.frame.line, m.frame.statement = section.Cond.Line(), section.Cond.Line()
			m.either(m.eval(section.Cond), func() { m.exec(section.Body) }, func() { m.pick(s, i+1) })
			return
		}
	}
	if i := slices.IndexFunc(s.Sections, func(c *ir.Section) bool { return c.Default }); i >= 0 {
		m.exec(s.Sections[i].Body)
	}
}

func (m *Machine) leave(s *ir.Return) {
	f := m.frame
	if s.Value != nil {
		v := m.eval(s.Value)
		if !m.live() {
			return
		}
		f.line = s.Line()
		m.write(&f.result, m.passing(v, f.control))
	}
	m.course = returning
}
