package csharp

import (
	"slices"
	"strings"
)

// entity is a declared type with its partial parts gathered.
type entity struct {
	name     string
	fullName string
	kind     declKind
	params   []string // type parameters, those of enclosing types first
	parts    []*typeDecl
	outer    *entity
	nested   entityTable
	members  map[string][]*fieldDecl // by name; several where #if branches differ
}

// entityTable holds types by typeKey. Separate assemblies may each declare one name.
type entityTable map[string][]*entity

func (e *entity) file() *File { return e.parts[0].file }

func (e *entity) hasAttribute(name string) bool {
	return slices.ContainsFunc(e.parts, func(t *typeDecl) bool { return t.attributes.has(name) })
}

func (e *entity) hasModifier(m modifiers) bool {
	return slices.ContainsFunc(e.parts, func(t *typeDecl) bool { return t.modifiers.has(m) })
}

// continuedBy reports whether t can be a further part of e. A part that repeats
// a field belongs to a copy of the class in another assembly.
func (e *entity) continuedBy(t *typeDecl) bool {
	if !t.modifiers.has(modPartial) || !e.hasModifier(modPartial) || t.kind != e.kind {
		return false
	}
	return t.conditional || !slices.ContainsFunc(t.fields, func(f *fieldDecl) bool {
		return f.readings == t.readings && e.members[f.name] != nil
	})
}

// declare adds t, and the types inside it, to the index.
func (x *Index) declare(t *typeDecl, outer *entity) {
	table, key, container := x.topLevel, t.key(), t.scope.namespace
	if outer != nil {
		if outer.nested == nil {
			outer.nested = entityTable{}
		}
		table, key, container = outer.nested, typeKey(t.name, len(t.params)), outer.fullName
	}
	e := nearest(slices.DeleteFunc(slices.Clone(table[key]), func(e *entity) bool { return !e.continuedBy(t) }), t.file)
	if e == nil {
		e = &entity{name: t.name, fullName: qualify(container, t.name), kind: t.kind, params: t.params, outer: outer}
		if outer != nil {
			e.params = slices.Concat(outer.params, t.params)
		}
		table[key] = append(table[key], e)
		x.entities = append(x.entities, e)
	}
	e.parts = append(e.parts, t)
	x.entityOf[t] = e
	if e.members == nil && len(t.fields) > 0 {
		e.members = make(map[string][]*fieldDecl, len(t.fields))
	}
	for _, f := range t.fields {
		e.members[f.name] = append(e.members[f.name], f)
	}
	for s := t.scope; s != nil; s = s.parent {
		x.namespaces[s.namespace] = true
	}
	for _, inner := range t.nested {
		x.declare(inner, e)
	}
}

// nearest picks the candidate that code in from most likely means: source
// before an engine outline, then the one sharing most folders with it.
func nearest(candidates []*entity, from *File) *entity {
	var best *entity
	bestScore := -1
	for _, e := range candidates {
		score := 0
		if e.file().engine == from.engine {
			score = 1 + sharedSteps(e.file().Path, from.Path)
		}
		if score > bestScore {
			best, bestScore = e, score
		}
	}
	return best
}

// sharedSteps counts the leading folders that two paths share, and the file itself.
func sharedSteps(a, b string) int {
	if a == b {
		return strings.Count(a, "/") + 1
	}
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return strings.Count(a[:n], "/")
}
