package formula

import (
	"fmt"
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/base/value"
)

const (
	// maxDepth bounds the stack when recursion and nesting multiply.
	maxDepth = 20 * maxNesting
	// maxWarnings keeps a mistake inside a loop from flooding the output.
	maxWarnings = 10
	// itemSteps is the extra price of holding a list item in memory.
	itemSteps = 2
	// failureSteps is the price of wording a warning and finding its suggestion.
	failureSteps = 100
	// charactersPerStep is how much text can be compared or searched in a step.
	charactersPerStep = 16
)

// run is the state of one evaluation.
type run struct {
	*Evaluator
	formula   *Formula
	variables func(name string) (Value, bool)

	locals   *binding
	loop     *loop
	site     ast.Node // where in formula a warning points
	function string   // the recipe function being run, if any

	steps, depth, calls int
	exceeded            *Mistake

	inputs   []Input
	recorded map[inputKey]bool
	uses     []string
	searched bool
	warnings []Mistake
	typos    map[Mistake]bool // the warnings that or_else keeps
	fillings []filling
	objects  map[objectKey]Value
}

// fail warns of a mistake in the formula, and returns the unknown that results.
func (r *run) fail(format string, args ...any) Value {
	return r.failAs(value.FormulaError, "", format, args...)
}

// failAs is fail for a cause that has a code of its own.
func (r *run) failAs(code value.Code, subject, format string, args ...any) Value {
	r.spend(failureSteps)
	message := fmt.Sprintf(format, args...)
	warning := r.mistake(message)
	if len(r.warnings) < maxWarnings && !slices.Contains(r.warnings, warning) {
		r.warnings = append(r.warnings, warning)
	}
	return Unknown(code, subject, message)
}

func (r *run) mistake(message string) Mistake {
	if r.calls > 0 {
		message = "in function " + r.function + ": " + message
	}
	if r.site == nil {
		return Mistake{Message: message}
	}
	return Mistake{Offset: r.site.Location().From, Message: message}
}

// stop ends the evaluation. Not even or_else recovers from it.
func (r *run) stop(message string) Value {
	if r.exceeded == nil {
		mistake := r.mistake(message)
		r.exceeded = &mistake
	}
	return r.stopped()
}

func (r *run) stopped() Value { return Unknown(value.LimitExceeded, "", r.exceeded.Message) }

// spend charges for work, and reports whether the evaluation may go on.
func (r *run) spend(steps int) bool {
	if r.steps += min(steps, maxSteps+1); r.steps > maxSteps {
		r.stop("the formula takes more than 10,000,000 steps; use shorter lists or fewer nested loops")
	}
	return r.exceeded == nil
}

// list returns a list of the given items.
func (r *run) list(items []Value) Value { return r.build(KindList, &built{items: items}) }

// build charges for everything below a container, even where it is shared,
// since writing the value out would visit it all.
func (r *run) build(kind Kind, b *built) Value {
	for _, item := range b.items {
		b.weight = min(b.weight+item.weight(), maxSteps+1)
		if item.built != nil {
			b.depth = max(b.depth, item.built.depth+1)
		}
	}
	if b.depth >= maxNesting {
		return r.stop("the formula builds lists more than 1,000 levels deep")
	}
	if !r.spend(b.weight) {
		return r.stopped()
	}
	return Value{kind: kind, built: b}
}

func (v Value) weight() int {
	switch {
	case v.built != nil:
		return 1 + v.built.weight
	case v.kind == KindString:
		return 1 + len(v.data.Text())/charactersPerStep
	case v.data.Kind() == value.List:
		return 1 + v.data.Len()
	default:
		return 1
	}
}
