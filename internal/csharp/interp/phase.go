package interp

import (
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
	classes   map[*types.Type]bool // the definitions of their classes and bases
	prefab    *prefab
	rehearsal *rehearsal // nil until it begins
}

// prefab is the groups under one root. An object on an inactive branch starts with more scripts than the rest.
type prefab struct {
	groups []*group
	spent  int // steps, on rehearsals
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
	company := m.host.Company(m, o)
	if company == nil || len(company.Scripts) == 0 {
		o.group = &group{}
		return o.group
	}
	if company.group == nil {
		company.group = m.groupFor(company)
	}
	o.group = company.group
	return o.group
}

func (m *Machine) groupFor(company *Company) *group {
	p := m.prefabs[company.Root]
	if p == nil {
		if m.prefabs == nil {
			m.prefabs = map[*Object]*prefab{}
		}
		p = &prefab{}
		m.prefabs[company.Root] = p
	}
	scripts := byOrder(company.Scripts)
	m.steps += (len(scripts) + len(p.groups)) / swapsPerStep
	if at := slices.IndexFunc(p.groups, func(g *group) bool { return slices.Equal(g.scripts, scripts) }); at >= 0 {
		return p.groups[at]
	}
	g := &group{
		scripts: scripts, steps: slices.Concat(m.stepsOf(scripts, awake, onEnable), m.stepsOf(scripts, start, start)),
		members: map[*Object]bool{}, prefab: p,
	}
	for _, s := range scripts {
		g.members[s.Object] = true
	}
	p.groups = append(p.groups, g)
	return g
}

// hasScriptOf reports whether one of the scripts is of a class, or of any instantiation or subclass of it.
func (g *group) hasScriptOf(class *types.Type) bool {
	if g.classes == nil {
		g.classes = map[*types.Type]bool{}
		for _, s := range g.scripts {
			for base := range s.Object.Type.Lineage() {
				g.classes[base.Definition] = true
			}
		}
	}
	return g.classes[class.Definition]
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
