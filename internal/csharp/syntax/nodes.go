package syntax

import "strings"

// Span places a node in its file.
type Span struct {
	Start, End int32 // byte offsets in File.Source; a declaration starts at its first attribute or modifier
	Line       int32 // of the token that identifies the node: its name or operator, or else its first
}

// Position returns the span itself, which makes a Node of whatever embeds one.
func (s Span) Position() Span { return s }

// Node is any part of the tree. All nodes are pointers, and none changes after parsing.
type Node interface{ Position() Span }

// Type is a type as written: *NamedType, *ArrayType, *NullableType, *TupleType or *PointerType.
type Type interface {
	Node
	String() string
	isType()
}

type typeNode struct{}

func (typeNode) isType() {}

// NamedType is a name such as int, var, List<T> or global::Game.Gun. In the last,
// Name is Gun and Qualifier is the rest.
type NamedType struct {
	Span
	typeNode
	Qualifier *NamedType
	Alias     string // what stands before ::, on the leftmost name
	Name      string
	Args      []Type // each is nil in typeof(Pair<,>)
	Keyword   bool   // int, string, void and their kind; var and dynamic are ordinary names
}

// ArrayType is Element[], with Rank-1 commas. int[][,] has rank 1 and elements of rank 2.
type ArrayType struct {
	Span
	typeNode
	Element Type
	Rank    int
}

// NullableType is Element?.
type NullableType struct {
	Span
	typeNode
	Element Type
}

// TupleType is (int a, float).
type TupleType struct {
	Span
	typeNode
	Elements []Type
	Names    []string // one per element, empty where there is none
}

// PointerType is Element*, or with no Element a function pointer.
type PointerType struct {
	Span
	typeNode
	Element Type
}

func (t *NamedType) String() string {
	name := t.Name
	if len(t.Args) > 0 {
		name += "<" + joinTypes(t.Args) + ">"
	}
	if t.Qualifier != nil {
		return t.Qualifier.String() + "." + name
	}
	return name
}

func (t *ArrayType) String() string {
	var ranks strings.Builder
	var element Type = t
	for array, ok := t, true; ok; array, ok = element.(*ArrayType) {
		ranks.WriteString("[" + strings.Repeat(",", array.Rank-1) + "]")
		element = array.Element
	}
	return element.String() + ranks.String()
}

func (t *NullableType) String() string { return t.Element.String() + "?" }

func (t *TupleType) String() string { return "(" + joinTypes(t.Elements) + ")" }

func (t *PointerType) String() string {
	if t.Element == nil {
		return "delegate*"
	}
	return t.Element.String() + "*"
}

func joinTypes(types []Type) string {
	names := make([]string, len(types))
	for i, t := range types {
		if t != nil {
			names[i] = t.String()
		}
	}
	return strings.Join(names, ", ")
}
