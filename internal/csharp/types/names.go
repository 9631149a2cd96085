package types

import (
	"fmt"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/base/wording"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// This file resolves names that come from outside C#: from recipes and from assets.

// Named returns the types that are not generic and that a name with any leading part left
// out may mean. The project's come before the library's, and whole names before partial ones.
func (u *Universe) Named(name string) []*Type { return u.named(name, 0) }

func (u *Universe) named(name string, arity int) []*Type {
	var ranked [4][]*Type
	_, short := splitName(name)
	for _, t := range u.byName[short] {
		if len(t.Args) != arity || t.fullName != name && !strings.HasSuffix(t.fullName, "."+name) {
			continue
		}
		rank := 0
		if t.Library {
			rank += 2
		}
		if t.fullName != name {
			rank++
		}
		ranked[rank] = append(ranked[rank], t)
	}
	for _, matches := range ranked {
		if len(matches) > 0 {
			return matches
		}
	}
	return nil
}

// anywhere returns the one type that a typed name can mean, a Missing type if there are several, or nil.
func (s Scope) anywhere(written *syntax.NamedType) *Type {
	name, args := flatten(written)
	matches := s.universe.named(name, len(args))
	switch {
	case len(matches) == 0:
		return nil
	case !matches[0].Library && len(matches) > 1:
		return s.universe.Missing(name)
	}
	inEngine := slices.IndexFunc(matches, func(t *Type) bool { return t.Namespace == "UnityEngine" }) // its Object and Random, rather than System's
	return matches[max(inEngine, 0)].Instantiate(s.Types(args))
}

// Parse returns the type that text names, such as "int[]" or "List<Drop>".
// Namespaces may be left out where that is not ambiguous.
func (u *Universe) Parse(text string) (*Type, error) {
	written, ok := syntax.ParseType(text)
	if !ok {
		return nil, fmt.Errorf("%q is not a C# type, such as float, int[] or List<Vector3>", text)
	}
	t := Scope{universe: u}.Type(written)
	missing := t.MissingPart()
	if missing == nil {
		return t, nil
	}
	name := missing.FullName()
	if matches := u.Named(name); len(matches) > 1 {
		if a, b := matches[0], matches[1]; a.fullName != b.fullName {
			return nil, fmt.Errorf("the type %s is ambiguous between %s and %s; add the namespace", name, a.fullName, b.fullName)
		}
		return nil, fmt.Errorf("the type %s is declared in both %s and %s", name, matches[0].Parts[0].File.Path, matches[1].Parts[0].File.Path)
	}
	var known []string
	for _, t := range slices.Concat(u.declared, u.basic[Bool:]) {
		known = append(known, t.Name, t.String())
	}
	return nil, fmt.Errorf("the type %s is not in the project's C# or among the known engine types%s", name, wording.Hint(name, known))
}

// MissingPart returns t or the first of its elements and type arguments that has no source, or nil.
func (t *Type) MissingPart() *Type {
	switch t.Kind {
	case Missing:
		return t
	case Array:
		return t.Elem.MissingPart()
	}
	for _, arg := range t.Args {
		if missing := arg.MissingPart(); missing != nil {
			return missing
		}
	}
	return nil
}

// Runtime returns the type that .NET writes as "Ns.Outer+Pair`2[[System.Int32, mscorlib],[Ns.Item, Game]]",
// where Unity has / for +. The assembly, which may be empty or out of date, only settles a tie.
func (u *Universe) Runtime(name, assembly string) *Type { return u.runtime(name, assembly, 0) }

func (u *Universe) runtime(text, assembly string, depth int) *Type {
	name, list, _ := strings.Cut(text, "[")
	if depth > maxSize {
		return u.Missing(name)
	}
	if element, isArray := strings.CutSuffix(text, "[]"); isArray {
		return u.Array(u.runtime(element, assembly, depth+1), 1)
	}
	var args []*Type
	for _, arg := range runtimeArguments(list) {
		args = append(args, u.runtime(arg.name, arg.assembly, depth+1))
	}
	steps := strings.Split(strings.ReplaceAll(name, "+", "/"), "/")
	candidates := u.topLevel[steps[0]]
	for _, step := range steps[1:] {
		var inner []*Type
		for _, t := range candidates {
			inner = append(inner, t.nested[step]...)
		}
		candidates = inner
	}
	if len(candidates) > 1 && !candidates[1].Library {
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(t *Type) bool { return t.Library || t.Assembly.Name != assembly })
		if len(candidates) > 1 {
			return u.Missing(name)
		}
	}
	if len(candidates) == 0 {
		return u.Missing(name)
	}
	return candidates[0].Instantiate(args)
}

type runtimeName struct{ name, assembly string }

// runtimeArguments returns the names in "[A, Assembly],[B, Assembly, Version=1]]".
func runtimeArguments(list string) []runtimeName {
	var names []runtimeName
	depth, start, comma := 0, 0, 0
	for n, c := range list {
		switch {
		case c == '[':
			if depth++; depth == 1 {
				start, comma = n+1, 0
			}
		case c == ',' && depth == 1 && comma == 0:
			comma = n
		case c == ']':
			if depth--; depth == 0 && comma == 0 {
				names = append(names, runtimeName{name: strings.TrimSpace(list[start:n])})
			} else if depth == 0 {
				assembly, _, _ := strings.Cut(list[comma+1:n], ",")
				names = append(names, runtimeName{strings.TrimSpace(list[start:comma]), strings.TrimSpace(assembly)})
			}
		}
	}
	return names
}

// RuntimeName returns the name of t's definition as assets write it, without its namespace: "Outer/Pair`2".
func (t *Type) RuntimeName() string {
	name := typeKey(t.Name, len(t.OwnArgs()))
	if t.outer != nil {
		return t.outer.RuntimeName() + "/" + name
	}
	return name
}
