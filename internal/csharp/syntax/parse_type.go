package syntax

// typeContext says what may follow a type, which decides whether ? and * belong to it.
type typeContext uint8

const (
	beforeName     typeContext = iota // they always do
	beforeOperator                    // after is or as, and in patterns
)

// maxGuessing keeps a long list such as a < b, a < b, ... from being tried as type arguments again and again.
const maxGuessing = 32

func (p *parser) typ() Type {
	t := p.readType(beforeName)
	p.require(t != nil)
	return t
}

// guessType reads a type if one starts here. If not it returns nil and stays.
func (p *parser) guessType(context typeContext) Type {
	start := p.at
	p.guessing++
	t := p.readType(context)
	if p.guessing--; t == nil {
		p.at = start
	}
	return t
}

func (p *parser) guessTypeArguments() (args []Type, ok bool) {
	start := p.at
	p.guessing++
	args, ok = p.typeArguments()
	if p.guessing--; !ok {
		p.at = start
	}
	return args, ok
}

// readType returns nil, somewhere ahead, if there is no type.
func (p *parser) readType(context typeContext) Type {
	if p.guessing > 0 {
		if p.guessing > maxGuessing {
			return nil
		}
		p.guessing++
		defer func() { p.guessing-- }()
	}
	p.descend()
	defer p.ascend()
	start := p.here()
	t := p.bareType()
	for suffixes := 0; t != nil; suffixes++ {
		p.checkDepth(p.depth + suffixes)
		switch {
		case p.is("?") && (context == beforeName || p.isRank(1) || !p.startsExpression(1)):
			p.take()
			t = &NullableType{Span: p.from(start), Element: t}
		case context == beforeName && p.accept("*"):
			t = &PointerType{Span: p.from(start), Element: t}
		case p.isRank(0):
			t = p.arrayType(start, t)
		default:
			return t
		}
	}
	return nil
}

// isRank reports whether [] or [, stands n tokens ahead.
func (p *parser) isRank(n int) bool {
	return p.text(n) == "[" && (p.text(n+1) == "]" || p.text(n+1) == ",")
}

func (p *parser) rank() int {
	p.expect("[")
	rank := 1
	for p.accept(",") {
		rank++
	}
	p.expect("]")
	return rank
}

// arrayType reads any ranks that follow an element type. The first is the outermost.
func (p *parser) arrayType(start Span, element Type) Type {
	if !p.isRank(0) {
		return element
	}
	p.descend()
	defer p.ascend()
	t := &ArrayType{Rank: p.rank()}
	t.Element = p.arrayType(start, element)
	t.Span = p.from(start)
	return t
}

func (p *parser) bareType() Type {
	start := p.here()
	switch t := p.peek(0); {
	case t.Kind == Keyword && isTypeKeyword(t.Text):
		return &NamedType{Span: start, Name: p.take().Text, Keyword: true}
	case t.Text == "(":
		return p.tupleType()
	case t.Text == "delegate" && p.text(1) == "*":
		return p.functionPointer()
	}
	if t := p.namedType(); t != nil {
		return t
	}
	return nil
}

func (p *parser) namedType() *NamedType {
	t := p.segment(nil)
	for names := 0; t != nil && p.is(".") && p.peek(1).Kind == Word; names++ {
		p.checkDepth(p.depth + names)
		p.take()
		t = p.segment(t)
	}
	return t
}

// segment reads one name of a type, with its arguments.
func (p *parser) segment(qualifier *NamedType) *NamedType {
	if p.peek(0).Kind != Word {
		return nil
	}
	t := &NamedType{Span: p.here(), Qualifier: qualifier, Name: p.take().name()}
	if qualifier != nil {
		t.Span = qualifier.Span
	} else if p.is("::") && p.peek(1).Kind == Word {
		p.take()
		t.Alias, t.Name = t.Name, p.take().name()
	}
	if p.is("<") {
		var ok bool
		if t.Args, ok = p.typeArguments(); !ok {
			return nil
		}
	}
	t.Span = p.from(t.Span)
	return t
}

func (p *parser) typeArguments() (args []Type, ok bool) {
	unbound := p.text(1) == "," || p.text(1) == ">"
	for more := p.accept("<"); more; more = p.accept(",") {
		var arg Type
		if !unbound {
			if arg = p.readType(beforeName); arg == nil {
				return nil, false
			}
		}
		args = append(args, arg)
	}
	return args, p.accept(">")
}

func (p *parser) tupleType() Type {
	t := &TupleType{Span: p.here()}
	for more := p.accept("("); more; more = p.accept(",") {
		element, name := p.readType(beforeName), ""
		if element == nil {
			return nil
		}
		if p.peek(0).Kind == Word {
			name = p.take().name()
		}
		t.Elements, t.Names = append(t.Elements, element), append(t.Names, name)
	}
	if len(t.Elements) < 2 || !p.accept(")") {
		return nil
	}
	t.Span = p.from(t.Span)
	return t
}

func (p *parser) functionPointer() Type {
	start := p.here()
	p.at += 2
	if p.peek(0).Kind == Word { // the calling convention
		if p.take(); p.is("[") {
			p.skipGroup()
		}
	}
	for more := p.accept("<"); more; more = p.accept(",") {
		if p.passing(); p.readType(beforeName) == nil {
			return nil
		}
	}
	if !p.accept(">") {
		return nil
	}
	return &PointerType{Span: p.from(start)}
}
