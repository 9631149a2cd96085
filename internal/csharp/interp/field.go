package interp

import (
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// readField reads an instance field of an object, a struct or an unknown.
func (m *Machine) readField(holder Value, f *types.Field) Value {
	if v, ok := m.given(&f.Symbol, holder.Type, f.Type); ok {
		return v
	}
	if holder = m.unbox(m.dereference(holder)); !m.live() {
		return Value{}
	}
	switch ref := holder.ref.(type) {
	case *Object:
		if ref.has(f) {
			return m.read(ref, f.Slot, f).with(holder.trace)
		}
	case *structure:
		if f.Slot < len(ref.fields) {
			return holder.Field(f.Slot)
		}
	case *Unknown:
		return OfUnknown(f.Type, ref.through(&f.Symbol, f)).with(holder.trace)
	}
	return OfUnknown(f.Type, m.unsupported(f.String()))
}

func (m *Machine) writeField(holder Value, f *types.Field, v Value) {
	if holder = m.dereference(holder); !m.live() {
		return
	}
	if f.Type.Kind == types.Delegate && !f.Owner.Library {
		m.stash(v, f.Definition)
	}
	switch ref := holder.ref.(type) {
	case *Object:
		if !ref.has(f) {
			m.abort(m.unsupported(f.String()))
		} else if s := m.slotOf(ref, f.Slot, f); m.live() {
			m.write(s, v)
		}
	case *Unknown:
		m.forgetField(f, m.changedThrough(f.String(), ref))
		m.escape(v)
	}
}

func (o *Object) has(f *types.Field) bool {
	if f.Slot >= len(o.slots) {
		return false
	}
	own := o.field(f.Slot)
	return own != nil && own.Definition == f.Definition
}

// read returns what a slot of o holds, by the rules for what the running game may have done to it.
func (m *Machine) read(o *Object, index int, f *types.Field) Value {
	s := m.slotOf(o, index, f)
	if o.resident && s.status != written {
		m.touch(o)
		if inner := s.value.Object(); inner != nil && inner.group == nil && !inner.hosted {
			inner.group = o.group
		}
	}
	if inner := s.value.Object(); inner != nil && f != nil && !f.Owner.Library && isCollection(inner.Type) {
		inner.heldBy = f
	}
	m.journal.include(o.loaded)
	return m.readSlot(s, o, f)
}

// readSlot is read for a slot that is filled. A static field has no object.
func (m *Machine) readSlot(s *slot, o *Object, f *types.Field) Value {
	v := s.value
	if m.starting != nil && m.starting.reads != nil {
		m.starting.reads[s] = true
	}
	if s.status != written {
		m.journal.noteStored(v)
		if o == nil || o.resident {
			v = m.untouched(s, o, f)
		}
	}
	if m.tick > s.tick {
		if why := m.staleness(s, o, f); why != nil {
			return OfUnknown(v.Type, why.lost()).with(v.trace)
		}
	}
	return v
}

// untouched returns the value of a slot that may not have been written since the game was loaded.
func (m *Machine) untouched(s *slot, o *Object, f *types.Field) Value {
	v := s.value
	if why := m.notStarted(s, f); why != nil {
		return OfUnknown(v.Type, why).with(v.trace)
	}
	if f == nil || f.Owner.Library || f.Const || f.ReadOnly && !f.Static {
		return v
	}
	if s.status&stored == 0 {
		if why := m.setElsewhere(o, f, s.status&blank != 0); why != nil {
			return OfUnknown(f.Type, why)
		}
	}
	if m.relaxed && m.flow.Changes(f) {
		v.trace = &trace{left: v.trace, changing: true}
		m.probe.changing[v.trace] = s
	}
	return v
}

// dereference throws if v is null. A reference that a prefab leaves empty is
// often filled in by a scene, so a lenient evaluation goes on as well.
func (m *Machine) dereference(v Value) Value {
	if why := v.Unknown(); why != nil {
		m.mayThrow(why)
	}
	if !v.IsNull() || !m.live() {
		return v
	}
	const name = "System.NullReferenceException"
	if m.starting == nil && (!m.relaxed || !v.trace.changes() && !isEngineObject(v.Type)) {
		return m.throwNew(name)
	}
	thrown := m.newException(name)
	m.parkCopy(throwing, thrown.why, thrown)
	return OfUnknown(v.Type, thrown.why)
}

func isEngineObject(t *types.Type) bool {
	return t.DerivesFrom("UnityEngine.Object") || t.HasMissingBase()
}
