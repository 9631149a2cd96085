package interp

import (
	"fmt"
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// observation is what the paths of a state have had at a probe's place.
type observation struct {
	// sightings holds one for each variable, or with Probe.All one for each time.
	sightings []sighting
	// For Probe.All: partial says that some paths have not been there yet, and uneven why their counts differ.
	partial bool
	uneven  *Unknown
}

func (*observation) payload() {}

type sighting struct {
	value Value
	file  string
	line  int
	// The rest say which variable was assigned, and by what.
	assignment *ir.Assign
	local      *ir.Local
	holder     *Object
	owner      *types.Type
}

func (s sighting) sameVariable(t sighting) bool {
	return s.local == t.local && s.holder == t.holder && s.owner == t.owner
}

func (o *observation) equal(p *observation) bool {
	return o.partial == p.partial && (o.uneven == nil) == (p.uneven == nil) &&
		slices.EqualFunc(o.sightings, p.sightings, func(a, b sighting) bool { return identical(a.value, b.value) })
}

// observed returns what the present path has seen, or nil if there is no probe.
func (m *Machine) observed() *observation {
	if m.probe == nil {
		return nil
	}
	return m.probe.slot.value.ref.(*observation)
}

func (m *Machine) observe(s sighting) {
	s.file, s.line = m.position()
	seen := *m.observed()
	m.steps += len(seen.sightings) / swapsPerStep
	seen.sightings = slices.Clone(seen.sightings)
	switch i := slices.IndexFunc(seen.sightings, s.sameVariable); {
	case m.probe.All && (seen.partial || seen.uneven != nil):
		seen.uneven = firstOf(seen.uneven, m.doubt)
	case m.probe.All || i < 0:
		seen.sightings = append(seen.sightings, s)
	case s.assignment != nil && (s.assignment.Compound || s.assignment != seen.sightings[i].assignment):
		seen.sightings[i] = s // a later statement builds on the earlier, or overrides it
	default:
		seen.sightings[i].value = m.agreed(seen.sightings[i], s)
	}
	m.write(&m.probe.slot, Value{Type: m.objectType, ref: &seen})
}

// agreed returns the value of two sightings, or an unknown if they differ.
func (m *Machine) agreed(a, b sighting) Value {
	why := &Unknown{Code: Disagree, Subject: m.probe.Name, File: b.file, Line: b.line}
	why.Reason = fmt.Sprintf("%s gets different values at %s", m.probe.Name, diag.Position(a.file, a.line))
	if a.file != b.file || a.line != b.line {
		why.Reason += " and " + diag.Position(b.file, b.line)
	}
	g := merger{Machine: m, base: m.open, cause: why}
	return g.values(a.value, b.value)
}

// observations merges what two paths have seen. One that has not been to the place does not count.
func (g *merger) observations(a, b *observation) *observation {
	if a == b {
		return a
	}
	merged := &observation{sightings: slices.Clone(b.sightings), partial: a.partial || b.partial, uneven: firstOf(b.uneven, a.uneven)}
	switch {
	case !g.probe.All:
		for _, s := range a.sightings {
			if i := slices.IndexFunc(merged.sightings, s.sameVariable); i >= 0 {
				merged.sightings[i].value = g.values(s.value, merged.sightings[i].value)
			} else {
				merged.sightings = append(merged.sightings, s)
			}
		}
	case len(a.sightings) == len(b.sightings):
		for i, s := range a.sightings {
			merged.sightings[i].value = g.values(s.value, merged.sightings[i].value)
		}
	case len(a.sightings) == 0 || len(b.sightings) == 0:
		merged.sightings, merged.partial = slices.Concat(a.sightings, b.sightings), true
	default:
		merged.uneven = firstOf(merged.uneven, g.cause)
	}
	return merged
}

// verdict returns what the present path has seen. It must have seen something.
func (m *Machine) verdict() Value {
	seen := m.observed()
	switch {
	case seen.uneven != nil:
		why := *seen.uneven
		why.Reason = "how often the code gets to " + m.probe.Name + " is unknown, since " + why.rootReason()
		return OfUnknown(m.objectType, &why)
	case m.probe.All:
		values, from := make([]Value, len(seen.sightings)), (*trace)(nil)
		for i, s := range seen.sightings {
			values[i], from = s.value, union(from, s.value.wholeTrace())
		}
		return OfObject(m.newFilled(m.universe.Array(m.objectType, 1), values)).with(from)
	}
	all := seen.sightings[0]
	for _, s := range seen.sightings[1:] {
		all.value = m.agreed(all, s)
	}
	return all.value
}
