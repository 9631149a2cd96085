package table

import "github.com/unity2data/unity2data/internal/base/value"

// The evidence for a value that has no inputs.
const (
	StatedByRecipe = "stated by the recipe"
	FromStructure  = "from the project's structure"
	FromCode       = "computed by the game's C#"
	FromShared     = "from what all records share"
)

// Trace says how a value was computed.
type Trace struct {
	Formula string // empty for a field that the recipe declares unresolved
	Filled  string // the formula with the numbers filled in
	Line    int    // in the recipe

	Uses  []Use      // the names that the formula itself read
	Reads []Input    // what the formula itself read from the project
	Lines []CodeLine // the C# that the formula's own calls passed the value through

	Code   []CodeLine // Lines, and those of everything in Uses at any depth
	Inputs []Input    // Reads, and those of everything in Uses at any depth
	// Shared are the variables of SharedRole used at any depth, whose inputs are not among Inputs.
	Shared  []*Variable
	Assumes []string // the assumptions and `given` entries used at any depth
	// Structural is set if the formula, at any depth, looked at an object or searched
	// for one. A class, a path or a count depends on the project, yet is no Input.
	Structural bool
}

// CodeLine is a line of the game's C#.
type CodeLine struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Member string `json:"member"` // such as "Gun.Damage"
	Text   string `json:"text"`
}

// Stated reports whether the value rests on the recipe alone.
func (t *Trace) Stated() bool { return len(t.Inputs) == 0 && !t.Structural }

// Basis says what a value with no inputs rests on. It is "" if there are inputs.
func (t *Trace) Basis() string {
	switch {
	case t.Stated():
		return StatedByRecipe
	case len(t.Inputs) == 0 && len(t.Shared) > 0:
		return FromShared
	case len(t.Inputs) == 0 && len(t.Code) > 0:
		return FromCode
	case len(t.Inputs) == 0:
		return FromStructure
	default:
		return ""
	}
}

// Role says which part of a recipe defines a name.
type Role string

// The roles, named after the recipe's keys.
const (
	FieldRole      Role = "field"
	LetRole        Role = "let"
	ForRole        Role = "for"
	AssumptionRole Role = "assume"
	GivenRole      Role = "given"
	// SharedRole is a part of a formula, named by its text, that is the same for all records and reads much.
	SharedRole Role = "shared"
)

// Use is a name that a formula read. Its Role says where to look it up: among
// the table's Columns or Assumptions, or the record's Variables.
type Use struct {
	Role Role   `json:"role"`
	Name string `json:"name"`
}

// Variable is a record's `for` item or its index, or one of its `let` values.
type Variable struct {
	Name  string
	Role  Role
	Value value.Value // of any shape, and perhaps unknown in part
	// Repeated marks a shared variable that an earlier record has too. What goes through all records skips it.
	Repeated bool
	Trace
}

// Variable returns the named `for` or `let` value, or nil.
func (r *Record) Variable(name string) *Variable {
	for i := range r.Variables {
		if r.Variables[i].Name == name {
			return &r.Variables[i]
		}
	}
	return nil
}

// Input is one value read from the project.
type Input struct {
	// Origin is the line that supplies the value. For an inherited or defaulted
	// one it is in another file than Object: the base prefab, or the C#.
	Origin value.Origin
	Object Object
	Field  string // a path such as "burst.count", or the name of a setting or constant
	Value  value.Value
	// Incidental is set if it was read only on the way: the size of a list that
	// was gone through, or a part of an item that was tested and discarded.
	Incidental bool
}

// Override is a scene's replacement for an input that a record read from a prefab.
type Override struct {
	Scene  string
	Line   int
	Node   string // the instance's path in the scene
	Value  value.Value
	Input  Input    // what the prefab holds
	Fields []string // the columns that depend on it
}
