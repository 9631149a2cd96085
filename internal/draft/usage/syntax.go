package usage

import "strings"

// file is what one source file declares and mentions.
type file struct {
	path     string
	lines    []string
	usings   []string
	types    []*typeDecl
	mentions []*node
}

type typeDecl struct {
	name, fullName string
	file           *file
	bases          []string
	members        []*symbol
	lineage        []*typeDecl // filled on demand
}

// typeName is a type as written, without its namespace.
type typeName struct {
	name string
	item string // the element of an array, or the last type argument
}

// symbol is a field, property, method, parameter or local.
type symbol struct {
	name     string
	typ      typeName
	owner    *typeDecl // nil for a parameter or local
	file     *file
	constant bool
	callable bool
	initial  *node // for the variable of a foreach, one item of the list

	params   []*symbol
	locals   map[string]*symbol // parameters too
	results  []*node
	mentions []*node
}

type nodeKind uint8

const (
	otherNode  nodeKind = iota
	numberNode          // text
	nameNode            // text, with any type argument in typ
	memberNode          // parts[0].text
	callNode            // parts[0](parts[1:]...)
	newNode             // new typ(parts...)
	indexNode           // parts[0][...]
	castNode            // (typ)parts[0]
	binaryNode          // parts[0] text parts[1]
	assignNode          // likewise
	choiceNode          // parts[0] ? parts[1] : parts[2]
	returnNode          // return parts[0]
)

// node is a part of an expression.
type node struct {
	kind   nodeKind
	text   string
	typ    typeName
	parts  []*node
	parent *node
	within *symbol // the member whose code holds it
	line   int
}

func (n *node) source() Line {
	f := n.within.file
	return Line{File: f.path, Number: n.line, Text: strings.TrimSpace(f.lines[n.line-1])}
}

// isTarget reports whether n is what an assignment writes.
func (n *node) isTarget() bool {
	return n.parent != nil && n.parent.kind == assignNode && n.parent.parts[0] == n
}

// isCalled reports whether n names the method of a call.
func (n *node) isCalled() bool {
	return n.parent != nil && n.parent.kind == callNode && n.parent.parts[0] == n
}

// sibling returns the other operand of the binary operation that holds n.
func (n *node) sibling() *node {
	if n.parent.parts[0] == n {
		return n.parent.parts[1]
	}
	return n.parent.parts[0]
}

// contains reports whether n or any part of it passes the test.
func (n *node) contains(test func(*node) bool) bool {
	for pending := []*node{n}; len(pending) > 0; pending = pending[1:] {
		if test(pending[0]) {
			return true
		}
		pending = append(pending, pending[0].parts...)
	}
	return false
}

func (s *symbol) raycasts() []Line {
	var lines []Line
	for _, n := range s.mentions {
		switch strings.TrimSuffix(strings.TrimSuffix(n.text, "All"), "NonAlloc") {
		case "Raycast", "Linecast", "SphereCast":
			if n.isCalled() {
				lines = append(lines, n.source())
			}
		}
	}
	return lines
}
