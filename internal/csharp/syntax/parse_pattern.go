package syntax

// pattern reads a pattern, whose constants may hold operators as loose as loosest.
func (p *parser) pattern(loosest precedence) Pattern {
	return p.joinedPatterns("or", func() Pattern {
		return p.joinedPatterns("and", func() Pattern { return p.simplePattern(loosest) })
	})
}

func (p *parser) joinedPatterns(word string, operand func() Pattern) Pattern {
	defer p.endChain(p.startChain())
	x := operand()
	for mark := p.here(); p.accept(word); mark = p.here() {
		p.extendChain()
		y := operand()
		x = &BinaryPattern{Span: p.around(x, mark), Or: word == "or", X: x, Y: y}
	}
	return x
}

func (p *parser) simplePattern(loosest precedence) Pattern {
	p.descend()
	defer p.ascend()
	start := p.here()
	switch operator, length := p.operatorAhead(); {
	case operator == "<" || operator == "<=" || operator == ">" || operator == ">=":
		p.at += length
		x := p.binary(shift)
		return &ConstantPattern{Span: p.from(start), Op: operator, X: x}
	case p.accept("not"):
		x := p.simplePattern(loosest)
		return &NotPattern{Span: p.from(start), X: x}
	case operator == "var" && (p.text(1) == "(" || p.isIdentifier(1)):
		p.take()
		return p.varPattern()
	case operator == "_" && p.text(1) != ".":
		return p.varPattern()
	case operator == "[":
		p.fail(start, "list patterns are not supported")
	case operator == "{":
		return p.typePattern(start, nil)
	case operator == "(" && !p.startsConstant(loosest):
		return p.typePattern(start, nil)
	}
	return p.typeOrConstant(loosest)
}

// startsConstant reports whether the parenthesis here starts a cast, or an operand of an operator.
func (p *parser) startsConstant(loosest precedence) bool {
	first := p.at
	isCast := p.castType() != nil && !p.is("when") && !p.is("and") && !p.is("or")
	p.at = first
	closing := p.closingAhead(0)
	return isCast || closing > 0 && precedenceOf(p.text(closing+1)) >= loosest && p.peek(closing+1).Kind == Mark
}

func (p *parser) typeOrConstant(loosest precedence) Pattern {
	first, start := p.at, p.here()
	var t Type
	if !p.is("(") && (!p.is("nameof") || p.text(1) != "(") {
		t = p.guessType(beforeOperator)
	}
	named, _ := t.(*NamedType)
	couldBeValue := named != nil && (!named.Keyword && named.Args == nil || p.is("."))
	if t != nil && (!couldBeValue || p.is("(") || p.is("{") || p.isDesignation()) {
		return p.typePattern(start, t)
	}
	afterType := p.at
	p.at = first
	c := &ConstantPattern{X: p.binary(loosest)}
	if p.at == afterType {
		c.Type = t
	}
	c.Span = p.from(start)
	return c
}

func (p *parser) isDesignation() bool {
	if p.is("and") || p.is("or") || p.is("when") {
		return p.text(1) == ")" || p.text(1) == ";" || p.text(1) == "&&"
	}
	return p.isIdentifier(0)
}

// typePattern reads what follows the type, if any. It may find just a pattern in parentheses.
func (p *parser) typePattern(start Span, t Type) Pattern {
	x := &TypePattern{Type: t, Deconstructs: p.accept("(")}
	if x.Deconstructs {
		p.list(")", func() { x.Positional = append(x.Positional, p.subpattern()) })
		if t == nil && len(x.Positional) == 1 && x.Positional[0].Name == "" && !p.is("{") && !p.isDesignation() {
			return x.Positional[0].Pattern
		}
	}
	if p.accept("{") {
		p.list("}", func() { x.Properties = append(x.Properties, p.propertyPattern()) })
	}
	if p.isDesignation() {
		x.Name = p.identifier()
	}
	x.Span = p.from(start)
	return x
}

func (p *parser) subpattern() *Subpattern {
	s := &Subpattern{Span: p.here()}
	if p.text(1) == ":" {
		s.Name = p.identifier()
		p.take()
	}
	s.Pattern = p.pattern(coalescing)
	s.Span = p.from(s.Span)
	return s
}

func (p *parser) propertyPattern() *Subpattern {
	if p.text(1) == ":" {
		return p.subpattern()
	}
	p.descend()
	defer p.ascend()
	s := &Subpattern{Span: p.here(), Name: p.identifier()}
	p.expect(".")
	inner := p.propertyPattern()
	s.Span, s.Pattern = p.from(s.Span), &TypePattern{Span: inner.Span, Properties: []*Subpattern{inner}}
	return s
}

// varPattern reads what follows var.
func (p *parser) varPattern() Pattern {
	p.descend()
	defer p.ascend()
	start := p.here()
	if !p.accept("(") {
		return &VarPattern{Span: start, Name: p.identifier()}
	}
	x := &TypePattern{Deconstructs: true}
	p.list(")", func() {
		inner := p.varPattern()
		x.Positional = append(x.Positional, &Subpattern{Span: inner.Position(), Pattern: inner})
	})
	x.Span = p.from(start)
	return x
}
