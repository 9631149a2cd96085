package types

import "slices"

// maxVariance bounds how deep variance is followed, as class C : I<I<C>> makes that endless.
const maxVariance = 8

// AssignableTo reports whether a value of type t is also one of other, by identity, a
// reference conversion or boxing. It is false where only a Missing base could make it so.
func (t *Type) AssignableTo(other *Type) bool { return assignable(t.canonical, other.canonical, 0) }

func assignable(t, other *Type, depth int) bool {
	switch {
	case t == other:
		return true
	case t.Kind == Void || depth > maxVariance:
		return false
	case t.Kind == Null:
		return other.IsReference() || other.Kind == Nullable
	case other.Kind == Object:
		return true
	case t.Kind == Nullable:
		return other.IsReference() && assignable(t.Elem, other, depth)
	case t.Kind == Array && other.Kind == Array:
		return t.Rank == other.Rank && t.Elem.IsReference() && assignable(t.Elem, other.Elem, depth)
	case t.Kind == Array && t.Rank == 1 && other.Kind == Interface && len(other.Args) == 1:
		array := t.universe.Array(other.Args[0], 1) // a string[] is even an IList<object>
		return assignable(t, array, depth) && slices.Contains(array.Interfaces(), other)
	case t.Kind == TypeParam && other.Kind == TypeParam:
		return slices.Contains(t.bounds(), other)
	}
	return t.supertype(other, depth) != nil
}

// supertype returns the base or interface of t that is other, or else one that converts to it by variance.
func (t *Type) supertype(other *Type, depth int) *Type {
	if other.Kind != Interface {
		for c := range t.Lineage() {
			if c.canonical == other || c.Kind == Delegate && varies(c.canonical, other, depth) {
				return c
			}
		}
		if other.Kind != Missing {
			return nil
		}
	}
	if t.canonical == other {
		return t
	}
	interfaces := t.Interfaces()
	if n := slices.IndexFunc(interfaces, func(i *Type) bool { return i.canonical == other }); n >= 0 {
		return interfaces[n]
	}
	if varies(t.canonical, other, depth) {
		return t
	}
	if n := slices.IndexFunc(interfaces, func(i *Type) bool { return varies(i.canonical, other, depth) }); n >= 0 {
		return interfaces[n]
	}
	return nil
}

// varies reports whether two instantiations differ only as their in and out parameters allow.
func varies(from, to *Type, depth int) bool {
	if from.Definition != to.Definition || from.Kind == Missing {
		return false
	}
	for n, param := range from.Definition.Args {
		a, b, decl := from.Args[n], to.Args[n], param.parameter.decl
		if decl.In {
			a, b = b, a
		}
		if a != b && (!decl.In && !decl.Out || !a.IsReference() || !assignable(a, b, depth+1)) {
			return false
		}
	}
	return true
}

// Instances returns the instantiations of a generic definition among t, its bases and its interfaces.
func (t *Type) Instances(definition *Type) []*Type {
	var found []*Type
	for _, c := range slices.Concat(slices.Collect(t.Lineage()), t.Interfaces()) {
		if c.Definition.canonical == definition.Definition.canonical {
			found = append(found, c)
		}
	}
	return found
}
