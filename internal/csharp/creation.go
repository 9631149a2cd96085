package csharp

import (
	"slices"

	"github.com/unity2data/unity2data/internal/base/value"
)

type argument struct {
	operand
	name string // empty if it is positional
}

// arguments reads a parenthesized list. Those that cannot be evaluated are Unknown.
func (r *reader) arguments() (args []argument, ok bool) {
	if !r.accept("(") {
		return nil, false
	}
	for !r.accept(")") {
		var name string
		if r.isWord(0) && (r.peek(1).text == ":" || r.peek(1).text == "=") {
			name = r.take().name()
			r.take()
		}
		args = append(args, argument{r.element(nil), name})
		if !r.accept(",") && !r.is(")") {
			return nil, false
		}
	}
	return args, true
}

// creation evaluates what follows the keyword new.
func (r *reader) creation(class *instance) operand {
	if r.is("[") && r.peek(1).text == "]" {
		r.at += 2
		return r.collection(class, nil)
	}
	if !r.is("(") {
		ref := r.typeRef()
		if ref == nil {
			return failed()
		}
		class = r.index.resolve(ref, r.place)
	}
	if r.accept("[") {
		return r.sizedArray(class)
	}
	var args []argument
	if r.is("(") {
		var ok bool
		if args, ok = r.arguments(); !ok {
			return failed()
		}
	}
	switch {
	case class == nil:
		return failed()
	case class.form == listForm:
		return r.list(class, args)
	case (class.form == primitiveForm || class.isKind(enumDecl)) && len(args) == 0:
		return r.zero(class)
	case !class.isKind(classDecl) && !class.isKind(structDecl) || r.index.isUnityObject(class):
		return failed()
	case class.isEngine() && !isSerializable(class.entity):
		return failed()
	case isCurve(class):
		return r.curve(class, args)
	}
	return r.construct(class, args, r.objectInitializer)
}

func (r *reader) objectInitializer(o *object) bool {
	if !r.accept("{") {
		return true
	}
	for !r.accept("}") {
		name := r.take().name()
		if !r.accept("=") || !r.index.holdsData(o.class, name) {
			return false
		}
		switch n := o.slotNamed(name); {
		case n < 0:
			r.skipExpression()
		case r.is("{"): // adds to what the member already holds
			start := r.at
			r.skipExpression()
			o.values[n] = new(cannotEvaluate(name + " = " + r.textFrom(start)).Value)
		default:
			s := o.slots[n]
			o.values[n] = new(r.stored(r.element(s.declared), s.declared, s.field.Type))
		}
		if !r.accept(",") && !r.is("}") {
			return false
		}
	}
	return true
}

// list evaluates new List<T>(args), whose one argument is a capacity or a collection to copy.
func (r *reader) list(class *instance, args []argument) operand {
	var items []value.Member
	for _, arg := range args {
		switch {
		case arg.Kind() == value.List && arg.typ.args[0].fullName == class.args[0].fullName:
			items = slices.Clone(arg.Members())
		case arg.Kind() != value.Int:
			return failed()
		}
	}
	if r.is("{") {
		return r.collection(class, items)
	}
	return r.listOf(class, items)
}

func (r *reader) listOf(class *instance, items []value.Member) operand {
	return operand{value.OfItems(items).WithType(r.index.typeOf(class)), class}
}

// collection reads "{a, b}" or "[a, b]" and appends it to items. With no class,
// it is an array of the type of its first element.
func (r *reader) collection(class *instance, items []value.Member) operand {
	closing := "}"
	if r.accept("[") {
		closing = "]"
	} else if !r.accept("{") || class != nil && class.form != listForm {
		return failed()
	}
	for !r.accept(closing) {
		var item operand
		switch {
		case class == nil:
			if item = r.element(nil); item.typ == nil || item.IsNumber() && item.typ != floatType && item.typ != intType {
				return failed()
			}
			class = arrayInstance(item.typ)
		case class.form != listForm || r.is("."): // a spread has no fixed length
			return failed()
		default:
			item = r.element(class.args[0])
		}
		items = append(items, value.Member{Value: item.Value})
		if !r.accept(",") && !r.is(closing) {
			return failed()
		}
	}
	if class == nil || class.form != listForm {
		return failed()
	}
	return r.listOf(class, items)
}

// sizedArray evaluates new element[length], from after the bracket.
func (r *reader) sizedArray(element *instance) operand {
	length := r.element(longType)
	if element == nil || !r.accept("]") {
		return failed()
	}
	if r.is("{") {
		return r.collection(arrayInstance(element), nil)
	}
	if !length.known() || length.Int() < 0 || length.Int() > maxSteps {
		return failed()
	}
	// A null element becomes a whole object when it is stored, which is paid for then.
	before := r.steps
	item := r.zero(element)
	if !item.known() && length.Int() > 0 || !r.spend(int(length.Int())*max(1, r.steps-before)) {
		return failed()
	}
	array := r.listOf(arrayInstance(element), slices.Repeat([]value.Member{{Value: item.Value}}, int(length.Int())))
	return operand{array.From(length.Value), array.typ}
}

// zero evaluates default(t).
func (e *evaluation) zero(t *instance) operand {
	switch {
	case t == nil || t.form == missingForm:
		return failed()
	case t.isKind(structDecl):
		return e.construct(t, nil, nil)
	case t.isKind(enumDecl) || t.form == primitiveForm && t != stringType:
		return operand{e.index.typeOf(t).Zero(), t}
	default:
		return operand{}
	}
}
