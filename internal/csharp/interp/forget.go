package interp

// Code that cannot be followed may change objects that cannot be named. Rather
// than visit them all, the machine leaves a mark with the time on its clock. A
// slot written before a mark that covers it reads as unknown.

import (
	"fmt"

	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// mark is held in a slot, so that it belongs to a state. The value's bits are its time.
type mark struct{ why *Unknown }

func (*mark) payload() {}

// forgotten holds the marks that cover more than one object.
type forgotten struct {
	fields  map[*types.Field]*slot // by definition
	effects []covering[*flow.Effects]
	types   []covering[*types.Type]
	stashes map[*types.Field]*slot // see stash
}

type covering[T comparable] struct {
	what T
	mark *slot
}

func (m *Machine) newMark() *slot {
	return &slot{content: content{value: Value{Type: m.intType, ref: &mark{}}, status: written}}
}

func (m *Machine) setMark(s *slot, why *Unknown) {
	if m.live() {
		m.tick++
		m.write(s, Value{Type: m.intType, bits: uint64(m.tick), ref: &mark{why}})
	}
}

func markFor[T comparable](m *Machine, all *[]covering[T], what T) *slot {
	for _, c := range *all {
		if c.what == what {
			return c.mark
		}
	}
	*all = append(*all, covering[T]{what, m.newMark()})
	return (*all)[len(*all)-1].mark
}

// since returns a mark's reason if it was set after s was written.
func (s *slot) since(marked *slot) *Unknown {
	if marked == nil || marked.value.bits <= uint64(s.tick) {
		return nil
	}
	return marked.value.ref.(*mark).why
}

// staleness says why what s holds may be out of date, or returns nil. Either o or f may be nil.
func (m *Machine) staleness(s *slot, o *Object, f *types.Field) *Unknown {
	if o != nil && (f == nil || !f.Owner.Library || o.Type.Library || !isEngineObject(o.Type)) {
		if why := s.since(o.forgot); why != nil {
			return why
		}
		for _, c := range m.forgotten.types {
			if why := s.since(c.mark); why != nil && o.Type.AssignableTo(c.what) {
				return why
			}
		}
	}
	if o != nil && o.heldBy != nil { // code changes a collection through its field, and a local may hold it too
		f = o.heldBy
	}
	if f == nil {
		return nil
	}
	for _, c := range m.forgotten.effects {
		if why := s.since(c.mark); why != nil && c.what.Writes(f) {
			return why
		}
	}
	return s.since(m.forgotten.fields[f.Definition])
}

// forgetField makes a field unknown in every object.
func (m *Machine) forgetField(f *types.Field, why *Unknown) {
	s := m.forgotten.fields[f.Definition]
	if s == nil {
		if m.forgotten.fields == nil {
			m.forgotten.fields = map[*types.Field]*slot{}
		}
		s = m.newMark()
		m.forgotten.fields[f.Definition] = s
	}
	m.setMark(s, why)
}

// forgetEffects makes unknown every field that a method may write.
func (m *Machine) forgetEffects(method *types.Method, why *Unknown) {
	m.markEffects(m.flow.Effects(method), why)
}

func (m *Machine) markEffects(effects *flow.Effects, why *Unknown) {
	if !effects.Empty() {
		m.setMark(markFor(m, &m.forgotten.effects, effects), why)
	}
}

// giveUp stands in for code that has been called on a known object and cannot be followed.
func (m *Machine) giveUp(effects *flow.Effects, why *Unknown) {
	effects = effects.WithSettings()
	if m.markEffects(effects, why); m.starting != nil {
		m.starting.lost = append(m.starting.lost, effects)
	}
}

func (m *Machine) forgetObject(o *Object, why *Unknown) {
	if o.forgot == nil {
		o.forgot = m.newMark()
		o.forgot.born = o.born
	}
	m.setMark(o.forgot, why)
}

// forget makes unknown all that v holds, short of the engine objects that it merely refers to.
func (m *Machine) forget(v Value, why *Unknown) {
	seen := map[*Object]bool{}
	for pending := []Value{v}; len(pending) > 0 && m.spend(1); {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch ref := next.ref.(type) {
		case *structure:
			pending = append(pending, ref.fields...)
		case *Unknown:
			m.forgetAliases(next)
		case *Object:
			if seen[ref] || ref.iterator != nil || ref != v.Object() && isEngineObject(ref.Type) {
				continue
			}
			seen[ref] = true
			m.forgetObject(ref, why)
			for i := range ref.slots {
				if held := ref.slots[i].value; held.ref != nil && held.Unknown() == nil {
					pending = append(pending, held)
				}
			}
		}
	}
}

// forgetAliases follows a change to an unknown collection through to the known ones that it may be.
func (m *Machine) forgetAliases(unknown Value) {
	cause, t := unknown.Unknown(), unknown.Type
	if t.Kind != types.Class && t.Kind != types.Interface && t.Kind != types.Array {
		return
	}
	why := m.changedThrough("a "+t.String(), cause)
	switch {
	case cause.alias.known:
		m.setMark(markFor(m, &m.forgotten.types, t), why)
	case cause.alias.field != nil && !isEngineObject(t):
		m.forgetField(cause.alias.field, why)
	}
}

// escape is for a value handed to an object that is not followed, and that may
// give it back as an unknown. Only a collection needs marking: a write to a
// field of an unknown reaches every object anyway.
func (m *Machine) escape(v Value) {
	m.stash(v, nil)
	if o := v.Object(); o != nil && isCollection(o.Type) {
		m.forgetObject(o, m.unknownHere(SetElsewhere, "a "+o.Type.String(), "%s is handed %s to code that may change it"))
	}
}

// forgetCollection makes its items unknown and, unless shallow, those of the collections in it.
func (m *Machine) forgetCollection(collection *Object, why *Unknown, shallow bool) {
	seen := map[*Object]bool{collection: true}
	for pending := []*Object{collection}; len(pending) > 0 && m.spend(1+len(pending[0].slots)/swapsPerStep); pending = pending[1:] {
		o := pending[0]
		for i := range o.slots {
			if inner := o.slots[i].value.Object(); inner != nil && !shallow && !seen[inner] && isCollection(inner.Type) {
				seen[inner], pending = true, append(pending, inner)
			}
		}
		m.forgetObject(o, why)
	}
}

func isCollection(t *types.Type) bool {
	return t.Kind == types.Array || t.Kind == types.Class && t.Library && !isEngineObject(t) && flow.IsSystem(t)
}

// changedThrough returns the reason for what code changes by way of an unknown.
func (m *Machine) changedThrough(subject string, cause *Unknown) *Unknown {
	why := m.unknownHere(cause.Code, subject, "%s may be changed %s")
	why.Reason = fmt.Sprintf("%s, since %s", why.Reason, cause.rootReason())
	why.Given, why.Data, why.root = cause.Given, cause.Data, cause.rootReason()
	return why
}

// rootReason keeps a chain of such reasons from growing without end.
func (u *Unknown) rootReason() string {
	if u.root != "" {
		return u.root
	}
	return u.Reason
}
