package syntax

func (p *parser) member(t *TypeDecl) {
	head := p.heading()
	if p.startsType() {
		t.Members = append(t.Members, p.typeDecl(head, t.Scope))
		return
	}
	head.Line, head.nameAt = p.here().Line, p.here().Start
	var m Member
	switch {
	case p.accept("~"):
		p.name(&head)
		m = p.method(&Method{Decl: head, Kind: Finalizer})
	case p.is("implicit") || p.is("explicit"):
		m = p.conversion(head)
	case p.peek(0).Kind == Word && p.text(1) == "(":
		p.require(p.peek(0).name() == t.Name)
		p.name(&head)
		m = p.method(&Method{Decl: head, Kind: Constructor})
	default:
		typ := p.typ()
		if m = p.functionMember(head, typ); m == nil {
			p.fields(t, head, typ)
			return
		}
	}
	p.addMember(t, m)
}

func (p *parser) addMember(t *TypeDecl, m Member) {
	d := m.Declaration()
	d.Span, d.variant = p.from(d.Span), p.variant()
	t.Members = append(t.Members, m)
}

// functionMember reads what follows a member's type, or returns nil before a field.
func (p *parser) functionMember(head Decl, typ Type) Member {
	implemented := p.explicitInterface()
	head.Line, head.nameAt = p.here().Line, p.here().Start
	switch next := p.text(1); {
	case p.accept("operator"):
		mark, length := p.operatorAhead()
		p.require(p.peek(0).Kind == Mark || mark == "true" || mark == "false")
		p.at += length
		head.Name = mark
		return p.method(&Method{Decl: head, Kind: UserOperator, Result: typ, Interface: implemented})
	case p.accept("this"):
		head.Name = "this"
		return p.property(&Property{Decl: head, Type: typ, Interface: implemented, Params: p.parameters("[", "]")})
	case next == "(" || next == "<":
		p.name(&head)
		return p.method(&Method{Decl: head, Result: typ, Interface: implemented, TypeParams: p.typeParameters()})
	case next == "{" || next == "=>":
		p.name(&head)
		return p.property(&Property{Decl: head, Type: typ, Interface: implemented})
	}
	p.require(implemented == nil)
	return nil
}

// explicitInterface reads the names and dots before a member's own name.
func (p *parser) explicitInterface() (implemented *NamedType) {
	for names := 0; p.text(1) == "." || p.text(1) == "<" || p.text(1) == "::"; names++ {
		p.checkDepth(names)
		start := p.at
		longer := p.segment(implemented)
		if longer == nil || !p.accept(".") {
			p.at = start
			break
		}
		implemented = longer
	}
	return implemented
}

func (p *parser) conversion(head Decl) *Method {
	m := &Method{Decl: head, Kind: ExplicitConversion}
	if m.Name = p.take().Text; m.Name == "implicit" {
		m.Kind = ImplicitConversion
	}
	p.expect("operator")
	m.Result = p.typ()
	return p.method(m)
}

// method reads the rest of a method, from its parameters.
func (p *parser) method(m *Method) *Method {
	m.Params = p.parameters("(", ")")
	if m.Kind == Constructor && p.accept(":") {
		m.ChainsThis = p.accept("this")
		p.require(m.ChainsThis || p.accept("base"))
		m.Chain = p.lazyArguments()
	}
	p.constraints(m.TypeParams)
	m.Body = p.lazyBody(returnsValue(m.Result, m.Modifiers))
	return m
}

func (p *parser) fields(t *TypeDecl, head Decl, typ Type) {
	for more, shared := true, p.variant(); more; more = p.take().Text == "," {
		first := p.at
		f := &Field{Decl: head, Type: typ}
		p.name(&f.Decl)
		if p.accept("[") {
			f.Size = p.lazyInitializer()
			p.expect("]")
		}
		if p.accept("=") {
			f.Init = p.lazyInitializer()
		}
		p.require(p.is(",") || p.is(";"))
		f.Span, f.variant = p.from(f.Span), mix(shared, p.variantFrom(first))
		t.Members = append(t.Members, f)
	}
}

// property reads the rest of a property, from its accessors.
func (p *parser) property(m *Property) *Property {
	if p.is("=>") {
		body := p.lazyBody(true)
		m.Get = &Accessor{Span: body.Span, Keyword: "get", Body: body}
		return m
	}
	opening := p.at
	p.expect("{")
	if err := p.attempt(func() { p.accessors(m) }); err != nil {
		p.at = opening // so that recovery skips the whole block, and takes no brace in it for the type's
		panic(err)
	}
	if p.accept("=") {
		m.Init = p.lazyInitializer()
		p.expect(";")
	}
	return m
}

func (p *parser) accessors(m *Property) {
	for !p.accept("}") {
		head := p.heading()
		a := &Accessor{Span: head.Span, Keyword: p.text(0), Modifiers: head.Modifiers}
		switch a.Keyword {
		case "get", "add":
			m.Get = a
		case "set", "init", "remove":
			m.Set = a
		default:
			p.require(false)
		}
		a.Line = p.take().Line
		a.Body = p.lazyBody(a.Keyword == "get")
		a.Span = p.from(a.Span)
	}
}
