package code

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/flow"
	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// tiesOf returns the ties of a member's lines. That of its heading is the loosest that is still listed.
func (in *inputs) tiesOf(m *member) map[int]flow.Tie {
	ties := map[int]flow.Tie{}
	if m == nil || len(in.fields) == 0 {
		return ties
	}
	for _, f := range in.functionsOf(m) {
		for line, tie := range in.spread().Ties(f) {
			if tie.Bearing > ties[line].Bearing {
				ties[line] = tie
			}
		}
		if heading, handled := int(m.decl.Position().Line), in.spread().Handled(f); ties[heading].Bearing == flow.Unrelated && !handled.Empty() {
			ties[heading] = flow.Tie{Bearing: flow.Beside, Origins: handled}
		}
	}
	return ties
}

func (in *inputs) functionsOf(m *member) (functions []*ir.Function) {
	if in.declared[m.owner] == nil {
		in.declared[m.owner] = byDeclaration(m.owner)
	}
	binder := in.project.Code().Binder()
	for _, declared := range in.declared[m.owner][m.decl.Declaration()] {
		switch declared := declared.(type) {
		case *types.Method:
			functions = append(functions, binder.Method(declared))
		case *types.Field:
			functions = append(functions, binder.Initializer(declared))
		}
	}
	return slices.DeleteFunc(functions, func(f *ir.Function) bool { return f == nil })
}

// byDeclaration lists the methods and fields that each declaration of a class gives.
func byDeclaration(class *types.Type) map[*syntax.Decl][]types.Member {
	all := map[*syntax.Decl][]types.Member{}
	for _, method := range class.AllMethods() {
		for _, variant := range append(slices.Clip(method.Variants), method) {
			all[variant.Source] = append(all[variant.Source], variant)
		}
	}
	for _, field := range class.Fields() {
		all[field.Source] = append(all[field.Source], field)
	}
	return all
}

// judge returns a finding with no records for a statement that does not bear on the tables.
func (in *inputs) judge(m *member, s *statement, ties map[int]flow.Tie, tuning bool) (f finding) {
	if s == nil {
		return f
	}
	var closest flow.Tie
	for _, line := range s.lines {
		if ties[line].Bearing > closest.Bearing {
			closest = ties[line]
		}
	}
	switch {
	case closest.Bearing > flow.Beside, closest.Bearing == flow.Beside && tuning:
		f.bearing = closest.Bearing
		f.fields, f.records = in.describe(closest.Origins)
	case s.place == unparsed:
		return in.mentionedIn(m.file(), s.span)
	case tuning && !in.isForShow(m, s):
		f.records = in.classes[m.owner]
	}
	return f
}

// mentionedIn goes by names alone, for code that cannot be parsed.
func (in *inputs) mentionedIn(file *syntax.File, span syntax.Span) (f finding) {
	tokens := file.Tokens(span)
	for _, field := range in.fields {
		if slices.ContainsFunc(tokens, func(token syntax.Token) bool { return token.Text == field.Name }) {
			f = finding{bearing: flow.Accesses, fields: append(f.fields, field.String()), records: append(f.records, in.readers[field]...)}
		}
	}
	return f
}

func (in *inputs) isForShow(m *member, s *statement) bool {
	return slices.ContainsFunc(in.functionsOf(m), func(f *ir.Function) bool { return flow.IsForShow(f, slices.Min(s.lines)) })
}
