package formula

import (
	"fmt"
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/unity/engine"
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

// meter counts an evaluation's steps and gathers its warnings.
type meter struct {
	steps    int
	exceeded *Mistake
	warnings []Mistake
	typos    map[Mistake]bool // the warnings that or_else keeps

	site     ast.Node // where in the formula a warning points
	function string   // the recipe function being run, if any
	calls    int      // how deep those are nested
}

// answer returns v, unless the engine failed to give it.
func (m *meter) answer(v Value, failure *engine.Failure) Value {
	if failure != nil {
		return m.failed(failure)
	}
	return v
}

// failed returns the unknown for a failure, and warns if it is a mistake.
func (m *meter) failed(failure *engine.Failure) Value {
	if failure.Mistake {
		return m.failAs(failure.Code, failure.Subject, "%s", failure.Text)
	}
	return unknownFor(&failure.Why)
}

// fail warns of a mistake in the formula, and returns the unknown that results.
func (m *meter) fail(format string, args ...any) Value {
	return m.failAs(value.FormulaError, "", format, args...)
}

// failAs is fail for a cause that has a code of its own.
func (m *meter) failAs(code value.Code, subject, format string, args ...any) Value {
	m.Spend(failureSteps)
	message := fmt.Sprintf(format, args...)
	m.warn(m.mistake(message))
	return Unknown(code, subject, message)
}

func (m *meter) warn(warning Mistake) {
	if len(m.warnings) < maxWarnings && !slices.Contains(m.warnings, warning) {
		m.warnings = append(m.warnings, warning)
	}
}

func (m *meter) mistake(message string) Mistake {
	if m.calls > 0 {
		message = "in function " + m.function + ": " + message
	}
	if m.site == nil {
		return Mistake{Message: message}
	}
	return Mistake{Offset: m.site.Location().From, Message: message}
}

// stop ends the evaluation. Not even or_else recovers from it.
func (m *meter) stop(message string) Value {
	if m.exceeded == nil {
		mistake := m.mistake(message)
		m.exceeded = &mistake
	}
	return m.stopped()
}

func (m *meter) stopped() Value { return Unknown(value.LimitExceeded, "", m.exceeded.Message) }

// Spend charges for work, and reports whether the evaluation may go on.
func (m *meter) Spend(steps int) bool {
	if m.steps += min(steps, maxSteps+1); m.steps > maxSteps {
		m.stop("the formula takes more than 10,000,000 steps; use shorter lists or fewer nested loops")
	}
	return m.exceeded == nil
}

// list returns a list of the given items.
func (m *meter) list(items []Value) Value { return m.build(kind.List, &built{items: items}) }

// generate returns a list of count items, paying for it before it is allocated.
func (m *meter) generate(count int, item func(i int) Value) Value {
	if !m.Spend(itemSteps * count) {
		return m.stopped()
	}
	items := make([]Value, count)
	for i := range items {
		items[i] = item(i)
	}
	return m.list(items)
}

// build charges for everything below a container, even where it is shared,
// since writing the value out would visit it all.
func (m *meter) build(k kind.Kind, b *built) Value {
	for _, item := range b.items {
		b.weight = min(b.weight+item.weight(), maxSteps+1)
		if item.built != nil {
			b.depth = max(b.depth, item.built.depth+1)
		}
	}
	if b.depth >= maxNesting {
		return m.stop("the formula builds lists more than 1,000 levels deep")
	}
	if !m.Spend(b.weight) {
		return m.stopped()
	}
	return Value{kind: k, built: b}
}

func (v Value) weight() int {
	switch {
	case v.built != nil:
		return 1 + v.built.weight
	case v.kind == kind.String:
		return 1 + len(v.data.Text())/charactersPerStep
	case v.data.Kind() == value.List:
		return 1 + v.data.Len()
	default:
		return 1
	}
}
