package usage

import (
	"slices"
	"strings"

	"github.com/unity2data/unity2data/internal/csharp"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// maxDepth bounds every recursion that the source drives.
const maxDepth = 200

const (
	modifiers words.Set = "public private protected internal static readonly const virtual override abstract sealed partial async extern unsafe volatile event new"
	typeKinds words.Set = "class struct interface record enum"
)

type parser struct {
	file    *file
	tokens  []csharp.Token
	closers []int // for each opening bracket, the position of its partner
	at, end int
	depth   int
	member  *symbol
}

func parse(path string, tokens []csharp.Token, lines []string) *file {
	p := &parser{file: &file{path: path, lines: lines}, tokens: tokens, closers: pairBrackets(tokens), end: len(tokens)}
	p.declarations("", nil)
	return p.file
}

func pairBrackets(tokens []csharp.Token) []int {
	closers := make([]int, len(tokens))
	var open []int
	for i, t := range tokens {
		switch last := len(open) - 1; t.Text {
		case "(", "[", "{":
			closers[i], open = len(tokens), append(open, i)
		case ")", "]", "}":
			if last >= 0 {
				closers[open[last]], open = i, open[:last]
			}
		}
	}
	return closers
}

func (p *parser) peek(ahead int) csharp.Token {
	if p.at+ahead < p.end {
		return p.tokens[p.at+ahead]
	}
	return csharp.Token{}
}

func (p *parser) sees(texts ...string) bool { return slices.Contains(texts, p.peek(0).Text) }

func (p *parser) accept(text string) bool {
	found := p.sees(text)
	if found {
		p.at++
	}
	return found
}

// skip passes a token, or a whole pair of brackets.
func (p *parser) skip() {
	if p.at < p.end {
		p.at = min(max(p.at, p.closers[p.at])+1, p.end)
	}
}

func (p *parser) skipTo(texts ...string) {
	for p.at < p.end && !p.sees(texts...) {
		p.skip()
	}
}

// inside has read see only what is between the brackets that open here, then passes them.
func (p *parser) inside(read func()) {
	outer, closer := p.end, min(p.closers[p.at], p.end)
	if p.depth++; p.depth < maxDepth {
		p.at, p.end = p.at+1, closer
		read()
	}
	p.depth--
	p.at, p.end = min(closer+1, outer), outer
}

func (p *parser) dottedName() string {
	var name strings.Builder
	for p.peek(0).Word {
		name.WriteString(p.peek(0).Text)
		if p.at++; !p.accept(".") {
			break
		}
		name.WriteByte('.')
	}
	return name.String()
}

// typeName reads a type if one starts here.
func (p *parser) typeName() (typeName, bool) {
	name := p.dottedName()
	t := typeName{name: name[strings.LastIndexByte(name, '.')+1:]}
	if name == "" {
		return t, false
	}
	t.item, _ = p.typeArguments()
	if p.sees("?") && p.peek(2).Text != ":" {
		p.at++
	}
	for p.sees("[") && (p.peek(1).Text == "]" || p.peek(1).Text == ",") {
		p.skip()
		t = typeName{name: "[]", item: t.name}
	}
	return t, true
}

// typeArguments passes <A, B> and returns B. It stays put at a comparison.
func (p *parser) typeArguments() (last string, found bool) {
	const longest = 64
	for i, depth := 0, 0; p.sees("<") && i < longest; i++ {
		switch t := p.peek(i); {
		case t.Text == "<":
			depth++
		case t.Text == ">":
			if depth--; depth == 0 {
				p.at += i + 1
				return last, true
			}
		case t.Word:
			last = t.Text
		case !slices.Contains([]string{",", ".", "[", "]", "?"}, t.Text):
			return "", false
		}
	}
	return "", false
}

func qualify(scope, name string) string { return strings.TrimPrefix(scope+"."+name, ".") }

func (p *parser) declarations(scope string, owner *typeDecl) {
	constant := false
	for p.at < p.end {
		switch t := p.peek(0); {
		case !t.Word:
			p.skip()
		case modifiers.Has(t.Text):
			constant = constant || t.Text == "const" || t.Text == "readonly"
			p.at++
			continue
		case p.accept("using"):
			p.file.usings = append(p.file.usings, p.dottedName())
		case p.accept("namespace"):
			if inner := qualify(scope, p.dottedName()); p.sees("{") {
				p.inside(func() { p.declarations(inner, nil) })
			} else {
				scope = inner
			}
		case typeKinds.Has(t.Text) && p.peek(1).Word:
			p.typeDecl(scope)
		case owner != nil:
			p.memberDecl(owner, constant)
		default:
			p.at++
		}
		constant = false
	}
}

func (p *parser) typeDecl(scope string) {
	isEnum, name := p.sees("enum"), p.peek(1).Text
	t := &typeDecl{name: name, fullName: qualify(scope, name), file: p.file}
	p.at += 2
	p.typeArguments()
	for p.accept(":") || p.accept(",") {
		base, _ := p.typeName()
		t.bases = append(t.bases, base.name)
	}
	if p.skipTo("{", ";"); p.sees("{") && !isEnum {
		p.file.types = append(p.file.types, t)
		p.inside(func() { p.declarations(t.fullName, t) })
	}
}

func (p *parser) memberDecl(owner *typeDecl, constant bool) {
	typ, _ := p.typeName()
	for more := true; more; more = p.accept(",") {
		name := p.dottedName() // dotted for an interface's member, and empty for a constructor
		p.member = &symbol{
			name: name[strings.LastIndexByte(name, '.')+1:], typ: typ, owner: owner, file: p.file,
			constant: constant, locals: map[string]*symbol{},
		}
		owner.members = append(owner.members, p.member)
		if p.typeArguments(); p.sees("(") {
			p.member.callable = true
			p.inside(p.parameters)
			p.skipTo("{", "=>", ";")
		}
		if p.sees("{") {
			p.inside(p.statements)
		}
		if p.accept("=>") {
			p.result()
		} else if p.accept("=") {
			p.member.initial = p.expression()
		}
	}
}

func (p *parser) parameters() {
	for p.at < p.end {
		for p.sees("[", "ref", "out", "in", "params", "this") {
			p.skip()
		}
		typ, _ := p.typeName()
		param := &symbol{name: p.peek(0).Text, typ: typ}
		p.member.params, p.member.locals[param.name] = append(p.member.params, param), param
		p.skipTo(",")
		p.skip()
	}
}
