package ir

import "github.com/unity2data/unity2data/internal/csharp/types"

// Expressions. The variables among them, which can be assigned or passed by ref, are LocalRef, This in a
// struct, FieldRef, Element and Opaque; PropertyRef can be assigned.
type (
	// Const is a literal or a constant. Its type's kind says which part counts: Bits for bool (0 or 1), char, enums and integers
	// (sign-extended to 64 bits), Float for float (already rounded to 32 bits) and double, Text for string. Null has Null set.
	Const struct {
		Typed
		Bits  uint64
		Float float64
		Text  string
		Null  bool
		Field *types.Field // the const or enum member that it names, or nil; for provenance and `given`
	}
	// Default is default(T), and new T() of a struct with no such constructor.
	Default struct{ Typed }
	// LocalRef is a local or parameter.
	LocalRef struct {
		Typed
		Local *Local
	}
	// This is this or base.
	This struct{ Typed }
	// FieldRef is a field. Object is nil for a static one.
	FieldRef struct {
		Typed
		Object Expr
		Field  *types.Field
		Via    *types.Type // of a static: the type as written, which may derive from the owner
	}
	// PropertyRef is a property, or an indexer with its Args. += on an event is a Call of its adder, and inside its class an event is its backing field.
	PropertyRef struct {
		Typed
		Object   Expr
		Property *types.Property
		Args     []Expr
		Via      *types.Type
		Base     bool // written base.X, so not dispatched
	}
	// Element is an item of an array. Indices are int or long.
	Element struct {
		Typed
		Array   Expr
		Indices []Expr
	}
	// Call calls a method, or a constructor on This. Object is nil for a static or extension method. The argument of a ref or out parameter is a variable.
	Call struct {
		Typed
		Object Expr
		Method *types.Method
		Args   []Expr
		Via    *types.Type
		Base   bool
	}
	// CallLocal calls a local function, or with Function nil the delegate that Delegate gives.
	CallLocal struct {
		Typed
		Function *Function
		Delegate Expr
		Args     []Expr
	}
	// New makes a class or struct. Constructor is nil for an anonymous type and for new T(), which takes the actual type's parameterless one.
	New struct {
		Typed
		Constructor *types.Method
		Args        []Expr
	}
	// Copy is a shallow copy of a record, for `with`.
	Copy struct {
		Typed
		X Expr
	}
	// NewArray has one length per rank, and Items in row-major order or none.
	NewArray struct {
		Typed
		Lengths []Expr
		Items   []Expr
	}
	// Lambda makes a delegate of a lambda or a local function.
	Lambda struct {
		Typed
		Function *Function
	}
	// MethodRef makes a delegate of a method. For an extension method Object is its first argument.
	MethodRef struct {
		Typed
		Object Expr
		Method *types.Method
		Base   bool
	}
	// Assign stores Value, already converted to the target's type. The parts of Target are evaluated once, first.
	Assign struct {
		Typed
		Target, Value Expr
		Compound      bool // +=, ++ and their kin: Value holds one Current
		Postfix       bool // its result is the old value
		Alias         bool // Target is a ref local, and is made to stand for the variable Value
	}
	// Current is what the target of the nearest enclosing compound Assign holds.
	Current struct{ Typed }
	// Unary is Negate, Not or Complement.
	Unary struct {
		Typed
		Op      Op
		X       Expr
		Checked bool
	}
	// Binary has operands of one type, but for a shift's int count. Equal and NotEqual also compare references, and Add and Subtract combine delegates.
	Binary struct {
		Typed
		Op          Op
		Left, Right Expr
		Checked     bool
	}
	// Conditional is ?:.
	Conditional struct {
		Typed
		Cond, Then, Else Expr
	}
	// Convert is any built-in conversion to its type, implicit or a cast: numeric, enum, nullable, boxing, unboxing or reference.
	Convert struct {
		Typed
		X       Expr
		Checked bool
	}
	// Is tests that X is not null and is of type Target.
	Is struct {
		Typed
		X      Expr
		Target *types.Type
	}
	// As is X where Is holds, else null.
	As struct {
		Typed
		X Expr
	}
	// IsNull tests a reference or nullable, with no user-defined operator.
	IsNull struct {
		Typed
		X Expr
	}
	// TypeOf is typeof(Target).
	TypeOf struct {
		Typed
		Target *types.Type
	}
	// Text is an interpolated string, or + on strings: its parts' text, joined.
	Text struct {
		Typed
		Parts []TextPart
	}
	// Sequence evaluates Effects in order, then gives Value, which is nil if its type is void.
	Sequence struct {
		Typed
		Effects []Expr
		Value   Expr
	}
	// Throw is the statement too, in a Do.
	Throw struct {
		Typed
		X Expr
	}
	// Await waits for X.
	Await struct {
		Typed
		X Expr
	}
	// Opaque is what has no source or could not be bound. Its value is unknown.
	Opaque struct {
		Typed
		Kind OpaqueKind
		// Name is the member as a `given` key would name it, "Type.member", or the bare name where no type is known; for a constructor, the type.
		Name   string
		Object Expr // the receiver, or nil
		Args   []Argument
		Detail string // for Unsupported and Undecided: what it is, for people
		// For an OpaqueOperator: which binary operator it is, if any, or whether it is a conversion.
		Op       *Op
		Converts bool
	}
)

// TextPart is a value in a Text, unconverted.
type TextPart struct {
	X      Expr
	Format string
	Width  int // the alignment: negative pads on the right
}

// Argument is an operand of an Opaque.
type Argument struct {
	X     Expr
	Name  string // if it was named
	ByRef bool
}

// OpaqueKind says what an Opaque stands for.
type OpaqueKind uint8

// The kinds of Opaque.
const (
	OpaqueMember   OpaqueKind = iota // a field, property, indexer or bare name
	OpaqueCall                       // a method
	OpaqueNew                        // a constructor
	OpaqueOperator                   // an operator or conversion on a type with no source: changes nothing
	Undecided                        // an #if that only Unity can decide
	// Unsupported is code that could not be parsed or bound, and so may do anything, return and assign to locals
	// included. It makes the whole call unknown. A body that does not parse is one of these.
	Unsupported
)

// Op is an operator.
type Op uint8

// The operators.
const (
	Add Op = iota
	Subtract
	Multiply
	Divide
	Remainder
	And // & on integers or bools
	Or
	Xor
	ShiftLeft
	ShiftRight
	Equal
	NotEqual
	Less
	LessOrEqual
	Greater
	GreaterOrEqual
	AndAlso // &&
	OrElse  // ||
	Negate
	Not
	Complement
)
