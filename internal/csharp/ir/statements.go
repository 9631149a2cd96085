package ir

import "github.com/unity2data/unity2data/internal/csharp/types"

// Statements.
type (
	// Block runs statements in order. Locals are those declared in it, out and pattern variables too:
	// each entry gives the captured ones a new variable. A loop's body is a Block.
	Block struct {
		At
		Locals []*Local
		Stmts  []Stmt
	}
	// Do evaluates an expression. A declaration with a value is Do of an Assign.
	Do struct {
		At
		X Expr
	}
	// If has a nil Else where there is none.
	If struct {
		At
		Cond       Expr
		Then, Else Stmt
	}
	// Loop is while, do and for, whose initializers stand before it in a Block.
	Loop struct {
		At
		Cond      Expr // nil for for(;;) and while (true)
		Step      []Expr
		Body      Stmt
		BodyFirst bool
	}
	// ForEach runs Body for each item. Item is a temporary, which Body's first statement converts or deconstructs into the declared variables.
	ForEach struct {
		At
		Collection Expr
		Item       *Local
		Cursor     *Local // a temporary that holds the enumerator, or the array or string
		Position   *Local // a temporary int, for an array or string
		// These are nil for an array or a string, and for a collection with no source. Dispose may be nil anyway.
		GetEnumerator, MoveNext, Current, Dispose *types.Method
		Body                                      Stmt
	}
	// Switch runs the first section whose condition holds, else the default one. Its subject was put in a temporary before it.
	Switch struct {
		At
		Sections []*Section
	}
	// Break leaves the innermost Loop, ForEach or Switch.
	Break struct{ At }
	// Continue starts the next turn of the innermost Loop or ForEach.
	Continue struct{ At }
	// Label is a place in a Block. goto case aims at one at the start of a section's Body.
	Label struct {
		At
		Name string
	}
	// Goto jumps to a Label of an enclosing Block or Switch.
	Goto struct {
		At
		To *Label
	}
	// Return is also yield break.
	Return struct {
		At
		Value Expr // or nil
	}
	// Yield is yield return.
	Yield struct {
		At
		Value Expr
	}
	// Try has a nil Finally where there is none.
	Try struct {
		At
		Body    *Block
		Catches []*Catch
		Finally *Block
	}
)

// Section is one arm of a Switch.
type Section struct {
	Cond    Expr // any of its labels matches; nil if its only label is default
	Default bool
	Body    *Block
}

// Catch is a clause of a Try.
type Catch struct {
	Type   *types.Type // nil for any
	Local  *Local      // never nil: `throw;` is a Throw of it
	Filter Expr        // or nil
	Body   *Block
}
