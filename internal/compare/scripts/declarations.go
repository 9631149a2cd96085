package scripts

import (
	"io/fs"
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/unity/project"
)

// SameDeclarations reports whether two texts of a script differ only in layout,
// comments and ordinary methods, none of which bears on how its classes are stored.
func SameDeclarations(before, after []byte) bool {
	return slices.Equal(declarations(syntax.Parse("", before)), declarations(syntax.Parse("", after)))
}

func declarations(file *syntax.File) []string {
	var methods []syntax.Span
	for member := range file.Members() {
		// The callback runs as a file is read, and may set any field.
		if m, ok := member.(*syntax.Method); ok && m.Kind == syntax.Ordinary && m.Name != "OnAfterDeserialize" {
			methods = append(methods, m.Span)
		}
	}
	slices.SortFunc(methods, func(a, b syntax.Span) int { return int(a.Start - b.Start) })
	var words []string
	for _, token := range file.Tokens(syntax.Span{End: int32(len(file.Source)), Line: 1}) {
		for len(methods) > 0 && methods[0].End <= token.Start {
			methods = methods[1:]
		}
		if len(methods) == 0 || token.Start < methods[0].Start {
			words = append(words, token.Text)
		}
	}
	return words
}

// IsLiteralAt reports whether a field is declared on a line of a script, and set there to a literal or to nothing.
func IsLiteralAt(p *project.Project, at value.Origin, name string) bool {
	data, _ := fs.ReadFile(p.Tree().FS, at.File) // with no text there is no such field
	for member := range syntax.Parse(at.File, data).Members() {
		var initializer *syntax.Initializer
		switch m := member.(type) {
		case *syntax.Field:
			initializer = m.Init
		case *syntax.Property:
			initializer = m.Init
		default:
			continue
		}
		if int(member.Position().Line) == at.Line && member.Declaration().Name == name {
			return initializer == nil || isLiteral(initializer)
		}
	}
	return false
}

func isLiteral(initializer *syntax.Initializer) bool {
	x, _ := initializer.Parse()
	if signed, ok := x.(*syntax.Unary); ok {
		x = signed.X
	}
	_, ok := x.(*syntax.Literal)
	return ok
}
