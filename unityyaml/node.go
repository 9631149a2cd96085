package unityyaml

import "iter"

// Kind says what a Node is.
type Kind uint8

// The kinds of node.
const (
	Absent Kind = iota // what Get returns for a missing key
	Scalar
	Mapping
	Sequence
)

// Node is a scalar, mapping or sequence. The zero Node is Absent, and every
// method can be called on it, so look-ups chain.
type Node struct {
	tree  *tree
	index uint32
}

// tree holds all of a file's nodes in one pointer-free slice, parents first,
// which costs the garbage collector nothing to scan.
type tree struct {
	text    string
	decoded string // text that differs from its source: folded, escaped or unquoted
	nodes   []node
}

type node struct {
	key span
	// body is a scalar's text. For a container, start is the index after its
	// last descendant and length is its number of children.
	body span
	line uint32
}

// span locates text. A file is at most 1 GiB, which leaves the top bits free
// to mark decoded text in start, and the node's kind in the body's length.
type span struct{ start, length uint32 }

const (
	inDecoded    = 1 << 31
	isContainer  = 1 << 31
	isSequence   = 1 << 30
	childrenMask = isSequence - 1
)

func (t *tree) textOf(s span) string {
	if s.start&inDecoded != 0 {
		return t.decoded[s.start&^inDecoded:][:s.length]
	}
	return t.text[s.start : s.start+s.length]
}

// after returns the index of the node that follows i and its descendants.
func (t *tree) after(i uint32) uint32 {
	if body := t.nodes[i].body; body.length&isContainer != 0 {
		return body.start
	}
	return i + 1
}

// Kind says what n is.
func (n Node) Kind() Kind {
	if n.tree == nil {
		return Absent
	}
	switch length := n.tree.nodes[n.index].body.length; {
	case length&isContainer == 0:
		return Scalar
	case length&isSequence == 0:
		return Mapping
	default:
		return Sequence
	}
}

// Line returns the line of n's key, or the line on which a list item starts.
func (n Node) Line() int {
	if n.tree == nil {
		return 0
	}
	return int(n.tree.nodes[n.index].line)
}

// Key returns the key under which n stands in its mapping.
func (n Node) Key() string {
	if n.tree == nil {
		return ""
	}
	return n.tree.textOf(n.tree.nodes[n.index].key)
}

// Text returns a scalar's text, unquoted and unfolded, or "" for any other node.
func (n Node) Text() string {
	if n.Kind() != Scalar {
		return ""
	}
	return n.tree.textOf(n.tree.nodes[n.index].body)
}

// Len returns the number of children of a mapping or sequence.
func (n Node) Len() int {
	if n.Kind() <= Scalar {
		return 0
	}
	return int(n.tree.nodes[n.index].body.length & childrenMask)
}

// Children iterates over a mapping's values or a sequence's items, in file
// order. A repeated key appears each time.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		if n.tree == nil {
			return
		}
		for i, end := n.index+1, n.tree.after(n.index); i < end; i = n.tree.after(i) {
			if !yield(Node{n.tree, i}) {
				return
			}
		}
	}
}

// Get returns the first value of a mapping with the given key.
func (n Node) Get(key string) Node {
	if n.Kind() != Mapping {
		return Node{}
	}
	t := n.tree
	for i, end := n.index+1, t.after(n.index); i < end; i = t.after(i) {
		if s := t.nodes[i].key; int(s.length) == len(key) && t.textOf(s) == key {
			return Node{t, i}
		}
	}
	return Node{}
}
