package interp

// Which fields Awake, OnEnable and Start write is found by rehearsing them
// aside, so it is exact where reading the code would have to guess.

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// rehearsal is what the steps of a group write.
type rehearsal struct {
	writers map[*slot][]step
	// failed are the steps that could not be followed, which are judged by their code.
	failed   []failedStep
	suspects map[*types.Field][]step // those of them that may write a field, once asked
}

// reserveShare is the part of its steps that a rehearsal keeps from those within it, which also bounds their depth.
const reserveShare = 16

type failedStep struct {
	step
	effects *flow.Effects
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
		if g.rehearsal == nil {
			if m.steps += len(g.steps) / swapsPerStep; !slices.ContainsFunc(g.steps, m.isAwaited) {
				continue
			}
			m.rehearse(g)
		}
		for _, writers := range [...][]step{g.rehearsal.writers[s], m.suspects(g.rehearsal, f)} {
			m.steps += len(writers) / swapsPerStep
			if at := slices.IndexFunc(writers, m.isAwaited); at >= 0 {
				return writers[at].notStarted(f)
			}
		}
	}
	return nil
}

func (m *Machine) suspects(r *rehearsal, f *types.Field) []step {
	if f == nil || len(r.failed) == 0 {
		return nil
	}
	found, asked := r.suspects[f]
	if !asked {
		m.steps += len(r.failed) / swapsPerStep
		for _, s := range r.failed {
			if s.effects.Writes(f) {
				found = append(found, s.step)
			}
		}
		r.suspects[f] = found
	}
	return found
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

// rehearse starts a group aside, to learn what each of its steps writes. Meanwhile the group counts as writing nothing.
func (m *Machine) rehearse(g *group) {
	g.rehearsal = &rehearsal{}
	budget := prefabSteps - g.prefab.spent
	if m.rehearsing { // one within another comes out of that one's budget, or each of a chain would have its own
		left := m.ceiling - m.steps
		budget = min(budget, left-left/reserveShare)
	}
	_, spent := m.aside(max(budget, 0), func() {
		m.rehearsing = true
		g.rehearsal = m.recordSteps(g)
	})
	if m.rehearsing {
		m.steps, m.spentAside = m.steps+spent, m.spentAside-spent
	}
	g.prefab.spent += spent
}

func (m *Machine) recordSteps(g *group) *rehearsal {
	r := &rehearsal{writers: map[*slot][]step{}, suspects: map[*types.Field][]step{}}
	record := func(s step, run func() []*flow.Effects) {
		if m.spend(0) {
			before := m.capture()
			for _, effects := range run() {
				r.failed = append(r.failed, failedStep{s, effects})
			}
			for _, written := range m.alteredSince(before) {
				r.writers[written] = append(r.writers[written], s)
			}
		}
		if !m.live() { // there are no steps left for this one
			r.failed = append(r.failed, failedStep{s, m.flow.Effects(s.method).WithSettings()})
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
	return r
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
