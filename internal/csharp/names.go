package csharp

import (
	"slices"
	"strings"
)

// This file resolves names that come from outside C#: from recipes and from assets.

// typesNamed returns the types that a name with any leading part left out may
// mean. Project types come before engine types, and whole names before partial ones.
func (x *Index) typesNamed(name string, arity int) []*entity {
	var ranked [4][]*entity
	suffix := "." + name
	for _, e := range x.byName[name[strings.LastIndexByte(name, '.')+1:]] {
		if len(e.params) != arity || e.fullName != name && !strings.HasSuffix(e.fullName, suffix) {
			continue
		}
		rank := 0
		if e.file().engine {
			rank += 2
		}
		if e.fullName != name {
			rank++
		}
		ranked[rank] = append(ranked[rank], e)
	}
	for _, matches := range ranked {
		if len(matches) > 0 {
			return matches
		}
	}
	return nil
}

// resolveAnywhere returns the one type that ref can mean in the whole project,
// a missing type if there are several, or nil.
func (x *Index) resolveAnywhere(ref *typeRef, at context) *instance {
	var name string
	var args []*typeRef
	for _, s := range ref.path {
		name, args = qualify(name, s.name), append(args, s.args...)
	}
	matches := x.typesNamed(name, len(args))
	switch {
	case len(matches) == 0:
		return nil
	case !matches[0].file().engine && slices.ContainsFunc(matches, func(e *entity) bool { return e.fullName != matches[0].fullName }):
		return missing(name)
	case name == "Object":
		return nil // UnityEngine's rather than System's
	default:
		return x.instantiate(matches[0], x.resolveAll(args, at))
	}
}

// resolveRuntimeName resolves a name in .NET's form, such as
// "Ns.Outer/Pair`2[[System.Int32, mscorlib],[Ns.Item, Game]]".
func (x *Index) resolveRuntimeName(text string, depth int) *instance {
	if depth > maxArgumentDepth {
		return missing(text)
	}
	if element, isArray := strings.CutSuffix(text, "[]"); isArray {
		return arrayInstance(x.resolveRuntimeName(element, depth+1))
	}
	name, list, _ := strings.Cut(text, "[")
	var args []*instance
	for _, arg := range runtimeArguments(list) {
		args = append(args, x.resolveRuntimeName(arg, depth+1))
	}
	var e *entity
	table := x.topLevel
	for key := range strings.SplitSeq(strings.ReplaceAll(name, "+", "/"), "/") {
		if len(table[key]) == 0 {
			return missing(name)
		}
		e = table[key][0]
		table = e.nested
	}
	if len(args) != len(e.params) {
		return missing(name)
	}
	return x.instantiate(e, args)
}

// runtimeArguments returns the type names in "[A, Assembly],[B, Assembly]]".
func runtimeArguments(list string) []string {
	var names []string
	depth, start := 0, -1
	for n, c := range list {
		if depth == 1 && start >= 0 && (c == ',' || c == ']') {
			names, start = append(names, strings.TrimSpace(list[start:n])), -1
		}
		switch c {
		case '[':
			if depth++; depth == 1 {
				start = n + 1
			}
		case ']':
			depth--
		}
	}
	return names
}
