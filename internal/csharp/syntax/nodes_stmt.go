package syntax

// Stmt is a statement. The empty statement, and unsafe { }, are blocks.
type Stmt interface {
	Node
	isStmt()
}

type stmtNode struct{}

func (stmtNode) isStmt() {}

// Block is { Stmts }.
type Block struct {
	Span
	stmtNode
	Stmts []Stmt
}

// ExprStmt is X;.
type ExprStmt struct {
	Span
	stmtNode
	X Expr
}

// LocalDecl declares local variables or constants.
type LocalDecl struct {
	Span
	stmtNode
	Type              Type
	Const, Ref, Using bool
	Vars              []*Variable
}

// Variable is one name of a LocalDecl.
type Variable struct {
	Span
	Name string
	Init Expr // may be nil
}

// LocalFunc declares a local function. An expression body is given as a block.
type LocalFunc struct {
	Span
	stmtNode
	Name       string
	Modifiers  Modifiers
	Result     Type
	TypeParams []*TypeParam
	Params     []*Param
	Body       *Block // nil if it is extern
	Iterator   bool   // it has a yield of its own
}

// If is if (Cond) Then else Else.
type If struct {
	Span
	stmtNode
	Cond       Expr
	Then, Else Stmt // Else may be nil
}

// While is while (Cond) Body, or do Body while (Cond).
type While struct {
	Span
	stmtNode
	Cond Expr
	Body Stmt
	Do   bool
}

// For is for (Init; Cond; Post) Body.
type For struct {
	Span
	stmtNode
	Init []Stmt // one LocalDecl, or ExprStmts
	Cond Expr   // may be nil
	Post []Expr
	Body Stmt
}

// Foreach is foreach (Target in In) Body.
type Foreach struct {
	Span
	stmtNode
	Target Expr // a *DeclExpr, or a *Tuple to deconstruct into
	Ref    bool
	In     Expr
	Body   Stmt
}

// Switch is the switch statement.
type Switch struct {
	Span
	stmtNode
	X        Expr
	Sections []*Section
}

// Section is the labels of a switch that share statements.
type Section struct {
	Span
	Labels []*Case
	Stmts  []Stmt
}

// Case is case Pattern when When:, or without a Pattern default:.
type Case struct {
	Span
	Pattern Pattern
	When    Expr // may be nil
}

// JumpKind is the keyword of a Jump.
type JumpKind uint8

// The kinds of jump.
const (
	Break JumpKind = iota
	Continue
	Return // X may be nil
	YieldReturn
	YieldBreak
	Goto // to Label
	GotoCase
	GotoDefault
)

// Jump is a statement that passes control elsewhere. A throw is an ExprStmt of a Throw.
type Jump struct {
	Span
	stmtNode
	Kind  JumpKind
	X     Expr
	Label string
}

// Labeled is Label: Stmt.
type Labeled struct {
	Span
	stmtNode
	Label string
	Stmt  Stmt
}

// Try is try Body, Catches, finally Finally.
type Try struct {
	Span
	stmtNode
	Body    *Block
	Catches []*Catch
	Finally *Block // may be nil
}

// Catch is catch (Type Name) when (When) Body. All but Body may be missing.
type Catch struct {
	Span
	Type Type
	Name string
	When Expr
	Body *Block
}

// Guarded is Keyword (Resource) Body, for using, lock and fixed.
type Guarded struct {
	Span
	stmtNode
	Keyword  string
	Resource Stmt // a LocalDecl or an ExprStmt
	Body     Stmt
}

// CheckedBlock is checked { } or unchecked { }.
type CheckedBlock struct {
	Span
	stmtNode
	Checked bool
	Body    *Block
}
