package syntax

import (
	"cmp"
	"strings"
)

// heading reads the attributes and modifiers that start a declaration.
func (p *parser) heading() Decl {
	head := Decl{Span: p.here(), File: p.file}
	if p.reading != nil {
		head.readings = p.reading.tally()
	}
	for {
		head.Doc = cmp.Or(head.Doc, p.peek(0).doc)
		if p.is("[") {
			head.Attributes = append(head.Attributes, p.attributeSection()...)
			continue
		}
		modifier := p.modifier()
		if modifier == 0 {
			return head
		}
		head.Modifiers |= modifier
		p.take()
	}
}

// name gives a declaration the next token as its name.
func (p *parser) name(d *Decl) {
	d.Line, d.nameAt = p.here().Line, p.here().Start
	d.Name = p.identifier()
}

func (p *parser) modifier() Modifiers {
	switch p.text(0) {
	case "public":
		return Public
	case "private":
		return Private
	case "protected":
		return Protected
	case "internal":
		return Internal
	case "static":
		return Static
	case "const":
		return Const
	case "readonly":
		return Readonly
	case "abstract":
		return Abstract
	case "virtual":
		return Virtual
	case "override":
		return Override
	case "sealed":
		return Sealed
	case "new":
		return Hides
	case "extern":
		return Extern
	case "unsafe":
		return Unsafe
	case "volatile":
		return Volatile
	case "fixed":
		return Fixed
	case "ref":
		return Ref
	case "event":
		return Event
	}
	return p.contextualModifier()
}

func (p *parser) contextualModifier() (m Modifiers) {
	switch p.text(0) {
	case "partial":
		m = Partial
	case "async":
		m = Async
	case "required":
		m = Required
	case "file":
		m = FileLocal
	default:
		return 0
	}
	switch next := p.peek(1); {
	case next.Kind == Keyword, next.Text == "(" && m == Required:
		return m
	case next.Kind == Word:
		switch p.text(2) {
		case ";", "=", ",", "{", "=>", "(": // so the word is a type
		default:
			return m
		}
	}
	return 0
}

// attributes reads any sections in square brackets.
func (p *parser) attributes() (all Attributes) {
	for p.is("[") {
		all = append(all, p.attributeSection()...)
	}
	return all
}

func (p *parser) attributeSection() (all Attributes) {
	p.take()
	target := ""
	if p.text(1) == ":" {
		target = p.take().name()
		p.take()
	}
	p.list("]", func() {
		name := p.namedType()
		p.require(name != nil)
		a := &Attribute{Name: p.attributeName(name), Target: target}
		if p.is("(") {
			a.Args = p.lazyArguments()
		}
		a.Span = p.from(name.Span)
		all = append(all, a)
	})
	return all
}

func (p *parser) attributeName(written *NamedType) string {
	name := written.Name
	if written.Qualifier == nil && p.aliases != nil {
		name = cmp.Or(p.aliases[name], p.aliases[name+"Attribute"], name)
	}
	return strings.TrimSuffix(name, "Attribute")
}
