package interp

// Stored objects and static fields get their first values when first used, but
// as if that had happened before anything else: aside, from the root state.

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/types"
)

// settlement is what an initializer has made, which is to be there in every state.
type settlement struct {
	objects   []*Object
	variables []*slot
}

// aside runs code from the root state, in an evaluation of its own, then returns to the present one.
func (m *Machine) aside(budget int, run func()) (done *journal, spent int) {
	outer, state := m.evaluation, m.capture()
	m.restore(m.root)
	outer.steps += 2 * (m.steps - outer.steps) // the way there and back, which is long from deep in a loop
	if m.spentAside > maxAsideSteps {
		budget = 0
	}
	m.evaluation = newEvaluation(budget)
	run()
	done, spent = m.journal, m.steps
	m.spentAside += spent
	m.restore(state)
	m.evaluation = outer
	return done, spent
}

// settle runs code aside, and makes what it leaves part of the root state.
func (m *Machine) settle(run func() Value) (v Value, failure *Unknown, done *journal) {
	done, _ = m.aside(asideSteps, func() {
		m.settling = &settlement{}
		v = run()
		if failure = m.outcome(); failure == nil {
			m.commit()
		}
	})
	return v, failure, done
}

func (m *Machine) commit() {
	for _, o := range m.settling.objects {
		for i := range o.slots {
			if s := &o.slots[i]; s.value.assigned() {
				if why := m.staleness(s, o, o.field(i)); why != nil {
					s.value = OfUnknown(s.value.Type, why)
				}
			}
		}
	}
	keep := func(s *slot) {
		if s.tick = 0; s.status&written != 0 {
			s.status = initial
		}
		if _, isMark := s.value.ref.(*mark); isMark {
			s.value.bits = 0
		}
	}
	m.open.changedSince(m.root, keep)
	for _, o := range m.settling.objects {
		o.resident, o.born, o.tick, o.forgot = true, 0, 0, nil
		for i := range o.slots {
			o.slots[i].born = 0
			keep(&o.slots[i])
		}
	}
	for _, s := range m.settling.variables {
		s.born = 0
	}
	m.openBelow(m.root)
}

// slotOf returns a slot of o, filled.
func (m *Machine) slotOf(o *Object, index int, f *types.Field) *slot {
	if o.hosted && !o.prepared {
		o.prepared = true
		m.deserialize(o)
	}
	s := &o.slots[index]
	if o.hosted && !s.value.assigned() {
		s.content = m.firstContent(o, f)
		s.tick, s.logged = o.tick, 0
	}
	return s
}

func (m *Machine) firstContent(o *Object, f *types.Field) content {
	if m.host != nil {
		if v, isStored := m.host.Field(m, o, f); isStored {
			return content{value: m.withRunningFields(v), status: initial | stored}
		}
	}
	first := content{value: m.Blank(f.Type), status: blank}
	if twin := m.constructed(o); twin != nil {
		first = twin.slots[f.Slot].content
	} else if v, has := m.initialize(f, o.journal()); has {
		first = content{value: v, status: initial}
	}
	if first.status == blank {
		first.value = m.withAssignedParts(f, first.value)
	}
	first.value = m.declared(f, m.withRunningFields(first.value))
	return first
}

func (o *Object) journal() *journal {
	if o.loaded == nil {
		o.loaded = &journal{}
	}
	return o.loaded
}

// declared names a field's declaration as the source of its first value.
func (m *Machine) declared(f *types.Field, v Value) Value {
	if f.Owner.Library || f.File == nil {
		return v
	}
	source := &Source{Kind: Constant, Member: f.String(), File: f.File.Path, Line: f.Line, Value: v}
	if !f.Const && !f.ReadOnly && m.flow.Changes(f) {
		source.Kind = Neutral
	}
	return v.From(source)
}

// withRunningFields makes unknown those fields of a struct that nothing stores and some method sets.
func (m *Machine) withRunningFields(v Value) Value {
	s, isStruct := v.ref.(*structure)
	if !isStruct || v.Type.Library {
		return v
	}
	fields := slices.Clone(s.fields)
	for i, f := range v.Type.InstanceFields() {
		fields[i] = m.withRunningFields(fields[i])
		if fields[i].wholeTrace() == nil && !isStorable(f) {
			if setters := m.flow.Setters(f); len(setters) > 0 {
				fields[i] = OfUnknown(f.Type, setBy(f, setters[0]))
			}
		}
	}
	return OfStruct(v.Type, fields).with(v.trace)
}

func isStorable(f *types.Field) bool {
	return f.Attributes.Find("SerializeField") != nil || f.Access == types.Public && !f.Backing && f.Attributes.Find("NonSerialized") == nil
}

