package interp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp/types"
)

// given is one entry of Options.Given.
type given struct {
	key, class string
	compute    func(want *types.Type) Value
	values     map[*types.Type]Value
}

func parseGivens(entries map[string]func(*types.Type) Value) map[string][]*given {
	if len(entries) == 0 {
		return nil
	}
	byMember := map[string][]*given{}
	for key, compute := range entries {
		class, member := splitMember(key)
		byMember[member] = append(byMember[member], &given{key: key, class: class, compute: compute})
	}
	for _, list := range byMember {
		slices.SortFunc(list, func(a, b *given) int { return cmp.Compare(a.key, b.key) })
	}
	return byMember
}

// splitMember parts "Class.member". The class is empty for a bare name.
func splitMember(name string) (class, member string) {
	dot := strings.LastIndexByte(name, '.')
	return name[:max(dot, 0)], name[dot+1:]
}

// endsWithName reports whether one dotted name is the other with some of its qualifiers.
func endsWithName(full, name string) bool {
	return full == name || strings.HasSuffix(full, "."+name)
}

func isNamed(t *types.Type, name string) bool {
	return t.Name == name || t.String() == name || endsWithName(t.FullName(), name)
}

// given returns what stands for a member that is reached through the given type. The nearest class wins.
func (m *Machine) given(member *types.Symbol, through, want *types.Type) (Value, bool) {
	entries := m.givens[member.Name]
	if len(entries) == 0 {
		return Value{}, false
	}
	var classes []*types.Type
	for t := through; t != nil && t.AssignableTo(member.Owner); t = t.Base() {
		classes = append(classes, t)
	}
	for _, t := range append(classes, member.Owner) {
		for _, g := range entries {
			if isNamed(t, g.class) {
				return m.valueOf(g, want), true
			}
		}
	}
	return Value{}, false
}

// givenOpaque is given for a member with no source, named as it is written.
func (m *Machine) givenOpaque(name string, want *types.Type) (Value, bool) {
	class, member := splitMember(name)
	for _, g := range m.givens[member] {
		if class != "" && (endsWithName(class, g.class) || endsWithName(g.class, class)) {
			return m.valueOf(g, want), true
		}
	}
	return Value{}, false
}

// valueOf computes an entry aside, since its formula may itself call the game's code.
func (m *Machine) valueOf(g *given, want *types.Type) Value {
	if want.Kind == types.Void {
		return Value{}
	}
	if v, done := g.values[want]; done {
		return v
	}
	if g.values == nil {
		g.values = map[*types.Type]Value{}
	}
	g.values[want] = OfUnknown(want, &Unknown{Code: Unsupported, Subject: g.key, Reason: "the `given` entry for " + g.key + " needs itself"})
	var v Value
	m.aside(maxSteps, func() { v = g.compute(want) })
	g.values[want] = v.From(&Source{Kind: Given, Member: g.key, Value: v})
	return g.values[want]
}
