package syntax

// Expr is an expression. A query is given as the method calls that the language
// defines it to be, with made-up names that start with '<'.
type Expr interface {
	Node
	isExpr()
}

type exprNode struct{}

func (exprNode) isExpr() {}

// LiteralKind is the type of a literal, which for integers follows from its size and suffix.
type LiteralKind uint8

// The kinds of literal.
const (
	NullLiteral LiteralKind = iota
	BoolLiteral
	CharLiteral
	IntLiteral
	UintLiteral
	LongLiteral
	UlongLiteral
	FloatLiteral
	DoubleLiteral
	DecimalLiteral
	StringLiteral
)

// Literal is a constant as written. Only -2147483648 and -9223372036854775808 include their sign.
type Literal struct {
	Span
	exprNode
	Kind  LiteralKind
	Int   int64   // a bool as 0 or 1, a char, an integer, or the bits of a ulong
	Float float64 // a float, already rounded; a double; the nearest to a decimal
	Text  string  // a string's value, or a decimal's digits
}

// Interpolated is $"...".
type Interpolated struct {
	Span
	exprNode
	Parts []*Interpolation
}

// Interpolation is Text, or if X is set {X,Alignment:Text}.
type Interpolation struct {
	Span
	Text         string
	X, Alignment Expr
}

// Name is an identifier, without its @. The discard _ and nameof are names too.
type Name struct {
	Span
	exprNode
	Alias    string // what stands before ::
	Name     string
	TypeArgs []Type
}

// TypeExpr is a keyword type before a dot, as in int.MaxValue.
type TypeExpr struct {
	Span
	exprNode
	Type Type
}

// This is this, or base.
type This struct {
	Span
	exprNode
	Base bool
}

// Paren is (X).
type Paren struct {
	Span
	exprNode
	X Expr
}

// Selector is X.Name<TypeArgs>. p->Name is given as (*p).Name.
type Selector struct {
	Span
	exprNode
	X        Expr
	Name     string
	TypeArgs []Type
}

// Call is Func(Args).
type Call struct {
	Span
	exprNode
	Func Expr
	Args []*Argument
}

// Index is X[Args].
type Index struct {
	Span
	exprNode
	X    Expr
	Args []*Argument
}

// Argument is Name: ref X, in a call or a tuple. In an attribute, Name = X is an Assign.
type Argument struct {
	Span
	Name    string
	Passing Passing
	X       Expr
}

// NullConditional is X?.rest or X?[rest]. Then is the whole rest of the chain,
// with a *Receiver at its far left.
type NullConditional struct {
	Span
	exprNode
	X, Then Expr
}

// Receiver stands for the value that the nearest NullConditional found not to be null.
type Receiver struct {
	Span
	exprNode
}

// Unary has one of the operators + - ! ~ ++ -- ^ & * await ref. The postfix ! is left out of the tree.
type Unary struct {
	Span
	exprNode
	Op      string
	X       Expr
	Postfix bool
}

// Binary has one of the operators * / % + - << >> >>> < > <= >= == != & ^ | && || ??.
type Binary struct {
	Span
	exprNode
	Op   string
	X, Y Expr
}

// Assign is Target = Value, or Target Op= Value.
type Assign struct {
	Span
	exprNode
	Op            string // that of a Binary; empty for a plain assignment
	Target, Value Expr
}

// Conditional is Cond ? Then : Else.
type Conditional struct {
	Span
	exprNode
	Cond, Then, Else Expr
}

// Range is From..To, either of which may be nil.
type Range struct {
	Span
	exprNode
	From, To Expr
}

// Cast is (Type)X, or X as Type.
type Cast struct {
	Span
	exprNode
	Type Type
	X    Expr
	As   bool
}

// Is is X is Pattern.
type Is struct {
	Span
	exprNode
	X       Expr
	Pattern Pattern
}

// SwitchExpr is X switch { Arms }.
type SwitchExpr struct {
	Span
	exprNode
	X    Expr
	Arms []*Arm
}

// Arm is Pattern when When => Value.
type Arm struct {
	Span
	Pattern     Pattern
	When, Value Expr // When may be nil
}

// TypeOperator is typeof(Type), sizeof(Type), default(Type), or default with no Type.
type TypeOperator struct {
	Span
	exprNode
	Keyword string
	Type    Type
}

// CheckedExpr is checked(X) or unchecked(X).
type CheckedExpr struct {
	Span
	exprNode
	Checked bool
	X       Expr
}

// Throw is throw X. X is nil in a rethrow.
type Throw struct {
	Span
	exprNode
	X Expr
}

// Lambda is a lambda or an anonymous method. Its body is either X or Block.
type Lambda struct {
	Span
	exprNode
	Params    []*Param
	AnyParams bool // delegate { }, which fits any parameters
	Async     bool
	X         Expr
	Block     *Block
}

// Tuple is (a, name: b), as a value or as the target of a deconstruction.
// var (a, b) is given as (var a, var b).
type Tuple struct {
	Span
	exprNode
	Elements []*Argument
}

// DeclExpr declares a variable after out, in a deconstruction or in a foreach. Name may be _.
type DeclExpr struct {
	Span
	exprNode
	Type Type
	Name string
}

// Undecided is a bool that depends on an #if symbol which only Unity knows. A body
// that mentions one is given as if (Undecided) { one reading } else { the other }.
type Undecided struct {
	Span
	exprNode
	Symbol string
}
