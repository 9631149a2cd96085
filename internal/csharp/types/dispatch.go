package types

import "slices"

// sameSignature compares parameters, with the type parameters of b standing for those of a.
func sameSignature(a, b *Method) bool {
	if len(a.TypeArgs) != len(b.TypeArgs) {
		return false
	}
	s := Substitution{b.TypeArgs, a.TypeArgs}
	return slices.EqualFunc(a.Params, b.Params, func(p, q *Param) bool {
		return (p.Ref == ByValue) == (q.Ref == ByValue) && Identical(p.Type, s.Type(q.Type))
	})
}

// Overridden returns the method of a base class that m overrides, or nil.
func (m *Method) Overridden() *Method {
	if !m.Override || m.Owner.Base() == nil {
		return nil
	}
	return m.overridden.get(func() *Method {
		// Among definitions, as arguments may make two signatures alike.
		definition := m.Definition
		for c := range definition.Owner.Base().Lineage() {
			for _, above := range c.MethodsNamed(m.Name) {
				if above.Virtual && sameSignature(definition, above) {
					return above.in(m.Owner.Substitution().owner(c)).Instantiate(m.TypeArgs)
				}
			}
		}
		return nil
	})
}

// Root returns the topmost method that m overrides, or m.
func (m *Method) Root() *Method {
	for above := m.Overridden(); above != nil; above = m.Overridden() {
		m = above
	}
	return m
}

func (m *Method) inheritedConstraints(n int) []*Type {
	root := m.Root()
	if root == m {
		return nil
	}
	return root.Substitution().Types(root.Definition.TypeArgs[n].Constraints())
}

// Implementation returns what runs when m is called on an object of type t, or
// nil if that has no source. An array's interfaces are served by System.ArrayOf<T>.
func (t *Type) Implementation(m *Method) *Method {
	if !m.Virtual {
		return m
	}
	known, ok := t.dispatch.Load(m)
	if !ok {
		known = t.canonical.implementation(m)
		t.dispatch.Store(m, known)
	}
	return known.(*Method)
}

func (t *Type) implementation(m *Method) *Method {
	found := m.generic
	if m.Owner.Kind == Interface {
		found = t.interfaceMethod(found)
	}
	if found != nil && found.Virtual && found.Owner.Kind != Interface {
		found = t.lastOverride(found)
	}
	if found == nil || found.Abstract {
		return nil
	}
	return found.Instantiate(canonicals(m.TypeArgs))
}

func (t *Type) lastOverride(m *Method) *Method {
	root := m.Root().Definition
	for c := range t.Lineage() {
		for _, candidate := range c.MethodsNamed(m.Name) {
			if candidate.Root().Definition == root {
				return candidate
			}
		}
	}
	return nil
}

// interfaceMethod maps m to a member of the nearest class that names its interface, or of that one's bases.
func (t *Type) interfaceMethod(m *Method) *Method {
	if t.Kind == Array && t.Rank == 1 {
		elem := t.Elem
		if len(m.Owner.Args) == 1 {
			elem = m.Owner.Args[0]
		}
		if adapter := t.universe.Library("System.ArrayOf", elem); adapter.AssignableTo(m.Owner) {
			t = adapter
		}
	}
	contract := t.supertype(m.Owner.canonical, 0)
	if contract == nil {
		return nil
	}
	m = m.in(contract)
	named := false
	for c := range t.Lineage() {
		named = named || slices.ContainsFunc(withInherited(c.DirectInterfaces()), func(i *Type) bool { return Identical(i, contract) })
		if c.Kind == Missing {
			return nil
		}
		if found := c.implementing(m); named && found != nil {
			return found
		}
	}
	for _, i := range t.Interfaces() {
		if found := i.implementing(m); found != nil && found.Interface != nil {
			return found
		}
	}
	return m
}

// implementing returns the member of t itself that implements an interface's method: an explicit one, or else a public one.
func (t *Type) implementing(m *Method) *Method {
	var implicit *Method
	for _, candidate := range t.MethodsNamed(m.Name) {
		switch {
		case candidate.Static || !sameSignature(m, candidate):
		case candidate.Interface != nil && Identical(candidate.Interface, m.Owner):
			return candidate
		case candidate.Interface == nil && implicit == nil && (candidate.Access == Public || t.Library):
			implicit = candidate
		}
	}
	return implicit
}

// Overrides returns the definitions that a call of m may reach: its own unless it is abstract,
// and what each of the project's subtypes runs instead.
func (u *Universe) Overrides(m *Method) []*Method {
	var found []*Method
	if !m.Abstract {
		found = append(found, m.Definition)
	}
	if !m.Virtual {
		return found
	}
	for _, t := range u.Subtypes(m.Owner) {
		for _, super := range t.Instances(m.Owner) {
			if reached := t.Implementation(m.in(super)); reached != nil && !slices.Contains(found, reached.Definition) {
				found = append(found, reached.Definition)
			}
		}
	}
	return found
}
