package syntax

// Pattern is what follows is or case, or starts an arm of a switch. Parentheses leave no node.
type Pattern interface {
	Node
	isPattern()
}

type patternNode struct{}

func (patternNode) isPattern() {}

// ConstantPattern is a value, or a comparison with one. A bare name such as A.B may be a
// constant or a type, which only lookup can tell: then Type is set as well as X.
type ConstantPattern struct {
	Span
	patternNode
	Op   string // empty, or one of < <= > >=
	X    Expr
	Type Type
}

// VarPattern is var Name, or the discard, whose Name is _. var (a, b) is given as (var a, var b).
type VarPattern struct {
	Span
	patternNode
	Name string
}

// TypePattern is Type (Positional) { Properties } Name, of which any part may be missing.
// It never matches null.
type TypePattern struct {
	Span
	patternNode
	Type         Type
	Deconstructs bool // it has the parentheses
	Positional   []*Subpattern
	Properties   []*Subpattern // { A.B: p } is given as { A: { B: p } }
	Name         string
}

// Subpattern is Name: Pattern. A positional one needs no Name.
type Subpattern struct {
	Span
	Name    string
	Pattern Pattern
}

// NotPattern is not X.
type NotPattern struct {
	Span
	patternNode
	X Pattern
}

// BinaryPattern is X and Y, or X or Y.
type BinaryPattern struct {
	Span
	patternNode
	Or   bool
	X, Y Pattern
}
