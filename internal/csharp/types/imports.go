package types

import (
	"iter"
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// imports is what the using directives of one namespace or file bring in.
type imports struct {
	aliases    map[string]Meaning
	namespaces []string
	statics    []*Type
}

func (s Scope) imports() *imports {
	u := s.universe
	if known := u.imports[s.namespace]; known != nil {
		return known
	}
	found := &imports{}
	u.imports[s.namespace] = found
	usings := s.namespace.Usings
	if s.namespace.Parent == nil {
		usings = slices.Concat(usings, u.globalUsings[s.assembly])
	}
	at := Scope{universe: u, assembly: s.assembly, file: s.file, namespace: s.namespace, inUsing: true}
	for _, using := range usings {
		var m Meaning
		if named, ok := using.Target.(*syntax.NamedType); ok {
			m = at.meaning(named)
		}
		if !m.Found() {
			m = Meaning{Type: at.Type(using.Target)}
		}
		found.add(u, using, m)
	}
	return found
}

func (i *imports) add(u *Universe, using *syntax.Using, m Meaning) {
	switch {
	case using.Alias != "":
		if earlier, ok := i.aliases[using.Alias]; ok && earlier != m { // #if branches disagree
			m = Meaning{Type: u.Missing(using.Alias)}
		}
		if i.aliases == nil {
			i.aliases = map[string]Meaning{}
		}
		i.aliases[using.Alias] = m
	case using.Static && m.Type != nil:
		i.statics = append(i.statics, m.Type)
	case !using.Static && m.IsNamespace && !slices.Contains(i.namespaces, m.Namespace):
		i.namespaces = append(i.namespaces, m.Namespace)
	}
}

// imported finds a name among the imports of s's own level.
func (s Scope) imported(name string, args []*Type) Meaning {
	i := s.imports()
	if m, ok := i.aliases[name]; ok && len(args) == 0 {
		return m
	}
	var candidates []*Type
	for _, namespace := range i.namespaces {
		candidates = append(candidates, s.universe.topLevel[typeKey(qualify(namespace, name), len(args))]...)
	}
	found := s.choose(candidates, args)
	for _, t := range i.statics {
		if nested := s.nestedType(t, name, args); nested != nil && (found == nil || found.Library) {
			found = nested
		}
	}
	return Meaning{Type: found}
}

// StaticImports returns the types that using static names around s, innermost first.
func (s Scope) StaticImports() []*Type {
	var found []*Type
	for ; s.namespace != nil; s.namespace = s.namespace.Parent {
		found = append(found, s.imports().statics...)
	}
	return found
}

// Extensions yields the extension methods of that name in groups, one for each
// enclosing namespace and one for what it imports, innermost first.
func (s Scope) Extensions(name string) iter.Seq[[]*Method] {
	return func(yield func([]*Method) bool) {
		classes := s.universe.extensions.get(s.universe.findExtensions)[name]
		offer := func(within func(*Type) bool) bool {
			var group []*Method
			for _, class := range classes {
				if s.assembly.sees(class.Assembly) && within(class) {
					group = append(group, class.extensionMethods(name)...)
				}
			}
			return group == nil || yield(group)
		}
		for level := s; level.namespace != nil && classes != nil; level.namespace = level.namespace.Parent {
			i := level.imports()
			declared := func(t *Type) bool { return t.Namespace == level.namespace.Namespace }
			imported := func(t *Type) bool { return slices.Contains(i.namespaces, t.Namespace) || slices.Contains(i.statics, t) }
			if !offer(declared) || !offer(imported) {
				return
			}
		}
	}
}

func (t *Type) extensionMethods(name string) []*Method {
	var found []*Method
	for _, member := range t.methodSet().byName[name] {
		if m, ok := member.(*Method); ok && m.Extension {
			found = append(found, m)
		}
	}
	return found
}

// findExtensions lists, for each name, the classes that have an extension method of it.
func (u *Universe) findExtensions() map[string][]*Type {
	found := map[string][]*Type{}
	for _, t := range u.declared {
		for _, part := range t.Parts {
			for _, member := range part.Members {
				if m, ok := member.(*syntax.Method); ok && len(m.Params) > 0 && m.Params[0].This && !slices.Contains(found[m.Name], t) {
					found[m.Name] = append(found[m.Name], t)
				}
			}
		}
	}
	return found
}
