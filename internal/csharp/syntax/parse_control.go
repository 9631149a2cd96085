package syntax

func (p *parser) parenthesized() Expr {
	p.expect("(")
	x := p.expression()
	p.expect(")")
	return x
}

func (p *parser) ifStatement() *If {
	s := &If{Span: p.take().Span}
	s.Cond, s.Then = p.parenthesized(), p.statement()
	if p.accept("else") {
		s.Else = p.statement()
	}
	s.Span = p.from(s.Span)
	return s
}

func (p *parser) while() *While {
	s := &While{Span: p.here(), Do: p.take().Text == "do"}
	if s.Do {
		s.Body = p.statement()
		p.expect("while")
		s.Cond = p.parenthesized()
		p.expect(";")
	} else {
		s.Cond, s.Body = p.parenthesized(), p.statement()
	}
	s.Span = p.from(s.Span)
	return s
}

func (p *parser) forStatement() *For {
	s := &For{Span: p.take().Span}
	p.expect("(")
	p.list(";", func() { s.Init = append(s.Init, p.simpleStatement()) })
	if !p.is(";") {
		s.Cond = p.expression()
	}
	p.expect(";")
	p.list(")", func() { s.Post = append(s.Post, p.expression()) })
	s.Body = p.statement()
	s.Span = p.from(s.Span)
	return s
}

func (p *parser) foreach() *Foreach {
	s := &Foreach{Span: p.take().Span}
	p.expect("(")
	s.Ref = p.passing() != ByValue
	s.Target = p.target()
	p.expect("in")
	s.In = p.expression()
	p.expect(")")
	s.Body = p.statement()
	s.Span = p.from(s.Span)
	return s
}

func (p *parser) switchStatement() *Switch {
	s := &Switch{Span: p.take().Span}
	p.require(p.is("("))
	s.X = p.parenOrTuple()
	if paren, ok := s.X.(*Paren); ok {
		s.X = paren.X
	}
	p.expect("{")
	for !p.accept("}") {
		section := &Section{Span: p.here()}
		p.require(p.startsCase())
		for p.startsCase() {
			section.Labels = append(section.Labels, p.caseLabel())
		}
		for !p.startsCase() && !p.is("}") {
			section.Stmts = append(section.Stmts, p.statement())
		}
		section.Span = p.from(section.Span)
		s.Sections = append(s.Sections, section)
	}
	s.Span = p.from(s.Span)
	return s
}

func (p *parser) startsCase() bool { return p.is("case") || p.is("default") && p.text(1) == ":" }

func (p *parser) caseLabel() *Case {
	c := &Case{Span: p.here()}
	if p.take().Text == "case" {
		if c.Pattern = p.pattern(coalescing); p.accept("when") {
			c.When = p.expression()
		}
	}
	p.expect(":")
	c.Span = p.from(c.Span)
	return c
}

func (p *parser) try() *Try {
	s := &Try{Span: p.take().Span}
	s.Body = p.block()
	for p.is("catch") {
		c := &Catch{Span: p.take().Span}
		if p.accept("(") {
			if c.Type = p.typ(); !p.is(")") {
				c.Name = p.identifier()
			}
			p.expect(")")
		}
		if p.accept("when") {
			c.When = p.parenthesized()
		}
		c.Body = p.block()
		c.Span = p.from(c.Span)
		s.Catches = append(s.Catches, c)
	}
	if p.accept("finally") {
		s.Finally = p.block()
	}
	p.require(s.Catches != nil || s.Finally != nil)
	s.Span = p.from(s.Span)
	return s
}

func (p *parser) guarded() *Guarded {
	s := &Guarded{Span: p.here(), Keyword: p.take().Text}
	p.expect("(")
	s.Resource = p.simpleStatement()
	p.expect(")")
	s.Body = p.statement()
	s.Span = p.from(s.Span)
	return s
}
