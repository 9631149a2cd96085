package interp

// A delegate or an iterator is code that has yet to run. An unknown that may be
// one remembers which, so that using it has the effects that they could have.

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/types"
)

// includeIterator widens a by the code that advancing an iterator runs. For one of the library, that is what it was given.
func (a *alias) includeIterator(o *Object) {
	it := o.iterator
	if member := memberOf(it.function); member == nil || !member.Common().Owner.Library {
		a.addClosure(&closure{function: it.function, captured: it.captured, this: it.this, underWay: o})
		return
	}
	for _, arg := range it.args {
		a.include(arg)
	}
}

// stash notes a delegate that goes into a field, or with none a collection, out of which it may come as a bare unknown.
// For a field, package flow already knows all that it may write but the variables that it captures.
func (m *Machine) stash(v Value, field *types.Field) {
	var added alias
	if _, isObject := v.ref.(*Object); !isObject {
		added.include(v)
	}
	for _, whole := range added.closures {
		for _, c := range whole.list() {
			if field == nil || slices.ContainsFunc(c.captured, func(s *slot) bool { return s != nil }) {
				m.addToStash(c, field)
			}
		}
	}
}

func (m *Machine) addToStash(c *closure, field *types.Field) {
	if m.forgotten.stashes == nil {
		m.forgotten.stashes = map[*types.Field]*slot{}
	}
	if m.forgotten.stashes[field] == nil {
		m.forgotten.stashes[field] = &slot{content: content{value: OfUnknown(m.objectType, &Unknown{}), status: written}}
	}
	all := alias{closures: m.stashed(field)}
	all.addClosure(c)
	m.write(m.forgotten.stashes[field], OfUnknown(m.objectType, &Unknown{alias: all}))
}

func (m *Machine) stashed(field *types.Field) []*closure {
	if s := m.forgotten.stashes[field]; s != nil {
		return s.value.Unknown().alias.closures
	}
	return nil
}

// mayRun has the effects of running any of the closures, any number of times.
func (m *Machine) mayRun(closures []*closure, why *Unknown) {
	if len(closures) == mostClosures { // there may have been more
		m.abort(m.changedThrough("what one of many delegates writes", why))
	}
	for _, c := range closures {
		if c.underWay != nil {
			m.forgetClosure(c, why.unaliased())
			m.forgetObject(c.underWay, why)
			for _, arg := range c.underWay.iterator.args {
				m.escape(arg)
			}
			continue
		}
		for _, part := range c.list() {
			if slices.ContainsFunc(m.supposing, part.equal) {
				continue // it calls an unknown that may be itself
			}
			m.supposing = append(m.supposing, part)
			m.mayCall([]Value{{Type: m.objectType, ref: part}}, why.unaliased())
			m.supposing = m.supposing[:len(m.supposing)-1]
		}
	}
}
