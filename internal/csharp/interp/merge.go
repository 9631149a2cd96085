package interp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/types"
)

// merger makes one state of two, in which what they leave different is unknown.
type merger struct {
	*Machine
	base  *segment // the last state that the two share
	cause *Unknown
	// theirs holds the other state's content of each slot that either side wrote.
	theirs map[*slot]content
	// twins pairs the objects that each side made for the same variable, both ways round.
	twins map[*Object]*Object
	since uint32 // the clock when a loop began to be widened
}

// join merges another state into the present one.
func (m *Machine) join(other *segment, cause *Unknown) { m.joinSince(other, cause, m.tick) }

// joinSince is join for a loop that has been widened since a time. It reports whether the result says less than the other state did.
func (m *Machine) joinSince(other *segment, cause *Unknown, since uint32) (weaker bool) {
	ours := m.capture()
	g := merger{Machine: m, base: commonAncestor(ours, other), cause: cause, theirs: map[*slot]content{}, since: since}
	var slots []*slot
	note := func(s *slot) {
		if _, noted := g.theirs[s]; !noted && s.born != gone {
			g.theirs[s] = s.content
			slots = append(slots, s)
		}
	}
	m.restore(other)
	other.changedSince(g.base, note)
	onlyOurs := len(slots)
	ours.changedSince(g.base, note)
	m.restore(ours)
	m.steps += len(slots)
	for i, s := range slots {
		theirs := g.theirs[s]
		switch {
		case s.born <= g.base.id:
			merged := g.contents(s.content, theirs)
			weaker = weaker || g.weakens(theirs, merged)
			m.replace(s, merged)
		case i < onlyOurs: // made on their side, and kept for what still points at it
			m.replace(s, theirs)
		}
	}
	return weaker
}

func (g *merger) contents(a, b content) content {
	switch {
	case !a.value.assigned():
		return b
	case !b.value.assigned():
		return a
	default:
		return content{value: g.values(a.value, b.value), tick: min(a.tick, b.tick), status: a.status | b.status}
	}
}

func (g *merger) values(a, b Value) Value {
	both := union(a.trace, b.trace)
	switch x := a.ref.(type) {
	case *mark:
		if b.bits > a.bits {
			return b
		}
		return a
	case *observation:
		a.ref = g.observations(x, b.ref.(*observation))
		return a
	case *resumePoints:
		a.ref = x.union(b.ref.(*resumePoints))
		return a
	case *place:
		if y, ok := b.ref.(*place); !ok || !x.same(y) {
			g.abort(g.unsupported("a ref local that depends on an unknown"))
		}
		return a
	case *structure:
		if y, ok := b.ref.(*structure); ok && x != y && types.Identical(a.Type, b.Type) {
			fields := make([]Value, len(x.fields))
			for i := range fields {
				fields[i] = g.values(x.fields[i], y.fields[i])
			}
			return OfStruct(a.Type, fields).with(both)
		}
	case *Object:
		if y := b.Object(); y != nil && x != y && g.unify(x, y) {
			return a.with(b.trace)
		}
	}
	if a.Unknown() == nil && identical(a, b) {
		a.trace = both
		return a
	}
	return g.differing(a, b).with(both)
}

// differing returns the unknown that stands for either of two values.
func (g *merger) differing(a, b Value) Value {
	t := a.Type
	if a.IsNull() || b.Unknown() != nil && a.Unknown() == nil {
		t = b.Type
	}
	why := firstOf(b.Unknown(), a.Unknown(), g.cause)
	if a.ref == nil && b.ref == nil || a.ref == b.ref {
		return OfUnknown(t, why)
	}
	either := why.alias
	either.include(a)
	either.include(b)
	if !either.equal(why.alias) {
		copied := *why
		copied.alias, why = either, &copied
	}
	return OfUnknown(t, why)
}

func firstOf(reasons ...*Unknown) *Unknown {
	for _, why := range reasons {
		if why != nil {
			return why
		}
	}
	return nil
}

// include widens a to what v may be.
func (a *alias) include(v Value) {
	switch ref := v.ref.(type) {
	case *Object:
		if a.known = true; ref.iterator != nil {
			a.includeIterator(ref)
		}
	case *structure:
		a.known = true
	case *closure:
		a.addClosure(ref)
	case *Unknown:
		a.known = a.known || ref.alias.known || a.field != nil && ref.alias.field != nil && a.field != ref.alias.field
		a.holds = a.holds || ref.alias.holds
		if a.field == nil {
			a.field = ref.alias.field
		}
		for _, c := range ref.alias.closures {
			a.addClosure(c)
		}
	}
}

// mostClosures keeps a loop that makes a delegate on each turn from being widened for ever.
const mostClosures = 32

func (a *alias) addClosure(c *closure) {
	if len(a.closures) < mostClosures && !slices.ContainsFunc(a.closures, c.equal) {
		a.closures = append(slices.Clip(a.closures), c)
	}
}

func (a alias) equal(b alias) bool {
	return a.field == b.field && a.known == b.known && a.holds == b.holds && len(a.closures) == len(b.closures)
}

// unify lets our object stand for theirs as well, if each side made its own and they are alike.
func (g *merger) unify(ours, theirs *Object) bool {
	if g.twins[ours] != nil || g.twins[theirs] != nil {
		return g.twins[ours] == theirs
	}
	if ours.born <= g.base.id || theirs.born <= g.base.id || !ours.sameShape(theirs) {
		return false
	}
	if g.twins == nil {
		g.twins = map[*Object]*Object{}
	}
	g.twins[ours], g.twins[theirs] = theirs, ours
	g.steps += len(ours.slots)
	for i := range ours.slots {
		other, changed := g.theirs[&theirs.slots[i]]
		if !changed {
			other = theirs.slots[i].content
		}
		g.replace(&ours.slots[i], g.contents(ours.slots[i].content, other))
	}
	return true
}

// weakens reports whether merged says less than before, which it was merged from.
func (g *merger) weakens(before, merged content) bool {
	if _, isMark := merged.value.ref.(*mark); isMark {
		return before.value.bits <= uint64(g.since) && merged.value.bits > uint64(g.since)
	}
	return before.status != merged.status || !identical(before.value, merged.value)
}

// identical reports whether nothing could tell two values apart. Unknowns are alike if they may be the same things.
func identical(a, b Value) bool {
	if !a.assigned() || !b.assigned() {
		return a.assigned() == b.assigned()
	}
	switch x := a.ref.(type) {
	case nil:
		return b.ref == nil && a.bits == b.bits && types.Identical(a.Type, b.Type)
	case *Unknown:
		return b.Unknown() != nil && x.alias.equal(b.Unknown().alias)
	case *structure:
		y, ok := b.ref.(*structure)
		return ok && types.Identical(a.Type, b.Type) && slices.EqualFunc(x.fields, y.fields, identical)
	case *closure:
		y, ok := b.ref.(*closure)
		return ok && x.equal(y)
	case typeValue:
		return b.TypeValue() != nil && types.Identical(x.Type, b.TypeValue())
	case *observation:
		return x.equal(b.ref.(*observation))
	case *resumePoints:
		return len(x.points) == len(b.ref.(*resumePoints).points)
	default:
		return a.ref == b.ref
	}
}
