package csharp

import (
	"cmp"
	"strings"
)

// heading reads attributes and modifiers. Its doc still points into the source.
func (p *parser) heading() (head heading, ok bool) {
	for {
		t := p.peek(0)
		if head.doc == "" {
			head.doc = t.doc
		}
		if t.text == "[" {
			if !p.attributeSection(&head) {
				return head, false
			}
			continue
		}
		modifier, isModifier := p.modifier()
		if !isModifier {
			return head, true
		}
		head.modifiers |= modifier
		p.take()
	}
}

func (p *parser) modifier() (modifiers, bool) {
	switch p.peek(0).text {
	case "public":
		return modPublic, true
	case "static":
		return modStatic, true
	case "const":
		return modConst | modStatic | modReadonly, true
	case "readonly":
		return modReadonly, true
	case "abstract":
		return modAbstract, true
	case "event":
		return modEvent, true
	case "partial":
		return modPartial, true
	case "private", "protected", "internal", "sealed", "virtual", "override", "new", "extern", "unsafe",
		"volatile", "fixed", "ref", "async", "required", "file", "implicit", "explicit":
		return 0, true
	}
	return 0, false
}

func (p *parser) attributeSection(head *heading) bool {
	p.take()
	onField := false
	if p.isWord(0) && p.peek(1).text == ":" {
		onField = p.is("field")
		p.at += 2
	}
	for !p.accept("]") {
		name := p.bareType()
		if name == nil || name.element != nil {
			return false
		}
		a := attribute{name: p.attributeName(name), onField: onField}
		if start := p.at; p.is("(") {
			if !p.skipGroup() {
				return false
			}
			a.args = p.textFrom(start)
		}
		head.attributes = append(head.attributes, a)
		if !p.accept(",") && !p.is("]") {
			return false
		}
	}
	return true
}

func (p *parser) attributeName(written *typeRef) string {
	name := written.path[len(written.path)-1].name
	if len(written.path) == 1 {
		name = cmp.Or(p.aliases[name], p.aliases[name+"Attribute"], name)
	}
	return strings.TrimSuffix(name, "Attribute")
}
