package syntax

func (p *parser) startsType() bool {
	switch p.text(0) {
	case "class", "struct", "interface", "enum":
		return true
	case "delegate":
		return p.text(1) != "*"
	case "record":
		return p.peek(1).Kind == Word || p.text(1) == "class" || p.text(1) == "struct"
	}
	return false
}

func (p *parser) typeDecl(head Decl, in *Scope) *TypeDecl {
	t := &TypeDecl{Decl: head, Scope: in, Record: p.accept("record")}
	switch {
	case p.accept("struct"):
		t.Kind = Struct
	case p.accept("interface"):
		t.Kind = Interface
	case p.accept("enum"):
		t.Kind = Enum
	case p.accept("delegate"):
		t.Kind = Delegate
		p.passing()
		t.Result = p.typ()
	default:
		p.accept("class")
	}
	p.name(&t.Decl)
	t.TypeParams = p.typeParameters()
	if p.is("(") {
		t.Params = p.parameters("(", ")")
	}
	for more := p.accept(":"); more; more = p.accept(",") {
		if t.Bases = append(t.Bases, p.typ()); p.is("(") {
			t.BaseArgs = p.lazyArguments()
		}
	}
	p.constraints(t.TypeParams)
	if p.accept(";") {
		t.Span = p.from(t.Span)
		return t
	}
	p.expect("{")
	read := func() { p.member(t) }
	if t.Kind == Enum {
		read = p.enumMemberReader(t)
	}
	intact, closed := p.declarations(read)
	if t.Damaged = !intact || !closed; closed {
		t.Span = p.from(t.Span)
	} else {
		t.End = int32(len(p.file.Source))
		p.warn(t.Span, "the file ends inside "+t.Name+", so members may be missing; check that the file is whole")
	}
	return t
}

// enumMemberReader returns a function that reads the next member of an enum.
func (p *parser) enumMemberReader(t *TypeDecl) func() {
	var (
		base    *Initializer
		variant uint64
		step    int
		lost    *Initializer // set while a member is being read, and so still set after one that failed
	)
	return func() {
		if lost != nil {
			base = lost
		}
		lost = &Initializer{Span: Span{Line: p.here().Line}, file: p.file, parse: parseLostMember}
		f := &Field{Decl: p.heading()}
		p.name(&f.Decl)
		if p.accept("=") {
			base, step = p.lazyInitializer(), 0
			variant = p.variant()
		}
		f.Span, f.Init, f.Step, f.variant = p.from(f.Span), base, step, mix(mix(p.variant(), variant), uint64(step))
		p.require(p.accept(",") || p.is("}"))
		t.Members = append(t.Members, f)
		step, lost = step+1, nil
	}
}

func parseLostMember(l *Initializer) (Expr, *Error) {
	return nil, &Error{Line: int(l.Line), Message: "the enum member that it counts on from could not be read"}
}
