package syntax

// New is new Type(Args) Init. Type is nil in new(), and Init may be.
type New struct {
	Span
	exprNode
	Type Type
	Args []*Argument
	Init *InitList
}

// NewArray is new T[Sizes] Init, or stackalloc. Type is the whole array's, and nil in new[] { }.
type NewArray struct {
	Span
	exprNode
	Type  *ArrayType
	Rank  int
	Sizes []Expr    // none, or Rank of them
	Init  *InitList // may be nil
	Stack bool
}

// NewAnonymous is new { Name = X, y.Z }. Each member has its Name, written or implied.
type NewAnonymous struct {
	Span
	exprNode
	Members []*Argument
}

// With is X with Init.
type With struct {
	Span
	exprNode
	X    Expr
	Init *InitList
}

// InitList is { Elements }: the initializer of an object, a collection or an array, also
// directly after the = of a variable. An element is a *MemberInit, an *InitList
// (a row, or the arguments of Add) or any other expression.
type InitList struct {
	Span
	exprNode
	Elements []Expr
}

// MemberInit is Name = Value or [Index] = Value in an object initializer. Value may be an *InitList.
type MemberInit struct {
	Span
	exprNode
	Name  string
	Index []*Argument
	Value Expr
}

// Collection is [a, ..b]. A spread is a Range with only To.
type Collection struct {
	Span
	exprNode
	Elements []Expr
}
