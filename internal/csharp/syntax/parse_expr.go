package syntax

import (
	"math"
	"strings"
)

// startsExpression reports whether an expression can start n tokens ahead.
func (p *parser) startsExpression(n int) bool {
	switch t := p.peek(n); t.Text {
	case "(", "[", "+", "-", "!", "~", "++", "--", "&", "*", "^", "..",
		"base", "checked", "default", "delegate", "false", "new", "null", "ref", "sizeof", "stackalloc", "static",
		"this", "throw", "true", "typeof", "unchecked":
		return true
	default:
		return t.Kind == Number || t.Kind == String || t.Kind == Char || isTypeKeyword(t.Text) || p.isIdentifier(n) || p.startsQuery(n)
	}
}

// initializer reads what may follow the = of a variable.
func (p *parser) initializer() Expr {
	if p.is("{") {
		return p.initList()
	}
	return p.expression()
}

func (p *parser) expression() Expr {
	p.descend()
	defer p.ascend()
	if p.startsLambda() {
		return p.lambda()
	}
	x := p.binary(coalescing)
	mark := p.here()
	switch operator, length := p.operatorAhead(); operator {
	case "?":
		p.take()
		c := &Conditional{Cond: x, Then: p.expression()}
		p.expect(":")
		c.Else = p.expression()
		c.Span = p.around(x, mark)
		return c
	case "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>=", "??=":
		p.at += length
		value := p.expression()
		return &Assign{Span: p.around(x, mark), Op: operator[:len(operator)-1], Target: x, Value: value}
	}
	return x
}

// binary reads operands joined by operators that bind at least as tightly as loosest.
func (p *parser) binary(loosest precedence) Expr {
	defer p.endChain(p.startChain())
	x := p.unary()
	for {
		mark := p.here()
		operator, length := p.operatorAhead()
		level := precedenceOf(operator)
		if level < loosest || level == switching && p.text(1) != "{" {
			return x
		}
		p.at += length
		p.extendChain()
		p.descend()
		x = p.operation(x, operator, level, mark)
		p.ascend()
	}
}

func (p *parser) operation(x Expr, operator string, level precedence, mark Span) Expr {
	switch operator {
	case "is":
		pattern := p.pattern(shift)
		return &Is{Span: p.around(x, mark), X: x, Pattern: pattern}
	case "as":
		t := p.readType(beforeOperator)
		p.require(t != nil)
		return &Cast{Span: p.around(x, mark), Type: t, X: x, As: true}
	case "switch":
		arms := p.arms()
		return &SwitchExpr{Span: p.around(x, mark), X: x, Arms: arms}
	case "with":
		init := p.initList()
		return &With{Span: p.around(x, mark), X: x, Init: init}
	case "..":
		to := p.rangeEnd()
		return &Range{Span: p.around(x, mark), From: x, To: to}
	case "??": // groups to the right
		level--
	}
	y := p.binary(level + 1)
	return &Binary{Span: p.around(x, mark), Op: operator, X: x, Y: y}
}

func (p *parser) rangeEnd() Expr {
	if !p.startsExpression(0) {
		return nil
	}
	return p.operand()
}

func (p *parser) arms() (arms []*Arm) {
	p.expect("{")
	p.list("}", func() {
		arm := &Arm{Span: p.here(), Pattern: p.pattern(coalescing)}
		if p.accept("when") {
			arm.When = p.binary(coalescing) // a whole expression would take the arrow for a lambda's
		}
		p.expect("=>")
		arm.Value = p.expression()
		arm.Span = p.from(arm.Span)
		arms = append(arms, arm)
	})
	return arms
}

// operand reads what follows a prefix operator.
func (p *parser) operand() Expr {
	p.descend()
	defer p.ascend()
	return p.unary()
}

func (p *parser) unary() Expr {
	start := p.here()
	switch operator := p.text(0); operator {
	case "await":
		if !p.startsExpression(1) || p.peek(1).Kind == Mark && p.text(1) != "(" {
			break
		}
		fallthrough
	case "+", "-", "!", "~", "++", "--", "^", "&", "*", "ref":
		p.take()
		x := p.operand()
		if least := leastInteger(operator, x, p.file); least != nil {
			least.Span = p.from(start)
			return least
		}
		return &Unary{Span: p.from(start), Op: operator, X: x}
	case "..":
		p.take()
		to := p.rangeEnd()
		return &Range{Span: p.from(start), To: to}
	case "throw":
		p.take()
		x := p.expression()
		return &Throw{Span: p.from(start), X: x}
	case "(":
		if t := p.castType(); t != nil {
			x := p.operand()
			return &Cast{Span: p.from(start), Type: t, X: x}
		}
	}
	if p.startsQuery(0) {
		return p.query()
	}
	return p.postfix(p.primary)
}

// leastInteger returns the literal for -2147483648 and -9223372036854775808, whose digits alone are too large.
func leastInteger(operator string, x Expr, file *File) *Literal {
	digits, ok := x.(*Literal)
	if !ok || operator != "-" || strings.ContainsAny(file.Text(digits.Span), "uU") {
		return nil
	}
	switch {
	case digits.Kind == UintLiteral && digits.Int == -math.MinInt32:
		return &Literal{Kind: IntLiteral, Int: math.MinInt32}
	case digits.Kind == UlongLiteral && digits.Int == math.MinInt64:
		return &Literal{Kind: LongLiteral, Int: math.MinInt64}
	}
	return nil
}

// castType reads (Type) if it starts a cast. If not it returns nil and stays.
func (p *parser) castType() Type {
	first := p.at
	p.take()
	if t := p.guessType(beforeName); t != nil && p.accept(")") && p.startsCastOperand(t) {
		return t
	}
	p.at = first
	return nil
}

func (p *parser) startsCastOperand(t Type) bool {
	named, isName := t.(*NamedType)
	_, isTuple := t.(*TupleType)
	if couldBeValue := isTuple || isName && !named.Keyword; couldBeValue {
		switch p.text(0) {
		case "(", "~":
		case "!":
			return p.startsExpression(1) && (p.peek(1).Kind != Mark || p.text(1) == "(" || p.text(1) == "!")
		case "with":
			return p.text(1) != "{"
		case "when", "and", "or":
			return !p.startsExpression(1) && precedenceOf(p.text(1)) != relational && p.text(1) != "{"
		default:
			return p.peek(0).Kind != Mark && p.startsExpression(0)
		}
	}
	return p.startsExpression(0)
}
