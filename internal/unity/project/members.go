package project

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/diag"
	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/unityyaml"
)

// layout maps a class's stored keys, current and former, to its fields.
type layout map[string]fieldSlot

type fieldSlot struct {
	index int
	rank  int // 0 for the current key, which wins over former ones
}

func (p *Project) layoutOf(class *value.Class) layout {
	return p.layouts.Get(class, func() layout {
		keys := make(layout, len(class.Fields))
		for i, field := range class.Fields {
			for n, former := range field.FormerKeys {
				keys[former] = fieldSlot{index: i, rank: n + 1}
			}
		}
		for i, field := range class.Fields {
			keys[field.Key] = fieldSlot{index: i}
		}
		return keys
	})
}

// classMembers appends a class's fields in their declared order, so that saving
// a file again moves nothing. A class that is not fully known keeps its other keys too.
func (d *decoder) classMembers(members []value.Member, n unityyaml.Node, class *value.Class, skip func(unityyaml.Node) bool) []value.Member {
	type choice struct {
		node, rival unityyaml.Node
		rank        int
	}
	keys := d.project.layoutOf(class)
	var few [64]choice // spares most classes an allocation
	chosen := slices.Grow(few[:0], len(class.Fields))[:len(class.Fields)]
	for child := range n.Children() {
		if skip != nil && skip(child) {
			continue
		}
		slot, declared := keys[child.Key()]
		if !declared {
			continue
		}
		switch c := &chosen[slot.index]; {
		case c.node.Kind() == unityyaml.Absent || slot.rank < c.rank:
			*c = choice{node: child, rank: slot.rank}
		case slot.rank == c.rank && !sameNodes(c.node, child):
			c.rival = child
		}
	}
	if !class.Complete {
		members = append(members, d.undeclaredMembers(n, class, skip)...)
	}
	members = slices.Grow(members, len(class.Fields))
	for i, field := range class.Fields {
		switch c := chosen[i]; {
		case c.rival.Kind() != unityyaml.Absent:
			members = append(members, value.Member{Name: field.Name, Value: d.disputed(c.rival)})
		case c.node.Kind() != unityyaml.Absent:
			members = append(members, value.Member{Name: field.Name, Value: d.typed(c.node, field.Type)})
		case !field.Conditional:
			members = append(members, value.Member{Name: field.Name, Value: field.Absent()})
		}
	}
	return members
}

func (d *decoder) undeclaredMembers(n unityyaml.Node, class *value.Class, skip func(unityyaml.Node) bool) []value.Member {
	keys := d.project.layoutOf(class)
	return d.mapping(n, nil, func(child unityyaml.Node) bool {
		_, declared := keys[child.Key()]
		isEngineKey := skip != nil && (skip(child) || child.Key() == "m_Name" || child.Key() == "m_Enabled")
		return declared || isEngineKey || class.Field(exportedName(child.Key())) != nil
	}).Members()
}

// mapping reads keys in their stored order. shape, if not nil, is an engine
// struct that gives the types of those keys that it knows.
func (d *decoder) mapping(n unityyaml.Node, shape *value.Class, skip func(unityyaml.Node) bool) value.Value {
	members := d.arena.members(n.Len())
	seen := newKeySet(n.Len())
	inModules := n == d.modular
	for child := range n.Children() {
		if skip != nil && skip(child) {
			continue
		}
		name := exportedName(child.Key())
		next := &members[:len(members)+1][len(members)]
		switch next.Name = name; {
		case inModules:
			d.readModule(&next.Value, name, child)
		case shape == nil || !d.readShaped(&next.Value, child, shape):
			d.readUntyped(&next.Value, name, child)
		}
		switch earlier := seen.add(name, members); {
		case earlier < 0:
			members = members[:len(members)+1]
		case inModules: // it takes values to tell whether the two agree
			d.modular = unityyaml.Node{}
			return d.mapping(n, shape, skip)
		case !value.Equal(members[earlier].Value, next.Value):
			members[earlier].Value = d.disputed(child)
		}
	}
	return value.OfStruct(members)
}

// readShaped reads a key of an engine struct. Stored shapes vary between versions,
// so one that does not fit is kept as it is rather than called a mismatch.
func (d *decoder) readShaped(v *value.Value, n unityyaml.Node, shape *value.Class) (fits bool) {
	if field := shape.Field(n.Key()); field != nil {
		*v, fits = d.fit(n, field.Type)
		v.SetOrigin(d.file, n.Line(), d.via)
	}
	return fits
}

// disputed is the value of a key that a merge doubled with two different values.
func (d *decoder) disputed(second unityyaml.Node) value.Value {
	name := exportedName(second.Key())
	d.report.Add(diag.Warnf(diag.DuplicateKey, *d.file, second.Line(),
		"%s is stored twice with different values, and which one Unity reads is not known; delete one", name))
	return d.at(value.OfUnknown(value.ConflictingValues, name, name+" is stored twice with different values"), second)
}

// keySet finds repeated keys. Nearly all mappings are small and have none, so a
// few bits of hash rule most keys out without a map or a search.
type keySet struct {
	bits  [4]uint64
	large map[string]int
}

func newKeySet(size int) keySet {
	const small = 128
	if size > small {
		return keySet{large: make(map[string]int, size)}
	}
	return keySet{}
}

// add returns the index of name among members, or -1 if it is about to be appended.
func (s *keySet) add(name string, members []value.Member) int {
	if s.large != nil {
		if i, ok := s.large[name]; ok {
			return i
		}
		s.large[name] = len(members)
		return -1
	}
	var hash byte
	if n := len(name); n > 0 {
		hash = byte(n)*37 + name[0]*11 + name[n/2]*5 + name[n-1]
	}
	word, bit := &s.bits[hash>>6], uint64(1)<<(hash&63)
	if *word&bit == 0 {
		*word |= bit
		return -1
	}
	for i := range members {
		if members[i].Name == name {
			return i
		}
	}
	return -1
}
