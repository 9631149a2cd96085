package syntax

func (p *parser) startsLambda() bool {
	n := 0
	for n < 2 && (p.text(n) == "static" || p.text(n) == "async" && p.text(n+1) != "=>") {
		n++
	}
	switch {
	case p.peek(n).Kind == Word:
		return p.text(n+1) == "=>"
	case p.text(n) == "(":
		closing := p.closingAhead(n)
		return closing > 0 && p.text(closing+1) == "=>"
	}
	return n > 0 && p.text(n) == "delegate"
}

// lambda reads a lambda or an anonymous method.
func (p *parser) lambda() *Lambda {
	f := &Lambda{Span: p.here()}
	for p.is("static") || p.is("async") && p.text(1) != "=>" {
		f.Async = p.take().Text == "async" || f.Async
	}
	anonymousMethod := p.accept("delegate")
	switch {
	case p.accept("("):
		p.list(")", func() { f.Params = append(f.Params, p.parameter(true)) })
	case anonymousMethod:
		f.AnyParams = true
	default:
		f.Params = []*Param{{Span: p.here(), Name: p.identifier()}}
	}
	if !anonymousMethod {
		p.expect("=>")
	}
	if anonymousMethod || p.is("{") {
		p.require(p.is("{"))
		f.Block = p.functionBody(true).Block
	} else {
		f.X = p.expression()
	}
	f.Span = p.from(f.Span)
	return f
}
