package summary

import (
	"slices"
	"strconv"

	"github.com/unity2data/unity2data/internal/csharp/types"
	"github.com/unity2data/unity2data/internal/draft/words"
)

// Func is the summary of one method. Its lambdas and local functions are part of it.
type Func struct {
	Method *types.Method
	Path   string
	// Message is its name, if its class is one that Unity sends messages to.
	Message string
	// OwnerWords are those in the name of its class.
	OwnerWords words.Name
	Words      words.Name // of its name
	Effects    []*Effect  // in the order of the source
	Result     *Term      // nil if it returns nothing
	// Used are the classes that declare the members which it uses of other objects.
	Used []*types.Type
	// Upgrades is set if it is named as code that changes a stat during play, and OwnerUpgrades if its class is.
	Upgrades, OwnerUpgrades bool

	callers []*Effect
}

// Uses reports whether f is among the users of a class.
func (f *Func) Uses(class *types.Type) bool {
	isUsed := func(t *types.Type) bool { return slices.Contains(f.Used, t.Definition) }
	for t := range class.Lineage() {
		if isUsed(t) {
			return true
		}
	}
	return slices.ContainsFunc(class.Interfaces(), isUsed)
}

// EffectKind says what an Effect does.
type EffectKind uint8

// The kinds of effect.
const (
	Writes EffectKind = iota // Value to Term, which is a Field, an Item or an Engine member
	Calls                    // Term, which is a Call, an Engine call, a New or a Delegate
	Yields                   // or awaits Term
	Tests                    // Term, which is a comparison
)

// Effect is one thing that a method does.
type Effect struct {
	Kind   EffectKind
	Term   *Term
	Value  *Term
	Guards []Guard // all hold when it happens
	Loops  []*Loop // around it, the outermost first
	// Deferred is set inside a lambda, which runs at some other time.
	Deferred bool
	// Waited is set if a yield may come before it.
	Waited bool
	// Updates is set if it writes a field with a value that is computed from the same field.
	Updates bool
	Func    *Func
	Order   int // its place in Func.Effects
	Line    int

	callees []*Func
}

// Guard is a condition, and the way that it went.
type Guard struct {
	Cond  *Term
	Holds bool
}

// Loop is a loop of any form. At most one of Count and Over is set.
type Loop struct {
	Count *Term // the number of turns of a counting loop
	Over  *Term // the collection of a foreach
	While *Term // the condition of any other; nil if it is endless
}

// Place returns the effect's file and line.
func (e *Effect) Place() string { return e.Func.Path + ":" + strconv.Itoa(e.Line) }

// Excludes reports whether two effects of one method lie on different branches.
func (e *Effect) Excludes(other *Effect) bool {
	return slices.ContainsFunc(e.Guards, func(g Guard) bool { return slices.Contains(other.Guards, Guard{g.Cond, !g.Holds}) })
}

// Written returns the field that e writes, or nil.
func (e *Effect) Written() *types.Field {
	if e.Kind == Writes && e.Term.Kind == Field {
		return e.Term.Field
	}
	return nil
}

// Walk visits every term of the effect, as Term.Walk does.
func (e *Effect) Walk(visit func(*Term) bool) {
	if e.Kind == Writes {
		e.Term.X.Walk(visit)
		e.Value.Walk(visit)
	} else {
		e.Term.Walk(visit)
	}
}
