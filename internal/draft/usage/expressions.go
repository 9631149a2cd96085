package usage

import (
	"strings"

	"github.com/unity2data/unity2data/internal/draft/words"
)

const (
	// passedWords are the keywords that change nothing about what follows them.
	passedWords words.Set = "if else while do for foreach switch case default try catch finally using lock yield break continue throw await goto const ref out in when"
	assignments words.Set = "= += -= *= /= %= |= &="
)

// statements reads whatever is left inside the current brackets.
func (p *parser) statements() {
	for p.at < p.end {
		start := p.at
		switch t := p.peek(0); {
		case t.Text == "get" && p.peek(1).Text == "=>":
			p.at += 2
			p.result()
		case p.accept("return"):
			p.result()
		case t.Word && passedWords.Has(t.Text):
			if p.at++; p.sees("(") {
				p.inside(p.statements)
			}
		case t.Text == "{":
			p.inside(p.statements)
		case !p.local():
			p.expression()
		}
		p.at = max(p.at, start+1)
	}
}

func (p *parser) result() {
	n := p.expression()
	p.member.results = append(p.member.results, n)
	p.node(returnNode, "", n)
}

// local reads the declaration of a variable, if one starts here.
func (p *parser) local() bool {
	start := p.at
	typ, ok := p.typeName()
	name, next := p.peek(0), p.peek(1).Text
	if !ok || typ.name == "new" || !name.Word || next != "" && !words.Set("= ; , in").Has(next) {
		p.at = start
		return false
	}
	local := &symbol{name: name.Text, typ: typ}
	if p.member.locals[name.Text] == nil {
		p.member.locals[name.Text] = local
	}
	if next == "in" {
		p.at += 2
		local.initial = p.node(indexNode, "", p.expression())
	} else if n := p.expression(); n.kind == assignNode {
		local.initial = n.parts[1]
	}
	return true
}

func (p *parser) node(kind nodeKind, text string, parts ...*node) *node {
	n := &node{kind: kind, text: text, parts: parts, within: p.member, line: p.tokens[max(min(p.at, len(p.tokens))-1, 0)].Line}
	for _, part := range parts {
		part.parent = n
	}
	if kind == nameNode || kind == memberNode {
		p.file.mentions, p.member.mentions = append(p.file.mentions, n), append(p.member.mentions, n)
	} else if len(parts) > 0 {
		n.line = parts[0].line
	}
	return n
}

func (p *parser) expression() *node {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxDepth {
		return p.node(otherNode, "")
	}
	n := p.binary(1)
	if operator := p.peek(0).Text; assignments.Has(operator) {
		p.at++
		return p.node(assignNode, operator, n, p.expression())
	}
	if p.accept("?") {
		yes := p.expression()
		p.accept(":")
		return p.node(choiceNode, "", n, yes, p.expression())
	}
	return n
}

func precedence(operator string) int {
	switch operator {
	case "??", "||", "&&", "|", "&", "^":
		return 1
	case "==", "!=", "<", ">", "<=", ">=", "is", "as":
		return 2
	case "+", "-":
		return 3
	case "*", "/", "%":
		return 4
	}
	return 0
}

func (p *parser) binary(least int) *node {
	n := p.postfix(p.operand())
	for operator := p.peek(0).Text; precedence(operator) >= least; operator = p.peek(0).Text {
		switch p.at++; operator {
		case "as":
			n = p.node(castNode, "", n)
			n.typ, _ = p.typeName()
		case "is":
			p.pattern()
		default:
			n = p.node(binaryNode, operator, n, p.binary(precedence(operator)+1))
		}
	}
	return n
}

func (p *parser) pattern() {
	p.accept("not")
	if name := p.dottedName(); name != "" && p.peek(0).Word {
		p.member.locals[p.peek(0).Text] = &symbol{name: p.peek(0).Text, typ: typeName{name: name}}
		p.at++
	}
}

func (p *parser) operand() *node {
	for p.sees("-", "+", "!", "~", "++", "--", "await") {
		p.at++
	}
	switch t := p.peek(0); {
	case t.Text == "(":
		return p.bracketed()
	case p.accept("new"):
		return p.creation()
	case t.Word:
		return p.name(nameNode)
	case p.sees("", ";", ",", ":", "{", "}", "[", "]", "=", "=>"):
		return p.node(otherNode, "")
	}
	text := p.peek(0).Text
	p.at++
	if strings.IndexByte("0123456789.", text[0]) >= 0 {
		return p.node(numberNode, text)
	}
	return p.node(otherNode, "")
}

func (p *parser) name(kind nodeKind, receiver ...*node) *node {
	p.at++
	n := p.node(kind, p.tokens[p.at-1].Text, receiver...)
	start := p.at
	if argument, ok := p.typeArguments(); ok && p.sees("(", ".") {
		n.typ.name = argument
	} else {
		p.at = start
	}
	return n
}

// bracketed reads a cast, or an expression in brackets.
func (p *parser) bracketed() *node {
	start := p.at
	p.at++
	typ, isType := p.typeName()
	if next := p.peek(1); isType && p.sees(")") && p.depth < maxDepth && startsOperand(next.Text, next.Word) {
		p.at++
		p.depth++
		n := p.node(castNode, "", p.postfix(p.operand()))
		p.depth--
		n.typ = typ
		return n
	}
	p.at = start
	if items := p.arguments(); len(items) == 1 {
		return items[0]
	}
	return p.node(otherNode, "")
}

func startsOperand(text string, isWord bool) bool {
	return isWord && precedence(text) == 0 || text == "(" || text != "" && text[0] >= '0' && text[0] <= '9'
}

func (p *parser) creation() *node {
	typ, _ := p.typeName()
	var arguments []*node
	if p.sees("(", "[") {
		arguments = p.arguments()
	}
	n := p.node(newNode, typ.name, arguments...)
	n.typ = typ
	if p.sees("{") {
		p.inside(func() { p.initializers(typ) })
	}
	return n
}

// initializers reads `Member = value` as an assignment to a member of the new object.
func (p *parser) initializers(typ typeName) {
	for p.at < p.end {
		if p.peek(0).Word && p.peek(1).Text == "=" {
			object := p.node(newNode, "")
			object.typ = typ
			target := p.name(memberNode, object)
			p.at++
			p.node(assignNode, "=", target, p.expression())
		}
		p.skipTo(",")
		p.skip()
	}
}

func (p *parser) postfix(n *node) *node {
	for {
		switch {
		case p.sees(".", "?.") && p.peek(1).Word:
			p.at++
			n = p.name(memberNode, n)
		case p.sees("("):
			n = p.node(callNode, "", append([]*node{n}, p.arguments()...)...)
		case p.sees("["):
			p.arguments()
			n = p.node(indexNode, "", n)
		case p.sees("++", "--"):
			p.at++
		default:
			return n
		}
	}
}

// arguments reads the list in the brackets that open here. From a lambda or a
// named argument on, the rest is read as statements, and so has no position.
func (p *parser) arguments() (items []*node) {
	p.inside(func() {
		for more := p.at < p.end; more && p.peek(1).Text != ":"; more = p.accept(",") {
			if (p.accept("out") || p.accept("ref")) && p.local() {
				items = append(items, p.node(otherNode, ""))
				continue
			}
			items = append(items, p.expression())
		}
		p.statements()
	})
	return items
}
