package interp

// An iterator keeps its locals and the yield that it stopped at in the heap, so
// it forks and merges like any object. To go on, its body is entered again and
// every statement passes control down the route to that yield.

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// iterator is a call of a function that yields.
type iterator struct {
	function *ir.Function
	this     Value
	captured []*slot
	args     []Value
}

// An iterator object's slots, which its locals follow.
const (
	positionSlot = iota
	currentSlot
	firstLocalSlot
)

// resumePoints are the places where an iterator may have stopped.
type resumePoints struct{ points []resumePoint }

// resumePoint with no yield is the iterator's start, or if done its end.
type resumePoint struct {
	yield    *ir.Yield
	captured []*slot
	done     bool
}

func (*resumePoints) payload() {}

func (r *resumePoints) union(other *resumePoints) *resumePoints {
	points := slices.Clip(other.points)
	for _, p := range r.points {
		if !slices.ContainsFunc(points, p.equal) {
			points = append(points, p)
		}
	}
	return &resumePoints{points}
}

func (p resumePoint) equal(q resumePoint) bool {
	return p.yield == q.yield && p.done == q.done && slices.Equal(p.captured, q.captured)
}

func (it *iterator) isCoroutine() bool { return it.function.Result.Name == "IEnumerator" }

func (m *Machine) newIterator(it *iterator) Value {
	o := m.allocate(it.function.Result, firstLocalSlot+it.function.Locals)
	o.iterator = it
	m.stopAt(o, resumePoint{})
	current := m.objectType
	if args := it.function.Result.Args; len(args) == 1 {
		current = args[0]
	}
	m.write(&o.slots[currentSlot], m.Blank(current))
	return OfObject(o)
}

func (m *Machine) stopAt(o *Object, point resumePoint) {
	m.write(&o.slots[positionSlot], Value{Type: m.objectType, ref: &resumePoints{[]resumePoint{point}}})
}

func (m *Machine) onIterator(o *Object, c invocation) Value {
	if why := o.slots[positionSlot].since(o.forgot); why != nil && c.method.Name != "GetEnumerator" { // an unknown may have advanced it
		lost := *why
		lost.alias.include(c.this)
		c.this.ref = &lost
		return m.onUnknown(c)
	}
	switch c.method.Name {
	case "GetEnumerator":
		enumerator := m.newIterator(o.iterator)
		enumerator.Object().Type = m.enumeratorOf(o.Type, c.method.Result)
		return OfObject(enumerator.Object()).with(c.this.trace)
	case "get_Current":
		return o.slots[currentSlot].value
	case "MoveNext":
		return m.advanceIterator(o, false)
	case "Dispose":
		m.advanceIterator(o, true)
		return Value{}
	default:
		return m.notRun(c, m.unsupported(c.method.Name+" of an iterator"))
	}
}

func (m *Machine) enumeratorOf(enumerable, asked *types.Type) *types.Type {
	if len(enumerable.Args) == 1 {
		return m.universe.Library("System.Collections.Generic.IEnumerator", enumerable.Args[0])
	}
	return asked
}

// advanceIterator runs to the next yield from each point where o may be. Disposing, it runs only finally blocks.
func (m *Machine) advanceIterator(o *Object, disposing bool) Value {
	position := o.slots[positionSlot].value
	points := position.ref.(*resumePoints).points
	if len(points) == 1 {
		return m.resumeIterator(o, points[0], disposing).with(position.trace)
	}
	sides := make([]func() Value, len(points))
	for i, point := range points {
		sides[i] = func() Value { return m.resumeIterator(o, point, disposing) }
	}
	why := firstOf(m.doubt, m.unknownHere(Outside, "an iterator", "%s, %s, has got to an unknown place"))
	return m.choose(why, sides...).with(position.trace)
}

func (m *Machine) resumeIterator(o *Object, from resumePoint, disposing bool) Value {
	m.stopAt(o, resumePoint{done: true})
	if from.done || disposing && from.yield == nil {
		return m.ofBool(false)
	}
	it := o.iterator
	f := m.newFrame(it.function, it.captured)
	f.this, f.locals, f.resumed, f.disposing = it.this, o.slots[firstLocalSlot:], o, disposing
	if !m.push(f) {
		return Value{}
	}
	if from.yield == nil {
		m.bindArguments(it.args)
	} else {
		f.captured, m.seeking = slices.Clone(from.captured), m.routeTo(it.function, from.yield)
	}
	m.write(&f.result, m.ofBool(false))
	mark := len(m.parked)
	m.block(it.function.Body)
	m.arrive(mark, returning)
	m.arrive(mark, yielding)
	m.frame, f.result.born = f.caller, gone
	return f.result.value.with(f.control)
}

func (m *Machine) yield(s *ir.Yield) {
	f := m.frame
	if m.seeking != nil {
		if m.seeking = nil; f.disposing {
			m.course = returning
		}
		return
	}
	awaited := s.Value
	if f.resumed == nil {
		awaited = startedRoutine(awaited)
	}
	v := m.eval(awaited)
	if f.line = s.Line(); !m.live() {
		return
	}
	if f.resumed == nil {
		m.pause(v)
		return
	}
	m.write(&f.resumed.slots[currentSlot], m.passing(v, f.control))
	m.write(&f.result, m.ofBool(true))
	m.stopAt(f.resumed, resumePoint{yield: s, captured: slices.Clone(f.captured)})
	m.course = yielding
}

// route holds the statements that enclose a yield, and the yield itself.
type route map[ir.Stmt]bool

func (p *Program) routeTo(function *ir.Function, yield *ir.Yield) route {
	if r, ok := p.routes.Load(yield); ok {
		return r.(route)
	}
	r := route{yield: true}
	var encloses func(ir.Stmt) bool
	encloses = func(s ir.Stmt) bool {
		ir.Children(s, func(child ir.Node) {
			if inner, ok := child.(ir.Stmt); ok && encloses(inner) {
				r[s] = true
			}
		})
		return r[s]
	}
	encloses(function.Body)
	p.routes.Store(yield, r)
	return r
}
