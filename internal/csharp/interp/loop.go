package interp

import (
	"slices"
	"unicode/utf16"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// A loop runs turn by turn while its condition is known. One that may go on for
// any number of turns is widened: each turn's end is merged into its start until
// that changes nothing, so the last turn stands for them all.

// How long a loop that some paths have left is followed before it is widened.
const (
	countedTurns = 1000
	openTurns    = 32
	doubtSteps   = 200_000
)

// repetition is any loop.
type repetition struct {
	test     func() Value // nil if there is no condition
	body     func()
	step     func()
	skipTest bool // on the first turn
	counted  bool // its condition looks as if it will come to an end
}

func (m *Machine) loop(s *ir.Loop) {
	r := repetition{body: func() { m.exec(s.Body) }, skipTest: s.BodyFirst || m.seeking != nil}
	r.step = func() {
		for _, e := range s.Step {
			m.frame.line, m.frame.statement = e.Line(), e.Line()
			m.eval(e)
		}
	}
	if s.Cond != nil {
		comparison, ok := s.Cond.(*ir.Binary)
		r.counted = len(s.Step) > 0 || ok && comparison.Op >= ir.NotEqual
		r.test = func() Value {
			m.frame.line, m.frame.statement = s.Cond.Line(), s.Cond.Line()
			return m.eval(s.Cond)
		}
	}
	m.repeat(&r)
}

func (m *Machine) repeat(r *repetition) {
	mark, began := len(m.parked), m.steps
	var first *exit // the end of the first turn, if that reached the probe's place
	firstParked, doubtful := 0, 0
	for turns := 1; m.live(); turns++ {
		parked, seen := len(m.parked), m.observed()
		if why := m.turn(r); why != nil {
			m.widen(r, mark, why)
			break
		}
		if turns == 1 && m.live() && m.observed() != seen && !r.counted {
			first, firstParked = &exit{state: m.capture()}, len(m.parked)
		}
		if len(m.parked) > parked {
			doubtful++
		}
		limit := openTurns
		if r.counted {
			limit = countedTurns
		}
		if m.live() && (doubtful > limit || doubtful > 0 && m.steps-began > doubtSteps || first != nil && turns > countedTurns) {
			m.widenEndless(r, mark, first, firstParked)
			break
		}
	}
	m.arrive(mark, breaking)
}

// turn runs the loop once. It returns why, if its condition was unknown.
func (m *Machine) turn(r *repetition) (doubt *Unknown) {
	if r.test != nil && !r.skipTest {
		condition := r.test()
		if !m.live() {
			return nil
		}
		var holds bool
		if holds, doubt = m.decide(condition); doubt != nil {
			m.forks++
			m.parkCopy(breaking, doubt, nil)
		} else if !holds {
			m.course = breaking
			return nil
		}
	}
	r.skipTest = false
	mark := len(m.parked)
	r.body()
	if m.arrive(mark, continuing); m.live() {
		r.step()
	}
	return doubt
}

// widenEndless widens a loop whose condition stays true. A place in it is read on the first turn.
func (m *Machine) widenEndless(r *repetition, mark int, first *exit, firstParked int) {
	why := firstOf(m.doubt, m.unknownHere(Limit, "a loop", "%s %s does not end"))
	if first != nil {
		m.parked = m.parked[:firstParked]
		m.resume(*first)
		m.probe.muted++
		defer func() { m.probe.muted-- }()
	}
	m.widen(r, mark, why)
}

func (m *Machine) widen(r *repetition, mark int, why *Unknown) {
	for since := m.tick; m.live(); {
		head := m.capture()
		if m.turn(r); !m.live() || m.joinSince(head, why, since) {
			continue
		}
		leaves := slices.ContainsFunc(m.parked[mark:], func(e exit) bool { return e.course != pausing && e.course != throwing })
		if m.live() && !leaves {
			m.parkCopy(looping, why, nil)
		}
		if m.live() {
			m.course = ended
		}
	}
}

func (m *Machine) forEach(s *ir.ForEach) {
	r := repetition{skipTest: m.seeking != nil, counted: true, step: func() {}}
	if m.seeking == nil && !m.openCursor(s) {
		return
	}
	cursor := m.variable(s.Cursor)
	var item func() Value
	if s.MoveNext != nil {
		r.test = func() Value { return m.callOnCursor(s, s.MoveNext) }
		item = func() Value { return m.callOnCursor(s, s.Current) }
	} else {
		r.test = func() Value { return m.advance(s, cursor.value) }
		item = func() Value { return m.itemAt(s, cursor.value) }
	}
	r.body = func() {
		if m.seeking == nil {
			v := item()
			if !m.live() {
				return
			}
			m.write(m.variable(s.Item), v)
		}
		m.exec(s.Body)
	}
	mark := len(m.parked)
	if m.repeat(&r); s.Dispose != nil {
		m.finally(mark, func() { m.callOnCursor(s, s.Dispose) })
	}
}

func (m *Machine) openCursor(s *ir.ForEach) bool {
	cursor := m.dereference(m.eval(s.Collection))
	if s.GetEnumerator != nil && m.live() {
		cursor = m.invoke(invocation{method: s.GetEnumerator, this: cursor})
	}
	if !m.live() {
		return false
	}
	indexed := cursor.isString() || cursor.Type.Kind == types.Array
	if s.MoveNext == nil && cursor.Unknown() == nil && (!indexed || s.Position == nil) {
		cursor = OfUnknown(cursor.Type, m.noSource(cursor.Type.String()+".GetEnumerator").lost())
	}
	if m.write(m.variable(s.Cursor), cursor); s.Position != nil {
		m.write(m.variable(s.Position), m.ofInt(-1))
	}
	return true
}

func (m *Machine) callOnCursor(s *ir.ForEach, method *types.Method) Value {
	m.frame.line = s.Line()
	c := invocation{method: method, this: m.variable(s.Cursor).value, implicit: true}
	if s.Cursor.Type.Kind == types.Struct {
		c.self = &place{slot: m.variable(s.Cursor)}
	}
	return m.invoke(c)
}

// advance moves on through an array or string, and says whether there is an item.
func (m *Machine) advance(s *ir.ForEach, cursor Value) Value {
	if why := cursor.Unknown(); why != nil {
		return OfUnknown(m.boolType, why).with(cursor.trace)
	}
	position := m.variable(s.Position)
	if why := position.value.Unknown(); why != nil {
		return OfUnknown(m.boolType, why)
	}
	next := int(position.value.Int()) + 1
	m.write(position, m.ofInt(next))
	return m.ofBool(next < m.itemCount(cursor)).with(cursor.trace)
}

func (m *Machine) itemAt(s *ir.ForEach, cursor Value) Value {
	if why := cursor.Unknown(); why != nil {
		return OfUnknown(s.Item.Type, why.ofItem()).with(cursor.trace)
	}
	position := m.variable(s.Position).value
	if position.Unknown() == nil && int(position.Int()) >= m.itemCount(cursor) {
		// A relaxed evaluation takes the collection to have been filled meanwhile.
		position = OfUnknown(m.intType, m.unknownHere(SetElsewhere, "an item", "%s %s is added as the game runs"))
	}
	switch {
	case !cursor.isString():
		return m.readItem(cursor, position)
	case position.Unknown() != nil:
		return OfUnknown(s.Item.Type, position.Unknown())
	default:
		return OfInt(m.universe.Basic(types.Char), int64(m.units(cursor)[position.Int()])).with(cursor.trace)
	}
}

func (m *Machine) itemCount(arrayOrString Value) int {
	if arrayOrString.isString() {
		return len(m.units(arrayOrString))
	}
	return len(arrayOrString.Object().slots)
}

// units returns a string as C# holds it.
func (m *Machine) units(s Value) []uint16 {
	m.steps += len(s.Text()) / bytesPerStep
	return utf16.Encode([]rune(s.Text()))
}
