package interp

// The scripts that code makes or enables while a group starts get their Start too.

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Past these, what the newcomers' Start could write is unknown.
const (
	mostNewcomers = 8
	mostRounds    = 3
)

// launch is the starting of one group.
type launch struct {
	subject   *Object
	group     *group
	newcomers []Script // of every path that has been run
	// made counts those of each class on the present path. One slot for each script would keep a loop from settling.
	made map[*types.Type]*slot
	lost []*flow.Effects // of the newcomers' code that was not followed
	grew bool            // there has been a newcomer
}

func (g *group) has(o *Object) bool { return g.members[o] }

func (m *Machine) beginLaunch(subject *Object, g *group) {
	m.launch = &launch{subject: subject, group: g, made: map[*types.Type]*slot{}}
	for _, s := range g.scripts {
		m.setFlag(s.Object, tracked, true)
	}
}

// admit notes a script whose Start may now be due.
func (m *Machine) admit(s Script) {
	l, o := m.launch, s.Object
	if l == nil || len(m.stepsOf([]Script{s}, start, start)) == 0 || slices.Contains(l.newcomers, s) {
		return
	}
	if l.newcomers, l.grew = append(l.newcomers, s), true; o.resident {
		return
	}
	if l.made[o.Type] == nil {
		l.made[o.Type] = &slot{content: content{value: m.ofInt(0), status: written}}
	}
	if count := l.made[o.Type]; count.value.Unknown() == nil {
		m.write(count, m.ofInt(int(count.value.Int())+1))
	}
}

// takeNewcomers returns them, and whether each exists on the present path.
func (m *Machine) takeNewcomers() ([]Script, map[*Object]Value) {
	l, exists, seen := m.launch, map[*Object]Value{}, map[*types.Type]int64{}
	for _, s := range l.newcomers {
		if !s.Object.resident {
			seen[s.Object.Type]++
		}
	}
	for _, s := range l.newcomers {
		switch o, count := s.Object, l.made[s.Object.Type]; {
		case o.resident || count.value.Unknown() == nil && count.value.Int() == seen[o.Type]:
			exists[o] = m.ofBool(true)
		case count.value.Unknown() != nil:
			exists[o] = OfUnknown(m.boolType, count.value.Unknown())
		default:
			exists[o] = m.undecided("which " + o.Type.Name + " is made")
		}
	}
	scripts := l.newcomers
	l.newcomers, l.made = nil, map[*types.Type]*slot{}
	return scripts, exists
}

// runStarts sends Start to scripts of the group and to the newcomers, and then to those that these bring.
// It reports whether it merged several orders.
func (m *Machine) runStarts(scripts []Script) (merged bool) {
	for round := 0; m.live() && len(scripts)+len(m.launch.newcomers) > 0; round++ {
		newcomers, exists := m.takeNewcomers()
		newcomers = slices.DeleteFunc(newcomers, func(s Script) bool { return slices.Contains(scripts, s) })
		var skipped []Script
		if len(newcomers) > mostNewcomers || round >= mostRounds {
			skipped, newcomers = newcomers, nil
		}
		m.skipStarts(skipped) // they may come before the others, or after
		merged = m.runBatches(m.launch.group, inBatches(byOrder(slices.Concat(scripts, newcomers)), func(s Script) []step {
			if slices.Contains(newcomers, s) {
				return m.stepIf(exists[s.Object], s.Object, start)
			}
			return m.awaitedSteps(s, start, start)
		})) || merged
		m.skipStarts(skipped)
		scripts = nil
	}
	return merged
}

func (m *Machine) skipStarts(scripts []Script) {
	var lost []*flow.Effects
	for _, s := range m.stepsOf(scripts, start, start) {
		if effects := m.flow.Effects(s.method).WithSettings(); !slices.Contains(lost, effects) {
			lost = append(lost, effects)
			m.giveUp(effects, m.unknownHere(Limit, s.method.String(), "%s is due %s on too many new scripts to follow"))
		}
	}
	m.launch.lost = append(m.launch.lost, lost...)
}
