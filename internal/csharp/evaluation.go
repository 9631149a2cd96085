package csharp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

// maxSteps bounds the work that one initializer may cause beyond its own text.
const maxSteps = 200_000

// operand is a value with its C# type. The type is nil for null and for an Unknown.
type operand struct {
	value.Value
	typ *instance
}

func unknown(code value.Code, subject, text string) operand {
	return operand{Value: value.OfUnknown(code, subject, text)}
}

// failed stands for an expression that cannot be evaluated. Whoever holds the
// text of the initializer replaces it by an Unknown with a reason.
func failed() operand { return unknown(value.RunTime, "", "") }

func (o operand) known() bool { return o.Kind() != value.Unknown }

// evaluation works out one constant, enum or class. Evaluations share no
// results, so what a limit or a cycle cuts off never depends on earlier calls.
type evaluation struct {
	index    *Index
	steps    int
	depth    int
	statics  map[staticKey]operand
	building []*instance // the classes being constructed
}

type staticKey struct {
	owner *instance
	field *fieldDecl
}

func (x *Index) newEvaluation() *evaluation {
	return &evaluation{index: x, statics: map[staticKey]operand{}}
}

// spend reports whether n more steps are allowed.
func (e *evaluation) spend(n int) bool {
	e.steps += n
	return e.steps <= maxSteps
}

// evaluate returns the value of code as type target, or an Unknown that quotes the code.
func (e *evaluation) evaluate(code string, target *instance, at context, locals map[string]operand) operand {
	if e.depth == 0 {
		e.steps = 0
	} else if !e.spend(len(code)/4 + 1) {
		return unknown(value.LimitExceeded, "", "the C# initializer "+quote(code)+" takes too many steps to evaluate")
	}
	r := e.read(code, at, locals)
	result := r.element(target)
	if !r.atEnd() {
		return cannotEvaluate(code)
	}
	return result
}

func cannotEvaluate(code string) operand {
	return unknown(value.RunTime, "", "the C# initializer "+quote(code)+" cannot be evaluated without running the game")
}

// staticMember finds a constant or static field in class or its bases.
func (x *Index) staticMember(class *instance, name string) (owner *instance, variants []*fieldDecl) {
	if system, ok := systemNames[class.fullName]; ok && class.form == primitiveForm {
		outlines := x.topLevel["System."+system]
		class = &instance{form: declaredForm, entity: outlines[len(outlines)-1]}
	}
	for _, c := range x.lineage(class) {
		if c.form != declaredForm {
			continue
		}
		if variants := c.entity.members[name]; variants != nil && variants[0].modifiers.has(modStatic) {
			return c, variants
		}
	}
	return nil, nil
}

// static returns the value that all declarations of a static member agree on.
func (e *evaluation) static(owner *instance, variants []*fieldDecl) operand {
	result := e.staticVariant(owner, variants[0])
	for _, f := range variants[1:] {
		if !value.Equal(result.Value, e.staticVariant(owner, f).Value) {
			return operand{Value: dependsOnSymbols(f.name).From(result.Value)}
		}
	}
	return result
}

func dependsOnSymbols(name string) value.Value {
	return value.OfUnknown(value.Conditional, name, "the C# gives "+name+" different values under #if symbols that only Unity knows")
}

func (e *evaluation) staticVariant(owner *instance, f *fieldDecl) operand {
	key := staticKey{owner, f}
	if known, ok := e.statics[key]; ok {
		return known
	}
	e.statics[key] = unknown(value.Circular, owner.name+"."+f.name, f.name+" is defined in terms of itself")
	result := e.computeStatic(owner, f)
	if result.Origin().File == "" && !owner.isEngine() {
		result.Value = result.At(&f.owner.file.Path, f.line, value.Defaulted)
	}
	if e.statics[key] = result; result.Len() > 0 {
		delete(e.statics, key) // each use of a list or struct must count against maxSteps
	}
	return result
}

func (e *evaluation) computeStatic(owner *instance, f *fieldDecl) operand {
	at := contextOf(owner, f.owner)
	switch {
	case f.initializer == "":
		return unknown(value.RunTime, owner.name+"."+f.name, owner.name+"."+f.name+" has no initializer, so its value is set while the game runs")
	case !f.modifiers.has(modConst) && setByStaticConstructor(owner.entity, f.name):
		return unknown(value.RunTime, owner.name+"."+f.name, owner.name+"."+f.name+" may be changed by a static constructor")
	case f.typ != nil:
		return e.evaluate(f.initializer, e.index.resolve(f.typ, at), at, nil)
	case !owner.isKind(enumDecl): // it is an enum only in another #if branch
		return operand{Value: dependsOnSymbols(f.name)}
	}
	number := e.evaluate(f.initializer, e.index.underlying(owner), at, nil)
	if !number.known() {
		return number
	}
	return operand{e.index.typeOf(owner).FromBits(number.Uint() + uint64(f.step)), owner}
}

func setByStaticConstructor(class *entity, name string) bool {
	for _, part := range class.parts {
		for _, c := range part.constructors {
			if c.static && slices.Contains(wordsIn(c.body), name) {
				return true
			}
		}
	}
	return false
}

func wordsIn(code string) []string {
	var words []string
	for c := newCursor(code); !c.atEnd(); {
		if t := c.take(); t.kind == wordToken {
			words = append(words, t.name())
		}
	}
	return words
}
