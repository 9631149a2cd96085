package usage

import (
	"slices"
	"strconv"
	"strings"
)

// maxSteps bounds how far a type or a constant is chased through other names.
const maxSteps = 12

// typeNamed returns the project's type that a name means inside another, or nil.
func (c *Code) typeNamed(name string, from *typeDecl) *typeDecl {
	candidates := c.types[name]
	if len(candidates) == 1 {
		return candidates[0]
	}
	var best *typeDecl
	bestRank := 0
	for _, t := range candidates {
		scope, rank := strings.TrimSuffix(t.fullName, name), 0
		if strings.HasPrefix(from.fullName+".", scope) {
			rank = 2 + len(scope)
		} else if slices.Contains(from.file.usings, strings.TrimSuffix(scope, ".")) {
			rank = 1
		}
		if rank > bestRank {
			best, bestRank = t, rank
		}
	}
	return best
}

// lineage returns t and then its bases and interfaces, nearest first.
func (c *Code) lineage(t *typeDecl) []*typeDecl {
	if t == nil {
		return nil
	}
	if t.lineage == nil {
		t.lineage = []*typeDecl{t}
		for i := 0; i < len(t.lineage) && i < maxDepth; i++ {
			for _, name := range t.lineage[i].bases {
				if base := c.typeNamed(name, t.lineage[i]); base != nil && !slices.Contains(t.lineage, base) {
					t.lineage = append(t.lineage, base)
				}
			}
		}
	}
	return t.lineage
}

func (c *Code) derives(t, base *typeDecl) bool { return slices.Contains(c.lineage(t), base) }

func (c *Code) member(t *typeDecl, name string) *symbol {
	for _, owner := range c.lineage(t) {
		if i := slices.IndexFunc(owner.members, func(s *symbol) bool { return s.name == name }); i >= 0 {
			return owner.members[i]
		}
	}
	return nil
}

// resolve returns what a name or member access means, and for a member the
// type that it is read from. Either may be nil.
func (c *Code) resolve(n *node, steps int) (found *symbol, receiver *typeDecl) {
	switch n.kind {
	case nameNode:
		if local := n.within.locals[n.text]; local != nil {
			return local, nil
		}
		return c.member(n.within.owner, n.text), n.within.owner
	case memberNode:
		typ := c.typeOf(n.parts[0], steps+1)
		if receiver = c.typeNamed(typ.name, n.within.owner); receiver != nil {
			return c.member(receiver, n.text), receiver
		}
		// With no type to go by, only a name that one class alone declares is safe.
		if all := c.members[n.text]; typ.name == "" && len(all) == 1 && !isEngineMember(n.text) {
			return all[0], all[0].owner
		}
	}
	return nil, nil
}

// isEngineMember reports whether Unity's own types have a member of this name.
func isEngineMember(name string) bool {
	return slices.Contains([]string{"speed", "velocity", "time", "duration", "value", "force", "position", "deltaTime"}, name)
}

func (c *Code) symbolOf(n *node) *symbol {
	found, _ := c.resolve(n, 0)
	return found
}

// typeOf returns the static type of an expression; an empty one if it is not known.
func (c *Code) typeOf(n *node, steps int) typeName {
	if steps > maxSteps {
		return typeName{}
	}
	switch n.kind {
	case numberNode:
		return typeName{name: "float"}
	case castNode, newNode:
		return n.typ
	case indexNode:
		return typeName{name: c.typeOf(n.parts[0], steps+1).item}
	case callNode:
		return c.typeOfCall(n, steps+1)
	case binaryNode:
		if left := c.typeOf(n.parts[0], steps+2); !isNumber(left) {
			return left
		}
		return c.typeOf(n.parts[1], steps+2)
	case nameNode, memberNode:
		return c.typeOfName(n, steps)
	}
	return typeName{}
}

func (c *Code) typeOfCall(n *node, steps int) typeName {
	switch callee := n.parts[0]; {
	case callee.typ.name != "" && strings.Contains(callee.text, "Components"):
		return typeName{name: "[]", item: callee.typ.name}
	case callee.typ.name != "":
		return callee.typ // GetComponent<T> and its like
	case callee.text == "Instantiate" && len(n.parts) > 1:
		return c.typeOf(n.parts[1], steps)
	default:
		return c.typeOf(callee, steps)
	}
}

func (c *Code) typeOfName(n *node, steps int) typeName {
	switch found, _ := c.resolve(n, steps); {
	case n.text == "this" || n.text == "base":
		return typeName{name: n.within.owner.name}
	case found == nil && c.types[n.text] != nil:
		return typeName{name: n.text}
	case found == nil, len(found.typ.name) == 1: // a lone letter is a type parameter
		return typeName{}
	case found.typ.name != "var":
		return found.typ
	case found.initial != nil:
		return c.typeOf(found.initial, steps+1)
	}
	return typeName{}
}

func isNumber(t typeName) bool {
	return slices.Contains([]string{"float", "double", "int", "uint", "long", "short", "byte"}, t.name)
}

// isWhole reports whether n is a literal or a variable of an integer type.
func (c *Code) isWhole(n *node) bool {
	if n.kind == numberNode {
		return !strings.ContainsAny(n.text, ".fFdDmMeE")
	}
	t := c.typeOf(n, 0)
	return (n.kind == nameNode || n.kind == memberNode) && isNumber(t) && t.name != "float" && t.name != "double"
}

// constant returns the value of a literal, or of a constant that is set to one.
func (c *Code) constant(n *node) (float64, bool) {
	for range maxSteps {
		switch n.kind {
		case numberNode:
			number, err := strconv.ParseFloat(strings.TrimRight(n.text, "fFdDmMuUlL"), 64)
			return number, err == nil
		case castNode:
			n = n.parts[0]
		default:
			found := c.symbolOf(n)
			if found == nil || !found.constant || found.initial == nil {
				return 0, false
			}
			n = found.initial
		}
	}
	return 0, false
}
