package csharp

import (
	"slices"
	"strings"
)

// memberReader returns a function that reads the next member of t.
func (p *parser) memberReader(t *typeDecl) func() bool {
	if t.kind != enumDecl {
		return func() bool { return p.member(t) }
	}
	initializer, step := "0", 0
	return func() bool {
		head, ok := p.heading()
		if !ok || !p.isWord(0) {
			initializer = ""
			return false
		}
		name := p.take()
		if p.accept("=") {
			initializer, _ = p.expressionText()
			step = 0
		}
		if !p.accept(",") && !p.is("}") {
			initializer = "" // counting cannot go on from a member that was lost
			return false
		}
		head.modifiers = modConst | modStatic | modReadonly
		p.addField(t, name, &fieldDecl{heading: head, initializer: initializer, step: step})
		step++
		return true
	}
}

func (p *parser) addField(t *typeDecl, name token, f *fieldDecl) {
	f.name, f.line, f.offset = name.name(), p.lineAt(name.offset), name.offset
	f.doc, f.owner, f.readings = strings.Clone(f.doc), t, 1
	t.fields = append(t.fields, f)
}

func (p *parser) expressionText() (string, bool) {
	start := p.at
	ok := p.skipExpression()
	return p.textFrom(start), ok && p.at > start
}

func (p *parser) member(t *typeDecl) bool {
	head, ok := p.heading()
	switch {
	case !ok:
		return false
	case p.startsType():
		return p.typeDecl(head, t.scope, &t.nested)
	case p.is("~") || p.is("operator") || p.is("void") && p.peek(1).text != "*":
		return p.skipMethod()
	case p.isWord(0) && p.peek(1).text == "(":
		return strings.TrimPrefix(p.peek(0).text, "@") == t.name && p.constructor(t, head)
	}
	typ := p.typeRef()
	if typ == nil || !p.isWord(0) {
		return false
	}
	if p.is("operator") || p.is("this") {
		return p.skipMethod()
	}
	switch p.peek(1).text {
	case "(", "<", ".", "::": // the last two start an explicit interface member
		return p.skipMethod()
	case "{", "=>":
		return p.property(t, head, typ)
	}
	return p.fields(t, head, typ)
}

// skipMethod passes the rest of a member that holds no data.
func (p *parser) skipMethod() bool {
	for !p.accept(";") {
		switch {
		case p.is("{"):
			if p.skipBlock(); !p.is("=") {
				return true
			}
		case p.accept("=>"):
			return p.skipToSemicolon()
		case p.startsDeclaration() && !p.is("[") || !p.skipGroup():
			return false
		}
	}
	return true
}

func (p *parser) skipToSemicolon() bool {
	for p.skipExpression() {
		if !p.accept(",") { // as in a query's orderby
			return p.accept(";")
		}
	}
	return false
}

func (p *parser) fields(t *typeDecl, head heading, typ *typeRef) bool {
	for p.isWord(0) {
		name, f, ok := p.take(), &fieldDecl{heading: head, typ: typ}, true
		if p.is("[") { // a fixed buffer, which Unity stores like an array of that length
			start := p.at
			ok = p.skipGroup()
			f.typ, f.initializer = &typeRef{element: typ, wrap: arrayOf}, "new "+typ.String()+p.textFrom(start)
		}
		if ok && p.accept("=") {
			f.initializer, ok = p.expressionText()
		}
		if !ok || !p.is(",") && !p.is(";") {
			return false
		}
		if !head.modifiers.has(modEvent) {
			p.addField(t, name, f)
		}
		if p.take().text == ";" {
			return true
		}
	}
	return false
}

// property keeps an auto-property as the field behind it, and a static getter
// such as Max => 5 as a constant.
func (p *parser) property(t *typeDecl, head heading, typ *typeRef) bool {
	name := p.take()
	f := &fieldDecl{heading: head, typ: typ, property: true}
	f.attributes = slices.DeleteFunc(f.attributes, func(a attribute) bool { return !a.onField })
	keep, hasValue := head.modifiers.has(modStatic), p.accept("=>")
	if hasValue {
		f.modifiers |= modReadonly
	} else {
		automatic, settable := p.accessorsAhead()
		if keep = automatic || len(f.attributes) > 0; !settable {
			f.modifiers |= modReadonly
		}
		p.skipBlock()
		hasValue = p.accept("=")
	}
	if start := p.at; hasValue {
		if !p.skipToSemicolon() {
			return false
		}
		if keep {
			f.initializer = strings.TrimRight(p.textFrom(start), " ;")
		}
	}
	if keep && !head.modifiers.has(modEvent|modAbstract) {
		p.addField(t, name, f)
	}
	return true
}

// accessorsAhead looks into the accessor block that starts here.
func (p *parser) accessorsAhead() (automatic, settable bool) {
	for n := 1; ; n++ {
		switch p.peek(n).text {
		case "set":
			settable = true
		case "}":
			return true, settable
		case "get", "init", ";", "private", "protected", "internal", "readonly":
		default:
			return false, true
		}
	}
}

func (p *parser) constructor(t *typeDecl, head heading) bool {
	c := &constructorDecl{static: head.modifiers.has(modStatic), line: p.lineAt(p.take().offset), owner: t, readings: 1}
	if !p.parameters(c) {
		return false
	}
	if p.accept(":") {
		start := p.at
		if p.take(); !p.is("(") || !p.skipGroup() {
			return false
		}
		c.chain = p.textFrom(start)
	}
	switch start := p.at + 1; {
	case p.is("{") && p.skipGroup():
		c.body = strings.TrimSuffix(p.textFrom(start), "}")
	case p.accept("=>") && p.skipToSemicolon():
		c.body = p.textFrom(start)
	case p.accept(";"):
		c.body = externalBody
	default:
		return false
	}
	t.constructors = append(t.constructors, c)
	return true
}

// externalBody stands for a constructor's body that is elsewhere, and may do anything.
const externalBody = "this.External();"

func (p *parser) parameters(c *constructorDecl) bool {
	p.take()
	for !p.accept(")") {
		for p.is("[") && p.skipGroup() || p.accept("ref") || p.accept("out") || p.accept("in") ||
			p.accept("params") || p.accept("scoped") || p.accept("readonly") {
			continue
		}
		param := parameter{typ: p.typeRef()}
		if param.typ == nil || !p.isWord(0) {
			return false
		}
		param.name = p.take().name()
		if p.accept("=") {
			param.fallback, _ = p.expressionText()
		}
		c.params = append(c.params, param)
		if !p.accept(",") && !p.is(")") {
			return false
		}
	}
	return true
}
