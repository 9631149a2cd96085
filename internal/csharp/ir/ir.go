// Package ir is the typed tree of a method's body: every name, overload and
// conversion is resolved, and most of C#'s sugar is gone. Package bind builds
// it, interp runs it, and flow reads facts from it. A tree never changes.
//
// What the binder lowers:
//   - patterns and switch labels, to Is, Binary, Call and Sequence
//   - switch expressions, ?., ?? and ??=, to Sequence and Conditional over temporary locals
//   - lifted operators on nullables, to tests of IsNull around the plain operator
//   - object and collection initializers, `with`, tuples, deconstruction and anonymous objects, to New, Sequence and Assign
//   - user-defined operators and conversions, string + and ==, and enum-to-text, to Call; interpolation to Text
//   - using, to Try with a Finally; lock, checked, unchecked and fixed, to their bodies; while and do, to Loop
//   - omitted, named and params arguments, to one argument per parameter in declared order
//   - operands, to one promoted type by Convert; an enum takes part as its underlying type
//   - constants, to Const where the binder knows their value, else to FieldRef, whose initializer is then run
//
// A nullable is null or its value at run time, so wrapping one needs no node
// but a Convert. Calls of Nullable<T>'s own members stay Calls.
package ir

import "github.com/unity2data/unity2data/internal/csharp/types"

// Function is the body of a method, accessor, constructor, initializer, lambda or local function.
type Function struct {
	Method *types.Method // the member that holds it; nil for a field's initializer
	Field  *types.Field  // the field whose initializer holds it, or nil
	Name   string        // of a local function
	Path   string
	Line   int
	Params []*Local
	Result *types.Type // as declared: Void, IEnumerator, Task<int>...
	Body   *Block      // an initializer is one Return
	// Locals counts those of the whole member: lambdas and local functions number
	// theirs on from the function around them, and have the same count.
	Locals   int
	Iterator bool // it yields
	Async    bool
}

// Local is a variable or a parameter.
type Local struct {
	Name     string // empty for a temporary
	Type     *types.Type
	Index    int
	ByRef    bool // a ref, out or in parameter, or a ref local: it stands for another variable
	Captured bool // a lambda or local function uses it
	Tested   Expr // of the temporary that ?. tests for null: what it holds
}

// Node is a statement or an expression.
type Node interface{ Line() int }

// Stmt is a statement.
type Stmt interface {
	Node
	stmt()
}

// Expr is an expression.
type Expr interface {
	Node
	Type() *types.Type // never nil; Missing where it cannot be told
}

// At is a statement's line in its function's file.
type At int

// Line returns the line, from 1.
func (a At) Line() int { return int(a) }
func (At) stmt()       {}

// Typed is an expression's line and static type.
type Typed struct {
	At int
	Of *types.Type
}

// Line returns the line, from 1.
func (t Typed) Line() int { return t.At }

// Type returns the static type.
func (t Typed) Type() *types.Type { return t.Of }
