package interp

// Whether a script gets a message depends on its state at that moment, which code may have changed.

import (
	"slices"
)

// flag is a fact about a script's life that belongs to a state. The phases are flags too: that the
// message has been sent, and for OnEnable that no OnDisable has followed.
type flag uint8

const (
	tracked  = flag(lastPhase) + 1 + iota // the evaluation has seen all of its life
	presumed                              // it was running before the evaluation began
	doomed                                // Destroy has been called on it
	flagCount
)

func (m *Machine) flagOf(o *Object, f flag) Value {
	if o.flags == nil {
		return m.ofBool(false)
	}
	return m.consult(&o.flags[f]).value
}

func (m *Machine) setFlag(o *Object, f flag, to bool) {
	if o.flags == nil {
		o.flags = new([flagCount]slot)
		for i := range o.flags {
			o.flags[i] = slot{content: content{value: m.ofBool(false), status: written}, born: o.born}
		}
	}
	if s := &o.flags[f]; m.live() && (s.value.Unknown() != nil || s.value.Bool() != to) {
		m.write(s, m.ofBool(to))
	}
}

// consult notes that the running step depends on a slot.
func (m *Machine) consult(s *slot) content {
	if m.starting != nil && m.starting.reads != nil {
		m.starting.reads[s] = true
	}
	return s.content
}

// lineage returns a component's GameObject and those above it, as far as they are known.
func (m *Machine) lineage(component *Object) (holders []*Object) {
	for component != nil && m.spend(1) {
		holder := m.engineState(component, GameObjectField).value.Object()
		if holder == nil {
			break
		}
		holders = append(holders, holder)
		transform := m.engineState(holder, TransformField).value.Object()
		component = m.engineState(transform, FatherField).value.Object()
	}
	return holders
}

// subject returns the object that is being started, or else the stored one that the evaluation is about, or nil.
func (m *Machine) subject() (o *Object) {
	if m.launch != nil {
		return m.launch.subject
	}
	for f := m.frame; f != nil; f = f.caller {
		if this := f.this.Object(); this != nil && this.resident && !f.library {
			o = this
		}
	}
	return o
}

// activity is the state of a script, as two conditions.
type activity struct {
	active  Value // its GameObject is, in the hierarchy
	running Value // and it is enabled
}

func (m *Machine) activityOf(script *Object) activity {
	own, holders := m.lineage(m.subject()), m.lineage(script)
	isMember := m.launch != nil && m.launch.group.has(script)
	// A singleton's guard may destroy the subject, but it is the survivor that is asked about.
	spared := func(end Value, holder *Object) Value {
		if end.Unknown() != nil && slices.Contains(own, holder) {
			return m.ofBool(true)
		}
		return m.not(end)
	}
	active, lasting := m.ofBool(true), m.ofBool(true)
	for i, holder := range holders {
		active = m.both(active, m.switchedOn(m.engineState(holder, ActiveField), isMember || slices.Contains(own, holder)))
		if i == 0 {
			active = m.both(active, spared(m.engineState(script, DestroyedField).value, holder))
			lasting = m.both(spared(m.flagOf(script, doomed), holder), spared(m.flagOf(holder, doomed), holder))
		} else if !isTrue(spared(m.flagOf(holder, doomed), holder)) {
			lasting = m.both(lasting, m.undecided("the time at which Destroy takes effect"))
		}
	}
	enabled := m.switchedOn(m.engineState(script, EnabledField), false)
	return activity{active, m.both(active, m.both(lasting, enabled))}
}

// switchedOn reads activeSelf or enabled. If onAtFirst, only code can have turned it off.
func (m *Machine) switchedOn(c content, onAtFirst bool) Value {
	switch {
	case c.status&written == 0 && (onAtFirst || c.value.IsNull() || c.value.Unknown() != nil):
		return m.ofBool(true)
	case onAtFirst && c.status != written && isFalse(c.value):
		return m.undecided("whether a GameObject is active")
	default:
		return c.value
	}
}

func (m *Machine) undecided(what string) Value {
	return OfUnknown(m.boolType, m.unknownHere(Outside, what, "%s decides %s which messages a script gets"))
}

func isTrue(v Value) bool  { return v.Unknown() == nil && v.Bool() }
func isFalse(v Value) bool { return v.Unknown() == nil && !v.Bool() }

func (m *Machine) not(v Value) Value {
	if v.Unknown() != nil {
		return v
	}
	return m.ofBool(!v.Bool())
}

func (*Machine) both(a, b Value) Value {
	if isTrue(a) || isFalse(b) {
		return b
	}
	return a
}

// when runs code if a condition holds, and forks if that is unknown.
func (m *Machine) when(condition Value, run func()) {
	switch why := condition.Unknown(); {
	case !m.live():
	case why != nil:
		m.maybe(why, run)
	case condition.Bool():
		run()
	}
}

// isDue says whether the engine would send a step's message now.
func (m *Machine) isDue(s step) Value {
	if s.phase > lastPhase {
		return m.ofBool(true)
	}
	now := m.activityOf(s.object)
	switch {
	case s.repeated:
		return now.running
	case s.phase == awake:
		return m.both(now.active, m.not(m.flagOf(s.object, flag(awake))))
	default:
		return m.both(now.running, m.not(m.flagOf(s.object, flag(s.phase))))
	}
}
