package syntax

// creation reads an expression that starts with new or stackalloc.
func (p *parser) creation() Expr {
	start, stack := p.here(), p.take().Text == "stackalloc"
	switch {
	case p.is("{"):
		return p.anonymousObject(start)
	case p.is("["):
		x := &NewArray{Stack: stack, Rank: p.rank(), Init: p.initList()}
		x.Span = p.from(start)
		return x
	}
	var t Type
	if !p.is("(") || p.startsTupleArray() {
		t = p.typ()
	}
	if _, isArray := t.(*ArrayType); isArray || p.is("[") {
		return p.newArray(&NewArray{Span: start, Stack: stack}, t)
	}
	x := &New{Type: t}
	if !p.is("{") {
		x.Args = p.arguments("(", ")")
	}
	if p.is("{") {
		x.Init = p.initList()
	}
	x.Span = p.from(start)
	return x
}

// startsTupleArray tells new (int, int)[n] from new(a, b).
func (p *parser) startsTupleArray() bool {
	after := p.closingAhead(0) + 1
	return p.text(after) == "[" || p.text(after) == "?" && p.text(after+1) == "["
}

// newArray reads what follows the type, which is the element's if sizes come next.
func (p *parser) newArray(x *NewArray, t Type) *NewArray {
	if p.accept("[") {
		p.list("]", func() { x.Sizes = append(x.Sizes, p.expression()) })
		element := p.arrayType(t.Position(), t)
		t = &ArrayType{Span: p.from(t.Position()), Element: element, Rank: len(x.Sizes)}
	}
	x.Type = t.(*ArrayType)
	x.Rank = x.Type.Rank
	if p.is("{") || x.Sizes == nil {
		x.Init = p.initList()
	}
	x.Span = p.from(x.Span)
	return x
}

func (p *parser) anonymousObject(start Span) *NewAnonymous {
	x := &NewAnonymous{}
	p.expect("{")
	p.list("}", func() {
		member := &Argument{Span: p.here()}
		if p.text(1) == "=" {
			member.Name = p.identifier()
			p.take()
		}
		if member.X = p.expression(); member.Name == "" {
			member.Name = ImpliedName(member.X)
		}
		p.require(member.Name != "")
		member.Span = p.from(member.Span)
		x.Members = append(x.Members, member)
	})
	x.Span = p.from(start)
	return x
}

// ImpliedName returns the name that a tuple's element or an anonymous object's member
// takes from its value, or nothing.
func ImpliedName(x Expr) string {
	switch x := x.(type) {
	case *Name:
		return x.Name
	case *Selector:
		return x.Name
	case *NullConditional:
		return ImpliedName(x.Then)
	}
	return ""
}

func (p *parser) initList() *InitList {
	p.descend()
	defer p.ascend()
	x := &InitList{Span: p.here()}
	p.expect("{")
	p.list("}", func() { x.Elements = append(x.Elements, p.initElement()) })
	x.Span = p.from(x.Span)
	return x
}

func (p *parser) initElement() Expr {
	var member *MemberInit
	switch {
	case p.peek(0).Kind == Word && p.text(1) == "=":
		member = &MemberInit{Span: p.here(), Name: p.identifier()}
	case p.is("[") && p.text(p.closingAhead(0)+1) != "," && p.text(p.closingAhead(0)+1) != "}":
		member = &MemberInit{Span: p.here(), Index: p.arguments("[", "]")}
	default:
		return p.initializer()
	}
	p.expect("=")
	member.Value = p.initializer()
	member.Span = p.from(member.Span)
	return member
}
