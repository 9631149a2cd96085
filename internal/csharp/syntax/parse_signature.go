package syntax

import "slices"

// parameters reads a list in the given brackets. The result is never nil.
func (p *parser) parameters(opening, closing string) []*Param {
	params := []*Param{}
	p.expect(opening)
	p.list(closing, func() { params = append(params, p.parameter(false)) })
	return params
}

func (p *parser) parameter(ofLambda bool) *Param {
	param := &Param{Span: p.here(), Attributes: p.attributes()}
	for more := true; more; {
		switch passing := p.passing(); {
		case passing != ByValue:
			param.Passing = passing
		case p.accept("this"):
			param.This = true
		case p.accept("params"):
			param.Params = true
		default:
			more = p.is("scoped") && p.text(2) != "," && p.text(2) != ")" && p.peek(1).Kind != Mark && p.accept("scoped")
		}
	}
	if !ofLambda || p.text(1) != "," && p.text(1) != ")" {
		param.Type = p.typ()
	}
	param.Name = p.identifier()
	if p.accept("=") {
		param.Default = p.lazyInitializer()
	}
	param.Span = p.from(param.Span)
	return param
}

func (p *parser) passing() Passing {
	switch {
	case p.accept("ref"):
		if p.accept("readonly") {
			return ByIn
		}
		return ByRef
	case p.accept("out"):
		return ByOut
	case p.accept("in"):
		return ByIn
	}
	return ByValue
}

func (p *parser) typeParameters() (params []*TypeParam) {
	if p.accept("<") {
		p.list(">", func() {
			p.attributes()
			params = append(params, &TypeParam{In: p.accept("in"), Out: p.accept("out"), Span: p.here(), Name: p.identifier()})
		})
	}
	return params
}

// constraints reads where clauses into the parameters that they name.
func (p *parser) constraints(params []*TypeParam) {
	for p.accept("where") {
		i := slices.IndexFunc(params, func(t *TypeParam) bool { return t.Name == p.peek(0).name() })
		p.require(i >= 0)
		p.take()
		p.expect(":")
		for param, more := params[i], true; more; more = p.accept(",") {
			switch {
			case p.accept("class"):
				param.Class = true
				p.accept("?")
			case p.accept("struct") || p.accept("unmanaged"):
				param.Struct = true
			case p.accept("new"):
				param.New = true
				p.expect("(")
				p.expect(")")
			case p.accept("notnull") || p.accept("default"):
			default:
				param.Constraints = append(param.Constraints, p.typ())
			}
		}
	}
}
