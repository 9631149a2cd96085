// Package summary reduces each method to what it does: the fields that it
// writes, the calls that it makes and the values that it yields or tests, each
// under the conditions that lead there. Locals are replaced by their values, so
// an effect is a term over `this`, the parameters and other members alone.
package summary

import (
	"slices"

	"github.com/unity2data/unity2data/internal/csharp/ir"
	"github.com/unity2data/unity2data/internal/csharp/types"
)

// Kind says what a Term is.
type Kind uint8

// The kinds of term.
const (
	Unknown  Kind = iota
	Number        // also a bool or an enum member
	Text          // Name holds it
	Null          //
	This          //
	Param         // at Index
	Field         // of X, which is nil for a static one
	Call          // of a Method of the project, on X
	Engine        // a member of Unity, of .NET or of a type with no source, by Owner and Name
	New           // Method is nil unless the constructor is the project's
	Item          // of the collection X: the one at Args[0], or any if there are no Args
	Array         // of Args
	Operator      // Op on Args
	Choice        // Args[1] if Args[0] holds, else Args[2]
	Convert       // X as Type
	Is            // whether X is a Target
	Delegate      // of Method, on X
	Counter       // a loop's variable, which starts at X
	Repeated      // what a loop leaves in a variable; X is what one turn does
)

// Term is a value inside one method. Terms share their parts, and never change.
type Term struct {
	Kind   Kind
	Op     ir.Op
	Base   bool        // the call is not dispatched
	Type   *types.Type // never nil
	X      *Term
	Args   []*Term
	Name   string
	Owner  string
	Number float64
	Index  int
	Field  *types.Field // of a Number too, if it is a named constant
	Method *types.Method
	Target *types.Type // of Is, and the type argument of a generic Engine call
	Next   *Term       // what one turn leaves in a Counter; nil if no turn ends
	// Local names the first variable that held the term, which tells what its author took it for.
	Local string
}

// Walk visits t and its parts, each once, until visit returns false for one; that one's parts are skipped.
func (t *Term) Walk(visit func(*Term) bool) {
	var seen termSet
	t.walk(visit, &seen, 0)
}

func (t *Term) walk(visit func(*Term) bool, seen *termSet, depth int) {
	// Shared parts matter only in deep terms.
	if t == nil || depth > 3 && !seen.add(t) || !visit(t) {
		return
	}
	t.X.walk(visit, seen, depth+1)
	for _, arg := range t.Args {
		arg.walk(visit, seen, depth+1)
	}
}

// termSet allocates nothing while it is small, as most are.
type termSet struct {
	first [16]*Term
	count int
	rest  map[*Term]bool
}

// add reports whether t is new.
func (s *termSet) add(t *Term) bool {
	switch {
	case slices.Contains(s.first[:s.count], t) || s.rest[t]:
		return false
	case s.count < len(s.first):
		s.first[s.count], s.count = t, s.count+1
	case s.rest == nil:
		s.rest = map[*Term]bool{t: true}
	default:
		s.rest[t] = true
	}
	return true
}

// Contains reports whether t or a part of it matches.
func (t *Term) Contains(matches func(*Term) bool) bool {
	found := false
	t.Walk(func(part *Term) bool {
		found = found || matches(part)
		return !found
	})
	return found
}

// Reads reports whether t mentions the field.
func (t *Term) Reads(f *types.Field) bool {
	return t.Contains(func(part *Term) bool { return part.Kind == Field && part.Field == f })
}

// Bare returns t without its conversions.
func (t *Term) Bare() *Term {
	for t.Kind == Convert {
		t = t.X
	}
	return t
}

// IsOp reports whether t applies one of the operators.
func (t *Term) IsOp(ops ...ir.Op) bool { return t.Kind == Operator && slices.Contains(ops, t.Op) }

// IsEngine reports whether t is an engine member with one of the names.
func (t *Term) IsEngine(names ...string) bool {
	return t != nil && t.Kind == Engine && slices.Contains(names, t.Name)
}

// Addend is one part of a sum.
type Addend struct {
	*Term
	Negative bool
}

// Addends returns the parts of a sum or difference; any other term is its own only part.
func (t *Term) Addends() []Addend { return t.appendAddends(nil, false) }

// maxOperands bounds a flattened sum or product, whose shared parts could double at each level.
const maxOperands = 16

func (t *Term) appendAddends(sum []Addend, negative bool) []Addend {
	switch bare := t.widened(); {
	case len(sum) >= maxOperands:
	case bare.IsOp(ir.Add, ir.Subtract):
		return bare.Args[1].appendAddends(bare.Args[0].appendAddends(sum, negative), negative != (bare.Op == ir.Subtract))
	case bare.IsOp(ir.Negate):
		return bare.Args[0].appendAddends(sum, !negative)
	}
	return append(sum, Addend{t, negative})
}

// Factor is one part of a product.
type Factor struct {
	*Term
	Divides bool
}

// Factors returns the parts of a product or quotient; any other term is its own only part.
func (t *Term) Factors() []Factor { return t.appendFactors(nil, false) }

func (t *Term) appendFactors(product []Factor, divides bool) []Factor {
	bare := t.widened()
	if len(product) < maxOperands && (bare.IsOp(ir.Multiply) || bare.IsOp(ir.Divide) && !bare.Type.Kind.IsInteger()) {
		return bare.Args[1].appendFactors(bare.Args[0].appendFactors(product, divides), divides != (bare.Op == ir.Divide))
	}
	return append(product, Factor{t, divides})
}

// widened returns t without the conversions that keep its value.
func (t *Term) widened() *Term {
	for t.Kind == Convert && !t.Truncates() {
		t = t.X
	}
	return t
}

// Truncates reports whether t is a conversion that drops a fraction.
func (t *Term) Truncates() bool {
	return t.Kind == Convert && t.Type.Kind.IsInteger() && t.X.Type.Kind.IsNumeric() && !t.X.Type.Kind.IsInteger()
}

// Apply returns the term for an operator on two others, of the type of a float if either is one.
func Apply(op ir.Op, a, b *Term) *Term {
	t := &Term{Kind: Operator, Op: op, Args: []*Term{a, b}, Type: a.Type}
	if a.Type.Kind.IsInteger() {
		t.Type = b.Type
	}
	return t
}

// Constant returns a float in the universe of another term.
func Constant(n float64, like *Term) *Term {
	return &Term{Kind: Number, Number: n, Type: like.Type.Universe().Basic(types.Float)}
}
