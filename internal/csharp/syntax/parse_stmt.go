package syntax

func (p *parser) block() *Block {
	b := &Block{Span: p.here()}
	p.expect("{")
	for !p.accept("}") {
		b.Stmts = append(b.Stmts, p.statement())
	}
	b.Span = p.from(b.Span)
	return b
}

func (p *parser) statement() Stmt {
	p.descend()
	defer p.ascend()
	if p.is("await") && (p.text(1) == "using" || p.text(1) == "foreach") {
		p.fail(p.here(), "await %s is not supported", p.text(1))
	}
	if s := p.compoundStatement(); s != nil {
		return s
	}
	start := p.here()
	if s := p.jump(); s != nil {
		p.expect(";")
		s.Span = p.from(start)
		return s
	}
	switch {
	case p.accept(";"):
		return &Block{Span: start}
	case p.isIdentifier(0) && p.text(1) == ":":
		s := &Labeled{Label: p.take().name()}
		p.take()
		s.Stmt = p.statement()
		s.Span = p.from(start)
		return s
	case p.startsLocalFunc():
		return p.localFunc()
	}
	s := p.simpleStatement()
	p.expect(";")
	return s
}

// compoundStatement returns nil if none starts here.
func (p *parser) compoundStatement() Stmt {
	switch p.text(0) {
	case "{":
		return p.block()
	case "if":
		return p.ifStatement()
	case "while", "do":
		return p.while()
	case "for":
		return p.forStatement()
	case "foreach":
		return p.foreach()
	case "switch":
		return p.switchStatement()
	case "try":
		return p.try()
	case "using", "lock", "fixed":
		if p.text(1) == "(" {
			return p.guarded()
		}
	case "checked", "unchecked":
		if p.text(1) == "{" {
			s := &CheckedBlock{Span: p.here(), Checked: p.take().Text == "checked", Body: p.block()}
			s.Span = p.from(s.Span)
			return s
		}
	case "unsafe":
		if p.text(1) == "{" {
			p.take()
			return p.block()
		}
	}
	return nil
}

// jump returns nil if none starts here. It leaves the semicolon.
func (p *parser) jump() *Jump {
	switch {
	case p.accept("break"):
		return &Jump{Kind: Break}
	case p.accept("continue"):
		return &Jump{Kind: Continue}
	case p.accept("return"):
		if p.is(";") {
			return &Jump{Kind: Return}
		}
		return &Jump{Kind: Return, X: p.expression()}
	case p.is("yield") && (p.text(1) == "return" || p.text(1) == "break"):
		p.take()
		if p.yields = true; p.take().Text == "break" {
			return &Jump{Kind: YieldBreak}
		}
		return &Jump{Kind: YieldReturn, X: p.expression()}
	case !p.accept("goto"):
		return nil
	case p.accept("case"):
		return &Jump{Kind: GotoCase, X: p.expression()}
	case p.accept("default"):
		return &Jump{Kind: GotoDefault}
	}
	return &Jump{Kind: Goto, Label: p.identifier()}
}

// simpleStatement reads a declaration of variables, or an expression. It leaves the semicolon.
func (p *parser) simpleStatement() Stmt {
	if d := p.localDecl(); d != nil {
		return d
	}
	if p.is("throw") && p.text(1) == ";" {
		at := p.take().Span
		return &ExprStmt{Span: at, X: &Throw{Span: at}}
	}
	start := p.here()
	x := p.expression()
	return &ExprStmt{Span: p.from(start), X: x}
}

// localDecl returns nil, and stays, if none starts here.
func (p *parser) localDecl() *LocalDecl {
	first := p.at
	d := &LocalDecl{Span: p.here(), Using: p.accept("using"), Const: p.accept("const"), Ref: p.is("ref") && p.passing() != ByValue}
	if !p.is("await") {
		d.Type = p.guessType(beforeName)
	}
	if d.Type == nil || !p.isIdentifier(0) || p.text(1) != "=" && p.text(1) != "," && p.text(1) != ";" {
		p.at = first
		return nil
	}
	for more := true; more; more = p.accept(",") {
		v := &Variable{Span: p.here(), Name: p.identifier()}
		if p.accept("=") {
			v.Init = p.initializer()
		}
		v.Span = p.from(v.Span)
		d.Vars = append(d.Vars, v)
	}
	d.Span = p.from(d.Span)
	return d
}

func (p *parser) startsLocalFunc() bool {
	switch p.text(0) {
	case "[", "static", "extern", "unsafe":
		return true
	case "await":
		return false
	}
	first := p.at
	p.accept("async")
	p.passing()
	found := p.guessType(beforeName) != nil && p.isIdentifier(0) && (p.text(1) == "(" || p.text(1) == "<")
	p.at = first
	return found
}

func (p *parser) localFunc() *LocalFunc {
	head := p.heading()
	f := &LocalFunc{Modifiers: head.Modifiers, Result: p.typ()}
	p.name(&head)
	f.Name, f.TypeParams, f.Params = head.Name, p.typeParameters(), p.parameters("(", ")")
	p.constraints(f.TypeParams)
	if !p.accept(";") {
		code := p.functionBody(returnsValue(f.Result, f.Modifiers))
		f.Body, f.Iterator = code.Block, code.Iterator
	}
	f.Span = p.from(head.Span)
	return f
}
