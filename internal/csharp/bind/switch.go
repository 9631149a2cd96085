package bind

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/syntax"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// switching is a switch statement whose sections are being bound.
type switching struct {
	written *syntax.Switch
	subject *types.Type
	labels  map[int]*ir.Label // of the sections that a goto aims at
}

func (s *scope) switchStatement(stmt *syntax.Switch) {
	x := s.value(stmt.X)
	outer := s.enter(lineOf(stmt))
	subject := outer.temporary(x.Line(), x.Type())
	outer.do(assign(subject, x))
	outer.cases = &switching{written: stmt, subject: x.Type(), labels: map[int]*ir.Label{}}
	for _, section := range stmt.Sections {
		outer.hoist(section.Stmts)
	}
	made := &ir.Switch{At: ir.At(lineOf(stmt))}
	for _, section := range stmt.Sections {
		made.Sections = append(made.Sections, outer.section(section, subject))
	}
	for n, label := range outer.cases.labels {
		made.Sections[n].Body.Stmts = slices.Insert(made.Sections[n].Body.Stmts, 0, ir.Stmt(label))
	}
	outer.emit(made)
	s.emit(outer.block)
}

// section gives the variables of its labels to itself alone, and those of its statements to the later sections too.
func (s *scope) section(written *syntax.Section, subject ir.Expr) *ir.Section {
	head, section := s.enter(lineOf(written)), &ir.Section{}
	head.block = s.block
	for _, label := range written.Labels {
		if label.Pattern == nil {
			section.Default = true
		} else {
			section.Cond = s.either(section.Cond, head.guardedPattern(subject, label.Pattern, label.When))
		}
	}
	body := head.enter(lineOf(written))
	body.sequence(written.Stmts)
	for name, d := range body.names {
		s.name(name, d)
	}
	s.block.Locals, body.block.Locals = append(s.block.Locals, body.block.Locals...), nil
	section.Body = body.block
	return section
}

func (s *scope) guardedPattern(subject ir.Expr, pattern syntax.Pattern, when syntax.Expr) ir.Expr {
	matches := s.pattern(subject, pattern)
	if when == nil {
		return matches
	}
	return s.both(matches, s.condition(when))
}

// caseLabel returns the start of the section for a value, or with none of the default one.
func (s *scope) caseLabel(value syntax.Expr) *ir.Label {
	if s.cases == nil {
		return nil
	}
	for n, section := range s.cases.written.Sections {
		if slices.ContainsFunc(section.Labels, func(c *syntax.Case) bool { return s.isCaseOf(c, value) }) {
			if s.cases.labels[n] == nil {
				s.cases.labels[n] = &ir.Label{At: ir.At(lineOf(section)), Name: "case"}
			}
			return s.cases.labels[n]
		}
	}
	return nil
}

func (s *scope) isCaseOf(c *syntax.Case, value syntax.Expr) bool {
	p, ok := c.Pattern.(*syntax.ConstantPattern)
	if value == nil || !ok || p.Op != "" || c.When != nil {
		return value == nil && c.Pattern == nil
	}
	a, b := s.valueAs(p.X, s.cases.subject), s.valueAs(value, s.cases.subject)
	if m, ok := s.constant(a); ok {
		n, ok := s.constant(b)
		return ok && m == n
	}
	x, isConst := a.(*ir.Const)
	y, bothConst := b.(*ir.Const)
	if isConst && bothConst {
		return x.Text == y.Text && x.Bits == y.Bits && x.Float == y.Float && x.Null == y.Null
	}
	return s.types.File().Text(p.X.Position()) == s.types.File().Text(value.Position())
}

func (s *scope) switchExpr(x *syntax.SwitchExpr) ir.Expr {
	var before effects
	subject := s.hold(&before, s.value(x.X))
	conds, values := make([]ir.Expr, len(x.Arms)), make([]ir.Expr, len(x.Arms))
	for n, arm := range x.Arms {
		inner := s.enter(lineOf(arm))
		inner.block = s.block
		conds[n] = inner.guardedPattern(subject, arm.Pattern, arm.When)
		values[n] = inner.expr(arm.Value)
	}
	return s.choice(lineOf(x), values, func(t *types.Type) ir.Expr {
		var result ir.Expr = &ir.Throw{Typed: typed(lineOf(x), t), X: s.construction(lineOf(x), s.universe.Library("System.Runtime.CompilerServices.SwitchExpressionException"), nil)}
		for n, cond := range slices.Backward(conds) {
			value := s.convert(values[n], t)
			if c, always := cond.(*ir.Const); always && c.Bits == 1 {
				result = value
			} else {
				result = &ir.Conditional{Typed: typed(cond.Line(), t), Cond: cond, Then: value, Else: result}
			}
		}
		return before.then(result)
	})
}
