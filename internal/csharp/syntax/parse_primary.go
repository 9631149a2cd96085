package syntax

// postfix reads an operand with first, and then the members, calls and indexes that follow it.
func (p *parser) postfix(first func() Expr) Expr {
	defer p.endChain(p.startChain())
	x := first()
	_, conditional := x.(*Receiver)
	for {
		mark := p.here()
		switch operator := p.text(0); {
		case p.accept("."):
			x = p.selector(x)
		case p.accept("->"):
			x = p.selector(&Unary{Span: x.Position(), Op: "*", X: x})
		case operator == "(":
			args := p.arguments("(", ")")
			x = &Call{Span: p.from(x.Position()), Func: x, Args: args}
		case operator == "[":
			args := p.arguments("[", "]")
			x = &Index{Span: p.around(x, mark), X: x, Args: args}
		case (operator == "++" || operator == "--") && !conditional:
			p.take()
			x = &Unary{Span: p.around(x, mark), Op: operator, X: x, Postfix: true}
		case p.accept("!"):
			continue
		case operator == "?" && (p.text(1) == "." || p.text(1) == "[" && !p.startsCollectionBranch()):
			p.take()
			p.descend()
			then := p.postfix(func() Expr { return &Receiver{Span: mark} })
			p.ascend()
			x = &NullConditional{Span: p.around(x, mark), X: x, Then: then}
		default:
			return x
		}
		p.extendChain()
	}
}

// startsCollectionBranch tells c ? [a] : b from c?[a], by the space after the mark and the colon.
func (p *parser) startsCollectionBranch() bool {
	return p.peek(1).Start > p.here().End && p.text(p.closingAhead(1)+1) == ":"
}

func (p *parser) selector(x Expr) *Selector {
	mark := p.here()
	s := &Selector{X: x, Name: p.identifier(), TypeArgs: p.nameArguments()}
	s.Span = p.around(x, mark)
	return s
}

// nameArguments reads the type arguments of a name in an expression. What follows them tells them from comparisons.
func (p *parser) nameArguments() []Type {
	if !p.is("<") {
		return nil
	}
	first := p.at
	if args, ok := p.guessTypeArguments(); ok {
		switch p.text(0) {
		case "(", ")", "]", "}", ":", ";", ",", ".", "?", "??", "==", "!=", "|", "^", "&&", "||", "&", "[", "is", "as", "=>", "":
			return args
		}
	}
	p.at = first
	return nil
}

func (p *parser) arguments(opening, closing string) (args []*Argument) {
	p.expect(opening)
	p.list(closing, func() { args = append(args, p.argument(p.expression)) })
	return args
}

func (p *parser) argument(value func() Expr) *Argument {
	a := &Argument{Span: p.here()}
	if p.peek(0).Kind == Word && p.text(1) == ":" {
		a.Name = p.take().name()
		p.take()
	}
	if a.Passing = p.passing(); a.Passing == ByOut {
		value = p.target
	}
	a.X = value()
	a.Span = p.from(a.Span)
	return a
}

func (p *parser) primary() Expr {
	start := p.here()
	switch t := p.peek(0); {
	case t.Kind == Word && p.startsDeconstruction(), t.Text == "(" && p.startsDeconstruction():
		return p.target()
	case t.Text == "async" && p.text(1) == "delegate", t.Text == "delegate":
		return p.lambda()
	case t.Kind == Word:
		name := &Name{Name: p.identifier()}
		if p.accept("::") {
			name.Alias, name.Name = name.Name, p.identifier()
		}
		name.TypeArgs = p.nameArguments()
		name.Span = p.from(start)
		return name
	case t.Kind == Number || t.Kind == Char || t.Kind == String:
		return p.literal()
	case t.Text == "(":
		return p.parenOrTuple()
	case p.accept("["):
		c := &Collection{}
		p.list("]", func() { c.Elements = append(c.Elements, p.expression()) })
		c.Span = p.from(start)
		return c
	case isTypeKeyword(t.Text) && p.text(1) == ".":
		return &TypeExpr{Span: start, Type: p.bareType()}
	}
	return p.keywordExpression()
}

func (p *parser) keywordExpression() Expr {
	start := p.here()
	switch keyword := p.text(0); keyword {
	case "null":
		return &Literal{Span: p.take().Span, Kind: NullLiteral}
	case "false":
		return &Literal{Span: p.take().Span, Kind: BoolLiteral}
	case "true":
		return &Literal{Span: p.take().Span, Kind: BoolLiteral, Int: 1}
	case "this", "base":
		return &This{Span: p.take().Span, Base: keyword == "base"}
	case "checked", "unchecked":
		p.take()
		x := p.parenthesized()
		return &CheckedExpr{Span: p.from(start), Checked: keyword == "checked", X: x}
	case "typeof", "sizeof", "default":
		x := &TypeOperator{Keyword: p.take().Text}
		if keyword != "default" || p.is("(") {
			p.expect("(")
			x.Type = p.typ()
			p.expect(")")
		}
		x.Span = p.from(start)
		return x
	}
	p.require(p.is("new") || p.is("stackalloc"))
	return p.creation()
}

func (p *parser) parenOrTuple() Expr { return p.tupleOf(p.expression) }

func (p *parser) tupleOf(element func() Expr) Expr {
	start := p.take().Span
	p.require(!p.is(")"))
	var elements []*Argument
	p.list(")", func() { elements = append(elements, p.argument(element)) })
	if len(elements) > 1 {
		return &Tuple{Span: p.from(start), Elements: elements}
	}
	if only := elements[0]; only.Passing != ByValue {
		return &Paren{Span: p.from(start), X: &Unary{Span: only.Span, Op: "ref", X: only.X}}
	}
	return &Paren{Span: p.from(start), X: elements[0].X}
}

// startsDeconstruction looks for (...) = and var (...) =.
func (p *parser) startsDeconstruction() bool {
	opening := 0
	if p.is("var") {
		opening = 1
	}
	if p.text(opening) != "(" {
		return false
	}
	closing := p.closingAhead(opening)
	return closing > 0 && p.text(closing+1) == "="
}

// target reads what is assigned to by out, foreach or a deconstruction, where variables may be declared.
func (p *parser) target() Expr {
	p.descend()
	defer p.ascend()
	first, start := p.at, p.here()
	if p.is("var") && p.text(1) == "(" {
		return p.designation(p.bareType())
	}
	if t := p.guessType(beforeName); t != nil && p.peek(0).Kind == Word && endsTarget(p.text(1)) {
		name := p.identifier()
		return &DeclExpr{Span: p.from(start), Type: t, Name: name}
	}
	if p.at = first; p.is("(") && endsTarget(p.text(p.closingAhead(0)+1)) {
		return p.tupleOf(p.target)
	}
	return p.expression()
}

func endsTarget(text string) bool { return text == "," || text == ")" || text == "in" || text == "=" }

// designation reads a name or a tuple of them, all declared with one type.
func (p *parser) designation(t Type) Expr {
	p.descend()
	defer p.ascend()
	if p.is("(") {
		return p.tupleOf(func() Expr { return p.designation(t) })
	}
	return &DeclExpr{Span: p.here(), Type: t, Name: p.identifier()}
}
