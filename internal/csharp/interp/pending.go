package interp

// A delegate or an iterator is code that has yet to run. An unknown that may be
// one remembers which, so that using it has the effects that they could have.

import "slices"

// includeIterator widens a by the code that advancing an iterator runs. For one of the library, that is what it was given.
func (a *alias) includeIterator(it *iterator) {
	if member := memberOf(it.function); member == nil || !member.Common().Owner.Library {
		a.addClosure(&closure{function: it.function, captured: it.captured, this: it.this, advances: true})
		return
	}
	for _, arg := range it.args {
		a.include(arg)
	}
}

// stash notes a delegate that goes into a collection, out of which it may come as a bare unknown.
func (m *Machine) stash(v Value) {
	_, isDelegate := v.ref.(*closure)
	if why := v.Unknown(); !isDelegate && (why == nil || why.alias.closures == nil) {
		return
	}
	if m.forgotten.stashed == nil {
		m.forgotten.stashed = &slot{content: content{value: OfUnknown(m.objectType, &Unknown{}), status: written}}
	}
	all := *m.forgotten.stashed.value.Unknown()
	all.alias.include(v)
	m.write(m.forgotten.stashed, OfUnknown(m.objectType, &all))
}

// mayRun has the effects of running any of the closures, any number of times.
func (m *Machine) mayRun(closures []*closure, why *Unknown) {
	if len(closures) == mostClosures { // there may have been more
		m.abort(m.changedThrough("what one of many delegates writes", why))
	}
	for _, c := range closures {
		if c.advances {
			m.forgetClosure(c, why.unaliased())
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
