package csharp

import "slices"

// context is the place that a name is written in.
type context struct {
	owner  *instance // the enclosing type, if any
	scope  *scope    // nil for a name that a user typed, which may mean any type
	file   *File
	header bool // in owner's base list, where its own members are not in scope
	// inUsing marks the target of a using directive, which the others beside it do not affect.
	inUsing bool
}

func contextOf(owner *instance, part *typeDecl) context {
	return context{owner: owner, scope: part.scope, file: part.file}
}

// meaning is what a name stands for: a type, a namespace, or nothing known.
type meaning struct {
	typ         *instance
	namespace   string
	isNamespace bool
}

func (m meaning) found() bool { return m.typ != nil || m.isNamespace }

// impliedNamespaces are tried last, as a compiler option or a file that is not
// in the project may import them.
var impliedNamespaces = [...]string{"UnityEngine", "System", "System.Collections.Generic"}

// resolve returns the type that ref means at the given place. It is never nil.
func (x *Index) resolve(ref *typeRef, at context) *instance {
	if ref.element == nil {
		if m := x.resolvePath(ref, at); m.typ != nil {
			return m.typ
		}
		return missing(ref.String())
	}
	element := x.resolve(ref.element, at)
	switch {
	case ref.wrap == arrayOf:
		return arrayInstance(element)
	case ref.wrap == nullableOf && isReferenceType(element): // only an annotation
		return element
	default:
		return exotic(ref.String())
	}
}

// isReferenceType also accepts a missing type, which may be one.
func isReferenceType(i *instance) bool {
	return i == stringType || i.form == listForm || i.form == missingForm || i.isKind(classDecl) || i.isKind(interfaceDecl)
}

func (x *Index) resolvePath(ref *typeRef, at context) meaning {
	if at.scope == nil {
		if t := x.resolveAnywhere(ref, at); t != nil {
			return meaning{typ: t}
		}
	}
	m := meaning{isNamespace: true}
	for n, s := range ref.path {
		args := x.resolveAll(s.args, at)
		if n == 0 && !ref.rooted {
			m = x.lookup(s.name, args, at)
		} else {
			m = x.inside(m, s.name, args, at.file)
		}
	}
	return m
}

func (x *Index) resolveAll(refs []*typeRef, at context) []*instance {
	types := make([]*instance, len(refs))
	for n, ref := range refs {
		types[n] = x.resolve(ref, at)
	}
	return types
}

// inside looks for a name directly in a namespace or type.
func (x *Index) inside(container meaning, name string, args []*instance, from *File) meaning {
	if container.typ != nil {
		return meaning{typ: x.nestedType(x.lineage(container.typ), name, args, from)}
	}
	if !container.isNamespace {
		return meaning{}
	}
	fullName := qualify(container.namespace, name)
	if e := nearest(x.topLevel[typeKey(fullName, len(args))], from); e != nil && (e.file().engine || !from.engine) {
		return meaning{typ: x.instantiate(e, args)}
	}
	return meaning{namespace: fullName, isNamespace: x.namespaces[fullName]}
}

func (x *Index) nestedType(containers []*instance, name string, args []*instance, from *File) *instance {
	for _, c := range containers {
		if c.form != declaredForm {
			continue
		}
		if e := nearest(c.entity.nested[typeKey(name, len(args))], from); e != nil {
			return x.instantiate(e, slices.Concat(c.args, args))
		}
	}
	return nil
}

// enclosing returns the type that i is declared in, or nil.
func (x *Index) enclosing(i *instance) *instance {
	if i.form != declaredForm || i.entity.outer == nil {
		return nil
	}
	return x.instantiate(i.entity.outer, i.args[:len(i.entity.outer.params)])
}

// lookup finds a simple name as C# does: in the enclosing types and their
// bases, then in each enclosing namespace and what it imports.
func (x *Index) lookup(name string, args []*instance, at context) meaning {
	if keyword := systemTypes[systemNames[name]]; keyword != nil {
		return meaning{typ: keyword}
	}
	if t := x.lookupInTypes(name, args, at); t != nil {
		return meaning{typ: t}
	}
	for s := at.scope; s != nil; s = s.parent {
		if m := x.inside(meaning{namespace: s.namespace, isNamespace: true}, name, args, at.file); m.found() {
			return m
		}
		if at.inUsing && s == at.scope {
			continue
		}
		if m, settled := x.importsOf(s, at.file).lookup(x, name, args, at.file); settled {
			return m
		}
	}
	for _, namespace := range impliedNamespaces {
		if m := x.inside(meaning{namespace: namespace, isNamespace: true}, name, args, at.file); m.typ != nil {
			return m
		}
	}
	return meaning{}
}

func (x *Index) lookupInTypes(name string, args []*instance, at context) *instance {
	for owner := at.owner; owner != nil && owner.form == declaredForm; owner = x.enclosing(owner) {
		own := owner.entity.parts[0].params
		if n := slices.Index(own, name); n >= 0 && len(args) == 0 {
			return owner.args[len(owner.args)-len(own)+n]
		}
		if at.header && owner == at.owner {
			continue
		}
		if t := x.nestedType(x.lineage(owner), name, args, at.file); t != nil {
			return t
		}
	}
	return nil
}

// imports is what the using directives of one scope bring in.
type imports struct {
	aliases    map[string]meaning
	containers []meaning // namespaces, and the types of using static
}

func (x *Index) importsOf(s *scope, file *File) *imports {
	if known := x.imports[s]; known != nil {
		return known
	}
	found := &imports{aliases: map[string]meaning{}}
	x.imports[s] = found
	usings := s.usings
	if s.parent == nil && !file.engine {
		usings = slices.Concat(usings, x.globalUsings)
	}
	at := context{scope: s, file: file, inUsing: true}
	for _, u := range usings {
		m := x.resolvePath(u.target, at)
		if u.alias == "" {
			if u.static == (m.typ != nil) && m.found() {
				found.containers = append(found.containers, m)
			}
			continue
		}
		if u.target.element != nil || !m.found() {
			m = meaning{typ: x.resolve(u.target, at)}
		}
		if earlier, ok := found.aliases[u.alias]; ok && earlier != m { // #if branches disagree
			m = meaning{typ: missing(u.alias)}
		}
		found.aliases[u.alias] = m
	}
	return found
}

func (i *imports) lookup(x *Index, name string, args []*instance, from *File) (m meaning, settled bool) {
	if m, ok := i.aliases[name]; ok && len(args) == 0 {
		return m, true
	}
	for _, container := range i.containers {
		// Two matches would not compile, so an outline that clashes with source is not really in scope.
		if found := x.inside(container, name, args, from); found.typ != nil && (m.typ == nil || m.typ.isEngine() && !found.typ.isEngine()) {
			m = found
		}
	}
	return m, m.typ != nil
}
