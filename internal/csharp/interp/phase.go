package interp

// Which fields Awake, OnEnable and Start write is found by rehearsing them
// aside, so it is exact where reading the code would have to guess.

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// phase is one of the messages by which the engine starts or stops a script.
type phase uint8

const (
	awake phase = iota + 1
	onEnable
	start
	onDisable
	onDestroy
	lastPhase = start // of starting
)

func (p phase) String() string {
	return [...]string{"", "Awake", "OnEnable", "Start", "OnDisable", "OnDestroy"}[p]
}

func phaseOf(method *types.Method) phase {
	for p := awake; p <= lastPhase && method != nil; p++ {
		if method.Name == p.String() && len(method.Params) == 0 && !method.Static {
			return p
		}
	}
	return 0
}

// step is one message to one script.
type step struct {
	object *Object
	phase  phase
	method *types.Method

	doubt    *Unknown // why it may not be sent at all
	repeated bool     // the script had the message before, which the evaluation has not seen
}

// group is the scripts that start together.
type group struct {
	scripts   []Script // by execution order
	steps     []step   // in one order that the engine may take
	members   map[*Object]bool
	rehearsed bool
	writers   map[*slot][]step
	failed    []failedStep
}

type failedStep struct {
	step
	effects *flow.Effects
}

// starting says which step is running.
type starting struct {
	step
	group *group // nil unless all of the group is being started
	reads map[*slot]bool
	lost  []*flow.Effects // of the code that it ran and that could not be followed
}

func (m *Machine) groupOf(o *Object) *group {
	if o.group != nil || !o.hosted || m.host == nil {
		return o.group
	}
	scripts := byOrder(m.host.Scripts(m, o))
	if len(scripts) == 0 {
		o.group = &group{}
		return o.group
	}
	// An object on an inactive branch starts with more scripts than the rest of its prefab.
	at := slices.IndexFunc(m.groups, func(g *group) bool { return slices.Equal(g.scripts, scripts) })
	if at < 0 {
		steps := slices.Concat(m.stepsOf(scripts, awake, onEnable), m.stepsOf(scripts, start, start))
		members := map[*Object]bool{}
		for _, s := range scripts {
			members[s.Object] = true
		}
		at, m.groups = len(m.groups), append(m.groups, &group{scripts: scripts, steps: steps, members: members})
	}
	o.group = m.groups[at]
	return o.group
}

// touch notes that the evaluation has read from o, so that what o's scripts write on starting concerns it.
func (m *Machine) touch(o *Object) {
	if g := m.groupOf(o); g != nil && len(g.steps) > 0 && !slices.Contains(m.touched, g) {
		m.touched = append(m.touched, g)
	}
}

// stepsOf returns the messages from one phase to another that the scripts answer, script by script.
func (p *Program) stepsOf(scripts []Script, from, to phase) []step {
	var steps []step
	for _, s := range scripts {
		for phase := from; phase <= to && (s.Enabled || phase == awake); phase++ {
			method := p.shapeOf(s.Object.Type).phases[phase]
			if method != nil && (phase != start || !s.Object.Type.DerivesFrom("UnityEngine.ScriptableObject")) {
				steps = append(steps, step{object: s.Object, phase: phase, method: method})
			}
		}
	}
	return steps
}

func (m *Machine) hasRun(s step) bool {
	return s.object.phases != nil && s.object.phases.value.Unknown() == nil && s.object.phases.value.bits&(1<<s.phase) != 0
}

func (m *Machine) markRun(s step) {
	if s.object.phases == nil {
		s.object.phases = &slot{content: content{value: m.ofInt(0), status: written}, born: s.object.born}
	}
	m.write(s.object.phases, m.ofInt(int(s.object.phases.value.bits)|1<<s.phase))
}

// enterPhase takes a recipe's own call of Awake, OnEnable or Start as the engine's.
func (m *Machine) enterPhase(o *Object, method *types.Method) {
	if p := phaseOf(method); p != 0 && o != nil {
		m.starting = &starting{step: step{object: o, phase: p, method: method}}
		m.setFlag(o, flag(p), true)
		m.markRun(m.starting.step)
	}
}

// notStarted says why a slot is unknown that some script has yet to write on starting.
func (m *Machine) notStarted(s *slot, f *types.Field) *Unknown {
	if m.settling != nil {
		return nil
	}
	for _, g := range m.touched {
		if m.steps++; m.starting != nil && m.starting.group == g {
			continue
		}
		if !g.rehearsed {
			if m.steps += len(g.steps) / swapsPerStep; !slices.ContainsFunc(g.steps, m.isAwaited) {
				continue
			}
			m.rehearse(g)
		}
		m.steps += len(g.failed) / swapsPerStep
		for _, writer := range g.writers[s] {
			if m.isAwaited(writer) {
				return writer.notStarted(f)
			}
		}
		for _, writer := range g.failed {
			if f != nil && writer.effects.Writes(f) && m.isAwaited(writer.step) {
				return writer.notStarted(f)
			}
		}
	}
	return nil
}

// isAwaited reports whether a step should have run by now, and has not.
func (m *Machine) isAwaited(s step) bool {
	if now := m.starting; now != nil && s.phase > now.phase && (s.phase == start || s.object == now.object) {
		return false
	}
	return !m.hasRun(s)
}

func (s step) notStarted(f *types.Field) *Unknown {
	subject := "a collection"
	if f != nil && !f.Owner.Library || f != nil && isEngineObject(f.Owner) {
		subject = f.String()
	}
	why := &Unknown{Code: NotStarted, Subject: subject, Line: s.method.Line, alias: alias{known: true}}
	if s.method.File != nil {
		why.File = s.method.File.Path
	}
	why.Reason = fmt.Sprintf("%s is written by %s (%s:%d), which has not run; read it through started()", subject, s.method, why.File, why.Line)
	return why
}

// rehearse starts a group aside, to learn what each of its steps writes.
func (m *Machine) rehearse(g *group) {
	if g.rehearsed {
		return
	}
	g.rehearsed = true
	writers := map[*slot][]step{}
	var failed []failedStep
	m.aside(func() {
		record := func(s step, run func() []*flow.Effects) {
			before := m.capture()
			for _, effects := range run() {
				failed = append(failed, failedStep{s, effects})
			}
			if m.course == aborted { // there are no steps left for this one
				failed = append(failed, failedStep{s, m.flow.Effects(s.method)})
			}
			for _, written := range m.alteredSince(before) {
				writers[written] = append(writers[written], s)
			}
		}
		m.beginLaunch(nil, g)
		maker := g.steps[0] // the first step to bring a newcomer answers for what they write
		for _, s := range g.steps {
			if len(m.launch.newcomers) == 0 {
				maker = s
			}
			record(s, func() []*flow.Effects { return m.runStep(s, g, nil) })
		}
		record(maker, func() []*flow.Effects { m.runStarts(nil); return m.launch.lost })
	})
	g.writers, g.failed = writers, failed
}

// alteredSince returns the slots of resident objects and statics that have been written since an
// earlier state, but for those that were only given the stored value that they had.
func (m *Machine) alteredSince(before *segment) []*slot {
	var slots []*slot
	earliest := map[*slot]content{}
	for at := m.open; at != before; at = at.parent {
		for _, c := range at.changes {
			if _, seen := earliest[c.slot]; !seen && c.slot.born == 0 {
				slots = append(slots, c.slot)
			}
			earliest[c.slot] = c.other
		}
	}
	return slices.DeleteFunc(slots, func(s *slot) bool {
		return earliest[s].status&^stored == initial && s.value.AnyUnknown() == nil && identical(earliest[s].value, s.value)
	})
}