// initialize runs a field's initializer, if it has one.
func (m *Machine) initialize(f *types.Field, into *journal) (Value, bool) {
	function := m.binder.Initializer(f)
	if function == nil {
		return Value{}, false
	}
	v, failure, done := m.settle(func() Value { return m.run(m.newFrame(function, nil), nil) })
	into.include(done)
	if failure != nil {
		return OfUnknown(f.Type, failure), true
	}
	return v, true
}

// constructed returns a new object of o's class, if a constructor of the game's gives its fields their first values.
func (m *Machine) constructed(o *Object) *Object {
	constructor := m.shapeOf(o.Type).constructor
	if o.fresh != nil || constructor == nil {
		return o.fresh
	}
	v, failure, done := m.settle(func() Value { return m.construct(o.Type, constructor, nil) })
	o.journal().include(done)
	if o.fresh = v.Object(); failure != nil || o.fresh == nil {
		o.fresh = m.newResident(o.Type, len(o.slots))
		for i, f := range o.Type.InstanceFields() {
			o.fresh.slots[i].content = content{value: OfUnknown(f.Type, firstOf(failure, v.Unknown())), status: initial}
		}
	}
	return o.fresh
}

// deserialize runs OnAfterDeserialize, by which games rebuild what Unity cannot store.
func (m *Machine) deserialize(o *Object) {
	callback := m.shapeOf(o.Type).afterDeserialize
	if callback == nil {
		return
	}
	_, failure, done := m.settle(func() Value { return m.invoke(invocation{method: callback, this: OfObject(o)}) })
	o.journal().include(done)
	if failure == nil {
		return
	}
	for i, f := range o.Type.InstanceFields() {
		if m.flow.Effects(callback).Writes(f) || f.Owner.Library && !isEngineObject(o.Type) {
			o.slots[i].content = content{value: OfUnknown(f.Type, failure), status: initial}
		}
	}
}

// statics are the static fields of one type.
type statics struct {
	slots   map[*types.Field]*slot // by definition
	unnamed []*slot                // those not yet used, whose values lack their declarations as a source
	journal journal
	begun   bool
}

// staticSlot returns a static field, filled. A constant stands alone; any other
// needs all of its type's initializers to have run, in order.
func (m *Machine) staticSlot(f *types.Field) *slot {
	owner := f.Owner.Canonical()
	all := m.statics[owner]
	if all == nil {
		if m.statics == nil {
			m.statics = map[*types.Type]*statics{}
		}
		all = &statics{slots: map[*types.Field]*slot{}}
		m.statics[owner] = all
	}
	switch {
	case f.Const && all.slots[f.Definition] == nil:
		circular := m.unknownHere(Unsupported, f.String(), "%s, used %s, is defined by itself")
		all.slots[f.Definition] = &slot{content: content{value: OfUnknown(f.Type, circular), status: initial}}
		m.initializeStatic(all, f)
	case !f.Const && !all.begun:
		all.begun = true
		m.initializeStatics(all, owner)
	}
	m.journal.include(&all.journal)
	s := all.slots[f.Definition]
	// Only now, as finding whether the game changes a field means searching all of its code.
	if n := slices.Index(all.unnamed, s); n >= 0 {
		if s.status == blank {
			s.value = m.withAssignedParts(f, s.value)
		}
		s.value, all.unnamed = m.declared(f.Definition, s.value), slices.Delete(all.unnamed, n, n+1)
	}
	return s
}

func (m *Machine) initializeStatic(all *statics, f *types.Field) {
	s := all.slots[f.Definition]
	if v, has := m.initialize(f, &all.journal); has {
		s.content = content{value: v, status: initial}
	}
	all.unnamed = append(all.unnamed, s)
}

func (m *Machine) initializeStatics(all *statics, owner *types.Type) {
	fields := slices.DeleteFunc(slices.Clone(owner.Fields()), func(f *types.Field) bool { return !f.Static || f.Const })
	for _, f := range fields {
		all.slots[f.Definition] = &slot{content: content{value: m.Blank(f.Type), status: blank}}
	}
	for _, f := range fields {
		m.initializeStatic(all, f)
	}
	constructor := owner.StaticConstructor()
	if constructor == nil {
		return
	}
	_, failure, done := m.settle(func() Value { return m.enter(invocation{method: constructor}) })
	all.journal.include(done)
	for _, f := range fields {
		if failure != nil {
			all.slots[f.Definition].content = content{value: OfUnknown(f.Type, failure), status: initial}
		}
	}
}

func (m *Machine) readStatic(f *types.Field, via *types.Type) Value {
	if v, ok := m.given(&f.Symbol, via, f.Type); ok {
		return v
	}
	return m.readSlot(m.staticSlot(f), nil, f)
}
