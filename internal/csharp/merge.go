package csharp

import (
	"cmp"
	"slices"
	"strconv"
)

// mergeTypes adds the types of one more reading of a file to those of the
// readings so far. Types pair by name, so alternative headers make one class.
func mergeTypes(merged, reading []*typeDecl) []*typeDecl {
	unpaired := map[string][]*typeDecl{}
	for _, t := range merged {
		unpaired[t.key()] = append(unpaired[t.key()], t)
	}
	for _, t := range reading {
		if earlier := unpaired[t.key()]; len(earlier) > 0 {
			earlier[0].absorb(t)
			unpaired[t.key()] = earlier[1:]
		} else {
			merged = append(merged, t)
		}
	}
	return merged
}

func (t *typeDecl) key() string { return typeKey(qualify(t.scope.namespace, t.name), len(t.params)) }

// typeKey names a type uniquely, since Pair and Pair<T> may both exist.
func typeKey(name string, arity int) string {
	if arity == 0 {
		return name
	}
	return name + "`" + strconv.Itoa(arity)
}

func (t *typeDecl) absorb(other *typeDecl) {
	t.readings++
	t.damaged = t.damaged || other.damaged
	t.modifiers |= other.modifiers
	for _, a := range other.attributes {
		if !t.attributes.has(a.name) {
			t.attributes = append(t.attributes, a)
		}
	}
	for i, base := range other.bases {
		same := func(known *typeRef) bool { return known.String() == base.String() }
		switch {
		case slices.ContainsFunc(t.bases, same) || slices.ContainsFunc(t.otherBases, same):
		case i == 0 && len(t.bases) > 0:
			t.otherBases = append(t.otherBases, base)
		default:
			t.bases = append(t.bases, base)
		}
	}
	t.absorbFields(other.fields)
	t.absorbConstructors(other.constructors)
	t.nested = mergeTypes(t.nested, other.nested)
}

func (t *typeDecl) absorbFields(fields []*fieldDecl) {
	earlier := map[int][]*fieldDecl{}
	for _, f := range t.fields {
		earlier[f.offset] = append(earlier[f.offset], f)
	}
	for _, f := range fields {
		if i := slices.IndexFunc(earlier[f.offset], f.sameAs); i >= 0 {
			earlier[f.offset][i].readings++
		} else {
			f.owner = t
			t.fields = append(t.fields, f)
		}
	}
	slices.SortStableFunc(t.fields, func(a, b *fieldDecl) int { return cmp.Compare(a.offset, b.offset) })
}

func (f *fieldDecl) sameAs(other *fieldDecl) bool {
	return f.initializer == other.initializer && f.step == other.step && f.modifiers == other.modifiers &&
		slices.Equal(f.attributes, other.attributes) &&
		(f.typ == nil) == (other.typ == nil) && (f.typ == nil || f.typ.String() == other.typ.String())
}

func (t *typeDecl) absorbConstructors(constructors []*constructorDecl) {
	earlier := map[int][]*constructorDecl{}
	for _, c := range t.constructors {
		earlier[c.line] = append(earlier[c.line], c)
	}
	for _, c := range constructors {
		same := func(known *constructorDecl) bool { return known.chain == c.chain && known.body == c.body }
		if i := slices.IndexFunc(earlier[c.line], same); i >= 0 {
			earlier[c.line][i].readings++
		} else {
			c.owner = t
			t.constructors = append(t.constructors, c)
		}
	}
}

func markConditional(types []*typeDecl, readings int) {
	for _, t := range types {
		t.conditional = t.readings < readings
		markConditional(t.nested, t.readings)
	}
}
