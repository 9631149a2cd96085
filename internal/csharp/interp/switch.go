package interp

// This file has the messages that follow when code makes, activates, disables or destroys a script.

import (
	"cmp"
	"slices"
)

func byOrder(scripts []Script) []Script {
	return slices.SortedStableFunc(slices.Values(scripts), func(a, b Script) int { return cmp.Compare(a.Order, b.Order) })
}

// send runs the steps of each script, lower execution orders first.
func (m *Machine) send(scripts []Script, stepsOf func(Script) []step) {
	m.runBatches(&group{}, inBatches(byOrder(scripts), stepsOf))
}

// stepIf returns a step that is taken if a condition holds, or none if it cannot be.
func (m *Machine) stepIf(condition Value, o *Object, p phase) []step {
	method := m.shapeOf(o.Type).phases[p]
	if method == nil || isFalse(condition) {
		return nil
	}
	return []step{{object: o, phase: p, method: method, doubt: condition.Unknown()}}
}

// Awaken runs Awake and OnEnable of new scripts, as Instantiate does.
func (c *Call) Awaken(scripts []Script) {
	m := c.Machine
	m.send(scripts, func(s Script) []step {
		if !isFalse(m.activityOf(s.Object).running) {
			m.admit(s)
		}
		return m.stepsOf([]Script{s}, awake, onEnable)
	})
}

// Switch makes a change to what is active or enabled, and tells those of the scripts that it concerns.
func (c *Call) Switch(scripts []Script, change func()) {
	c.Machine.switchScripts(scripts, c.Machine.ofBool(true), change)
}

// Doom is Destroy, after which the object's scripts do not start. They may be disabled at once.
func (c *Call) Doom(o *Object, scripts []Script) {
	m := c.Machine
	m.switchScripts(scripts, m.undecided("the time at which Destroy takes effect"), func() { m.setFlag(o, doomed, true) })
}

// Retire sends OnDisable and OnDestroy, as DestroyImmediate does.
func (c *Call) Retire(scripts []Script) {
	m := c.Machine
	awoken := map[*Object]Value{}
	for _, s := range scripts {
		o := s.Object
		if awoken[o] = m.flagOf(o, flag(awake)); !isTrue(awoken[o]) {
			awoken[o] = m.both(m.activityOf(o).active, m.isInPlay(o))
			if !isTrue(awoken[o]) || m.isWaking(o) {
				awoken[o] = m.undecided("whether it has ever been active")
			}
		}
	}
	c.Switch(scripts, func() {
		for _, s := range scripts {
			m.setFlag(s.Object, doomed, true)
		}
	})
	m.send(scripts, func(s Script) []step { return m.stepIf(awoken[s.Object], s.Object, onDestroy) })
}

func (m *Machine) switchScripts(scripts []Script, certain Value, change func()) {
	before := map[*Object]activity{}
	for _, s := range scripts {
		before[s.Object] = m.activityOf(s.Object)
	}
	if change(); m.live() {
		m.send(scripts, func(s Script) []step { return m.transition(s, before[s.Object], certain) })
	}
}

// transition returns the messages that take a script from an earlier activity to its present one.
func (m *Machine) transition(s Script, was activity, certain Value) []step {
	o := s.Object
	now, inPlay := m.activityOf(o), m.isInPlay(o)
	certain = m.both(certain, inPlay)
	stopped, resumed := m.both(was.running, m.not(now.running)), m.both(m.not(was.running), now.running)
	woken := m.both(m.not(was.active), now.active)

	isPresumed := o.resident && !isTrue(m.flagOf(o, tracked)) && (!isFalse(was.active) || !isFalse(m.flagOf(o, presumed)))
	if isPresumed {
		m.setFlag(o, presumed, true)
	} else if o.resident && isTrue(inPlay) && !isFalse(woken) {
		m.setFlag(o, tracked, true)
	}

	disabled := m.both(stopped, certain)
	if m.isWaking(o) {
		disabled = m.both(disabled, m.undecided("whether it has been enabled yet"))
	}
	steps := m.stepIf(disabled, o, onDisable)
	m.when(stopped, func() { m.setFlag(o, flag(onEnable), false) })
	if !isPresumed {
		if isTrue(resumed) {
			woken = resumed // enabling a script ahead of its turn wakes it
		}
		steps = append(steps, m.stepIf(m.both(woken, certain), o, awake)...)
		if !isFalse(resumed) && isTrue(inPlay) {
			m.admit(s)
		}
	}
	for _, enable := range m.stepIf(m.both(resumed, certain), o, onEnable) {
		enable.repeated = isPresumed
		steps = append(steps, enable)
	}
	return steps
}

// isWaking reports whether a script may be yet to be enabled for the first time, by what is under way.
func (m *Machine) isWaking(o *Object) bool {
	now := m.starting
	if now == nil || now.phase > onEnable || isTrue(m.flagOf(o, flag(onEnable))) {
		return false
	}
	return now.object == o || !o.resident || m.launch != nil && m.launch.group.has(o)
}

// isInPlay is unknown for a script that may be part of a prefab asset, which gets no messages.
func (m *Machine) isInPlay(o *Object) Value {
	subject := m.subject()
	if !o.resident || isTrue(m.flagOf(o, tracked)) || o == subject {
		return m.ofBool(true)
	}
	if own, its := m.lineage(subject), m.lineage(o); len(own) > 0 && len(its) > 0 && own[len(own)-1] == its[len(its)-1] {
		return m.ofBool(true)
	}
	return m.undecided("whether a " + o.Type.Name + " is in a scene")
}
