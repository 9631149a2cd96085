package types

import (
	"iter"
	"slices"
)

// searchOrder returns the types whose members t has, nearest first.
func (t *Type) searchOrder() []*Type {
	order := slices.Collect(t.Lineage())
	switch t.Kind {
	case Interface:
		return slices.Concat(order, t.Interfaces(), []*Type{t.universe.basic[Object]})
	case TypeParam:
		return slices.Concat(order[:len(order)-1], t.Interfaces(), order[len(order)-1:])
	}
	if order[len(order)-1].Kind == Missing && t.Kind != Missing {
		order = append(order, t.universe.basic[Object])
	}
	return order
}

// Members yields all that code can name so in t and its bases, nearest first, hidden
// or not. It leaves out what another overrides.
func (t *Type) Members(name string) iter.Seq[Member] {
	return func(yield func(Member) bool) {
		var overridden []*Method
		for _, c := range t.searchOrder() {
			if f := c.ownField(name); f != nil && !f.Backing && !yield(f) {
				return
			}
			for _, member := range c.methodSet().byName[name] {
				m, ok := member.(*Method)
				if !ok {
					m = member.(*Property).Accessor()
				}
				if m.Interface != nil || ok && m.Property != nil {
					continue
				}
				root := m.Root().Definition
				if slices.Contains(overridden, root) {
					continue
				}
				if m.Override {
					overridden = append(overridden, root)
				}
				if !yield(member) {
					return
				}
			}
		}
	}
}

// Lookup returns what a name means in t, whatever its access: one field or
// property, or else methods or indexers, nearest first.
func (t *Type) Lookup(name string) []Member {
	var found []Member
	for member := range t.Members(name) {
		if _, isMethod := member.(*Method); isMethod || name == IndexerName {
			found = append(found, member)
		} else if len(found) == 0 {
			return []Member{member}
		}
	}
	return found
}

// MemberNames returns, sorted, the names of the fields, properties and ordinary methods of t and its bases.
func (t *Type) MemberNames() []string {
	var names []string
	for _, c := range t.searchOrder() {
		for _, f := range c.Fields() {
			names = append(names, f.label)
		}
		for _, m := range c.AllMethods() {
			if m.Kind == Ordinary || m.Property != nil && m.label != IndexerName {
				names = append(names, m.label)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// AccessibleFrom reports whether code in the given type may use the member. The library
// does not say what is public, and hides nothing that the project could name.
func (s *Symbol) AccessibleFrom(from *Type) bool {
	switch {
	case s.Access >= Internal || from == nil || from.IsWithin(s.Owner):
		return true
	case s.Owner.Library:
		return from.Library || s.Access == Protected
	case s.Access == Private:
		return false
	}
	for ; from != nil; from = from.outer {
		if len(from.Instances(s.Owner)) > 0 {
			return true
		}
	}
	return false
}
