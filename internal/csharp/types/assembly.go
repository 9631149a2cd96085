package types

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/syntax"
)

// Assembly is a unit of compilation. Its code sees its own types, those of the
// assemblies that it references directly, and the library's.
type Assembly struct {
	Name       string
	References []*Assembly

	library bool
}

// sees takes a nil assembly for a name that a person typed, which may mean any type.
func (a *Assembly) sees(other *Assembly) bool {
	return a == nil || a == other || other.library || slices.Contains(a.References, other)
}

// rank says how strongly code in a means t rather than another type of its name; 0 is not at all.
// Source outranks the library, whose types may come from a package that the project does not have.
func (s Scope) rank(t *Type) int {
	switch {
	case !s.assembly.sees(t.Assembly):
		return 0
	case t.Library:
		return 2
	case slices.ContainsFunc(t.Parts, func(part *syntax.TypeDecl) bool { return part.File == s.file }):
		return 6
	case !slices.ContainsFunc(t.Parts, func(part *syntax.TypeDecl) bool { return part.InEditor != syntax.Never }):
		return 3
	case t.Assembly == s.assembly:
		return 5
	case s.assembly == nil || t.hasModifier(syntax.Public):
		return 4
	}
	return 1 // internal to another assembly, which may have opened itself to this one
}

// choose returns the candidate that a name means here: nil if it sees none, and
// a Missing type if it cannot tell between those of the project.
func (s Scope) choose(candidates []*Type, args []*Type) *Type {
	var best *Type
	bestRank, tied := 0, false
	for _, t := range candidates {
		switch rank := s.rank(t); {
		case rank > bestRank:
			best, bestRank, tied = t, rank, false
		case rank == bestRank && rank > 0 && t != best && !t.Library && (rank < 6 || t.fullName != best.fullName):
			tied = true
		}
	}
	switch {
	case best == nil:
		return nil
	case tied:
		return s.universe.Missing(best.Name, args...)
	case best.Namespace == "System" && best.outer == nil && len(args) == 0:
		if k := basicKind(best.Name); k != Missing {
			return s.universe.basic[k] // a project's own copy, as source generators ship
		}
	}
	return best.Instantiate(args)
}
